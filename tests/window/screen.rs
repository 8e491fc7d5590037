//! Finds the game's cells and buttons by their pixels, as a player would.

use crate::home::still_theme;
use bloom_content::theme::Colour;
use bloom_tests::{Pixel, Program, Screenshot, Window, eventually};
use bloom_view::Vec2;
use std::{thread, time::Duration};

/// Whether two colours are the same but for rounding.
pub fn is_near(pixel: Pixel, other: Pixel) -> bool {
    pixel
        .into_iter()
        .zip(other)
        .all(|(a, b)| a.abs_diff(b) <= 2)
}

fn centroid(points: &[Vec2]) -> Vec2 {
    points.iter().sum::<Vec2>() / points.len() as f32
}

/// Waits for the screen's main button to fade in, and returns its centre.
pub fn main_button(game: &Program) -> Vec2 {
    let Colour([red, green, blue, _]) = still_theme().menus.accent;
    eventually("the main button", || {
        let points = game.screenshot().find(|pixel| pixel == [red, green, blue]);
        (points.len() > 3000).then(|| centroid(&points))
    })
}

/// Presses keys once the game has come to rest, and so has laid out its screen.
pub fn press(game: &Program, keys: &str) {
    game.settle();
    game.xdotool(&format!("windowfocus --sync WINDOW key {keys}"));
}

/// Waits until something is drawn and has stood still for a second, and returns the picture.
pub fn still_picture(game: &Window) -> Screenshot {
    eventually("the picture to settle", || {
        let first = game.screenshot();
        let stays = |_| {
            thread::sleep(Duration::from_millis(350));
            game.screenshot() == first
        };
        let bright = first.find(|pixel| pixel.iter().any(|&channel| channel > 200));
        (bright.len() > 100 && (0..3).all(stays)).then_some(first)
    })
}

/// Where the cells of a hexagonal board are in the window.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    /// The centre of amber's starting seed, and the letter of its column.
    first: (Vec2, u8),
    /// The distance from a cell's centre to the middle of a side.
    pub radius: f32,
}

impl Cells {
    /// Finds the cells of `classic` in a picture of its starting position.
    pub fn find(start: &Screenshot) -> Self {
        Self::of_hexagon(4, start)
    }

    /// Finds a board's cells from the bright cores of its two starting seeds.
    pub fn of_hexagon(rings: u8, start: &Screenshot) -> Self {
        let is_core = |[red, green, blue]: Pixel| {
            red.max(blue) > 230 && green > 208 && red.abs_diff(blue) > 25
        };
        let (top, bottom): (Vec<_>, Vec<_>) = start
            .find(is_core)
            .into_iter()
            .partition(|point| point.y < start.height as f32 / 2.0);
        assert!(
            top.len() > 10 && bottom.len() > 10,
            "the picture shows no cores"
        );
        Self {
            first: (centroid(&top), b'a' + rings),
            radius: centroid(&top).distance(centroid(&bottom)) / f32::from(4 * rings),
        }
    }

    /// Returns the centre of a cell such as `e5`.
    pub fn centre(&self, name: &str) -> Vec2 {
        let (column, row) = (
            f32::from(name.as_bytes()[0]) - f32::from(self.first.1),
            name[1..].parse::<f32>().unwrap() - 1.0,
        );
        self.first.0 + Vec2::new(2.0 * column + row, 3.0_f32.sqrt() * row) * self.radius
    }
}

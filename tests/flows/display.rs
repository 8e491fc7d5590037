//! Window sizes and scale factors, and legibility without colour.

use crate::prelude::*;
use bloom_content::theme::Colour;
use bloom_rules::Side;

const SIZES: [(f32, f32); 4] = [
    (900.0, 700.0),
    (390.0, 844.0),
    (844.0, 390.0),
    (1920.0, 1080.0),
];

#[test]
fn a_resize_in_mid_cascade_equals_a_fresh_start_at_that_size() {
    let play = |before: (f32, f32), during: Option<(f32, f32)>| {
        let mut player = Player::in_match("azure=human&moves=e2,e4");
        player.resize(before.0, before.1, 1.0);
        player.wait(1.0);
        player.click("e5");
        player.wait(0.2);
        if let Some((width, height)) = during {
            player.resize(width, height, 1.0);
        }
        (player.session.picture(), player.session.layout())
    };
    for size in SIZES {
        assert_eq!(play((500.0, 400.0), Some(size)), play(size, None));
    }
}

#[test]
fn minimising_in_mid_cascade_keeps_the_match() {
    let mut player = Player::in_match("moves=e2,e4");
    player.wait(1.0);
    let layout = player.session.layout();
    player.click("e5");
    player.resize(0.0, 0.0, 1.0);
    assert!(player.session.is_resting() && player.question.is_none());
    let tiles = player.shapes(Layer::Tiles);
    assert!(tiles.iter().all(|tile| tile.centre.is_finite()));

    player.resize(900.0, 700.0, 1.0);
    player.wait(3.0);
    assert_eq!((player.session.layout(), player.moves().len()), (layout, 4));
}

#[test]
fn each_cell_is_drawn_inside_the_window_and_picked_at_its_centre() {
    for board in Library::new(&[]).boards() {
        for (width, height) in SIZES {
            for scale_factor in [1.0, 1.5, 2.0, 3.0] {
                let mut player = Player::in_match(&format!("board={}&azure=human", board.id));
                player.resize(width, height, scale_factor);
                player.session.advance(2.0);
                let (layout, picture) = (player.session.layout(), player.session.picture());
                assert_eq!(picture.size, Vec2::new(width, height) * scale_factor);
                for cell in layout.board().cells() {
                    let centre = layout.centre(cell);
                    assert_eq!(layout.cell_at(centre), Some(cell));
                    let tiles = picture.shapes(Layer::Tiles);
                    assert!(tiles.iter().any(|tile| tile.centre == centre));
                    assert!(centre.min(picture.size - centre).min_element() > layout.radius());
                }
            }
        }
    }
}

fn grey(Colour([red, green, blue, _]): Colour) -> f32 {
    (0.299 * f32::from(red) + 0.587 * f32::from(green) + 0.114 * f32::from(blue)) / 255.0
}

#[test]
fn in_greyscale_every_theme_separates_the_sides_the_preview_and_the_last_move() {
    for entry in Library::new(&[]).themes() {
        let (id, theme) = (&entry.id, &entry.value);
        let (amber, azure) = (&theme.amber, &theme.azure);
        assert!(
            amber.petals != azure.petals && (amber.sharpness - azure.sharpness).abs() > 0.5,
            "{id}"
        );
        let apart =
            |a: f32, b: f32, what: &str| assert!((a - b).abs() > 0.15, "{id}: {what}: {a} and {b}");
        let [mark, sky, empty] =
            [theme.cell.mark, theme.backdrop.bottom, theme.cell.fill].map(grey);
        apart(mark, sky, "the mark and the sky");
        for side in Side::BOTH.map(|side| theme.side(side)) {
            let dome = grey(side.matte);
            let core = (grey(side.core.colour) * side.core.glow).min(1.0);
            apart(dome, empty, "a dome and an empty cell");
            apart(core, dome, "a core and its dome");
            apart(mark, dome, "the mark and a dome");
            apart(grey(side.ink), sky, "a ring and its backing");
        }

        // The last move is an outline, and what would change has round rings.
        let mut player = Player::in_match(&format!("theme={id}&azure=human&moves=e2,e4,a5,i5"));
        player.wait(1.0);
        player.point_at(Mouse, Move, "e5");
        let has = |layer, cell| player.has_shape(layer, cell);
        assert!(has(Layer::Outlines, "i5") && !has(Layer::Strokes, "i5"));
        assert!(has(Layer::Strokes, "e4") && !has(Layer::Outlines, "e4"));
    }
}

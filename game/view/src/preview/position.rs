//! A position that a designer is painting, with the moves that solve it.

use crate::layout::{Layout, Rect};
use crate::paint::{
    Painter, Picture, board, premultiplied, sky,
    tile::{self, Spot},
};
use crate::{Vec2, motion::BoardLook};
use bloom_content::theme::Theme;
use bloom_rules::{Cell, Position};

/// A still position in a picture.
#[derive(Clone, Debug)]
pub struct PositionPreview {
    position: Position,
    size: Vec2,
    stage: Rect,
}

impl PositionPreview {
    /// Shows a position in a picture of this size, with the board on the stage.
    pub fn new(position: Position, size: Vec2, stage: Rect) -> Self {
        Self {
            position,
            size,
            stage,
        }
    }

    pub fn layout(&self) -> Layout {
        Layout::fit(self.position.board(), self.stage)
    }

    /// Paints the position, with a ring on each of `solutions`.
    pub fn picture(&self, theme: &Theme, solutions: &[Cell]) -> Picture {
        let (mut painter, layout) = (Painter::new(theme, self.size, 0.0), self.layout());
        sky::paint(&mut painter, self.stage);
        board::paint(
            &mut painter,
            &BoardLook::still(&self.position, None),
            &layout,
        );
        let advice = premultiplied(theme.cell.advice);
        for &cell in solutions {
            let spot = Spot {
                centre: layout.centre(cell),
                radius: layout.radius() * theme.cell.size,
                grid: layout.board().grid(),
            };
            tile::outline(&mut painter, spot, 0.95, 0.13, advice);
        }
        painter.finish(0.0, 0.0)
    }
}

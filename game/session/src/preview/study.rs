//! A position that is being painted, with the moves that solve it.

use crate::{
    Layout, Picture, Rect, Vec2,
    motion::BoardLook,
    paint::{
        Painter, board, paint, sky,
        tile::{self, Spot},
    },
};
use bloom_content::Theme;
use bloom_rules::{Cell, Position};

/// A still position in a picture.
#[derive(Clone, Debug)]
pub struct Study {
    position: Position,
    size: Vec2,
    stage: Rect,
}

impl Study {
    /// In a picture of this size, with the board on the stage.
    pub fn new(position: Position, size: Vec2, stage: Rect) -> Self {
        Self {
            position,
            size,
            stage,
        }
    }

    /// Where its cells lie.
    pub fn layout(&self) -> Layout {
        Layout::fit(self.position.board(), self.stage)
    }

    /// With a ring on each of `solutions`.
    pub fn picture(&self, theme: &Theme, solutions: &[Cell]) -> Picture {
        let (mut painter, layout) = (Painter::new(theme, self.size, 0.0), self.layout());
        sky::paint(&mut painter, self.stage);
        board::paint(
            &mut painter,
            &BoardLook::still(&self.position, None),
            &layout,
        );
        let advice = paint(theme.cell.advice);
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

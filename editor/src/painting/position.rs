//! Strokes on a lesson's or a puzzle's position.

use super::{Canvas, mode::MouseEvent, stroke::Stroke};
use crate::editing::Exercise;
use crate::history::History;
use bloom_content::board::Brush;
use bloom_rules::{Cell, Position};
use bloom_view::{Vec2, layout::Rect, preview::PositionPreview};

/// The margin around the board, in the picture's pixels.
const BORDER: f32 = 60.0;

#[derive(Default)]
pub struct PositionPainter {
    stroke: Stroke<Cell>,
}

/// A position that fills a picture of this size.
pub fn preview(position: Position, size: Vec2) -> PositionPreview {
    let stage = Rect {
        corner: Vec2::splat(BORDER),
        size: size - 2.0 * BORDER,
    };
    PositionPreview::new(position, size, stage)
}

impl PositionPainter {
    /// Applies mouse events to the exercise. Returns `None` if its position can't be read.
    pub fn update(
        &mut self,
        events: &[MouseEvent<Vec2>],
        exercise: &Exercise,
        brush: Brush,
        size: Vec2,
        history: &History,
    ) -> Option<Canvas> {
        let saved = exercise.position().ok()?;
        let layout = preview(saved.clone(), size).layout();
        let ended = self.stroke.follow(events, |point| layout.cell_at(point));
        for cells in ended.iter().filter(|cells| !cells.is_empty()) {
            exercise.set_position(history, "a stroke on", brush.repaint(&saved, cells));
        }
        let painted = brush.repaint(&saved, self.stroke.places());
        let shown = saved.board().parse_position(&painted).unwrap_or(saved);
        Some(Canvas::Position(preview(shown, size)))
    }
}

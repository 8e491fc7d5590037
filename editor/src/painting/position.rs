//! Strokes on a lesson's or a puzzle's position.

use super::{Canvas, mode::MouseEvent, stroke::Stroke};
use crate::editing::Exercise;
use bloom_content::board::Brush;
use bloom_rules::Cell;
use bloom_view::{Vec2, layout::Rect, preview::PositionPreview};
use fyroxed_base::message::MessageSender;

/// The margin around the board, in the picture's pixels.
const BORDER: f32 = 60.0;

#[derive(Default)]
pub struct PositionPainter {
    stroke: Stroke<Cell>,
}

impl PositionPainter {
    /// Applies mouse events to the exercise. Returns `None` if its position can't be read.
    pub fn update(
        &mut self,
        events: &[MouseEvent<Vec2>],
        exercise: &Exercise,
        brush: Brush,
        size: Vec2,
        sender: &MessageSender,
    ) -> Option<Canvas> {
        let saved = exercise.position().ok()?;
        let stage = Rect {
            corner: Vec2::splat(BORDER),
            size: size - 2.0 * BORDER,
        };
        let layout = PositionPreview::new(saved.clone(), size, stage).layout();
        let ended = self.stroke.follow(events, |point| layout.cell_at(point));
        for cells in ended.iter().filter(|cells| !cells.is_empty()) {
            exercise.set_position(sender, "Paint Position", brush.repaint(&saved, cells));
        }
        let painted = brush.repaint(&saved, self.stroke.places());
        let shown = saved.board().parse_position(&painted).unwrap_or(saved);
        Some(Canvas::Position(PositionPreview::new(shown, size, stage)))
    }
}

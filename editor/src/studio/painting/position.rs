//! Strokes on a lesson's or a puzzle's position.

use super::{Canvas, mode::Touch, trail};
use crate::studio::shelf::Exercise;
use bloom_content::Brush;
use bloom_rules::Cell;
use bloom_session::{Rect, Study, Vec2};
use fyroxed_base::message::MessageSender;

/// The room left about the board, in the picture's pixels.
const BORDER: f32 = 60.0;

#[derive(Default)]
pub struct PositionPainting {
    /// The cells that the stroke under way has crossed, and where it is.
    stroke: Option<(Vec<Cell>, Vec2)>,
}

impl PositionPainting {
    /// Nothing, if the position can't be read.
    pub fn update(
        &mut self,
        touches: &[Touch<Vec2>],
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
        let layout = Study::new(saved.clone(), size, stage).layout();
        for &touch in touches {
            match touch {
                Touch::Down(at) => self.stroke = Some((Vec::new(), at)),
                Touch::Move(_) => {}
                Touch::Up => {
                    if let Some((cells, _)) =
                        self.stroke.take().filter(|(cells, _)| !cells.is_empty())
                    {
                        let setting = (exercise.setting().0, brush.repaint(&saved, &cells));
                        exercise.set(sender, "Paint Position", setting);
                    }
                }
            }
            if let (Touch::Down(at) | Touch::Move(at), Some((cells, last))) =
                (touch, &mut self.stroke)
            {
                cells.extend(trail(last, at).filter_map(|point| layout.cell_at(point)));
                cells.dedup();
            }
        }
        let painted = self
            .stroke
            .as_ref()
            .map(|(cells, _)| brush.repaint(&saved, cells));
        let painted = painted.and_then(|notation| saved.board().parse_position(&notation).ok());
        Some(Canvas::Position(Study::new(
            painted.unwrap_or(saved),
            size,
            stage,
        )))
    }
}

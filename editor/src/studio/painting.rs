//! The paint tool: strokes in the viewport change a board or a position, one undo step each.

mod board;
mod mode;
mod position;

use super::{
    panel::{Panel, Tab},
    shelf::Designs,
};
use bloom_content::{Brush, Draft, Symmetry};
use bloom_session::{Sketch, Study, Vec2};
use fyrox::core::TypeUuidProvider;
use fyroxed_base::{Editor, Message, interaction::select_mode::SelectInteractionMode};
use mode::PaintMode;

/// A fast stroke is followed in steps of this many pixels of the picture, so that it skips no cell.
const STEP: f32 = 6.0;

#[derive(Clone, Copy, Debug)]
pub struct Tool {
    pub brush: Brush,
    pub symmetry: Symmetry,
}

/// What is being painted, with the stroke under way.
pub enum Canvas {
    Board(Sketch, Draft),
    Position(Study),
}

#[derive(Default)]
pub struct Painting {
    board: board::BoardPainting,
    position: position::PositionPainting,
}

/// Moves `last` on, and gives the points along the way.
fn trail(last: &mut Vec2, to: Vec2) -> impl Iterator<Item = Vec2> + use<> {
    let from = std::mem::replace(last, to);
    let steps = (from.distance(to) / STEP).clamp(1.0, 200.0) as u32;
    (1..=steps).map(move |step| from.lerp(to, step as f32 / steps as f32))
}

impl Canvas {
    /// Where the brush can go: a board's places by column and row, or a position's cells by name.
    pub fn places(&self) -> Vec<(String, Vec2)> {
        match self {
            Self::Board(sketch, _) => {
                let places = sketch.places();
                places
                    .map(|it| (format!("{},{}", it.column, it.row), sketch.centre(it)))
                    .collect()
            }
            Self::Position(study) => {
                let layout = study.layout();
                let cells = layout.board().cells();
                cells
                    .map(|it| (layout.board().cell_name(it), layout.centre(it)))
                    .collect()
            }
        }
    }
}

impl Painting {
    pub fn is_active(editor: &Editor) -> bool {
        editor
            .scenes
            .current_scene_entry_ref()
            .current_interaction_mode
            == Some(PaintMode::type_uuid())
    }

    pub fn set_active(editor: &Editor, is_active: bool) {
        let modes = &editor.scenes.current_scene_entry_ref().interaction_modes;
        let mode = match is_active {
            true => PaintMode::type_uuid(),
            false => SelectInteractionMode::type_uuid(),
        };
        // A `.ui` file has no brush.
        if is_active != Self::is_active(editor) && modes.of_type::<PaintMode>().is_some() {
            editor
                .message_sender
                .send(Message::SetInteractionMode(mode));
        }
    }

    /// Follows the mouse. A board is shown while the brush is in hand or it can't be played, and a
    /// position while its page is open.
    pub fn update(
        &mut self,
        editor: &mut Editor,
        designs: &Designs,
        panel: &Panel,
        size: Vec2,
    ) -> Option<Canvas> {
        let (touches, sender) = (
            PaintMode::take_touches(editor, size),
            &editor.message_sender,
        );
        if panel.tab == Tab::Puzzle {
            let exercise = designs.exercise.as_ref()?;
            return self
                .position
                .update(&touches, exercise, panel.exercise.brush(), size, sender);
        }
        let is_shown = Self::is_active(editor) || designs.board.value().board().is_err();
        is_shown.then(|| {
            self.board
                .update(&touches, &designs.board, panel.board.tool(), size, sender)
        })?
    }
}

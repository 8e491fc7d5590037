//! The paint tool: strokes in the viewport change a board or a position, one undo step each.

mod board;
mod mode;
mod position;
mod stroke;

use crate::editing::CurrentDesigns;
use crate::panel::{StudioPanel, Tab};
use bloom_content::board::{Brush, Draft, Symmetry};
use bloom_view::Vec2;
use bloom_view::preview::{PositionPreview, Sketch};
use fyrox::core::{TypeUuidProvider, Uuid};
use fyroxed_base::{Editor, Message, interaction::select_mode::SelectInteractionMode};
use mode::PaintMode;

#[derive(Clone, Copy, Debug)]
pub struct PaintTool {
    pub brush: Brush,
    pub symmetry: Symmetry,
}

/// What is being painted, with the stroke under way.
pub enum Canvas {
    Board(Sketch, Draft),
    Position(PositionPreview),
}

#[derive(Default)]
pub struct Painter {
    board: board::BoardPainter,
    position: position::PositionPainter,
    /// The page and the scene for which the brush was last taken up or put down.
    last_page: Option<(Tab, Uuid)>,
}

impl Canvas {
    /// The paintable points, for tests: a board's by column and row, a position's by cell name.
    pub fn named_points(&self) -> Vec<(String, Vec2)> {
        match self {
            Self::Board(sketch, _) => {
                let places = sketch.places();
                places
                    .map(|it| (format!("{},{}", it.column, it.row), sketch.centre(it)))
                    .collect()
            }
            Self::Position(preview) => {
                let layout = preview.layout();
                let cells = layout.board().cells();
                cells
                    .map(|it| (layout.board().cell_name(it), layout.centre(it)))
                    .collect()
            }
        }
    }
}

/// Whether the paint tool is the viewport's interaction mode.
pub fn is_active(editor: &Editor) -> bool {
    let scene = editor.scenes.current_scene_entry_ref();
    scene.current_interaction_mode == Some(PaintMode::type_uuid())
}

/// Whether the scene in front has the paint tool, which a `.ui` file lacks.
fn has_brush(editor: &Editor) -> bool {
    let modes = &editor.scenes.current_scene_entry_ref().interaction_modes;
    modes.of_type::<PaintMode>().is_some()
}

/// Switches the viewport to the paint tool, or back to selecting.
pub fn set_active(editor: &Editor, is_active: bool) {
    let mode = match is_active {
        true => PaintMode::type_uuid(),
        false => SelectInteractionMode::type_uuid(),
    };
    if is_active != self::is_active(editor) && has_brush(editor) {
        editor
            .message_sender
            .send(Message::SetInteractionMode(mode));
    }
}

impl Painter {
    /// Applies the mouse's strokes, and returns what the viewport should show: the position while
    /// the Puzzle, the Set or the Campaign page is open, or the board while the tool is active or the
    /// board is invalid.
    pub fn update(
        &mut self,
        editor: &mut Editor,
        designs: &CurrentDesigns,
        panel: &StudioPanel,
        size: Vec2,
    ) -> Option<Canvas> {
        let (events, history) = (PaintMode::take_events(editor, size), &designs.history);
        let page = (panel.tab(), editor.scenes.current_scene_entry_ref().id);
        if has_brush(editor) && self.last_page.replace(page) != Some(page) {
            set_active(editor, panel.tab().has_brush());
        }
        if panel.tab() == Tab::Set {
            let shown = panel.puzzle_of_set()?.challenge.position().clone();
            return Some(Canvas::Position(position::preview(shown, size)));
        } else if panel.tab() == Tab::Campaign {
            let shown = panel.stage_on_view()?.position.clone();
            return Some(Canvas::Position(position::preview(shown, size)));
        } else if panel.tab() == Tab::Puzzle {
            let exercise = designs.exercise.as_ref()?;
            return self
                .position
                .update(&events, exercise, panel.position_brush(), size, history);
        }
        let is_shown = is_active(editor) || designs.board.value().board().is_err();
        is_shown.then(|| {
            self.board
                .update(&events, &designs.board, panel.board_tool(), size, history)
        })?
    }
}

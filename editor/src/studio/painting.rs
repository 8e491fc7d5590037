//! The paint tool: strokes in the viewport change the board, one undo step each.

mod mode;

use super::selection::{Designs, OpenDesigns};
use crate::design::{Board, Design};
use bloom_content::{BoardDesign, Brush, Draft, Symmetry};
use bloom_rules::{Coord, Grid, Side};
use bloom_session::{Sketch, Vec2};
use fyrox::core::TypeUuidProvider;
use fyrox::{asset::Resource, core::log::Log};
use fyroxed_base::{
    Editor, Message,
    command::{CommandContext, CommandTrait},
    interaction::select_mode::SelectInteractionMode,
};
use mode::{PaintMode, Touch};
use std::path::PathBuf;

/// A fast stroke is followed in steps of this many pixels of the picture, so that it skips no cell.
const STEP: f32 = 6.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Tool {
    pub brush: Brush,
    pub symmetry: Symmetry,
}

/// The board as the viewport shows it, with the stroke under way.
pub struct PaintedBoard {
    pub sketch: Sketch,
    pub cells: Vec<(Coord, Option<Side>)>,
    pub file: BoardDesign,
}

struct Stroke {
    draft: Draft,
    last: Vec2,
}

#[derive(Default)]
pub struct Painting {
    stroke: Option<Stroke>,
    easel: Option<Easel>,
}

/// Holds the sheet still under the brush, although a file's rows always start at its first cell.
struct Easel {
    /// The board's file, its grid and the picture's size, which the sheet was fitted for.
    fitted_for: (PathBuf, Grid, Vec2),
    sketch: Sketch,
    /// Each state of the board so far, where it lay on the sheet.
    states: Vec<Draft>,
}

impl Painting {
    pub fn set_active(editor: &mut Editor, active: bool) {
        let is_active = editor
            .scenes
            .current_scene_entry_ref()
            .current_interaction_mode
            == Some(PaintMode::type_uuid());
        if active != is_active {
            let mode = if active {
                PaintMode::type_uuid()
            } else {
                SelectInteractionMode::type_uuid()
            };
            editor
                .message_sender
                .send(Message::SetInteractionMode(mode));
        }
    }

    /// The sheet, and where the saved board lies on it. It is fitted anew only when room runs out.
    fn place(&mut self, saved: Draft, fit: (PathBuf, Grid, Vec2)) -> (Sketch, Draft) {
        let (grid, size, rows) = (fit.1, fit.2, saved.rows(fit.1));
        let places = |draft: &Draft| draft.cells().map(|(coord, _)| coord).collect::<Vec<_>>();
        if let Some(easel) = self.easel.as_ref().filter(|easel| easel.fitted_for == fit)
            && let Some(state) = easel.states.iter().rfind(|state| state.rows(grid) == rows)
            && easel.sketch.has_room_around(&places(state))
        {
            return (easel.sketch.clone(), state.clone());
        }
        let sketch = Sketch::around(&places(&saved), grid, size);
        self.easel = Some(Easel {
            fitted_for: fit,
            sketch: sketch.clone(),
            states: vec![saved.clone()],
        });
        (sketch, saved)
    }

    /// Follows the mouse. Returns a sheet while the tool is in hand, or the board can't be played.
    pub fn update(
        &mut self,
        editor: &mut Editor,
        open: &OpenDesigns,
        designs: &Designs,
        tool: Tool,
        size: Vec2,
    ) -> Option<PaintedBoard> {
        let file = &designs.board.file;
        let (touches, is_active) = PaintMode::take_touches(editor, size);
        let saved = Draft::from_rows(&file.rows)
            .ok()
            .filter(|_| is_active || file.board().is_err())?;
        let (sketch, before) = self.place(saved, (designs.board.path.clone(), file.grid, size));

        for touch in touches {
            match touch {
                Touch::Down(at) => {
                    self.stroke = Some(Stroke {
                        draft: before.clone(),
                        last: at,
                    })
                }
                Touch::Move(_) => {}
                Touch::Up => {
                    let painted = self.stroke.take().filter(|stroke| stroke.draft != before);
                    if let Some((stroke, board)) = painted.zip(open.board.resource.clone()) {
                        let (path, rows) =
                            (designs.board.path.clone(), stroke.draft.rows(file.grid));
                        editor
                            .message_sender
                            .do_command(SwapRows { board, path, rows });
                        self.easel
                            .iter_mut()
                            .for_each(|easel| easel.states.push(stroke.draft.clone()));
                    }
                }
            }
            if let (Touch::Down(at) | Touch::Move(at), Some(stroke)) = (touch, &mut self.stroke) {
                let from = std::mem::replace(&mut stroke.last, at);
                let steps = (from.distance(at) / STEP).clamp(1.0, 200.0) as u32;
                let points = (1..=steps).map(|step| from.lerp(at, step as f32 / steps as f32));
                for coord in points.filter_map(|point| sketch.coord_at(point)) {
                    stroke
                        .draft
                        .paint(coord, tool.brush, tool.symmetry, file.grid, &before);
                }
            }
        }
        let (draft, rows) = match &self.stroke {
            Some(stroke) => (&stroke.draft, stroke.draft.rows(file.grid)),
            None => (&before, file.rows.clone()),
        };
        let mut file = file.clone();
        file.rows = rows;
        Some(PaintedBoard {
            sketch,
            cells: draft.cells().collect(),
            file,
        })
    }
}

/// Doing and undoing a stroke are the same exchange.
#[derive(Debug)]
struct SwapRows {
    board: Resource<Board>,
    path: PathBuf,
    rows: Vec<String>,
}

impl CommandTrait for SwapRows {
    /// It saves its own file, and leaves the scene as it was.
    fn is_significant(&self) -> bool {
        false
    }

    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Paint Board".into()
    }

    fn execute(&mut self, _: &mut dyn CommandContext) {
        if let Some(board) = self.board.state().data() {
            std::mem::swap(&mut board.rows, &mut self.rows);
            Log::verify(board.save_to(&self.path));
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

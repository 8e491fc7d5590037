//! Strokes on a board's cells.

use super::{Canvas, Tool, mode::Touch, trail};
use crate::studio::ledger::Ledger;
use bloom_content::{BoardDesign, Draft};
use bloom_rules::Grid;
use bloom_session::{Sketch, Vec2};
use fyroxed_base::message::MessageSender;

/// The board's file, its grid and the picture's size.
type Fit = (Ledger<BoardDesign>, Grid, Vec2);

#[derive(Default)]
pub struct BoardPainting {
    /// The board with the stroke under way, and where that is.
    stroke: Option<(Draft, Vec2)>,
    easel: Option<Easel>,
}

/// Holds the sheet still under the brush, although a file's rows always start at its first cell.
struct Easel {
    fitted_for: Fit,
    sketch: Sketch,
    /// Each state of the board so far, where it lay on the sheet.
    states: Vec<Draft>,
}

impl BoardPainting {
    /// The sheet, and where the saved board lies on it. It is fitted anew only when room runs out.
    fn place(&mut self, saved: Draft, fit: Fit) -> (Sketch, Draft) {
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

    /// Nothing, if the board's rows can't be read.
    pub fn update(
        &mut self,
        touches: &[Touch<Vec2>],
        board: &Ledger<BoardDesign>,
        tool: Tool,
        size: Vec2,
        sender: &MessageSender,
    ) -> Option<Canvas> {
        let file = board.value();
        let saved = Draft::from_rows(&file.rows).ok()?;
        let (sketch, before) = self.place(saved, (board.clone(), file.grid, size));
        for &touch in touches {
            match touch {
                Touch::Down(at) => self.stroke = Some((before.clone(), at)),
                Touch::Move(_) => {}
                Touch::Up => {
                    if let Some((draft, _)) =
                        self.stroke.take().filter(|(draft, _)| *draft != before)
                    {
                        board.change(sender, "Paint Board", |board| {
                            board.rows = draft.rows(board.grid)
                        });
                        self.easel.as_mut()?.states.push(draft);
                    }
                }
            }
            if let (Touch::Down(at) | Touch::Move(at), Some((draft, last))) =
                (touch, &mut self.stroke)
            {
                for coord in trail(last, at).filter_map(|point| sketch.coord_at(point)) {
                    draft.paint(coord, tool.brush, tool.symmetry, file.grid, &before);
                }
            }
        }
        let draft = self
            .stroke
            .as_ref()
            .map_or(before, |(draft, _)| draft.clone());
        Some(Canvas::Board(sketch, draft))
    }
}

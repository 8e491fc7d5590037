//! Strokes on a board's cells.

use super::{Canvas, PaintTool, mode::MouseEvent, stroke::Stroke};
use crate::editing::OpenDesign;
use crate::history::History;
use bloom_content::board::{BoardFile, Draft};
use bloom_rules::{Coord, Grid};
use bloom_view::{Vec2, preview::Sketch};

/// What a sketch was fitted for: the board's file, its grid and the picture's size.
type FitKey = (OpenDesign<BoardFile>, Grid, Vec2);

#[derive(Default)]
pub struct BoardPainter {
    stroke: Stroke<Coord>,
    fitted: Option<FittedSketch>,
}

/// Keeps the sketch still under the brush. A file's rows always start at its first cell, so saving
/// may shift every cell's coordinates.
struct FittedSketch {
    key: FitKey,
    sketch: Sketch,
    /// Each state of the board so far, in the sketch's coordinates.
    states: Vec<Draft>,
}

impl BoardPainter {
    /// Returns the sketch, and the saved board in its coordinates. Refits only when room runs out.
    fn fit(&mut self, saved: Draft, fit: FitKey) -> (Sketch, Draft) {
        let (grid, size) = (fit.1, fit.2);
        let text = |draft: &Draft| [draft.rows(grid), draft.terrain_rows(grid)];
        let places = |draft: &Draft| draft.cells().map(|(coord, _)| coord).collect::<Vec<_>>();
        if let Some(fitted) = self.fitted.as_ref().filter(|it| it.key == fit)
            && let Some(state) = fitted
                .states
                .iter()
                .rfind(|state| text(state) == text(&saved))
            && fitted.sketch.has_room_around(&places(state))
        {
            return (fitted.sketch.clone(), state.clone());
        }
        let sketch = Sketch::around(&places(&saved), grid, size);
        self.fitted = Some(FittedSketch {
            key: fit,
            sketch: sketch.clone(),
            states: vec![saved.clone()],
        });
        (sketch, saved)
    }

    /// Applies mouse events to the board. Returns `None` if the board's rows can't be read.
    pub fn update(
        &mut self,
        events: &[MouseEvent<Vec2>],
        board: &OpenDesign<BoardFile>,
        tool: PaintTool,
        size: Vec2,
        history: &History,
    ) -> Option<Canvas> {
        let file = board.value();
        let saved = file.draft().ok()?;
        let (sketch, before) = self.fit(saved, (board.clone(), file.grid, size));
        let painted = |coords: &[Coord]| {
            let mut draft = before.clone();
            for &coord in coords {
                draft.paint(coord, tool.brush, tool.symmetry, file.grid, &before);
            }
            draft
        };
        for coords in self.stroke.follow(events, |point| sketch.coord_at(point)) {
            let draft = painted(&coords);
            if draft != before {
                board.edit_with_undo(history, "a stroke on", |it| it.set_draft(&draft));
                self.fitted.as_mut()?.states.push(draft);
            }
        }
        let draft = painted(self.stroke.places());
        Some(Canvas::Board(sketch, draft))
    }
}

//! The page of a lesson or a puzzle: its brushes, and what solves it.

use super::{Page, PageContext, PageRequest, header::PageHeader, job_button::JobButton};
use crate::editing::{CurrentDesigns, Exercise, Setup};
use crate::side_names::SideNames;
use crate::solver::{Solver, Verdict};
use crate::widgets::{self, ColumnBuilder, Dropdown, TextColour, TextLine};
use crate::{files::creating::NewDesign, picker::Kind};
use bloom_content::board::{BoardFile, Brush};
use bloom_content::library::Entry;
use bloom_lab::puzzles::{MiningOptions, mine};
use bloom_rules::{Cell, Side};
use fyrox::core::pool::Handle;
use fyrox::gui::{UiNode, message::UiMessage};

const BRUSHES: [(&str, Brush); 3] = [
    ("Amber", Brush::Amber),
    ("Azure", Brush::Azure),
    ("Empty", Brush::Cell),
];
/// The lengths of solution that can be searched for.
pub(super) const LENGTHS: [u32; 4] = [3, 5, 7, 9];

pub struct ExercisePage {
    hint: Handle<UiNode>,
    tools: Handle<UiNode>,
    header: PageHeader,
    verdict_line: TextLine,
    brush: Dropdown,
    turn: Dropdown,
    turn_row: Handle<UiNode>,
    use_board: Handle<UiNode>,
    /// The controls that search for a position, which only a puzzle has.
    mining: Handle<UiNode>,
    length: Dropdown,
    job_button: JobButton<Setup>,
    /// The puzzle that the search was started for.
    mining_for: Option<Exercise>,
    solver: Solver,
    verdict: Option<Verdict>,
}

impl ExercisePage {
    pub fn new(page: &mut ColumnBuilder) -> Self {
        let header = PageHeader::new(page, Kind::Exercise, [NewDesign::Puzzle, NewDesign::Lesson]);
        let hint = page.hint("A puzzle is an ending to play out against a perfect defence. A lesson is solved by one move.");
        let tools = &mut page.nested();
        let brush = Dropdown::new(tools, "Brush", &BRUSHES.map(|(name, _)| name));
        let row = &mut tools.nested();
        let (turn, turn_row) = (
            Dropdown::new(row, "To move", &["Amber", "Azure"]),
            row.handle,
        );
        let use_board = tools.button("Use the board in hand");
        let mining = &mut tools.nested();
        let length = Dropdown::new(mining, "Length", &LENGTHS.map(|it| format!("{it} moves")));
        Self {
            hint,
            header,
            brush,
            turn,
            turn_row,
            use_board,
            length,
            job_button: JobButton::new(mining, "Find a position on its board"),
            mining: mining.handle,
            verdict_line: TextLine::plain(tools, "Solution"),
            tools: tools.handle,
            mining_for: None,
            solver: Solver::default(),
            verdict: None,
        }
    }

    pub fn brush(&self) -> Brush {
        BRUSHES[self.brush.selected()].1
    }

    pub fn solving_moves(&self) -> &[Cell] {
        self.verdict.as_ref().map_or(&[], |verdict| &verdict.moves)
    }

    /// Looks for a position on the board of the puzzle in hand.
    pub fn mine(&mut self, designs: &CurrentDesigns) {
        let Some(exercise) = &designs.exercise else {
            return;
        };
        let board = exercise.setup().board;
        let Ok(value) = board.named() else {
            return self.job_button.warn("Its board can't be played.".into());
        };
        let length = LENGTHS[self.length.selected()];
        let options = MiningOptions {
            count: 1,
            lengths: length..=length,
            ..MiningOptions::default()
        };
        self.mining_for = Some(exercise.clone());
        let title = "Looking through the ends of games...".into();
        self.job_button.start(title, move |monitor| {
            let boards = [Entry {
                id: String::new(),
                value,
            }];
            let found = mine(&boards, &options, bloom_disk::fresh_seed(), monitor)?.pop();
            let setup = found.map(|puzzle| Setup {
                board,
                notation: puzzle.challenge.position().to_string(),
            });
            Some(setup.ok_or("None was found. Try another length.".into()))
        });
    }

    /// Shows the exercise's name and faults.
    fn show_header(&mut self, exercise: &Exercise, cx: &PageContext) {
        let fault = exercise.check().err();
        let is_valid = fault.is_none();
        // The solver's verdict explains a missing answer.
        let faults = Vec::from_iter(fault.filter(|it| it.field != "answer"));
        let folder = match is_valid {
            true => &cx.designs.folder,
            false => &Default::default(),
        };
        match exercise {
            Exercise::Lesson(it) => self.header.show(cx.ui, it, &faults, folder),
            Exercise::Puzzle(it) => self.header.show(cx.ui, it, &faults, folder),
        }
    }
}

impl Page for ExercisePage {
    fn handle_message(&mut self, message: &UiMessage, cx: &mut PageContext) -> Option<PageRequest> {
        if let Some(request) = self.header.handle_message(message) {
            return Some(request);
        }
        let exercise = cx.designs.exercise.as_ref()?;
        self.length.handle_message(message);
        if self.job_button.handle_message(message) {
            self.mine(cx.designs);
        } else if self.turn.handle_message(message) {
            let notation = exercise.position().ok()?.to_string();
            let (cells, _) = notation.split_once(' ')?;
            let notation = format!("{cells} {}", ["x", "o"][self.turn.selected()]);
            exercise.set_position(&cx.designs.history, "the change of turn in", notation);
        } else if widgets::is_clicked(message, self.use_board) {
            let design = &cx.designs.board;
            let Ok(playable) = design.value().board() else {
                return Some(PageRequest::ShowNotice(design.unplayable_text()));
            };
            // The same cells may come with another theme, and then the position stays.
            let kept = exercise
                .position()
                .ok()
                .filter(|it| *it.board() == playable);
            let notation = kept.unwrap_or_else(|| playable.start()).to_string();
            let board = BoardFile::clone(&design.value());
            exercise.set_setup(
                &cx.designs.history,
                "the change of board in",
                Setup { board, notation },
            );
        }
        self.brush
            .handle_message(message)
            .then_some(PageRequest::StartPainting)
    }

    fn update(&mut self, cx: &mut PageContext) {
        let current = cx.designs.exercise.as_ref();
        widgets::set_visible(cx.ui, self.hint, current.is_none());
        widgets::set_visible(cx.ui, self.tools, current.is_some());
        let found = self.job_button.update(cx.ui);
        if let Some((setup, exercise)) = found.zip(self.mining_for.as_ref()) {
            exercise.set_setup(
                &cx.designs.history,
                "the position that was found for",
                setup,
            );
        }
        let Some(exercise) = current else {
            self.solver = Solver::default();
            self.header.show_name(cx.ui, None, "");
            return;
        };
        self.verdict = self.solver.update(exercise);
        self.show_header(exercise, cx);
        let (text, colour) = match &self.verdict {
            None => ("Solving...", TextColour::Faint),
            Some(it) if it.is_valid => (&*it.text, TextColour::Good),
            Some(it) => (&*it.text, TextColour::Warning),
        };
        let names = SideNames::of(&cx.designs.theme.value());
        self.verdict_line.set(cx.ui, &names.put_in(text), colour);
        let brushes = BRUSHES.map(|(name, _)| names.put_in(name));
        self.brush.rename_options(cx.ui, brushes.into());
        self.turn.rename_options(cx.ui, names.0.into());
        let is_azures_turn = exercise.position().is_ok_and(|it| it.turn() == Side::Azure);
        self.turn.select(cx.ui, is_azures_turn.into());
        let is_puzzle = matches!(exercise, Exercise::Puzzle(_));
        widgets::set_visible(cx.ui, self.turn_row, is_puzzle || is_azures_turn);
        widgets::set_visible(cx.ui, self.mining, is_puzzle);
    }

    fn is_busy(&self) -> bool {
        self.job_button.is_running() || self.solver.is_busy()
    }
}

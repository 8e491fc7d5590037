//! The page of a lesson or a puzzle: its brushes, and what solves it.

use super::{
    Desk, Page, Request,
    header::Header,
    parts::{self, Choice, Line, Tone},
    task::Task,
};
use crate::studio::{
    shelf::Exercise,
    solver::{Solution, Solver},
};
use bloom_content::{BoardDesign, Brush, Entry};
use bloom_lab::Wanted;
use bloom_rules::{Cell, Side};
use fyrox::{
    core::pool::Handle,
    gui::{BuildContext, UiNode, message::UiMessage},
};

const BRUSHES: [(&str, Brush); 3] = [
    ("Amber", Brush::Amber),
    ("Azure", Brush::Azure),
    ("Empty", Brush::Cell),
];
const LENGTHS: [u32; 4] = [3, 5, 7, 9];

pub struct ExercisePage {
    root: Handle<UiNode>,
    hint: Handle<UiNode>,
    tools: Handle<UiNode>,
    header: Header,
    verdict: Line,
    brush: Choice,
    turn: Choice,
    take_board: Handle<UiNode>,
    /// What only a puzzle has.
    mining: Handle<UiNode>,
    length: Choice,
    task: Task<(BoardDesign, String)>,
    /// What the task is finding a position for.
    mining_for: Option<Exercise>,
    try_it: Handle<UiNode>,
    solver: Solver,
    solution: Option<Solution>,
}

impl ExercisePage {
    pub fn new(context: &mut BuildContext) -> Self {
        let hint =
            "Select a lesson or a puzzle in the Asset Browser, or make one with its + button.";
        let (header, verdict) = (Header::new(context), Line::plain(context, "Solution"));
        let brush = Choice::new(context, "Brush", &BRUSHES.map(|(name, _)| name));
        let turn = Choice::new(context, "To move", &["Amber", "Azure"]);
        let length = Choice::new(context, "Length", &LENGTHS.map(|it| format!("{it} moves")));
        let task = Task::new(context, "Find a position on its board");
        let [take_board, try_it] =
            ["Use the board in hand", "Try it"].map(|it| parts::button(context, it));
        let mining = parts::column(context, &[length.handle, task.handle]);
        let tools = [
            header.handle,
            brush.handle,
            turn.handle,
            take_board,
            mining,
            try_it,
            verdict.handle,
        ];
        let (hint, tools) = (
            parts::text(context, hint, Tone::Faint),
            parts::column(context, &tools),
        );
        Self {
            root: parts::column(context, &[hint, tools]),
            hint,
            tools,
            header,
            verdict,
            brush,
            turn,
            take_board,
            mining,
            length,
            task,
            mining_for: None,
            try_it,
            solver: Solver::default(),
            solution: None,
        }
    }

    pub fn brush(&self) -> Brush {
        BRUSHES[self.brush.index].1
    }

    pub fn solutions(&self) -> &[Cell] {
        self.solution
            .as_ref()
            .map_or(&[], |solution| &solution.moves)
    }

    fn mine(&mut self, exercise: &Exercise) {
        let (board, _) = exercise.setting();
        let Ok(value) = board.named() else {
            return self
                .task
                .say("Its board can't be played.".into(), Tone::Warning);
        };
        let (mut wanted, length) = (Wanted::default(), LENGTHS[self.length.index]);
        (wanted.count, wanted.lengths) = (1, length..=length);
        self.mining_for = Some(exercise.clone());
        self.task.start(
            "Looking through the ends of games...".into(),
            move |watch| {
                let boards = [Entry {
                    id: String::new(),
                    value,
                }];
                let found =
                    bloom_lab::mine(&boards, &wanted, bloom_disk::fresh_seed(), watch)?.pop();
                let setting = found.map(|puzzle| (board, puzzle.challenge.position().to_string()));
                Some(setting.ok_or("None was found. Try another length.".into()))
            },
        );
    }

    fn show_header(&mut self, exercise: &Exercise, Desk { ui, designs, .. }: &mut Desk) -> bool {
        let fault = exercise.fault();
        let is_sound = fault.is_none();
        // Why it has no answer is for the solver to say.
        let faults = Vec::from_iter(fault.filter(|it| it.field != "answer"));
        let folder = if is_sound {
            &designs.folder
        } else {
            &Default::default()
        };
        match exercise {
            Exercise::Lesson(it) => self.header.show(ui, it, &faults, folder),
            Exercise::Puzzle(it) => self.header.show(ui, it, &faults, folder),
        }
        is_sound
    }
}

impl Page for ExercisePage {
    fn root(&self) -> Handle<UiNode> {
        self.root
    }

    fn hear(&mut self, message: &UiMessage, desk: &mut Desk) -> Option<Request> {
        let exercise = desk.designs.exercise.as_ref()?;
        self.length.hear(message);
        if self.task.hear(message) {
            self.mine(exercise);
        } else if self.turn.hear(message) {
            let notation = exercise.position().ok()?.to_string();
            let notation = format!(
                "{} {}",
                notation.split_once(' ')?.0,
                ["x", "o"][self.turn.index]
            );
            exercise.set(desk.sender, "Change Turn", (exercise.setting().0, notation));
        } else if parts::is_clicked(message, self.take_board) {
            let design = BoardDesign::clone(&desk.designs.board.value());
            match design.board() {
                Ok(board) => {
                    // The same cells may come with another theme, and then the position stays.
                    let kept = exercise.position().ok().filter(|it| *it.board() == board);
                    let position = kept.unwrap_or_else(|| board.start()).to_string();
                    exercise.set(desk.sender, "Change Board", (design, position));
                }
                Err(_) => {
                    return Some(Request::Say(format!(
                        "{} can't be played yet.",
                        desk.designs.board.name()
                    )));
                }
            }
        } else if parts::is_clicked(message, self.try_it) {
            return Some(Request::Play);
        }
        self.brush.hear(message).then_some(Request::Paint)
    }

    fn update(&mut self, desk: &mut Desk) {
        let in_hand = desk.designs.exercise.as_ref();
        parts::show(desk.ui, self.hint, in_hand.is_none());
        parts::show(desk.ui, self.tools, in_hand.is_some());
        if let Some((setting, exercise)) = self.task.update(desk.ui).zip(self.mining_for.as_ref()) {
            exercise.set(desk.sender, "Find Position", setting);
        }
        let Some(exercise) = in_hand else {
            self.solver = Solver::default();
            return;
        };
        self.solution = self.solver.update(exercise);
        let is_sound = self.show_header(exercise, desk);
        let (words, tone) = match &self.solution {
            None => ("Solving...", Tone::Faint),
            Some(it) => (
                &*it.words,
                if it.is_sound {
                    Tone::Good
                } else {
                    Tone::Warning
                },
            ),
        };
        self.verdict.set(desk.ui, words, tone);
        parts::enable(desk.ui, self.try_it, is_sound);
        let is_azures_turn = exercise.position().is_ok_and(|it| it.turn() == Side::Azure);
        self.turn.choose(desk.ui, is_azures_turn.into());
        let is_puzzle = matches!(exercise, Exercise::Puzzle(_));
        parts::show(desk.ui, self.turn.handle, is_puzzle || is_azures_turn);
        parts::show(desk.ui, self.mining, is_puzzle);
    }

    fn is_busy(&self) -> bool {
        self.task.is_running() || self.solver.is_busy()
    }
}

//! Solves the current lesson or puzzle whenever it changes, and updates a puzzle's stored answer.

use crate::{editing::Exercise, job::Job};
use bloom_ai::{Grade, PUZZLE_NODES};
use bloom_content::puzzle::{PuzzleFile, Solution, Solved};
use bloom_content::{board::BoardFile, files::DataFile, lesson::Lesson};
use bloom_rules::{Cell, Position};

/// What the solver tells the designer about a lesson or a puzzle.
#[derive(Clone, Default)]
pub struct Verdict {
    /// The first moves that solve the exercise.
    pub moves: Vec<Cell>,
    pub text: String,
    /// Whether the position works as a lesson or a puzzle.
    pub is_valid: bool,
}

/// The parts of a puzzle that its verdict depends on: the board, the position and the answer.
type PuzzleKey = (BoardFile, String, Option<Solution>);

#[derive(Default)]
pub struct Solver {
    /// A proof can't be cut short, so only one runs at a time.
    job: Option<Job<(Verdict, Option<Solution>)>>,
    /// The puzzle that `job` or `verdict` is for.
    solving: Option<PuzzleKey>,
    verdict: Option<Verdict>,
}

fn cell_names(position: &Position, cells: &[Cell]) -> String {
    let names = cells.iter().map(|&cell| position.board().cell_name(cell));
    Vec::from_iter(names).join(", ")
}

fn invalid(text: String) -> Verdict {
    Verdict {
        text,
        ..Verdict::default()
    }
}

fn solve_lesson(lesson: &Lesson) -> Verdict {
    let (Ok(start), Ok(moves)) = (lesson.start(), lesson.solutions()) else {
        return Verdict::default();
    };
    let (count, all) = (moves.len(), start.legal_moves().len());
    let mut text = match count {
        0 => format!("None of the {all} moves solves it."),
        _ => format!(
            "Solved by {}: {count} of the {all} moves.",
            cell_names(&start, &moves)
        ),
    };
    if lesson.set.trim().is_empty() {
        text += "\nWithout a Set, it is a beginners' lesson in any game that is built from this folder.";
    }
    Verdict {
        moves,
        text,
        is_valid: (1..all).contains(&count),
    }
}

fn describe(solved: &Solved) -> String {
    let (start, target) = (solved.challenge.position(), solved.challenge.target());
    let (side, moves) = (start.turn(), cell_names(start, &solved.first_moves));
    let aim = match start.board().game().is_won_by_count() {
        true => format!(
            "{side} ends with {target} of the {} points",
            start.board().points()
        ),
        false => format!("{side} wins in {target}"),
    };
    let Some(puzzle) = &solved.puzzle else {
        return format!("After each of {moves}, {aim}. A puzzle needs one best move.");
    };
    let Grade { depth, tempting } = puzzle.grade;
    format!(
        "Solved only by {moves}: {aim}.\nLevel {} of {}. Moves to look ahead: {depth}. Tempting wrong moves: {tempting}.\nThe line: {}",
        puzzle.grade.level(),
        Grade::TOP_LEVEL,
        puzzle.line_names().join(" "),
    )
}

/// Returns the verdict on a puzzle, and the answer that its file should hold.
fn solve_puzzle(file: &PuzzleFile) -> (Verdict, Option<Solution>) {
    let found = file.solve(PUZZLE_NODES);
    let answer = found
        .as_ref()
        .ok()
        .and_then(|it| it.puzzle.as_ref())
        .map(Solution::from);
    let data = DataFile {
        path: String::new(),
        origin: String::new(),
        bytes: bloom_content::schema::write(file).into_bytes().into(),
    };
    // An answer written by hand may have a lower target than the best, and still be right.
    if file.answer != answer
        && let Ok(puzzle) = file.puzzle()
        && file.prove(&data, PUZZLE_NODES).is_none()
    {
        let text = format!("Its own answer holds: {}", puzzle.line_names().join(" "));
        let verdict = Verdict {
            moves: Vec::from_iter(puzzle.line.first().copied()),
            text,
            is_valid: true,
        };
        return (verdict, file.answer.clone());
    }
    let verdict = match found {
        Ok(solved) => Verdict {
            text: describe(&solved),
            moves: solved.first_moves,
            is_valid: answer.is_some(),
        },
        Err(fault) => invalid(format!("No puzzle yet: {}.", fault.cause)),
    };
    (verdict, answer)
}

impl Solver {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Returns the verdict on an exercise, or `None` while it is being solved.
    pub fn update(&mut self, exercise: &Exercise) -> Option<Verdict> {
        let ended = Job::finish(&mut self.job);
        let design = match exercise {
            Exercise::Lesson(lesson) => {
                self.solving = None;
                return Some(solve_lesson(&lesson.value()));
            }
            Exercise::Puzzle(design) => design,
        };
        let file = design.value();
        let key = |answer| Some((file.board.clone(), file.position.clone(), answer));
        if self.solving != key(file.answer.clone()) {
            if self.job.is_none() {
                (self.solving, self.verdict) = (key(file.answer.clone()), None);
                let file = PuzzleFile::clone(&file);
                self.job = Some(Job::start(move |_| Some(solve_puzzle(&file))));
            }
            return None;
        }
        match ended {
            Some(Some((verdict, answer))) => {
                (self.solving, self.verdict) = (key(answer.clone()), Some(verdict));
                // The answer follows from the position, so it is no undo step.
                design.edit(|now| {
                    let mut now = now.clone();
                    if now.position == file.position {
                        now.answer = answer;
                    }
                    now
                });
            }
            Some(None) => self.verdict = Some(invalid("The proof broke down.".into())),
            None => {}
        }
        self.verdict.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::{Design, Lesson, Puzzle};

    #[test]
    fn a_puzzle_gets_its_answer_back_and_loses_one_that_is_wrong() {
        let mut puzzle = Puzzle::template();
        let answer = puzzle.answer.take();
        let (verdict, found) = solve_puzzle(&puzzle);
        assert_eq!((verdict.moves.len(), &found), (1, &answer));
        let Verdict { text, is_valid, .. } = verdict;
        assert!(is_valid && text.contains("Level "), "{text}");

        puzzle.answer = answer;
        puzzle.position = puzzle.position.replace('.', "x");
        let (verdict, found) = solve_puzzle(&puzzle);
        assert!(found.is_none() && verdict.text.starts_with("No puzzle yet: "));
    }

    #[test]
    fn a_lesson_names_the_moves_that_solve_it() {
        let Verdict { text, is_valid, .. } = solve_lesson(&Lesson::template());
        assert!(is_valid && text.starts_with("Solved by c2"), "{text}");
    }
}

//! Solves the lesson or the puzzle in hand whenever it changes, and keeps a puzzle's answer true.

use super::{job::Job, shelf::Exercise};
use bloom_ai::{Grade, PUZZLE_NODES};
use bloom_content::{Answer, BoardDesign, DataFile, LessonDesign, PuzzleDesign, Solved};
use bloom_rules::{Cell, Position};

#[derive(Clone, Default)]
pub struct Solution {
    /// The first moves that solve it.
    pub moves: Vec<Cell>,
    pub words: String,
    /// Whether it makes a lesson or a puzzle.
    pub is_sound: bool,
}

/// All of a puzzle that its solution depends on.
type Question = (BoardDesign, String, Option<Answer>);

#[derive(Default)]
pub struct Solver {
    /// A proof can't be cut short, so only one runs at a time.
    job: Option<Job<(Solution, Option<Answer>)>>,
    asked: Option<Question>,
    /// To what was last asked.
    solution: Option<Solution>,
}

fn names(position: &Position, cells: &[Cell]) -> String {
    let names = cells.iter().map(|&cell| position.board().cell_name(cell));
    Vec::from_iter(names).join(", ")
}

fn unsound(words: String) -> Solution {
    Solution {
        words,
        ..Solution::default()
    }
}

fn solve_lesson(lesson: &LessonDesign) -> Solution {
    let (Ok(start), Ok(moves)) = (lesson.start(), lesson.solutions()) else {
        return Solution::default();
    };
    let (count, all) = (moves.len(), start.legal_moves().len());
    let mut words = match count {
        0 => format!("None of the {all} moves solves it."),
        _ => format!(
            "Solved by {}: {count} of the {all} moves.",
            names(&start, &moves)
        ),
    };
    if lesson.set.trim().is_empty() {
        words += "\nWithout a Set, it is a beginners' lesson in any game that is built from this folder.";
    }
    Solution {
        moves,
        words,
        is_sound: (1..all).contains(&count),
    }
}

fn describe(solved: &Solved) -> String {
    let (start, target) = (solved.challenge.position(), solved.challenge.target());
    let (side, moves) = (start.turn(), names(start, &solved.first_moves));
    let aim = match start.board().game().is_won_by_count() {
        true => format!(
            "{side} ends with {target} of the {} cells",
            start.board().cell_count()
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

/// With the answer that its file should hold.
fn solve_puzzle(design: &PuzzleDesign) -> (Solution, Option<Answer>) {
    let found = design.solve(PUZZLE_NODES);
    let answer = found
        .as_ref()
        .ok()
        .and_then(|it| it.puzzle.as_ref())
        .map(Answer::from);
    // An answer written by hand may ask for less than the most, and still be right.
    let file = DataFile {
        path: String::new(),
        origin: String::new(),
        bytes: bloom_content::write(design).into_bytes().into(),
    };
    if design.answer != answer
        && let Ok(puzzle) = design.puzzle()
        && design.prove(&file, PUZZLE_NODES).is_none()
    {
        let words = format!("Its own answer holds: {}", puzzle.line_names().join(" "));
        let moves = Vec::from_iter(puzzle.line.first().copied());
        return (
            Solution {
                moves,
                words,
                is_sound: true,
            },
            design.answer.clone(),
        );
    }
    let solution = match found {
        Ok(solved) => Solution {
            words: describe(&solved),
            moves: solved.first_moves,
            is_sound: answer.is_some(),
        },
        Err(fault) => unsound(format!("No puzzle yet: {}.", fault.cause)),
    };
    (solution, answer)
}

impl Solver {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Nothing, while it is being solved.
    pub fn update(&mut self, exercise: &Exercise) -> Option<Solution> {
        let ended = Job::finish(&mut self.job);
        let ledger = match exercise {
            Exercise::Lesson(lesson) => {
                self.asked = None;
                return Some(solve_lesson(&lesson.value()));
            }
            Exercise::Puzzle(ledger) => ledger,
        };
        let design = ledger.value();
        let question = |answer| Some((design.board.clone(), design.position.clone(), answer));
        if self.asked != question(design.answer.clone()) {
            if self.job.is_none() {
                (self.asked, self.solution) = (question(design.answer.clone()), None);
                let design = PuzzleDesign::clone(&design);
                self.job = Some(Job::start(move |_| Some(solve_puzzle(&design))));
            }
            return None;
        }
        match ended {
            Some(Some((solution, answer))) => {
                (self.asked, self.solution) = (question(answer.clone()), Some(solution));
                // It follows from the position, so it is no undo step.
                ledger.edit(|now| {
                    let mut now = now.clone();
                    if now.position == design.position {
                        now.answer = answer;
                    }
                    now
                });
            }
            Some(None) => self.solution = Some(unsound("The proof broke down.".into())),
            None => {}
        }
        self.solution.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::{Design, Lesson, Puzzle};

    #[test]
    fn a_puzzle_gets_its_answer_back_and_loses_one_that_is_wrong() {
        let mut puzzle = Puzzle::starter();
        let answer = puzzle.answer.take();
        let (solution, found) = solve_puzzle(&puzzle);
        assert_eq!((solution.moves.len(), &found), (1, &answer));
        assert!(
            solution.is_sound && solution.words.contains("Level "),
            "{}",
            solution.words
        );

        puzzle.answer = answer;
        puzzle.position = puzzle.position.replace('.', "x");
        let (solution, found) = solve_puzzle(&puzzle);
        assert!(found.is_none() && solution.words.starts_with("No puzzle yet: "));
    }

    #[test]
    fn a_lesson_names_the_moves_that_solve_it() {
        let solution = solve_lesson(&Lesson::starter());
        assert!(
            solution.is_sound && solution.words.starts_with("Solved by c2"),
            "{}",
            solution.words
        );
    }
}

//! What a player has solved, and their streak of daily puzzles.

use bloom_ai::Grade;
use bloom_content::diagnostic::FieldError;
use bloom_content::puzzle::{Day, Puzzle};
use bloom_content::schema::{Schema, check_version};
use bloom_rules::Game;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::iter::from_fn;

/// How many solves back a streak is traced, so that it survives a few solves with a wrong clock.
const STREAK_WINDOW: usize = 8;
/// The number of clean solves that raise a level by one.
const STEPS_PER_LEVEL: u32 = 2;
/// The number of misses and hints on one puzzle which show that it was too hard.
const SLIPS_TO_DESCEND: u32 = 2;

/// How a player has fared with one puzzle. Once it is solved, this stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effort {
    /// The number of wrong moves.
    pub misses: u32,
    pub hints: u32,
    pub skipped: bool,
    pub solved: bool,
}

/// Something that a player has done in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleEvent {
    /// A wrong move.
    Missed,
    Hinted,
    /// Going on to the next puzzle without solving this one.
    Skipped,
    Solved,
}

/// Every puzzle that a player has tried, the days solved, and a level in each game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleProgress {
    version: u32,
    /// The efforts by puzzle id. A daily puzzle's is by its day, since the puzzle comes round
    /// again.
    efforts: BTreeMap<String, Effort>,
    /// The days whose puzzle has been solved, in the order of solving.
    days: Vec<Day>,
    steps: BTreeMap<Game, u32>,
}

impl Effort {
    /// The misses and the hints together.
    pub fn slips(self) -> u32 {
        self.misses.saturating_add(self.hints)
    }

    /// Merges in another device's effort. A solved effort never changes, and this device's wins.
    fn merge(&mut self, other: Effort) {
        match (self.solved, other.solved) {
            (true, _) => {}
            (false, true) => *self = other,
            (false, false) => {
                self.misses = self.misses.max(other.misses);
                self.hints = self.hints.max(other.hints);
                self.skipped |= other.skipped;
            }
        }
    }
}

impl PuzzleProgress {
    /// How the player has fared with a puzzle. `day` is given for a daily puzzle.
    pub fn effort(&self, puzzle: &Puzzle, day: Option<Day>) -> Effort {
        let effort = self.efforts.get(&key(puzzle, day));
        effort.copied().unwrap_or_default()
    }

    /// Whether a day's puzzle is solved.
    pub fn is_daily_solved(&self, day: Day) -> bool {
        self.days.iter().any(|it| it.number() == day.number())
    }

    /// Records an event, unless the puzzle is already solved.
    pub fn note(&mut self, puzzle: &Puzzle, day: Option<Day>, event: PuzzleEvent) {
        let effort = self.efforts.entry(key(puzzle, day)).or_default();
        if effort.solved {
            return;
        }
        match event {
            PuzzleEvent::Missed => effort.misses = effort.misses.saturating_add(1),
            PuzzleEvent::Hinted => effort.hints = effort.hints.saturating_add(1),
            PuzzleEvent::Skipped => effort.skipped = true,
            PuzzleEvent::Solved => effort.solved = true,
        }
        let slips = effort.slips();
        match event {
            PuzzleEvent::Solved if slips == 0 => self.climb(puzzle),
            PuzzleEvent::Solved if slips >= SLIPS_TO_DESCEND => self.descend(puzzle),
            PuzzleEvent::Skipped => self.descend(puzzle),
            _ => {}
        }
        self.days
            .extend(day.filter(|_| event == PuzzleEvent::Solved));
    }

    /// Adds what was done on another device. Doing so twice adds nothing more.
    pub fn merge(&mut self, other: &Self) {
        let before = self.efforts.clone();
        for (key, &effort) in &other.efforts {
            self.efforts.entry(key.clone()).or_default().merge(effort);
        }
        self.days = merged_days(&self.days, &other.days);
        // An old export must not lift a level that has fallen since.
        if self.efforts != before {
            for (&game, &steps) in &other.steps {
                let own = self.steps.entry(game).or_default();
                *own = steps.max(*own);
            }
        }
    }

    /// The level of puzzle that suits the player, as [`Grade::level`].
    pub fn level(&self, game: Game) -> u32 {
        let steps = self.steps.get(&game).copied().unwrap_or(0);
        (1 + steps / STEPS_PER_LEVEL).min(Grade::TOP_LEVEL)
    }

    /// The number of consecutive days, up to yesterday or `today`, whose puzzle has been solved.
    pub fn streak(&self, today: Day) -> usize {
        let solved = &self.days;
        // For each solve so far, where its streak began.
        let mut starts: Vec<usize> = Vec::with_capacity(solved.len());
        let start_of = |day: Day, is_new: bool, starts: &[usize]| {
            let next = starts.len();
            let recent = next.saturating_sub(STREAK_WINDOW)..next;
            let solves_since = |index| next - index - usize::from(!is_new);
            let followed = recent.filter(|&index| day.follows(solved[index], solves_since(index)));
            followed.map(|index| starts[index]).min().unwrap_or(next)
        };
        for &day in solved {
            starts.push(start_of(day, true, &starts));
        }
        let is_unsolved = !self.is_daily_solved(today);
        solved.len() - start_of(today, is_unsolved, &starts)
    }

    /// Raises the level after a clean solve. An easier puzzle doesn't count, and a much harder one
    /// lifts the player to just below it.
    fn climb(&mut self, puzzle: &Puzzle) {
        let level = puzzle.grade.level();
        if level >= self.level(puzzle.game()) {
            let steps = self.steps.entry(puzzle.game()).or_default();
            let (least, top) = (level.saturating_sub(2), Grade::TOP_LEVEL - 1);
            *steps =
                (steps.saturating_add(1)).clamp(least * STEPS_PER_LEVEL, top * STEPS_PER_LEVEL);
        }
    }

    /// Lowers the level after a struggle, unless the puzzle was much harder than the level.
    fn descend(&mut self, puzzle: &Puzzle) {
        if puzzle.grade.level() <= self.level(puzzle.game()) + 1 {
            let steps = self.steps.entry(puzzle.game()).or_default();
            *steps = steps.saturating_sub(1);
        }
    }
}

fn key(puzzle: &Puzzle, day: Option<Day>) -> String {
    day.map_or_else(|| puzzle.id.clone(), |day| format!("day {}", day.number()))
}

impl Default for PuzzleProgress {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            efforts: BTreeMap::new(),
            days: Vec::new(),
            steps: BTreeMap::new(),
        }
    }
}

impl Schema for PuzzleProgress {
    const EXTENSION: &str = "progress";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        check_version(self.version, Self::VERSION)
    }
}

/// Merges two devices' solved days without repeats. Neither list is sorted, because its order
/// reveals a wrong clock.
fn merged_days(own: &[Day], others: &[Day]) -> Vec<Day> {
    let mut known: BTreeSet<_> = own.iter().map(|day| day.number()).collect();
    let new = others.iter().filter(|day| known.insert(day.number()));
    let (mut new, mut days) = (new.copied().peekable(), Vec::new());
    for &day in own {
        days.extend(from_fn(|| {
            new.next_if(|other| other.number() < day.number())
        }));
        days.push(day);
    }
    days.extend(new);
    days
}

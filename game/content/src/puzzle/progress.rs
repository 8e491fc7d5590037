//! What a player has solved, as it is kept between runs.

use super::daily;
use crate::{Day, Fault, Puzzle, Schema, schema::check_version};
use bloom_ai::Grade;
use bloom_rules::Game;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// So many clean solves raise a level by one.
const STEPS_A_LEVEL: u32 = 2;
/// So many misses and hints on one puzzle show that it was too hard.
const STRUGGLE: u32 = 2;

/// How a player has fared with one puzzle. Once it is solved, this stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Effort {
    /// The wrong moves.
    pub misses: u32,
    /// The hints.
    pub hints: u32,
    /// Whether it has been passed over.
    pub skipped: bool,
    /// Whether it has been solved.
    pub solved: bool,
}

/// Something that a player has done in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deed {
    /// A wrong move.
    Missed,
    /// A hint.
    Hinted,
    /// Going on to the next without solving it.
    Skipped,
    /// Solving it.
    Solved,
}

/// Every puzzle that a player has tried, the days solved, and a level in each game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleProgress {
    version: u32,
    /// By a puzzle's id, or for a daily puzzle by its day, as it comes round again.
    efforts: BTreeMap<String, Effort>,
    /// In the order of their solving.
    days: Vec<Day>,
    steps: BTreeMap<Game, u32>,
}

impl Effort {
    /// The misses and the hints together.
    pub fn slips(self) -> u32 {
        self.misses.saturating_add(self.hints)
    }

    /// With what was done on another device. A solve stands as it was, this device's first.
    fn absorb(&mut self, other: Effort) {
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
    /// How the player has fared with a puzzle: as that of `day`, if one is given.
    pub fn effort(&self, puzzle: &Puzzle, day: Option<Day>) -> Effort {
        let effort = self.efforts.get(&key(puzzle, day));
        effort.copied().unwrap_or_default()
    }

    /// Takes note of a deed, unless the puzzle had been solved before.
    pub fn note(&mut self, puzzle: &Puzzle, day: Option<Day>, deed: Deed) {
        let effort = self.efforts.entry(key(puzzle, day)).or_default();
        if effort.solved {
            return;
        }
        match deed {
            Deed::Missed => effort.misses = effort.misses.saturating_add(1),
            Deed::Hinted => effort.hints = effort.hints.saturating_add(1),
            Deed::Skipped => effort.skipped = true,
            Deed::Solved => effort.solved = true,
        }
        let slips = effort.slips();
        match deed {
            Deed::Solved if slips == 0 => self.climb(puzzle),
            Deed::Solved if slips >= STRUGGLE => self.descend(puzzle),
            Deed::Skipped => self.descend(puzzle),
            _ => {}
        }
        self.days.extend(day.filter(|_| deed == Deed::Solved));
    }

    /// Adds what was done on another device. Doing so twice adds nothing more.
    pub fn absorb(&mut self, other: &Self) {
        let before = self.efforts.clone();
        for (key, &effort) in &other.efforts {
            self.efforts.entry(key.clone()).or_default().absorb(effort);
        }
        self.days = daily::merged(&self.days, &other.days);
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
        (1 + steps / STEPS_A_LEVEL).min(Grade::TOP_LEVEL)
    }

    /// On how many days running the daily puzzle has been solved, up to yesterday or `today`.
    pub fn streak(&self, today: Day) -> usize {
        daily::streak(&self.days, today)
    }

    /// An easier puzzle proves nothing, and a much harder one lifts the player to just below it.
    fn climb(&mut self, puzzle: &Puzzle) {
        let level = puzzle.grade.level();
        if level >= self.level(puzzle.game()) {
            let steps = self.steps.entry(puzzle.game()).or_default();
            let (least, top) = (level.saturating_sub(2), Grade::TOP_LEVEL - 1);
            *steps = (steps.saturating_add(1)).clamp(least * STEPS_A_LEVEL, top * STEPS_A_LEVEL);
        }
    }

    /// Trouble with a much harder puzzle proves nothing either.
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

    fn check(&self) -> Result<(), Fault> {
        check_version(self.version, Self::VERSION)
    }
}

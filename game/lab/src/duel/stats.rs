//! Counts each player's captures and cascades in a duel.

use crate::playout::{cells_taken, is_cascade};
use bloom_rules::{Played, Position};

/// How one player of a duel played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlayStats {
    /// The player's moves that took a cell, per game.
    pub captures_made: f64,
    /// The opponent's moves that took a cell, per game.
    pub captures_conceded: f64,
    /// The cells that the player took, per game.
    pub cells_taken: f64,
    /// The cells that the player lost, per game.
    pub cells_lost: f64,
    /// The player's moves that set off two waves or more, per game.
    pub cascades: f64,
    /// The share of its chances to capture that the player passed up.
    pub passed_up: f64,
    /// The most cells that the player took in one move.
    pub largest_capture: u32,
}

impl PlayStats {
    /// Returns each figure's label and text, for a table.
    pub fn figures(&self) -> [(&'static str, String); 7] {
        let tenths = |figure: f64| format!("{figure:.1}");
        let passed_up = format!("{:.0}%", self.passed_up * 100.0);
        [
            ("captures made", tenths(self.captures_made)),
            ("captures conceded", tenths(self.captures_conceded)),
            ("cells taken", tenths(self.cells_taken)),
            ("cells lost", tenths(self.cells_lost)),
            ("cascades", tenths(self.cascades)),
            ("captures passed up", passed_up),
            ("largest capture", self.largest_capture.to_string()),
        ]
    }
}

/// Running totals over one player's moves.
#[derive(Clone, Copy, Default)]
pub struct MoveCounts {
    captures: u32,
    cells: u32,
    cascades: u32,
    /// The turns on which some move would have captured.
    chances: u32,
    largest_capture: u32,
}

impl MoveCounts {
    pub fn count_move(&mut self, before: &Position, played: &Played) {
        let cells = cells_taken(before, played);
        let captures = |cell| {
            before
                .play(cell)
                .is_ok_and(|it| cells_taken(before, &it) > 0)
        };
        self.add(&Self {
            captures: (cells > 0).into(),
            cells,
            cascades: is_cascade(played).into(),
            chances: (cells > 0 || before.legal_moves().into_iter().any(captures)).into(),
            largest_capture: cells,
        });
    }

    pub fn add(&mut self, more: &Self) {
        self.captures += more.captures;
        self.cells += more.cells;
        self.cascades += more.cascades;
        self.chances += more.chances;
        self.largest_capture = self.largest_capture.max(more.largest_capture);
    }

    pub fn stats(&self, opponent: &Self, games: u32) -> PlayStats {
        let per_game = |total: u32| f64::from(total) / f64::from(games);
        PlayStats {
            captures_made: per_game(self.captures),
            captures_conceded: per_game(opponent.captures),
            cells_taken: per_game(self.cells),
            cells_lost: per_game(opponent.cells),
            cascades: per_game(self.cascades),
            passed_up: f64::from(self.chances - self.captures) / f64::from(self.chances.max(1)),
            largest_capture: self.largest_capture,
        }
    }
}

//! How a player goes about a game.

use bloom_rules::{Played, Position};

/// What one player of a duel did. All but the last two are for a game, on average.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Manner {
    /// Its moves that took a cell.
    pub captures_made: f64,
    /// The other's moves that did.
    pub captures_conceded: f64,
    /// The cells that it took.
    pub cells_taken: f64,
    /// The cells that it lost.
    pub cells_lost: f64,
    /// Its moves that set off two waves or more.
    pub cascades: f64,
    /// The share of its moves that took nothing although some move would have.
    pub patience: f64,
    /// The most that one of its moves took.
    pub largest_capture: u32,
}

/// One player's moves, counted.
#[derive(Clone, Copy, Default)]
pub(crate) struct Deeds {
    captures: u32,
    cells: u32,
    cascades: u32,
    chances: u32,
    largest: u32,
}

impl Deeds {
    pub fn note(&mut self, before: &Position, played: &Played) {
        let other = played.side.other();
        let taken = |after: &Position| (before.count(other) - after.count(other)) as u32;
        let cells = taken(&played.after);
        let others = before.legal_moves().into_iter();
        let mut others = others.filter_map(|cell| before.play(cell).ok());
        self.add(&Self {
            captures: (cells > 0).into(),
            cells,
            cascades: (played.waves.len() >= 2).into(),
            chances: (cells > 0 || others.any(|played| taken(&played.after) > 0)).into(),
            largest: cells,
        });
    }

    pub fn add(&mut self, more: &Self) {
        self.captures += more.captures;
        self.cells += more.cells;
        self.cascades += more.cascades;
        self.chances += more.chances;
        self.largest = self.largest.max(more.largest);
    }

    pub fn manner(&self, rival: &Self, games: u32) -> Manner {
        let each_game = |total: u32| f64::from(total) / f64::from(games);
        Manner {
            captures_made: each_game(self.captures),
            captures_conceded: each_game(rival.captures),
            cells_taken: each_game(self.cells),
            cells_lost: each_game(rival.cells),
            cascades: each_game(self.cascades),
            patience: f64::from(self.chances - self.captures) / f64::from(self.chances.max(1)),
            largest_capture: self.largest,
        }
    }
}

impl Manner {
    /// Each figure after what it is, for a table.
    pub fn figures(&self) -> [(&'static str, String); 7] {
        [
            ("captures made", format!("{:.1}", self.captures_made)),
            (
                "captures conceded",
                format!("{:.1}", self.captures_conceded),
            ),
            ("cells taken", format!("{:.1}", self.cells_taken)),
            ("cells lost", format!("{:.1}", self.cells_lost)),
            ("cascades", format!("{:.1}", self.cascades)),
            (
                "captures passed up",
                format!("{:.0}%", self.patience * 100.0),
            ),
            ("largest capture", self.largest_capture.to_string()),
        ]
    }
}

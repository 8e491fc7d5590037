//! Plays one game of a balance report, and counts what happens in it.

use super::setups::Setup;
use crate::monitor::Monitor;
use crate::playout::{cells_taken, is_cascade, play_to_end};
use bloom_ai::Player;
use bloom_rules::{Played, Position, Side};
use std::cmp::Ordering;

/// What happened in one game.
#[derive(Default)]
pub struct GameStats {
    pub is_swapped: bool,
    pub moves: u32,
    /// The side that last had more cells, which in the end is the winner.
    pub leader: Option<Side>,
    pub lead_changes: u32,
    /// How many enemy cells each cascade took.
    pub cascades: Vec<u32>,
}

impl GameStats {
    /// Plays the opening, and then `player` against itself.
    pub fn play(setup: &Setup, player: &Player, monitor: &Monitor) -> Option<Self> {
        let mut stats = Self {
            is_swapped: setup.is_swapped,
            ..Self::default()
        };
        let mut position = setup.opening.position.board().start();
        for &cell in &setup.opening.moves {
            let played = position.play(cell).ok()?;
            stats.count_move(&position, &played);
            position = played.after;
        }
        let on_move = |before: &Position, played: &Played| stats.count_move(before, played);
        play_to_end(position, [player; 2], setup.seed, monitor, on_move)?;
        Some(stats)
    }

    fn count_move(&mut self, before: &Position, played: &Played) {
        self.moves += 1;
        if is_cascade(played) {
            self.cascades.push(cells_taken(before, played));
        }
        let after = &played.after;
        let ahead = match after.score(Side::Amber).cmp(&after.score(Side::Azure)) {
            // Halfway through a round, amber's extra move would pass for a lead.
            _ if played.side == Side::Amber => None,
            Ordering::Greater => Some(Side::Amber),
            Ordering::Less => Some(Side::Azure),
            Ordering::Equal => None,
        };
        if let Some(leader) = after.winner().or(ahead) {
            self.lead_changes += u32::from(self.leader.replace(leader) == Some(leader.other()));
        }
    }
}

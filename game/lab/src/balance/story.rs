//! Plays one match of a report, and notes how it goes.

use super::fixtures::Fixture;
use crate::{Watch, playout::finish};
use bloom_ai::Player;
use bloom_rules::{Played, Position, Side};
use std::cmp::Ordering;

/// What happened in one match.
#[derive(Default)]
pub struct Story {
    pub is_swapped: bool,
    pub moves: u32,
    /// Who last had more cells; in the end, the winner.
    pub leader: Option<Side>,
    pub lead_changes: u32,
    /// The enemy cells that each cascade took.
    pub cascades: Vec<u32>,
}

impl Story {
    pub fn of(
        &Fixture {
            ref opening,
            is_swapped,
            seed,
        }: &Fixture,
        player: &Player,
        watch: &Watch,
    ) -> Option<Self> {
        let mut story = Self {
            is_swapped,
            ..Self::default()
        };
        let mut position = opening.position.board().start();
        for &cell in &opening.moves {
            let played = position.play(cell).ok()?;
            story.note(&position, &played);
            position = played.after;
        }
        finish(position, [player; 2], seed, watch, |before, played| {
            story.note(before, played)
        })?;
        Some(story)
    }

    fn note(
        &mut self,
        before: &Position,
        Played {
            side, waves, after, ..
        }: &Played,
    ) {
        self.moves += 1;
        if waves.len() >= 2 {
            self.cascades
                .push((before.count(side.other()) - after.count(side.other())) as u32);
        }
        // Halfway through a round, amber's extra move would pass for a lead.
        let ahead = match after.score(Side::Amber).cmp(&after.score(Side::Azure)) {
            _ if *side == Side::Amber => None,
            Ordering::Greater => Some(Side::Amber),
            Ordering::Less => Some(Side::Azure),
            Ordering::Equal => None,
        };
        if let Some(leader) = after.winner().or(ahead) {
            self.lead_changes += u32::from(self.leader.replace(leader) == Some(leader.other()));
        }
    }
}

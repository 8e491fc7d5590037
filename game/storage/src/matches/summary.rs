//! What lists, tallies and ratings need to know of a match, without its moves.

use bloom_matches::{Match, MatchId, seats::Participant};
use bloom_rules::{Game, Side};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A stored match in brief.
#[derive(Clone, Debug)]
pub struct Summary {
    pub id: MatchId,
    pub played_at: i64,
    pub(super) standing: Rc<Standing>,
}

/// How a match stands. Many matches stand alike, so the index holds each standing once.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Standing {
    pub is_over: bool,
    /// Whether the match is over, and doesn't say what a tier that played it was called.
    pub lacks_tier_name: bool,
    pub result: Option<RatedResult>,
}

/// The result of a finished, rated match against a tier.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct RatedResult {
    pub game: Game,
    /// The id of the tier that finished the match, which may have stood in for a missing one.
    pub tier: String,
    /// What that tier was called, if the match says.
    pub tier_name: Option<String>,
    pub is_won: bool,
    pub had_head_start: bool,
    /// Whether neither side had a head start.
    pub is_even: bool,
    pub was_assisted: bool,
}

impl Summary {
    pub(super) fn of(id: MatchId, played: &Match) -> Self {
        let is_unnamed = |side| match &played.seats()[side] {
            Participant::Computer(tier) => played.tier_name(tier).is_none(),
            _ => false,
        };
        let standing = Standing {
            is_over: played.is_over(),
            lacks_tier_name: played.is_over() && Side::BOTH.into_iter().any(is_unnamed),
            result: RatedResult::of(played),
        };
        Self {
            id,
            played_at: played.played_at,
            standing: Rc::new(standing),
        }
    }

    pub fn is_over(&self) -> bool {
        self.standing.is_over
    }

    /// Whether [`Match::name_tiers`] may add to the match.
    pub fn lacks_tier_name(&self) -> bool {
        self.standing.lacks_tier_name
    }
}

impl RatedResult {
    fn of(played: &Match) -> Option<Self> {
        let outcome = played.outcome().filter(|_| played.options().is_rated)?;
        let own = played.seats().own_side()?;
        let Participant::Computer(tier) = &played.seats()[own.other()] else {
            return None;
        };
        let (board, named) = (played.position().board(), played.tier_name(tier));
        Some(Self {
            game: board.game(),
            tier: named.map_or(tier, |named| &named.id).clone(),
            tier_name: named.map(|named| named.name.clone()),
            is_won: outcome.winner == own,
            had_head_start: board.bonus(own) > 0,
            is_even: board.head_start() == 0,
            was_assisted: played.notes.assisted,
        })
    }
}

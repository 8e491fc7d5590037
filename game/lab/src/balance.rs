//! A board against itself: who wins on it, and how the matches go.

use crate::openings::{self, Opening};
use crate::{Watch, first_moves, interval, playout::finish};
use bloom_ai::Player;
use bloom_content::{Entry, Library, TierFile};
use bloom_rules::{Board, Cell, Played, Position, Side};
use fastrand::Rng;
use std::cmp::Ordering;

/// The games at each strength that place a share within about 7 points.
pub const DEFAULT_GAMES: u32 = 200;
const DEFAULT_TIERS: [&str; 3] = ["calm", "sharp", "ruthless"];

/// How a board plays. It displays as a report, in lines of at most 52 characters.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Balance {
    /// What each tier found, in the order given.
    pub strengths: Vec<Strength>,
    /// How many of the openings differ. Every strength plays the same ones.
    pub openings: u32,
    /// Every legal first move, with its worth by a search with the highest ranked tier's weights:
    /// from 0 for the worst, or a proven loss, to 1 for the best, or a proven win.
    /// Moves that hardly differ all lie near 0.5.
    pub first_moves: Vec<(Cell, f32)>,
}

/// The games of one tier against itself.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Strength {
    /// The tier's id.
    pub id: String,
    /// The tier's name.
    pub name: String,
    /// The games played.
    pub games: u32,
    /// The games won by amber, who moves first.
    pub wins: u32,
    /// The 95% interval of amber's share, from 0 to 1, counting each different opening once.
    pub interval: (f64, f64),
    /// The moves in a match, on average.
    pub moves: f64,
    /// How often in a match the other side comes to own more cells, counted after azure's moves
    /// and at the end.
    pub lead_changes: f64,
    /// The share of moves that set off two waves or more.
    pub cascade_share: f64,
    /// The enemy cells that such a move takes, on average.
    pub cascade_size: f64,
    /// The most that one took.
    pub largest_cascade: u32,
}

/// The library's quick tiers, weakest first.
pub fn default_strengths(library: &Library) -> Vec<Entry<TierFile>> {
    DEFAULT_TIERS
        .iter()
        .filter_map(|id| library.tier(id).ok().cloned())
        .collect()
}

/// Plays each tier against itself `games` times, or at least once. `None` means that it was cancelled.
pub fn balance(
    board: &Board,
    tiers: &[Entry<TierFile>],
    games: u32,
    seed: u64,
    watch: &Watch,
) -> Option<Balance> {
    let (start, games) = (board.start(), games.max(1) as usize);
    watch.begin(start.legal_moves().len() + games * (1 + tiers.len()));
    let strongest = tiers.iter().max_by_key(|tier| tier.value.rank);
    let judge = strongest
        .map(|tier| tier.value.strategy.clone())
        .unwrap_or_default();
    let first_moves = first_moves::weigh(&start, &judge, watch)?;

    let mut dice = Rng::with_seed(seed);
    let openings = openings::sound(board, &judge, dice.u64(..), watch).take(games);
    let openings = openings.map(|opening| watch.step(opening));
    let openings: Vec<_> = openings.collect::<Option<_>>()?;
    let distinct = openings::distinct(&openings);
    let games: Vec<_> = openings
        .iter()
        .map(|opening| (opening, dice.u64(..)))
        .collect();
    let strengths = tiers.iter().map(|tier| {
        let player = Player::Tier(tier.value.strategy.clone());
        let stories = watch.run(&games, |&(opening, seed)| {
            Story::of(opening, &player, seed, watch)
        })?;
        Some(Strength::new(tier, &stories, distinct))
    });
    Some(Balance {
        strengths: strengths.collect::<Option<_>>()?,
        openings: distinct,
        first_moves,
    })
}

/// What happened in one match.
#[derive(Default)]
struct Story {
    moves: u32,
    /// Who last had more cells; in the end, the winner.
    leader: Option<Side>,
    lead_changes: u32,
    /// The enemy cells that each cascade took.
    cascades: Vec<u32>,
}

impl Story {
    fn of(opening: &Opening, player: &Player, seed: u64, watch: &Watch) -> Option<Self> {
        let mut story = Self::default();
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
        let ahead = match after.count(Side::Amber).cmp(&after.count(Side::Azure)) {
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

impl Strength {
    fn new(tier: &Entry<TierFile>, stories: &[Story], openings: u32) -> Self {
        let total = |part: fn(&Story) -> u32| stories.iter().map(part).map(f64::from).sum::<f64>();
        let games = stories.len() as f64;
        let wins = total(|story| u32::from(story.leader == Some(Side::Amber)));
        let moves = total(|story| story.moves);
        let cascades = total(|story| story.cascades.len() as u32);
        let sizes = stories.iter().flat_map(|story| &story.cascades);
        Self {
            id: tier.id.clone(),
            name: tier.value.name.clone(),
            games: games as u32,
            wins: wins as u32,
            interval: interval::wilson(wins / games, openings.into()),
            moves: moves / games,
            lead_changes: total(|story| story.lead_changes) / games,
            cascade_share: cascades / moves,
            cascade_size: total(|story| story.cascades.iter().sum()) / cascades.max(1.0),
            largest_cascade: sizes.copied().max().unwrap_or(0),
        }
    }
}

//! Sifts the ends of games for puzzles.

use super::games::candidates;
use crate::Watch;
use bloom_ai::{Challenge, Grade, Idea, OutOfNodes, PUZZLE_NODES, Prover};
use bloom_content::{Entry, Likeness, NamedBoard, Puzzle};
use bloom_rules::Position;
use fastrand::Rng;
use std::{collections::HashSet, ops::RangeInclusive};

/// The most searches, of one puzzle each, that run before their finds are looked at.
const ROUND: usize = 64;
/// A candidate's budget. It leaves `check` room to spare, and keeps the defender quick on a phone.
const CANDIDATE_NODES: u64 = PUZZLE_NODES / 10;

/// What to mine for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Wanted {
    /// How many puzzles.
    pub count: usize,
    /// How many moves a solution has, of both sides together. In Bloom, that is the empty cells.
    pub lengths: RangeInclusive<u32>,
    /// How hard each is, as [`Grade::level`].
    pub levels: RangeInclusive<u32>,
    /// What each must show.
    pub idea: Option<Idea>,
    /// Whether every other first move must lose a game of Bloom, and not only fall short.
    pub only_win: bool,
    /// How many games are played in search of one puzzle, before giving it up.
    pub games: u32,
}

impl Default for Wanted {
    fn default() -> Self {
        Self {
            count: 20,
            lengths: 3..=7,
            levels: 1..=Grade::TOP_LEVEL,
            idea: None,
            only_win: false,
            games: 2000,
        }
    }
}

/// Mines puzzles, of each board and length in turn, and gives them easiest first unless it is
/// cancelled. They are fewer than wanted if a whole round of searches finds nothing new.
pub fn mine(
    boards: &[Entry<NamedBoard>],
    wanted: &Wanted,
    seed: u64,
    watch: &Watch,
) -> Option<Vec<Puzzle>> {
    let kinds = kinds(boards, wanted);
    let mut seeds = Rng::with_seed(seed);
    let mut searches = kinds.iter().cycle().map(|&kind| (kind, seeds.u64(..)));
    let (mut puzzles, mut seen) = (Vec::new(), HashSet::new());
    watch.begin(wanted.count);
    while puzzles.len() < wanted.count {
        let missing = wanted.count - puzzles.len();
        let size = missing.min(ROUND).max(kinds.len());
        let round: Vec<_> = searches.by_ref().take(size).collect();
        let found = Watch::default().run(&round, |&((board, length), seed)| {
            let found = search(board, length, wanted, seed, watch);
            (!watch.cancelled()).then_some(found)
        })?;
        let is_new = |puzzle: &Puzzle| seen.insert(Likeness::of(puzzle));
        let new: Vec<_> = found
            .into_iter()
            .flatten()
            .filter(is_new)
            .take(missing)
            .collect();
        if new.is_empty() {
            break;
        }
        for puzzle in new {
            puzzles.push(watch.step(puzzle)?);
        }
    }
    puzzles.sort_by_key(|puzzle| (puzzle.grade.level(), puzzle.line.len()));
    Some(puzzles)
}

/// Each board, with each length that a solution can have there.
fn kinds<'a>(
    boards: &'a [Entry<NamedBoard>],
    wanted: &Wanted,
) -> Vec<(&'a Entry<NamedBoard>, u32)> {
    let lengths = wanted.lengths.clone().filter(|&length| length >= 2);
    let pairs = lengths.flat_map(|length| boards.iter().map(move |board| (board, length)));
    // A win of Blocky Blocks ends on the solver's move.
    pairs
        .filter(|(board, length)| board.value.board.game().is_won_by_count() || length % 2 == 1)
        .collect()
}

/// The first puzzle in a run of games. One game gives one at most, so that no two look alike.
fn search(
    board: &Entry<NamedBoard>,
    length: u32,
    wanted: &Wanted,
    seed: u64,
    watch: &Watch,
) -> Option<Puzzle> {
    let (mut rng, mut prover) = (Rng::with_seed(seed), Prover::new(0));
    let games = (0..wanted.games).take_while(|_| !watch.cancelled());
    let mut positions = games.flat_map(|_| candidates(&board.value.board, length, &mut rng));
    positions.find_map(|position| {
        prover.allow(CANDIDATE_NODES);
        let challenge = sift(position, length, wanted, &mut prover).ok()??;
        let line = challenge.prove(&mut prover).ok()?;
        let grade = challenge.grade(&line, &mut prover).ok()?;
        let puzzle = Puzzle::new(board.clone(), challenge, line, grade);
        let shows_the_idea = wanted.idea.is_none() || puzzle.idea() == wanted.idea;
        (shows_the_idea && wanted.levels.contains(&grade.level())).then_some(puzzle)
    })
}

/// The position's challenge, if its answer wins, stands clear of every other move, and
/// is not the biggest capture.
fn sift(
    position: Position,
    length: u32,
    wanted: &Wanted,
    prover: &mut Prover,
) -> Result<Option<Challenge>, OutOfNodes> {
    let (board, defender) = (position.board().clone(), position.turn().other());
    // To mop up the last few cells is no puzzle.
    if position.count(defender) * 4 < board.cell_count() {
        return Ok(None);
    }
    let best = Challenge::best_in(position, length, prover)?;
    let Some(best) = best.filter(|best| best.plies() == length) else {
        return Ok(None);
    };
    let majority = board.cell_count() as u32 / 2 + 1;
    let near_miss = match best.target() {
        moves if !board.game().is_won_by_count() => moves,
        cells if cells < majority => return Ok(None),
        _ if wanted.only_win => majority,
        cells => majority.max(cells - 1),
    };
    Ok(match best.with_target(near_miss).right_moves(prover)?[..] {
        [first] if !best.is_biggest_capture(first) => Some(best),
        _ => None,
    })
}

//! Mines puzzles from the ends of the computer's games, and proves files of them.

mod candidates;

use crate::monitor::Monitor;
use bloom_ai::{Challenge, Grade, Idea, OutOfNodes, PUZZLE_NODES, Prover};
use bloom_content::puzzle::{CanonicalForm, Puzzle, PuzzleSet};
use bloom_content::{board::NamedBoard, diagnostic::Diagnostic, files::DataFile, library::Entry};
use bloom_rules::Position;
use candidates::candidates;
use fastrand::Rng;
use std::{collections::HashSet, ops::RangeInclusive};

/// The most searches, of one puzzle each, that run in one parallel batch.
const BATCH_SIZE: usize = 64;
/// The nodes for proving a candidate. `check` allows far more, and a phone can defend quickly.
const CANDIDATE_NODES: u64 = PUZZLE_NODES / 10;

/// What to mine for.
#[derive(Clone, Debug)]
pub struct MiningOptions {
    /// The number of puzzles.
    pub count: usize,
    /// How many moves a solution has, of both sides together. In Bloom, that is the empty cells.
    pub lengths: RangeInclusive<u32>,
    /// The difficulties to keep, as [`Grade::level`].
    pub levels: RangeInclusive<u32>,
    /// The idea that each solution must show.
    pub idea: Option<Idea>,
    /// Whether every other first move must lose a game of Bloom, and not only fall short.
    pub only_win: bool,
    /// How many games are played in search of one puzzle, before giving it up.
    pub games: u32,
}

impl Default for MiningOptions {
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

/// Proves each puzzle of a `.puzzles` file within `nodes`, and returns what is wrong.
pub fn prove_file(file: &DataFile, nodes: u64, monitor: &Monitor) -> Option<Vec<Diagnostic>> {
    let set = match PuzzleSet::read(&file.origin, &file.bytes) {
        Ok(set) => set,
        Err(problem) => return Some(vec![problem]),
    };
    let indices: Vec<_> = (0..set.puzzles.len()).collect();
    monitor.begin(indices.len());
    let proofs = monitor.map(&indices, |&index| Some(set.prove(index, nodes).err()))?;
    let faults: Vec<_> = proofs.into_iter().flatten().chain(set.repeats()).collect();
    Some(bloom_content::schema::locate(
        &file.origin,
        &file.bytes,
        &faults,
    ))
}

/// Mines puzzles, of each board and length in turn, and returns them easiest first. They are fewer
/// than asked for if a whole batch of searches finds nothing new.
pub fn mine(
    boards: &[Entry<NamedBoard>],
    options: &MiningOptions,
    seed: u64,
    monitor: &Monitor,
) -> Option<Vec<Puzzle>> {
    let kinds = boards_and_lengths(boards, options);
    let mut seeds = Rng::with_seed(seed);
    let mut searches = kinds.iter().cycle().map(|&kind| (kind, seeds.u64(..)));
    let (mut puzzles, mut seen) = (Vec::new(), HashSet::new());
    monitor.begin(options.count);
    while puzzles.len() < options.count {
        let missing = options.count - puzzles.len();
        let size = missing.min(BATCH_SIZE).max(kinds.len());
        let batch: Vec<_> = searches.by_ref().take(size).collect();
        let found = Monitor::default().map(&batch, |&((board, length), seed)| {
            let found = find_puzzle(board, length, options, seed, monitor);
            (!monitor.is_cancelled()).then_some(found)
        })?;
        let is_new = |puzzle: &Puzzle| seen.insert(CanonicalForm::of(puzzle));
        let new = Vec::from_iter(found.into_iter().flatten().filter(is_new).take(missing));
        if new.is_empty() {
            break;
        }
        for puzzle in new {
            puzzles.push(monitor.step(puzzle)?);
        }
    }
    puzzles.sort_by_key(|puzzle| (puzzle.grade.level(), puzzle.line.len()));
    Some(puzzles)
}

/// Pairs each board with each length that a solution can have there.
fn boards_and_lengths<'a>(
    boards: &'a [Entry<NamedBoard>],
    options: &MiningOptions,
) -> Vec<(&'a Entry<NamedBoard>, u32)> {
    let lengths = options.lengths.clone().filter(|&length| length >= 2);
    let pairs = lengths.flat_map(|length| boards.iter().map(move |board| (board, length)));
    // A win of Blocky Blocks ends on the solver's move.
    pairs
        .filter(|(board, length)| board.value.board.game().is_won_by_count() || length % 2 == 1)
        .collect()
}

/// Returns the first puzzle in a run of games. A game gives one at most, so no two look alike.
fn find_puzzle(
    board: &Entry<NamedBoard>,
    length: u32,
    options: &MiningOptions,
    seed: u64,
    monitor: &Monitor,
) -> Option<Puzzle> {
    let (mut rng, mut prover) = (Rng::with_seed(seed), Prover::new(0));
    let games = (0..options.games).take_while(|_| !monitor.is_cancelled());
    let mut positions = games.flat_map(|_| candidates(&board.value.board, length, &mut rng));
    positions.find_map(|position| {
        prover.allow(CANDIDATE_NODES);
        let challenge = challenge_in(position, length, options, &mut prover).ok()??;
        let line = challenge.prove(&mut prover).ok()?;
        let grade = challenge.grade(&line, &mut prover).ok()?;
        let puzzle = Puzzle::new(board.clone(), challenge, line, grade);
        let shows_the_idea = options.idea.is_none() || puzzle.idea() == options.idea;
        (shows_the_idea && options.levels.contains(&grade.level())).then_some(puzzle)
    })
}

/// Returns the position's challenge, if its first move wins, is clearly better than every other,
/// and is not the biggest capture.
fn challenge_in(
    position: Position,
    length: u32,
    options: &MiningOptions,
    prover: &mut Prover,
) -> Result<Option<Challenge>, OutOfNodes> {
    let (board, defender) = (position.board().clone(), position.turn().other());
    // Taking a nearly beaten defender's last cells is too easy.
    if position.count(defender) * 4 < board.cell_count() {
        return Ok(None);
    }
    let best = Challenge::best_in(position, length, prover)?;
    let Some(best) = best.filter(|best| best.plies() == length) else {
        return Ok(None);
    };
    let takes_a_tie = board.can_tie() && !defender.wins_by(0);
    let majority = board.points() as u32 / 2 + u32::from(!takes_a_tie);
    let near_miss = match best.target() {
        moves if !board.game().is_won_by_count() => moves,
        cells if cells < majority => return Ok(None),
        _ if options.only_win => majority,
        cells => majority.max(cells - 1),
    };
    Ok(match best.with_target(near_miss).right_moves(prover)?[..] {
        [first] if !best.is_biggest_capture(first) => Some(best),
        _ => None,
    })
}

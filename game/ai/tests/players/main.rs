//! The players and the shipped tiers, through the public interface.

mod ladder;
mod limits;
mod networks;
mod proofs;
mod questions;
mod recorded_games;
mod solver;
mod surveys;
mod swap_rule;

use bloom_ai::{Answer, ChosenMove, Finding, Player, Progress, Question, Strategy, Task, Thinker};
use bloom_rules::{Board, BoardSpec, Cell, Position};

const TIERS: [&str; 5] = ["seedling", "calm", "sharp", "ruthless", "oracle"];

fn strategy(id: &str) -> Strategy {
    #[derive(serde::Deserialize)]
    struct Tier {
        strategy: Strategy,
    }
    let path = format!("{}/../../data/tiers/{id}.tier", env!("CARGO_MANIFEST_DIR"));
    let tier: Tier = ron::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    tier.strategy
}

/// A shipped tier, with Oracle cut down to a budget that a test can afford.
fn quick(id: &str) -> Strategy {
    let mut strategy = strategy(id);
    if id == "oracle" {
        strategy.bloom.nodes = 10_000;
        strategy.blocks.nodes = 10_000;
        strategy.bloom.exact_from = 8;
    }
    strategy
}

fn hexagon(radius: u8) -> Position {
    let board = Board::new(BoardSpec::bloom_hexagon(radius));
    board.unwrap().start()
}

fn blocks(side: u8) -> Position {
    Board::new(BoardSpec::blocks_square(side)).unwrap().start()
}

/// Chooses a move within the player's own budget. Returns it with the search's last report.
fn think(seed: u64, position: &Position, player: &Player) -> (ChosenMove, Option<Progress>) {
    let (mut thinker, mut last) = (Thinker::new(seed), None);
    let report = &mut |progress| last = Some(progress);
    let chosen = thinker.think(position, player, Default::default(), &|| false, report);
    (chosen, last)
}

fn after(position: &Position, cell: Cell) -> Position {
    position.play(cell).unwrap().after
}

fn solved_margin(position: &Position) -> i32 {
    let solution = Thinker::new(1).solve(position, &[], &|| false, &mut |_| {});
    solution.margin.unwrap()
}

/// Runs `task` as a Web Worker would: the question and the answer both pass through JSON.
fn ask(position: &Position, task: Task) -> Result<Finding, String> {
    let json = serde_json::to_string(&Question::new(7, position, task)).unwrap();
    let question: Question = serde_json::from_str(&json).unwrap();
    let json = serde_json::to_string(&question.answer(&|| false)).unwrap();
    let answer: Answer = serde_json::from_str(&json).unwrap();
    assert_eq!(answer.ticket, 7);
    answer.result
}

fn ask_for_move(position: &Position, task: Task) -> Cell {
    match ask(position, task) {
        Ok(Finding::Move(cell)) => cell,
        other => panic!("no move in {position}: {other:?}"),
    }
}

/// The positions of a game from `start` on, the last included. `players` has amber first.
fn game(start: Position, players: [&Player; 2], seed: u64) -> impl Iterator<Item = Position> {
    let mut thinker = Thinker::new(seed);
    std::iter::successors(Some(start), move |position| {
        let (player, limits) = (players[position.turn().index()], Default::default());
        let chosen = thinker.think(position, player, limits, &|| false, &mut |_| {});
        Some(after(position, chosen.best?))
    })
}

fn random_game(start: Position, seed: u64) -> impl Iterator<Item = Position> {
    game(start, [&Player::Random; 2], seed)
}

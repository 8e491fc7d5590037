//! Whatever the advice says as a fact, the solver says too.

use super::{shades, titled_verdicts};
use crate::player::{Player, file};
use bloom_ai::Thinker;
use bloom_content::{DataFile, Swap};
use bloom_rules::{Cell, Position};
use bloom_session::*;
use fastrand::Rng;
use std::collections::BTreeSet;

const MATCHES: u64 = 40;
const SEATS: [&str; 3] = [
    "amber=human&azure=human",
    "amber=human&azure=seedling",
    "amber=seedling&azure=human",
];

/// The final margin for the side to move, as `go solve` gives it.
fn solved(position: &Position) -> i32 {
    let solution = Thinker::new(0).solve(position, &|| false, &mut |_| {});
    solution.margin.unwrap()
}

/// What each move comes to for its player, if the other may or may not take it over.
struct Truth {
    position: Position,
    worths: Vec<(Cell, i32)>,
    best: i32,
}

impl Truth {
    fn new(position: &Position, may_be_swapped: bool) -> Self {
        let worth = |cell| {
            let after = position.play(cell).unwrap().after;
            match may_be_swapped && after.winner().is_none() {
                true => (cell, -solved(&after).abs()),
                false => (cell, -solved(&after)),
            }
        };
        let worths = Vec::from_iter(position.legal_moves().into_iter().map(worth));
        Self {
            position: position.clone(),
            best: worths.iter().map(|&(_, worth)| worth).max().unwrap(),
            worths,
        }
    }

    fn worth(&self, name: &str) -> i32 {
        let cell = self.position.board().parse_cell(name).unwrap();
        self.worths.iter().find(|it| it.0 == cell).unwrap().1
    }

    /// How a sentence on a win ends.
    fn by(&self, margin: i32) -> String {
        match margin.abs() {
            _ if !self.position.board().game().is_won_by_count() => ".".into(),
            1 => " by one cell.".into(),
            cells => format!(" by {cells} cells."),
        }
    }

    /// The first of this board's cells that a sentence names.
    fn cell_in<'a>(&self, sentence: &'a str) -> &'a str {
        let mut words = sentence.split([' ', ',', '.']);
        let is_cell = |word: &&str| self.position.board().parse_cell(word).is_ok();
        (words.find(is_cell)).unwrap_or_else(|| panic!("no cell in {sentence:?}"))
    }
}

/// A board of either game that is solved in a moment, and whether it is Bloom's.
fn small_board(dice: &mut Rng) -> (DataFile, bool) {
    let (is_bloom, grid) = (dice.u8(..3) > 0, dice.choice(["Hex", "Square"]).unwrap());
    let (rules, mut marks, width) = if is_bloom {
        let (margin, chain_margin) = (dice.u8(1..=2), dice.u8(..=2));
        let rules = format!("game: Bloom, margin: {margin}, chain_margin: {chain_margin}");
        let seed = |_| dice.choice(["x", "o"]).unwrap();
        let mut marks = Vec::from_iter((0..15).map(seed));
        marks[..dice.choice([1, 4, 8, 9, 9, 10]).unwrap()].fill(".");
        (rules, marks, 5)
    } else {
        let width = dice.usize(2..=3);
        ("game: Blocks".into(), vec!["."; 2 * width], width)
    };
    dice.shuffle(&mut marks);
    let rows = Vec::from_iter(marks.chunks(width).map(|row| row.join(" ")));
    let text = format!("(version: 1, name: \"Tiny\", {rules}, grid: {grid}, rows: {rows:?})");
    (file("tiny.board", text), is_bloom)
}

/// Checks Finish's offer, the hint and its shades, and returns the hint's cell.
fn check_turn(
    player: &mut Player,
    truth: &Truth,
    names: [&str; 2],
    met: &mut BTreeSet<&str>,
) -> String {
    let ([mover, opponent], by) = (names, truth.by(truth.best));
    if player.can(Control::named("PlayOut")) {
        let winner = match if truth.best > 0 { mover } else { opponent } {
            "You" => "you win".into(),
            name => format!("{name} wins"),
        };
        let claim = by
            .replace("one", "1")
            .replace(" cells", "")
            .replace(" cell", "");
        let offer = format!("With best play, {winner}{claim} Finish plays it out.");
        assert_eq!(player.text("Advice"), offer);
        met.insert("Finish");
    }

    player.key("t");
    player.wait_until(|player| player.text("Turn").starts_with("Try"));
    let suggested = truth.cell_in(&player.text("Turn")).to_owned();
    assert_eq!(truth.worth(&suggested), truth.best, "{suggested}");
    let reason = match truth.best {
        1.. => format!("it wins{by}"),
        _ if by == "." => format!("{opponent} wins whatever you do."),
        _ => format!("{opponent} still wins,{by}"),
    };
    assert_eq!(player.text("Advice"), format!("With best play, {reason}"));

    player.key("t");
    player.wait_until(|player| player.text("Turn") == "Every move");
    assert!(player.text("Advice").ends_with("the better the move."));
    // The cursor would draw its own preview among the shades.
    player.send(Intent::Focus(None));
    let shades = shades(player);
    for (one, its_shade) in &shades {
        for (other, shade) in &shades {
            let order = truth.worth(one).cmp(&truth.worth(other));
            assert_eq!(its_shade.total_cmp(shade), order, "{one} and {other}");
        }
    }
    suggested
}

/// `swap` is what swapping instead was worth, if the mover had that choice and passed it by.
fn check_verdict(
    verdict: &str,
    title: &str,
    truth: &Truth,
    swap: Option<i32>,
    met: &mut BTreeSet<&str>,
) {
    let (cell, mover) = (truth.cell_in(title), title.split(' ').next().unwrap());
    let (played, best) = (truth.worth(cell), truth.best);
    let sentences = Vec::from_iter(verdict.split_inclusive(". ").map(str::trim));
    let is_mistake = played < best.max(swap.unwrap_or(best));

    let (kind, quality) = if swap.is_some_and(|worth| worth > 0) {
        let quality = "This throws away a win: swapping was better.";
        ("missed swap", quality.to_owned())
    } else if !is_mistake {
        ("best move", "A best move.".to_owned())
    } else {
        let better = truth.cell_in(sentences[0]);
        assert_eq!(truth.worth(better), best);
        match best > 0 && played < 0 {
            true => (
                "lost win",
                format!("This throws away a win: {better} was better."),
            ),
            false => (
                "slip",
                format!("{better} was better,{}", truth.by(best - played)),
            ),
        }
    };
    assert_eq!(sentences[0], quality);
    met.insert(kind);

    if let [_, reply, _] = sentences[..] {
        let cell = truth.position.board().parse_cell(cell).unwrap();
        let next = Truth::new(&truth.position.play(cell).unwrap().after, false);
        let worth = match reply.ends_with("can swap.") {
            true => -next.best,
            false => next.worth(next.cell_in(reply)),
        };
        assert_eq!(worth, -played, "{reply}");
        assert!(is_mistake && !reply.to_lowercase().starts_with(&mover.to_lowercase()));
        met.insert(if worth == next.best {
            "reply"
        } else {
            "reply by a swap"
        });
    }

    let outlook = sentences.last().unwrap().strip_prefix("With best play, ");
    let (winner, claim) = outlook.unwrap().split_once(" now win").unwrap();
    assert_eq!(winner.eq_ignore_ascii_case(mover), played > 0);
    assert_eq!(claim.trim_start_matches('s'), truth.by(played));
}

fn check_match(dice: &mut Rng, met: &mut BTreeSet<&str>) {
    let (board, is_bloom) = small_board(dice);
    let (has_swap_rule, seats) = (dice.bool(), dice.choice(SEATS).unwrap());
    let head_start = if is_bloom { 2 * dice.i32(-2..=2) } else { 0 };
    let (swap, seed) = (u8::from(has_swap_rule), dice.u8(..));
    let link = format!("board=tiny&{seats}&swap={swap}&head={head_start}&seed={seed}");
    println!("{link} on {}", String::from_utf8_lossy(&board.bytes));
    let mut player = Player::with(Host::DESKTOP, &[board]);
    player.follow(&link);

    let (start, can_swap) = (player.position(), Control::named("Swap"));
    let is_over = |player: &Player| player.session.screen() == Screen::Result;
    loop {
        player.wait_until(|it| is_over(it) || it.can(Control::Hint) || it.can(can_swap));
        if is_over(&player) {
            break;
        }
        let (position, made) = (player.position(), player.moves().len());
        let any = position
            .board()
            .cell_name(dice.choice(position.legal_moves()).unwrap());
        player.wait_until(|it| it.text("Turn").ends_with("turn"));
        player.wait(1.5);
        if player.can(can_swap) {
            player.key("t");
            player.wait(0.1);
            assert!(player.text("Advice").starts_with("Swap to take over"));
            match dice.bool() {
                true => player.press(can_swap),
                false => player.send(Intent::Activate(any)),
            }
        } else if made > 0 && dice.u8(..16) == 0 {
            player.tap("More Resign");
        } else {
            let mut names = ["Amber", "Azure"];
            names.rotate_left(position.turn().index());
            if seats.contains("seedling") {
                names = ["You", "Seedling"];
            }
            let truth = Truth::new(&position, has_swap_rule && made == 0);
            let suggested = check_turn(&mut player, &truth, names, met);
            player.send(Intent::Activate(if dice.u8(..3) == 0 {
                suggested
            } else {
                any
            }));
        }
    }

    let is_swapped = player.whole_record.as_ref().unwrap().swap == Swap::Taken;
    let (moves, mut position) = (player.moves(), start);
    for (index, (title, verdict)) in titled_verdicts(&mut player).iter().enumerate() {
        println!("{position}: {title}: {verdict}");
        let truth = Truth::new(&position, has_swap_rule && index == 0);
        let swap = (has_swap_rule && index == 1 && !is_swapped).then_some(-truth.best);
        check_verdict(verdict, title, &truth, swap, met);
        position = position.replay([&moves[index]]).unwrap().remove(0).after;
        let lead = player.session.panel().chart.leads[index].unwrap();
        let is_ambers_turn = position.turn().index() == 0;
        assert_eq!(lead > 0.0, (solved(&position) > 0) == is_ambers_turn);
    }
}

#[test]
fn every_hint_shade_verdict_and_offer_to_finish_agrees_with_the_solver() {
    let mut met = BTreeSet::new();
    for seed in 0..MATCHES {
        check_match(&mut Rng::with_seed(seed), &mut met);
    }
    let kinds = "Finish, best move, lost win, missed swap, reply, reply by a swap, slip";
    assert_eq!(Vec::from_iter(met).join(", "), kinds);
}

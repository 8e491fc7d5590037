//! Measurements whose answers are known.

use bloom_ai::Player;
use bloom_content::{Entry, Library, TierFile};
use bloom_lab::{
    Balance, DEFAULT_GAMES, Watch, balance, balance_with_swap, default_strengths, duel,
};
use bloom_rules::{Board, BoardSpec, Coord, Side};
use std::thread;

fn board(id: &str) -> Board {
    Library::new(&[]).board(id).unwrap().value.board.clone()
}

fn tier(id: &str) -> Entry<TierFile> {
    Library::new(&[]).tier(id).unwrap().clone()
}

fn measure(board: &Board, id: &str, games: u32) -> Balance {
    balance(board, &[tier(id)], games, 0, &Watch::default()).unwrap()
}

#[test]
fn a_duel_counts_the_first_players_wins_in_whole_pairs() {
    let (sharp, watch) = (Player::Tier(tier("sharp").value.strategy), Watch::default());
    let won = duel(&board("classic"), [&sharp, &Player::Random], 19, 0, &watch).unwrap();
    assert_eq!(
        won.to_string(),
        "won 20 of 20 (100%, 95% interval 72 to 100%)"
    );
    assert_eq!(watch.progress(), (20, 20));
    assert_eq!(
        duel(&board("classic"), [&Player::Random, &sharp], 0, 0, &watch)
            .unwrap()
            .wins,
        0
    );
}

#[test]
fn a_report_follows_from_its_seed_and_fills_its_progress() {
    let (small, watch) = (board("small"), Watch::default());
    let report = |seed| balance(&small, &[tier("calm")], 60, seed, &watch).unwrap();
    assert_eq!(report(1), report(1));
    assert_ne!(report(1), report(2));
    assert_eq!(watch.progress(), (137, 137));
    assert_eq!(
        (report(1).strengths[0].moves, report(1).openings),
        (17.0, 60)
    );
}

#[test]
fn cancelling_ends_a_search_that_would_take_hours() {
    let mut slow = tier("oracle");
    slow.value.strategy.bloom.nodes = 1_000_000_000;
    let (classic, watches) = (board("classic"), [Watch::default(), Watch::default()]);
    let player = Player::Tier(slow.value.strategy.clone());
    thread::scope(|scope| {
        let report = scope.spawn(|| balance(&classic, &[slow], 4, 0, &watches[0]));
        let score = scope.spawn(|| duel(&classic, [&player; 2], 4, 0, &watches[1]));
        // Until only the games are left.
        while watches[0].progress() != (63, 67) {
            thread::sleep(std::time::Duration::from_millis(50));
        }
        watches.iter().for_each(Watch::cancel);
        assert_eq!(
            (report.join().unwrap(), score.join().unwrap()),
            (None, None)
        );
    });
}

#[test]
fn a_head_start_is_found_unfair() {
    let mut spec = BoardSpec::bloom_hexagon(3);
    spec.cells
        .iter_mut()
        .rev()
        .take(9)
        .for_each(|(_, owner)| *owner = Some(Side::Azure));
    let report = measure(&Board::new(spec).unwrap(), "sharp", 50);
    assert_eq!(report.strengths[0].favours(), Some(Side::Azure));
    assert!(
        report
            .verdict()
            .starts_with("Not worth playing yet: azure wins"),
        "{report}"
    );
}

#[test]
fn a_board_without_captures_has_no_cascades_and_no_lead_changes() {
    let spec = BoardSpec {
        margin: 6,
        ..BoardSpec::bloom_hexagon(2)
    };
    let found = &measure(&Board::new(spec).unwrap(), "calm", 50).strengths[0];
    assert_eq!(
        (found.wins, found.largest_cascade, found.cascade_size),
        (50, 0, 0.0)
    );
    assert_eq!(found.lead_changes, 0.0);
}

#[test]
fn a_tiny_board_is_proven_lost_and_its_repeats_widen_the_interval() {
    let report = measure(
        &Board::new(BoardSpec::blocks_square(2)).unwrap(),
        "ruthless",
        100,
    );
    assert!(report.first_moves.iter().all(|&(_, worth)| worth == 0.0));
    assert_eq!((report.openings, report.strengths[0].wins), (4, 0));
    assert!(report.strengths[0].interval.1 > 0.4);
    assert!(report.verdict().contains("under 12 moves") && !report.worth_playing());
}

#[test]
fn first_moves_that_are_alike_by_symmetry_have_the_same_worth() {
    let classic = board("classic");
    let moves = measure(&classic, "ruthless", 1).first_moves;
    let worth = |at| {
        moves
            .iter()
            .find(|&&(cell, _)| classic.coord(cell) == at)
            .unwrap()
            .1
    };
    for &(cell, value) in &moves {
        let Coord { column, row } = classic.coord(cell);
        assert_eq!(
            worth(Coord {
                column: 8 - column,
                row: row + column - 4
            }),
            value
        );
    }
    let worths = || moves.iter().map(|&(_, worth)| worth);
    assert_eq!(
        (
            moves.len(),
            worths().fold(1.0, f32::min),
            worths().fold(0.0, f32::max)
        ),
        (59, 0.0, 1.0)
    );
}

#[test]
fn too_few_games_give_no_verdict() {
    let untried = balance(&board("small"), &[], 100, 0, &Watch::default()).unwrap();
    for report in [untried, measure(&board("blocks-4"), "calm", 0)] {
        assert!(report.verdict().starts_with("Too few games") && !report.worth_playing());
    }
}

#[test]
fn the_shaped_boards_are_worth_playing_but_for_butterfly_at_ruthless() {
    let tiers = default_strengths(&Library::new(&[]));
    for id in [
        "flower",
        "butterfly",
        "hourglass",
        "window",
        "blocks-ring",
        "blocks-cross",
    ] {
        let report = balance(&board(id), &tiers, DEFAULT_GAMES, 0, &Watch::default()).unwrap();
        let text = report.to_string();
        assert_eq!(report.worth_playing(), id != "butterfly", "{id}: {text}");
        assert_eq!(
            text.contains("at Ruthless,\nwhich is unfair"),
            id == "butterfly"
        );
        assert!(
            text.is_ascii() && text.lines().all(|line| line.len() <= 52),
            "{text}"
        );
    }
}

#[test]
fn the_lively_boards_are_fair_and_ruthless_takes_three_times_as_much_in_cascades() {
    let ruthless = |id| measure(&board(id), "ruthless", 300).strengths.remove(0);
    let classic = ruthless("classic").cascade_cells;
    for id in ["pond", "star", "thicket", "wildfire"] {
        let found = ruthless(id);
        assert!(found.cascade_cells >= 3.0 * classic, "{id}: {found:?}");
        assert!((105..=195).contains(&found.wins), "{id}: {found:?}");
    }
}

#[test]
fn the_swap_evens_out_classic_at_ruthless() {
    let report = balance_with_swap(
        &board("classic"),
        &[tier("ruthless")],
        300,
        0,
        &Watch::default(),
    );
    let report = report.unwrap();
    assert_eq!(report.openings, 300);
    assert!((120..=180).contains(&report.strengths[0].wins), "{report}");
}

#[test]
fn a_search_offers_other_boards_that_treat_both_sides_alike_and_can_be_cancelled() {
    let library = Library::new(&[]);
    let small = bloom_content::BoardDesign::from(&library.board("small").unwrap().value);
    let search =
        |watch: &Watch| bloom_lab::search(&small, &default_strengths(&library), 0.01, 1, watch);
    let watch = Watch::default();
    let findings = search(&watch).unwrap();
    assert_eq!(
        (findings.boards.len(), watch.progress().0),
        (4, watch.progress().1)
    );
    for found in &findings.boards {
        let start = found.design.board().unwrap().start();
        let [amber, azure] = bloom_rules::Side::BOTH.map(|side| start.count(side));
        assert!(
            found.design != small && amber == azure,
            "{:?}",
            found.design
        );
    }
    assert_eq!(search(&Watch::default()), Some(findings));
    watch.cancel();
    assert_eq!(search(&watch), None);
}

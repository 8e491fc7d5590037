//! Duels, balance reports and board searches whose results are known.

use bloom_ai::Player;
use bloom_content::library::{Entry, Library};
use bloom_content::{board::BoardFile, tier::TierFile};
use bloom_lab::balance::{Balance, DEFAULT_GAMES, SelfPlay, default_tiers};
use bloom_lab::{duel::duel, monitor::Monitor, search::search};
use bloom_rules::{Board, BoardSpec, Coord, Side};
use std::{sync::LazyLock, thread, time::Duration};

static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::new(&[]));

fn board(id: &str) -> &'static Board {
    &LIBRARY.board(id).unwrap().value.board
}

fn tier(id: &str) -> Entry<TierFile> {
    LIBRARY.tier(id).unwrap().clone()
}

fn self_play<'a>(board: &'a Board, tiers: &'a [Entry<TierFile>], games: u32) -> SelfPlay<'a> {
    SelfPlay {
        board,
        tiers,
        games,
        seed: 0,
    }
}

/// Measures a board without the swap rule.
fn measure(board: &Board, tiers: &[Entry<TierFile>], games: u32) -> Balance {
    let report = self_play(board, tiers, games).balance(false, &Monitor::default());
    report.unwrap()
}

#[test]
fn a_duel_counts_the_first_players_wins_in_whole_pairs() {
    let sharp = Player::Tier(tier("sharp").value.strategy);
    let monitor = Monitor::default();
    let play = |players, games| duel(board("classic"), players, games, 0, &monitor).unwrap();
    let won = play([&sharp, &Player::Random], 19).to_string();
    assert_eq!(won, "won 20 of 20 (100%, 95% interval 72 to 100%)");
    assert_eq!(monitor.progress(), (20, 20));
    assert_eq!(play([&Player::Random, &sharp], 0).wins, 0);
}

#[test]
fn a_report_depends_only_on_its_seed_and_completes_its_progress() {
    let (tiers, monitor) = ([tier("calm")], Monitor::default());
    let games = self_play(board("small"), &tiers, 60);
    let report = |seed| SelfPlay { seed, ..games }.balance(false, &monitor).unwrap();
    let first = report(1);
    assert_eq!(first, report(1));
    assert_ne!(first, report(2));
    assert_eq!(monitor.progress(), (137, 137));
    assert_eq!((first.strengths[0].moves, first.openings), (17.0, 60));
}

#[test]
fn cancelling_ends_a_search_that_would_take_hours() {
    let mut slow = tier("oracle");
    slow.value.strategy.bloom.nodes = 1_000_000_000;
    let (classic, monitors) = (board("classic"), [Monitor::default(), Monitor::default()]);
    let player = Player::Tier(slow.value.strategy.clone());
    thread::scope(|scope| {
        let report = scope.spawn(|| self_play(classic, &[slow], 4).balance(false, &monitors[0]));
        let result = scope.spawn(|| duel(classic, [&player; 2], 4, 0, &monitors[1]));
        // Wait until only the four games are left.
        while monitors[0].progress() != (63, 67) {
            thread::sleep(Duration::from_millis(50));
        }
        monitors.iter().for_each(Monitor::cancel);
        assert_eq!(report.join().unwrap(), None);
        assert_eq!(result.join().unwrap(), None);
    });
}

#[test]
fn extra_starting_pieces_are_found_unfair() {
    let mut spec = BoardSpec::bloom_hexagon(3);
    for (_, owner) in spec.cells.iter_mut().rev().take(9) {
        *owner = Some(Side::Azure);
    }
    let report = measure(&Board::new(spec).unwrap(), &[tier("sharp")], 50);
    assert_eq!(report.strengths[0].favours(), Some(Side::Azure));
    let expected = "Not worth playing yet: azure wins";
    assert!(report.verdict().starts_with(expected), "{report}");
}

#[test]
fn a_board_without_captures_has_no_cascades_and_no_lead_changes() {
    let spec = BoardSpec {
        margin: 6,
        chain_margin: 6,
        ..BoardSpec::bloom_hexagon(2)
    };
    let calm = &measure(&Board::new(spec).unwrap(), &[tier("calm")], 50).strengths[0];
    assert_eq!((calm.wins, calm.largest_cascade), (50, 0));
    assert_eq!((calm.cascade_size, calm.lead_changes), (0.0, 0.0));
}

#[test]
fn a_tiny_board_is_proven_lost_and_its_repeated_openings_widen_the_interval() {
    let tiny = Board::new(BoardSpec::blocks_square(2)).unwrap();
    let report = measure(&tiny, &[tier("ruthless")], 100);
    assert!(report.first_moves.iter().all(|&(_, worth)| worth == 0.0));
    assert_eq!((report.openings, report.strengths[0].wins), (4, 0));
    assert!(report.strengths[0].interval.1 > 0.4);
    assert!(report.verdict().contains("under 12 moves") && !report.is_worth_playing());
}

#[test]
fn symmetric_first_moves_have_the_same_worth() {
    let classic = board("classic");
    let moves = measure(classic, &[tier("ruthless")], 1).first_moves;
    for &(cell, worth) in &moves {
        let Coord { column, row } = classic.coord(cell);
        let (column, row) = (8 - column, row + column - 4);
        let mirrored = (moves.iter()).find(|it| classic.coord(it.0) == Coord { column, row });
        assert_eq!(mirrored.unwrap().1, worth);
    }
    let worths = || moves.iter().map(|&(_, worth)| worth);
    assert_eq!(moves.len(), 59);
    assert_eq!(worths().fold(1.0, f32::min), 0.0);
    assert_eq!(worths().fold(0.0, f32::max), 1.0);
}

#[test]
fn too_few_games_give_no_verdict() {
    let no_tiers = measure(board("small"), &[], 100);
    for report in [no_tiers, measure(board("blocks-4"), &[tier("calm")], 0)] {
        assert!(report.verdict().starts_with("Too few games") && !report.is_worth_playing());
    }
}

#[test]
fn the_shaped_boards_are_worth_playing_except_butterfly_at_ruthless() {
    for id in "flower butterfly hourglass window blocks-ring blocks-cross".split(' ') {
        let report = measure(board(id), &default_tiers(&LIBRARY), DEFAULT_GAMES);
        let (text, is_unfair) = (report.to_string(), id == "butterfly");
        assert_eq!(report.is_worth_playing(), !is_unfair, "{id}: {text}");
        assert_eq!(text.contains("at Ruthless,\nwhich is unfair"), is_unfair);
        let fits = text.lines().all(|line| line.len() <= 52);
        assert!(text.is_ascii() && fits, "{text}");
    }
}

#[test]
fn the_lively_boards_are_fair_and_ruthless_takes_three_times_as_much_in_cascades() {
    let tiers = [tier("ruthless")];
    let ruthless = |id| measure(board(id), &tiers, 300).strengths.remove(0);
    let classic = ruthless("classic").cascade_cells;
    for id in ["pond", "star", "thicket", "wildfire"] {
        let found = ruthless(id);
        assert!(found.cascade_cells >= 3.0 * classic, "{id}: {found:?}");
        assert!((105..=195).contains(&found.wins), "{id}: {found:?}");
    }
}

#[test]
fn the_boards_with_terrain_are_even_at_sharp_and_three_cascade_five_times_as_much() {
    let tiers = [tier("sharp")];
    let sharp = |id| measure(board(id), &tiers, 400).strengths.remove(0);
    let (classic, mut lively) = (sharp("classic").cascade_cells, 0);
    let boards = LIBRARY
        .boards()
        .iter()
        .filter(|it| it.value.board.has_terrain());
    for found in boards.map(|it| sharp(&it.id)) {
        assert!((152..=248).contains(&found.wins), "{found:?}");
        lively += usize::from(found.cascade_cells >= 5.0 * classic);
    }
    assert!(lively >= 3, "{lively}");
}

#[test]
fn two_hundred_elo_on_the_dial_win_about_three_games_in_four_in_both_games() {
    for id in ["classic", "blocks-5"] {
        for weaker in [400, 750, 1100] {
            let [above, below] = [weaker + 200, weaker]
                .map(|it| Player::Tier(tier(&it.to_string()).value.plays_by()));
            let found = duel(board(id), [&above, &below], 300, 5, &Monitor::default()).unwrap();
            assert!((195..=258).contains(&found.wins), "{id}, {weaker}: {found}");
        }
    }
}

#[test]
fn the_swap_evens_out_classic_at_ruthless() {
    let tiers = [tier("ruthless")];
    let games = self_play(board("classic"), &tiers, 300);
    let report = games.balance(true, &Monitor::default()).unwrap();
    assert_eq!(report.openings, 300);
    assert!((120..=180).contains(&report.strengths[0].wins), "{report}");
}

#[test]
fn a_search_offers_other_boards_that_treat_both_sides_alike_and_can_be_cancelled() {
    let small = BoardFile::from(&LIBRARY.board("small").unwrap().value);
    let search = |monitor: &Monitor| search(&small, &default_tiers(&LIBRARY), 0.01, 1, monitor);
    let monitor = Monitor::default();
    let result = search(&monitor).unwrap();
    let (done, total) = monitor.progress();
    assert_eq!((result.boards.len(), done), (4, total));
    for design in result.boards.iter().map(|found| &found.design) {
        let start = design.board().unwrap().start();
        let [amber, azure] = Side::BOTH.map(|side| start.count(side));
        assert!(*design != small && amber == azure, "{design:?}");
    }
    assert!(
        result
            .boards
            .iter()
            .any(|found| !found.design.terrain.is_empty())
    );
    assert_eq!(search(&Monitor::default()), Some(result));
    monitor.cancel();
    assert_eq!(search(&monitor), None);
}

//! Measurements of stages whose ratings are known, and the shipped campaign's figures.

use bloom_content::campaign::{Campaign, Play, StageMatch};
use bloom_content::library::{Library, Playable};
use bloom_lab::campaign::{Bound, MAX_STEP, MatchReport, Measuring, StageReport, Trial};
use bloom_lab::monitor::Monitor;
use bloom_rules::{Game, Side};
use std::{collections::BTreeSet, sync::LazyLock};

static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::new(&[]));

fn trial(play: &Play) -> Trial {
    Trial::of(&Playable::find(play, &LIBRARY).unwrap())
}

fn measure(trials: &[Trial], games: u32) -> Vec<StageReport> {
    let (monitor, most_nodes) = (Monitor::default(), 2000);
    let measuring = Measuring {
        games,
        most_nodes,
        seed: 0,
    };
    let reports = measuring.measure(trials, &monitor).unwrap();
    let (done, total) = monitor.progress();
    assert_eq!(done, total);
    reports
}

fn measure_match(
    board: &str,
    opponent: &str,
    side: Side,
    head_start: i32,
    games: u32,
) -> MatchReport {
    let play = Play::Match(StageMatch {
        board: board.into(),
        opponent: opponent.into(),
        side,
        swap: false,
        head_start,
        clear: 0,
    });
    match measure(&[trial(&play)], games).remove(0) {
        StageReport::Match(report) => report,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_strength_is_rated_at_about_itself_over_both_sides() {
    for board in ["classic", "blocks-5"] {
        let [amber, azure] = Side::BOTH.map(|side| measure_match(board, "700", side, 0, 200));
        let mean = amber.rating.elo.midpoint(azure.rating.elo);
        assert!((640..=760).contains(&mean), "{board}: {mean}");
    }
}

#[test]
fn a_head_start_helps_the_player_on_either_side() {
    for side in Side::BOTH {
        let [behind, ahead] = [-8, 8].map(|head| measure_match("small", "700", side, head, 200));
        assert!(ahead.rating.interval.1 < behind.rating.interval.0, "{side}");
    }
}

#[test]
fn a_costly_opponent_is_cut_down_and_gives_only_a_bound() {
    let report = measure_match("blocks-4", "oracle", Side::Amber, 0, 16);
    assert!(report.is_cut_down);
    assert_eq!(report.rating.bound, Some(Bound::AtLeast));
}

#[test]
fn a_puzzle_with_a_false_target_cannot_be_won() {
    let Trial::Puzzle(puzzle) = trial(&Play::PuzzleOfSet("path-block".into(), 1)) else {
        panic!("the stage is a puzzle");
    };
    let harder = Trial::Puzzle(puzzle.with_target(puzzle.target() + 1).into());
    let reports = measure(&[Trial::Puzzle(puzzle), harder], 8);
    assert_eq!(reports[0].obstacle(), None);
    assert!(
        reports[1]
            .obstacle()
            .unwrap()
            .contains("best play makes it")
    );
}

#[test]
fn the_garden_is_long_and_varied_and_climbs_without_a_cliff() {
    let garden = &LIBRARY.campaign(Campaign::SHIPPED).unwrap().value;
    let trials = Vec::from_iter(garden.stages().map(|(_, stage)| trial(&stage.play)));
    let boards = BTreeSet::from_iter(garden.stages().filter_map(|(_, stage)| match &stage.play {
        Play::Match(terms) => Some(&terms.board),
        _ => None,
    }));
    let game = |id: &&String| LIBRARY.board(id).unwrap().value.board.game();
    assert!(trials.len() >= 30 && boards.len() >= 12);
    assert_eq!(
        Vec::from_iter(BTreeSet::from_iter(boards.iter().map(game))),
        [Game::Bloom, Game::Blocks]
    );

    let reports = measure(&trials, 200);
    assert!(reports.iter().all(|it| it.obstacle().is_none()));
    // So few games leave each rating unsure, so only a step that the intervals prove counts.
    let ratings = Vec::from_iter(reports.iter().filter_map(StageReport::rating));
    for pair in ratings.windows(2) {
        let [(low, high), (next_low, next_high)] = [pair[0], pair[1]].map(|it| match it.bound {
            None => it.interval,
            Some(Bound::AtLeast) => (it.interval.0, 3000),
            Some(Bound::AtMost) => (0, it.interval.1),
        });
        assert!(
            (next_low - high).max(low - next_high) <= MAX_STEP / 2,
            "{pair:?}"
        );
    }
    assert!(ratings[0].elo < 450 && ratings[ratings.len() - 1].elo > 1200);
}

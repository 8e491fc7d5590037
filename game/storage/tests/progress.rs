//! Streaks of daily puzzles, and the player's level.

use bloom_content::puzzle::{Day, Puzzle, PuzzleSet};
use bloom_content::schema::{read, write};
use bloom_rules::Game;
use bloom_storage::progress::PuzzleEvent::{self, Hinted, Missed, Skipped, Solved};
use bloom_storage::progress::PuzzleProgress;

const PROGRESS: &[u8] = include_bytes!("../../content/tests/samples/v1.progress");
const HOUR: i64 = 3_600_000;
/// Days since 1970.
const A_MONDAY: i64 = 20_815;

fn shipped() -> impl Iterator<Item = &'static Puzzle> {
    let sets = PuzzleSet::shipped().iter();
    sets.flat_map(|set| &set.value.puzzles)
}

/// The day at this hour of UTC, counted from a Monday's start, in a zone that many hours ahead.
fn day_at(hour: i64, zone: i32) -> Day {
    Day::at((A_MONDAY * 24 + hour) * HOUR, zone * 3600)
}

fn day(number: i64) -> Day {
    day_at(number * 24 + 12, 0)
}

fn streak(solved: &[Day], today: Day) -> usize {
    let mut progress = PuzzleProgress::default();
    for &day in solved {
        progress.note(day.puzzle().unwrap(), Some(day), Solved);
    }
    let stored: PuzzleProgress = read("stored", write(&progress).as_bytes()).unwrap();
    stored.streak(today)
}

#[test]
fn a_streak_lives_until_a_whole_day_is_missed_whatever_the_clock_or_time_zone() {
    for (solved, today, days) in [
        (&[0, 1, 2][..], 2, 3),
        (&[0, 1, 2], 3, 3),
        (&[0, 1, 2], 4, 0),
        (&[0, 1, 1, 3, 4], 4, 2),
        (&[], 0, 0),
        // The clock is put back, and stays there.
        (&[0, 1, 2], -400, 3),
        (&[0, 1, 2, -400, -399], -399, 5),
        // It is wrong for one solve, and is then put right.
        (&[0, 1, 900], 1, 3),
        (&[0, 1, 900], 3, 3),
        (&[0, 1, 900, 3, 4], 4, 5),
        (&[0, 1, -900, 3], 3, 4),
    ] {
        let days_solved: Vec<_> = solved.iter().copied().map(day).collect();
        assert_eq!(streak(&days_solved, day(today)), days, "{solved:?}");
    }
    // Every 24 hours, with a flight from Honolulu to Auckland that skips a date.
    let flown = [day_at(8, -10), day_at(32, -10), day_at(56, 13)];
    assert_eq!(flown[2].number() - flown[1].number(), 2);
    assert_eq!(streak(&flown[..2], flown[2]), 2);
    assert_eq!(streak(&flown, flown[2]), 3);
}

#[test]
fn a_level_rises_with_clean_solves_and_falls_with_struggles() {
    let of_level = |level| {
        shipped().filter(move |each| each.game() == Game::Bloom && each.grade.level() == level)
    };
    let mut progress = PuzzleProgress::default();
    let mut after = |level, which: std::ops::Range<usize>, events: &[PuzzleEvent]| {
        for puzzle in of_level(level).take(which.end).skip(which.start) {
            events
                .iter()
                .for_each(|&event| progress.note(puzzle, None, event));
        }
        assert_eq!(progress.level(Game::Blocks), 1);
        progress.level(Game::Bloom)
    };
    assert_eq!(after(1, 0..9, &[Solved]), 2, "easy ones stop counting");
    assert_eq!(after(6, 0..1, &[Solved; 5]), 5, "a hard one counts once");
    assert_eq!(after(5, 0..4, &[Missed, Solved]), 5);
    assert_eq!(after(9, 0..3, &[Skipped]), 5);
    assert_eq!(after(5, 4..6, &[Missed, Hinted, Solved]), 4);
    assert_eq!(after(4, 0..2, &[Skipped]), 3);
}

#[test]
fn the_first_version_of_the_progress_file_reads() {
    let progress: PuzzleProgress = read("v1", PROGRESS).unwrap();
    let solved = shipped().filter(|each| progress.effort(each, None).solved);
    let positions = Vec::from_iter(solved.map(|each| each.challenge.position().to_string()));
    assert_eq!(positions, ["x.x/xxxo/xxxoo/x.oo/ooo x"]);
    assert_eq!(progress.streak(day(1)), 1);
    assert_eq!(progress.level(Game::Bloom), 3);
}

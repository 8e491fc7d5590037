//! The shipped puzzles, the day's puzzle, streaks and levels.

use bloom_content::*;
use bloom_rules::Game;
use flate2::{Compression, read::GzEncoder};
use std::{collections::HashSet, io::Read};

const HOUR: i64 = 3_600_000;
/// Days since 1970.
const A_MONDAY: i64 = 20_815;

fn shipped() -> impl Iterator<Item = &'static Puzzle> {
    PuzzleSet::shipped()
        .iter()
        .flat_map(|set| &set.value.puzzles)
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
        progress.note(day.puzzle().unwrap(), Some(day), Deed::Solved);
    }
    let stored: PuzzleProgress = read("stored", write(&progress).as_bytes()).unwrap();
    stored.streak(today)
}

#[test]
fn every_shipped_file_reads_and_together_they_are_many_and_small() {
    let mut files = built_in();
    files.retain(|file| file.extension() == PuzzleFile::EXTENSION);
    assert_eq!(files.len(), PuzzleSet::shipped().len());
    let mut zipped = Vec::new();
    for file in files {
        let mut encoder = GzEncoder::new(&*file.bytes, Compression::default());
        encoder.read_to_end(&mut zipped).unwrap();
    }
    assert!(zipped.len() <= 100_000, "{}", zipped.len());
    let on = |ids: &[&str]| {
        shipped()
            .filter(|each| ids.contains(&&*each.board.id))
            .count()
    };
    assert!(on(&["small", "medium", "classic"]) >= 500);
    assert!(shipped().filter(|each| each.game() == Game::Blocks).count() >= 100);
}

#[test]
fn no_shipped_puzzle_comes_twice_or_is_solved_by_the_biggest_capture() {
    let (mut ids, mut likenesses) = (HashSet::new(), HashSet::new());
    for puzzle in shipped() {
        let id = &puzzle.id;
        assert!(
            ids.insert(id) && likenesses.insert(Likeness::of(puzzle)),
            "{id}"
        );
        assert!(!puzzle.challenge.is_biggest_capture(puzzle.line[0]), "{id}");
    }
}

#[test]
fn a_puzzle_is_alike_in_each_of_the_twelve_images_of_a_hexagon() {
    let model = shipped().find(|each| each.board.id == "small").unwrap();
    let board = &model.board.value.board;
    let rows = |marks: &str| {
        [0..3, 3..7, 7..12, 12..16, 16..19]
            .map(|row| &marks[row])
            .join("/")
    };
    let mut likenesses = HashSet::new();
    for (mine, theirs) in (0..19).flat_map(|mine| (0..19).map(move |theirs| (mine, theirs))) {
        let mark = |cell| {
            [(mine, 'x'), (theirs, 'o'), (cell, '.')]
                .into_iter()
                .find(|each| each.0 == cell)
        };
        let marks: String = (0..19).filter_map(mark).map(|(_, mark)| mark).collect();
        let position = board
            .parse_position(&format!("{} x", rows(&marks)))
            .unwrap();
        let challenge = bloom_ai::Challenge::new(position, 10).unwrap();
        let puzzle = Puzzle::new(model.board.clone(), challenge, Vec::new(), model.grade);
        likenesses.insert(Likeness::of(&puzzle));
    }
    // By Burnside's lemma: the identity fixes 19 cells, five turns 1, and the mirrors 5 or 3.
    assert_eq!(likenesses.len(), (19 * 19 + 5 + 3 * 25 + 3 * 9) / 12);
}

#[test]
fn a_year_of_daily_puzzles_has_no_repeat_and_each_week_gets_harder() {
    let year: Vec<_> = (0..364)
        .map(|number| day(number).puzzle().unwrap())
        .collect();
    assert_eq!(
        HashSet::<_>::from_iter(year.iter().map(|each| &each.id)).len(),
        364
    );
    for week in year.chunks(7) {
        assert!(week.is_sorted_by_key(|each| each.grade.level()));
        assert!(week[0].grade.level() < week[6].grade.level());
    }
    assert_eq!(day_at(-13, 14).puzzle(), day_at(34, -11).puzzle());
    for extreme in [i64::MIN, -1, i64::MAX] {
        assert!(Day::at(extreme, 0).puzzle().is_some());
    }
}

#[test]
fn a_streak_lives_until_a_whole_day_is_missed() {
    let solved = [0, 1, 2].map(day);
    assert_eq!(
        [2, 3, 4].map(|today| streak(&solved, day(today))),
        [3, 3, 0]
    );
    assert_eq!(streak(&[0, 1, 1, 3, 4].map(day), day(4)), 2);
    assert_eq!(streak(&[], day(0)), 0);
}

#[test]
fn a_changed_clock_or_time_zone_loses_no_streak() {
    for (solved, today, days) in [
        // The clock is put back, and stays there.
        (&[0, 1, 2][..], -400, 3),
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
    assert_eq!(
        [streak(&flown[..2], flown[2]), streak(&flown, flown[2])],
        [2, 3]
    );
}

#[test]
fn a_level_rises_with_clean_solves_and_falls_with_struggles() {
    let of_level = |level| {
        shipped().filter(move |each| each.game() == Game::Bloom && each.grade.level() == level)
    };
    let mut progress = PuzzleProgress::default();
    let mut after = |level, which: std::ops::Range<usize>, deeds: &[Deed]| {
        for puzzle in of_level(level).take(which.end).skip(which.start) {
            deeds
                .iter()
                .for_each(|&deed| progress.note(puzzle, None, deed));
        }
        assert_eq!(progress.level(Game::Blocks), 1);
        progress.level(Game::Bloom)
    };
    assert_eq!(
        after(1, 0..9, &[Deed::Solved]),
        2,
        "easy ones stop counting"
    );
    assert_eq!(
        after(6, 0..1, &[Deed::Solved; 5]),
        5,
        "a hard one counts once"
    );
    assert_eq!(after(5, 0..4, &[Deed::Missed, Deed::Solved]), 5);
    assert_eq!(after(9, 0..3, &[Deed::Skipped]), 5);
    assert_eq!(
        after(5, 4..6, &[Deed::Missed, Deed::Hinted, Deed::Solved]),
        4
    );
    assert_eq!(after(4, 0..2, &[Deed::Skipped]), 3);
}

#[test]
fn the_first_version_of_the_progress_file_reads() {
    let progress: PuzzleProgress = read("v1", include_bytes!("samples/v1.progress")).unwrap();
    let solved = shipped().filter(|each| progress.effort(each, None).solved);
    let positions: Vec<_> = solved
        .map(|each| each.challenge.position().to_string())
        .collect();
    assert_eq!(positions, ["x.x/xxxo/xxxoo/x.oo/ooo x"]);
    assert_eq!(
        (progress.streak(day(1)), progress.level(Game::Bloom)),
        (1, 3)
    );
}

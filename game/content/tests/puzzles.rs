//! The shipped puzzles, and the daily puzzle.

use bloom_content::puzzle::{CanonicalForm, Day, Puzzle, PuzzleSet, PuzzleSetFile};
use bloom_content::{files::built_in, schema::Schema};
use bloom_rules::Game;
use flate2::{Compression, read::GzEncoder};
use std::{collections::HashSet, io::Read};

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

#[test]
fn every_shipped_file_reads_and_together_they_are_many_and_small() {
    let mut files = built_in();
    files.retain(|file| file.extension() == PuzzleSetFile::EXTENSION);
    assert_eq!(files.len(), PuzzleSet::shipped().len());
    let mut zipped = Vec::new();
    for file in files {
        let mut encoder = GzEncoder::new(&*file.bytes, Compression::default());
        encoder.read_to_end(&mut zipped).unwrap();
    }
    assert!(zipped.len() <= 100_000, "{}", zipped.len());
    let is_on_hexagon = |each: &&Puzzle| ["small", "medium", "classic"].contains(&&*each.board.id);
    assert!(shipped().filter(is_on_hexagon).count() >= 500);
    assert!(shipped().filter(|each| each.game() == Game::Blocks).count() >= 100);
}

#[test]
fn no_shipped_puzzle_comes_twice_or_is_solved_by_the_biggest_capture() {
    let (mut ids, mut forms) = (HashSet::new(), HashSet::new());
    for puzzle in shipped() {
        let id = &puzzle.id;
        assert!(ids.insert(id), "{id}");
        assert!(forms.insert(CanonicalForm::of(puzzle)), "{id}");
        assert!(!puzzle.challenge.is_biggest_capture(puzzle.line[0]), "{id}");
    }
}

#[test]
fn the_twelve_images_of_a_hexagonal_puzzle_share_one_canonical_form() {
    let model = shipped().find(|each| each.board.id == "small").unwrap();
    let board = &model.board.value.board;

    let mut forms = HashSet::new();
    for (mine, theirs) in (0..19).flat_map(|mine| (0..19).map(move |theirs| (mine, theirs))) {
        let mut marks = ["."; 19];
        marks[theirs] = "o";
        marks[mine] = "x";
        let rows = [0..3, 3..7, 7..12, 12..16, 16..19].map(|row| marks[row].concat());
        let position = board.parse_position(&(rows.join("/") + " x")).unwrap();
        let challenge = bloom_ai::Challenge::new(position, 10).unwrap();
        let puzzle = Puzzle::new(model.board.clone(), challenge, Vec::new(), model.grade);
        forms.insert(CanonicalForm::of(&puzzle));
    }
    // By Burnside's lemma: the identity fixes 19 cells, five turns 1, and the mirrors 5 or 3.
    assert_eq!(forms.len(), (19 * 19 + 5 + 3 * 25 + 3 * 9) / 12);
}

#[test]
fn a_year_of_daily_puzzles_has_no_repeat_and_each_week_gets_harder() {
    let year = Vec::from_iter((0..364).map(|number| day(number).puzzle().unwrap()));
    let ids: HashSet<_> = year.iter().map(|each| &each.id).collect();
    assert_eq!(ids.len(), 364);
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
fn a_set_takes_each_puzzle_once_and_keeps_apart_two_boards_of_one_id() {
    let first = shipped().next().unwrap().clone();
    let mut other = shipped()
        .find(|it| it.board.value != first.board.value)
        .unwrap()
        .clone();
    other.board.id.clone_from(&first.board.id);
    let mut set = bloom_content::puzzle::PuzzleSetFile::new(&[]);
    set.add(&[first.clone(), other.clone(), first.clone()]);
    set.add(std::slice::from_ref(&other));
    let read = Vec::from_iter((0..3).filter_map(|index| set.puzzle(index)));
    let positions = Vec::from_iter(read.iter().map(|it| it.challenge.position()));
    assert_eq!(
        positions,
        [first.challenge.position(), other.challenge.position()]
    );
}

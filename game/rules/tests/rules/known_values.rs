//! Counts and single moves whose results are known.

use bloom_rules::{Board, Cell, Game, Grid, IllegalMove, Perft, Played, Wave};

use crate::{blocks, hexagon, play, spec, with_margins};

fn wave_names(played: &Played) -> Vec<String> {
    let name = |cell: &Cell| played.after.board().cell_name(*cell);
    let names = |wave: &Wave| Vec::from_iter(wave.cells.iter().map(name)).join(",");
    played.waves.iter().map(names).collect()
}

#[test]
fn perft_from_the_classic_start_has_its_known_counts() {
    let start = hexagon(4).start();
    for (depth, leaves, amber) in [
        (0, 1, 1),
        (1, 59, 121),
        (2, 3422, 6572),
        (3, 195_054, 593_600),
    ] {
        assert_eq!(start.perft(depth), Perft { leaves, amber });
    }
    assert_eq!(start.perft_until(30, &|| true), None);
}

#[test]
fn one_attacker_takes_a_lone_seed_unless_the_margin_is_wider() {
    assert_eq!(wave_names(&play(&hexagon(4).start(), "e8")), ["e9"]);
    let wider = with_margins(4, 2, 1).unwrap();
    assert!(play(&wider.start(), "e8").waves.is_empty());
}

#[test]
fn a_tie_holds_and_an_untouched_cell_stays() {
    let places = (0..7).map(|column| (column, 0));
    let line = Board::new(spec(Game::Bloom, Grid::Square, places)).unwrap();
    let played = play(&line.parse_position(".oo.xox x").unwrap(), "a1");
    assert_eq!(played.after.to_string(), "xoo.xox o");
}

#[test]
fn a_flip_carries_on_in_the_next_wave() {
    let played = play(&hexagon(1).parse_position("xo/.ox/.. x").unwrap(), "a2");
    assert_eq!(wave_names(&played), ["b2", "c1"]);
    assert_eq!(played.after.to_string(), "xx/xxx/.. o");
}

#[test]
fn a_corner_spills_at_three_and_keeps_one() {
    let played = play(&blocks(3).parse_position("Bb./.../... x").unwrap(), "a1");
    assert_eq!(played.placed.pips, 3);
    assert_eq!(wave_names(&played), ["a1"]);
    assert_eq!(played.after.to_string(), "AC./B../... o");
    assert_eq!(played.after.winner(), None, "a side with no tiles plays on");
}

#[test]
fn a_winning_cascade_stops_at_the_winning_wave() {
    let played = play(&blocks(2).parse_position("Bb/bb x").unwrap(), "a1");
    assert_eq!(wave_names(&played), ["a1", "b1,a2"]);
    assert_eq!(played.after.to_string(), "CA/AD o");
    assert_eq!(played.after.final_margin(), Some(-1));
}

#[test]
fn an_illegal_move_says_why() {
    let board = blocks(2);
    let refusal = |text, cell| board.parse_position(text).unwrap().play(cell).unwrap_err();
    let b1 = board.parse_cell("b1").unwrap();
    let theirs = refusal("Ab/.. x", b1);
    assert_eq!(theirs.to_string(), "b1 already belongs to azure");
    assert_eq!(refusal("AA/AA x", b1), IllegalMove::GameOver);
    let beyond = blocks(3).cells().last().unwrap();
    assert_eq!(refusal("../.. x", beyond), IllegalMove::OffBoard);
    let own = hexagon(4).start().replay(["e1"]).unwrap_err().cause;
    assert_eq!(own.to_string(), "e1 already belongs to amber");
}

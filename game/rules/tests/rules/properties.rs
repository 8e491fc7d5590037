//! What holds in every game, on boards of any shape and size.

use bloom_rules::{Board, BoardSpec, Coord, Game, Grid, Played, Position, Side, Terrain};
use fastrand::Rng;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::reference::Reference;
use crate::{blocks, spec};

/// Grows a connected board, one touching cell at a time, which leaves holes and dead ends.
fn grow(game: Game, grid: Grid, size: usize, rng: &mut Rng) -> BoardSpec {
    let mut places = vec![(0, 0)];
    while places.len() < size {
        let (column, row): (i32, i32) = places[rng.u32(..places.len() as u32) as usize];
        let (right, down) = rng.choice([(1, 0), (-1, 0), (0, 1), (0, -1)]).unwrap();
        let next = (column + right, row + down);
        if next.0.abs().max(next.1.abs()) <= 12 && !places.contains(&next) {
            places.push(next);
        }
    }
    let mut spec = spec(game, grid, places);
    spec.margin = rng.choice([1, 1, 1, 2, 3, 4]).unwrap();
    for (_, owner) in &mut spec.cells[1..] {
        *owner = Side::BOTH.get(usize::from(rng.u8(..12))).copied();
    }
    spec
}

/// A board, and a generator to choose its moves.
fn boards(games: &'static [Game]) -> impl Strategy<Value = (Board, Rng)> {
    let word_edges = select(&[63, 64, 65, 127, 128, 129, 255, 256][..]);
    let size = prop_oneof![3 => 2..40_usize, 1 => 40..=256_usize, 1 => word_edges];
    let grids = select(&[Grid::Hex, Grid::Square][..]);
    (select(games), grids, size, any::<u64>()).prop_map(|(game, grid, size, seed)| {
        let mut rng = Rng::with_seed(seed);
        let mut spec = grow(game, grid, size, &mut rng);
        spec.chain_margin = rng.choice([spec.margin, spec.margin, 0, 1, 3]).unwrap();
        if game == Game::Bloom && rng.u8(..3) > 0 {
            let paint = |&(at, _)| (at, rng.choice(Terrain::ALL).unwrap());
            spec.terrain = spec.cells.iter().map(paint).collect();
        }
        (Board::new(spec).unwrap(), rng)
    })
}

/// A whole game of random moves, each with the position before it.
fn random_game((board, mut rng): (Board, Rng)) -> impl Iterator<Item = (Position, Played)> {
    let mut position = board.start();
    std::iter::from_fn(move || {
        let played = position.play(rng.choice(position.legal_moves())?).unwrap();
        let before = std::mem::replace(&mut position, played.after.clone());
        Some((before, played))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_resolver_agrees_with_the_reference(setup in boards(&Game::ALL)) {
        let mut reference = Reference::of(&setup.0.start());
        for (before, played) in random_game(setup) {
            prop_assert_eq!(before.legal_moves(), reference.legal_moves());
            let waves: Vec<_> = played.waves.into_iter().map(|wave| wave.cells).collect();
            prop_assert_eq!(waves, reference.play(played.cell));
            prop_assert_eq!(&Reference::of(&played.after), &reference);
            prop_assert_eq!(played.after.winner(), reference.winner());
            prop_assert_eq!(played.after.score(Side::Amber), reference.score(Side::Amber));
        }
        prop_assert!(reference.winner().is_some());
    }

    #[test]
    fn perft_agrees_with_the_reference(setup in boards(&Game::ALL)) {
        let cells = setup.0.cell_count();
        for (position, _) in random_game(setup).skip(cells / 2).step_by(cells / 2) {
            let depth = match position.legal_moves().len() { 0..8 => 3, 8..30 => 2, _ => 1 };
            let counted = position.perft(depth);
            prop_assert_eq!((counted.leaves, counted.amber), Reference::of(&position).perft(depth));
        }
    }

    #[test]
    fn cells_touch_by_their_coordinates((board, _) in boards(&Game::ALL)) {
        let touch = |a: Coord, b: Coord| {
            let (right, down) = (a.column - b.column, a.row - b.row);
            match board.grid() {
                Grid::Hex => right.abs() + down.abs() + (right + down).abs() == 2,
                Grid::Square => right.abs() + down.abs() == 1,
            }
        };
        for cell in board.cells() {
            let near: Vec<_> = board.cells().filter(|&other| touch(board.coord(cell), board.coord(other))).collect();
            prop_assert_eq!(board.neighbours(cell), near);
            prop_assert_eq!(board.parse_cell(&board.cell_name(cell)), Ok(cell));
        }
    }

    #[test]
    fn the_reported_changes_lead_to_the_next_position(setup in boards(&Game::ALL)) {
        let board = setup.0.clone();
        for (before, played) in random_game(setup) {
            let mut tiles: Vec<_> = board.cells().map(|cell| before.tile(cell)).collect();
            tiles[played.cell.index()] = played.placed;
            for wave in played.waves {
                let mut pips: Vec<u8> = tiles.iter().map(|tile| tile.pips).collect();
                for (from, to) in wave.transfers {
                    pips[from.index()] -= 1;
                    pips[to.index()] += 1;
                }
                for (cell, tile) in wave.changes {
                    prop_assert_ne!(tiles[cell.index()], tile);
                    tiles[cell.index()] = tile;
                }
                prop_assert!(tiles.iter().map(|tile| tile.pips).eq(pips));
            }
            prop_assert!(board.cells().map(|cell| played.after.tile(cell)).eq(tiles));
        }
    }

    #[test]
    fn every_position_parses_back_from_its_notation(setup in boards(&Game::ALL)) {
        for (_, Played { after, .. }) in random_game(setup) {
            prop_assert_eq!(after.board().parse_position(&after.to_string()), Ok(after));
        }
    }

    #[test]
    fn unfinished_blocks_are_never_overfull_and_keep_their_pips(setup in boards(&[Game::Blocks])) {
        let board = setup.0.clone();
        for (moves, (position, _)) in random_game(setup).enumerate() {
            let mut total = 0;
            for cell in board.cells() {
                let (tile, room) = (position.tile(cell), board.neighbours(cell).len());
                prop_assert!(usize::from(tile.pips) <= room);
                prop_assert_eq!(tile.brimming, usize::from(tile.pips) == room);
                total += usize::from(tile.pips);
            }
            prop_assert_eq!(total, board.cell_count() + moves);
        }
    }
}

#[test]
fn any_move_on_a_brimful_board_ends_with_one_winner() {
    for side in [2, 5, 16] {
        let board = blocks(side);
        let mark = |cell: bloom_rules::Cell| {
            let first = b"Aa"[cell.index() % 2];
            char::from(first + board.neighbours(cell).len() as u8 - 1)
        };
        let marks: Vec<char> = board.cells().map(mark).collect();
        let rows: Vec<String> = marks.chunks(side.into()).map(String::from_iter).collect();
        let text = format!("{} x", rows.join("/"));
        let position = board.parse_position(&text).unwrap();
        for cell in position.legal_moves() {
            let played = position.play(cell).unwrap();
            assert_eq!(played.after.winner(), Some(Side::Amber));
            assert!(played.waves.len() < 2 * usize::from(side));
        }
        let moves = position.legal_moves().len() as u64;
        assert_eq!(position.perft(9).leaves, moves);
    }
}

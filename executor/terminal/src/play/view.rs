//! A match as text. The colours are stripped on their way out where they are not wanted.
//!
//! A board that was read from a file counts its columns and rows from 0, and this relies on it.

use anstyle::{AnsiColor, Style};
use bloom_content::{Record, printable};
use bloom_rules::{Board, Cell, Coord, Game, Grid, Played, Position, Side, Tile};
use std::collections::BTreeMap;

/// The characters from one cell to the next in a row.
const PITCH: i32 = 4;
const LABEL: Style = Style::new().dimmed();

pub fn heading(record: &Record) -> String {
    let [amber, azure] = Side::BOTH.map(|side| {
        let tile = Tile {
            owner: Some(side),
            pips: 1,
            brimming: false,
        };
        let seat = printable(&record.seats[side.index()].to_string());
        format!(
            "{} {} is {seat}",
            name(side),
            face(record.board.board.game(), tile)
        )
    });
    format!(
        "{}: {amber}, {azure}. Seed {}.",
        record.board.name, record.seed
    )
}

pub fn prompt(position: &Position) -> String {
    let (board, moves) = (position.board(), position.legal_moves());
    let example = moves
        .get(moves.len() / 2)
        .map_or_else(String::new, |&cell| {
            let Coord { column, row } = board.coord(cell);
            format!(
                "such as {} or {} {}; ",
                board.cell_name(cell),
                column + 1,
                row + 1
            )
        });
    format!("{}'s move ({example}q quits): ", name(position.turn()))
}

/// The board with the last move marked, and the score.
pub fn position(position: &Position, last: Option<Cell>) -> String {
    let grid = grid(position.board(), &tiles(position), last.as_slice());
    format!("{grid}\n{}", standing(position))
}

/// The board after the drop and after each wave, each with a caption; the last has the score.
pub fn frames(before: &Position, played: &Played) -> Vec<String> {
    let board = before.board();
    let mut tiles = tiles(before);
    tiles[played.cell.index()] = played.placed;
    let caption = format!(
        "{} plays {}.",
        name(played.side),
        board.cell_name(played.cell)
    );
    let mut frames = vec![format!(
        "{caption}\n{}",
        grid(board, &tiles, &[played.cell])
    )];
    for (number, wave) in (1..).zip(&played.waves) {
        for &(cell, tile) in &wave.changes {
            tiles[cell.index()] = tile;
        }
        let names: Vec<_> = wave
            .cells
            .iter()
            .map(|&cell| board.cell_name(cell))
            .collect();
        let verb = match board.game() {
            Game::Bloom => "flips",
            Game::Blocks => "spills",
        };
        let grid = grid(board, &tiles, &wave.cells);
        frames.push(format!("Wave {number} {verb} {}.\n{grid}", names.join(" ")));
    }
    if let Some(last) = frames.last_mut() {
        *last = format!("{last}\n{}", standing(&played.after));
    }
    frames
}

fn standing(position: &Position) -> String {
    let [amber, azure] = Side::BOTH.map(|side| format!("{} {}", name(side), position.count(side)));
    match position.winner() {
        Some(winner) => format!("{amber}, {azure}. {} wins!", name(winner)),
        None => format!("{amber}, {azure}. {} to move.", name(position.turn())),
    }
}

fn tiles(position: &Position) -> Vec<Tile> {
    position
        .board()
        .cells()
        .map(|cell| position.tile(cell))
        .collect()
}

/// Each column has its letter at its top and its number at its foot, which on hexes is a slant.
fn grid(board: &Board, tiles: &[Tile], marked: &[Cell]) -> String {
    let slant = if board.grid() == Grid::Hex {
        PITCH / 2
    } else {
        0
    };
    let spot = |column: i32, row: i32| (row, column * PITCH + row * slant);
    // Each piece is three characters wide.
    let mut pieces = BTreeMap::new();
    let mut column_ends = BTreeMap::new();
    for cell in board.cells() {
        let Coord { column, row } = board.coord(cell);
        column_ends.entry(column).or_insert((row, row)).1 = row;
        let face = face(board.game(), tiles[cell.index()]);
        let piece = if marked.contains(&cell) {
            format!("[{face}]")
        } else {
            format!(" {face} ")
        };
        pieces.insert(spot(column, row), piece);
    }
    for ((&column, &(top, foot)), letter) in column_ends.iter().zip('a'..) {
        pieces.insert(spot(column, top - 1), format!("{LABEL} {letter}{LABEL:#} "));
        pieces.insert(
            spot(column, foot + 1),
            format!("{LABEL}{:>2}{LABEL:#} ", column + 1),
        );
    }

    let left = pieces.keys().map(|&(_, x)| x).min().unwrap_or(0);
    let rows = column_ends
        .values()
        .map(|&(_, foot)| foot + 1)
        .max()
        .unwrap_or(0);
    let mut lines = Vec::new();
    for row in -1..=rows {
        let mut line = if (0..rows).contains(&row) {
            format!("{LABEL}{:>2} |{LABEL:#}", row + 1)
        } else {
            " ".repeat(4)
        };
        let mut reached = left;
        for (&(_, x), piece) in pieces.range((row, left)..(row + 1, left)) {
            line.extend((reached..x).map(|_| ' '));
            line += piece;
            reached = x + 3;
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

fn face(game: Game, tile: Tile) -> String {
    let Some(side) = tile.owner else {
        return "·".to_owned();
    };
    let faces = match (game, side) {
        (Game::Bloom, Side::Amber) => "x",
        (Game::Bloom, Side::Azure) => "o",
        (Game::Blocks, Side::Amber) => "➀➁➂➃➄➅➆➇➈➉",
        (Game::Blocks, Side::Azure) => "➊➋➌➍➎➏➐➑➒➓",
    };
    // The circled digits end at ten, which a tile passes only in mid-cascade.
    let face = faces
        .chars()
        .nth(usize::from(tile.pips.saturating_sub(1)))
        .unwrap_or('+');
    let style = style(side);
    format!("{style}{face}{style:#}")
}

fn name(side: Side) -> String {
    let (name, style) = (["Amber", "Azure"][side.index()], style(side));
    format!("{style}{name}{style:#}")
}

fn style(side: Side) -> Style {
    [AnsiColor::Yellow, AnsiColor::BrightBlue][side.index()]
        .on_default()
        .bold()
}

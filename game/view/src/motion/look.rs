//! How a board looks at one instant, and how each beat changes that.

use super::{Aim, Threats, arch};
use crate::paint::CellEvent;
use bloom_content::theme::Motion;
use bloom_rules::{Board, Cell, Position, Side, Terrain, Tile};
use simple_easing::{back_out, cubic_out};
use std::f32::consts::TAU;

/// One thing that happens over a span of a timeline.
#[derive(Clone, Debug)]
pub enum Beat {
    /// The cell shows this tile from now on.
    Change(Cell, Tile),
    /// The cell is the last move from now on.
    Mark(Cell),
    /// Every cell starts hidden, for [`Beat::Enter`] to bring in.
    HideAll,
    Enter(Cell),
    /// A dome grows out of an empty cell.
    Pop(Cell),
    /// A cell swells. Its power, like an afterglow's, is 1 but for the later waves of a cascade.
    Swell(Cell, f32),
    Afterglow(Cell, f32),
    Flash(Cell),
    Wobble(Cell),
    /// The score bar slides to these shares.
    Slide([f32; 2]),
    /// The loser's cells fade back.
    Crown(Side),
    BloomSwell,
    /// The bloom leaps by this share of its swell, and falls back.
    Surge(f32),
    /// A cascade's count so far.
    Count(Count),
    /// A move is shown with its counts before it is made.
    Preview(Aim),
    Aberration,
    Flourish(Flourish),
}

/// Something drawn over the cells while its beat lasts.
#[derive(Clone, Copy, Debug)]
pub enum Flourish {
    /// The theme's prefab, this many times its size.
    Burst(CellEvent, f32),
    /// A spark from an attacker to the cell that it takes.
    Spark(Cell, Cell, Side),
    /// A ring that grows to this many cell radii.
    Ripple(Cell, Side, f32),
    /// A pip on its way from one cell to another.
    Pip(Cell, Cell, Side),
}

/// How many cells a cascade has taken, by the end of one of its waves.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    /// The move's cell, which the count stands over.
    pub cell: Cell,
    pub side: Side,
    pub taken: usize,
    pub power: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct CellLook {
    pub tile: Tile,
    pub terrain: Terrain,
    pub scale: f32,
    /// How much of the empty cell its owner's dome covers.
    pub growth: f32,
    pub flash: f32,
    pub afterglow: f32,
    /// How far the cell is shaken sideways, in cell radii.
    pub shake: f32,
    pub faded: f32,
    /// What the cell's group adds to its core's light.
    pub vigour: f32,
}

#[derive(Clone, Debug)]
pub struct BoardLook {
    pub board: Board,
    pub cells: Vec<CellLook>,
    pub last_move: Option<Cell>,
    pub aim: Option<Aim>,
    /// The cell that the keyboard is on.
    pub cursor: Option<Cell>,
    /// The move that the computer would make.
    pub recommended: Option<Cell>,
    /// How good each move is, from 0 to 1.
    pub shades: Vec<(Cell, f32)>,
    /// The cells that the opponent has just taken.
    pub taken: Vec<Cell>,
    /// What the opponent could take next, after the aimed move if there is one.
    pub threats: Option<Threats>,
    /// The moves of a line that is being tried, which are numbered from 1.
    pub line: Vec<(Cell, Side)>,
    pub flourishes: Vec<(Flourish, f32)>,
    /// A cascade's count, with its opacity.
    pub count: Option<(Count, f32)>,
    /// Each side's part of the score bar.
    pub shares: [f32; 2],
    pub bloom_swell: f32,
    pub aberration: f32,
    /// The winner, from when the win sweep begins.
    pub winner: Option<Side>,
}

impl CellLook {
    pub fn still(tile: Tile, terrain: Terrain) -> Self {
        Self {
            tile,
            terrain,
            scale: 1.0,
            growth: 1.0,
            flash: 0.0,
            afterglow: 0.0,
            shake: 0.0,
            faded: 0.0,
            vigour: 0.0,
        }
    }
}

impl BoardLook {
    /// A position with nothing moving.
    pub fn still(position: &Position, last_move: Option<Cell>) -> Self {
        let cell_look = |cell| CellLook::still(position.tile(cell), position.board().terrain(cell));
        let mut look = Self {
            board: position.board().clone(),
            cells: position.board().cells().map(cell_look).collect(),
            last_move,
            aim: None,
            cursor: None,
            recommended: None,
            shades: Vec::new(),
            taken: Vec::new(),
            threats: None,
            line: Vec::new(),
            flourishes: Vec::new(),
            count: None,
            shares: [0.0; 2],
            bloom_swell: 0.0,
            aberration: 0.0,
            winner: None,
        };
        look.shares = look.counted_shares();
        if let Some(winner) = position.winner() {
            look.crown(winner, 1.0);
        }
        look
    }

    /// How many cells show a side's colour right now.
    pub fn count(&self, side: Side) -> usize {
        self.cells
            .iter()
            .filter(|cell| cell.tile.owner == Some(side))
            .count()
    }

    /// What a side's cells count for, with its head start.
    pub fn score(&self, side: Side) -> usize {
        let owned = self
            .cells
            .iter()
            .filter(|cell| cell.tile.owner == Some(side));
        owned.map(|cell| cell.terrain.points()).sum::<usize>() + self.board.bonus(side)
    }

    /// Each side's part of the board right now.
    pub fn counted_shares(&self) -> [f32; 2] {
        let all = self.board.points() as f32 + self.board.head_start().abs() as f32;
        Side::BOTH.map(|side| self.score(side) as f32 / all)
    }

    pub fn apply(&mut self, beat: &Beat, progress: f32, motion: &Motion) {
        let left = 1.0 - progress;
        match *beat {
            Beat::Change(cell, tile) => self.cell(cell).tile = tile,
            Beat::Mark(cell) => self.last_move = Some(cell),
            Beat::HideAll => self.cells.iter_mut().for_each(|cell| cell.scale = 0.0),
            Beat::Slide(target) => {
                for (share, target) in self.shares.iter_mut().zip(target) {
                    *share = target + (*share - target) * (1.0 - cubic_out(progress));
                }
            }
            Beat::Crown(winner) => self.crown(winner, progress),
            Beat::Enter(cell) => {
                self.cell(cell).scale = if left > 0.0 { back_out(progress) } else { 1.0 }
            }
            _ if left <= 0.0 => {}
            Beat::Pop(cell) => self.cell(cell).growth = back_out(progress) + 0.12 * arch(progress),
            Beat::Swell(cell, power) => {
                let cell = self.cell(cell);
                cell.scale = cell
                    .scale
                    .max(1.0 + motion.flip_swell * power * arch(cubic_out(progress)));
            }
            Beat::Flash(cell) => self.cell(cell).flash = left * left,
            Beat::Afterglow(cell, power) => self.cell(cell).afterglow = power * left * left,
            Beat::Wobble(cell) => self.cell(cell).shake = 0.2 * left * (3.0 * TAU * progress).sin(),
            Beat::BloomSwell => self.bloom_swell = arch(progress),
            Beat::Surge(share) => self.bloom_swell = self.bloom_swell.max(share * left),
            Beat::Count(count) => self.count = Some((count, (4.0 * left).min(1.0))),
            Beat::Preview(ref aim) => self.aim = Some(aim.clone()),
            Beat::Aberration => self.aberration = arch(progress).powi(2),
            Beat::Flourish(flourish) => {
                if let Flourish::Pip(from, ..) = flourish {
                    let tile = &mut self.cell(from).tile;
                    tile.pips = tile.pips.saturating_sub(1).max(1);
                    tile.brimming = false;
                }
                self.flourishes.push((flourish, progress));
            }
        }
    }

    fn cell(&mut self, cell: Cell) -> &mut CellLook {
        &mut self.cells[cell.index()]
    }

    /// Shows no winner.
    pub fn uncrown(&mut self) {
        self.winner = None;
        self.cells.iter_mut().for_each(|cell| cell.faded = 0.0);
    }

    fn crown(&mut self, winner: Side, progress: f32) {
        self.winner = Some(winner);
        for cell in self
            .cells
            .iter_mut()
            .filter(|cell| cell.tile.owner != Some(winner))
        {
            cell.faded = progress;
        }
    }
}

//! Small texts on the board: the count of a touched enemy or of a cascade, and the names of cells.

use crate::layout::{Layout, Rect};
use crate::{Vec2, motion::BoardLook};
use bloom_content::words::{Message, Words};
use bloom_rules::{Cell, Side};

/// The height of a cell's name in the widgets' units, where the cell has room for that.
const NAME_SIZE: f32 = 12.0;
/// How far below a cell's centre a name is clear of the core, in cell radii.
const BELOW_CORE: f32 = 0.62;

/// A text that stands on or beside a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Tag {
    /// The text's middle, in physical pixels.
    pub at: Vec2,
    /// The height of the letters, in physical pixels.
    pub size: f32,
    pub text: String,
    pub kind: TagKind,
    pub opacity: f32,
}

/// How a [`Tag`] looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TagKind {
    /// A row's number or a column's letter, on the board's edge.
    Coordinate,
    /// The name of a cell that a text on view speaks of.
    Named,
    /// Attackers against defenders, where the attackers win.
    Falls,
    /// Attackers against defenders, where the defenders hold.
    Holds,
    /// How many cells a side's cascade has taken.
    Cascade(Side),
    /// A move's number in a line that is being tried, with the side that made it.
    Number(Side),
}

impl Tag {
    /// The most room that the tag takes, with the pill that it may lie on.
    pub fn place(&self) -> Rect {
        let width = 0.9 + 0.5 * self.text.chars().count() as f32;
        Rect::around(self.at, Vec2::new(width, 1.5) * self.size)
    }
}

/// The numbers of a line, and the counts of an aimed move or of a cascade.
pub fn of(look: &BoardLook, layout: &Layout, words: &Words) -> Vec<Tag> {
    let radius = layout.radius();
    let counts = look
        .aim
        .iter()
        .flat_map(|aim| &aim.contests)
        .map(|contest| Tag {
            at: layout.centre(contest.cell),
            // The longer text must fit the same cell.
            size: count_size(radius)
                * if contest.terrain_bonus == 0 {
                    1.0
                } else {
                    0.85
                },
            text: words.say(
                Message::new(match contest.terrain_bonus {
                    0 => "contest",
                    1.. => "contest-dry",
                    ..0 => "contest-sheltered",
                })
                .with("attackers", contest.attackers)
                .with("defenders", contest.defenders),
            ),
            kind: if contest.falls {
                TagKind::Falls
            } else {
                TagKind::Holds
            },
            opacity: 1.0,
        });
    let cascade = look.count.filter(|_| look.aim.is_none());
    let cascade = cascade.map(|(count, opacity)| Tag {
        at: layout.centre(count.cell),
        size: (0.62 * radius).max(radius.sqrt() * 3.6) * count.power.sqrt(),
        text: words.say(Message::new("cascade-count").with("cells", count.taken)),
        kind: TagKind::Cascade(count.side),
        opacity,
    });
    // A cell of Blocky Blocks may be played again, and shows its latest number above its pips.
    let is_latest = |index: usize, cell| look.line[index + 1..].iter().all(|&(it, _)| it != cell);
    let moves = look.line.iter().enumerate();
    let numbers = moves
        .filter(|&(index, &(cell, _))| is_latest(index, cell))
        .map(|(index, &(cell, side))| Tag {
            at: layout.centre(cell)
                - Vec2::Y
                    * radius
                    * if look.board.game().has_pips() {
                        0.72
                    } else {
                        0.3
                    },
            size: count_size(radius),
            text: (index + 1).to_string(),
            kind: TagKind::Number(side),
            opacity: 1.0,
        });
    numbers.chain(counts).chain(cascade).collect()
}

/// The names of these cells. Each stands in the middle of a bare cell, and otherwise low on it, clear of
/// the core and of any count. `scale` is the widgets'.
pub fn names(cells: &[Cell], look: &BoardLook, layout: &Layout, scale: f32) -> Vec<Tag> {
    let radius = layout.radius();
    let size = (NAME_SIZE * scale).max(0.36 * radius).min(0.7 * radius);
    let name = |&cell: &Cell| {
        let mut contests = look.aim.iter().flat_map(|aim| &aim.contests);
        let is_aimed_at = look.aim.as_ref().is_some_and(|aim| aim.cell == cell);
        let drop = if contests.any(|contest| contest.cell == cell) {
            (0.75 * (count_size(radius) + size)).max(BELOW_CORE * radius)
        } else if look.line.iter().any(|&(numbered, _)| numbered == cell) {
            (0.8 * (count_size(radius) + size) - 0.3 * radius).max(BELOW_CORE * radius)
        } else if is_aimed_at || look.cells[cell.index()].tile.owner.is_some() {
            BELOW_CORE * radius
        } else {
            0.0
        };
        Tag {
            at: layout.centre(cell) + Vec2::Y * drop,
            size,
            text: look.board.cell_name(cell),
            kind: TagKind::Named,
            opacity: 1.0,
        }
    };
    let has_entered = |cell: &&Cell| {
        look.cells
            .get(cell.index())
            .is_some_and(|it| it.scale > 0.8)
    };
    cells.iter().filter(has_entered).map(name).collect()
}

fn count_size(radius: f32) -> f32 {
    (0.36 * radius).max(radius.sqrt() * 2.5).min(0.56 * radius)
}

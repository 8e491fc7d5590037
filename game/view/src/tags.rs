//! Small texts on the board: the count of a touched enemy or of a cascade, and the names of cells.

use crate::layout::{Layout, Rect};
use crate::{Vec2, motion::BoardLook};
use bloom_content::words::{Message, Words};
use bloom_rules::Side;

/// A text that stands on a cell.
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
    /// The name of an empty cell.
    Name,
    /// The name of a cell that a side holds.
    HeldName,
    /// Attackers against defenders, where the attackers win.
    Falls,
    /// Attackers against defenders, where the defenders hold.
    Holds,
    /// How many cells a side's cascade has taken.
    Cascade(Side),
}

impl Tag {
    /// The most room that the tag takes, with the pill that it may lie on.
    pub fn place(&self) -> Rect {
        let width = 0.9 + 0.5 * self.text.chars().count() as f32;
        Rect::around(self.at, Vec2::new(width, 1.5) * self.size)
    }
}

pub fn of(look: &BoardLook, layout: &Layout, with_names: bool, words: &Words) -> Vec<Tag> {
    let radius = layout.radius();
    let names = look
        .board
        .cells()
        .filter(|cell| with_names && look.cells[cell.index()].scale > 0.8)
        .map(|cell| {
            let tile = look.cells[cell.index()].tile;
            let is_bare = tile.owner.is_none() && tile.pips == 0;
            let (drop, size) = if is_bare { (0.0, 0.48) } else { (0.68, 0.3) };
            let kind = if tile.owner.is_none() {
                TagKind::Name
            } else {
                TagKind::HeldName
            };
            Tag {
                at: layout.centre(cell) + Vec2::Y * drop * radius,
                size: size * radius,
                text: look.board.cell_name(cell),
                kind,
                opacity: 1.0,
            }
        });
    let counts = look
        .aim
        .iter()
        .flat_map(|aim| &aim.contests)
        .map(|contest| Tag {
            at: layout.centre(contest.cell),
            size: (0.36 * radius).max(radius.sqrt() * 2.5).min(0.56 * radius),
            text: words.say(
                Message::new("contest")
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
    names.chain(counts).chain(cascade).collect()
}

//! Describes what is on show to a screen reader.

mod cells;
mod names;
mod reader;

pub use reader::Reader;

use crate::panel::Control;
use bloom_view::layout::Rect;
use serde::{Serialize, Serializer};

/// A screen in words. As JSON it is what `executor-wasm/page/game.d.ts` describes.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Reading {
    /// The screen's name in the code.
    pub screen: String,
    /// The screen's heading.
    pub title: String,
    /// The tag of the screen's language, by which a reader picks its voice.
    pub language: String,
    /// The window's width and height, in physical pixels.
    pub size: [u32; 2],
    /// The screen's items, in the order to read them in.
    pub items: Vec<Item>,
    /// The id of the button or cell that the keyboard's ring is on.
    pub focus: Option<String>,
}

/// One thing to read.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Item {
    /// A widget's or a cell's name, which no other item of the screen has.
    pub id: String,
    pub name: String,
    /// Where the item is seen, in physical pixels.
    #[serde(serialize_with = "as_array")]
    pub place: Rect,
    pub kind: ItemKind,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum ItemKind {
    Text,
    /// A button or a cell, which a screen reader can focus and activate.
    Button {
        enabled: bool,
        /// Whether the button is on, if it is a switch or one of a choice.
        chosen: Option<bool>,
    },
    /// The cells: buttons where the board is played on, and texts where it is a picture.
    Board {
        /// The rows from the top, each from the left.
        rows: Vec<Vec<Item>>,
        /// The id of the cell at which the keyboard enters the board, if it can.
        entry: Option<String>,
    },
}

/// A widget on view. Only the widget trees know their order, and the captions that never change.
#[derive(Clone, Debug, PartialEq)]
pub enum ReadableWidget {
    /// A caption outside any button.
    Caption {
        name: String,
        text: String,
        place: Rect,
    },
    Button {
        control: Control,
        /// The texts of the captions inside the button.
        captions: Vec<String>,
        place: Rect,
    },
    /// The board's place.
    Stage,
}

impl Reading {
    /// Every item, with a board's cells after it.
    pub fn all(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().flat_map(|item| {
            let rows = match &item.kind {
                ItemKind::Board { rows, .. } => &rows[..],
                _ => &[],
            };
            [item].into_iter().chain(rows.iter().flatten())
        })
    }
}

fn as_array<S: Serializer>(place: &Rect, serializer: S) -> Result<S::Ok, S::Error> {
    let Rect { corner, size } = place;
    let numbers = [corner.x, corner.y, size.x, size.y].map(|number| number.round() as i32);
    numbers.serialize(serializer)
}

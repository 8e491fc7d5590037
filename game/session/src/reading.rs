//! What is on show, as a screen reader is told it.

pub(crate) mod cells;
pub(crate) mod names;

use crate::{Control, Rect};
use serde::{Serialize, Serializer};

/// A screen in words. As JSON it is what `executor-wasm/page/game.d.ts` describes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// The screen's name in the code.
    pub screen: String,
    /// Its heading.
    pub title: String,
    /// The tag of the language that it is in, by which a reader picks its voice.
    pub language: String,
    /// The window's width and height, in physical pixels.
    pub size: [u32; 2],
    /// What is on it, in the order to read it in.
    pub items: Vec<Item>,
    /// The id of the button or cell that the keyboard's ring is on.
    pub focus: Option<String>,
}

/// One thing to read.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Item {
    /// A widget's or a cell's name, which no other item of the screen has.
    pub id: String,
    /// What is read out.
    pub name: String,
    /// Where it is seen, in the same pixels.
    #[serde(serialize_with = "as_array")]
    pub place: Rect,
    /// What it is.
    pub kind: ItemKind,
}

/// What an [`Item`] is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum ItemKind {
    /// Only to be read.
    Text,
    /// A button or a cell, for [`crate::Intent::Focus`] and [`crate::Intent::Activate`].
    Button {
        /// Whether it can act.
        enabled: bool,
        /// Whether it is on, if it is a switch or one of a choice.
        chosen: Option<bool>,
    },
    /// The cells: buttons where the board is played on, and texts where it is a picture.
    Board {
        /// From the top, each from the left.
        rows: Vec<Vec<Item>>,
        /// The id of the cell at which the keyboard comes in, if it can.
        entry: Option<String>,
    },
}

/// A widget on view. Only the widget trees know their order, and the captions that never change.
#[derive(Clone, Debug, PartialEq)]
pub enum Legible {
    /// A caption outside any button.
    Caption {
        /// The widget's name.
        name: String,
        /// What it says.
        text: String,
        /// Where it lies.
        place: Rect,
    },
    /// A button.
    Button {
        /// Which.
        control: Control,
        /// What the captions in it say.
        captions: Vec<String>,
        /// Where it lies.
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

//! What a tier has learnt: the worth of the ways in which a cell's neighbourhood can stand.

mod neighbourhood;

use bloom_rules::{Board, Game, Grid, Position};
use serde::{Deserialize, Serialize};

pub(crate) use neighbourhood::{Features, Neighbourhoods};

const WEIGHTS_PER_ROW: usize = 24;

/// An evaluation for Bloom on any board of one grid and one pair of margins.
///
/// A position is worth the sum of its features, each blended from `early` to `late` as the board
/// fills. Every cell has two: how its neighbours stand, and how many of each side are near it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patterns {
    pub grid: Grid,
    pub margin: u8,
    pub chain_margin: u8,
    /// Each feature's worth to the mover on an empty board, in hundredths of a cell.
    pub early: FeatureWeights,
    /// Each feature's worth to the mover on a full board.
    pub late: FeatureWeights,
}

/// A weight for each feature. A file holds them in rows of text, as they are too many for a line
/// each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct FeatureWeights(pub Vec<i16>);

impl Patterns {
    /// Patterns for boards like `board` that have learnt nothing: they only count cells.
    pub fn untrained(board: &Board) -> Patterns {
        let ownership = Features::of(board.grid()).ownership.iter();
        let worths = FeatureWeights(ownership.map(|owner| owner * 100).collect());
        Patterns {
            grid: board.grid(),
            margin: board.margin(),
            chain_margin: board.chain_margin(),
            early: worths.clone(),
            late: worths,
        }
    }

    /// Whether the patterns were trained for the rules of `board`, whatever its shape.
    pub fn apply_to(&self, board: &Board) -> bool {
        (board.game(), board.grid()) == (Game::Bloom, self.grid)
            && (board.margin(), board.chain_margin()) == (self.margin, self.chain_margin)
    }

    /// The indices in `early` and `late` that add up to the worth of `position`.
    pub fn features(position: &Position) -> Vec<u16> {
        let features = Features::of(position.board().grid());
        let codes = Neighbourhoods::of(position.board()).codes(position);
        let turn = features.turn(position.legal_moves().len());
        let all = codes
            .into_iter()
            .map(|code| features.of_code(code))
            .chain([turn]);
        all.map(|feature| feature as u16).collect()
    }

    /// The field that has too few or too many numbers, and what is wrong with it.
    pub(crate) fn fault(&self) -> Option<(&'static str, String)> {
        let wanted = Features::of(self.grid).count();
        let lists = [("early", &self.early), ("late", &self.late)];
        let (field, FeatureWeights(list)) =
            lists.into_iter().find(|(_, list)| list.0.len() != wanted)?;
        let cause = format!("must have {wanted} numbers, not {}", list.len());
        Some((field, cause))
    }
}

impl From<FeatureWeights> for Vec<String> {
    fn from(FeatureWeights(worths): FeatureWeights) -> Vec<String> {
        let row = |row: &[i16]| row.iter().map(i16::to_string).collect::<Vec<_>>().join(" ");
        worths.chunks(WEIGHTS_PER_ROW).map(row).collect()
    }
}

impl TryFrom<Vec<String>> for FeatureWeights {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<FeatureWeights, String> {
        let (mut worths, least, most) = (Vec::new(), i16::MIN, i16::MAX);
        for (row, number) in rows.iter().zip(1..) {
            let fault = |_| format!("row {number} must hold whole numbers from {least} to {most}");
            for word in row.split_whitespace() {
                worths.push(word.parse().map_err(fault)?);
            }
        }
        Ok(FeatureWeights(worths))
    }
}

//! Plays a list of moves that are given by name.

use crate::{IllegalMove, NotationError, Played, Position};

/// The first move of a list that can't be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({name}) is illegal: {cause}")]
pub struct ReplayError {
    /// The move's place in the list, from 1.
    pub number: usize,
    /// The move's name, as it was given.
    pub name: String,
    pub cause: ReplayCause,
}

/// Why a named move can't be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayCause {
    #[error(transparent)]
    Name(#[from] NotationError),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

impl Position {
    /// Plays the named cells one after another, from this position.
    ///
    /// ```
    /// use bloom_rules::{Board, BoardSpec};
    ///
    /// let start = Board::new(BoardSpec::bloom_hexagon(2))?.start();
    /// assert_eq!(start.replay(["c3", "B5"])?[1].after.to_string(), "x../..../..x../..../.oo x");
    /// let error = start.replay(["c3", "c3"]).unwrap_err();
    /// assert_eq!(error.to_string(), "move 2 (c3) is illegal: c3 already belongs to amber");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Vec<Played>, ReplayError> {
        let mut moves: Vec<Played> = Vec::new();
        for name in names {
            let name = name.as_ref();
            let before = moves.last().map_or(self, |last| &last.after);
            let played = before.play_named(name).map_err(|cause| ReplayError {
                number: moves.len() + 1,
                name: name.to_owned(),
                cause,
            })?;
            moves.push(played);
        }
        Ok(moves)
    }

    fn play_named(&self, name: &str) -> Result<Played, ReplayCause> {
        Ok(self.play(self.board().parse_cell(name)?)?)
    }
}

//! The terms of a new match, and its first state.

use super::{Clock, Id, Refusal, Seat, State, referee::invalid, state::BOARD_FILE};
use crate::{
    BoardDesign, DEFAULT_BOARD, Library, MAX_ID_CHARS, Match, NamedBoard, text::check_label, write,
};
use bloom_rules::Side;
use serde::{Deserialize, Serialize};

/// What a new match is to be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Terms {
    /// A built-in board's id, or what to call [`Self::board_file`].
    pub board: String,
    /// Any other board, as the text of its file.
    pub board_file: Option<String>,
    /// The maker's seat.
    pub side: Seat,
    /// Whether the second player may take amber after the first move.
    pub swap: bool,
    /// What is added to azure's count, or to amber's if negative.
    pub head_start: i32,
    /// The time that each player has, if that is limited.
    pub clock: Option<Clock>,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            board: DEFAULT_BOARD.into(),
            board_file: None,
            side: Seat::Amber,
            swap: false,
            head_start: 0,
            clock: None,
        }
    }
}

impl Terms {
    /// Those of a new match that has one player here.
    pub fn of(new: &Match, clock: Option<Clock>) -> Self {
        let own = new.seats().own_side().unwrap_or(Side::Amber);
        Self {
            board: new.board().id.clone(),
            board_file: Some(file_of(&new.board().value)),
            side: Seat::BOTH[own.index()],
            swap: new.options().has_swap_rule,
            head_start: new.position().board().head_start(),
            clock,
        }
    }

    fn named_board(&self) -> Result<NamedBoard, Refusal> {
        check_label("board", &self.board, MAX_ID_CHARS).map_err(invalid)?;
        match (&self.board_file, Library::shipped_board(&self.board)) {
            (Some(text), _) => Ok(NamedBoard::read(BOARD_FILE, text.as_bytes())?),
            (None, Some(shipped)) => Ok(shipped.value),
            (None, None) => Err(invalid(format!(
                "there is no board `{}`: name a built-in one, such as `{DEFAULT_BOARD}`, or give its `{BOARD_FILE}`",
                self.board
            ))),
        }
    }
}

/// Written anew, so that nothing else of a sender's text is passed on.
fn file_of(board: &NamedBoard) -> String {
    write(&BoardDesign::from(board))
}

impl State {
    /// A match that waits for its second player.
    pub fn new(id: Id, terms: &Terms, now: i64) -> Result<Self, Refusal> {
        let checked = terms.clock.map_or(Ok(()), Clock::check);
        checked.map_err(|cause| invalid(format!("clock: {cause}")))?;
        let mut state = Self {
            id,
            version: 0,
            changed_at: now,
            board: terms.board.clone(),
            board_file: file_of(&terms.named_board()?),
            swap: terms.swap,
            head_start: terms.head_start,
            clock: terms.clock,
            free_seat: Some(terms.side.other()),
            moves: Vec::new(),
            swapped: false,
            position: String::new(),
            turn: None,
            time_left: None,
            increments_owed: [0; 2],
            takebacks: 0,
            deadline: None,
            offer: None,
            declined: None,
            last_declined: [None; 2],
            ending: None,
            winner: None,
            result: String::new(),
            rematch: None,
        };
        state.restart(now)?;
        Ok(state)
    }

    /// Becomes the first version of a match on the same terms.
    pub(super) fn restart(&mut self, now: i64) -> Result<(), Refusal> {
        self.version = 1;
        self.moves.clear();
        self.swapped = false;
        self.time_left = self.clock.map(|clock| [clock.start(); 2]);
        self.increments_owed = [0; 2];
        self.takebacks = 0;
        self.declined = None;
        self.last_declined = [None; 2];
        self.ending = None;
        self.winner = None;
        self.result = "none".into();
        self.rematch = None;
        let (_, position) = self.replay()?;
        self.begin_turn(&position, now);
        Ok(())
    }
}

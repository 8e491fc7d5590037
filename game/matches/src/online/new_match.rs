//! What a new online match is made from, and its first state.

use super::{MatchState, OnlineId, Referee, Refusal, Seat, ending, state::BOARD_FILE};
use crate::{Match, PlayerName};
use bloom_content::board::{BoardFile, NamedBoard};
use bloom_content::library::{DEFAULT_BOARD, Library};
use bloom_content::schema::write;
use bloom_content::site::TimeControl;
use bloom_content::text::{MAX_ID_CHARS, check_label};
use bloom_rules::Side;
use serde::{Deserialize, Serialize};

/// The choices that a new online match is made from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NewMatch {
    /// A built-in board's id, or what to call [`Self::board_file`].
    pub board: String,
    /// A board that isn't built in, as the text of its file.
    pub board_file: Option<String>,
    /// The maker's seat.
    pub side: Seat,
    /// Whether the second player may take amber after the first move.
    pub swap: bool,
    /// What is added to azure's count, or to amber's if negative.
    pub head_start: i32,
    /// The time that each player has, if that is limited.
    pub clock: Option<TimeControl>,
    /// The maker's name.
    #[serde(skip_serializing_if = "PlayerName::is_empty")]
    pub name: PlayerName,
}

impl Default for NewMatch {
    fn default() -> Self {
        Self {
            board: DEFAULT_BOARD.into(),
            board_file: None,
            side: Seat::Amber,
            swap: false,
            head_start: 0,
            clock: None,
            name: PlayerName::default(),
        }
    }
}

impl NewMatch {
    /// The choices that play `new` online. The player at this device is the maker.
    pub fn of(new: &Match, clock: Option<TimeControl>) -> Self {
        let own = new.seats().own_side().unwrap_or(Side::Amber);
        Self {
            board: new.board().id.clone(),
            board_file: Some(file_of(&new.board().value)),
            side: Seat::BOTH[own.index()],
            swap: new.options().has_swap_rule,
            head_start: new.position().board().head_start(),
            clock,
            name: PlayerName::default(),
        }
    }

    /// Checks the choices, and returns a match that waits for its second player.
    pub fn start(&self, id: OnlineId, now: i64) -> Result<MatchState, Refusal> {
        let checked = self.clock.map_or(Ok(()), TimeControl::check);
        checked.map_err(|cause| Refusal::invalid(format!("clock: {cause}")))?;
        let mut state = self.first_state(id, file_of(&self.named_board()?), now)?;
        state.free_seat = Some(self.side.other());
        state.names[self.side.index()] = self.name.clone();
        Ok(state)
    }

    fn named_board(&self) -> Result<NamedBoard, Refusal> {
        check_label("board", &self.board, MAX_ID_CHARS).map_err(Refusal::invalid)?;
        match (&self.board_file, Library::shipped_board(&self.board)) {
            (Some(text), _) => Ok(NamedBoard::read(BOARD_FILE, text.as_bytes())?),
            (None, Some(shipped)) => Ok(shipped.value),
            (None, None) => Err(Refusal::invalid(format!(
                "there is no board `{}`: name a built-in one, such as `{DEFAULT_BOARD}`, or give its `{BOARD_FILE}`",
                self.board
            ))),
        }
    }

    fn first_state(
        &self,
        id: OnlineId,
        board_file: String,
        now: i64,
    ) -> Result<MatchState, Refusal> {
        let mut state = MatchState {
            id,
            version: 1,
            changed_at: now,
            board: self.board.clone(),
            board_file,
            swap: self.swap,
            head_start: self.head_start,
            clock: self.clock,
            names: Default::default(),
            free_seat: None,
            moves: Vec::new(),
            swapped: false,
            position: String::new(),
            turn: None,
            time_left: self.clock.map(|control| [control.start(); 2]),
            increments_owed: [0; 2],
            takebacks: 0,
            deadline: None,
            offer: None,
            declined: None,
            last_declined: [None; 2],
            ending: None,
            winner: None,
            result: ending::ugi_result(None).into(),
            rematch: None,
        };
        Referee::new(&mut state)?.write_state(now);
        Ok(state)
    }
}

/// The first state of the match after `last`. The players change seats, and a head start stays
/// with the player who had it.
pub(super) fn rematch(last: &MatchState, id: OnlineId) -> Result<MatchState, Refusal> {
    let next = NewMatch {
        board: last.board.clone(),
        swap: last.swap,
        head_start: last.head_start.saturating_neg(),
        clock: last.clock,
        ..NewMatch::default()
    };
    let mut state = next.first_state(id, last.board_file.clone(), last.changed_at)?;
    state.names = Seat::BOTH.map(|seat| last.names[seat.other().index()].clone());
    Ok(state)
}

/// Writes a board's file anew, so that nothing else of a sender's text is passed on.
fn file_of(board: &NamedBoard) -> String {
    write(&BoardFile::from(board))
}

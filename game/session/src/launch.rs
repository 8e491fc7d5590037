//! A match asked for by a command line or a link.

use crate::link::{Link, LinkFault};
use bloom_content::{
    DEFAULT_BOARD, DEFAULT_TIER, Entry, Library, Match, MatchRecord, NamedBoard, OwnSet, Record,
    Seat, Swap, UnknownId, printable,
};
use bloom_rules::{BoardError, ReplayError, Side};

/// What to start with. A board, a seat or a move starts a match at once.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Launch {
    /// A board's id.
    pub board: Option<String>,
    /// `human` or a tier's id.
    pub amber: Option<String>,
    /// `human` or a tier's id.
    pub azure: Option<String>,
    /// A theme's id.
    pub theme: Option<String>,
    /// The first match's seed. Those of later matches follow from it.
    pub seed: Option<u64>,
    /// The cells that have been played, and any `swap`.
    pub moves: Vec<String>,
    /// A whole match, with a board of its own, in place of all those.
    pub record: Option<Record>,
    /// The side on which a person began who plays elsewhere, by link.
    pub friend: Option<Side>,
    /// Whether the second player may take amber after the first move.
    pub has_swap_rule: bool,
    /// What is added to azure's count, or to amber's if negative.
    pub head_start: Option<i32>,
    /// The side that has given up, after the last move.
    pub resigned: Option<Side>,
    /// A designer's lesson or puzzle to open, by its file's id or name.
    pub puzzle: Option<String>,
    /// Whether the second player has taken amber, in `record`.
    is_record_swapped: bool,
}

/// Why a game can't start as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LaunchError {
    /// No file has that id.
    #[error(transparent)]
    Unknown(#[from] UnknownId),
    /// A seat is neither a person nor a tier.
    #[error("{0}, or human")]
    Seat(UnknownId),
    /// A move can't be played.
    #[error("move {number}: {cause}")]
    Move {
        /// Counted from 1.
        number: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// The head start doesn't suit the board.
    #[error(transparent)]
    HeadStart(BoardError),
    /// No designer's lesson or puzzle has that id.
    #[error("the data folder has no lesson or puzzle `{}` that can be played", printable(.0))]
    Puzzle(String),
    /// A link's record can't be read.
    #[error("{0}")]
    Record(String),
    /// A part of a link makes no sense.
    #[error("`{}`: {cause}", printable(.part))]
    Link {
        /// The part, as it was given.
        part: String,
        /// What is wrong with it.
        cause: &'static str,
    },
}

impl From<ReplayError> for LaunchError {
    fn from(error: ReplayError) -> Self {
        Self::Move {
            number: error.number,
            cause: error.cause.to_string(),
        }
    }
}

impl Launch {
    /// Reads a URL's fragment, such as `#board=small&azure=sharp&moves=c2,c4`, or a text that
    /// holds one.
    pub fn from_link(fragment: &str) -> Result<Self, LaunchError> {
        Ok(Link::parse(fragment)?.launch)
    }

    /// Asks for this match.
    pub fn set_record(&mut self, whole: MatchRecord) {
        self.has_swap_rule = whole.swap != Swap::Off;
        self.is_record_swapped = whole.swap == Swap::Taken;
        self.resigned = whole.resigned;
        self.record = Some(whole.record);
    }

    pub(crate) fn whole_record(&self) -> Option<MatchRecord> {
        Some(self.with_decisions(self.record.clone()?))
    }

    fn with_decisions(&self, record: Record) -> MatchRecord {
        let mut whole = MatchRecord::from(record);
        whole.resigned = self.resigned;
        whole.swap = match self.has_swap_rule {
            _ if self.is_record_swapped => Swap::Taken,
            true => Swap::Allowed,
            false => Swap::Off,
        };
        whole
    }

    /// The match that is asked for, if one is.
    pub(crate) fn to_match(
        &self,
        library: &Library,
        seed: u64,
    ) -> Result<Option<Match>, LaunchError> {
        if !self.names_a_match() {
            return Ok(None);
        }
        let record = match self.whole_record() {
            Some(record) => record,
            None => {
                let board = library.board(self.board_id())?;
                let seats = self.seats();
                check_tiers(&seats, library).map_err(LaunchError::Seat)?;
                self.record_on(board.clone(), seats, seed)?
            }
        };
        let named = Match::from_record(record, self.friend);
        let named = named.map_err(|error| LaunchError::Record(error.to_string()))?;
        Ok(Some(named))
    }

    /// The set of the exercise that is asked for, if one is, and its place there.
    pub(crate) fn to_exercise(
        &self,
        library: &Library,
    ) -> Result<Option<(OwnSet, usize)>, LaunchError> {
        let Some(name) = &self.puzzle else {
            return Ok(None);
        };
        let found = library.find_exercise(name);
        let (set, index) = found.ok_or_else(|| LaunchError::Puzzle(name.clone()))?;
        Ok(Some((set.clone(), index)))
    }

    pub(crate) fn names_a_match(&self) -> bool {
        let ids = [&self.board, &self.amber, &self.azure];
        let has_terms = self.has_swap_rule || self.head_start.is_some();
        has_terms
            || self.record.is_some()
            || ids.iter().any(|id| id.is_some())
            || !self.moves.is_empty()
    }

    pub(crate) fn board_id(&self) -> &str {
        self.board.as_deref().unwrap_or(DEFAULT_BOARD)
    }

    pub(crate) fn seats(&self) -> [Seat; 2] {
        let amber = self.amber.as_deref().map_or(Seat::Human, Seat::from);
        [amber, self.azure.as_deref().unwrap_or(DEFAULT_TIER).into()]
    }

    pub(crate) fn record_on(
        &self,
        board: Entry<NamedBoard>,
        seats: [Seat; 2],
        seed: u64,
    ) -> Result<MatchRecord, LinkFault> {
        let Entry {
            id,
            value: mut board,
        } = board;
        let (cells, most) = (
            self.head_start.unwrap_or(0),
            board.board.largest_head_start(),
        );
        let with_head_start = board.board.with_head_start(cells);
        board.board =
            with_head_start.map_err(|error| LinkFault::HeadStart { cells, most, error })?;
        let mut whole = self.with_decisions(Record {
            id,
            board,
            seats,
            seed,
            moves: Vec::new(),
        });
        let position = whole.set_moves(&self.moves).map_err(LinkFault::Move)?;
        if whole.resigned.is_some() && position.winner().is_some() {
            return Err(LinkFault::Record("record-resigned-too-late".into()));
        }
        Ok(whole)
    }
}

pub(crate) fn check_tiers(seats: &[Seat; 2], library: &Library) -> Result<(), UnknownId> {
    seats.iter().try_for_each(|seat| match seat {
        Seat::Tier(id) => library.tier(id).map(drop),
        Seat::Human => Ok(()),
    })
}

//! A match asked for by a command line or a link.

use crate::record::{self, Record};
use crate::{Match, Step, seats::PlayerKind};
use bloom_content::library::{DEFAULT_BOARD, DEFAULT_TIER, Entry, Library, OwnSet, UnknownId};
use bloom_content::text::{self, printable};
use bloom_content::{board::NamedBoard, campaign::Place, words::Message};
use bloom_rules::{BoardError, ReplayError, Side};

/// What the game starts with. A board, a seat or a move starts a match at once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Launch {
    /// The board's id.
    pub board: Option<String>,
    /// Who plays amber: `human` or a tier's id.
    pub amber: Option<String>,
    /// Who plays azure: `human` or a tier's id.
    pub azure: Option<String>,
    /// The theme's id.
    pub theme: Option<String>,
    /// The first match's seed, from which later matches' seeds are derived.
    pub seed: Option<u64>,
    /// The cells that have been played, and any `swap`.
    pub moves: Vec<String>,
    /// A whole match, with a board of its own, in place of the fields that describe one.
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
    /// A campaign to open, by its id. A dot and a stage's id after that open the stage, even if it is locked.
    pub campaign: Option<String>,
}

/// Why a game can't start as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LaunchError {
    #[error(transparent)]
    Unknown(#[from] UnknownId),
    /// A seat is neither a person nor a tier.
    #[error("{0}, or human")]
    Player(UnknownId),
    #[error("move {}: {}", .0.number, .0.cause)]
    Move(#[from] ReplayError),
    /// The head start of `cells` doesn't suit the board, which allows `most`.
    #[error("{error}")]
    HeadStart {
        cells: i32,
        most: i32,
        error: BoardError,
    },
    /// A side resigns after the last move has ended the match.
    #[error("{}", Message::from(self.clone()))]
    ResignedTooLate,
    /// The campaign has no stage with that id.
    #[error("the campaign has no stage `{}`", printable(.0))]
    Stage(String),
    /// No designer's lesson or puzzle has that id.
    #[error("the data folder has no lesson or puzzle `{}` that can be played", printable(.0))]
    Puzzle(String),
}

impl From<LaunchError> for Message {
    /// The error in a player's words, for a link.
    fn from(error: LaunchError) -> Self {
        let unknown = |id, unknown: UnknownId| {
            Self::new(id)
                .with("id", printable(&unknown.id))
                .with("choices", printable(&unknown.choices.join(", ")))
                .with("kind", unknown.kind)
        };
        match error {
            LaunchError::Unknown(id) => unknown("link-unknown-design", id),
            LaunchError::Player(id) => unknown("link-unknown-player", id),
            LaunchError::Move(error) => record::explain(&error),
            LaunchError::HeadStart { cells, most, .. } => Self::new("record-bad-head-start")
                .with("value", cells.to_string())
                .with("most", most),
            LaunchError::ResignedTooLate => Self::new("record-resigned-too-late"),
            LaunchError::Stage(_) => Self::new("link-no-stage"),
            LaunchError::Puzzle(_) => Self::new("link-no-exercise"),
        }
    }
}

impl Launch {
    /// The match that is asked for, if any.
    pub fn to_match(&self, library: &Library, seed: u64) -> Result<Option<Match>, LaunchError> {
        if !self.names_a_match() {
            return Ok(None);
        }
        let record = match self.record.clone() {
            Some(record) => record,
            None => {
                let board = library.board(self.board_id())?;
                let seats = self.seats();
                check_tiers(&seats, library).map_err(LaunchError::Player)?;
                self.record_on(board.clone(), seats, seed)?
            }
        };
        let named = Match::from_record(record, self.friend);
        named.map(Some).map_err(|_| LaunchError::ResignedTooLate)
    }

    /// The set that holds the lesson or puzzle that is asked for, and its index in that set.
    pub fn to_exercise(&self, library: &Library) -> Result<Option<(OwnSet, usize)>, LaunchError> {
        let Some(name) = &self.puzzle else {
            return Ok(None);
        };
        let found = library.find_exercise(name);
        let (set, index) = found.ok_or_else(|| LaunchError::Puzzle(name.clone()))?;
        Ok(Some((set.clone(), index)))
    }

    /// The id of the campaign that is asked for, and the place of any stage.
    pub fn to_campaign(
        &self,
        library: &Library,
    ) -> Result<Option<(String, Option<Place>)>, LaunchError> {
        let Some(name) = &self.campaign else {
            return Ok(None);
        };
        // A campaign's id may have dots, and a stage's has none.
        let (id, stage) = match name.rsplit_once('.') {
            Some((id, stage)) if library.campaign(name).is_err() => (id, Some(stage)),
            _ => (&**name, None),
        };
        let Entry { id, value } = library.campaign(id)?;
        let place_of = |stage: &str| match value.find(&text::id(stage)) {
            Some((place, _)) => Ok(place),
            None => Err(LaunchError::Stage(stage.to_owned())),
        };
        Ok(Some((id.clone(), stage.map(place_of).transpose()?)))
    }

    pub(crate) fn names_a_match(&self) -> bool {
        let ids = [&self.board, &self.amber, &self.azure];
        let has_options = self.has_swap_rule || self.head_start.is_some();
        has_options
            || self.record.is_some()
            || ids.iter().any(|id| id.is_some())
            || !self.moves.is_empty()
    }

    pub(crate) fn board_id(&self) -> &str {
        self.board.as_deref().unwrap_or(DEFAULT_BOARD)
    }

    pub(crate) fn seats(&self) -> [PlayerKind; 2] {
        let amber = self.amber.as_deref().map(PlayerKind::from);
        let azure = self.azure.as_deref().unwrap_or(DEFAULT_TIER);
        [amber.unwrap_or(PlayerKind::Human), azure.into()]
    }

    pub(crate) fn record_on(
        &self,
        board: Entry<NamedBoard>,
        seats: [PlayerKind; 2],
        seed: u64,
    ) -> Result<Record, LaunchError> {
        let (id, mut board) = (board.id, board.value);
        let cells = self.head_start.unwrap_or(0);
        let most = board.board.largest_head_start();
        let with_head_start = board.board.with_head_start(cells);
        board.board =
            with_head_start.map_err(|error| LaunchError::HeadStart { cells, most, error })?;
        let mut record = Record {
            id,
            board,
            seats,
            seed,
            has_swap_rule: self.has_swap_rule,
            steps: Vec::new(),
        };
        let position = record.set_moves(&self.moves)?;
        if self.resigned.is_some() && position.winner().is_some() {
            return Err(LaunchError::ResignedTooLate);
        }
        record.steps.extend(self.resigned.map(Step::Resignation));
        Ok(record)
    }
}

pub(crate) fn check_tiers(seats: &[PlayerKind; 2], library: &Library) -> Result<(), UnknownId> {
    seats.iter().try_for_each(|seat| match seat {
        PlayerKind::Tier(id) => library.tier(id).map(drop),
        PlayerKind::Human => Ok(()),
    })
}

//! A match asked for by a command line or a link.

use crate::table::History;
use bloom_content::{DEFAULT_BOARD, DEFAULT_TIER, Library, Record, Seat, UnknownId, printable};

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
    /// The cells that have been played.
    pub moves: Vec<String>,
    /// A whole match, with a board of its own, in place of all those.
    pub record: Option<Record>,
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

impl Launch {
    /// Reads a URL's fragment, such as `#board=small&azure=sharp&moves=c2,c4`.
    pub fn from_link(fragment: &str) -> Result<Self, LaunchError> {
        let mut launch = Self::default();
        let mut seen = Vec::new();
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        for (name, value) in form_urlencoded::parse(fragment.as_bytes()) {
            let error = |cause| {
                let part = format!("{name}={value}").chars().take(60).collect();
                LaunchError::Link { part, cause }
            };
            let (name, value) = (name.trim().to_lowercase(), value.trim().to_owned());
            if seen.contains(&name) {
                return Err(error("it is given twice"));
            }
            match name.as_str() {
                "board" => launch.board = Some(value),
                "amber" => launch.amber = Some(value),
                "azure" => launch.azure = Some(value),
                "theme" => launch.theme = Some(value),
                "record" => {
                    launch.record = Some(
                        Record::from_link_value(&value)
                            .map_err(|problem| LaunchError::Record(problem.to_string()))?,
                    )
                }
                "seed" => {
                    let cause = "a seed is a whole number from 0 to 18446744073709551615";
                    launch.seed = Some(value.parse().map_err(|_| error(cause))?);
                }
                "moves" => {
                    let moves = value.split([',', ' ']).filter(|name| !name.is_empty());
                    launch.moves = moves.map(str::to_owned).collect();
                }
                _ => {
                    return Err(error(
                        "a link takes board, amber, azure, theme, seed and moves, or a record",
                    ));
                }
            }
            seen.push(name);
        }
        Ok(launch)
    }

    /// The match that is asked for, if one is.
    pub(crate) fn history(
        &self,
        library: &Library,
        seed: u64,
    ) -> Result<Option<History>, LaunchError> {
        if let Some(record) = &self.record {
            return Ok(History::from_record(record.clone()));
        }
        if [&self.board, &self.amber, &self.azure]
            .iter()
            .all(|id| id.is_none())
            && self.moves.is_empty()
        {
            return Ok(None);
        }
        let entry = library.board(self.board.as_deref().unwrap_or(DEFAULT_BOARD))?;
        let seat = |name: &str| match Seat::from(name) {
            Seat::Tier(id) => library
                .tier(&id)
                .map(|_| Seat::Tier(id))
                .map_err(LaunchError::Seat),
            human => Ok(human),
        };
        let seats = [
            self.amber.as_deref().map_or(Ok(Seat::Human), seat)?,
            seat(self.azure.as_deref().unwrap_or(DEFAULT_TIER))?,
        ];
        let mut history = History::new(entry.clone(), seats, seed);
        for (index, name) in self.moves.iter().enumerate() {
            let error = |cause: String| LaunchError::Move {
                number: index + 1,
                cause,
            };
            let cell = entry
                .value
                .board
                .parse_cell(name)
                .map_err(|cause| error(cause.to_string()))?;
            history
                .play(cell)
                .map_err(|cause| error(cause.to_string()))?;
        }
        Ok(Some(history))
    }
}

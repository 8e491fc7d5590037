//! Links to the analysis board, and to a move to find. They name no players, and store nothing.

use super::{record_fragment, text};
use crate::{Match, Step, Variation, record::Record, seats::PlayerKind};
use bloom_content::{library::Library, words::Message};
use bloom_rules::{Board, Position};

/// The characters of a position's notation that a chat would mangle, and what a link has for each.
const STAND_INS: [(char, char); 2] = [('/', '-'), ('.', '0')];

/// The parts of a link that show its match in another way than to play it.
#[derive(Debug, Default)]
pub struct StudyParts {
    /// The line that the analysis board opens on.
    pub line: Option<Variation>,
    /// The position that the analysis board begins from, in place of the board's start.
    position: Option<String>,
    /// How many cells the move to find flips.
    pub find: Option<usize>,
}

impl StudyParts {
    /// Reads the part `line`, `position` or `find`, unless its value is malformed.
    pub(super) fn read(&mut self, name: &str, value: &str) -> Option<()> {
        match name {
            "find" => self.find = Some(text::squeezed(value).parse().ok()?),
            "position" => self.position = Some(value.split_whitespace().collect()),
            _ => {
                let (after, moves) = value.split_once(',').unwrap_or((value, ""));
                self.line = Some(Variation {
                    after: text::squeezed(after).parse().ok()?,
                    moves: text::moves(moves),
                });
            }
        }
        Some(())
    }

    /// Whether the link opens the analysis board.
    pub fn is_analysis(&self) -> bool {
        self.line.is_some() || self.position.is_some()
    }

    /// The position that the link sets up on `board`, if it sets one up.
    pub fn position_on(&self, board: &Board) -> Result<Option<Position>, Message> {
        let read = |written: &String| {
            let (rows, turn) = written.rsplit_once('-')?;
            let rows = (STAND_INS.iter()).fold(rows.to_owned(), |rows, &(real, stand_in)| {
                rows.replace(stand_in, &real.to_string())
            });
            board.parse_position(&format!("{rows} {turn}")).ok()
        };
        let position = self.position.as_ref().map(read);
        position
            .map(|read| read.ok_or("link-bad-position".into()))
            .transpose()
    }
}

/// The fragment that opens the analysis board on a line of `subject`, or of a position that has been
/// `set_up` on its board.
pub fn analysis_fragment(
    subject: &Match,
    set_up: Option<&Position>,
    line: &Variation,
    library: &Library,
) -> String {
    let words = [line.after.to_string()]
        .into_iter()
        .chain(line.moves.iter().cloned());
    let position = set_up.map(|position| {
        let written = STAND_INS
            .iter()
            .fold(position.to_string(), |text, &(real, stand_in)| {
                text.replace(real, &stand_in.to_string())
            });
        format!("position={}&", written.replace(' ', "-"))
    });
    format!(
        "line={}&{}{}",
        Vec::from_iter(words).join(","),
        position.unwrap_or_default(),
        anonymous_fragment(subject, subject.moves().len(), library)
    )
}

/// The fragment that asks for a move which flips `cells`, after the first `moves` of `subject`. It
/// doesn't hold the answer.
pub fn find_fragment(subject: &Match, moves: usize, cells: usize, library: &Library) -> String {
    format!(
        "find={cells}&{}",
        anonymous_fragment(subject, moves, library)
    )
}

/// The first `moves` of a match, without its players and its seed, which online is the match's id.
fn anonymous_fragment(subject: &Match, moves: usize, library: &Library) -> String {
    let record = Record {
        seats: [PlayerKind::Human, PlayerKind::Human],
        seed: 0,
        has_swap_rule: false,
        steps: Vec::from_iter(subject.moves()[..moves].iter().copied().map(Step::Move)),
        ..subject.record()
    };
    record_fragment(&record, library)
}

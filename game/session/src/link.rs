//! A match as a URL's fragment: making one, and following one.

mod exercise;
mod fault;
mod text;
mod visit;

pub(crate) use exercise::Exercise;
pub(crate) use fault::LinkFault;
pub(crate) use visit::Visit;

use crate::{Launch, launch::check_tiers};
use bloom_content::{
    Entry, Library, MAX_ID_CHARS, Match, MatchRecord, Seat, UnknownId, without_invisibles,
};
use bloom_rules::Side;
use visit::VisitParts;

/// The seed of a link that has moves and no seed, so that it opens the same match each time.
const UNSEEDED: u64 = 0;

/// What a link says.
#[derive(Debug, Default)]
pub(crate) struct Link {
    pub launch: Launch,
    pub visit: VisitParts,
    pub exercise: Option<Exercise>,
    /// Whether it has `moves=`, as every link that the game makes does. Such a link must show the
    /// sender's position, whatever boards and tiers are here.
    is_shared: bool,
}

/// The fragment that opens a match as it stands. `friend` is the side on which whoever is sent it began.
pub(crate) fn to(shared: &Match, library: &Library) -> String {
    if let Some(online) = shared.online().filter(|online| !online.is_gone) {
        return Visit::of(online).fragment(None);
    }
    let link = shared.whole_record().to_link(library);
    match shared.first_seats().friend() {
        Some(side) => format!("friend={side}&{link}"),
        None => link,
    }
}

/// A whole URL, where one is known.
pub(crate) fn url(fragment: &str, library: &Library) -> String {
    let on_site = || format!("{}#{fragment}", library.site_address().unwrap_or_default());
    visit::url(fragment, library).unwrap_or_else(on_site)
}

/// A link that also chooses a theme.
pub(crate) fn with_theme(link: &str, id: &str) -> String {
    let id: String = form_urlencoded::byte_serialize(id.as_bytes()).collect();
    // A chat would take a mark at the very end for the sentence's own.
    let stem = id.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
    let end = id[stem.len()..].bytes().map(|byte| format!("%{byte:02X}"));
    format!("{link}&theme={stem}{}", String::from_iter(end))
}

/// Whether a text holds a link, rather than a record.
pub(crate) fn is_in(text: &str) -> bool {
    text::start(&without_invisibles(text)).is_some()
}

impl Link {
    pub fn parse(text: &str) -> Result<Self, LinkFault> {
        let text = &without_invisibles(text);
        let (mut link, mut seen) = (Self::default(), Vec::new());
        let mut whole_record = None;
        for (name, value) in text::parts(text) {
            let part = || format!("{name}={value}").chars().take(60).collect();
            if seen.contains(&name) {
                return Err(LinkFault::Twice(part()));
            }
            let launch = &mut link.launch;
            let id = || match value.chars().count() {
                ..=MAX_ID_CHARS => Ok(Some(value.clone())),
                _ => Err(LinkFault::TooLong(part())),
            };
            let side = || {
                let is_it = |side: &Side| text::squeezed(&value) == side.to_string();
                Side::BOTH
                    .into_iter()
                    .find(is_it)
                    .ok_or_else(|| LinkFault::Side(part()))
            };
            match name.as_str() {
                "board" => launch.board = id()?,
                "amber" => launch.amber = id()?,
                "azure" => launch.azure = id()?,
                "theme" => launch.theme = id()?,
                "record" => {
                    let record = MatchRecord::read_link_value(&value);
                    whole_record = Some(record.map_err(LinkFault::Record)?);
                }
                "seed" => {
                    let seed = value.replace(' ', "").parse();
                    launch.seed = Some(seed.map_err(|_| LinkFault::Seed(part()))?);
                }
                "friend" => launch.friend = Some(side()?),
                "resigned" => launch.resigned = Some(side()?),
                "swap" => {
                    launch.has_swap_rule = match &*text::squeezed(&value) {
                        "1" => true,
                        "0" => false,
                        _ => return Err(LinkFault::Switch(part())),
                    };
                }
                "head" => {
                    let cells = text::squeezed(&value).parse();
                    launch.head_start = Some(cells.map_err(|_| LinkFault::Cells(part()))?);
                }
                "moves" => {
                    launch.moves = text::moves(&value);
                    link.is_shared = true;
                }
                "puzzle" | "lesson" => link.exercise = Some(Exercise::read(&name, &value)?),
                "online" | "invite" | "server" => link.visit.read(&name, &value)?,
                _ => return Err(LinkFault::UnknownPart(part())),
            }
            seen.push(name);
        }
        if let Some(record) = whole_record {
            link.launch.set_record(record);
        }
        link.visit.finish(text)?;
        Ok(link)
    }

    /// The id of the theme that it chooses.
    pub fn theme(&self, library: &Library) -> Result<Option<String>, LinkFault> {
        let Some(typed) = &self.launch.theme else {
            return Ok(None);
        };
        match find(typed, library.themes(), |id| library.theme(id)) {
            Ok(theme) => Ok(Some(theme.id.clone())),
            // A friend's address may name a theme that only they have.
            Err(_) if self.exercise.is_some() => Ok(None),
            Err(_) if self.is_shared || self.launch.record.is_some() || self.visit.is_there() => {
                Ok(None)
            }
            Err(unknown) => Err(LinkFault::Unknown(unknown)),
        }
    }

    /// The match that it names, if it does. `fresh_seed` is for a new one that has none.
    pub fn to_match(&self, library: &Library, fresh_seed: u64) -> Result<Option<Match>, LinkFault> {
        let launch = &self.launch;
        let record = match launch.whole_record() {
            Some(record) => record,
            None if launch.names_a_match() => self.record(library, fresh_seed)?,
            None => return Ok(None),
        };
        let named = Match::from_record(record, launch.friend);
        Ok(Some(named.map_err(|_| LinkFault::damaged())?))
    }

    fn record(&self, library: &Library, fresh_seed: u64) -> Result<MatchRecord, LinkFault> {
        let board = find(self.launch.board_id(), library.boards(), |id| {
            let shipped = Library::shipped_board(id).filter(|_| self.is_shared);
            shipped.map_or_else(|| library.board(id).cloned(), Ok)
        });
        let seats = self.launch.seats().map(|seat| {
            let known = find(&seat.to_string(), library.tiers(), |id| {
                match Seat::from(id) {
                    Seat::Tier(id) => library.tier(&id).map(|_| Seat::Tier(id)),
                    Seat::Human => Ok(Seat::Human),
                }
            });
            known.unwrap_or(seat)
        });
        let is_blank = seats.iter().any(|seat| seat.to_string().is_empty());
        if !self.is_shared || is_blank {
            check_tiers(&seats, library).map_err(LinkFault::Player)?;
        }
        let usual_seed = match self.launch.moves[..] {
            [] => fresh_seed,
            _ => UNSEEDED,
        };
        let seed = self.launch.seed.unwrap_or(usual_seed);
        self.launch
            .record_on(board.map_err(LinkFault::Unknown)?, seats, seed)
    }
}

/// Looks up an id as it is typed, and then without the breaks and the chatter that it may have. An
/// id among `known` may hold a joiner, which the link has lost with all else that is invisible.
fn find<T, V>(
    typed: &str,
    known: &[Entry<V>],
    look_up: impl Fn(&str) -> Result<T, UnknownId>,
) -> Result<T, UnknownId> {
    look_up(typed).or_else(|unknown| {
        let ids = known.iter().map(|entry| entry.id.clone());
        let alike = ids.filter(|id| without_invisibles(id) == typed.to_lowercase());
        let found = (alike.chain(text::readings(typed))).find_map(|id| look_up(&id).ok());
        found.ok_or(unknown)
    })
}

//! The link to a match on a server. It never holds a seat's token.

use super::{LinkFault, text};
use bloom_content::{
    Library,
    online::{INVITE_LETTERS, Id, Online, server_address},
};

const SERVER: &str = "server=";

/// A match on a server, and perhaps the invite to its free seat.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Visit {
    pub server: String,
    pub id: Id,
    pub invite: Option<String>,
}

/// What a link says of one.
#[derive(Debug, Default)]
pub(crate) struct VisitParts {
    server: Option<String>,
    id: Option<Id>,
    invite: Option<String>,
}

impl Visit {
    /// Whoever follows it watches.
    pub fn of(online: &Online) -> Self {
        Self {
            server: online.server.clone(),
            id: online.id(),
            invite: None,
        }
    }

    /// The fragment, for a page whose own server is `home`.
    pub fn fragment(&self, home: Option<&str>) -> String {
        let mut parts = form_urlencoded::Serializer::new(String::new());
        if home != Some(&self.server) {
            parts.append_pair("server", &self.server);
        }
        parts.append_pair("online", &self.id.to_string());
        parts.extend_pairs(self.invite.iter().map(|invite| ("invite", invite)));
        parts.finish()
    }
}

/// The URL for a fragment that names a server. That is its own site, unless the data pairs it with another.
pub(super) fn url(fragment: &str, library: &Library) -> Option<String> {
    let (first, rest) = fragment
        .split_once('&')
        .filter(|_| fragment.starts_with(SERVER))?;
    let (_, server) = form_urlencoded::parse(first.as_bytes()).next()?;
    let site = library
        .site_address()
        .filter(|_| library.server().as_deref() == Some(&server));
    Some(match site {
        Some(site) if server_address(site).as_deref() != Ok(&server) => {
            format!("{site}#{fragment}")
        }
        _ => format!("{server}#{rest}"),
    })
}

/// A secret has a fixed length, so whatever follows it is a chat's.
fn hexadecimal(value: &str, letters: usize) -> Result<String, LinkFault> {
    let digits = text::squeezed(value);
    let digits = digits
        .chars()
        .take_while(char::is_ascii_hexdigit)
        .take(letters);
    let digits = String::from_iter(digits);
    (digits.len() == letters)
        .then_some(digits)
        .ok_or_else(LinkFault::damaged)
}

impl VisitParts {
    pub(super) fn is_there(&self) -> bool {
        self.id.is_some()
    }

    /// Takes the part `server`, `invite` or `online`.
    pub(super) fn read(&mut self, name: &str, value: &str) -> Result<(), LinkFault> {
        match name {
            "server" => {
                self.server = Some(server_address(value).map_err(|_| LinkFault::damaged())?)
            }
            "invite" => self.invite = Some(hexadecimal(value, INVITE_LETTERS)?),
            _ => self.id = hexadecimal(value, Id::LETTERS)?.parse().ok(),
        }
        Ok(())
    }

    /// A link that names no server is on the one that its URL begins with.
    pub(super) fn finish(&mut self, link: &str) -> Result<(), LinkFault> {
        if self.id.is_none() && (self.server.is_some() || self.invite.is_some()) {
            return Err(LinkFault::damaged());
        }
        let base = || server_address(&text::base(link)?).ok();
        self.server = self.server.take().or_else(base);
        Ok(())
    }

    /// `known` gives the server of a match that is kept here, which no link can change.
    pub fn resolve(
        &self,
        known: impl FnOnce(Id) -> Option<String>,
        home: Option<String>,
    ) -> Result<Option<Visit>, LinkFault> {
        let Some(id) = self.id else { return Ok(None) };
        let server = known(id).or(self.server.clone()).or(home);
        Ok(Some(Visit {
            server: server.ok_or_else(|| LinkFault::Record("link-no-server".into()))?,
            id,
            invite: self.invite.clone(),
        }))
    }
}

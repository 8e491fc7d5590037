//! Packs in an export: each is a line of JSON after the matches.

use super::PackCheck;
use crate::addons::plain_name;
use base64::{Engine, engine::general_purpose::STANDARD};
use bloom_content::{diagnostic::Rejection, pack::Pack, text::is_blank, words::Message};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::ops::Not;

const START: &str = r#"{"pack":"#;

/// A stored pack as an export carries it.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct StoredPack {
    /// The name that the pack has without a manifest.
    #[serde(rename = "pack")]
    pub name: String,
    #[serde(serialize_with = "to_base64", deserialize_with = "from_base64")]
    pub zip: Vec<u8>,
    /// Whether the pack was allowed to change what is built in. An export may be a stranger's, so
    /// an import only tells the player to allow it again.
    #[serde(rename = "changes", default, skip_serializing_if = "Not::not")]
    pub may_change: bool,
    /// Whether the pack was left out, because the game had crashed with it.
    #[serde(rename = "left_out", default, skip_serializing_if = "Not::not")]
    pub is_left_out: bool,
}

fn to_base64<S: Serializer>(bytes: &[u8], to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&STANDARD.encode(bytes))
}

fn from_base64<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<u8>, D::Error> {
    let text = String::deserialize(from)?;
    STANDARD.decode(text).map_err(D::Error::custom)
}

/// A pack's line, with its line break.
pub(super) fn write(pack: StoredPack) -> String {
    serde_json::to_string(&pack).expect("it is plain data") + "\n"
}

pub(super) fn read(text: &str) -> Result<StoredPack, Message> {
    serde_json::from_str(text).map_err(|_| Message::new("pack-damaged"))
}

/// Whether a line of an export holds a pack.
pub(super) fn is_pack_line(line: &str) -> bool {
    line.trim_start_matches(is_blank).starts_with(START)
}

/// Each reason for which the game would refuse the pack on a line, if it came by itself.
pub(super) fn faults(text: &str, check: PackCheck) -> Vec<String> {
    let stored = match read(text) {
        Ok(stored) => stored,
        Err(cause) => return vec![format!("this pack can't be added: {cause}")],
    };
    let causes = match Pack::read(&stored.zip).and_then(|pack| check(&pack)) {
        Ok(()) => Vec::new(),
        Err(Rejection { message, problems }) if problems.is_empty() => vec![message.to_string()],
        Err(error) => Vec::from_iter(error.problems.iter().map(ToString::to_string)),
    };
    let name = plain_name(&stored.name);
    let about = |cause| format!("the pack {name} can't be added: {cause}");
    causes.into_iter().map(about).collect()
}

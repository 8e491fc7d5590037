//! A record as the fragment of a URL.

use super::Record;
use crate::library::built_in_board;
use crate::{Library, MAX_FILE_BYTES, Problem};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::{Compression, read::ZlibDecoder, read::ZlibEncoder};
use std::io::Read;

/// What a problem calls a link.
const LINK: &str = "the link";

impl Record {
    /// The fragment, without its `#`, of a URL that opens this match.
    ///
    /// It names a board that is built in and that `library` has unchanged. With any other board it
    /// is `record=` and the whole record, which [`Record::from_link_value`] reads.
    pub fn to_link(&self, library: &Library) -> String {
        let here = library.board(&self.id).ok().map(|entry| &entry.value);
        if here != Some(&self.board) || built_in_board(&self.id).as_ref() != here {
            return format!("record={}", pack(&self.to_string()));
        }
        let name = |&cell| self.board.board.cell_name(cell);
        let moves: Vec<_> = self.moves.iter().map(name).collect();
        let start = form_urlencoded::Serializer::new(String::new())
            .append_pair("board", &self.id)
            .append_pair("amber", &self.seats[0].to_string())
            .append_pair("azure", &self.seats[1].to_string())
            .finish();
        format!("{start}&seed={}&moves={}", self.seed, moves.join(","))
    }

    /// Reads what follows `record=` in a link. Spaces and line breaks in it don't matter.
    pub fn from_link_value(value: &str) -> Result<Self, Problem> {
        let too_large = || Problem::new(LINK, "it holds more than 1 MB");
        let damaged = || Problem::new(LINK, "it is damaged or cut short: copy all of it again");
        if value.len() > MAX_FILE_BYTES {
            return Err(too_large());
        }
        let letters: String = value.split_whitespace().collect();
        let packed = BASE64_URL_SAFE_NO_PAD.decode(letters);
        let mut text = Vec::new();
        ZlibDecoder::new(&*packed.map_err(|_| damaged())?)
            .take(MAX_FILE_BYTES as u64 + 1)
            .read_to_end(&mut text)
            .map_err(|_| damaged())?;
        if text.len() > MAX_FILE_BYTES {
            return Err(too_large());
        }
        Self::parse(LINK, &text).map_err(|problem| Problem::new(LINK, problem.cause))
    }
}

fn pack(text: &str) -> String {
    let mut packed = Vec::new();
    ZlibEncoder::new(text.as_bytes(), Compression::best())
        .read_to_end(&mut packed)
        .expect("reading from memory can't fail");
    BASE64_URL_SAFE_NO_PAD.encode(packed)
}

//! A record as the fragment of a URL.

use super::{MatchRecord, Record, Swap, error::Refusal, reader};
use crate::invisible::is_invisible;
use crate::library::built_in_board;
use crate::{Library, MAX_FILE_BYTES, Message, NamedBoard, Problem};
use base64::engine::{GeneralPurpose, general_purpose::NO_PAD};
use base64::{Engine, alphabet::URL_SAFE};
use flate2::{Compression, Decompress, FlushDecompress, Status, read::ZlibEncoder};
use std::io::Read;

/// Spare bits are allowed, since words may follow the record.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
/// What a chat may have taken for punctuation, and left out of a link's end.
const LOST_ENDINGS: [&str; 7] = ["", "_", "-", "__", "_-", "-_", "--"];
/// In bytes. Escaped, a longer id could pass what a link's reader takes for a name.
const LONGEST_SEAT: usize = 200;
/// What a problem calls a link.
const LINK: &str = "the link";

impl MatchRecord {
    /// The fragment, without its `#`, of a URL that opens this match.
    ///
    /// It names a board that is built in and that `library` has unchanged. With any other board it
    /// is `record=` and the whole record, which [`Self::read_link_value`] reads.
    pub fn to_link(&self, library: &Library) -> String {
        let Record {
            id,
            board,
            seats,
            seed,
            ..
        } = &self.record;
        let as_filed = NamedBoard {
            name: board.name.clone(),
            board: board.board.without_head_start(),
        };
        let here = library.board(id).ok().map(|entry| &entry.value);
        let needs_packing = |seat: &super::Seat| {
            let id = seat.to_string();
            id.len() > LONGEST_SEAT || id.contains(is_invisible)
        };
        if here != Some(&as_filed)
            || built_in_board(id).as_ref() != here
            || seats.iter().any(needs_packing)
        {
            return format!("record={}", pack(&self.to_string()));
        }
        let mut start = form_urlencoded::Serializer::new(String::new());
        start
            .append_pair("board", id)
            .append_pair("amber", &seats[0].to_string())
            .append_pair("azure", &seats[1].to_string())
            .append_pair("seed", &seed.to_string());
        if self.swap != Swap::Off {
            start.append_pair("swap", "1");
        }
        if board.board.head_start() != 0 {
            start.append_pair("head", &board.board.head_start().to_string());
        }
        if let Some(side) = self.resigned {
            start.append_pair("resigned", &side.to_string());
        }
        format!("{}&moves={}", start.finish(), self.move_words().join(","))
    }

    /// Reads what follows `record=` in a link. Spaces and line breaks in it don't matter, nor do
    /// words after it.
    pub fn read_link_value(value: &str) -> Result<Self, Message> {
        read(value).map_err(|refusal| refusal.error.message)
    }
}

impl Record {
    /// As [`MatchRecord::to_link`].
    pub fn to_link(&self, library: &Library) -> String {
        MatchRecord::from(self.clone()).to_link(library)
    }

    /// As [`MatchRecord::read_link_value`], with the seats as they stand.
    pub fn read_link_value(value: &str) -> Result<Self, Message> {
        MatchRecord::read_link_value(value).map(MatchRecord::into_standing)
    }

    /// As [`Record::read_link_value`], in the words of a tool.
    pub fn from_link_value(value: &str) -> Result<Self, Problem> {
        // The lines of the packed text would mean nothing to whoever holds the link.
        let problem = |refusal: Refusal| Problem::new(LINK, refusal.into_problem(LINK).cause);
        read(value).map(MatchRecord::into_standing).map_err(problem)
    }
}

fn pack(text: &str) -> String {
    let mut packed = Vec::new();
    ZlibEncoder::new(text.as_bytes(), Compression::best())
        .read_to_end(&mut packed)
        .expect("reading from memory can't fail");
    // A chat would drop that last mark. A zero ends in `A`, and no reader looks past the stream.
    if BASE64.encode(&packed).ends_with(['_', '-']) {
        packed.push(0);
    }
    BASE64.encode(packed)
}

fn read(value: &str) -> Result<MatchRecord, Refusal> {
    let too_large = || Refusal::new("record-link-too-large").with_detail("it holds more than 1 MB");
    if value.len() > MAX_FILE_BYTES {
        return Err(too_large());
    }
    // The record ends with the value if its lines were wrapped, or with the first word if not.
    let words: Vec<&str> = value.split_whitespace().collect();
    let starts = [&words.concat(), words.first().copied().unwrap_or_default()].map(leading_base64);
    let text = (starts.iter())
        .flat_map(|start| LOST_ENDINGS.map(|ending| start.clone() + ending))
        .find_map(|letters| unpack(&letters))
        .ok_or_else(|| {
            Refusal::new("record-link-damaged")
                .with_detail("it is damaged or cut short: copy all of it again")
        })?;
    if text.len() > MAX_FILE_BYTES {
        return Err(too_large());
    }
    reader::read(&text)
}

fn leading_base64(text: &str) -> String {
    let is_base64 = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
    text.chars().take_while(is_base64).collect()
}

/// The zlib stream that `letters` start with, if its checksum is right; or a start of it that is
/// already over the limit.
fn unpack(letters: &str) -> Option<Vec<u8>> {
    // One letter alone holds no byte.
    let whole = letters.len() - usize::from(letters.len() % 4 == 1);
    let packed = BASE64.decode(&letters[..whole]).ok()?;
    let mut text = Vec::with_capacity(MAX_FILE_BYTES + 1);
    let status = Decompress::new(true).decompress_vec(&packed, &mut text, FlushDecompress::None);
    (status.ok()? == Status::StreamEnd || text.len() > MAX_FILE_BYTES).then_some(text)
}

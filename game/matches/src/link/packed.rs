//! A whole record inside a link: compressed, and in Base64.

use crate::record::Record;
use base64::engine::{GeneralPurpose, general_purpose::NO_PAD};
use base64::{Engine, alphabet::URL_SAFE};
use bloom_content::{text::MAX_FILE_BYTES, words::Message};
use flate2::{Compression, Decompress, FlushDecompress, Status, read::ZlibEncoder};
use std::io::Read;

/// URL-safe Base64. Spare bits are allowed, since words may follow the record.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
/// The endings that a chat may have taken for punctuation, and left out of a link.
const LOST_ENDINGS: [&str; 7] = ["", "_", "-", "__", "_-", "-_", "--"];

/// Writes the value of a link's `record=`.
pub fn pack(record: &Record) -> String {
    let (text, mut packed) = (record.to_string(), Vec::new());
    ZlibEncoder::new(text.as_bytes(), Compression::best())
        .read_to_end(&mut packed)
        .expect("reading from memory can't fail");
    // A chat would drop a trailing `_` or `-`. An extra zero byte ends in `A`, and readers ignore it.
    if BASE64.encode(&packed).ends_with(['_', '-']) {
        packed.push(0);
    }
    BASE64.encode(packed)
}

/// Reads the value of a link's `record=`. Spaces and line breaks in it don't matter, nor do words
/// after it.
pub fn unpack(value: &str) -> Result<Record, Message> {
    let too_large = || Message::new("record-link-too-large");
    if value.len() > MAX_FILE_BYTES {
        return Err(too_large());
    }
    // The record ends with the value if its lines were wrapped, or with the first word if not.
    let words: Vec<&str> = value.split_whitespace().collect();
    let starts = [&words.concat(), words.first().copied().unwrap_or_default()].map(leading_base64);
    let text = (starts.iter())
        .flat_map(|start| LOST_ENDINGS.map(|ending| start.clone() + ending))
        .find_map(|letters| inflate(&letters))
        .ok_or("record-link-damaged")?;
    if text.len() > MAX_FILE_BYTES {
        return Err(too_large());
    }
    Record::read("", &text).map_err(|rejection| rejection.message)
}

fn leading_base64(text: &str) -> String {
    let is_base64 = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
    text.chars().take_while(is_base64).collect()
}

/// Decompresses the zlib stream that `letters` start with, if its checksum is right. A stream that
/// passes the size limit is cut just after the limit.
fn inflate(letters: &str) -> Option<Vec<u8>> {
    // One letter alone holds no byte.
    let whole = letters.len() - usize::from(letters.len() % 4 == 1);
    let packed = BASE64.decode(&letters[..whole]).ok()?;
    let mut text = Vec::with_capacity(MAX_FILE_BYTES + 1);
    let status = Decompress::new(true).decompress_vec(&packed, &mut text, FlushDecompress::None);
    (status.ok()? == Status::StreamEnd || text.len() > MAX_FILE_BYTES).then_some(text)
}

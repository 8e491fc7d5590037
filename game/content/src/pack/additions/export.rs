//! Packs in an export: each is a line of JSON after the matches, which older versions pass over.

use super::{Additions, number_and_name, pack_keys, plain_name};
use crate::{MAX_ARCHIVE_BYTES, Message, Pack, Vault, is_archive};
use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};

const START: &str = r#"{"pack":"#;

#[derive(Serialize, Deserialize)]
struct Line {
    /// The name that it has without a manifest.
    pack: String,
    /// In Base64.
    zip: String,
}

fn is_pack(line: &str) -> bool {
    line.trim_start().starts_with(START)
}

/// An export without its packs. Any other text stays as it is.
pub fn without_packs(text: &str) -> String {
    let is_export = is_archive(text.as_bytes());
    let lines = text.split_inclusive('\n');
    lines.filter(|line| !(is_export && is_pack(line))).collect()
}

impl Vault {
    /// Adds to an export as many packs as an import would take, and says whether that is all of them.
    pub fn export_packs(&self, archive: &mut String) -> bool {
        let mut is_whole = true;
        for key in pack_keys(&*self.store) {
            let zip = self.store.read(&key).ok().flatten();
            let line = zip.filter(|zip| zip.len() <= Pack::MAX_BYTES).map(|zip| {
                let (pack, zip) = (number_and_name(&key).1.to_owned(), STANDARD.encode(zip));
                serde_json::to_string(&Line { pack, zip }).expect("it is plain data") + "\n"
            });
            match line.filter(|line| archive.len() + line.len() <= MAX_ARCHIVE_BYTES) {
                Some(line) => archive.push_str(&line),
                None => is_whole = false,
            }
        }
        is_whole
    }

    /// Adds an export's packs. Returns how many are new, and the sentences that say why one is refused.
    pub fn import_packs(&mut self, archive: &[u8]) -> (usize, Vec<Message>) {
        let (mut added, mut refusal) = (0, Vec::new());
        let text = String::from_utf8_lossy(archive);
        for line in text.lines().filter(|line| is_pack(line)) {
            match self.import_pack(line) {
                Ok(is_new) => added += usize::from(is_new),
                Err(cause) => refusal = vec![Message::new("imported-pack-refused"), cause],
            }
        }
        (added, refusal)
    }

    /// Any version that is here already stays, since the export's may be the older.
    fn import_pack(&mut self, line: &str) -> Result<bool, Message> {
        let damaged = || Message::new("pack-damaged");
        let line: Line = serde_json::from_str(line).map_err(|_| damaged())?;
        let zip = STANDARD.decode(line.zip).map_err(|_| damaged())?;
        let pack = Pack::read(&zip).map_err(|error| error.message)?;
        let name = plain_name(&line.pack);
        let here = Additions::packs(&*self.store).all;
        if here.iter().any(|own| own.is_updated_by(&pack, &name)) {
            return Ok(false);
        }
        let added = self.add_pack(&format!("{name}.{}", Pack::EXTENSION), &zip);
        added.map(|_| true).map_err(|error| error.message)
    }
}

//! Packs in an export: each is a line of JSON after the matches, which older versions pass over.

use super::{Additions, consent, left_out, number_and_name, pack_keys, plain_name};
use crate::match_store::archive::{self, numbered_lines};
use crate::{MAX_ARCHIVE_BYTES, Message, Pack, PackError, Vault, is_archive};
use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};

const START: &str = r#"{"pack":"#;

#[derive(Serialize, Deserialize)]
struct Line {
    /// The name that it has without a manifest.
    pack: String,
    /// In Base64.
    zip: String,
    /// Whether it was allowed to change what is built in. An export may be a stranger's, so this
    /// only has the player told that it needs allowing again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    changes: bool,
    /// Whether it was left out, since the game had stopped with it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    left_out: bool,
}

/// What a caller checks of a pack beyond [`Pack::read`], such as its pictures and sounds.
pub type PackCheck = fn(&Pack) -> Result<(), PackError>;

/// What has come of an export's packs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportedPacks {
    /// How many are new here.
    pub added: usize,
    /// Whether one of those was allowed to change what is built in, on the device that it is from.
    pub needs_consent: bool,
    /// Why one is refused.
    pub refusal: Option<Message>,
}

impl Line {
    fn read(text: &str) -> Result<(Self, Vec<u8>), Message> {
        let damaged = || Message::new("pack-damaged");
        let line: Self = serde_json::from_str(text).map_err(|_| damaged())?;
        let zip = STANDARD.decode(&line.zip).map_err(|_| damaged())?;
        Ok((line, zip))
    }
}

/// Whether a line of an export holds a pack. An import takes no other line for one.
pub(crate) fn is_pack_line(line: &str) -> bool {
    numbered_lines(line).any(|(_, line)| line.starts_with(START))
}

/// Each reason for which the game would refuse the pack on a line, if it came by itself.
pub(crate) fn pack_line_faults(text: &str, check: PackCheck) -> Vec<String> {
    let (line, zip) = match Line::read(text) {
        Ok(read) => read,
        Err(cause) => return vec![format!("this pack can't be added: {cause}")],
    };
    let causes = match Pack::read(&zip).and_then(|pack| check(&pack)) {
        Ok(()) => Vec::new(),
        Err(PackError {
            message, problems, ..
        }) if problems.is_empty() => vec![message.to_string()],
        Err(error) => Vec::from_iter(error.problems.iter().map(ToString::to_string)),
    };
    let about = |cause| {
        format!(
            "the pack {} can't be added: {cause}",
            plain_name(&line.pack)
        )
    };
    causes.into_iter().map(about).collect()
}

/// An export without its packs. Any other text stays as it is.
pub fn without_packs(text: &str) -> String {
    let is_export = is_archive(text.as_bytes());
    let lines = text.split_inclusive('\n');
    lines
        .filter(|line| !(is_export && is_pack_line(line)))
        .collect()
}

impl Vault {
    /// Adds to an export as many packs as an import would take, and says whether that is all of them.
    pub fn export_packs(&self, archive: &mut String) -> bool {
        let mut is_whole = true;
        for key in pack_keys(&*self.store) {
            let zip = self.store.read(&key).ok().flatten();
            let line = zip.filter(|zip| zip.len() <= Pack::MAX_BYTES).map(|zip| {
                let (pack, zip) = (number_and_name(&key).1.to_owned(), STANDARD.encode(zip));
                let [changes, left_out] = [consent(&key), left_out(&key)]
                    .map(|mark| matches!(self.store.read(&mark), Ok(Some(_))));
                let line = Line {
                    pack,
                    zip,
                    changes,
                    left_out,
                };
                serde_json::to_string(&line).expect("it is plain data") + "\n"
            });
            match line.filter(|line| archive.len() + line.len() <= MAX_ARCHIVE_BYTES) {
                Some(line) => archive.push_str(&line),
                None => is_whole = false,
            }
        }
        is_whole
    }

    /// Adds an export's packs. One with a damaged picture or scene comes too, as it was played on the
    /// other device: the game looks each such file over as it loads it.
    pub fn import_packs(&mut self, export: &[u8]) -> ImportedPacks {
        let (text, mut imported) = (archive::text(export), ImportedPacks::default());
        for (_, line) in numbered_lines(&text).filter(|(_, line)| is_pack_line(line)) {
            let outcome = Line::read(line).and_then(|(line, zip)| {
                let is_new = self.import_pack(&line, &zip)?;
                imported.added += usize::from(is_new);
                imported.needs_consent |= is_new && line.changes;
                Ok(())
            });
            imported.refusal = outcome.err().or(imported.refusal);
        }
        imported
    }

    /// Returns whether it is new. Any version that is here already stays, since the export's may be the older.
    fn import_pack(&mut self, line: &Line, zip: &[u8]) -> Result<bool, Message> {
        let pack = Pack::read(zip).map_err(|error| error.message)?;
        let name = plain_name(&line.pack);
        let here = Additions::packs(&*self.store).all;
        if here.iter().any(|own| own.is_updated_by(&pack, &name)) {
            return Ok(false);
        }
        let added = self.add_pack(&format!("{name}.{}", Pack::EXTENSION), zip);
        let (key, _) = added.map_err(|error| error.message)?;
        self.leave_out(&key, line.left_out).map(|()| true)
    }
}

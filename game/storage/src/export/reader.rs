//! Reads an export entry by entry, so that a damaged one costs only itself.

use super::packs::{self, is_pack_line};
use super::{MAX_EXPORT_BYTES, PackCheck, VERSION, design_file, too_large};
use crate::budget::{Budget, percent};
use crate::profile::Profile;
use crate::settings::{ProfileFile, Settings};
use bloom_content::files::{DataFile, EXPORT_START, is_export};
use bloom_content::schema::{Schema, read, write};
use bloom_content::{diagnostic::Diagnostic, text, words::Message};
use bloom_matches::Match;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::{collections::BTreeMap, ops::Range};

/// One thing that an export holds.
pub(super) enum Entry {
    Match(Box<Match>),
    Design(DataFile),
    /// A pack's line, after its number.
    Pack(usize, String),
    /// A match or a design that can't be read, which is now among the reader's problems.
    Damaged,
}

/// An export that is being read: its matches and packs, and then its designs.
#[derive(Debug)]
pub(super) struct Reader {
    /// What diagnostics call the export.
    file: String,
    text: String,
    /// Where the next line starts, and the number of the line before it.
    offset: usize,
    line: usize,
    header_line: usize,
    /// The number of the last line that is no pack's.
    last_match_line: usize,
    /// The texts of the designs that have yet to be checked, by name.
    designs: BTreeMap<String, String>,
    /// How many more matches the header promises.
    expected: usize,
    problems: Vec<Diagnostic>,
}

/// Finds what an import of this export would leave out, without storing anything: each damaged
/// match, design, pack or part of the profile, by its line. `file` names the file in diagnostics.
pub fn check_export(file: &str, bytes: &[u8], check_pack: PackCheck) -> Vec<Diagnostic> {
    if !is_export(bytes) {
        let cause = format!("this is not an export, which starts with `{EXPORT_START}`");
        return vec![at_line(file, 1, cause)];
    }
    let mut reader = match Reader::new(file, bytes) {
        Ok((reader, _)) => reader,
        Err(refusal) => return vec![Diagnostic::new(file, refusal.to_string())],
    };
    while let Some(entry) = reader.next_entry(&mut { Budget::UNLIMITED }) {
        if let Entry::Pack(number, line) = entry {
            for cause in packs::faults(&line, check_pack) {
                reader.note(number, cause);
            }
        }
    }
    if reader.expected > 0 {
        let cause = format!(
            "the file is cut short: it lacks {} of its matches",
            reader.expected
        );
        reader.note(reader.last_match_line, cause);
    }
    let mut problems = reader.problems;
    problems.sort_by_key(|problem| problem.line);
    problems
}

fn at_line(file: &str, line: usize, cause: String) -> Diagnostic {
    Diagnostic {
        line,
        column: 1,
        ..Diagnostic::new(file, cause)
    }
}

impl Reader {
    /// Reads an export's header, with its profile. It fails only if the file is too large or too new.
    pub fn new(file: &str, bytes: &[u8]) -> Result<(Self, Profile), Message> {
        if bytes.len() > MAX_EXPORT_BYTES {
            return Err(too_large("import-too-large"));
        }
        let mut reader = Self {
            file: file.to_owned(),
            text: text::decode(bytes).0.into_owned(),
            offset: 0,
            line: 0,
            header_line: 0,
            last_match_line: 0,
            designs: BTreeMap::new(),
            expected: 0,
            problems: Vec::new(),
        };
        let header = reader.next_line().unwrap_or_default();
        (reader.header_line, reader.last_match_line) = (reader.line, reader.line);
        let mut faults = Vec::new();
        let profile = match serde_json::from_str::<Value>(&reader.text[header]) {
            Ok(header) if header["bloom-matches"].as_u64() > Some(VERSION.into()) => {
                return Err(Message::new("import-newer"));
            }
            Ok(header) => reader.read_header(&header, &mut faults),
            Err(error) => {
                let cause = format!("the settings, puzzles and designs can't be read: {error}");
                faults.push(cause);
                Profile::default()
            }
        };
        for cause in faults {
            reader.note(reader.header_line, cause);
        }
        Ok((reader, profile))
    }

    pub fn next_entry(&mut self, budget: &mut Budget) -> Option<Entry> {
        let Some(line) = self.next_line() else {
            let (name, text) = self.designs.pop_first()?;
            budget.spend(Budget::DESIGN);
            return Some(design_file(&name, text).map_or_else(
                |problem| {
                    self.note(
                        self.header_line,
                        format!("a design can't be added: {problem}"),
                    )
                },
                Entry::Design,
            ));
        };
        let line = &self.text[line];
        if is_pack_line(line) {
            budget.spend_on_copying(line.len());
            return Some(Entry::Pack(self.line, line.to_owned()));
        }
        budget.spend(Budget::FILE);
        (self.last_match_line, self.expected) = (self.line, self.expected.saturating_sub(1));
        Some(
            match bloom_matches::file::read(&self.file, line.as_bytes()) {
                Ok(read_match) => {
                    budget.spend_on_replaying(&read_match);
                    Entry::Match(Box::new(read_match))
                }
                Err(it) => self.note(self.line, format!("this match can't be read: {}", it.cause)),
            },
        )
    }

    /// How many entries are damaged or missing, once all have been read.
    pub fn lost(&self) -> usize {
        self.problems.len().saturating_add(self.expected)
    }

    pub fn percent(&self) -> usize {
        percent(self.offset, self.text.len())
    }

    /// Finds the next line that isn't blank.
    fn next_line(&mut self) -> Option<Range<usize>> {
        loop {
            let line = self.text[self.offset..].split_inclusive('\n').next()?;
            let from_start = line.trim_start_matches(text::is_blank);
            (self.offset, self.line) = (self.offset + line.len(), self.line + 1);
            if !from_start.is_empty() {
                let start = self.offset - from_start.len();
                return Some(start..start + from_start.trim_end_matches(text::is_blank).len());
            }
        }
    }

    fn note(&mut self, line: usize, cause: String) -> Entry {
        self.problems.push(at_line(&self.file, line, cause));
        Entry::Damaged
    }

    /// Notes the designs and how many matches follow, and returns the profile.
    fn read_header(&mut self, header: &Value, faults: &mut Vec<String>) -> Profile {
        let checked = |settings: Settings| Ok(storable(&ProfileFile::from(settings))?.settings);
        let profile = Profile {
            settings: header_field(header, "settings", faults, checked),
            puzzles: progress_field(header, "puzzles", faults),
            campaigns: progress_field(header, "campaigns", faults),
        };
        self.designs = header_field(header, "designs", faults, Ok);
        self.expected = header_field(header, "matches", faults, Ok);
        profile
    }
}

/// Reads one key of the header. If that fails, it adds to `faults` and returns the default.
fn header_field<T: DeserializeOwned + Default>(
    header: &Value,
    key: &str,
    faults: &mut Vec<String>,
    check: impl FnOnce(T) -> Result<T, Diagnostic>,
) -> T {
    let value = T::deserialize(&header[key]);
    let value = value.map_err(|error| Diagnostic::new(key, error.to_string()));
    value.and_then(check).unwrap_or_else(|problem| {
        faults.push(format!("`{key}` can't be read: {}", problem.cause));
        T::default()
    })
}

/// Reads progress from the header, where a version 1 export may have none.
fn progress_field<T: Schema + Default>(header: &Value, key: &str, faults: &mut Vec<String>) -> T {
    match header.get(key) {
        Some(_) => header_field(header, key, faults, |it| storable(&it)),
        None => T::default(),
    }
}

/// Checks a value as its own file would be checked, since it could otherwise never be saved.
fn storable<T: Schema>(value: &T) -> Result<T, Diagnostic> {
    read("", write(value).as_bytes())
}

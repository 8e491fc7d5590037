//! Reads an export entry by entry, so that a damaged one costs only itself.

use super::packs::{self, is_pack_line};
use super::{MAX_EXPORT_BYTES, PackCheck, VERSION, design_file, numbered_lines, too_large};
use crate::profile::Profile;
use crate::settings::{ProfileFile, Settings};
use bloom_content::files::{DataFile, EXPORT_START, is_export};
use bloom_content::schema::{Schema, read, write};
use bloom_content::{diagnostic::Diagnostic, text::decode, words::Message};
use bloom_matches::Match;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::BTreeMap;

/// What an export holds, but for its packs.
#[derive(Default)]
pub(super) struct Contents {
    pub profile: Profile,
    pub designs: Vec<DataFile>,
    pub matches: Vec<Match>,
    /// How many entries are damaged or missing.
    pub lost: usize,
    problems: Vec<Diagnostic>,
}

/// Finds what an import of this export would leave out, without storing anything: each damaged
/// match, design, pack or part of the profile, by its line. `file` names the file in diagnostics.
pub fn check_export(file: &str, bytes: &[u8], check_pack: PackCheck) -> Vec<Diagnostic> {
    if !is_export(bytes) {
        let cause = format!("this is not an export, which starts with `{EXPORT_START}`");
        return vec![at_line(file, 1, cause)];
    }
    let mut problems = match Contents::read(file, bytes) {
        Ok(contents) => contents.problems,
        Err(refusal) => return vec![Diagnostic::new(file, refusal.to_string())],
    };
    for (number, line) in numbered_lines(&decode(bytes).0).filter(|(_, line)| is_pack_line(line)) {
        let faults = packs::faults(line, check_pack).into_iter();
        problems.extend(faults.map(|cause| at_line(file, number, cause)));
    }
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

impl Contents {
    /// Reads an export. It fails only if the file is too large or too new.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Message> {
        if bytes.len() > MAX_EXPORT_BYTES {
            return Err(too_large("import-too-large"));
        }
        let (text, mut contents) = (decode(bytes).0, Self::default());
        let mut lines = numbered_lines(&text).filter(|(_, line)| !is_pack_line(line));
        let (mut last, header) = lines.next().unwrap_or((1, ""));
        let mut faults = Vec::new();
        let mut expected = match serde_json::from_str::<Value>(header) {
            Ok(header) if header["bloom-matches"].as_u64() > Some(VERSION.into()) => {
                return Err(Message::new("import-newer"));
            }
            Ok(header) => contents.read_header(&header, &mut faults),
            Err(error) => {
                let cause = format!("the settings, puzzles and designs can't be read: {error}");
                faults.push(cause);
                0
            }
        };
        let located = faults.into_iter().map(|cause| at_line(file, last, cause));
        contents.problems.extend(located);
        for (number, line) in lines {
            (last, expected) = (number, expected.saturating_sub(1));
            match bloom_matches::file::read(file, line.as_bytes()) {
                Ok(read_match) => contents.matches.push(read_match),
                Err(Diagnostic { cause, .. }) => {
                    let cause = format!("this match can't be read: {cause}");
                    contents.problems.push(at_line(file, number, cause));
                }
            }
        }
        contents.lost = contents.problems.len().saturating_add(expected);
        if expected > 0 {
            let cause = format!("the file is cut short: it lacks {expected} of its matches");
            contents.problems.push(at_line(file, last, cause));
        }
        Ok(contents)
    }

    /// Reads the profile and the designs, and returns how many matches follow.
    fn read_header(&mut self, header: &Value, faults: &mut Vec<String>) -> usize {
        let checked = |settings: Settings| Ok(storable(&ProfileFile::from(settings))?.settings);
        self.profile = Profile {
            settings: header_field(header, "settings", faults, checked),
            puzzles: progress_field(header, "puzzles", faults),
            campaigns: progress_field(header, "campaigns", faults),
        };
        let designs: BTreeMap<String, String> = header_field(header, "designs", faults, Ok);
        for (name, text) in designs {
            match design_file(&name, text) {
                Ok(design) => self.designs.push(design),
                Err(problem) => faults.push(format!("a design can't be added: {problem}")),
            }
        }
        header_field(header, "matches", faults, Ok)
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

//! Reads an export entry by entry, so that a damaged one costs only itself.

use super::{
    MAX_ARCHIVE_BYTES, Profile, START, VERSION, design_file, is_archive, numbered_lines, text,
    too_large,
};
use crate::pack::{PackCheck, is_pack_line, pack_line_faults};
use crate::{DataFile, Match, Message, Problem, Schema, Settings, read, write};
use crate::{matches::MatchFile, settings::ProfileFile};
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
    problems: Vec<Problem>,
}

/// Finds what an import of this export would leave out, without storing anything: each damaged
/// match, design, pack or part of the profile, by its line. `file` is what a problem calls it.
///
/// ```
/// use bloom_content::{MatchStore, MemoryStore, Profile, check_export};
///
/// let export = MatchStore::new(Box::new(MemoryStore::default())).export(Profile::default()).unwrap();
/// assert_eq!(check_export("all.matches", export.as_bytes(), |_| Ok(())), []);
///
/// let problems = check_export("all.matches", format!("{export}{{").as_bytes(), |_| Ok(()));
/// assert!(problems[0].to_string().starts_with("all.matches:2:1: this match can't be read"));
/// ```
pub fn check_export(file: &str, bytes: &[u8], check_pack: PackCheck) -> Vec<Problem> {
    if !is_archive(bytes) {
        let cause = format!("this is not an export, which starts with `{START}`");
        return vec![at_line(file, 1, cause)];
    }
    let mut problems = match Contents::read(file, bytes) {
        Ok(contents) => contents.problems,
        Err(refusal) => return vec![Problem::new(file, refusal.to_string())],
    };
    for (number, line) in numbered_lines(&text(bytes)).filter(|(_, line)| is_pack_line(line)) {
        let faults = pack_line_faults(line, check_pack).into_iter();
        problems.extend(faults.map(|cause| at_line(file, number, cause)));
    }
    problems.sort_by_key(|problem| problem.line);
    problems
}

fn at_line(file: &str, line: usize, cause: String) -> Problem {
    Problem {
        line,
        column: 1,
        ..Problem::new(file, cause)
    }
}

impl Contents {
    /// Fails only for a file that is too large or too new. `file` is what a problem calls it.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Message> {
        if bytes.len() > MAX_ARCHIVE_BYTES {
            return Err(too_large("import-too-large"));
        }
        let (text, mut contents) = (text(bytes), Self::default());
        let mut lines = numbered_lines(&text).filter(|(_, line)| !is_pack_line(line));
        let (mut last, header) = lines.next().unwrap_or((1, ""));
        let mut faults = Vec::new();
        let mut expected = match serde_json::from_str::<Value>(header) {
            Ok(header) if header["bloom-matches"].as_u64() > Some(VERSION.into()) => {
                return Err(Message::new("import-newer"));
            }
            Ok(header) => contents.read_header(&header, &mut faults),
            Err(error) => {
                faults.push(format!(
                    "the settings, puzzles and designs can't be read: {error}"
                ));
                0
            }
        };
        let located = faults.into_iter().map(|cause| at_line(file, last, cause));
        contents.problems.extend(located);
        for (number, line) in lines {
            (last, expected) = (number, expected.saturating_sub(1));
            match MatchFile::read(file, line.as_bytes()) {
                Ok(kept) => contents.matches.push(kept),
                Err(Problem { cause, .. }) => {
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

    /// Returns how many matches follow.
    fn read_header(&mut self, header: &Value, faults: &mut Vec<String>) -> usize {
        let checked = |settings: Settings| Ok(storable(&ProfileFile::from(settings))?.settings);
        self.profile = Profile {
            settings: part(header, "settings", faults, checked),
            // An export from before the puzzles has none.
            puzzles: match header.get("puzzles") {
                Some(_) => part(header, "puzzles", faults, |it| storable(&it)),
                None => Default::default(),
            },
        };
        let designs: BTreeMap<String, String> = part(header, "designs", faults, Ok);
        for (name, text) in designs {
            match design_file(&name, text) {
                Ok(design) => self.designs.push(design),
                Err(problem) => faults.push(format!("a design can't be added: {problem}")),
            }
        }
        part(header, "matches", faults, Ok)
    }
}

/// One key of the header, or else its default and a fault.
fn part<T: DeserializeOwned + Default>(
    header: &Value,
    key: &str,
    faults: &mut Vec<String>,
    check: impl FnOnce(T) -> Result<T, String>,
) -> T {
    let value = T::deserialize(&header[key]).map_err(|error| error.to_string());
    value.and_then(check).unwrap_or_else(|cause| {
        faults.push(format!("`{key}` can't be read: {cause}"));
        T::default()
    })
}

/// A value that its own file would refuse could never be saved.
fn storable<T: Schema>(value: &T) -> Result<T, String> {
    read("", write(value).as_bytes()).map_err(|problem| problem.cause)
}

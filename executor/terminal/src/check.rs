//! `check`: reads data files as the game would, and lists what is wrong with them.

use crate::{failure::Failure, progress::with_bar};
use bloom_ai::PUZZLE_NODES;
use bloom_content::{
    DataFile, Library, Problem, PuzzleFile, Record, Schema, Theme, built_in, is_asset, printable,
    read,
};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// Data files, records, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Refuse a puzzle that can't be proved within this many nodes
    #[arg(long, default_value_t = PUZZLE_NODES, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=PUZZLE_NODES))]
    nodes: u64,
}

pub fn run(options: Options) -> Result<(), Failure> {
    let (mut checked, mut problems) = (0, Vec::new());
    for path in &options.paths {
        match check(path, options.nodes) {
            Ok((count, found)) => {
                checked += count;
                problems.extend(found);
            }
            Err(problem) => problems.push(problem),
        }
    }
    let mut out = io::stdout();
    if problems.is_empty() {
        return Ok(writeln!(
            out,
            "{} checked, no problems",
            counted(checked, "file")
        )?);
    }
    // The exit status must say so even if nobody reads the list to its end.
    let _ = problems
        .iter()
        .try_for_each(|problem| writeln!(out, "{problem}"));
    Err(Failure::Verdict(format!(
        "{} found",
        counted(problems.len(), "problem")
    )))
}

/// How many files were checked at a path, and their problems.
fn check(path: &Path, nodes: u64) -> Result<(usize, Vec<Problem>), Problem> {
    let (files, mut problems) = if path.is_dir() {
        bloom_disk::read_folder(path)?
    } else {
        (vec![bloom_disk::read_file(path)?], Vec::new())
    };
    let checked = files.iter().filter(|file| !is_asset(&file.path)).count();
    if checked == 0 && problems.is_empty() {
        let cause = "there is no board, tier, theme, key map, guide, lesson, puzzle or record here";
        return Err(Problem::new(path.display().to_string(), cause));
    }
    let (records, mut data): (Vec<_>, Vec<_>) = files
        .into_iter()
        .partition(|file| file.extension() == Record::EXTENSION);
    let built_in = built_in();
    data.retain(|file| !is_asset_in_place(file, &built_in));
    problems.extend_from_slice(Library::new(&data).problems());
    for file in data
        .iter()
        .filter(|file| file.extension() == Theme::EXTENSION)
    {
        problems.extend(lacking_files(file, &built_in));
    }
    let is_puzzles = |file: &&DataFile| file.extension() == PuzzleFile::EXTENSION;
    for file in data.iter().filter(is_puzzles) {
        // The library has already named a file that doesn't read.
        if problems.iter().all(|problem| problem.file != file.origin) {
            problems.extend(with_bar(|watch| bloom_lab::prove_file(file, nodes, watch)));
        }
    }
    problems.extend(
        records
            .iter()
            .filter_map(|file| Record::parse(&file.origin, &file.bytes).err()),
    );
    Ok((checked, problems))
}

/// What a theme names, and is neither built in nor in a folder that the theme lies in.
fn lacking_files(file: &DataFile, built_in: &[DataFile]) -> Vec<Problem> {
    let Ok(theme) = read::<Theme>(&file.origin, &file.bytes) else {
        return Vec::new();
    };
    let place = path::absolute(&file.origin).unwrap_or_default();
    let is_there = |name: &String| {
        built_in.iter().any(|known| known.path == *name)
            || place.ancestors().any(|folder| folder.join(name).is_file())
    };
    let mut named = [
        theme.scene_files(),
        theme.picture_files(),
        theme.sound_files(),
    ]
    .concat();
    named.sort();
    named.dedup();
    let lacking = named.iter().filter(|name| !is_there(name));
    lacking
        .map(|name| {
            format!(
                "it names {}, which is not in the data folder",
                printable(name)
            )
        })
        .map(|cause| Problem::new(&file.origin, cause))
        .collect()
}

/// The path that is checked may lie above the data folder.
fn is_asset_in_place(file: &DataFile, built_in: &[DataFile]) -> bool {
    let origin = Path::new(&file.origin);
    is_asset(&file.path) && built_in.iter().any(|known| origin.ends_with(&known.path))
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

//! `check`: reads data files as the game would, and lists what is wrong with them.

use crate::failure::{Failure, complain};
use crate::{pack::note_changes, progress::with_bar};
use bloom_ai::PUZZLE_NODES;
use bloom_content::{
    DataFile, Library, Manifest, MatchStore, Pack, Problem, PuzzleDesign, PuzzleFile, Record,
    Schema, Theme, Words, built_in, check_export, is_archive, is_asset, printable, read,
    read_unchecked,
};
use bloom_media::Checker;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// Data files, records, exports, folders of them, or packs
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
    if let [zip] = &files[..]
        && !path.is_dir()
        && !is_export(zip)
        && Pack::is_meant(&zip.path, &zip.bytes)
    {
        return check_pack(zip, nodes);
    }
    let (checked, built_in) = (count_checked(&files), built_in());
    let mut checker = Checker::new(built_in.iter().chain(&files));
    let damaged = files
        .iter()
        .filter_map(|file| Some(checker.check(file).err()?.in_file(file)));
    let damaged = Vec::from_iter(damaged);
    let (exports, files): (Vec<_>, Vec<_>) = files.into_iter().partition(is_export);
    for export in exports {
        problems.extend(check_export(
            &export.origin,
            &export.bytes,
            bloom_media::check_pack,
        ));
    }
    let (records, mut data): (Vec<_>, Vec<_>) = files
        .into_iter()
        .partition(|file| file.extension() == Record::EXTENSION);
    let folders = folders_around(path);
    data.retain(|file| damaged.iter().all(|problem| problem.file != file.origin));
    problems.extend(damaged);
    data.retain(|file| !is_asset_in_place(file, &folders, &built_in));
    problems.extend(check_data(&data, nodes));
    problems.extend(
        data.iter()
            .flat_map(|file| lacking_files(file, &folders, &built_in)),
    );
    problems.extend(
        records
            .iter()
            .filter_map(|file| Record::parse(&file.origin, &file.bytes).err()),
    );
    if checked == 0 && problems.is_empty() {
        let cause = "there is no design, scene, picture, sound, record or export here";
        return Err(Problem::new(path.display().to_string(), cause));
    }
    Ok((checked, problems))
}

fn check_pack(zip: &DataFile, nodes: u64) -> Result<(usize, Vec<Problem>), Problem> {
    let read =
        Pack::read(&zip.bytes).and_then(|pack| bloom_media::check_pack(&pack).map(|()| pack));
    let (checked, mut problems) = match read {
        Ok(pack) => {
            for path in &pack.passed_over {
                complain("note", format!("{path} is passed over"));
            }
            note_changes(&pack);
            let manifest = pack.manifest.iter().map(Manifest::file);
            let files = Vec::from_iter(manifest.chain(pack.files));
            (count_checked(&files), check_data(&files, nodes))
        }
        Err(error) if error.problems.is_empty() => {
            return Err(Problem::new(&zip.origin, error.to_string()));
        }
        Err(error) => (0, error.problems),
    };
    for problem in &mut problems {
        problem.file = format!("{}/{}", zip.origin, problem.file);
    }
    Ok((checked, problems))
}

/// A phone may have added `.txt` to its name.
fn is_export(file: &DataFile) -> bool {
    file.extension() == MatchStore::ARCHIVE_EXTENSION || is_archive(&file.bytes)
}

/// Shaders, notes and most side files aren't read.
fn count_checked(files: &[DataFile]) -> usize {
    let is_checked = |file: &&DataFile| !is_asset(&file.path) || Checker::reads(file);
    files.iter().filter(is_checked).count()
}

/// What the game would say of some files, and what the proofs of their puzzles add.
fn check_data(files: &[DataFile], nodes: u64) -> Vec<Problem> {
    let library = Library::new(files);
    library
        .notes()
        .iter()
        .for_each(|note| complain("note", note));
    note_untranslated(library.words());
    let mut problems = library.problems().to_vec();
    for file in files {
        let is_about_it = |problem: &Problem| problem.file == file.origin;
        match &*file.extension() {
            PuzzleFile::EXTENSION if !problems.iter().any(is_about_it) => {
                problems.extend(with_bar(|watch| bloom_lab::prove_file(file, nodes, watch)));
            }
            PuzzleDesign::EXTENSION => {
                let design = read_unchecked::<PuzzleDesign>(&file.origin, &file.bytes);
                if let Some(problem) = design.ok().and_then(|it| it.prove(file, nodes)) {
                    // The proof says more than the library does of the same puzzle.
                    problems.retain(|problem| !is_about_it(problem));
                    problems.push(problem);
                }
            }
            _ => {}
        }
    }
    [&problems, library.remarks()].concat()
}

/// It is no problem, since such a message shows in English.
fn note_untranslated(words: &Words) {
    for language in words.languages() {
        let words = words.in_language(&[&language]);
        let lacking = words.untranslated();
        if !lacking.is_empty() {
            let (count, ids) = (counted(lacking.len(), "message"), lacking.join(" "));
            complain("note", format!("`{language}` lacks {count}: {ids}"));
        }
    }
}

/// Those that may be the data folder: the path that is checked may be a part of that, but never
/// lies above it, since the game wouldn't look further down either.
fn folders_around(path: &Path) -> Vec<PathBuf> {
    let path = path::absolute(path).unwrap_or_default();
    path.ancestors().map(Path::to_owned).collect()
}

/// What a theme names, and is neither built in nor in its data folder.
fn lacking_files(file: &DataFile, folders: &[PathBuf], built_in: &[DataFile]) -> Vec<Problem> {
    let is_theme = file.extension() == Theme::EXTENSION;
    let theme = is_theme.then(|| read::<Theme>(&file.origin, &file.bytes).ok());
    let is_there = |name: &String| {
        built_in.iter().any(|known| known.path == *name)
            || folders.iter().any(|folder| folder.join(name).is_file())
    };
    let named = theme.flatten().into_iter().flat_map(|it| it.named_files());
    let problem = |name: String| {
        let cause = format!(
            "it names {}, which is not in the data folder",
            printable(&name)
        );
        Problem::new(&file.origin, cause)
    };
    named.filter(|name| !is_there(name)).map(problem).collect()
}

fn is_asset_in_place(file: &DataFile, folders: &[PathBuf], built_in: &[DataFile]) -> bool {
    let place = path::absolute(&file.origin).unwrap_or_default();
    let paths = folders
        .iter()
        .filter_map(|folder| place.strip_prefix(folder).ok());
    let is_known = |path: &Path| built_in.iter().any(|known| *path == *known.path);
    is_asset(&file.path) && paths.into_iter().any(is_known)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

//! `check`: reads data files as the game would, and lists what is wrong with them.

use crate::output::{counted, log};
use crate::{
    data_folder::designs_named_by, failure::Failure, pack::note_changes, progress::with_bar,
};
use bloom_ai::PUZZLE_NODES;
use bloom_content::campaign::Campaign;
use bloom_content::files::{DataFile, built_in, is_asset, is_export};
use bloom_content::pack::{Manifest, Pack};
use bloom_content::puzzle::{PuzzleFile, PuzzleSetFile};
use bloom_content::references::files_named_by;
use bloom_content::schema::{Schema, read_unchecked};
use bloom_content::words::Words;
use bloom_content::{diagnostic::Diagnostic, library::Library, text::printable};
use bloom_lab::puzzles::prove_file;
use bloom_matches::record::Record;
use bloom_media::Checker;
use bloom_storage::export::check_export;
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
        match check_path(path, options.nodes) {
            Ok((count, found)) => {
                checked += count;
                problems.extend(found);
            }
            Err(problem) => problems.push(problem),
        }
    }
    let mut out = io::stdout();
    if problems.is_empty() {
        let files = counted(checked, "file");
        return Ok(writeln!(out, "{files} checked, no problems")?);
    }
    // A closed pipe must not turn the exit status into success.
    let _ = problems.iter().try_for_each(|it| writeln!(out, "{it}"));
    let problems = counted(problems.len(), "problem");
    Err(Failure::Unsuccessful(format!("{problems} found")))
}

/// Checks a file, a folder or a pack. Returns how many files were checked, and their problems.
fn check_path(path: &Path, nodes: u64) -> Result<(usize, Vec<Diagnostic>), Diagnostic> {
    let (files, mut problems) = if path.is_dir() {
        bloom_disk::read_folder(path)?
    } else {
        (vec![bloom_disk::read_file(path)?], Vec::new())
    };
    if let [zip] = &files[..]
        && !path.is_dir()
        && !is_meant_as_export(zip)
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
    let (exports, files): (Vec<_>, Vec<_>) = files.into_iter().partition(is_meant_as_export);
    for DataFile { origin, bytes, .. } in exports {
        problems.extend(check_export(&origin, &bytes, bloom_media::check_pack));
    }
    let (records, mut data): (Vec<_>, Vec<_>) = files
        .into_iter()
        .partition(|file| file.extension() == Record::EXTENSION);
    let folders = possible_data_folders(path);
    data.retain(|file| damaged.iter().all(|problem| problem.file != file.origin));
    problems.extend(damaged);
    data.retain(|file| !replaces_built_in_asset(file, &folders, &built_in));
    let is_campaign = |file: &DataFile| file.extension() == Campaign::EXTENSION;
    let neighbours = match data.iter().any(is_campaign) {
        true => designs_named_by(&data, path),
        false => Vec::new(),
    };
    problems.extend(check_data(&[&*data, &neighbours].concat(), nodes));
    for file in &data {
        problems.extend(missing_named_files(file, &folders, &built_in));
    }
    for DataFile { origin, bytes, .. } in records {
        problems.extend(Record::read(&origin, &bytes).err().map(Diagnostic::from));
    }
    if checked == 0 && problems.is_empty() {
        let cause = "there is no design, scene, picture, sound, record or export here";
        return Err(Diagnostic::new(path.display().to_string(), cause));
    }
    Ok((checked, problems))
}

fn check_pack(zip: &DataFile, nodes: u64) -> Result<(usize, Vec<Diagnostic>), Diagnostic> {
    let read =
        Pack::read(&zip.bytes).and_then(|pack| bloom_media::check_pack(&pack).map(|()| pack));
    let (checked, mut problems) = match read {
        Ok(pack) => {
            for path in &pack.passed_over {
                log("note", format!("{path} is passed over"));
            }
            note_changes(&pack);
            let manifest = pack.manifest.iter().map(Manifest::file);
            let files = Vec::from_iter(manifest.chain(pack.files));
            (count_checked(&files), check_data(&files, nodes))
        }
        Err(error) if error.problems.is_empty() => {
            return Err(Diagnostic::new(&zip.origin, error.to_string()));
        }
        Err(error) => (0, error.problems),
    };
    for problem in &mut problems {
        problem.file = format!("{}/{}", zip.origin, problem.file);
    }
    Ok((checked, problems))
}

/// Whether a file is an export by its extension or by its content, since a phone may add `.txt`.
fn is_meant_as_export(file: &DataFile) -> bool {
    file.extension() == bloom_storage::export::EXTENSION || is_export(&file.bytes)
}

/// Counts the files that are read, which leaves out shaders, notes and most side files.
fn count_checked(files: &[DataFile]) -> usize {
    let is_checked = |file: &&DataFile| !is_asset(&file.path) || Checker::reads(file);
    files.iter().filter(is_checked).count()
}

/// Returns the problems that the game would report in the files, and any failed proofs.
fn check_data(files: &[DataFile], nodes: u64) -> Vec<Diagnostic> {
    let library = Library::new(files);
    library
        .skipped_messages()
        .iter()
        .for_each(|note| log("note", note));
    note_untranslated(library.words());
    let mut problems = library.problems().to_vec();
    for file in files {
        let is_about_it = |problem: &Diagnostic| problem.file == file.origin;
        match &*file.extension() {
            PuzzleSetFile::EXTENSION if !problems.iter().any(is_about_it) => {
                problems.extend(with_bar(|monitor| prove_file(file, nodes, monitor)));
            }
            PuzzleFile::EXTENSION => {
                let design = read_unchecked::<PuzzleFile>(&file.origin, &file.bytes);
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

/// Notes each language's missing messages. They are not problems, since they show in English.
fn note_untranslated(words: &Words) {
    for language in words.languages() {
        let words = words.in_language(&[&language]);
        let missing = words.untranslated();
        if !missing.is_empty() {
            let (count, ids) = (counted(missing.len(), "message"), missing.join(" "));
            log("note", format!("`{language}` lacks {count}: {ids}"));
        }
    }
}

/// Returns the folders that may be the data folder: `path` and all above it. Those below don't
/// count, since the game wouldn't look there.
fn possible_data_folders(path: &Path) -> Vec<PathBuf> {
    let path = path::absolute(path).unwrap_or_default();
    path.ancestors().map(Path::to_owned).collect()
}

/// Reports each file that a design names and that is neither built in nor in its data folder.
fn missing_named_files(
    file: &DataFile,
    folders: &[PathBuf],
    built_in: &[DataFile],
) -> Vec<Diagnostic> {
    let is_there = |name: &String| {
        built_in.iter().any(|known| known.path == *name)
            || folders.iter().any(|folder| folder.join(name).is_file())
    };
    let named = files_named_by(file).into_iter();
    let problem = |name: String| {
        let name = printable(&name);
        let cause = format!("it names {name}, which is not in the data folder");
        Diagnostic::new(&file.origin, cause)
    };
    named.filter(|name| !is_there(name)).map(problem).collect()
}

/// Whether a file is an asset at the path of a built-in one, from one of `folders`.
fn replaces_built_in_asset(file: &DataFile, folders: &[PathBuf], built_in: &[DataFile]) -> bool {
    let place = path::absolute(&file.origin).unwrap_or_default();
    let paths = folders
        .iter()
        .filter_map(|folder| place.strip_prefix(folder).ok());
    let is_known = |path: &Path| built_in.iter().any(|known| *path == *known.path);
    is_asset(&file.path) && paths.into_iter().any(is_known)
}

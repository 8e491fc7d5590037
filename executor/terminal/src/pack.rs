//! `pack`: designs and all that they refer to, as one zip.

use crate::output::{counted, log};
use crate::{data_folder::data_folder_of, failure::Failure};
use bloom_content::files::DataFile;
use bloom_content::pack::{Manifest, Pack};
use bloom_content::{diagnostic::Rejection, library::Library, schema::Schema, text::printable};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// A whole data folder, or designs from one. That folder is `--data`, or else is found from the first path
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The zip to write
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    /// The pack's name [default: the name in its manifest, or else the zip's]
    #[arg(long)]
    name: Option<String>,
    /// The pack's author
    #[arg(long, default_value = "", requires = "name", hide_default_value = true)]
    author: String,
    /// The licence under which the pack may be passed on
    #[arg(
        long,
        alias = "license",
        default_value = "",
        requires = "name",
        hide_default_value = true
    )]
    licence: String,
}

pub fn run(options: Options, data: Option<&Path>) -> Result<(), Failure> {
    let out = options.out.display().to_string();
    if !Pack::is_meant(&out, &[]) {
        return Err(Failure::Usage(format!("{out}: a pack's name ends in .zip")));
    }
    let manifest = options.name.as_ref();
    let manifest = manifest.map(|name| Manifest::new(name, &options.author, &options.licence));
    let checked = manifest.as_ref().map_or(Ok(()), Manifest::check);
    checked.map_err(|fault| Failure::Usage(format!("--{fault}")))?;

    let paths = options.paths.iter().map(|path| canonical(path));
    let paths: Vec<_> = paths.collect::<Result<_, _>>()?;
    let folder = data.map_or_else(|| Ok(data_folder_of(&paths[0])), canonical)?;
    let (files, unreadable) = bloom_disk::read_folder(&folder)?;
    let is_chosen = |file: &Path| paths.iter().any(|path| file.starts_with(path));
    let mut unreadable = unreadable.into_iter();
    if let Some(problem) = unreadable.find(|it| is_chosen(it.file.as_ref())) {
        return Err(problem.into());
    }
    if let Some(outside) = paths.iter().find(|path| !path.starts_with(&folder)) {
        let (outside, folder) = (outside.display(), folder.display());
        let cause = format!("{outside} is not in {folder}: name the data folder with --data");
        return Err(Failure::Usage(cause));
    }
    let chosen = files.iter().filter(|file| is_chosen(file.origin.as_ref()));
    let chosen = Vec::from_iter(chosen.map(|file| file.path.clone()));

    let pack = Pack::gather(&chosen, &files, manifest).map_err(report_rejection)?;
    bloom_media::check_pack(&pack).map_err(report_rejection)?;
    let zip = pack.write().map_err(report_rejection)?;
    bloom_disk::write_atomically(&options.out, &zip)?;
    for path in &chosen {
        let is_packed = pack.files.iter().any(|file| file.path == *path);
        if !is_packed && !path.ends_with(".meta") && !path.ends_with(".pack") {
            let note = format!("{path} is left out, since the game has no use for it");
            log("note", note);
        }
    }
    let library = Library::new(&pack.files);
    for remark in library.remarks().iter().chain(library.skipped_messages()) {
        log("warning", remark);
    }
    note_changes(&pack);
    let (out, files) = (printable(&out), counted(pack.files.len(), "file"));
    let kilobytes = zip.len().div_ceil(1000);
    Ok(writeln!(io::stdout(), "{out}: {files}, {kilobytes} kB")?)
}

/// Notes each of a pack's files that would replace a part of the game.
pub fn note_changes(pack: &Pack) {
    for DataFile { origin, .. } in pack.changes() {
        let note = format!("{origin} changes the game's own only if the player lets it");
        log("note", note);
    }
}

fn canonical(path: &Path) -> Result<PathBuf, Failure> {
    let canonical = path.canonicalize().and_then(path::absolute);
    canonical.map_err(|error| Failure::Usage(format!("{}: {error}", path.display())))
}

/// Prints a rejected pack's problems, and returns the command's failure.
fn report_rejection(error: Rejection) -> Failure {
    for problem in &error.problems {
        log("error", problem);
    }
    Failure::Unsuccessful(match error.problems[..] {
        [] => format!("no pack is written. {error}"),
        _ => "no pack is written".to_owned(),
    })
}

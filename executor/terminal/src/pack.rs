//! `pack`: designs and all that they refer to, as one zip.

use crate::failure::{Failure, complain};
use bloom_content::{DataFile, Library, Manifest, Pack, PackError, Schema, built_in, printable};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// Designs of one data folder, which is `--data` or else is found from the first; or a whole data folder
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The zip to write
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    /// What the pack is called [default: as its manifest says, or else as the zip is called]
    #[arg(long)]
    name: Option<String>,
    /// Who made it
    #[arg(long, default_value = "", requires = "name", hide_default_value = true)]
    author: String,
    /// On what terms it may be passed on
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

    let paths: Vec<_> = options
        .paths
        .iter()
        .map(|path| real(path))
        .collect::<Result<_, _>>()?;
    let folder = data.map_or_else(|| Ok(data_folder_of(&paths[0])), real)?;
    let (files, unreadable) = bloom_disk::read_folder(&folder)?;
    let is_chosen = |file: &Path| paths.iter().any(|path| file.starts_with(path));
    if let Some(problem) = unreadable
        .into_iter()
        .find(|it| is_chosen(it.file.as_ref()))
    {
        return Err(problem.into());
    }
    if let Some(stranger) = paths.iter().find(|path| !path.starts_with(&folder)) {
        let (stranger, folder) = (stranger.display(), folder.display());
        let cause = format!("{stranger} is not in {folder}: name the data folder with --data");
        return Err(Failure::Usage(cause));
    }
    let chosen = files.iter().filter(|file| is_chosen(file.origin.as_ref()));
    let chosen = Vec::from_iter(chosen.map(|file| file.path.clone()));

    let pack = Pack::gather(&chosen, &files, manifest).map_err(refusal)?;
    bloom_media::check_pack(&pack).map_err(refusal)?;
    let zip = pack.write().map_err(refusal)?;
    bloom_disk::write_atomically(&options.out, &zip)?;
    let is_packed = |path: &&String| pack.files.iter().any(|file| file.path == **path);
    let is_known = |path: &&String| [".meta", ".pack"].iter().any(|end| path.ends_with(end));
    for path in chosen
        .iter()
        .filter(|path| !is_packed(path) && !is_known(path))
    {
        complain(
            "note",
            format!("{path} is left out, since the game has no use for it"),
        );
    }
    let library = Library::new(&pack.files);
    for remark in library.remarks().iter().chain(library.notes()) {
        complain("warning", remark);
    }
    note_changes(&pack);
    let (count, kilobytes) = (pack.files.len(), zip.len().div_ceil(1000));
    Ok(writeln!(
        io::stdout(),
        "{}: {count} files, {kilobytes} kB",
        printable(&out)
    )?)
}

pub fn note_changes(pack: &Pack) {
    for DataFile { origin, .. } in pack.changes() {
        complain(
            "note",
            format!("{origin} changes the game's own only if the player lets it"),
        );
    }
}

fn real(path: &Path) -> Result<PathBuf, Failure> {
    let real = path.canonicalize().and_then(path::absolute);
    real.map_err(|error| Failure::Usage(format!("{}: {error}", path.display())))
}

/// The nearest folder above one that is called `themes` or the like, or else the file's own.
fn data_folder_of(path: &Path) -> PathBuf {
    let folder = path.parent().filter(|_| path.is_file()).unwrap_or(path);
    let is_usual = |folder: &&Path| {
        let name = format!("{}/", folder.file_name().unwrap_or_default().display());
        built_in().iter().any(|file| file.path.starts_with(&name))
    };
    // A folder that is named is a data folder, or one of its usual folders.
    let mut around = folder.ancestors().take(if path.is_file() { 3 } else { 1 });
    around
        .find(is_usual)
        .and_then(Path::parent)
        .unwrap_or(folder)
        .to_owned()
}

fn refusal(error: PackError) -> Failure {
    for problem in &error.problems {
        complain("error", problem);
    }
    Failure::Verdict(match error.problems[..] {
        [] => format!("no pack is written. {error}"),
        _ => "no pack is written".to_owned(),
    })
}

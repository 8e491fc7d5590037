//! Packs: a zip of a data folder, which a player adds with one drop.

mod additions;
mod gathering;
mod limits;
mod manifest;
mod mounting;
mod references;
mod sifting;
mod unzipping;

pub use additions::{Addition, Additions, Contents, ImportedPacks, PackCheck, without_packs};
pub(crate) use additions::{is_pack_line, pack_line_faults};
pub use manifest::Manifest;

use crate::{
    DataFile, Library, Message, Problem, PuzzleDesign, Schema, Theme, built_in, printable, read,
    site::Site,
};
use bloom_ai::PUZZLE_NODES;
use std::{
    collections::BTreeSet,
    io::{Cursor, Write},
};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

/// A pack that is within the limits, and every file of which reads.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pack {
    /// What it says of itself, if anything.
    pub manifest: Option<Manifest>,
    /// Its files but for that, in order of path.
    pub files: Vec<DataFile>,
    /// The paths of the notes and other files in it that the game has no use for.
    pub passed_over: Vec<String>,
}

/// Why a pack is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct PackError {
    /// The cause, in a player's words.
    pub message: Message,
    /// Each fault, if the cause lies in its files.
    pub problems: Vec<Problem>,
}

impl From<Message> for PackError {
    fn from(message: Message) -> Self {
        let problems = Vec::new();
        Self { message, problems }
    }
}

impl PackError {
    fn faulty(problems: Vec<Problem>) -> Result<(), Self> {
        let Some(first) = problems.first() else {
            return Ok(());
        };
        let message = Message::new("pack-faulty").with("problem", first.to_string());
        Err(Self { message, problems })
    }
}

impl Pack {
    /// How a pack's name ends, without the dot.
    pub const EXTENSION: &str = "zip";
    /// The size above which one is refused.
    pub const MAX_BYTES: usize = 16_000_000;

    /// Whether a file is meant as a pack, by its name or by how it starts.
    pub fn is_meant(name: &str, bytes: &[u8]) -> bool {
        let extension = crate::data_file::split_name(name).1;
        extension.eq_ignore_ascii_case(Self::EXTENSION) || bytes.starts_with(b"PK\x03\x04")
    }

    /// Reads a zip. A problem calls each file by its path in that.
    pub fn read(zip: &[u8]) -> Result<Self, PackError> {
        let (files, passed_over) = unzipping::unzip(zip)?;
        let pack = Self::new(sifting::without_top_folders(files))?;
        Ok(Self {
            passed_over,
            ..pack
        })
    }

    /// The designs at the paths `chosen` among a data folder's `files`, with all that they refer to.
    pub fn gather(
        chosen: &[String],
        files: &[DataFile],
        manifest: Option<Manifest>,
    ) -> Result<Self, PackError> {
        let mut gathered = gathering::gather(chosen, files);
        if let Some(manifest) = manifest {
            gathered.retain(|file| file.extension() != Manifest::EXTENSION);
            gathered.push(manifest.file());
        }
        let pack = Self::new(gathered)?;
        // The game takes a puzzle's answer on trust.
        let puzzles = pack
            .files
            .iter()
            .filter(|file| file.extension() == PuzzleDesign::EXTENSION);
        let disproof = |file: &DataFile| {
            read::<PuzzleDesign>("", &file.bytes)
                .ok()?
                .prove(file, PUZZLE_NODES)
        };
        PackError::faulty(puzzles.filter_map(disproof).collect())?;
        Ok(pack)
    }

    /// Its zip, which is the same for the same files.
    pub fn write(&self) -> Result<Vec<u8>, PackError> {
        let manifest = self.manifest.as_ref().map(Manifest::file);
        let write = || -> zip::result::ZipResult<Vec<u8>> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            let options = SimpleFileOptions::default();
            for file in manifest.iter().chain(&self.files) {
                zip.start_file(
                    &file.path,
                    options.compression_method(CompressionMethod::Deflated),
                )?;
                zip.write_all(&file.bytes)?;
            }
            Ok(zip.finish()?.into_inner())
        };
        let zip = write().map_err(|_| Message::new("pack-damaged"))?;
        // What a game would refuse must never be handed over.
        Self::read(&zip).map(|_| zip)
    }

    fn new(mut files: Vec<DataFile>) -> Result<Self, PackError> {
        limits::check_media(&files)?;
        files.sort_by(|a, b| a.path.cmp(&b.path));
        let is_manifest = |file: &mut DataFile| file.extension() == Manifest::EXTENSION;
        let manifests: Vec<_> = files.extract_if(.., is_manifest).collect();
        let mut problems = Library::new(&files).problems().to_vec();
        problems.extend(files.iter().flat_map(|file| misfits(file, &files)));
        let extra = manifests.iter().skip(1);
        problems.extend(extra.map(|file| Problem::new(&file.origin, "a pack has one manifest")));
        let manifest = manifests
            .first()
            .map(|file| read(&file.origin, &file.bytes));
        problems.extend(manifest.clone().and_then(Result::err));
        PackError::faulty(problems)?;
        let pack = Self {
            manifest: manifest.and_then(Result::ok),
            files,
            passed_over: Vec::new(),
        };
        let has_design = pack.files.iter().any(|file| !crate::is_asset(&file.path));
        match has_design || pack.changes().next().is_some() {
            true => Ok(pack),
            false => Err(Message::new("pack-empty").into()),
        }
    }
}

/// What keeps a file that reads from working in a pack.
fn misfits(file: &DataFile, files: &[DataFile]) -> Vec<Problem> {
    let causes = match &*file.extension() {
        Site::EXTENSION if read::<Site>("", &file.bytes).is_ok_and(Site::leads_elsewhere) => {
            vec![
                "a pack can't send the game's links to a site or a server: leave it out".to_owned(),
            ]
        }
        Theme::EXTENSION => {
            let named = read::<Theme>("", &file.bytes).map(|theme| theme.named_files());
            let built_in = built_in();
            let is_there = |name: &String| files.iter().chain(&built_in).any(|it| it.path == *name);
            let lacking = named.into_iter().flatten().filter(|name| !is_there(name));
            let cause =
                |name: String| format!("it names {}, which the pack lacks", printable(&name));
            lacking.map(cause).collect()
        }
        _ if references::may_refer(file) => {
            let (ids, built_in) = (references::ids(files), built_in());
            let used = references::find(file, &ids)
                .into_iter()
                .map(|(_, id, _)| ids[&id]);
            let is_there = |path: &&str| files.iter().chain(&built_in).any(|it| it.path == *path);
            let cause = |path| {
                format!(
                    "it uses {}, which the pack lacks or the game can't read",
                    printable(path)
                )
            };
            BTreeSet::from_iter(used.filter(|path| !is_there(path)))
                .into_iter()
                .map(cause)
                .collect()
        }
        _ => Vec::new(),
    };
    let causes = causes.into_iter();
    causes
        .map(|cause| Problem::new(&file.origin, cause))
        .collect()
}

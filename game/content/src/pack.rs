//! Packs: a zip of a data folder, which a player adds with one drop.

mod additions;
mod gathering;
mod lacking;
mod limits;
mod manifest;
mod mounting;
mod names;
mod references;
mod sifting;
mod unzipping;

pub use additions::{Addition, Additions, Contents, ImportedPacks, PackCheck, without_packs};
pub(crate) use additions::{is_pack_line, pack_line_faults};
pub use manifest::Manifest;
pub use references::asset_ids;

use crate::{
    DataFile, Library, Message, Problem, PuzzleDesign, Schema, data_file::split_name, printable,
    read, site::Site,
};
use bloom_ai::PUZZLE_NODES;
use std::io::{Cursor, Write};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

/// How the names of archives end.
const ARCHIVES: [&str; 5] = ["zip", "7z", "rar", "tar", "gz"];

/// A pack that is within the limits, and every design of which reads.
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
        let extension = split_name(name).1;
        extension.eq_ignore_ascii_case(Self::EXTENSION) || bytes.starts_with(b"PK\x03\x04")
    }

    /// Reads a zip. A problem calls each file by its path in that.
    pub fn read(zip: &[u8]) -> Result<Self, PackError> {
        let unzipped = unzipping::unzip(zip)?;
        let is_archive = |path: &&String| ARCHIVES.contains(&&*split_name(path).1.to_lowercase());
        let has_design = (unzipped.files.iter()).any(|file| !crate::is_asset(&file.path));
        let files = sifting::without_top_folders(unzipped.files);
        match Self::new(files, unzipped.has_garbled_names) {
            Ok(pack) => Ok(Self {
                passed_over: unzipped.passed_over,
                ..pack
            }),
            Err(error) => Err(match unzipped.passed_over.iter().find(is_archive) {
                Some(inner) if !has_design => Message::new("pack-in-an-archive")
                    .with("file", printable(inner))
                    .into(),
                _ => error,
            }),
        }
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
        let pack = Self::new(gathered, false)?;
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

    fn new(mut files: Vec<DataFile>, has_garbled_names: bool) -> Result<Self, PackError> {
        limits::check_media(&files)?;
        names::respell(&mut files);
        files.sort_by(|a, b| a.path.cmp(&b.path));
        let is_manifest = |file: &mut DataFile| file.extension() == Manifest::EXTENSION;
        let manifests: Vec<_> = files.extract_if(.., is_manifest).collect();
        let mut problems = Library::new(&files).problems().to_vec();
        problems.extend(lacking::check(&files, has_garbled_names)?);
        problems.extend(files.iter().filter_map(redirection));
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

/// The problem with a file that would send the game's links elsewhere.
fn redirection(file: &DataFile) -> Option<Problem> {
    let is_site = file.extension() == Site::EXTENSION;
    let cause = "a pack can't send the game's links to a site or a server: leave it out";
    (is_site && read::<Site>("", &file.bytes).is_ok_and(Site::leads_elsewhere))
        .then(|| Problem::new(&file.origin, cause))
}

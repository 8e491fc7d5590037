//! Packs: a zip of a data folder, which a player adds with one drop.

mod asset_ids;
mod contents;
mod dependencies;
mod layout;
mod limits;
mod manifest;
mod missing;
mod mount;
mod names;
pub mod released;
mod source;
mod unzip;

pub use asset_ids::asset_ids;
pub use contents::Contents;
pub use dependencies::with_dependencies;
pub use layout::is_usable;
pub use limits::{MAX_SOUND_FRAMES, check_media, too_much_sound};
pub use manifest::{Manifest, slug};
pub use mount::{Mount, Placing, is_built_in};
pub use source::{ReadSeek, ZipSource};
pub use unzip::Unzipper;

use crate::diagnostic::Rejection;
use crate::files::{DataFile, has_extension, is_asset};
use crate::schema::{Schema, read};
use crate::{diagnostic::Diagnostic, library::Library, puzzle::PuzzleFile, site::Site};
use crate::{text::printable, words::Message};
use bloom_ai::PUZZLE_NODES;
use std::io::{Cursor, Write};
use zip::{CompressionMethod::Deflated, ZipWriter, write::SimpleFileOptions};

const ARCHIVES: [&str; 5] = ["zip", "7z", "rar", "tar", "gz"];

/// A pack that is within the limits, and whose designs are all valid.
#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    pub manifest: Option<Manifest>,
    /// The pack's files besides its manifest, in order of path.
    pub files: Vec<DataFile>,
    /// The paths of the notes and other files in the zip that the game has no use for.
    pub passed_over: Vec<String>,
}

impl Pack {
    /// A pack's extension, without the dot.
    pub const EXTENSION: &str = "zip";
    /// The folder that holds the stored packs, and below it their mounted assets.
    pub const FOLDER: &str = "packs";
    /// The size above which a pack is refused.
    pub const MAX_BYTES: usize = 16_000_000;

    /// Whether a file is meant as a pack, by its name or by how it starts.
    pub fn is_meant(name: &str, bytes: &[u8]) -> bool {
        has_extension(name, &[Self::EXTENSION]) || bytes.starts_with(b"PK\x03\x04")
    }

    /// Reads a zip. Diagnostics name each file by its path in the zip.
    pub fn read(zip: &[u8]) -> Result<Self, Rejection> {
        Self::unzip(Unzipper::new(zip.to_vec().into())?)
    }

    /// Reads a zip of which some files may have been unpacked already.
    pub fn unzip(unzipper: Unzipper) -> Result<Self, Rejection> {
        Self::of_unzipped(unzipper.unpack_all()?)
    }

    /// Reads a stored zip, and leaves its larger assets in it until they are looked at.
    pub fn open(source: ZipSource) -> Result<Self, Rejection> {
        Self::of_unzipped(Unzipper::open(source)?.unpack_designs()?)
    }

    fn of_unzipped(unzipped: unzip::Unzipped) -> Result<Self, Rejection> {
        let is_archive = |path: &&String| has_extension(path, &ARCHIVES);
        let has_design = (unzipped.files.iter()).any(|file| !is_asset(&file.path));
        let files = layout::without_top_folders(unzipped.files);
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

    /// Makes a pack of the designs at the paths `chosen` among a data folder's `files`, and all
    /// that they refer to.
    pub fn gather(
        chosen: &[String],
        files: &[DataFile],
        manifest: Option<Manifest>,
    ) -> Result<Self, Rejection> {
        let mut gathered = with_dependencies(chosen, files);
        if let Some(manifest) = manifest {
            gathered.retain(|file| file.extension() != Manifest::EXTENSION);
            gathered.push(manifest.file());
        }
        let pack = Self::new(gathered, false)?;
        // The game takes a puzzle's answer on trust.
        let wrong_answer = |file: &DataFile| file.parse::<PuzzleFile>()?.prove(file, PUZZLE_NODES);
        reject_if_any(pack.files.iter().filter_map(wrong_answer).collect())?;
        Ok(pack)
    }

    /// Writes the pack's zip. The same files always give the same bytes.
    pub fn write(&self) -> Result<Vec<u8>, Rejection> {
        let manifest = self.manifest.as_ref().map(Manifest::file);
        let write = || -> zip::result::ZipResult<Vec<u8>> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            let options = SimpleFileOptions::default().compression_method(Deflated);
            for file in manifest.iter().chain(&self.files) {
                zip.start_file(&file.path, options)?;
                zip.write_all(&file.bytes)?;
            }
            Ok(zip.finish()?.into_inner())
        };
        let zip = write().map_err(|_| Message::new("pack-damaged"))?;
        // Never hand over a zip that the game would refuse.
        Self::read(&zip).map(|_| zip)
    }

    /// The files that would change what is built in, by replacing a file, a message or a key.
    pub fn changes(&self) -> impl Iterator<Item = &DataFile> {
        mount::changes(&self.files)
    }

    /// Finds the pack's place after the earlier ones, which is much less work than mounting it.
    pub fn place(&self, at: &Mount) -> Placing {
        mount::place(&self.files, at)
    }

    /// The files to lay over the built-in ones, renamed so that they collide with no others.
    pub fn mount(&self, at: &Mount, placing: &Placing) -> Vec<DataFile> {
        mount::mount(&self.files, at, placing)
    }

    fn new(mut files: Vec<DataFile>, has_garbled_names: bool) -> Result<Self, Rejection> {
        limits::check_media(&files)?;
        names::respell(&mut files);
        files.sort_by(|a, b| a.path.cmp(&b.path));
        let is_manifest = |file: &mut DataFile| file.extension() == Manifest::EXTENSION;
        let manifests: Vec<_> = files.extract_if(.., is_manifest).collect();
        let mut problems = Library::new(&files).problems().to_vec();
        problems.extend(missing::check(&files, has_garbled_names)?);
        problems.extend(files.iter().filter_map(redirection));
        let extra = manifests.iter().skip(1);
        problems.extend(extra.map(|file| Diagnostic::new(&file.origin, "a pack has one manifest")));
        let parse = |file: &DataFile| read(&file.origin, &file.bytes);
        let manifest = manifests.first().map(parse);
        problems.extend(manifest.clone().and_then(Result::err));
        reject_if_any(problems)?;
        let pack = Self {
            manifest: manifest.and_then(Result::ok),
            files,
            passed_over: Vec::new(),
        };
        let has_design = pack.files.iter().any(|file| !is_asset(&file.path));
        match has_design || pack.changes().next().is_some() {
            true => Ok(pack),
            false => Err(Message::new("pack-empty").into()),
        }
    }
}

/// Refuses a pack whose files have any problem.
fn reject_if_any(problems: Vec<Diagnostic>) -> Result<(), Rejection> {
    let Some(first) = problems.first() else {
        return Ok(());
    };
    let message = Message::new("pack-faulty").with("problem", first.to_string());
    Err(Rejection { message, problems })
}

/// The problem with a file that would send the game's links elsewhere.
fn redirection(file: &DataFile) -> Option<Diagnostic> {
    let site: Site = file.parse()?;
    let cause = "a pack can't send the game's links to a site or a server: leave it out";
    let redirects = !site.address.is_empty() || !site.server.is_empty();
    redirects.then(|| Diagnostic::new(&file.origin, cause))
}

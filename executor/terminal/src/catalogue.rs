//! Finds the board, the tier or the campaign that an argument names, by id or by path.

use crate::{data_folder::designs_named_by, failure::Failure, output::log};
use bloom_content::board::{BoardFile, NamedBoard};
use bloom_content::campaign::Campaign;
use bloom_content::library::{Entry, Library, UnknownId, unplayable_stages};
use bloom_content::schema::{Schema, locate, read};
use bloom_content::{diagnostic::Diagnostic, files::DataFile, tier::TierFile};
use bloom_disk::FolderStore;
use bloom_storage::addons::MountedPacks;
use std::path::Path;

/// The library, and the files that arguments may name in place of its ids.
pub struct Catalogue {
    library: Library,
}

impl Catalogue {
    /// Reads the built-in files, then the user's packs, the user's own files and `data`, each laid
    /// over those before. A bad file is left out, with a warning.
    pub fn open(data: Option<&Path>) -> Result<Self, Failure> {
        Self::with_neighbours(Vec::new(), data)
    }

    /// Opens the catalogue for an argument that may be a design's file. The designs that the file
    /// names are then read from its data folder too, under those of `data`.
    pub fn open_around(name: &str, data: Option<&Path>) -> Result<Self, Failure> {
        let path = Path::new(name);
        let file = path.is_file().then(|| bloom_disk::read_file(path).ok());
        Self::with_neighbours(designs_named_by(file.flatten().as_slice(), path), data)
    }

    fn with_neighbours(neighbours: Vec<DataFile>, data: Option<&Path>) -> Result<Self, Failure> {
        let home = bloom_disk::home_data().filter(|home| home.exists());
        let read = home.as_deref().map(bloom_disk::read_folder).transpose();
        let (own, mut unreadable) = match read {
            Ok(read) => read.unwrap_or_default(),
            Err(problem) => (Vec::new(), vec![problem]),
        };
        let packs = bloom_disk::home().map(|home| MountedPacks::read(&FolderStore::new(home)));
        let packs = packs.unwrap_or_default();
        let mut files = packs.files;
        unreadable.extend(packs.problems);
        DataFile::lay_over(&mut files, own);
        DataFile::lay_over(&mut files, neighbours);
        if let Some(data) = data {
            let read = bloom_disk::read_folder(data);
            let (over, problems) = read.map_err(|problem| Failure::Usage(problem.to_string()))?;
            DataFile::lay_over(&mut files, over);
            unreadable.extend(problems);
        }
        let library = Library::new(&files);
        for problem in unreadable.iter().chain(library.problems()) {
            log("warning", problem);
        }
        Ok(Self { library })
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn board(&self, name: &str) -> Result<Entry<NamedBoard>, Failure> {
        let known = self.library.board(name);
        find(name, known, BoardFile::EXTENSION, NamedBoard::read)
    }

    /// Finds a campaign, all of whose stages the library can play.
    pub fn campaign(&self, name: &str) -> Result<Entry<Campaign>, Failure> {
        let read_playable = |origin: &str, bytes: &[u8]| {
            let campaign = read(origin, bytes)?;
            let faults = unplayable_stages(&campaign, &self.library);
            let first = locate(origin, bytes, &faults).into_iter().next();
            first.map_or(Ok(campaign), Err)
        };
        find(
            name,
            self.library.campaign(name),
            Campaign::EXTENSION,
            read_playable,
        )
    }

    /// Finds a tier. `others` are words that the caller also accepts, which an error lists too.
    pub fn tier(&self, name: &str, others: &[&str]) -> Result<Entry<TierFile>, Failure> {
        let known = self.library.tier(name).map_err(|mut unknown| {
            let others = others.iter().map(|&other| other.to_owned());
            unknown.choices.extend(others);
            unknown
        });
        find(name, known, TierFile::EXTENSION, read)
    }
}

/// Returns the library's entry, or else reads the file at `name`. The id wins, so that a stray file
/// can't change what `classic` means.
fn find<T: Clone>(
    name: &str,
    known: Result<&Entry<T>, UnknownId>,
    extension: &str,
    read: impl Fn(&str, &[u8]) -> Result<T, Diagnostic>,
) -> Result<Entry<T>, Failure> {
    let path = Path::new(name);
    match known {
        Ok(entry) => Ok(entry.clone()),
        Err(_) if path.is_file() => {
            let file = bloom_disk::read_file(path)?;
            Ok(Entry {
                id: file.id(),
                value: read(&file.origin, &file.bytes)?,
            })
        }
        Err(unknown) => Err(Failure::Usage(format!(
            "{unknown}, or a .{extension} file's path"
        ))),
    }
}

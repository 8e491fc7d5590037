//! Finds the board or the tier that an argument names, by id or by path.

use crate::failure::{Failure, complain};
use bloom_content::{
    Additions, BoardFile, DataFile, Entry, Library, NamedBoard, Problem, Schema, TierFile,
    UnknownId, read,
};
use bloom_disk::FolderStore;
use std::path::Path;

pub struct Catalogue {
    library: Library,
}

impl Catalogue {
    /// The built-in files, under the user's packs and own files, under those of a data folder. A
    /// bad file is a warning, and is left out.
    pub fn open(data: Option<&Path>) -> Result<Self, Failure> {
        let home = bloom_disk::home_data().filter(|home| home.exists());
        let read = home.as_deref().map(bloom_disk::read_folder).transpose();
        let (own, mut unreadable) = match read {
            Ok(read) => read.unwrap_or_default(),
            Err(problem) => (Vec::new(), vec![problem]),
        };
        let packs = bloom_disk::home().map(|home| Additions::packs(&FolderStore::new(home)));
        let Additions {
            mut files,
            problems,
            ..
        } = packs.unwrap_or_default();
        unreadable.extend(problems);
        DataFile::lay_over(&mut files, own);
        if let Some(data) = data {
            let read = bloom_disk::read_folder(data);
            let (over, problems) = read.map_err(|problem| Failure::Usage(problem.to_string()))?;
            DataFile::lay_over(&mut files, over);
            unreadable.extend(problems);
        }
        let library = Library::new(&files);
        for problem in unreadable.iter().chain(library.problems()) {
            complain("warning", problem);
        }
        Ok(Self { library })
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn board(&self, name: &str) -> Result<Entry<NamedBoard>, Failure> {
        find(
            name,
            self.library.board(name),
            BoardFile::EXTENSION,
            NamedBoard::read,
        )
    }

    /// `others` are the words that the caller takes in place of a tier, for the list of choices.
    pub fn tier(&self, name: &str, others: &[&str]) -> Result<Entry<TierFile>, Failure> {
        let known = self.library.tier(name).map_err(|mut unknown| {
            unknown
                .choices
                .extend(others.iter().map(|&other| other.to_owned()));
            unknown
        });
        find(name, known, TierFile::EXTENSION, read)
    }
}

/// An id comes first, so that a stray file can't change what `classic` means.
fn find<T: Clone>(
    name: &str,
    known: Result<&Entry<T>, UnknownId>,
    extension: &str,
    read: fn(&str, &[u8]) -> Result<T, Problem>,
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

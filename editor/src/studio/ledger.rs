//! Keeps one design and its file alike, whichever of the two is changed.

use bloom_content::{Schema, merge, read_unchecked, rewrite, write};
use std::{
    cell::RefCell,
    fmt::{self, Debug},
    path::{Path, PathBuf},
    rc::Rc,
};

/// A handle: its clones keep the same design.
pub struct Ledger<F>(Rc<RefCell<Account<F>>>);

struct Account<F> {
    path: PathBuf,
    /// The file when it was last read or written, and what it then held.
    bytes: Vec<u8>,
    saved: Rc<F>,
    /// The same `Rc` as `saved`, unless there are edits to save.
    value: Rc<F>,
    /// Why the file can't be read or written.
    trouble: Option<String>,
    is_closed: bool,
}

impl<F: Schema + Clone> Ledger<F> {
    /// `stand_in` is its value for as long as the file can't be read.
    pub fn open(path: &Path, stand_in: F) -> Self {
        let value = Rc::new(stand_in);
        let ledger = Self(Rc::new(RefCell::new(Account {
            path: path.to_owned(),
            bytes: Vec::new(),
            saved: value.clone(),
            value,
            trouble: Some(String::new()),
            is_closed: false,
        })));
        ledger.reconcile();
        ledger
    }

    pub fn path(&self) -> PathBuf {
        self.0.borrow().path.clone()
    }

    pub fn value(&self) -> Rc<F> {
        self.0.borrow().value.clone()
    }

    pub fn trouble(&self) -> Option<String> {
        self.0.borrow().trouble.clone()
    }

    /// Whether its value has ever come from its file.
    pub fn has_been_read(&self) -> bool {
        !self.0.borrow().bytes.is_empty()
    }

    /// Whether it has edits that wait for the file to be mended.
    pub fn is_held(&self) -> bool {
        let account = self.0.borrow();
        !Rc::ptr_eq(&account.value, &account.saved)
    }

    pub fn follow_rename(&self, path: &Path) {
        path.clone_into(&mut self.0.borrow_mut().path);
    }

    /// Its file has been deleted, and a later one of that name is another design.
    pub fn close(&self) {
        self.0.borrow_mut().is_closed = true;
    }

    pub fn is_closed(&self) -> bool {
        self.0.borrow().is_closed
    }

    /// Changes it as it stands on the disk now, and saves it.
    pub fn edit(&self, change: impl FnOnce(&F) -> F) {
        if self.is_closed() {
            return;
        }
        self.reconcile();
        let value = change(&self.value());
        self.0.borrow_mut().value = Rc::new(value);
        self.reconcile();
    }

    /// Takes up what has changed in the file, and saves what has changed here. A file that is
    /// broken or gone is left so. Returns whether the value is new.
    pub fn reconcile(&self) -> bool {
        let (before, is_held) = (self.value(), self.is_held());
        let mut account = self.0.borrow_mut();
        account.trouble = account.reconcile(is_held).err().map(|it| it.to_string());
        !Rc::ptr_eq(&before, &account.value)
    }

    /// Writes edits that can't be saved beside their file, and returns where.
    pub fn rescue(&self) -> Option<Result<PathBuf, bloom_content::Problem>> {
        self.reconcile();
        (self.is_held() && self.path().exists()).then(|| {
            let path = self.path().with_added_extension("unsaved");
            bloom_disk::write_atomically(&path, write(&*self.value()).as_bytes())?;
            Ok(path)
        })
    }
}

impl<F: Schema + Clone> Account<F> {
    fn reconcile(&mut self, is_held: bool) -> Result<(), bloom_content::Problem> {
        let file = bloom_disk::read_file(&self.path)?;
        if self.trouble.is_some() || *file.bytes != self.bytes {
            let theirs = Rc::new(read_unchecked(&file.origin, &file.bytes)?);
            self.value = match is_held {
                true => Rc::new(merge(&*self.saved, &self.value, &theirs)),
                false => theirs.clone(),
            };
            (self.bytes, self.saved) = (file.bytes.into_owned(), theirs);
        }
        if is_held {
            let bytes = rewrite(&self.bytes, &*self.value);
            if bytes != self.bytes {
                bloom_disk::write_atomically(&self.path, &bytes)?;
            }
            (self.bytes, self.saved) = (bytes, self.value.clone());
        }
        Ok(())
    }
}

impl<F> Clone for Ledger<F> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<F> PartialEq for Ledger<F> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<F> Debug for Ledger<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.borrow().path.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::{Board, Design, Lesson, Theme, Tier};
    use bloom_content::{TierFile, built_in};
    use bloom_tests::built_in_text;
    use std::fs;
    use tempfile::TempDir;

    fn open<D: Design>(bytes: &[u8]) -> (TempDir, Ledger<D::File>) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("mine");
        fs::write(&path, bytes).unwrap();
        (folder, Ledger::open(&path, D::starter()))
    }

    fn calm() -> String {
        let text = built_in_text("tiers/calm.tier");
        format!("// Mine.\n{text}").replace('\n', "\r\n")
    }

    fn promote(ledger: &Ledger<TierFile>) {
        ledger.edit(|tier| TierFile {
            rank: 77,
            ..tier.clone()
        });
    }

    fn text(ledger: &Ledger<TierFile>) -> String {
        fs::read_to_string(ledger.path()).unwrap()
    }

    #[test]
    fn a_design_that_goes_through_the_inspector_untouched_changes_no_byte() {
        fn count<D: Design>() -> usize {
            let mut files = built_in();
            files.retain(|file| file.extension() == D::File::EXTENSION);
            for file in &files {
                let (_folder, ledger) = open::<D>(&file.bytes);
                ledger.edit(|value| D::of(value).laid_over(value));
                assert_eq!(ledger.trouble(), None);
                assert!(fs::read(ledger.path()).unwrap() == *file.bytes, "{file:?}");
            }
            files.len()
        }
        assert!(count::<Theme>() >= 4 && count::<Board>() >= 8);
        assert!(count::<Tier>() >= 5 && count::<Lesson>() >= 4);
    }

    #[test]
    fn an_edit_keeps_the_comments_and_what_was_changed_as_text_meanwhile() {
        let (_folder, ledger) = open::<Tier>(calm().as_bytes());
        let renamed = calm().replace("\"Calm\"", "\"Still\"");
        fs::write(ledger.path(), &renamed).unwrap();
        promote(&ledger);
        assert_eq!(text(&ledger), renamed.replace("rank: 20", "rank: 77"));
        assert!(!ledger.is_held() && !ledger.reconcile());
    }

    #[test]
    fn an_edit_waits_for_a_broken_file_to_be_mended() {
        let (_folder, ledger) = open::<Tier>(calm().as_bytes());
        fs::write(ledger.path(), "(version: 1, half").unwrap();
        promote(&ledger);
        assert_eq!(text(&ledger), "(version: 1, half");
        assert!(ledger.trouble().unwrap().contains("mine:1:"));
        let rescued = fs::read_to_string(ledger.rescue().unwrap().unwrap()).unwrap();
        assert!(rescued.contains("rank: 77"));

        let mended = calm().replace("\"Calm\"", "\"Still\"");
        fs::write(ledger.path(), &mended).unwrap();
        assert!(ledger.reconcile());
        assert_eq!(text(&ledger), mended.replace("rank: 20", "rank: 77"));
        assert!(ledger.trouble().is_none() && ledger.rescue().is_none());
    }

    #[test]
    fn an_edit_follows_a_rename_and_never_brings_a_deleted_file_back() {
        let (folder, ledger) = open::<Tier>(calm().as_bytes());
        let (old, new) = (ledger.path(), folder.path().join("yours"));
        fs::rename(&old, &new).unwrap();
        promote(&ledger);
        assert!(!old.exists() && ledger.rescue().is_none());
        ledger.follow_rename(&new);
        ledger.reconcile();
        assert_eq!(text(&ledger), calm().replace("rank: 20", "rank: 77"));

        ledger.close();
        fs::write(&new, calm()).unwrap();
        promote(&ledger);
        assert_eq!(text(&ledger), calm());
    }
}

//! Keeps one design and its file in step, whichever of the two is changed.

use super::design_edit::{DesignEdit, Snapshot};
use crate::history::History;
use crate::project::{file_name, write_or_remove};
use bloom_content::schema::{Schema, merge, read_unchecked, rewrite, write};
use bloom_content::{diagnostic::Diagnostic, files::DataFile};
use std::fmt::{self, Debug};
use std::path::{Path, PathBuf};
use std::{cell::RefCell, rc::Rc};

/// A shared handle to a design that is being edited. Each edit is saved at once, and merged with
/// any changes that another program has made to the file. The first edit of a built-in design
/// makes the designer a copy of it.
pub struct OpenDesign<F>(Rc<RefCell<State<F>>>);

struct State<F> {
    path: PathBuf,
    /// The file that stands in while the designer has none at `path`.
    built_in: Option<DataFile>,
    /// The file's bytes when it was last read or written.
    bytes: Option<Vec<u8>>,
    /// The value that those bytes hold.
    saved: Rc<F>,
    /// The edited design, which shares its `Rc` with `saved` unless there are unsaved edits.
    value: Rc<F>,
    problem: Option<Diagnostic>,
    is_closed: bool,
    part: usize,
}

impl<F: Schema + Clone> OpenDesign<F> {
    /// Reads a design. Its value is `fallback` until the file can be read.
    pub fn open(path: &Path, built_in: Option<DataFile>, fallback: F) -> Self {
        let value = Rc::new(fallback);
        let design = Self(Rc::new(RefCell::new(State {
            path: path.to_owned(),
            built_in,
            bytes: None,
            saved: value.clone(),
            value,
            problem: None,
            is_closed: false,
            part: 0,
        })));
        design.sync();
        design
    }

    pub fn path(&self) -> PathBuf {
        self.0.borrow().path.clone()
    }

    pub fn file_name(&self) -> String {
        file_name(&self.path())
    }

    /// The id by which the game and other designs refer to this design.
    pub fn id(&self) -> String {
        let stem = self.path().file_stem().unwrap_or_default().to_owned();
        stem.to_string_lossy().to_lowercase()
    }

    /// What to tell a designer who asks for games with this design while it is invalid.
    pub fn unplayable_text(&self) -> String {
        format!("{} can't be played yet.", self.file_name())
    }

    pub fn value(&self) -> Rc<F> {
        self.0.borrow().value.clone()
    }

    /// The part of the design that the Inspector shows: the index of a campaign's stage.
    pub fn part(&self) -> usize {
        self.0.borrow().part
    }

    pub fn show_part(&self, history: &History, part: usize) {
        if std::mem::replace(&mut self.0.borrow_mut().part, part) != part {
            history.refresh_inspector();
        }
    }

    /// Why the file could not be read or written at the last sync.
    pub fn problem(&self) -> Option<Diagnostic> {
        self.0.borrow().problem.clone()
    }

    /// Whether the file has ever been read successfully.
    pub fn has_been_read(&self) -> bool {
        self.0.borrow().bytes.is_some()
    }

    /// Whether edits are waiting for a broken or missing file to be repaired.
    pub fn has_unsaved_edits(&self) -> bool {
        let state = self.0.borrow();
        !Rc::ptr_eq(&state.value, &state.saved)
    }

    /// Whether the designer has a file of their own for the design.
    pub fn is_own(&self) -> bool {
        self.0.borrow().path.exists()
    }

    /// Whether there is a built-in design at this one's path.
    pub fn has_built_in(&self) -> bool {
        self.0.borrow().built_in.is_some()
    }

    pub fn follow_rename(&self, path: &Path, built_in: Option<DataFile>) {
        let mut state = self.0.borrow_mut();
        (state.path, state.built_in) = (path.to_owned(), built_in);
    }

    pub(super) fn snapshot(&self) -> Snapshot<F> {
        Snapshot {
            value: self.value(),
            bytes: self.0.borrow().bytes.clone().filter(|_| self.is_own()),
        }
    }

    /// Ignores further edits, after a deletion. A later file of the same name is another design.
    pub fn close(&self) {
        self.0.borrow_mut().is_closed = true;
    }

    pub fn is_closed(&self) -> bool {
        self.0.borrow().is_closed
    }

    /// Applies a change to the file's latest value and saves it, with no undo step.
    pub fn edit(&self, change: impl FnOnce(&F) -> F) {
        if self.is_closed() {
            return;
        }
        self.sync();
        let value = change(&self.value());
        self.0.borrow_mut().value = Rc::new(value);
        self.sync();
    }

    /// Applies a change as one undo step, and returns whether it has changed anything. `what` says
    /// what was done, as in "a stroke on".
    pub fn edit_with_undo(&self, history: &History, what: &str, change: impl FnOnce(&mut F)) -> bool
    where
        F: PartialEq + 'static,
    {
        self.edit_field(history, what, "", change)
    }

    /// Like [`Self::edit_with_undo`], for a change of the field at a path, which Undo then shows.
    pub(super) fn edit_field(
        &self,
        history: &History,
        what: &str,
        field: &str,
        change: impl FnOnce(&mut F),
    ) -> bool
    where
        F: PartialEq + 'static,
    {
        // The Inspector may be showing a value that is not accepted.
        history.refresh_inspector();
        let edit = self.apply(field, change);
        let name = format!("{what} {}", self.file_name());
        edit.map(|edit| history.record(name, edit)).is_some()
    }

    fn apply(&self, field: &str, change: impl FnOnce(&mut F)) -> Option<DesignEdit<F>>
    where
        F: PartialEq,
    {
        self.sync();
        let before = self.snapshot();
        let mut after = F::clone(&before.value);
        change(&mut after);
        (after != *before.value && !self.is_closed()).then_some(())?;
        self.edit(|_| after);
        Some(DesignEdit {
            path: self.path(),
            built_in: self.0.borrow().built_in.clone(),
            field: field.to_owned(),
            before,
            after: self.snapshot(),
        })
    }

    /// Merges in the file's changes and saves any edits. A broken or missing file is not written.
    /// Returns whether the value has changed.
    pub fn sync(&self) -> bool {
        let (before, has_unsaved_edits) = (self.value(), self.has_unsaved_edits());
        let mut state = self.0.borrow_mut();
        state.problem = state.sync(has_unsaved_edits).err();
        !Rc::ptr_eq(&before, &state.value)
    }

    /// Writes any edits that can't be saved to an `.unsaved` file, and returns its path.
    pub fn back_up_unsaved_edits(&self) -> Option<Result<PathBuf, Diagnostic>> {
        self.sync();
        (self.has_unsaved_edits() && self.path().exists()).then(|| {
            let path = self.path().with_added_extension("unsaved");
            bloom_disk::write_atomically(&path, write(&*self.value()).as_bytes())?;
            Ok(path)
        })
    }
}

impl<F: Schema + Clone> State<F> {
    fn sync(&mut self, has_unsaved_edits: bool) -> Result<(), Diagnostic> {
        let file = match &self.built_in {
            Some(built_in) if !self.path.exists() => built_in.clone(),
            _ => bloom_disk::read_file(&self.path)?,
        };
        if self.problem.is_some() || self.bytes.as_deref() != Some(&*file.bytes) {
            let theirs = Rc::new(read_unchecked(&file.origin, &file.bytes)?);
            self.value = match has_unsaved_edits {
                true => Rc::new(merge(&*self.saved, &self.value, &theirs)),
                false => theirs.clone(),
            };
            (self.bytes, self.saved) = (Some(file.bytes.to_vec()), theirs);
        }
        if has_unsaved_edits {
            let bytes = rewrite(&file.bytes, &*self.value);
            if bytes != *file.bytes {
                write_or_remove(&self.path, Some(&bytes))?;
            }
            (self.bytes, self.saved) = (Some(bytes), self.value.clone());
        }
        Ok(())
    }
}

impl<F> Clone for OpenDesign<F> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<F> PartialEq for OpenDesign<F> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<F> Debug for OpenDesign<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.borrow().path.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::{Board, Design, Lesson, Theme, Tier};
    use crate::history::Direction::{Redo, Undo};
    use bloom_content::{files::built_in, tier::TierFile};
    use bloom_tests::built_in_text;
    use std::fs;
    use tempfile::TempDir;

    fn open<D: Design>(bytes: &[u8]) -> (TempDir, OpenDesign<D::File>) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("mine");
        fs::write(&path, bytes).unwrap();
        (folder, OpenDesign::open(&path, None, D::template()))
    }

    fn commented_tier() -> String {
        let text = built_in_text("tiers/calm.tier");
        format!("// Mine.\n{text}").replace('\n', "\r\n")
    }

    fn set_rank(design: &OpenDesign<TierFile>) {
        design.edit(|tier| TierFile {
            rank: 77,
            ..tier.clone()
        });
    }

    fn text(design: &OpenDesign<TierFile>) -> String {
        fs::read_to_string(design.path()).unwrap()
    }

    #[test]
    fn a_design_that_goes_through_the_inspector_untouched_changes_no_byte() {
        fn count<D: Design>() -> usize {
            let mut files = built_in();
            files.retain(|file| file.extension() == D::File::EXTENSION);
            for file in &files {
                let (_folder, design) = open::<D>(&file.bytes);
                design.edit(|value| D::of(value).applied_to(value));
                assert_eq!(design.problem(), None);
                assert!(fs::read(design.path()).unwrap() == *file.bytes, "{file:?}");
            }
            files.len()
        }
        assert!(count::<Theme>() >= 4 && count::<Board>() >= 8);
        assert!(count::<Tier>() >= 5 && count::<Lesson>() >= 4);
    }

    #[test]
    fn an_edit_keeps_the_comments_and_what_was_changed_as_text_meanwhile() {
        let (_folder, design) = open::<Tier>(commented_tier().as_bytes());
        let renamed = commented_tier().replace("\"Calm\"", "\"Still\"");
        fs::write(design.path(), &renamed).unwrap();
        set_rank(&design);
        assert_eq!(text(&design), renamed.replace("rank: 20", "rank: 77"));
        assert!(!design.has_unsaved_edits() && !design.sync());
    }

    #[test]
    fn an_edit_waits_for_a_broken_file_to_be_repaired() {
        let (_folder, design) = open::<Tier>(commented_tier().as_bytes());
        fs::write(design.path(), "(version: 1, half").unwrap();
        set_rank(&design);
        assert_eq!(text(&design), "(version: 1, half");
        assert!(design.problem().unwrap().to_string().contains("mine:1:"));
        let backup = fs::read_to_string(design.back_up_unsaved_edits().unwrap().unwrap()).unwrap();
        assert!(backup.contains("rank: 77"));

        let repaired = commented_tier().replace("\"Calm\"", "\"Still\"");
        fs::write(design.path(), &repaired).unwrap();
        assert!(design.sync());
        assert_eq!(text(&design), repaired.replace("rank: 20", "rank: 77"));
        assert!(design.problem().is_none() && design.back_up_unsaved_edits().is_none());
    }

    #[test]
    fn the_first_edit_copies_a_built_in_design_and_its_undo_removes_the_copy() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("tiers/calm.tier");
        let built_in = DataFile::new("calm.tier", commented_tier().into_bytes());
        let design = OpenDesign::open(&path, Some(built_in), Tier::template());
        assert!(design.apply("", |_| {}).is_none() && !design.is_own());
        let first = design.apply("", |tier| tier.rank = 77).unwrap();
        assert_eq!(
            text(&design),
            commented_tier().replace("rank: 20", "rank: 77")
        );
        let second = design
            .apply("", |tier| tier.portrait = "a.png".into())
            .unwrap();
        let edited = text(&design);
        assert!(second.restore(Undo).is_ok() && first.restore(Undo).is_ok());
        assert!(design.sync() && design.value().rank == 20 && !design.is_own());
        assert!(first.restore(Redo).is_ok() && second.restore(Redo).is_ok());
        assert_eq!(text(&design), edited);
    }

    #[test]
    fn an_undo_keeps_what_was_changed_as_text_since_the_edit() {
        let (_folder, design) = open::<Tier>(commented_tier().as_bytes());
        let edit = design.apply("", |tier| tier.rank = 77).unwrap();
        let rename = |text: String| text.replace("\"Calm\"", "\"Still\"");
        fs::write(design.path(), rename(text(&design))).unwrap();
        assert!(edit.restore(Undo).is_ok());
        assert_eq!(text(&design), rename(commented_tier()));
    }

    #[test]
    fn an_edit_follows_a_rename_and_never_brings_a_deleted_file_back() {
        let (folder, design) = open::<Tier>(commented_tier().as_bytes());
        let (old, new) = (design.path(), folder.path().join("yours"));
        fs::rename(&old, &new).unwrap();
        set_rank(&design);
        assert!(!old.exists() && design.back_up_unsaved_edits().is_none());
        design.follow_rename(&new, None);
        design.sync();
        assert_eq!(
            text(&design),
            commented_tier().replace("rank: 20", "rank: 77")
        );

        design.close();
        fs::write(&new, commented_tier()).unwrap();
        set_rank(&design);
        assert_eq!(text(&design), commented_tier());
    }
}

//! The designs of one kind that have been opened, and which of them is in hand.

use super::DATA;
use crate::{
    design::Design,
    studio::{inspection::Inspected, ledger::Ledger},
};
use bloom_content::Schema;
use fyrox::{
    asset::registry::ResourceRegistry,
    core::{log::Log, uuid::Uuid},
};
use fyroxed_base::scene::Selection;
use std::path::{Path, PathBuf};

/// A text editor may take a file away for a moment as it saves, so one miss is not enough.
const MISSES_WHEN_GONE: u32 = 2;

pub struct Slot<D: Design> {
    /// All are kept, since an undo may reach any.
    opened: Vec<Opened<D::File>>,
    in_hand: Option<Ledger<D::File>>,
}

struct Opened<F> {
    ledger: Ledger<F>,
    /// The file's id in the registry, which outlasts a rename.
    id: Option<Uuid>,
    /// How many polls in a row have not found the file.
    misses: u32,
}

pub enum News {
    Changed,
    Gone(PathBuf),
}

/// A slot of any kind.
pub trait AnySlot {
    fn extension(&self) -> &'static str;
    /// The selection that shows a file in the Inspector, or why it can't be read.
    fn selection_of(&mut self, path: &Path) -> Result<Selection, String>;
    /// Takes the selected design in hand if it is of this kind, and returns its path.
    fn take(&mut self, selection: &Selection) -> Option<PathBuf>;
    fn path_in_hand(&self) -> Option<PathBuf>;
    fn follow_renames(&mut self, registry: &ResourceRegistry);
    /// Looks at the disk.
    fn poll(&mut self) -> Option<News>;
    fn rescue(&self);
}

impl<D: Design> Default for Slot<D> {
    fn default() -> Self {
        Self {
            opened: Vec::new(),
            in_hand: None,
        }
    }
}

impl<D: Design> Slot<D> {
    pub fn in_hand(&self) -> Option<Ledger<D::File>> {
        self.in_hand.clone()
    }

    /// With nothing in hand, the design of this id is taken.
    pub fn in_hand_or(&mut self, usual: &str) -> Ledger<D::File> {
        let ledger = self.in_hand().unwrap_or_else(|| {
            self.open(format!("{DATA}/{0}s/{usual}.{0}", D::File::EXTENSION).as_ref())
        });
        self.in_hand.insert(ledger).clone()
    }

    fn open(&mut self, path: &Path) -> Ledger<D::File> {
        if let Some(Opened { ledger, .. }) = self.opened.iter().find(|it| it.ledger.path() == path)
        {
            ledger.reconcile();
            return ledger.clone();
        }
        let ledger = Ledger::open(path, D::starter());
        // One that has no file yet stands in for it, and is not lost with it.
        let misses = if path.exists() { 0 } else { MISSES_WHEN_GONE };
        self.opened.push(Opened {
            ledger: ledger.clone(),
            id: None,
            misses,
        });
        ledger
    }
}

impl<D: Design> AnySlot for Slot<D> {
    fn extension(&self) -> &'static str {
        D::File::EXTENSION
    }

    fn selection_of(&mut self, path: &Path) -> Result<Selection, String> {
        let ledger = self.open(path);
        match ledger.trouble() {
            Some(trouble) if !ledger.has_been_read() => Err(trouble),
            _ => Ok(Selection::new(Inspected::<D>(ledger))),
        }
    }

    fn take(&mut self, selection: &Selection) -> Option<PathBuf> {
        let Inspected::<D>(ledger) = selection.as_ref()?;
        (!ledger.is_closed()).then(|| self.in_hand.insert(ledger.clone()).path())
    }

    fn path_in_hand(&self) -> Option<PathBuf> {
        self.in_hand.as_ref().map(Ledger::path)
    }

    fn follow_renames(&mut self, registry: &ResourceRegistry) {
        for Opened { ledger, id, .. } in &mut self.opened {
            match id.and_then(|id| registry.uuid_to_path(id)) {
                Some(path) => ledger.follow_rename(path),
                None => *id = registry.path_to_uuid(&ledger.path()),
            }
        }
    }

    fn poll(&mut self) -> Option<News> {
        let mut is_changed = false;
        for Opened { ledger, misses, .. } in &mut self.opened {
            let is_of_interest = ledger.is_held() || self.in_hand.as_ref() == Some(ledger);
            is_changed |= is_of_interest && ledger.reconcile();
            *misses = if ledger.path().exists() {
                0
            } else {
                misses.saturating_add(1)
            };
            if *misses == MISSES_WHEN_GONE {
                ledger.close();
            }
        }
        self.opened.retain(|it| !it.ledger.is_closed());
        let gone = self.in_hand.take_if(|ledger| ledger.is_closed());
        gone.map(|ledger| News::Gone(ledger.path()))
            .or(is_changed.then_some(News::Changed))
    }

    fn rescue(&self) {
        for outcome in self.opened.iter().filter_map(|it| it.ledger.rescue()) {
            Log::warn(match outcome {
                Ok(path) => format!("Edits that could not be saved are in {}.", path.display()),
                Err(problem) => problem.to_string(),
            });
        }
    }
}

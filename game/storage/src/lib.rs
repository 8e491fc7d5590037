//! What a player keeps between runs: one [`profile`], their [`matches`] and their [`addons`], with
//! the [`export`] that carries all three to another device. `migration` reads older formats.
//!
//! Everything is kept in one [`store::Store`], which an executor supplies and other windows may
//! share.
//!
//! ```
//! use bloom_storage::{Storage, store::MemoryStore};
//!
//! let storage = Storage::new(MemoryStore::default());
//! storage.profile.change_settings(|settings| settings.volume = 40)?;
//! assert_eq!(storage.profile.settings()?.volume, 40);
//! # Ok::<(), bloom_content::diagnostic::Diagnostic>(())
//! ```

pub mod addons;
pub mod budget;
pub mod export;
pub mod keyring;
pub mod matches;
pub mod migration;
pub mod parcel;
pub mod profile;
pub mod progress;
pub mod settings;
pub mod stars;
pub mod store;

use {addons::AddonStore, matches::MatchStore, profile::ProfileStore, std::rc::Rc, store::Store};

/// The three parts of a player's store.
#[derive(Debug)]
pub struct Storage {
    pub profile: ProfileStore,
    pub matches: MatchStore,
    pub addons: AddonStore,
}

impl Storage {
    /// Opens a store, without touching it yet.
    pub fn new(store: impl Store + 'static) -> Self {
        let store: Rc<dyn Store> = Rc::new(store);
        Self {
            matches: MatchStore::new(store.clone()),
            profile: ProfileStore {
                store: store.clone(),
            },
            addons: AddonStore { store },
        }
    }
}

//! Mounts the stored packs. One that hasn't changed since the last time is not read again.

use super::{Addon, consent_marker, left_out_marker, pack_keys};
use crate::store::Store;
use bloom_content::diagnostic::{Diagnostic, Rejection};
use bloom_content::pack::{Contents, Mount, Pack, Placing};
use bloom_content::{files::DataFile, shipped, words::Message};
use std::{cell::RefCell, rc::Rc};

thread_local! {
    /// The packs that were mounted last, in order. The host mounts them for the library, and the
    /// session again to list them, and to add one.
    static LAST_MOUNTED: RefCell<Vec<Rc<Mounted>>> = const { RefCell::new(Vec::new()) };
}

/// The stored packs, mounted beside the built-in files in the order in which they were added.
#[derive(Clone, Debug, Default)]
pub struct MountedPacks {
    pub all: Vec<Addon>,
    /// The packs' files, to lay under those of the player's own data folder.
    pub files: Vec<DataFile>,
    /// What is wrong with the packs that are left out.
    pub problems: Vec<Diagnostic>,
}

/// A stored zip, as it was when it was opened.
#[derive(Clone)]
struct Opened {
    version: Version,
    pack: Rc<Pack>,
}

/// All that the reading of a stored zip depends on.
#[derive(Clone, PartialEq)]
struct Version {
    place: String,
    digest: Option<u64>,
    /// A pack is compared with the built-in files. A page may still lack some when another tab adds it.
    has_all_built_in: bool,
}

/// One pack as it is mounted, which also depends on the packs before it.
struct Mounted {
    opened: Opened,
    addon: Addon,
    placing: Placing,
    files: Vec<DataFile>,
}

impl MountedPacks {
    pub fn read(store: &dyn Store) -> Self {
        let (mut packs, mut in_use) = (Self::default(), Vec::new());
        let mut last_mounted = LAST_MOUNTED.with_borrow(Vec::clone);
        let names = store.list(Pack::FOLDER).unwrap_or_default();
        for key in pack_keys(store) {
            let mut addon = Addon::new(&key);
            let may_change = names.contains(&consent_marker(&key));
            if names.contains(&left_out_marker(&key)) {
                (addon.is_left_out, addon.may_change) = (true, may_change);
                packs.all.push(addon);
                continue;
            }
            match Opened::new(store, &key) {
                Ok(opened) => {
                    let is_same = |last: &&Rc<Mounted>| last.is_of(&opened, may_change);
                    let same = last_mounted.get(in_use.len()).filter(is_same).cloned();
                    let mounted = same.unwrap_or_else(|| {
                        last_mounted.clear();
                        Mounted::after(&packs.files, opened, addon, may_change)
                    });
                    packs.files.extend_from_slice(&mounted.files);
                    packs.all.push(mounted.addon.clone());
                    in_use.push(mounted);
                }
                Err(Rejection { message, .. }) => {
                    let problem = Diagnostic::new(store.place(&key), message.to_string());
                    packs.problems.push(problem);
                    addon.fault = Some(message);
                    packs.all.push(addon);
                }
            }
        }
        LAST_MOUNTED.set(in_use);
        packs
    }

    /// Leaves out every pack of a store, after a start that didn't finish. Returns whether any was
    /// in use.
    pub fn leave_out_packs(store: &dyn Store) -> bool {
        let in_use = packs_in_use(store);
        let marked = (in_use.iter()).filter(|key| store.write(&left_out_marker(key), &[]).is_ok());
        marked.count() > 0
    }

    /// Whether a store has a pack that isn't left out.
    pub fn has_packs_in_use(store: &dyn Store) -> bool {
        !packs_in_use(store).is_empty()
    }
}

impl Opened {
    fn new(store: &dyn Store, key: &str) -> Result<Self, Rejection> {
        let zip = store.zip(key).map_err(|_| Message::new("pack-damaged"))?;
        let version = Version {
            place: store.place(key),
            digest: zip.digest(),
            has_all_built_in: shipped::is_complete(),
        };
        let known = LAST_MOUNTED.with_borrow(|last| {
            let mut opened = last.iter().map(|mounted| &mounted.opened);
            opened.find(|it| it.version == version).cloned()
        });
        let pack = match known {
            Some(known) => known.pack,
            None => Rc::new(Pack::open(zip)?),
        };
        Ok(Self { version, pack })
    }
}

impl Mounted {
    fn is_of(&self, opened: &Opened, may_change: bool) -> bool {
        Rc::ptr_eq(&self.opened.pack, &opened.pack) && self.addon.may_change == may_change
    }

    /// Mounts a pack, unless the change to the `earlier` files leaves it as it was last mounted.
    fn after(earlier: &[DataFile], opened: Opened, mut addon: Addon, may_change: bool) -> Rc<Self> {
        let pack = &opened.pack;
        addon.about = pack.manifest.clone().unwrap_or(addon.about);
        let at = Mount {
            folder: &addon.key,
            name: &addon.about.name,
            may_change,
            earlier,
        };
        let placing = pack.place(&at);
        let is_same = |it: &&Rc<Self>| it.is_of(&opened, may_change) && it.placing == placing;
        if let Some(same) = LAST_MOUNTED.with_borrow(|last| last.iter().find(is_same).cloned()) {
            return same;
        }
        let files = pack.mount(&at, &placing);
        let name = |file: &DataFile| file.path.rsplit('/').next().map(str::to_owned);
        addon.changes = pack.changes().filter_map(name).collect();
        addon.may_change = may_change;
        addon.contents = Contents::of(&files);
        Rc::new(Self {
            opened,
            addon,
            placing,
            files,
        })
    }
}

/// Reads a stored pack, without its larger assets.
pub(super) fn open_pack(store: &dyn Store, key: &str) -> Result<Rc<Pack>, Rejection> {
    Opened::new(store, key).map(|opened| opened.pack)
}

fn packs_in_use(store: &dyn Store) -> Vec<String> {
    let names = store.list(Pack::FOLDER).unwrap_or_default();
    let mut keys = pack_keys(store);
    keys.retain(|key| !names.contains(&left_out_marker(key)));
    keys
}

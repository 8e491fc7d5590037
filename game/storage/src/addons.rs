//! The packs and single designs that a player has added.
//!
//! A pack is kept as the one zip that it came as, so it is there whole or not at all.

mod mounted;

pub use mounted::MountedPacks;

use crate::{export::StoredPack, store::Store};
use bloom_content::diagnostic::Diagnostic;
use bloom_content::files::{DataFile, built_in, is_asset, split_name};
use bloom_content::pack::{Contents, Manifest, Pack, is_built_in};
use bloom_content::text::{MAX_NAME_CHARS, single_spaced};
use bloom_content::{library::Library, words::Message};
use std::{cell::OnceCell, rc::Rc};

/// The store's folder of single boards, themes and tiers.
pub const DESIGNS: &str = "data";
/// The most packs in a store. Every pack's designs are held in memory while the game runs.
const MAX_PACKS: usize = 30;

/// A pack or a single design that has been added.
#[derive(Clone, Debug, PartialEq)]
pub struct Addon {
    /// The name of the addon's file in the store.
    pub key: String,
    /// The addon's manifest, or else one that has only a name.
    pub about: Manifest,
    pub contents: Contents,
    /// The names of the addon's files that would change what is built in.
    pub changes: Vec<String>,
    /// Whether the player has allowed those changes.
    pub may_change: bool,
    /// Whether the pack is left unread until the player tries it again, because the game crashed
    /// with it.
    pub is_left_out: bool,
    /// Why the pack isn't used, if it can no longer be read.
    pub fault: Option<Message>,
    /// The addon's file, once it has been removed from the store.
    removed: OnceCell<Vec<u8>>,
}

impl Addon {
    fn new(key: &str) -> Self {
        Self {
            key: key.to_owned(),
            about: Manifest::new(&plain_name(number_and_name(key).1), "", ""),
            contents: Contents::default(),
            changes: Vec::new(),
            may_change: false,
            is_left_out: false,
            fault: None,
            removed: OnceCell::new(),
        }
    }

    /// Whether the addon is a pack rather than a single design.
    pub fn is_pack(&self) -> bool {
        self.key.starts_with(Pack::FOLDER)
    }
}

/// The addons in a [`Store`].
#[derive(Debug)]
pub struct AddonStore {
    pub(crate) store: Rc<dyn Store>,
}

impl AddonStore {
    /// The built-in designs and those of the stored packs, without the player's own files.
    pub fn library_of_packs(&self) -> Library {
        Library::new(&MountedPacks::read(&*self.store).files)
    }

    /// Every pack and single design that has been added.
    pub fn all(&self) -> Vec<Addon> {
        let mut all = self.packs();
        all.extend(self.design_keys().iter().filter_map(|key| self.get(key)));
        all
    }

    /// The packs, in the order in which they were added.
    pub fn packs(&self) -> Vec<Addon> {
        MountedPacks::read(&*self.store).all
    }

    /// The keys of the files that are named like single designs, in order. None of them is read.
    pub fn design_keys(&self) -> Vec<String> {
        let mut keys = self.store.list(DESIGNS).unwrap_or_default();
        keys.retain(|key| DataFile::new(key, b"").is_design());
        keys.sort();
        keys
    }

    /// The pack or single design under a key. A design that can't be parsed has its file's name.
    pub fn get(&self, key: &str) -> Option<Addon> {
        let mut addon = Addon::new(key);
        if addon.is_pack() {
            return self.packs().into_iter().find(|pack| pack.key == key);
        }
        let bytes = self.store.read(key).transpose()?.unwrap_or_default();
        addon.contents = Contents::of(&[DataFile::new(key, bytes)]);
        match addon.contents.first_name() {
            Some(name) => addon.about.name = name.to_owned(),
            None => addon.fault = Some(Message::new("packs-unreadable")),
        }
        Some(addon)
    }

    /// Stores the `zip` that `pack` was read from, in place of any older version. `file` is the
    /// name that it came under. Returns the pack's key, and whether any version was stored already.
    pub fn add_pack(&self, file: &str, zip: &[u8], pack: &Pack) -> Result<(String, bool), Message> {
        let named = pack.manifest.as_ref().map(|about| &*about.name);
        let name = plain_name(named.unwrap_or(split_name(&file.replace('\\', "/")).0));
        let _lock = self.store.lock(Pack::FOLDER).map_err(storage_refuses)?;
        let packs = pack_keys(&*self.store);
        let old = packs
            .iter()
            .find(|key| self.is_updated_by(key, pack, &name));
        let key = match old {
            Some(old)
                if self
                    .store
                    .read(old)
                    .is_ok_and(|it| it.as_deref() == Some(zip)) =>
            {
                self.leave_out(old, false)?;
                return Ok((old.clone(), true));
            }
            Some(old) => old.clone(),
            None if packs.len() >= MAX_PACKS => {
                return Err(Message::new("pack-no-room").with("packs", MAX_PACKS));
            }
            None => {
                let last = packs.iter().map(|old| number_and_name(old).0).max();
                let number = last.unwrap_or(0).saturating_add(1);
                format!("{}/{number} {}", Pack::FOLDER, zip_name(&name))
            }
        };
        // What the player allowed one version doesn't hold for the next.
        let could_change = old.is_some() && self.is_marked(&consent_marker(&key));
        self.let_change(&key, false)?;
        if let Err(cause) = self.store.write(&key, zip) {
            self.let_change(&key, could_change)?;
            return Err(storage_refuses(cause));
        }
        self.leave_out(&key, false)?;
        Ok((key, old.is_some()))
    }

    /// Allows or forbids a pack to change what is built in.
    pub fn let_change(&self, key: &str, may_change: bool) -> Result<(), Message> {
        self.set_marker(&consent_marker(key), may_change)
    }

    /// Leaves a pack out, or takes it back into use.
    pub fn leave_out(&self, key: &str, is_left_out: bool) -> Result<(), Message> {
        self.set_marker(&left_out_marker(key), is_left_out)
    }

    fn is_marked(&self, name: &str) -> bool {
        matches!(self.store.read(name), Ok(Some(_)))
    }

    /// Adds or removes an empty marker file.
    fn set_marker(&self, name: &str, is_marked: bool) -> Result<(), Message> {
        match is_marked {
            true => self.store.write(name, &[]),
            false => self.store.remove(name),
        }
        .map_err(storage_refuses)
    }

    /// Removes an addon, which then holds its file for [`Self::restore`].
    pub fn remove(&self, addon: &Addon) -> Result<(), Message> {
        if let Ok(Some(bytes)) = self.store.read(&addon.key) {
            addon.removed.get_or_init(|| bytes);
        }
        self.store.remove(&addon.key).map_err(storage_refuses)?;
        self.leave_out(&addon.key, false)?;
        self.let_change(&addon.key, false)
    }

    /// Restores a removed addon, unless it has been added again meanwhile.
    pub fn restore(&self, removed: &Addon) -> Result<(), Message> {
        let (key, Some(bytes)) = (&removed.key, removed.removed.get()) else {
            return Ok(());
        };
        let is_taken = self.store.read(key).map_err(storage_refuses)?.is_some();
        let write_back = || self.store.write(key, bytes).map_err(storage_refuses);
        let Some(Ok(pack)) = removed.is_pack().then(|| Pack::read(bytes)) else {
            return if is_taken { Ok(()) } else { write_back() };
        };
        let name = &removed.about.name;
        if self.has_version_of(&pack, name) {
            return Ok(());
        }
        // Under its old key, the pack's designs get their old ids.
        let key = match is_taken {
            true => self.add_pack(&zip_name(name), bytes, &pack)?.0,
            false => write_back().map(|()| key.clone())?,
        };
        self.let_change(&key, removed.may_change)?;
        self.leave_out(&key, removed.is_left_out)
    }

    fn has_version_of(&self, pack: &Pack, name: &str) -> bool {
        let stored = pack_keys(&*self.store);
        stored.iter().any(|key| self.is_updated_by(key, pack, name))
    }

    /// Whether `pack` is another version of the one under `key`. Without a manifest the names
    /// alone aren't enough, as many zips are called `data`.
    fn is_updated_by(&self, key: &str, pack: &Pack, name: &str) -> bool {
        let file_name = plain_name(number_and_name(key).1);
        let Ok(old) = mounted::open_pack(&*self.store, key) else {
            return file_name == name;
        };
        let built_in = built_in();
        let is_own = |file: &&DataFile| !is_asset(&file.path) && !is_built_in(file, &built_in);
        let designs = || old.files.iter().filter(is_own);
        match (&old.manifest, &pack.manifest) {
            (Some(old), Some(new)) => (&old.name, &old.author) == (&new.name, &new.author),
            _ if old.files == pack.files => true,
            _ => {
                let is_shared = |old: &DataFile| pack.files.iter().any(|new| new.replaces(old));
                old.manifest.as_ref().map_or(&file_name, |it| &it.name) == name
                    && designs().any(is_shared)
            }
        }
    }

    /// The keys of the stored packs, in the order in which they were added.
    pub(crate) fn pack_keys(&self) -> Vec<String> {
        pack_keys(&*self.store)
    }

    /// Reads a pack for an export, unless it can't be read or is too large.
    pub(crate) fn stored_pack(&self, key: &str) -> Option<StoredPack> {
        let zip = self.store.read(key).ok()??;
        (zip.len() <= Pack::MAX_BYTES).then(|| StoredPack {
            name: number_and_name(key).1.to_owned(),
            zip,
            may_change: self.is_marked(&consent_marker(key)),
            is_left_out: self.is_marked(&left_out_marker(key)),
        })
    }

    /// Adds an export's pack, and returns whether it is new. Any version that is here already
    /// stays, since the export's may be the older. A pack with a damaged picture or scene comes
    /// too, as it was played on the other device: the game checks each such file as it loads it.
    pub(crate) fn import_pack(&self, stored: &StoredPack) -> Result<bool, Message> {
        let pack = Pack::read(&stored.zip).map_err(|error| error.message)?;
        let name = plain_name(&stored.name);
        if self.has_version_of(&pack, &name) {
            return Ok(false);
        }
        let (key, _) = self.add_pack(&zip_name(&name), &stored.zip, &pack)?;
        self.leave_out(&key, stored.is_left_out).map(|()| true)
    }

    /// The single designs, each under its name in their folder.
    pub(crate) fn designs(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        let names = self.store.list(DESIGNS).unwrap_or_default().into_iter();
        names.filter_map(|name| {
            let bytes = self.store.read(&name).ok()??;
            Some((name.rsplit('/').next()?.to_owned(), bytes))
        })
    }

    /// Adds an export's design, and returns whether it is new. One of the same name stays.
    pub(crate) fn import_design(&self, design: &DataFile) -> Result<bool, Diagnostic> {
        let name = format!("{DESIGNS}/{}", design.path);
        if self.store.read(&name)?.is_some() {
            return Ok(false);
        }
        self.store.write(&name, &design.bytes).map(|()| true)
    }
}

fn storage_refuses(_: Diagnostic) -> Message {
    Message::new("pack-storage-refuses")
}

fn zip_name(name: &str) -> String {
    format!("{name}.{}", Pack::EXTENSION)
}

/// The name of the marker file beside a pack that may change what is built in.
fn consent_marker(key: &str) -> String {
    format!("{key}.changes")
}

/// The name of the marker file beside a pack that is left out, because the game crashed with it.
fn left_out_marker(key: &str) -> String {
    format!("{key}.left-out")
}

/// The packs' keys in the order in which they were added, so that a later pack never takes an id
/// from an earlier one.
fn pack_keys(store: &dyn Store) -> Vec<String> {
    let mut keys = store.list(Pack::FOLDER).unwrap_or_default();
    keys.retain(|key| Pack::is_meant(key, &[]));
    keys.sort_by_key(|key| (number_and_name(key).0, key.clone()));
    keys
}

/// Splits a key such as `packs/3 Winter.zip`. A zip that was put there by hand may have no number.
fn number_and_name(key: &str) -> (u32, &str) {
    let stem = split_name(key).0;
    let numbered = stem.split_once(' ');
    let numbered = numbered.and_then(|(number, name)| Some((number.parse().ok()?, name)));
    numbered.unwrap_or((0, stem))
}

/// Makes a name safe for a file on any system, and drops the `(1)` of a second download.
pub(crate) fn plain_name(name: &str) -> String {
    let is_count = |rest: &str| rest.trim_end_matches(')').parse::<u32>().is_ok();
    let copy = name.rsplit_once('(').filter(|(_, rest)| is_count(rest));
    let name = copy.map_or(name, |(name, _)| name);
    let is_safe = |letter: char| letter.is_alphanumeric() || "-'".contains(letter);
    let safe = |letter| if is_safe(letter) { letter } else { ' ' };
    let name: String = name.chars().map(safe).take(MAX_NAME_CHARS).collect();
    match single_spaced(&name) {
        name if name.is_empty() => "Pack".to_owned(),
        name => name,
    }
}

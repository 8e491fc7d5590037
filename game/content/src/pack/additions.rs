//! The packs and single designs that a player has added, in a store.
//!
//! A pack is kept as the one zip that it came as, so it is there whole or not at all.

mod contents;
mod export;

pub use contents::Contents;
pub use export::{ImportedPacks, PackCheck, without_packs};
pub(crate) use export::{is_pack_line, pack_line_faults};

use super::{
    Manifest, Pack, PackError,
    mounting::{Mount, is_built_in},
};
use crate::data_file::split_name;
use crate::{DataFile, Message, Problem, Store, Vault, built_in, text::LONGEST_NAME};

const DESIGNS: &str = "data";
/// Added to a pack's name, an empty file that says that it may change what is built in.
const CONSENT: &str = "changes";
/// Likewise, one that says that it is left out, since the game stopped with it.
const LEFT_OUT: &str = "left-out";
/// Each is held in memory while the game runs.
const MOST_PACKS: usize = 30;

/// A pack or a single design that has been added.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Addition {
    /// Its file's name in the store.
    pub key: String,
    /// Its manifest, or else one that has only a name.
    pub about: Manifest,
    /// What it has that is new.
    pub contents: Contents,
    /// The names of its files that would change what is built in.
    pub changes: Vec<String>,
    /// Whether the player has let them.
    pub may_change: bool,
    /// Whether it is left unread, since the game stopped with it, until the player tries it again.
    pub is_left_out: bool,
    /// Why it isn't used, if it can no longer be read.
    pub fault: Option<Message>,
    bytes: Vec<u8>,
}

/// All that has been added, in the order in which the packs came, and then the single designs.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Additions {
    /// Each of them.
    pub all: Vec<Addition>,
    /// The packs' files, to lay under those of the player's own data folder.
    pub files: Vec<DataFile>,
    /// What is wrong with the packs that are left out.
    pub problems: Vec<Problem>,
}

impl Additions {
    /// The store's folder of packs.
    pub const FOLDER: &str = "packs";

    /// Reads the packs of a store.
    pub fn packs(store: &dyn Store) -> Self {
        let mut additions = Self::default();
        let names = store.list(Self::FOLDER).unwrap_or_default();
        for key in pack_keys(store) {
            let may_change = names.contains(&consent(&key));
            let read = store.read(&key).map(Option::unwrap_or_default);
            let mut addition = Addition::new(&key, read.clone().unwrap_or_default());
            if names.contains(&left_out(&key)) {
                (addition.is_left_out, addition.may_change) = (true, may_change);
                additions.all.push(addition);
                continue;
            }
            let pack = read.map_err(|_| Message::new("pack-damaged").into());
            match pack.and_then(|zip| Pack::read(&zip)) {
                Ok(pack) => additions.mount(&pack, &mut addition, may_change),
                Err(PackError { message, .. }) => {
                    let problem = Problem::new(store.place(&key), message.to_string());
                    additions.problems.push(problem);
                    addition.fault = Some(message);
                }
            }
            additions.all.push(addition);
        }
        additions
    }

    /// Leaves out every pack of a store, after a start that didn't finish. Returns whether any was in use.
    pub fn leave_out_packs(store: &mut dyn Store) -> bool {
        let in_use = packs_in_use(store);
        let marked = (in_use.iter()).filter(|key| store.write(&left_out(key), &[]).is_ok());
        marked.count() > 0
    }

    /// Whether a store has a pack that isn't left out.
    pub fn has_packs_in_use(store: &dyn Store) -> bool {
        !packs_in_use(store).is_empty()
    }

    fn mount(&mut self, pack: &Pack, addition: &mut Addition, may_change: bool) {
        addition.about = pack.manifest.clone().unwrap_or(addition.about.clone());
        let files = pack.mount(&Mount {
            folder: &addition.key,
            name: &addition.about.name,
            may_change,
            earlier: &self.files,
        });
        let name = |file: &DataFile| file.path.rsplit('/').next().map(str::to_owned);
        addition.changes = pack.changes().filter_map(name).collect();
        addition.may_change = may_change;
        addition.contents = Contents::of(&files);
        self.files.extend(files);
    }
}

impl Addition {
    fn new(key: &str, bytes: Vec<u8>) -> Self {
        Self {
            key: key.to_owned(),
            about: Manifest::new(&plain_name(number_and_name(key).1), "", ""),
            contents: Contents::default(),
            changes: Vec::new(),
            may_change: false,
            is_left_out: false,
            fault: None,
            bytes,
        }
    }

    /// Whether it is a pack, and not a single design.
    pub fn is_pack(&self) -> bool {
        self.key.starts_with(Additions::FOLDER)
    }

    /// Whether `pack` is a newer version of this. Without a manifest a name says little, as many a
    /// zip is called `data`.
    fn is_updated_by(&self, pack: &Pack, name: &str) -> bool {
        let Ok(old) = Pack::read(&self.bytes) else {
            return self.about.name == name;
        };
        let built_in = built_in();
        let is_own =
            |file: &&DataFile| !crate::is_asset(&file.path) && !is_built_in(file, &built_in);
        let designs = || old.files.iter().filter(is_own);
        match (&old.manifest, &pack.manifest) {
            (Some(old), Some(new)) => (&old.name, &old.author) == (&new.name, &new.author),
            _ if old.files == pack.files => true,
            _ => {
                let is_shared = |old: &DataFile| pack.files.iter().any(|new| new.replaces(old));
                self.about.name == name && designs().any(is_shared)
            }
        }
    }
}

impl Vault {
    /// Every pack and single design that has been added.
    pub fn additions(&self) -> Vec<Addition> {
        let mut names = self.store.list(DESIGNS).unwrap_or_default();
        names.sort();
        let single = |key: String| {
            let file = DataFile {
                bytes: self.store.read(&key).ok()??.into(),
                origin: String::new(),
                path: key,
            };
            let mut addition = Addition::new(&file.path, file.bytes.to_vec());
            addition.contents = Contents::of(std::slice::from_ref(&file));
            addition.about.name = addition.contents.first_name()?.to_owned();
            file.is_design().then_some(addition)
        };
        let packs = Additions::packs(&*self.store).all.into_iter();
        packs.chain(names.into_iter().filter_map(single)).collect()
    }

    /// Keeps a pack that came in a file of this name, in place of an older version of it. Returns
    /// its key, and whether it was here already, in any version.
    pub fn add_pack(&mut self, file: &str, zip: &[u8]) -> Result<(String, bool), PackError> {
        let pack = Pack::read(zip)?;
        let named = pack.manifest.as_ref().map(|about| &*about.name);
        let name = plain_name(named.unwrap_or(split_name(&file.replace('\\', "/")).0));
        let _held = self.store.lock().map_err(refused)?;
        let packs = Additions::packs(&*self.store).all;
        let old = packs.iter().find(|old| old.is_updated_by(&pack, &name));
        let key = match old {
            Some(old) if old.bytes == zip => {
                self.leave_out(&old.key, false)?;
                return Ok((old.key.clone(), true));
            }
            Some(old) => old.key.clone(),
            None if packs.len() >= MOST_PACKS => {
                return Err(Message::new("pack-no-room")
                    .with("packs", MOST_PACKS)
                    .into());
            }
            None => {
                let last = packs.iter().map(|old| number_and_name(&old.key).0).max();
                let number = last.unwrap_or(0).saturating_add(1);
                format!("{}/{number} {name}.{}", Additions::FOLDER, Pack::EXTENSION)
            }
        };
        // What the player allowed one version doesn't hold for the next.
        self.let_change(&key, false)?;
        if let Err(cause) = self.store.write(&key, zip) {
            self.let_change(&key, old.is_some_and(|old| old.may_change))?;
            return Err(refused(cause).into());
        }
        self.leave_out(&key, false)?;
        Ok((key, old.is_some()))
    }

    /// Says whether a pack may change what is built in.
    pub fn let_change(&mut self, key: &str, may_change: bool) -> Result<(), Message> {
        self.mark(&consent(key), may_change)
    }

    /// Leaves a pack out, or has it read again.
    pub fn leave_out(&mut self, key: &str, is_left_out: bool) -> Result<(), Message> {
        self.mark(&left_out(key), is_left_out)
    }

    /// Adds or removes an empty file.
    fn mark(&mut self, name: &str, is_marked: bool) -> Result<(), Message> {
        match is_marked {
            true => self.store.write(name, &[]),
            false => self.store.remove(name),
        }
        .map_err(refused)
    }

    /// Takes a pack or a design away.
    pub fn remove_addition(&mut self, addition: &Addition) -> Result<(), Message> {
        self.store.remove(&addition.key).map_err(refused)?;
        self.leave_out(&addition.key, false)?;
        self.let_change(&addition.key, false)
    }

    /// Brings back what was taken away, unless it has been added anew meanwhile.
    pub fn restore_addition(&mut self, removed: &Addition) -> Result<(), Message> {
        let is_there = self.store.read(&removed.key).map_err(refused)?.is_some();
        if let Some(pack) = removed
            .is_pack()
            .then(|| Pack::read(&removed.bytes).ok())
            .flatten()
        {
            let (packs, name) = (Additions::packs(&*self.store).all, &removed.about.name);
            if !packs.iter().any(|new| new.is_updated_by(&pack, name)) {
                // Its old place among the packs gives it its old ids.
                let key = if is_there {
                    let added =
                        self.add_pack(&format!("{name}.{}", Pack::EXTENSION), &removed.bytes);
                    added.map_err(|error| error.message)?.0
                } else {
                    self.store
                        .write(&removed.key, &removed.bytes)
                        .map_err(refused)?;
                    removed.key.clone()
                };
                self.let_change(&key, removed.may_change)?;
                self.leave_out(&key, removed.is_left_out)?;
            }
        } else if !is_there {
            self.store
                .write(&removed.key, &removed.bytes)
                .map_err(refused)?;
        }
        Ok(())
    }
}

fn refused(_cause: String) -> Message {
    Message::new("pack-storage-refuses")
}

fn consent(key: &str) -> String {
    format!("{key}.{CONSENT}")
}

fn left_out(key: &str) -> String {
    format!("{key}.{LEFT_OUT}")
}

fn packs_in_use(store: &dyn Store) -> Vec<String> {
    let (mut keys, names) = (pack_keys(store), store.list(Additions::FOLDER));
    keys.retain(|key| !names.iter().flatten().any(|name| *name == left_out(key)));
    keys
}

/// In the order of their coming, so that a later pack never takes an id from an earlier one.
fn pack_keys(store: &dyn Store) -> Vec<String> {
    let mut keys = store.list(Additions::FOLDER).unwrap_or_default();
    keys.retain(|key| Pack::is_meant(key, &[]));
    keys.sort_by_key(|key| (number_and_name(key).0, key.clone()));
    keys
}

/// A key is as `packs/3 Winter.zip`. A zip that was put there by hand may have no number.
fn number_and_name(key: &str) -> (u32, &str) {
    let stem = split_name(key).0;
    let numbered = stem.split_once(' ');
    let numbered = numbered.and_then(|(number, name)| Some((number.parse().ok()?, name)));
    numbered.unwrap_or((0, stem))
}

/// A name that is safe in a file's on any system, without the `(1)` of a second download.
fn plain_name(name: &str) -> String {
    let is_count = |rest: &str| rest.trim_end_matches(')').parse::<u32>().is_ok();
    let copy = name.rsplit_once('(').filter(|(_, rest)| is_count(rest));
    let name = copy.map_or(name, |(name, _)| name);
    let is_safe = |letter: char| letter.is_alphanumeric() || "-'".contains(letter);
    let letters = name
        .chars()
        .map(|letter| if is_safe(letter) { letter } else { ' ' });
    let name: String = letters.take(LONGEST_NAME).collect();
    match crate::text::single_spaced(&name) {
        name if name.is_empty() => "Pack".to_owned(),
        name => name,
    }
}

//! The engine's pool of records, and the tree that their handles make.

use super::name_of;
use crate::visitor::{Handle, Region, Value};
use crate::{Fault, limits};
use std::collections::{HashMap, HashSet};

/// Each record's generation, and its data unless it has been deleted.
pub(super) struct Pool<'r, 'a>(Vec<(u32, Option<&'r Region<'a>>)>);

impl<'r, 'a> Pool<'r, 'a> {
    /// Reads a pool and checks its free list. The engine puts a new record in any slot that is
    /// listed as free, and increments its generation.
    pub fn read(pool: &'r Region<'a>) -> Result<Self, Fault> {
        let read = |record: &'r Region<'a>| {
            let (generation, payload) = (record.u32("Generation")?, record.region("Payload")?);
            let data = payload.is_some().then(|| payload.region("Data"));
            let data = data.transpose()?;
            match generation {
                0 if data.is_some() => Err(record.fault("a record has no generation")),
                0x8000_0000.. => Err(record.fault("a record's generation is out of range")),
                _ => Ok((generation, data)),
            }
        };
        let records = pool.region("Records")?.items()?.into_iter().map(read);
        let records: Vec<_> = records.collect::<Result<_, _>>()?;
        let (free, mut seen) = (pool.region("FreeStack")?, HashSet::new());
        let mut is_free = |slot: &Value| match *slot {
            Value::U32(slot) => {
                matches!(records.get(slot as usize), Some((_, None))) && seen.insert(slot)
            }
            _ => false,
        };
        let mut slots = free.fields.iter().filter(|(name, _)| *name != "Length");
        match slots.all(|(_, slot)| is_free(slot)) {
            true => Ok(Self(records)),
            false => Err(free.fault("a place is listed as free, and isn't")),
        }
    }

    pub fn get(&self, handle: Handle) -> Option<&'r Region<'a>> {
        let &(generation, data) = self.0.get(handle.index as usize)?;
        data.filter(|_| generation == handle.generation)
    }

    /// The records that haven't been deleted.
    pub fn records(&self) -> impl Iterator<Item = (Handle, &'r Region<'a>)> {
        let records = (0..).zip(&self.0);
        records
            .filter_map(|(index, &(generation, data))| Some((Handle { index, generation }, data?)))
    }

    /// Checks that parents and children agree, and that no record lies below itself or too deep.
    /// `links` names the regions of a record's `base` that hold its parent and its children.
    pub fn check_tree(
        &self,
        root: &Region,
        base: impl Fn(&'r Region<'a>) -> Result<&'r Region<'a>, Fault>,
        links: [&str; 2],
    ) -> Result<(), Fault> {
        let mut parents = HashMap::new();
        for (handle, record) in self.records() {
            parents.insert(handle, base(record)?.region(links[0])?.handle()?);
        }
        if parents.get(&root.handle()?) != Some(&Handle::NONE) {
            return Err(root.fault("its root is missing, or has a parent"));
        }
        let mut listed = HashSet::new();
        for (handle, record) in self.records() {
            let base = base(record)?;
            for item in base.region(links[1])?.items()? {
                let child = item.handle()?;
                let cause = match parents.get(&child) {
                    None => "isn't there",
                    Some(&parent) if parent != handle => "belongs elsewhere in the tree",
                    Some(_) if !listed.insert(child) => "it lists twice",
                    Some(_) => continue,
                };
                let name = name_of(base, handle);
                return Err(item.fault(format!("{name} has a child that {cause}")));
            }
        }
        for (handle, record) in self.records() {
            let above = |below: &Handle| parents.get(below).copied();
            let mut ancestors = std::iter::successors(above(&handle), above);
            let cause = if parents[&handle] != Handle::NONE && !listed.contains(&handle) {
                "is no child of its parent".to_owned()
            } else if ancestors.nth(limits::DEPTH).is_some() {
                format!("lies below itself, or more than {} deep", limits::DEPTH)
            } else {
                continue;
            };
            let base = base(record)?;
            return Err(base.fault(format!("{} {cause}", name_of(base, handle))));
        }
        Ok(())
    }
}

//! Checks a file by its extension, together with the files that it uses.

use crate::graph::{self, Cost};
use crate::{Fault, font, limits, picture, sound, visitor};
use bloom_content::files::{DataFile, FONT_EXTENSIONS, has_extension};
use bloom_content::pack::asset_ids;
use std::collections::HashMap;
use uuid::Uuid;

/// Checks the files of one data folder or pack.
pub struct Checker<'a> {
    by_id: HashMap<Uuid, &'a DataFile>,
    /// The result for each scene, widget tree and material that has been checked, by its path.
    costs: HashMap<&'a str, Result<Cost, Fault>>,
    /// The paths of the files that are being measured, each of which uses the next.
    in_progress: Vec<&'a str>,
}

/// Whether a file is in the engine's own format, in which it may use others.
fn is_engine_format(file: &DataFile) -> bool {
    ["rgs", "ui", "material"].contains(&&*file.extension())
}

/// The path of the font whose options a file holds, if it does.
fn font_of_options(file: &DataFile) -> Option<&str> {
    let is_font = |path: &&str| has_extension(path, &FONT_EXTENSIONS);
    file.path.strip_suffix(".options").filter(is_font)
}

impl<'a> Checker<'a> {
    /// A checker for these files. A file replaces any earlier one with the same path or id.
    pub fn new(files: impl IntoIterator<Item = &'a DataFile>) -> Self {
        let files = Vec::from_iter(files);
        let by_path: HashMap<_, _> = files.iter().map(|&file| (&*file.path, file)).collect();
        let ids = asset_ids(files).into_iter();
        Self {
            by_id: (ids.filter_map(|(id, path)| Some((id, *by_path.get(path)?)))).collect(),
            costs: HashMap::new(),
            in_progress: Vec::new(),
        }
    }

    /// Reads a whole file as the engine would. A file that isn't for the engine always passes.
    pub fn check(&mut self, file: &'a DataFile) -> Result<(), Fault> {
        if file.is_picture() {
            picture::check(&file.bytes)
        } else if file.is_sound() {
            sound::decode(file.bytes.to_vec()).map(drop)
        } else if file.is_font() {
            font::for_engine(&file.bytes).map(drop)
        } else if is_engine_format(file) {
            self.measure(file).map(drop)
        } else if let Some(path) = font_of_options(file) {
            let font = self.by_id.iter().find(|(_, font)| font.path == path);
            font::check_options(&file.bytes, font.map(|(&id, _)| id))
        } else {
            Ok(())
        }
    }

    /// Whether [`Self::check`] reads a file.
    pub fn reads(file: &DataFile) -> bool {
        file.is_picture() || file.is_sound() || file.is_font() || Self::has_structure(file)
    }

    /// Whether [`Self::check`] looks at a file together with others. Decoding checks the rest.
    pub fn has_structure(file: &DataFile) -> bool {
        is_engine_format(file) || font_of_options(file).is_some()
    }

    fn measure(&mut self, file: &'a DataFile) -> Result<Cost, Fault> {
        if let Some(known) = self.costs.get(&*file.path) {
            return known.clone();
        }
        self.in_progress.push(&file.path);
        let cost = self.measure_uncached(file);
        self.in_progress.pop();
        // A file that lies too deep below another may be fine by itself.
        if self.in_progress.is_empty() || cost.as_ref().err() != Some(&too_recursive()) {
            self.costs.insert(&file.path, cost.clone());
        }
        cost
    }

    fn measure_uncached(&mut self, file: &DataFile) -> Result<Cost, Fault> {
        let root = visitor::read(&file.bytes)?;
        let summary = match &*file.extension() {
            "rgs" => graph::scene(&root),
            "ui" => graph::widget_tree(&root),
            _ => graph::material(&root),
        }?;
        let mut used_costs = HashMap::new();
        for id in &summary.uses {
            let Some(&used) = self.by_id.get(id).filter(|used| is_engine_format(used)) else {
                continue;
            };
            if self.in_progress.contains(&&*used.path)
                || self.in_progress.len() > limits::PREFAB_DEPTH
            {
                return Err(too_recursive());
            }
            match self.measure(used) {
                Ok(cost) if self.in_progress.len() + cost.depth > limits::PREFAB_DEPTH => {
                    return Err(too_recursive());
                }
                Ok(cost) => drop(used_costs.insert(id, cost)),
                Err(fault) if fault == too_recursive() => return Err(fault),
                // The game reports the used file, and plays this one without it.
                Err(_) => {}
            }
        }
        let depth = used_costs
            .values()
            .map(|used| used.depth + 1)
            .max()
            .unwrap_or(0);
        let prefabs = summary.prefabs.iter().filter_map(|id| used_costs.get(id));
        match prefabs.fold(summary.own, |sum, &prefab| sum.plus(prefab)) {
            all if all.nodes > limits::NODES => Err(Fault::TooManyNodes),
            all if all.particles > limits::PARTICLES => Err(Fault::TooManyParticles),
            all if all.sounds > limits::SOUNDS => Err(Fault::TooManySounds),
            all => Ok(Cost { depth, ..all }),
        }
    }
}

fn too_recursive() -> Fault {
    Fault::damaged(format!(
        "it holds a copy of itself, or prefabs within prefabs more than {} deep",
        limits::PREFAB_DEPTH
    ))
}

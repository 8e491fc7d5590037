//! Checks a file by its extension, together with the files that it uses.

use crate::{Fault, font, graph, graph::Weight, limits, picture, sound, visitor};
use bloom_content::{DataFile, asset_ids};
use std::collections::HashMap;
use uuid::Uuid;

/// Checks the files of one data folder or pack.
pub struct Checker<'a> {
    by_id: HashMap<Uuid, &'a DataFile>,
    /// What is known of each scene, widget tree and material, by its path.
    weighed: HashMap<&'a str, Result<Weight, Fault>>,
    /// The paths of those that are being weighed, each of which uses the next.
    open: Vec<&'a str>,
}

/// Whether a file is in the engine's own format, in which it may use others.
fn is_visited(file: &DataFile) -> bool {
    ["rgs", "ui", "material"].contains(&&*file.extension())
}

/// The path of the font whose options a file holds, if it does.
fn font_of_options(file: &DataFile) -> Option<&str> {
    let is_font = |path: &&str| {
        [".ttf", ".otf"]
            .iter()
            .any(|end| path.to_lowercase().ends_with(end))
    };
    file.path.strip_suffix(".options").filter(is_font)
}

impl<'a> Checker<'a> {
    /// For these files. One takes the place of any before it that has its path or its id.
    pub fn new(files: impl IntoIterator<Item = &'a DataFile>) -> Self {
        let files = Vec::from_iter(files);
        let by_path: HashMap<_, _> = files.iter().map(|&file| (&*file.path, file)).collect();
        let ids = asset_ids(files).into_iter();
        Self {
            by_id: (ids.filter_map(|(id, path)| Some((id, *by_path.get(path)?)))).collect(),
            weighed: HashMap::new(),
            open: Vec::new(),
        }
    }

    /// Reads a file to its end. One that isn't for the engine has no fault here.
    pub fn check(&mut self, file: &'a DataFile) -> Result<(), Fault> {
        match &*file.extension() {
            "png" | "jpg" | "jpeg" => picture::check(&file.bytes),
            "ogg" | "wav" => sound::decode(file.bytes.to_vec()).map(drop),
            "ttf" | "otf" => font::for_engine(&file.bytes).map(drop),
            _ if is_visited(file) => self.weigh(file).map(drop),
            _ => font_of_options(file).map_or(Ok(()), |path| {
                let font = self.by_id.iter().find(|(_, it)| it.path == path);
                font::check_options(&file.bytes, font.map(|(&id, _)| id))
            }),
        }
    }

    /// Whether [`Self::check`] reads a file.
    pub fn reads(file: &DataFile) -> bool {
        let decoded = ["png", "jpg", "jpeg", "ogg", "wav", "ttf", "otf"];
        decoded.contains(&&*file.extension()) || Self::has_structure(file)
    }

    /// Whether [`Self::check`] looks at a file together with others. Decoding checks the rest.
    pub fn has_structure(file: &DataFile) -> bool {
        is_visited(file) || font_of_options(file).is_some()
    }

    fn weigh(&mut self, file: &'a DataFile) -> Result<Weight, Fault> {
        if let Some(known) = self.weighed.get(&*file.path) {
            return known.clone();
        }
        self.open.push(&file.path);
        let weight = self.weigh_anew(file);
        self.open.pop();
        self.weighed.insert(&file.path, weight.clone());
        weight
    }

    fn weigh_anew(&mut self, file: &DataFile) -> Result<Weight, Fault> {
        let root = visitor::read(&file.bytes)?;
        let holdings = match &*file.extension() {
            "rgs" => graph::scene(&root),
            "ui" => graph::widget_tree(&root),
            _ => graph::material(&root),
        }?;
        let mut weights = HashMap::new();
        for id in &holdings.uses {
            let Some(&used) = self.by_id.get(id).filter(|used| is_visited(used)) else {
                continue;
            };
            if self.open.contains(&&*used.path) || self.open.len() > limits::PREFAB_DEPTH {
                return Err(endless());
            }
            match self.weigh(used) {
                Ok(weight) => drop(weights.insert(id, weight)),
                Err(fault) if fault == endless() => return Err(fault),
                // The game names that file, and plays this one without it.
                Err(_) => {}
            }
        }
        let prefabs = holdings.prefabs.iter().filter_map(|id| weights.get(id));
        match prefabs.fold(holdings.own, |sum, &prefab| sum.plus(prefab)) {
            all if all.nodes > limits::NODES => Err(Fault::TooManyNodes),
            all if all.particles > limits::PARTICLES => Err(Fault::TooManyParticles),
            all if all.sounds > limits::SOUNDS => Err(Fault::TooManySounds),
            all => Ok(all),
        }
    }
}

fn endless() -> Fault {
    Fault::damaged(format!(
        "it holds a copy of itself, or prefabs within prefabs more than {} deep",
        limits::PREFAB_DEPTH
    ))
}

//! The prefabs in the workspace's data folder, which may be newer than the built-in ones.

use crate::Fallible;
use crate::outline::{self, Part};
use bloom_content::files::DataFile;
use bloom_game::{assets::Assets, ui};
use fyrox::gui::{UserInterface, UserInterfaceResourceExtension};
use fyrox::{asset::Resource, graph::SceneGraph};
use std::{collections::BTreeMap, fs, path::Path};

/// Each prefab, by the stem of its file's name.
pub struct Prefabs(BTreeMap<String, Resource<UserInterface>>);

/// The prefabs' files, with the side files that hold their ids.
pub fn files() -> Fallible<Vec<DataFile>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("..")
            .join(ui::PREFABS),
    )? {
        let entry = entry?;
        let path = format!("ui/prefabs/{}", entry.file_name().display());
        files.push(DataFile {
            origin: path.clone(),
            path,
            bytes: fs::read(entry.path())?.into(),
        });
    }
    Ok(files)
}

impl Prefabs {
    pub fn load() -> Fallible<Self> {
        let files = files()?;
        let trees = || files.iter().filter(|file| file.extension() == "ui");
        let paths = Vec::from_iter(trees().map(|file| Path::new("data").join(&file.path)));
        let loaded = ui::load_prefabs(
            Assets::new(&files),
            &Vec::from_iter(paths.iter().map(|it| it.as_path())),
        )?;
        Ok(Self(trees().map(DataFile::id).zip(loaded).collect()))
    }

    pub fn get(&self, name: &str) -> Result<&Resource<UserInterface>, String> {
        self.0
            .get(name)
            .ok_or(format!("there is no prefab `{name}` in {}", ui::PREFABS))
    }

    pub fn name_of(&self, prefab: &Resource<UserInterface>) -> Option<String> {
        let mut all = self.0.iter();
        Some(
            all.find(|(_, it)| it.resource_uuid() == prefab.resource_uuid())?
                .0
                .clone(),
        )
    }

    /// The outline of an instance that overrides nothing.
    pub fn instance(&self, name: &str) -> Result<Part, String> {
        let mut ui = UserInterface::default();
        self.get(name)?.instantiate(&mut ui);
        outline::read(&ui, ui.node(ui.root()).children()[0], self)
    }
}

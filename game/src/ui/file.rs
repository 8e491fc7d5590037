//! Reads a widget tree's file.

use crate::Assets;
use fyrox::{
    asset::manager::ResourceManager,
    core::{Uuid, dyntype::DynTypeConstructorContainer, visitor::prelude::*},
    gui::{UserInterface, constructor::WidgetConstructorContainer},
};
use std::{path::Path, sync::Arc};

pub(crate) async fn read(
    path: &Path,
    assets: &Assets,
    widgets: Arc<WidgetConstructorContainer>,
    types: Arc<DynTypeConstructorContainer>,
    resources: ResourceManager,
) -> Result<UserInterface, String> {
    // The engine panics at a kind that it doesn't know, and names any other fault itself.
    if let Some(file) = assets.overlaid(path)
        && let Ok(kinds) = kinds_in(&file.bytes)
        && let Some((number, kind)) = kinds.iter().find(|it| !widgets.map().contains_key(&it.1))
    {
        return Err(format!(
            "its widget number {number} is of a kind that the game doesn't have: {kind}"
        ));
    }
    let loaded = UserInterface::load_from_file_ex(path, widgets, types, resources, assets).await;
    let (ui, _) = loaded.map_err(|error| format!("it is not a widget tree: {error}"))?;
    Ok(ui)
}

/// Each widget's number, with the id of its type.
fn kinds_in(bytes: &[u8]) -> Result<Vec<(u32, Uuid)>, VisitError> {
    let mut file = Visitor::load_from_memory(bytes)?;
    let mut ui = file.enter_region("Ui")?;
    let mut nodes = ui.enter_region("Nodes")?;
    let mut records = nodes.enter_region("Records")?;
    let mut kinds = Vec::new();
    for number in 0.. {
        let Ok(mut record) = records.enter_region(&format!("Item{number}")) else {
            break;
        };
        let mut kind_of_record = || {
            let (mut payload, mut kind) = (record.enter_region("Payload")?, Uuid::nil());
            kind.visit("TypeUuid", &mut *payload.enter_region("Data")?)?;
            Ok::<_, VisitError>((number, kind))
        };
        // A widget that has been deleted leaves an empty record.
        kinds.extend(kind_of_record());
    }
    Ok(kinds)
}

#[cfg(test)]
mod tests {
    use crate::{Assets, ui};
    use std::path::Path;

    #[test]
    fn a_widget_of_an_unknown_kind_is_named() {
        let mut files = bloom_content::built_in();
        files.retain(|file| file.path == "ui/overlay.ui");
        let text = String::from_utf8(files[0].bytes.to_vec()).unwrap();
        let unknown = "01234567-89ab-4def-8123-456789abcdef";
        let tags = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d1b";
        files[0].bytes = text.replace(tags, unknown).into_bytes().into();
        let loaded = ui::load(Assets::new(&files), &[Path::new("data/ui/overlay.ui")]);
        let problem = loaded.err().unwrap();
        assert!(problem.starts_with("data/ui/overlay.ui: its widget number "));
        assert!(problem.ends_with(unknown), "{problem}");
    }
}

//! Reads a widget tree's file.

use crate::{Assets, files::unreadable};
use fyrox::{
    asset::manager::ResourceManager,
    core::dyntype::DynTypeConstructorContainer,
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
    let loaded = UserInterface::load_from_file_ex(path, widgets, types, resources, assets).await;
    let (ui, _) = loaded.map_err(|error| unreadable(error, "widget tree"))?;
    Ok(ui)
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
        assert!(problem.contains("`Tags` is of a kind that"), "{problem}");
        assert!(problem.ends_with(unknown), "{problem}");
    }
}

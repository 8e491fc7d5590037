//! The UUIDs by which a scene, a material or a widget tree refers to other files.

use crate::files::DataFile;
use std::{collections::HashMap, sync::Arc};
use uuid::{Uuid, fmt::Hyphenated};

/// The extension of the side file that holds an asset's id.
pub(super) const META: &str = "meta";
/// The extension of the side file that holds an asset's import options.
pub(super) const OPTIONS: &str = "options";

/// The path of the asset that a side file belongs to.
pub(super) fn owner(file: &DataFile) -> Option<&str> {
    let (path, extension) = file.path.rsplit_once('.')?;
    [META, OPTIONS].contains(&extension).then_some(path)
}

/// Each asset's path, by the id in its side file.
pub fn asset_ids<'a>(files: impl IntoIterator<Item = &'a DataFile>) -> HashMap<Uuid, &'a str> {
    let id = |meta: &'a DataFile| {
        let mut quoted = meta.bytes.split(|&byte| byte == b'"');
        let id = quoted.find_map(|text| Uuid::try_parse_ascii(text).ok())?;
        Some((id, owner(meta)?))
    };
    let metas = files.into_iter().filter(|file| file.extension() == META);
    metas.filter_map(id).collect()
}

pub(super) fn may_refer(file: &DataFile) -> bool {
    ["rgs", "ui", "material", OPTIONS].contains(&&*file.extension())
}

/// Each reference in a file to one of the `known` ids: its offset, the id, and whether it is text
/// or binary.
pub(super) fn find<T>(file: &DataFile, known: &HashMap<Uuid, T>) -> Vec<(usize, Uuid, bool)> {
    match may_refer(file) && !known.is_empty() {
        true => find_in(&file.bytes, known),
        false => Vec::new(),
    }
}

fn find_in<T>(bytes: &[u8], known: &HashMap<Uuid, T>) -> Vec<(usize, Uuid, bool)> {
    let is_text = !bytes.contains(&0);
    let read = |window: &[u8]| match is_text {
        true if window[8] != b'-' => None,
        true => Uuid::try_parse_ascii(window).ok(),
        false => Uuid::from_slice(window).ok(),
    };
    let length = if is_text { Hyphenated::LENGTH } else { 16 };
    let windows = bytes.windows(length).enumerate();
    let found = windows.filter_map(|(offset, window)| Some((offset, read(window)?, is_text)));
    found.filter(|(_, id, _)| known.contains_key(id)).collect()
}

/// Replaces each old id in a file with its new one.
pub(super) fn replace(file: &mut DataFile, new_ids: &Arc<HashMap<Uuid, Uuid>>) {
    if !may_refer(file) || new_ids.is_empty() {
        return;
    }
    let new_ids = new_ids.clone();
    file.bytes = file.bytes.clone().edited(move |bytes| {
        for (offset, old, is_text) in find_in(bytes, &new_ids) {
            let new = match is_text {
                true => new_ids[&old].to_string().into_bytes(),
                false => new_ids[&old].as_bytes().to_vec(),
            };
            bytes[offset..offset + new.len()].copy_from_slice(&new);
        }
    });
}

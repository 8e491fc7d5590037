//! Writes an outline's widgets as a file that is the same on every run.

use crate::{Fallible, building, outline::Part, prefabs::Prefabs};
use bloom_content::library::Library;
use bloom_session::{Session, SessionConfig};
use fyrox::core::{Uuid, pool::Handle, variable::InheritableVariable};
use fyrox::graph::SceneGraph;
use fyrox::gui::{UiNode, UserInterface, widget::Widget};
use std::path::Path;

/// Saves a screen, or a prefab if the file lies in their folder.
pub fn save(parts: &[Part], file: &Path, prefabs: &Prefabs) -> Fallible {
    let mut built = UserInterface::default();
    for part in parts {
        building::build(part, None, &mut built, prefabs)?;
    }
    let is_prefab = file.parent().is_some_and(|it| it.ends_with("prefabs"));
    let (root, generation) = match (is_prefab, built.node(built.root()).children()) {
        (false, _) => (built.root(), 1),
        (true, &[root]) => (root, generation_of(file)),
        (true, _) => return Err("a prefab's outline has one widget at its top".into()),
    };
    let tinted = tinted(&built)?;
    let mut ui = UserInterface::new([900.0, 700.0].into());
    copy([&built, &tinted], root, &mut ui, generation);
    ui.save(file)
        .map_err(|error| format!("{}: {error}", file.display()))?;
    Ok(())
}

/// A generation of the prefab's own for its handles. The engine looks for a prefab's widget in an
/// instance by its handle alone, and so would mistake that of a nested instance for it.
fn generation_of(file: &Path) -> u32 {
    let stem = file.file_stem().unwrap_or_default().as_encoded_bytes();
    2 + stem
        .iter()
        .fold(0, |hash, &byte| (hash * 31 + u32::from(byte)) % 9973)
}

/// The tree in the placeholder colours, which the editor shows and the game replaces.
fn tinted(built: &UserInterface) -> Fallible<UserInterface> {
    let session = Session::new(Library::new(&[]), SessionConfig::default())?;
    let placeholders = include_bytes!("../../content/tests/samples/v1.theme");
    let theme = bloom_content::schema::read("v1.theme", placeholders)?;
    let mut ui = built.clone();
    bloom_game::ui::tint(&mut ui, built.root(), &session.panel(), &theme);
    Ok(ui)
}

/// Keeps the values that every widget starts with out of the file, since the site has to carry it.
/// The engine writes only the values that are marked as modified.
fn leave_out_defaults(widget: &mut Widget) {
    let blank = Widget::default();
    widget.material = InheritableVariable::new_non_modified(blank.material.clone_inner());
    macro_rules! unless_changed {
        ($($field:ident),*) => {$(
            if *widget.$field == *blank.$field {
                widget.$field = InheritableVariable::new_non_modified(*blank.$field);
            }
        )*};
    }
    unless_changed!(
        desired_local_position,
        min_size,
        margin,
        row,
        column,
        z_index,
        cursor,
        opacity
    );
    unless_changed!(
        horizontal_alignment,
        vertical_alignment,
        allow_drag,
        allow_drop,
        draw_on_top
    );
    unless_changed!(tab_index, tab_stop);
}

/// Copies a widget and all below it, numbered in reading order. The first becomes the root.
fn copy(
    [built, tinted]: [&UserInterface; 2],
    original: Handle<UiNode>,
    ui: &mut UserInterface,
    generation: u32,
) -> Handle<UiNode> {
    let mut node = built.node(original).clone();
    if node.resource.is_none() {
        node.set_foreground(tinted.node(original).foreground());
        node.set_background(tinted.node(original).background());
        bloom_game::ui::leave_to_theme(&mut node);
        leave_out_defaults(&mut node);
    }
    node.style = None;
    (node.children, node.parent) = (Vec::new(), Handle::NONE);
    let is_root = !ui.node(ui.root()).id.is_nil();
    let index = if is_root {
        0
    } else {
        ui.linear_iter().count() as u32
    };
    node.id = Uuid::from_u128(index.into());
    let handle = if is_root {
        ui.root()
    } else {
        Handle::new(index, generation)
    };
    if is_root {
        node.handle = handle;
        *ui.node_mut(handle) = node;
    } else {
        ui.add_node_at_handle(node, handle);
    }
    for &child in built.node(original).children() {
        let child = copy([built, tinted], child, ui, generation);
        ui.link_nodes(child, handle, false);
    }
    handle
}

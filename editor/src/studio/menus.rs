//! Lists the game's widgets under **Create**, which the editor fills before it has any plugin.

use fyrox::gui::menu::{MenuItemMessage, SortingPredicate};
use fyroxed_base::{Editor, menu::create::CreateEntityMenu, ui_scene::menu::WidgetContextMenu};

pub fn refill(editor: &mut Editor) {
    let engine = &mut editor.engine;
    let (ui, widgets) = (
        engine.user_interfaces.first_mut(),
        &engine.widget_constructors,
    );
    *editor.widget_context_menu.borrow_mut() = WidgetContextMenu::new(widgets, &mut ui.build_ctx());
    let create = &mut editor.menu.create_entity_menu;
    create.sub_menus =
        CreateEntityMenu::new(&engine.serialization_context, widgets, &mut ui.build_ctx());
    ui.send(
        create.menu,
        MenuItemMessage::Items(create.sub_menus.root_items.clone()),
    );
    ui.send(
        create.menu,
        MenuItemMessage::Sort(SortingPredicate::sort_by_text()),
    );
}

//! Adds the game's widgets to the **Create** menus, which FyroxEd fills before any plugin is added.

use fyrox::gui::menu::{MenuItemMessage, SortingPredicate};
use fyroxed_base::{Editor, menu::create::CreateEntityMenu, ui_scene::menu::WidgetContextMenu};

pub fn rebuild(editor: &mut Editor) {
    let engine = &mut editor.engine;
    let ui = engine.user_interfaces.first_mut();
    let widgets = &engine.widget_constructors;
    *editor.widget_context_menu.borrow_mut() = WidgetContextMenu::new(widgets, &mut ui.build_ctx());
    let create = &mut editor.menu.create_entity_menu;
    create.sub_menus =
        CreateEntityMenu::new(&engine.serialization_context, widgets, &mut ui.build_ctx());
    let items = MenuItemMessage::Items(create.sub_menus.root_items.clone());
    let sort = MenuItemMessage::Sort(SortingPredicate::sort_by_text());
    ui.send(create.menu, items);
    ui.send(create.menu, sort);
}

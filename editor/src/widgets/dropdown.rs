//! A labelled drop-down list.

use super::ColumnBuilder;
use fyrox::core::pool::Handle;
use fyrox::gui::dropdown_list::{DropdownListBuilder, DropdownListMessage};
use fyrox::gui::{BuildContext, UiNode, UserInterface, message::UiMessage};
use fyrox::gui::{utils::make_dropdown_list_option, widget::WidgetBuilder};

pub struct Dropdown {
    list: Handle<UiNode>,
    names: Vec<String>,
    index: usize,
}

fn items(context: &mut BuildContext, names: &[String]) -> Vec<Handle<UiNode>> {
    let option = |name: &String| make_dropdown_list_option(context, name);
    names.iter().map(option).collect()
}

impl Dropdown {
    pub fn new(parent: &mut ColumnBuilder, label: &str, names: &[impl ToString]) -> Self {
        let names = Vec::from_iter(names.iter().map(ToString::to_string));
        let list = parent.labelled(label, |context| {
            DropdownListBuilder::new(WidgetBuilder::new())
                .with_items(items(context, &names))
                .with_opt_selected(names.first().map(|_| 0))
                .with_close_on_selection(true)
                .build(context)
                .to_base()
        });
        Self {
            list,
            names,
            index: 0,
        }
    }

    /// Returns whether the message selects a different option.
    pub fn handle_message(&mut self, message: &UiMessage) -> bool {
        match message.data_from(self.list) {
            Some(&DropdownListMessage::Selection(Some(index))) => {
                std::mem::replace(&mut self.index, index) != index
            }
            _ => false,
        }
    }

    pub fn selected(&self) -> usize {
        self.index
    }

    pub fn selected_name(&self) -> Option<&str> {
        self.names.get(self.index).map(String::as_str)
    }

    pub fn select(&mut self, ui: &UserInterface, index: usize) {
        if std::mem::replace(&mut self.index, index) != index {
            ui.send(self.list, DropdownListMessage::Selection(Some(index)));
        }
    }

    /// Replaces the options. The selected one stays selected if it is among the new ones.
    pub fn set_options(&mut self, ui: &mut UserInterface, names: Vec<String>) {
        if names != self.names {
            let kept = names
                .iter()
                .position(|name| Some(&**name) == self.selected_name());
            self.index = kept.unwrap_or_default();
            self.rename_options(ui, names);
        }
    }

    /// Gives the same options other names.
    pub fn rename_options(&mut self, ui: &mut UserInterface, names: Vec<String>) {
        if names != self.names {
            let items = items(&mut ui.build_ctx(), &names);
            ui.send(self.list, DropdownListMessage::Items(items));
            ui.send(self.list, DropdownListMessage::Selection(Some(self.index)));
            self.names = names;
        }
    }
}

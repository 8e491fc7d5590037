//! A selected design, as the Inspector sees it.
//!
//! The stock selection of an asset edits a cached copy and knows it by its path, so it loses edits
//! after a rename, overwrites those made as text, and marks the scene as unsaved.

use super::ledger::Ledger;
use crate::design::Design;
use fyrox::{
    core::{log::Log, reflect::Reflect},
    engine::Engine,
    gui::inspector::{PropertyAction, PropertyChanged},
    scene::SceneContainer,
};
use fyroxed_base::{
    message::MessageSender,
    scene::{EntityInfo, SelectionContainer, controller::SceneController},
};

#[derive(Clone, Debug)]
pub struct Inspected<D: Design>(pub Ledger<D::File>);

impl<D: Design> PartialEq for Inspected<D> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<D: Design> Inspected<D> {
    fn act(&self, action: PropertyAction, path: &str, sender: &MessageSender) {
        self.0.change(sender, &format!("Set {path}"), |file| {
            let mut mirror = D::of(file);
            action.apply(path, &mut mirror, &mut |outcome| {
                if outcome.is_err() {
                    Log::warn(format!("{path} can't take that value."));
                }
            });
            mirror.copy_to(file);
        });
    }
}

impl<D: Design> SelectionContainer for Inspected<D> {
    fn len(&self) -> usize {
        1
    }

    fn first_selected_entity(
        &self,
        _: &dyn SceneController,
        _: &SceneContainer,
        callback: &mut dyn FnMut(EntityInfo),
    ) {
        if !self.0.is_closed() {
            callback(EntityInfo::with_no_parent(&D::of(&self.0.value())));
        }
    }

    fn on_property_changed(
        &mut self,
        _: &mut dyn SceneController,
        change: &PropertyChanged,
        _: &mut Engine,
        sender: &MessageSender,
    ) {
        let action = PropertyAction::from_field_action(&change.action);
        self.act(action, &change.path(), sender);
    }

    fn paste_property(&mut self, path: &str, value: &dyn Reflect, sender: &MessageSender) {
        if let Some(value) = value.try_clone_box() {
            self.act(PropertyAction::Modify { value }, path, sender);
        }
    }

    fn provide_docs(&self, _: &dyn SceneController, _: &Engine) -> Option<String> {
        Some(D::default().doc().to_owned())
    }
}

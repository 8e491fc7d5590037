//! A selected design, as the Inspector sees it.
//!
//! FyroxEd's own asset selection edits a cached copy and identifies it by path. It would lose edits
//! after a rename, overwrite those made in a text editor, and mark the scene as unsaved.

use super::OpenDesign;
use crate::{design::Design, history::History};
use bloom_content::schema::merge;
use fyrox::core::{log::Log, reflect::Reflect};
use fyrox::gui::inspector::{PropertyAction, PropertyChanged};
use fyrox::{engine::Engine, scene::SceneContainer};
use fyroxed_base::message::MessageSender;
use fyroxed_base::scene::{EntityInfo, SelectionContainer, controller::SceneController};
use std::fmt::{self, Debug};

#[derive(Clone)]
pub struct DesignSelection<D: Design>(pub OpenDesign<D::File>, pub History);

impl<D: Design> PartialEq for DesignSelection<D> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<D: Design> fmt::Debug for DesignSelection<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Debug::fmt(&self.0, f)
    }
}

impl<D: Design> DesignSelection<D> {
    fn apply(&self, action: PropertyAction, path: &str) {
        let Self(design, history) = self;
        let mut mirror = D::of_part(&design.value(), design.part());
        let what = format!("the change of {} in", mirror.label_of(path));
        action.apply(path, &mut mirror, &mut |outcome| {
            if outcome.is_err() {
                Log::warn(format!("{path} can't take that value."));
            }
        });
        mirror.follow_change(path, &design.value());
        let before = design.value();
        design.edit_field(history, &what, path, |now| {
            *now = merge(&*before, &mirror.applied_to(&before), now);
        });
    }
}

impl<D: Design> SelectionContainer for DesignSelection<D> {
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
            callback(EntityInfo::with_no_parent(&D::of_part(
                &self.0.value(),
                self.0.part(),
            )));
        }
    }

    fn on_property_changed(
        &mut self,
        _: &mut dyn SceneController,
        change: &PropertyChanged,
        _: &mut Engine,
        _: &MessageSender,
    ) {
        let action = PropertyAction::from_field_action(&change.action);
        self.apply(action, &change.path());
    }

    fn paste_property(&mut self, path: &str, value: &dyn Reflect, _: &MessageSender) {
        if let Some(value) = value.try_clone_box() {
            self.apply(PropertyAction::Modify { value }, path);
        }
    }

    fn provide_docs(&self, _: &dyn SceneController, _: &Engine) -> Option<String> {
        Some(D::default().doc().to_owned())
    }
}

//! A picker's field, on a page or in the Inspector.

use super::{Choice, Kind};
use crate::design::Mirror;
use crate::widgets::{self, TextColour};
use fyrox::core::{
    pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
};
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::inspector::editors::{
    PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance,
    PropertyEditorMessageContext, PropertyEditorTranslationContext,
};
use fyrox::gui::inspector::{FieldAction, InspectorError, PropertyChanged};
use fyrox::gui::message::{MessageData, UiMessage};
use fyrox::gui::text::{TextBuilder, TextMessage};
use fyrox::gui::widget::{Widget, WidgetBuilder, WidgetMessage};
use fyrox::gui::{BuildContext, Control, Thickness, UiNode, UserInterface, VerticalAlignment};
use fyrox::gui::{button::ButtonBuilder, define_widget_deref};
use std::{any::TypeId, cell::Cell, marker::PhantomData, path::PathBuf};

#[derive(Clone, Debug, PartialEq)]
pub enum PickerMessage {
    /// Sets the path or the id that the field shows.
    Value(String),
    /// The designer has chosen a file, or none, and then both are empty.
    Chosen { written: String, path: PathBuf },
}

impl MessageData for PickerMessage {}

/// A button with a file's thumbnail and name. [`super::Pickers`] fills it in and answers it.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d7c")]
#[reflect(derived_type = "UiNode")]
pub struct PickerField {
    widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(super) kind: Kind,
    pub(super) value: String,
    pub(super) may_be_empty: bool,
    /// Whether the value has changed since the field was last filled in.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(super) is_stale: Cell<bool>,
    pub(super) image: Handle<UiNode>,
    label: Handle<UiNode>,
    /// Opens the scene that the field names.
    pub(super) open_button: Handle<UiNode>,
}

define_widget_deref!(PickerField);

impl PickerField {
    /// Builds the field that chooses the design in hand.
    pub fn for_page(context: &mut BuildContext, kind: Kind) -> Handle<UiNode> {
        let widget = widgets::spaced().with_name("InHand");
        Self::build(context, widget, kind, String::new(), false)
    }

    fn build(
        context: &mut BuildContext,
        widget: WidgetBuilder,
        kind: Kind,
        value: String,
        is_in_inspector: bool,
    ) -> Handle<UiNode> {
        let height = if is_in_inspector { 28.0 } else { 48.0 };
        let image = widgets::thumbnail(context, height - 6.0);
        let label = WidgetBuilder::new()
            .on_column(1)
            .with_margin(Thickness::left(6.0));
        let label = TextBuilder::new(label).with_vertical_text_alignment(VerticalAlignment::Center);
        let label = label.build(context).to_base();
        let arrow = widgets::drop_down_arrow(context);
        context[arrow].set_column(2);
        let face = GridBuilder::new(WidgetBuilder::new().with_children([image, label, arrow]))
            .add_columns(vec![Column::auto(), Column::stretch(), Column::auto()])
            .add_row(Row::stretch())
            .build(context);
        let button = ButtonBuilder::new(WidgetBuilder::new().with_name("Pick"));
        let button = button.with_content(face).build(context).to_base();
        let open = WidgetBuilder::new().on_column(1).with_width(46.0);
        let open = ButtonBuilder::new(
            open.with_margin(Thickness::left(2.0))
                .with_visibility(false),
        );
        let open_button = open.with_text("Open").build(context).to_base();
        let grid = GridBuilder::new(WidgetBuilder::new().with_children([button, open_button]))
            .add_columns(vec![Column::stretch(), Column::auto()])
            .add_row(Row::strict(height))
            .build(context);
        let field = Self {
            may_be_empty: is_in_inspector && kind.is_optional(),
            widget: widget.with_allow_drop(true).with_child(grid).build(context),
            kind,
            value,
            is_stale: true.into(),
            image,
            label,
            open_button,
        };
        context.add_node(UiNode::new(field))
    }

    /// Shows the file that the value names, if there is one.
    pub(super) fn show(&self, ui: &UserInterface, choice: Option<&Choice>) {
        let (label, colour) = match (choice, self.value.trim()) {
            (Some(choice), _) => (choice.label.clone(), TextColour::Plain),
            (None, "") if self.may_be_empty => ("None".into(), TextColour::Faint),
            (None, "") => (format!("Choose {}", self.kind.noun()), TextColour::Plain),
            (None, missing) => (format!("Missing: {missing}"), TextColour::Warning),
        };
        ui.send(self.label, TextMessage::Text(label));
        ui.send(
            self.label,
            WidgetMessage::Foreground(colour.brush(ui.style())),
        );
        let has_thumbnail = choice.is_some() && self.kind.has_thumbnails();
        widgets::set_visible(ui, self.image, has_thumbnail);
        widgets::set_visible(
            ui,
            self.open_button,
            choice.is_some() && self.kind.is_scene(),
        );
    }

    /// Sets the value of the field at `handle`, unless it has that one.
    pub fn set(ui: &UserInterface, handle: Handle<UiNode>, value: String) {
        if ui[handle]
            .cast::<Self>()
            .is_some_and(|it| it.value != value)
        {
            ui.send(handle, PickerMessage::Value(value));
        }
    }
}

impl Control for PickerField {
    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
        if let Some(PickerMessage::Value(value)) = message.data_for(self.handle)
            && *value != self.value
        {
            self.value.clone_from(value);
            self.is_stale.set(true);
        }
    }
}

/// A design's field that names a file of one kind.
pub trait Named: Clone + Mirror<String> + Reflect + Send + Sync {
    const KIND: Kind;
}

/// Makes the Inspector edit a [`Named`] field with a [`PickerField`].
#[derive(Debug)]
pub struct PickerEditor<T>(PhantomData<T>);

impl<T> Default for PickerEditor<T> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

fn written(field: &impl Named) -> String {
    let mut written = String::new();
    field.copy_to(&mut written);
    written
}

impl<T: Named> PropertyEditorDefinition for PickerEditor<T> {
    fn value_type_id(&self) -> TypeId {
        TypeId::of::<T>()
    }

    fn create_instance(
        &self,
        context: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let value = written(context.property_info.cast_value::<T>()?);
        let widget = WidgetBuilder::new().with_margin(Thickness::uniform(1.0));
        let field = PickerField::build(context.build_context, widget, T::KIND, value, true);
        Ok(PropertyEditorInstance::simple(field))
    }

    fn create_message(
        &self,
        context: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        let value = PickerMessage::Value(written(context.property_info.cast_value::<T>()?));
        Ok(Some(UiMessage::for_widget(context.instance, value)))
    }

    fn translate_message(
        &self,
        context: PropertyEditorTranslationContext,
    ) -> Option<PropertyChanged> {
        let PickerMessage::Chosen { written, .. } = context.message.data()? else {
            return None;
        };
        Some(PropertyChanged {
            name: context.name.to_owned(),
            action: FieldAction::object(T::of(written)),
        })
    }
}

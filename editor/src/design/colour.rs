//! A colour in the Inspector: its hex code to type in, beside the stock swatch and its picker.

use super::mirror::Mirror;
use bloom_content::theme::Colour;
use fyrox::core::visitor::prelude::*;
use fyrox::core::{color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*};
use fyrox::gui::color::{ColorFieldBuilder, ColorFieldMessage};
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::inspector::editors::PropertyEditorTranslationContext;
use fyrox::gui::inspector::editors::color::ColorPropertyEditorDefinition;
use fyrox::gui::inspector::editors::{PropertyEditorBuildContext, PropertyEditorDefinition};
use fyrox::gui::inspector::editors::{PropertyEditorInstance, PropertyEditorMessageContext};
use fyrox::gui::inspector::{InspectorError, PropertyChanged};
use fyrox::gui::text_box::{TextBoxBuilder, TextCommitMode};
use fyrox::gui::widget::{Widget, WidgetBuilder};
use fyrox::gui::{BuildContext, Control, Thickness, UiNode, UserInterface, VerticalAlignment};
use fyrox::gui::{define_widget_deref, message::UiMessage, text::TextMessage};
use std::any::TypeId;

/// A hex text box beside a colour swatch. It receives and sends [`ColorFieldMessage`]s.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d32")]
#[reflect(derived_type = "UiNode")]
pub struct ColourField {
    widget: Widget,
    hex_box: Handle<UiNode>,
    swatch: Handle<UiNode>,
    colour: Color,
}

define_widget_deref!(ColourField);

fn to_hex(colour: Color) -> String {
    Colour([colour.r, colour.g, colour.b, colour.a]).into()
}

impl ColourField {
    fn build(context: &mut BuildContext, colour: Color) -> Handle<UiNode> {
        let spaced = || WidgetBuilder::new().with_margin(Thickness::uniform(1.0));
        let hex_box = TextBoxBuilder::new(spaced())
            .with_text_commit_mode(TextCommitMode::Changed)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .with_text(to_hex(colour))
            .build(context)
            .to_base();
        let swatch = ColorFieldBuilder::new(spaced().on_column(1).with_name("Swatch"));
        let swatch = swatch.with_color(colour).build(context).to_base();
        let grid = GridBuilder::new(WidgetBuilder::new().with_children([hex_box, swatch]))
            .add_column(Column::strict(86.0))
            .add_column(Column::stretch())
            .add_row(Row::strict(22.0))
            .build(context);
        let widget = WidgetBuilder::new().with_child(grid).build(context);
        context.add_node(UiNode::new(Self {
            widget,
            hex_box,
            swatch,
            colour,
        }))
    }

    fn set_colour(&mut self, ui: &UserInterface, colour: Color) {
        self.colour = colour;
        ui.send_sync(self.swatch, ColorFieldMessage::Color(colour));
        ui.send_sync(self.hex_box, TextMessage::Text(to_hex(colour)));
    }
}

impl Control for ColourField {
    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
        let chosen = if let Some(&ColorFieldMessage::Color(colour)) = message.data_for(self.handle)
        {
            return self.set_colour(ui, colour);
        } else if let Some(&ColorFieldMessage::Color(colour)) = message.data_from(self.swatch) {
            colour
        } else if let Some(TextMessage::Text(typed)) = message.data_from(self.hex_box) {
            Colour::try_from(typed.clone()).map_or(self.colour, |colour| Color::of(&colour))
        } else {
            return;
        };
        if chosen != self.colour {
            ui.post(self.handle, ColorFieldMessage::Color(chosen));
        }
        self.set_colour(ui, chosen);
    }
}

/// Makes the Inspector edit every `Color` with a [`ColourField`].
#[derive(Debug)]
pub(super) struct ColourEditor;

impl PropertyEditorDefinition for ColourEditor {
    fn value_type_id(&self) -> TypeId {
        TypeId::of::<Color>()
    }

    fn create_instance(
        &self,
        context: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let colour = *context.property_info.cast_value::<Color>()?;
        Ok(PropertyEditorInstance::simple(ColourField::build(
            context.build_context,
            colour,
        )))
    }

    fn create_message(
        &self,
        context: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        ColorPropertyEditorDefinition.create_message(context)
    }

    fn translate_message(
        &self,
        context: PropertyEditorTranslationContext,
    ) -> Option<PropertyChanged> {
        ColorPropertyEditorDefinition.translate_message(context)
    }
}

//! A colour in the Inspector: its hex code to type in, beside the stock swatch and its picker.

use super::mirror::Mirror;
use bloom_content::theme::Colour;
use fyrox::{
    core::{
        color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    gui::{
        BuildContext, Control, Thickness, UiNode, UserInterface, VerticalAlignment,
        color::{ColorFieldBuilder, ColorFieldMessage},
        define_widget_deref,
        grid::{Column, GridBuilder, Row},
        inspector::{
            InspectorError, PropertyChanged,
            editors::{
                PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance,
                PropertyEditorMessageContext, PropertyEditorTranslationContext,
                color::ColorPropertyEditorDefinition,
            },
        },
        message::UiMessage,
        text::TextMessage,
        text_box::{TextBoxBuilder, TextCommitMode},
        widget::{Widget, WidgetBuilder},
    },
};
use std::any::TypeId;

/// It takes and sends the stock swatch's messages.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d32")]
#[reflect(derived_type = "UiNode")]
pub struct ColourField {
    widget: Widget,
    code: Handle<UiNode>,
    swatch: Handle<UiNode>,
    colour: Color,
}

define_widget_deref!(ColourField);

fn code_of(colour: Color) -> String {
    Colour([colour.r, colour.g, colour.b, colour.a]).into()
}

impl ColourField {
    fn build(context: &mut BuildContext, colour: Color) -> Handle<UiNode> {
        let spaced = || WidgetBuilder::new().with_margin(Thickness::uniform(1.0));
        let code = TextBoxBuilder::new(spaced())
            .with_text_commit_mode(TextCommitMode::Changed)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .with_text(code_of(colour))
            .build(context)
            .to_base();
        let swatch = ColorFieldBuilder::new(spaced().on_column(1).with_name("Swatch"));
        let swatch = swatch.with_color(colour).build(context).to_base();
        let grid = GridBuilder::new(WidgetBuilder::new().with_children([code, swatch]))
            .add_column(Column::strict(86.0))
            .add_column(Column::stretch())
            .add_row(Row::strict(22.0))
            .build(context);
        let widget = WidgetBuilder::new().with_child(grid).build(context);
        context.add_node(UiNode::new(Self {
            widget,
            code,
            swatch,
            colour,
        }))
    }

    fn show(&mut self, ui: &UserInterface, colour: Color) {
        self.colour = colour;
        ui.send_sync(self.swatch, ColorFieldMessage::Color(colour));
        ui.send_sync(self.code, TextMessage::Text(code_of(colour)));
    }
}

impl Control for ColourField {
    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
        let chosen = if let Some(&ColorFieldMessage::Color(colour)) = message.data_for(self.handle)
        {
            return self.show(ui, colour);
        } else if let Some(&ColorFieldMessage::Color(colour)) = message.data_from(self.swatch) {
            colour
        } else if let Some(TextMessage::Text(typed)) = message.data_from(self.code) {
            Colour::try_from(typed.clone()).map_or(self.colour, |colour| Color::of(&colour))
        } else {
            return;
        };
        if chosen != self.colour {
            ui.post(self.handle, ColorFieldMessage::Color(chosen));
        }
        self.show(ui, chosen);
    }
}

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

//! A warning that is shown for a few seconds at the bottom of the viewport.

use crate::widgets::{self, ColumnBuilder, TextColour, TextLine};
use fyrox::core::{log::Log, pool::Handle};
use fyrox::gui::style::{Style, resource::StyleResourceExt};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{Thickness, UiNode, UserInterface, VerticalAlignment, border::BorderBuilder};
use std::time::{Duration, Instant};

const LIFETIME: Duration = Duration::from_secs(12);

pub struct Notice {
    border: Handle<UiNode>,
    line: TextLine,
    current: Option<(String, Instant)>,
}

impl Notice {
    pub fn new(ui: &mut UserInterface, viewport: Handle<UiNode>) -> Self {
        let context = &mut ui.build_ctx();
        let content = &mut ColumnBuilder::new(context);
        let (line, content) = (TextLine::plain(content, "Notice"), content.handle);
        let widget = WidgetBuilder::new()
            .with_visibility(false)
            .with_hit_test_visibility(false)
            .with_z_index(1)
            .with_margin(Thickness::uniform(10.0))
            .with_vertical_alignment(VerticalAlignment::Bottom)
            .with_background(context.style.property(Style::BRUSH_DARKEST))
            .with_foreground(context.style.property(Style::BRUSH_WARNING))
            .with_child(content);
        let border = BorderBuilder::new(widget).with_corner_radius(4.0.into());
        let border = border.build(context).to_base();
        ui.send(border, WidgetMessage::LinkWith(viewport));
        Self {
            border,
            line,
            current: None,
        }
    }

    /// Shows a warning in place of the last one, and logs it.
    pub fn show(&mut self, text: String) {
        Log::warn(&text);
        self.current = Some((text, Instant::now()));
    }

    pub fn update(&mut self, ui: &UserInterface) {
        self.current.take_if(|(_, when)| when.elapsed() > LIFETIME);
        widgets::set_visible(ui, self.border, self.current.is_some());
        if let Some((text, _)) = &self.current {
            self.line.set(ui, text, TextColour::Warning);
        }
    }
}

//! A few words across the foot of the viewport, for what would otherwise happen in silence.

use super::panel::parts::{self, Line, Tone};
use fyrox::{
    core::{log::Log, pool::Handle},
    gui::{
        Thickness, UiNode, UserInterface, VerticalAlignment,
        border::BorderBuilder,
        style::{Style, resource::StyleResourceExt},
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use std::time::{Duration, Instant};

const LIFE: Duration = Duration::from_secs(12);

pub struct Notice {
    plate: Handle<UiNode>,
    line: Line,
    said: Option<(String, Instant)>,
}

impl Notice {
    pub fn new(ui: &mut UserInterface, viewport: Handle<UiNode>) -> Self {
        let context = &mut ui.build_ctx();
        let line = Line::plain(context, "Notice");
        let widget = WidgetBuilder::new()
            .with_visibility(false)
            .with_hit_test_visibility(false)
            .with_z_index(1)
            .with_margin(Thickness::uniform(10.0))
            .with_vertical_alignment(VerticalAlignment::Bottom)
            .with_background(context.style.property(Style::BRUSH_DARKEST))
            .with_foreground(context.style.property(Style::BRUSH_WARNING))
            .with_child(parts::column(context, &[line.handle]));
        let plate = BorderBuilder::new(widget).with_corner_radius(4.0.into());
        let plate = plate.build(context).to_base();
        ui.send(plate, WidgetMessage::LinkWith(viewport));
        Self {
            plate,
            line,
            said: None,
        }
    }

    /// It goes to the log too.
    pub fn say(&mut self, words: String) {
        Log::warn(&words);
        self.said = Some((words, Instant::now()));
    }

    pub fn update(&mut self, ui: &UserInterface) {
        self.said.take_if(|(_, when)| when.elapsed() > LIFE);
        parts::show(ui, self.plate, self.said.is_some());
        if let Some((words, _)) = &self.said {
            self.line.set(ui, words, Tone::Warning);
        }
    }
}

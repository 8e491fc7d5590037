//! A warning or a piece of news that is shown for a few seconds at the bottom of the viewport.

use crate::widgets::{self, ColumnBuilder, TextColour, TextLine};
use bloom_content::diagnostic::Diagnostic;
use fyrox::core::{log::Log, pool::Handle};
use fyrox::gui::style::{Style, resource::StyleResourceExt};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{Thickness, UiNode, UserInterface, VerticalAlignment, border::BorderBuilder};
use std::time::{Duration, Instant};

const LIFETIME: Duration = Duration::from_secs(12);

/// A problem as a sentence, which names its file if it has one.
pub fn sentence(problem: &Diagnostic) -> String {
    let text = match problem.file.is_empty() {
        true => problem.cause.clone(),
        false => problem.to_string(),
    };
    format!("{}.", text.trim_end_matches('.'))
}

pub struct Notice {
    border: Handle<UiNode>,
    line: TextLine,
    current: Option<(String, TextColour, Instant)>,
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
            .with_foreground(context.style.property(Style::BRUSH_BRIGHT))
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
        self.current = Some((text, TextColour::Warning, Instant::now()));
    }

    /// Says what has happened, in place of the last notice.
    pub fn tell(&mut self, text: String) {
        self.current = Some((text, TextColour::Plain, Instant::now()));
    }

    /// Tells of what has been done, or warns of why it couldn't be.
    pub fn report(&mut self, outcome: Result<String, Diagnostic>) {
        match outcome {
            Ok(text) => self.tell(text),
            Err(problem) => self.show(sentence(&problem)),
        }
    }

    pub fn update(&mut self, ui: &UserInterface) {
        self.current.take_if(|(.., when)| when.elapsed() > LIFETIME);
        widgets::set_visible(ui, self.border, self.current.is_some());
        if let Some((text, colour, _)) = &self.current {
            self.line.set(ui, text, *colour);
        }
    }
}

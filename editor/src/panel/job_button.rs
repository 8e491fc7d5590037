//! A button that starts a background job, and shows a progress bar and Cancel while it runs.

use crate::job::Job;
use crate::widgets::{self, ColumnBuilder, TextColour, TextLine};
use bloom_lab::monitor::Monitor;
use fyrox::core::pool::Handle;
use fyrox::gui::progress_bar::{ProgressBarBuilder, ProgressBarMessage};
use fyrox::gui::style::{Style, resource::StyleResourceExt};
use fyrox::gui::widget::WidgetBuilder;
use fyrox::gui::{UiNode, UserInterface, border::BorderBuilder, message::UiMessage};

pub struct JobButton<T> {
    button: Handle<UiNode>,
    /// The row with the progress bar and Cancel.
    while_running: Handle<UiNode>,
    bar: Handle<UiNode>,
    cancel: Handle<UiNode>,
    status_line: TextLine,
    status: (String, TextColour),
    progress: f32,
    job: Option<Job<Result<T, String>>>,
}

impl<T: Send + 'static> JobButton<T> {
    pub fn new(page: &mut ColumnBuilder, label: &str) -> Self {
        let button = page.button(label);
        let (mut bar, mut cancel) = (Handle::NONE, Handle::NONE);
        let while_running = page.add(|context| {
            let trough = context.style.property(Style::BRUSH_DARKEST);
            let trough = BorderBuilder::new(WidgetBuilder::new().with_background(trough));
            let widget = widgets::spaced().with_height(10.0).with_name("Progress");
            let body = trough.build(context).to_base();
            bar = ProgressBarBuilder::new(widget)
                .with_body(body)
                .build(context)
                .to_base();
            cancel = widgets::button(context, "Cancel");
            widgets::row(context, &[bar, cancel])
        });
        Self {
            button,
            while_running,
            bar,
            cancel,
            status_line: TextLine::plain(page, "Task"),
            status: (String::new(), TextColour::Plain),
            progress: 0.0,
            job: None,
        }
    }

    /// Handles Cancel, and returns whether the start button was clicked.
    pub fn handle_message(&mut self, message: &UiMessage) -> bool {
        if widgets::is_clicked(message, self.cancel) {
            self.job = None;
            self.set_status("Cancelled.".into(), TextColour::Faint);
        }
        widgets::is_clicked(message, self.button)
    }

    /// Starts a job. `work` returns its result, the status to show instead, or `None` if cancelled.
    pub fn start(
        &mut self,
        title: String,
        work: impl FnOnce(&Monitor) -> Option<Result<T, String>> + Send + 'static,
    ) {
        self.job = Some(Job::start(work));
        self.set_status(title, TextColour::Faint);
    }

    pub fn set_status(&mut self, text: String, colour: TextColour) {
        self.status = (text, colour);
    }

    pub fn warn(&mut self, text: String) {
        self.set_status(text, TextColour::Warning);
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Updates the widgets, and returns the job's result on the update in which it ends.
    pub fn update(&mut self, ui: &UserInterface) -> Option<T> {
        let ended = Job::finish(&mut self.job);
        let outcome = ended.map(|it| it.unwrap_or(Err("It broke down.".into())));
        if let Some(outcome) = &outcome {
            self.warn(outcome.as_ref().err().cloned().unwrap_or_default());
        }
        let progress = self.job.as_ref().map_or(0.0, Job::progress);
        if std::mem::replace(&mut self.progress, progress) != progress {
            ui.send(self.bar, ProgressBarMessage::Progress(progress));
        }
        widgets::set_visible(ui, self.button, !self.is_running());
        widgets::set_visible(ui, self.while_running, self.is_running());
        self.status_line.set(ui, &self.status.0, self.status.1);
        outcome?.ok()
    }
}

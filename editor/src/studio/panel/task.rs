//! A button that starts a job, and gives way to its progress and a Cancel.

use super::parts::{self, Line, Tone};
use crate::studio::job::Job;
use bloom_lab::Watch;
use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, UiNode, UserInterface,
        border::BorderBuilder,
        message::UiMessage,
        progress_bar::{ProgressBarBuilder, ProgressBarMessage},
        style::{Style, resource::StyleResourceExt},
        widget::WidgetBuilder,
    },
};

pub struct Task<T> {
    pub handle: Handle<UiNode>,
    button: Handle<UiNode>,
    /// The bar and Cancel.
    while_running: Handle<UiNode>,
    bar: Handle<UiNode>,
    cancel: Handle<UiNode>,
    status: Line,
    words: (String, Tone),
    progress: f32,
    job: Option<Job<Result<T, String>>>,
}

impl<T: Send + 'static> Task<T> {
    pub fn new(context: &mut BuildContext, label: &str) -> Self {
        let (button, cancel) = (
            parts::button(context, label),
            parts::button(context, "Cancel"),
        );
        let bar = ProgressBarBuilder::new(parts::spaced().with_height(10.0).with_name("Progress"));
        let trough =
            WidgetBuilder::new().with_background(context.style.property(Style::BRUSH_DARKEST));
        let trough = BorderBuilder::new(trough).build(context).to_base();
        let bar = bar.with_body(trough).build(context).to_base();
        let while_running = parts::row(context, &[bar, cancel]);
        let status = Line::plain(context, "Task");
        Self {
            handle: parts::column(context, &[button, while_running, status.handle]),
            button,
            while_running,
            bar,
            cancel,
            status,
            words: (String::new(), Tone::Plain),
            progress: 0.0,
            job: None,
        }
    }

    /// Whether it is asked to start.
    pub fn hear(&mut self, message: &UiMessage) -> bool {
        if parts::is_clicked(message, self.cancel) {
            self.job = None;
            self.say("Cancelled.".into(), Tone::Faint);
        }
        parts::is_clicked(message, self.button)
    }

    /// `work` gives its result, or why there is none, unless it is cancelled.
    pub fn start(
        &mut self,
        title: String,
        work: impl FnOnce(&Watch) -> Option<Result<T, String>> + Send + 'static,
    ) {
        self.job = Some(Job::start(work));
        self.say(title, Tone::Faint);
    }

    pub fn say(&mut self, words: String, tone: Tone) {
        self.words = (words, tone);
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Gives the result once.
    pub fn update(&mut self, ui: &UserInterface) -> Option<T> {
        let ended = Job::finish(&mut self.job);
        let outcome = ended.map(|it| it.unwrap_or(Err("It broke down.".into())));
        if let Some(outcome) = &outcome {
            self.say(
                outcome.as_ref().err().cloned().unwrap_or_default(),
                Tone::Warning,
            );
        }
        let progress = self.job.as_ref().map_or(0.0, Job::progress);
        if std::mem::replace(&mut self.progress, progress) != progress {
            ui.send(self.bar, ProgressBarMessage::Progress(progress));
        }
        parts::show(ui, self.button, !self.is_running());
        parts::show(ui, self.while_running, self.is_running());
        self.status.set(ui, &self.words.0, self.words.1);
        outcome?.ok()
    }
}

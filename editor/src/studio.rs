//! The designer's tools, as one editor plugin.

mod jobs;
mod painting;
mod panel;
mod play;
mod popups;
mod selection;
mod speaker;
mod viewport;
mod workspace;

use fyrox::{engine::ApplicationLoopController, gui::message::UiMessage};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use jobs::Jobs;
use painting::Painting;
use panel::{Panel, Request};
use popups::Popups;
use selection::OpenDesigns;
use std::time::{Duration, Instant};
use viewport::Viewport;

/// A change takes a few frames to reach the screen, and the editor would stop drawing before that.
const SETTLING: Duration = Duration::from_millis(1200);

pub struct Studio {
    open: OpenDesigns,
    panel: Panel,
    viewport: Viewport,
    painting: Painting,
    jobs: Jobs,
    popups: Popups,
    /// When the editor last did something.
    stirred: Instant,
}

impl Studio {
    pub fn new(editor: &mut Editor) -> Self {
        let panel = Panel::new(editor.engine.user_interfaces.first_mut());
        workspace::arrange(editor, panel.window);
        Self {
            open: OpenDesigns::default(),
            panel,
            viewport: Viewport::default(),
            painting: Painting::default(),
            jobs: Jobs::default(),
            popups: Popups::default(),
            stirred: Instant::now(),
        }
    }
}

impl EditorPlugin for Studio {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.popups.update(editor.engine.user_interfaces.first());
        let Some(designs) = self.open.follow(editor) else {
            return;
        };
        if let Some(is_board) = self.open.take_new_selection() {
            Painting::set_active(editor, is_board);
        }
        if self.viewport.is_moving() || self.jobs.is_running() {
            self.stirred = Instant::now();
        }
        let size = Viewport::picture_size(editor);
        let (heat, report) = self.jobs.poll(&designs);
        let sketch = self
            .painting
            .update(editor, &self.open, &designs, self.panel.tool(), size);
        self.viewport.show(editor, &designs, sketch.as_ref(), heat);
        let board = sketch
            .as_ref()
            .map_or(&designs.board.file, |sketch| &sketch.file);
        self.panel.show(
            editor.engine.user_interfaces.first_mut(),
            &designs,
            board,
            report,
        );
        play::aim(editor, &designs);
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.popups.hear(message);
        let Some(request) = self.panel.read(message) else {
            return;
        };
        let Some(designs) = self.open.follow(editor) else {
            return;
        };
        self.stirred = Instant::now();
        match request {
            Request::Showcase => {
                Painting::set_active(editor, false);
                self.viewport.play(&designs);
            }
            Request::Paint => Painting::set_active(editor, true),
            Request::Balance => {
                Painting::set_active(editor, true);
                self.jobs.balance(&designs);
            }
            Request::Duel(rival) => self.jobs.duel(&designs, &rival),
            Request::Cancel => self.jobs.cancel(),
        }
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.viewport.reload(editor);
    }

    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        self.stirred = Instant::now();
        self.viewport.hear(message);
        if matches!(
            message,
            Message::DoCommand(_)
                | Message::UndoCurrentSceneCommand
                | Message::RedoCurrentSceneCommand
        ) {
            self.open.expect_edit();
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        play::keep_editing(editor);
        Viewport::tidy(editor);
    }

    /// While this holds, the editor keeps drawing without input.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.stirred.elapsed() < SETTLING
    }
}

//! Runs the window's event loop in FyroxEd's place, which discards the files that are dropped on it.
//!
//! FyroxEd runs as if it had no window, and this plugin pumps the events after each of its updates.
//! It can go once `EditorPlugin` is given window events.

use super::gizmos;
use crate::frame_skipping::{Frame, FrameSkipper};
use crate::observer::Observer;
use fyrox::core::{algebra::Matrix3, log::Log};
use fyrox::engine::{ApplicationLoopController, GraphicsContext};
use fyrox::event_loop::{ActiveEventLoop, EventLoop};
use fyrox::platform::pump_events::EventLoopExtPumpEvents;
use fyrox::{application::ApplicationHandler, dpi::PhysicalSize, event::WindowEvent};
use fyrox::{gui::widget::WidgetMessage, utils::translate_event, window::WindowId};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use fyroxed_base::{highlight::HighlightRenderPass, overlay::OverlayRenderPass};
use std::time::{Duration, Instant};
use std::{cell::RefCell, path::PathBuf, rc::Rc};

/// How long an idle studio sleeps before it looks at the disk again.
const IDLE_SLEEP: Duration = Duration::from_millis(350);

/// The files that have been dropped on the window, until a plugin takes them.
pub type DroppedFiles = Rc<RefCell<Vec<PathBuf>>>;

pub struct WindowEvents {
    event_loop: EventLoop<()>,
    dropped: DroppedFiles,
    had_input: bool,
    skipper: FrameSkipper,
    observer: Option<Observer>,
}

/// The editor, during one turn of the event loop.
struct Turn<'a> {
    editor: &'a mut Editor,
    dropped: &'a DroppedFiles,
    skipper: &'a mut FrameSkipper,
    may_draw: bool,
    has_input: bool,
}

impl WindowEvents {
    pub fn new(event_loop: EventLoop<()>, observer: Option<Observer>) -> Self {
        Self {
            event_loop,
            dropped: DroppedFiles::default(),
            had_input: true,
            skipper: FrameSkipper::default(),
            observer,
        }
    }

    pub fn dropped_files(&self) -> DroppedFiles {
        self.dropped.clone()
    }

    /// Runs the editor until it is closed.
    pub fn run(self, mut editor: Editor) {
        editor.add_editor_plugin(self);
        editor.run_headless();
    }
}

impl EditorPlugin for WindowEvents {
    fn on_post_update(&mut self, editor: &mut Editor, controller: ApplicationLoopController) {
        let is_active = editor.is_active() || editor.is_in_preview_mode() || controller.exiting();
        if let GraphicsContext::Initialized(graphics) = &editor.engine.graphics_context {
            graphics.window.request_redraw();
        }
        let frame = self.skipper.next(is_active, self.had_input);
        if let Some(observer) = self.observer.as_mut().filter(|_| frame != Frame::Skipped) {
            observer.report(editor);
        }
        let mut turn = Turn {
            editor,
            dropped: &self.dropped,
            skipper: &mut self.skipper,
            // FyroxEd asks for a frame after every update, also one that has changed nothing.
            may_draw: frame == Frame::Drawn,
            has_input: false,
        };
        self.event_loop
            .pump_app_events(Some(Duration::ZERO), &mut turn);
        turn.may_draw = true;
        let waking = Instant::now() + IDLE_SLEEP;
        while let Some(left) = waking.checked_duration_since(Instant::now())
            && !(is_active || turn.has_input)
        {
            self.event_loop.pump_app_events(Some(left), &mut turn);
        }
        self.had_input = turn.has_input;
    }
}

impl Turn<'_> {
    fn draw(&mut self) {
        let Editor {
            scenes,
            engine,
            highlighter,
            ..
        } = self.editor;
        let open = scenes.current_scene_entry_mut();
        open.controller.on_before_render(&open.selection, engine);
        if let (Some(outline), Some(open)) = (highlighter, open.controller.downcast_ref()) {
            gizmos::spare_particles(&mut outline.borrow_mut(), open, engine);
        }
        let start = Instant::now();
        Log::verify(engine.render());
        self.skipper.note_drawing_time(start.elapsed());
        open.controller.on_after_render(engine);
    }

    /// Fits the frame and the widgets to the window, and remembers its size.
    fn fit(&mut self) {
        let Editor {
            engine,
            settings,
            root_grid,
            ..
        } = self.editor;
        let GraphicsContext::Initialized(graphics) = &engine.graphics_context else {
            return;
        };
        let window = &graphics.window;
        let (size, scale) = (window.inner_size(), window.scale_factor() as f32);
        let PhysicalSize { width, height } = size.cast::<f32>();
        if width * height > 0.0 {
            settings.windows.window_size = [width, height].into();
            settings.windows.window_maximized = window.is_maximized();
        }
        Log::verify(engine.set_frame_size(size.into()));
        let ui = engine.user_interfaces.first();
        ui.send(
            ui.root(),
            WidgetMessage::RenderTransform(Matrix3::new_scaling(scale)),
        );
        ui.send(*root_grid, WidgetMessage::Width(width / scale));
        ui.send(*root_grid, WidgetMessage::Height(height / scale));
    }
}

impl ApplicationHandler for Turn<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let editor = &mut *self.editor;
        if let Err(error) = editor.engine.initialize_graphics_context(event_loop) {
            let advice = "the studio needs OpenGL 3.3";
            bloom_desktop::console::exit_with_error(&format!("{advice}: {error}"));
        }
        let graphics = editor.engine.graphics_context.as_initialized_mut();
        graphics.set_window_icon_from_memory(bloom_desktop::ICON);
        let (size, renderer) = (graphics.window.inner_size(), &mut graphics.renderer);
        let icons = OverlayRenderPass::new(renderer.graphics_server());
        let outline = HighlightRenderPass::new(
            renderer.graphics_server(),
            size.width as usize,
            size.height as usize,
        );
        renderer.add_render_pass(editor.overlay_pass.insert(icons).clone());
        renderer.add_render_pass(editor.highlighter.insert(outline).clone());
        Log::verify(renderer.set_quality_settings(&editor.settings.graphics.quality));
        self.fit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.has_input |= event != WindowEvent::RedrawRequested;
        if let Some(input) = translate_event(&event) {
            self.editor
                .engine
                .user_interfaces
                .first_mut()
                .process_os_event(&input);
        }
        match event {
            WindowEvent::RedrawRequested if self.may_draw => self.draw(),
            WindowEvent::DroppedFile(path) => self.dropped.borrow_mut().push(path),
            WindowEvent::CloseRequested => {
                self.editor
                    .message_sender
                    .send(Message::Exit { force: false });
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.fit(),
            // A minimised window is far off the screen on Windows.
            WindowEvent::Moved(to) if to.x.min(to.y) > -50 => {
                self.editor.settings.windows.window_position = [to.x as f32, to.y as f32].into();
            }
            _ => {}
        }
    }
}

//! The system's screen readers, through AccessKit.

mod tree;

use crate::window::waker;
use accesskit::TreeUpdate;
use accesskit::{Action, ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler};
use accesskit_winit::Adapter;
use bloom_game::platform::ScreenReader;
use bloom_session::{Session, accessibility::Reading, input::Intent};
use fyrox::event_loop::{ActiveEventLoop, EventLoopProxy};
use fyrox::{engine::GraphicsContextParams, event::WindowEvent, window::Window};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
    mpsc::{self, Receiver, Sender},
};
use std::{thread, time::Duration};
use tree::Tree;

/// How often the event loop is woken while the window is hidden.
const WAKE_INTERVAL: Duration = Duration::from_millis(50);

/// Shows the session to screen readers, and passes their actions back.
pub struct AccessKit {
    adapter: Option<Adapter>,
    tree: Tree,
    is_listening: bool,
    is_attached: Arc<AtomicBool>,
    handler: Handler,
    events: Receiver<Event>,
}

enum Event {
    Activated,
    Action(ActionRequest),
    Deactivated,
}

/// Passes AccessKit's calls, which come on its own threads, to the game's thread.
#[derive(Clone)]
struct Handler {
    sender: Sender<Event>,
    event_loop: EventLoopProxy<()>,
}

impl Handler {
    fn send(&self, event: Event) {
        if self.sender.send(event).is_ok() {
            waker(&self.event_loop)();
        }
    }
}

impl ActivationHandler for Handler {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.send(Event::Activated);
        None
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        self.send(Event::Action(request));
    }
}

impl DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {
        self.send(Event::Deactivated);
    }
}

impl AccessKit {
    pub fn new(event_loop: EventLoopProxy<()>) -> Self {
        let (sender, events) = mpsc::channel();
        Self {
            adapter: None,
            tree: Tree::default(),
            is_listening: false,
            is_attached: Arc::default(),
            handler: Handler { sender, event_loop },
            events,
        }
    }

    /// Hides the window until the adapter is attached, since AccessKit takes only a window that has
    /// never been shown. A hidden window may get no events, so the event loop is woken meanwhile.
    pub fn hide_until_attached(&self, graphics: &mut GraphicsContextParams) {
        let (is_attached, wake) = (self.is_attached.clone(), waker(&self.handler.event_loop));
        thread::spawn(move || {
            while !is_attached.load(Ordering::Relaxed) {
                wake();
                thread::sleep(WAKE_INTERVAL);
            }
        });
        graphics.window_attributes.visible = false;
    }

    /// Hands the session what a screen reader has done.
    pub fn poll(&mut self, session: &mut Session) {
        while let Ok(event) = self.events.try_recv() {
            match event {
                Event::Activated => {
                    self.is_listening = true;
                    self.update();
                }
                Event::Deactivated => self.is_listening = false,
                Event::Action(request) => {
                    match (request.action, self.tree.item_id(request.target_node)) {
                        (Action::Focus, id @ Some(_)) => session.handle(Intent::Focus(id)),
                        (Action::Click, Some(id)) => session.handle(Intent::Activate(id)),
                        _ => {}
                    }
                }
            }
        }
    }

    fn update(&mut self) {
        if let Some(adapter) = &mut self.adapter {
            adapter.update_if_active(|| self.tree.to_update());
        }
    }
}

impl ScreenReader for AccessKit {
    fn is_listening(&mut self) -> bool {
        self.is_listening
    }

    fn present(&mut self, reading: Reading) {
        self.tree.reading = Some(reading);
        self.update();
    }

    fn announce(&mut self, text: &str) {
        self.tree.announce(text);
        self.update();
    }

    fn attach(&mut self, event_loop: &ActiveEventLoop, window: &Window) {
        let handler = || self.handler.clone();
        let adapter =
            Adapter::with_direct_handlers(event_loop, window, handler(), handler(), handler());
        self.adapter = Some(adapter);
        self.is_attached.store(true, Ordering::Relaxed);
        window.set_visible(true);
    }

    fn handle_window_event(&mut self, window: &Window, event: &WindowEvent) {
        if let Some(adapter) = &mut self.adapter {
            adapter.process_event(window, event);
        }
    }
}

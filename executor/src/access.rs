//! The system's screen readers, through AccessKit.

mod nodes;

use crate::desktop::waker;
use accesskit::{
    Action, ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate,
};
use accesskit_winit::Adapter;
use bloom_game::ScreenReader;
use bloom_session::{Intent, Reading, Session};
use fyrox::{
    engine::GraphicsContextParams,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoopProxy},
    window::Window,
};
use nodes::Nodes;
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

const NUDGE: Duration = Duration::from_millis(50);

pub struct Access {
    adapter: Option<Adapter>,
    nodes: Nodes,
    is_listening: bool,
    is_attached: Arc<AtomicBool>,
    handler: Handler,
    news: Receiver<News>,
}

enum News {
    Started,
    Asked(ActionRequest),
    Stopped,
}

/// AccessKit calls this on threads of its own.
#[derive(Clone)]
struct Handler {
    news: Sender<News>,
    event_loop: EventLoopProxy<()>,
}

impl Handler {
    fn tell(&self, news: News) {
        if self.news.send(news).is_ok() {
            waker(&self.event_loop)();
        }
    }
}

impl ActivationHandler for Handler {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.tell(News::Started);
        None
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        self.tell(News::Asked(request));
    }
}

impl DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {
        self.tell(News::Stopped);
    }
}

impl Access {
    pub fn new(event_loop: EventLoopProxy<()>) -> Self {
        let (sender, news) = mpsc::channel();
        Self {
            adapter: None,
            nodes: Nodes::default(),
            is_listening: false,
            is_attached: Arc::default(),
            handler: Handler {
                news: sender,
                event_loop,
            },
            news,
        }
    }

    /// AccessKit takes only a window that has never been shown. A hidden one may get no events, so
    /// the loop is kept turning until the engine has started the game.
    pub fn hide_until_attached(
        &self,
        mut graphics: GraphicsContextParams,
    ) -> GraphicsContextParams {
        let (is_attached, wake) = (self.is_attached.clone(), waker(&self.handler.event_loop));
        thread::spawn(move || {
            while !is_attached.load(Ordering::Relaxed) {
                wake();
                thread::sleep(NUDGE);
            }
        });
        graphics.window_attributes.visible = false;
        graphics
    }

    /// Hands the session what a screen reader has done.
    pub fn poll(&mut self, session: &mut Session) {
        while let Ok(news) = self.news.try_recv() {
            match news {
                News::Started => {
                    self.is_listening = true;
                    self.update();
                }
                News::Stopped => self.is_listening = false,
                News::Asked(request) => {
                    match (request.action, self.nodes.item(request.target_node)) {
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
            adapter.update_if_active(|| self.nodes.tree());
        }
    }
}

impl ScreenReader for Access {
    fn is_listening(&mut self) -> bool {
        self.is_listening
    }

    fn present(&mut self, reading: Reading) {
        self.nodes.reading = Some(reading);
        self.update();
    }

    fn announce(&mut self, text: &str) {
        self.nodes.announce(text);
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

    fn hear(&mut self, window: &Window, event: &WindowEvent) {
        if let Some(adapter) = &mut self.adapter {
            adapter.process_event(window, event);
        }
    }
}

//! The queue of events from the page, which the game takes at its next update.

use crate::store;
use bloom_content::{files::DataFile, shipped};
use bloom_session::{input::Intent, online::SocketEvent};
use fyrox::event_loop::EventLoopProxy;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::prelude::*;

pub(crate) enum PageEvent {
    /// The worker's answer as JSON, or why there is none.
    Answer(Result<String, String>),
    /// The fragment of a link that the player has opened.
    Link(String),
    /// A fragment that the game itself put in the history.
    Address(String),
    /// The browser's Back has gone past this many screens.
    Back(usize),
    Pasted(String),
    StoreChanged,
    AddonsChanged,
    /// The rest of the game's data has been delivered.
    Delivered,
    File(DataFile),
    Tip(String),
    Problem(String),
    Intent(Intent),
}

/// The page's handle to the running game. Each call queues an event and wakes the game.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Mailbox {
    events: Rc<RefCell<Vec<PageEvent>>>,
    event_loop: EventLoopProxy<()>,
}

#[wasm_bindgen]
impl Mailbox {
    /// The worker has answered the last question.
    pub fn answer(&self, json: String) {
        self.push(PageEvent::Answer(Ok(json)));
    }

    /// The worker can't answer the last question.
    #[wasm_bindgen(js_name = answerFailed)]
    pub fn answer_failed(&self, cause: String) {
        self.push(PageEvent::Answer(Err(cause)));
    }

    /// The last delivery of the game's data has come, and the worker's module with it.
    pub fn deliver(&self, bundle: Vec<u8>) -> Result<(), JsError> {
        shipped::deliver(bundle, true)?;
        self.events.borrow_mut().insert(0, PageEvent::Delivered);
        self.wake();
        Ok(())
    }

    /// The URL has a new fragment.
    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&self, fragment: String) {
        self.push(PageEvent::Link(fragment));
    }

    /// The history has gone to an address of the game's own.
    #[wasm_bindgen(js_name = followAddress)]
    pub fn follow_address(&self, fragment: String) {
        self.push(PageEvent::Address(fragment));
    }

    /// The history has gone back past this many screens.
    pub fn back(&self, screens: usize) {
        self.push(PageEvent::Back(screens));
    }

    /// Another tab has written the stored file of this name, or it is time to try writing again.
    #[wasm_bindgen(js_name = storeChanged)]
    pub fn store_changed(&self, name: &str) {
        self.push(match store::is_addon(name) {
            true => PageEvent::AddonsChanged,
            false => PageEvent::StoreChanged,
        });
    }

    /// A text has been pasted or dropped.
    pub fn pasted(&self, text: String) {
        self.push(PageEvent::Pasted(text));
    }

    /// A record, an export, a design or a pack has been opened or dropped.
    pub fn file(&self, name: String, bytes: Vec<u8>) {
        self.push(PageEvent::File(DataFile {
            path: name.clone(),
            origin: name,
            bytes: bytes.into(),
        }));
    }

    /// Shows a notice that goes by itself.
    pub fn tip(&self, text: String) {
        self.push(PageEvent::Tip(text));
    }

    /// Shows a problem until the player dismisses it.
    pub fn problem(&self, text: String) {
        self.push(PageEvent::Problem(text));
    }

    /// The system asks for less motion, or no longer does.
    #[wasm_bindgen(js_name = reduceMotion)]
    pub fn reduce_motion(&self, reduce: bool) {
        self.push(PageEvent::Intent(Intent::ReduceMotion(reduce)));
    }

    /// The document's focus has come to the item of this id, or has left them all.
    pub fn focus(&self, id: Option<String>) {
        self.push(PageEvent::Intent(Intent::Focus(id)));
    }

    /// A screen reader has pressed the item of this id.
    pub fn activate(&self, id: String) {
        self.push(PageEvent::Intent(Intent::Activate(id)));
    }

    /// The browser's preferred languages have changed.
    pub fn languages(&self, languages: Vec<String>) {
        self.push(PageEvent::Intent(Intent::Languages(languages)));
    }

    /// A socket has opened.
    #[wasm_bindgen(js_name = socketOpened)]
    pub fn socket_opened(&self, socket: u32) {
        self.push_socket(SocketEvent::Opened(socket));
    }

    /// A socket has received a text.
    #[wasm_bindgen(js_name = socketText)]
    pub fn socket_text(&self, socket: u32, text: String) {
        self.push_socket(SocketEvent::Text(socket, text));
    }

    /// A socket has closed, or couldn't be opened.
    #[wasm_bindgen(js_name = socketClosed)]
    pub fn socket_closed(&self, socket: u32) {
        self.push_socket(SocketEvent::Closed(socket));
    }

    /// The device has gained or lost its network.
    #[wasm_bindgen(js_name = networkChanged)]
    pub fn network_changed(&self) {
        self.push_socket(SocketEvent::NetworkChanged);
    }

    /// The player has entered the name that was asked for.
    pub fn name(&self, text: String) {
        self.push(PageEvent::Intent(Intent::Name(text)));
    }

    /// Whether the page may notify, as `PushPermission` in `page/game.d.ts`.
    #[wasm_bindgen(js_name = pushPermission)]
    pub fn push_permission(&self, permission: &str) {
        let permission = permission.parse().unwrap_or_default();
        self.push(PageEvent::Intent(Intent::PushPermission(permission)));
    }

    /// The browser has made this subscription, as JSON, or has failed to make one.
    pub fn subscription(&self, json: Option<String>) {
        self.push(PageEvent::Intent(Intent::Subscription(json)));
    }

    /// The server's cookie holds this key.
    #[wasm_bindgen(js_name = cookieKey)]
    pub fn cookie_key(&self, key: String) {
        self.push(PageEvent::Intent(Intent::CookieKey(key)));
    }

    /// Runs an update, in which the game reads the insets, the full screen state and the time.
    pub fn wake(&self) {
        // This fails only once the page is closing.
        let _ = self.event_loop.send_event(());
    }
}

impl Mailbox {
    pub(crate) fn new(event_loop: EventLoopProxy<()>) -> Self {
        Self {
            events: Rc::default(),
            event_loop,
        }
    }

    /// The events that are due. Nearly any may need any of the data, and so waits for all of it.
    pub(crate) fn take(&self) -> Vec<PageEvent> {
        let is_due = |event: &mut PageEvent| {
            shipped::is_complete() || matches!(event, PageEvent::Intent(Intent::ReduceMotion(_)))
        };
        let mut events = Vec::from_iter(self.events.borrow_mut().extract_if(.., is_due));
        // An import in another tab writes thousands of files, and one reload sees them all.
        events
            .dedup_by(|a, b| matches!((a, b), (PageEvent::StoreChanged, PageEvent::StoreChanged)));
        events
    }

    fn push_socket(&self, event: SocketEvent) {
        self.push(PageEvent::Intent(Intent::Socket(event)));
    }

    pub(crate) fn push(&self, event: PageEvent) {
        self.events.borrow_mut().push(event);
        self.wake();
    }
}

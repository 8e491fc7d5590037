//! News from the page, kept until the game's loop comes round.

use bloom_content::{Additions, DataFile};
use bloom_session::{Intent, SocketNews};
use fyrox::event_loop::EventLoopProxy;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::prelude::*;

pub(crate) enum Letter {
    /// The worker's answer as JSON, or why there is none.
    Answer(Result<String, String>),
    Link(String),
    /// A link that the page itself once put in the address.
    Address(String),
    /// Back has gone past this many screens.
    Back(usize),
    Pasted(String),
    StoreChanged,
    DesignsChanged,
    File(DataFile),
    Tip(String),
    Problem(String),
    Intent(Intent),
}

/// The page's way to reach the running game. Each call wakes it, if it rests.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Mailbox {
    letters: Rc<RefCell<Vec<Letter>>>,
    event_loop: EventLoopProxy<()>,
}

#[wasm_bindgen]
impl Mailbox {
    /// The worker has answered the last question.
    pub fn answer(&self, json: String) {
        self.post(Letter::Answer(Ok(json)));
    }

    /// The worker can't answer the last question.
    #[wasm_bindgen(js_name = noAnswer)]
    pub fn no_answer(&self, cause: String) {
        self.post(Letter::Answer(Err(cause)));
    }

    /// The URL has a new fragment.
    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&self, fragment: String) {
        self.post(Letter::Link(fragment));
    }

    /// The history has gone to an address of the game's own.
    #[wasm_bindgen(js_name = followAddress)]
    pub fn follow_address(&self, fragment: String) {
        self.post(Letter::Address(fragment));
    }

    /// The history has gone back past this many screens.
    pub fn back(&self, screens: usize) {
        self.post(Letter::Back(screens));
    }

    /// Another tab has written the stored file of this name, or it is time to try writing again.
    #[wasm_bindgen(js_name = storeChanged)]
    pub fn store_changed(&self, name: &str) {
        self.post(match name.split('/').next() {
            Some(crate::storage::DESIGNS | Additions::FOLDER) => Letter::DesignsChanged,
            _ => Letter::StoreChanged,
        });
    }

    /// A text has been pasted or dropped.
    pub fn pasted(&self, text: String) {
        self.post(Letter::Pasted(text));
    }

    /// A record, an export, a design or a pack has been opened or dropped.
    pub fn file(&self, name: String, bytes: Vec<u8>) {
        self.post(Letter::File(DataFile {
            path: name.clone(),
            origin: name,
            bytes: bytes.into(),
        }));
    }

    /// Shows a passing remark.
    pub fn tip(&self, text: String) {
        self.post(Letter::Tip(text));
    }

    /// Shows a problem until the player dismisses it.
    pub fn problem(&self, text: String) {
        self.post(Letter::Problem(text));
    }

    /// The system asks for less motion, or no longer does.
    #[wasm_bindgen(js_name = reduceMotion)]
    pub fn reduce_motion(&self, reduce: bool) {
        self.post(Letter::Intent(Intent::ReduceMotion(reduce)));
    }

    /// The document's focus has come to the item of this id, or has left them all.
    pub fn focus(&self, id: Option<String>) {
        self.post(Letter::Intent(Intent::Focus(id)));
    }

    /// A screen reader has pressed the item of this id.
    pub fn activate(&self, id: String) {
        self.post(Letter::Intent(Intent::Activate(id)));
    }

    /// The browser now asks for these languages.
    pub fn languages(&self, languages: Vec<String>) {
        self.post(Letter::Intent(Intent::Languages(languages)));
    }

    /// The socket of this number is open.
    #[wasm_bindgen(js_name = socketOpened)]
    pub fn socket_opened(&self, socket: u32) {
        self.post(Letter::Intent(Intent::Socket(SocketNews::Opened(socket))));
    }

    /// A text has come over it.
    #[wasm_bindgen(js_name = socketText)]
    pub fn socket_text(&self, socket: u32, text: String) {
        self.post(Letter::Intent(Intent::Socket(SocketNews::Text(
            socket, text,
        ))));
    }

    /// It has closed, or couldn't be opened.
    #[wasm_bindgen(js_name = socketClosed)]
    pub fn socket_closed(&self, socket: u32) {
        self.post(Letter::Intent(Intent::Socket(SocketNews::Closed(socket))));
    }

    /// The device has gained or lost its network.
    #[wasm_bindgen(js_name = networkChanged)]
    pub fn network_changed(&self) {
        self.post(Letter::Intent(Intent::Socket(SocketNews::NetworkChanged)));
    }

    /// Something that the game asks the page about has changed.
    pub fn wake(&self) {
        // This fails only once the page is closing.
        let _ = self.event_loop.send_event(());
    }
}

impl Mailbox {
    pub(crate) fn new(event_loop: EventLoopProxy<()>) -> Self {
        Self {
            letters: Rc::default(),
            event_loop,
        }
    }

    pub(crate) fn take(&self) -> Vec<Letter> {
        self.letters.take()
    }

    fn post(&self, letter: Letter) {
        self.letters.borrow_mut().push(letter);
        self.wake();
    }
}

//! Bloom in a browser: the executor that is compiled to WebAssembly.
//!
//! All code that touches the document is JavaScript, in `page/`. It passes [`start`] a [`Page`] for
//! the game to call, and sends later events through the [`Mailbox`] that it gets back.
//!
//! ```js
//! const mailbox = start(page, seed, location.hash, data, true);
//! addEventListener("online", () => mailbox.networkChanged());
//! ```

mod browser;
pub mod mailbox;
mod observer;
mod pack_reader;
pub mod page;
mod store;

use bloom_game::{assets::Assets, plugin};
use bloom_session::{ProblemSource, Session, SessionConfig, host::Host, input::Intent};
use bloom_storage::{Storage, addons::MountedPacks};
use fyrox::window::WindowAttributes;
use fyrox::{core::log::Log, engine::GraphicsContextParams, event_loop::EventLoop};
use wasm_bindgen::prelude::*;
use {browser::Browser, mailbox::Mailbox, page::Page, store::BrowserStore};

/// Starts the game on the page's canvas, at the match that a URL's fragment names, if any.
///
/// Unless `data` is whole, the game shows its first screen and takes no input until
/// [`Mailbox::deliver`] brings the rest.
#[wasm_bindgen]
pub fn start(
    page: &Page,
    seed: u64,
    fragment: &str,
    data: Vec<u8>,
    is_whole: bool,
) -> Result<Mailbox, JsError> {
    std::panic::set_hook(Box::new(|panic| page::log_error(&panic.to_string())));
    Log::set_log_info(false);
    bloom_content::shipped::deliver(data, is_whole)?;

    let store = BrowserStore(page.clone());
    let has_left_out_packs = page.has_crashed() && MountedPacks::leave_out_packs(&store);
    // The plugin clears the marker once it has drawn.
    page.set_crash_marker(MountedPacks::has_packs_in_use(&store));
    let addons = store.load_addons();
    let host = if page.is_framed() {
        Host::FRAMED
    } else {
        Host::BROWSER
    };
    let config = SessionConfig {
        host: host.at(browser::date(page)),
        storage: Storage::new(store),
        languages: page.languages(),
        seed,
    };
    let mut session = Session::new(addons.library, config)?;
    session.handle(Intent::CanFillScreen(page.can_fill_screen()));
    session.set_problems(ProblemSource::Designs, &addons.problems);
    if let Some(server) = page.server() {
        session.handle(Intent::Server(server));
    }
    if page.is_own_address() {
        session.follow_address(fragment);
    } else {
        session.follow_link(fragment);
    }
    if has_left_out_packs {
        session.offer_to_remove_packs();
    }

    let event_loop = EventLoop::new()?;
    let mailbox = Mailbox::new(event_loop.create_proxy());
    let graphics = GraphicsContextParams {
        window_attributes: window_attributes(page),
        ..GraphicsContextParams::default()
    };
    let browser = Browser::new(page.clone(), mailbox.clone());
    let assets = Assets::new(&addons.files);
    let mut executor = plugin::executor(event_loop, graphics, assets, session, browser)
        .map_err(|error| JsError::new(&error.to_string()))?;
    if page.is_observed() {
        executor.add_plugin(observer::ButtonReporter);
    }
    // In a browser this returns at once, and the page's events drive the loop.
    executor.run();
    Ok(mailbox)
}

#[cfg(target_arch = "wasm32")]
fn window_attributes(page: &Page) -> WindowAttributes {
    use fyrox::platform::web::WindowAttributesExtWebSys;
    // `input.js` decides which defaults to prevent, so that the browser's shortcuts still work.
    WindowAttributes::default()
        .with_title("Bloom")
        .with_canvas(Some(page.canvas().unchecked_into()))
        .with_prevent_default(false)
}

/// Lets the crate build for a native target, so that clippy can check it there.
#[cfg(not(target_arch = "wasm32"))]
fn window_attributes(_: &Page) -> WindowAttributes {
    WindowAttributes::default()
}

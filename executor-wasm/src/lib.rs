//! Bloom in a browser.
//!
//! All that touches the document is JavaScript, in `page/`. It calls [`start`] with a [`Page`],
//! and tells the running game of later news through the [`Mailbox`] that it gets back.

mod browser;
mod mailbox;
mod observer;
mod page;
mod stand_ins;
mod storage;

pub use mailbox::Mailbox;
pub use page::Page;

use bloom_content::Additions;
use bloom_game::Assets;
use bloom_session::{Host, Intent, Session};
use browser::Browser;
use fyrox::{
    core::log::Log, engine::GraphicsContextParams, event_loop::EventLoop, window::WindowAttributes,
};
use wasm_bindgen::prelude::*;

/// Starts the game on the page's canvas, at the match that a URL's fragment names, if any.
#[wasm_bindgen]
pub fn start(page: &Page, seed: u64, fragment: &str) -> Result<Mailbox, JsError> {
    std::panic::set_hook(Box::new(|panic| page::log_error(&panic.to_string())));
    Log::set_log_info(false);

    let mut storage = storage::Storage(page.clone());
    let has_left_out_packs = page.has_failed_trial() && Additions::leave_out_packs(&mut storage);
    // The game ends this trial, once it has drawn.
    page.set_trial(Additions::has_packs_in_use(&storage));
    let storage::Designs {
        library,
        files,
        problems,
    } = storage.designs();
    let host = if page.is_framed() {
        Host::FRAMED
    } else {
        Host::BROWSER
    };
    let mut session = Session::with_languages(
        library,
        host.at(browser::date(page)),
        seed,
        Box::new(storage),
        page.languages(),
    )?;
    session.handle(Intent::CanFillScreen(page.can_fill_screen()));
    problems.iter().for_each(|problem| session.report(problem));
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
    let browser = Browser::new(page.clone(), mailbox.clone(), problems);
    let mut executor =
        bloom_game::executor(event_loop, graphics, Assets::new(&files), session, browser)
            .map_err(|error| JsError::new(&error.to_string()))?;
    if page.is_observed() {
        executor.add_plugin(observer::Buttons);
    }
    // In a browser this returns at once, and the page's events drive the loop.
    executor.run();
    Ok(mailbox)
}

#[cfg(target_arch = "wasm32")]
fn window_attributes(page: &Page) -> WindowAttributes {
    use fyrox::platform::web::WindowAttributesExtWebSys;
    // The page decides which events to keep from the browser, so that its shortcuts still work.
    WindowAttributes::default()
        .with_title("Bloom")
        .with_canvas(Some(page.canvas().unchecked_into()))
        .with_prevent_default(false)
}

/// The crate builds for other targets too, so that the linters see it.
#[cfg(not(target_arch = "wasm32"))]
fn window_attributes(_: &Page) -> WindowAttributes {
    WindowAttributes::default()
}

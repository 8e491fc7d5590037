//! The clipboard of the display that the window is on.

use fyrox::{
    event_loop::{EventLoop, OwnedDisplayHandle},
    gui::copypasta::{ClipboardContext, ClipboardProvider},
};
use std::{error::Error, thread, time::Duration};

/// How often a copy under Wayland is read back before it counts as refused.
const MAX_CHECKS: u32 = 50;
const CHECK_INTERVAL: Duration = Duration::from_millis(10);

type ClipboardResult<T> = Result<T, Box<dyn Error + Send + Sync>>;

pub struct Clipboard {
    /// The open clipboard. On Linux, copied text lasts only as long as its provider.
    provider: Option<Box<dyn ClipboardProvider>>,
    is_wayland: bool,
    /// Keeps the display open. It is declared after the provider, so that it is dropped later.
    _display: OwnedDisplayHandle,
}

impl Clipboard {
    /// Opens Wayland's clipboard at once, since it must see the key press that asks for a copy.
    /// Any other clipboard is opened on first use.
    pub fn new(event_loop: &EventLoop<()>) -> Self {
        let display = event_loop.owned_display_handle();
        let provider = wayland_provider(&display);
        Self {
            is_wayland: provider.is_some(),
            provider,
            _display: display,
        }
    }

    pub fn is_wayland(&self) -> bool {
        self.is_wayland
    }

    pub fn read(&mut self) -> ClipboardResult<String> {
        self.provider()?.get_contents()
    }

    pub fn write(&mut self, text: &str) -> ClipboardResult<()> {
        self.provider()?.set_contents(text.to_owned())?;
        if !self.is_wayland {
            return Ok(());
        }
        // A compositor refuses silently, for example if the window has lost the focus.
        for _ in 0..MAX_CHECKS {
            thread::sleep(CHECK_INTERVAL);
            if self.read().is_ok_and(|held| held == text) {
                return Ok(());
            }
        }
        Err("the compositor didn't take the text".into())
    }

    fn provider(&mut self) -> ClipboardResult<&mut dyn ClipboardProvider> {
        let provider = match self.provider.take() {
            Some(provider) => provider,
            None => Box::new(ClipboardContext::new()?),
        };
        Ok(self.provider.insert(provider).as_mut())
    }
}

#[cfg(target_os = "linux")]
fn wayland_provider(display: &OwnedDisplayHandle) -> Option<Box<dyn ClipboardProvider>> {
    use fyrox::{
        gui::copypasta::wayland_clipboard::create_clipboards_from_external,
        raw_window_handle::{HasDisplayHandle, RawDisplayHandle},
    };
    let RawDisplayHandle::Wayland(raw) = display.display_handle().ok()?.as_raw() else {
        return None;
    };
    // SAFETY: `Clipboard` keeps the display open for longer than the provider.
    let (_, clipboard) = unsafe { create_clipboards_from_external(raw.display.as_ptr()) };
    Some(Box::new(clipboard))
}

#[cfg(not(target_os = "linux"))]
fn wayland_provider(_: &OwnedDisplayHandle) -> Option<Box<dyn ClipboardProvider>> {
    None
}

//! The clipboard of the display that the window is on.

use fyrox::{
    event_loop::{EventLoop, OwnedDisplayHandle},
    gui::copypasta::{ClipboardContext, ClipboardProvider},
};
use std::{error::Error, thread, time::Duration};

/// A compositor has this many chances, this far apart, to show that it has taken a text.
const CHECKS: (u32, Duration) = (50, Duration::from_millis(10));

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

pub struct Clipboard {
    /// Kept, because on Linux what has been copied lasts only as long as this does.
    provider: Option<Box<dyn ClipboardProvider>>,
    is_wayland: bool,
    /// After the provider, so that it is dropped later.
    _display: OwnedDisplayHandle,
}

impl Clipboard {
    /// Wayland's must be there from the start, since it has to see the press that asks for a copy.
    pub fn new(event_loop: &EventLoop<()>) -> Self {
        let display = event_loop.owned_display_handle();
        let provider = of_wayland(&display);
        Self {
            is_wayland: provider.is_some(),
            provider,
            _display: display,
        }
    }

    pub fn is_wayland(&self) -> bool {
        self.is_wayland
    }

    pub fn read(&mut self) -> Outcome<String> {
        self.provider()?.get_contents()
    }

    pub fn write(&mut self, text: &str) -> Outcome<()> {
        self.provider()?.set_contents(text.to_owned())?;
        if !self.is_wayland {
            return Ok(());
        }
        // A compositor refuses without a word, as it does a window that has lost the focus.
        for _ in 0..CHECKS.0 {
            thread::sleep(CHECKS.1);
            if self.read().is_ok_and(|held| held == text) {
                return Ok(());
            }
        }
        Err("the compositor didn't take the text".into())
    }

    fn provider(&mut self) -> Outcome<&mut dyn ClipboardProvider> {
        let provider = match self.provider.take() {
            Some(provider) => provider,
            None => Box::new(ClipboardContext::new()?),
        };
        Ok(self.provider.insert(provider).as_mut())
    }
}

#[cfg(target_os = "linux")]
fn of_wayland(display: &OwnedDisplayHandle) -> Option<Box<dyn ClipboardProvider>> {
    use fyrox::{
        gui::copypasta::wayland_clipboard::create_clipboards_from_external,
        raw_window_handle::{HasDisplayHandle, RawDisplayHandle},
    };
    let RawDisplayHandle::Wayland(raw) = display.display_handle().ok()?.as_raw() else {
        return None;
    };
    // SAFETY: `Clipboard` keeps the display open for longer than this.
    let (_, clipboard) = unsafe { create_clipboards_from_external(raw.display.as_ptr()) };
    Some(Box::new(clipboard))
}

#[cfg(not(target_os = "linux"))]
fn of_wayland(_: &OwnedDisplayHandle) -> Option<Box<dyn ClipboardProvider>> {
    None
}

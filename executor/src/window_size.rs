//! Keeps the size that the player gives the window, for the next start.
//!
//! It has a file of its own, since the settings travel to other devices.

use crate::arguments::{SIDE_RANGE, parse_size};
use bloom_content::Store;
use bloom_disk::FolderStore;
use fyrox::{dpi::PhysicalSize, window::Window};
use std::time::{Duration, Instant};

const FILE: &str = "window.size";
const USUAL: (u32, u32) = (900, 700);
/// A size is looked at once it has lasted this long, and not at every step of a drag.
const SETTLING: Duration = Duration::from_millis(500);

pub struct WindowSize {
    store: Option<FolderStore>,
    /// In logical pixels.
    size: (u32, u32),
    /// A kept size may be that of a larger screen than today's.
    may_not_fit: bool,
    seen: Option<PhysicalSize<u32>>,
    /// A size that is yet to be kept, and since when the window has had it.
    unsettled: Option<((u32, u32), Instant)>,
}

impl WindowSize {
    /// The size that a flag asks for, or else the kept one.
    pub fn new(asked: Option<(u32, u32)>, store: Option<FolderStore>) -> Self {
        let size = asked.or_else(|| read(store.as_ref()?));
        Self {
            store,
            size: size.unwrap_or(USUAL),
            may_not_fit: asked.is_none(),
            seen: None,
            unsettled: None,
        }
    }

    pub fn get(&self) -> (u32, u32) {
        self.size
    }

    pub fn follow(&mut self, window: &Window) {
        if std::mem::take(&mut self.may_not_fit) {
            shrink_to_screen(window);
        }
        let physical = window.inner_size();
        let has_changed = self
            .seen
            .replace(physical)
            .is_some_and(|old| old != physical);
        if has_changed {
            let (width, height) = physical.to_logical::<u32>(window.scale_factor()).into();
            let is_shown = width > 0 && height > 0;
            let fit = |side: u32| side.clamp(*SIDE_RANGE.start(), *SIDE_RANGE.end());
            self.unsettled = is_shown.then(|| ((fit(width), fit(height)), Instant::now()));
        }
        let Some((_, since)) = self.unsettled else {
            return;
        };
        // Such a size is the screen's, and no choice.
        if window.fullscreen().is_some() || window.is_maximized() {
            self.unsettled = None;
        } else if since.elapsed() >= SETTLING {
            self.keep();
        }
    }

    fn keep(&mut self) {
        let changed = self.unsettled.take().filter(|(size, _)| *size != self.size);
        let (Some((size, _)), Some(store)) = (changed, &mut self.store) else {
            return;
        };
        self.size = size;
        if let Err(cause) = store.write(FILE, format!("{}x{}\n", size.0, size.1).as_bytes()) {
            eprintln!("bloom: {}: {cause}", store.place(FILE));
        }
    }
}

impl Drop for WindowSize {
    fn drop(&mut self) {
        self.keep();
    }
}

fn shrink_to_screen(window: &Window) {
    let Some(screen) = window.current_monitor().map(|monitor| monitor.size()) else {
        return;
    };
    let size = window.inner_size();
    let fit = |side: u32, room: u32| if side > room { room * 9 / 10 } else { side };
    let fitting = PhysicalSize::new(
        fit(size.width, screen.width),
        fit(size.height, screen.height),
    );
    // A monitor of no size is a stand-in for one that isn't known.
    if fitting != size && screen.width > 0 {
        let _ = window.request_inner_size(fitting);
    }
}

fn read(store: &FolderStore) -> Option<(u32, u32)> {
    let bytes = store.read(FILE).transpose()?;
    let size = bytes.and_then(|bytes| parse_size(&String::from_utf8_lossy(&bytes)));
    size.inspect_err(|cause| eprintln!("bloom: {}: {cause}", store.place(FILE)))
        .ok()
}

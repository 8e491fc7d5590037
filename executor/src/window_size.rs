//! Saves the size that the player gives the window, for the next start.
//!
//! The size has a file of its own, since the settings are exported to other devices.

use crate::arguments::{SIDE_RANGE, parse_size};
use bloom_content::diagnostic::Diagnostic;
use bloom_disk::FolderStore;
use bloom_storage::store::Store;
use fyrox::{dpi::PhysicalSize, window::Window};
use std::time::{Duration, Instant};

const FILE: &str = "window.size";
const DEFAULT_SIZE: (u32, u32) = (900, 700);
/// How long a size must last to be saved, so that a drag doesn't write at every step.
const SAVE_DELAY: Duration = Duration::from_millis(500);

pub struct WindowSize {
    store: Option<FolderStore>,
    /// The size that the window opened at or that was last saved, in logical pixels.
    size: (u32, u32),
    /// Whether the size is yet to be fitted to the screen. It may have been saved on a larger one.
    may_not_fit: bool,
    last_seen: Option<PhysicalSize<u32>>,
    /// A size that is yet to be saved, and since when the window has had it.
    pending: Option<((u32, u32), Instant)>,
}

impl WindowSize {
    /// Starts with the size that `--size` asks for, or else the saved one.
    pub fn new(asked: Option<(u32, u32)>, store: Option<FolderStore>) -> Self {
        let size = asked.or_else(|| read(store.as_ref()?));
        Self {
            store,
            size: size.unwrap_or(DEFAULT_SIZE),
            may_not_fit: asked.is_none(),
            last_seen: None,
            pending: None,
        }
    }

    pub fn get(&self) -> (u32, u32) {
        self.size
    }

    /// Notes the window's size for this frame, and saves a new size once it has lasted.
    pub fn update(&mut self, window: &Window) {
        if std::mem::take(&mut self.may_not_fit) {
            shrink_to_screen(window);
        }
        let physical = window.inner_size();
        let has_changed = self
            .last_seen
            .replace(physical)
            .is_some_and(|old| old != physical);
        if has_changed {
            let (width, height) = physical.to_logical::<u32>(window.scale_factor()).into();
            let is_shown = width > 0 && height > 0;
            let fit = |side: u32| side.clamp(*SIDE_RANGE.start(), *SIDE_RANGE.end());
            self.pending = is_shown.then(|| ((fit(width), fit(height)), Instant::now()));
        }
        let Some((_, since)) = self.pending else {
            return;
        };
        // The screen has set this size, and not the player.
        if window.fullscreen().is_some() || window.is_maximized() {
            self.pending = None;
        } else if since.elapsed() >= SAVE_DELAY {
            self.save();
        }
    }

    fn save(&mut self) {
        let changed = self.pending.take().filter(|(size, _)| *size != self.size);
        let (Some((size, _)), Some(store)) = (changed, &self.store) else {
            return;
        };
        self.size = size;
        if let Err(problem) = store.write(FILE, format!("{}x{}\n", size.0, size.1).as_bytes()) {
            eprintln!("bloom: {problem}");
        }
    }
}

impl Drop for WindowSize {
    fn drop(&mut self) {
        self.save();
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
    // An unknown monitor is reported with a size of zero.
    if fitting != size && screen.width > 0 {
        let _ = window.request_inner_size(fitting);
    }
}

fn read(store: &FolderStore) -> Option<(u32, u32)> {
    let bytes = store.read(FILE).transpose()?;
    let size = bytes.and_then(|bytes| {
        let parsed = parse_size(&String::from_utf8_lossy(&bytes));
        parsed.map_err(|cause| Diagnostic::new(store.place(FILE), cause))
    });
    size.inspect_err(|problem| eprintln!("bloom: {problem}"))
        .ok()
}

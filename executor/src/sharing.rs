//! Copies, pastes, saves and opens records, links and exports.

use crate::{clipboard::Clipboard, window::waker};
use bloom_content::{diagnostic::Diagnostic, words::Message};
use bloom_disk::FolderStore;
use bloom_session::Session;
use bloom_session::output::{ExportedFile, Shared};
use fyrox::core::futures::executor::block_on;
use fyrox::event_loop::{EventLoop, EventLoopProxy};
use percent_encoding::percent_decode_str;
use std::sync::mpsc::{self, Receiver};
use std::{fs, path::PathBuf, thread};

/// The most characters in a saved file's name, before its number.
const MAX_STEM_CHARS: usize = 60;

/// The clipboard and the file picker.
pub struct Sharing {
    clipboard: Clipboard,
    /// Receives the choice of the picker that is open.
    picker: Option<Receiver<Option<PathBuf>>>,
    event_loop: EventLoopProxy<()>,
}

fn records_folder() -> PathBuf {
    let home = bloom_disk::home().unwrap_or_default();
    home.join(FolderStore::RECORDS)
}

fn tip(session: &mut Session, message: impl Into<Message>) {
    session.tip(&session.words().say(message));
}

/// Parses files that a file manager has copied: an absolute path or a `file:` URL on each line.
fn copied_files(text: &str) -> Option<Vec<PathBuf>> {
    let file = |line: &str| {
        // Windows puts quotes around a path.
        let line = line.trim_matches('"');
        let path = match line.strip_prefix("file://") {
            Some(url) => PathBuf::from(&*percent_decode_str(url).decode_utf8().ok()?),
            None => PathBuf::from(line),
        };
        // On Windows, checking a path such as `\\host` would contact that host.
        let is_remote = cfg!(windows) && path.to_string_lossy().starts_with(['/', '\\']);
        let is_local = path.is_absolute() && !is_remote;
        (is_local && path.is_file()).then_some(path)
    };
    text.trim().lines().map(file).collect()
}

impl Sharing {
    pub fn new(event_loop: &EventLoop<()>) -> Self {
        Self {
            clipboard: Clipboard::new(event_loop),
            picker: None,
            event_loop: event_loop.create_proxy(),
        }
    }

    /// Whether files can be dropped on the window. Under Wayland, winit doesn't report them.
    pub fn takes_drops(&self) -> bool {
        !self.clipboard.is_wayland()
    }

    /// Puts a text on the clipboard, and tells the player whether that worked.
    pub fn copy(&mut self, kind: &Shared, text: &str, session: &mut Session) {
        let confirmation = match kind {
            Shared::Link => "copied-link",
            Shared::LinkForFriend { .. } if text.starts_with('#') => "copied-code-for-friend",
            Shared::LinkForFriend { .. } => "copied-for-friend",
            Shared::Record => "copied-record",
            Shared::PuzzleResult => "copied-result",
        };
        match self.clipboard.write(text) {
            Ok(()) => tip(session, confirmation),
            Err(error) => {
                eprintln!("bloom: can't copy: {error}");
                tip(session, "copy-failed");
            }
        }
    }

    /// Saves a file in the records folder under a free name, and tells the player where.
    pub fn save(file: &ExportedFile, session: &mut Session) {
        let folder = records_folder();
        let safe = |it: char| if it.is_alphanumeric() { it } else { '-' };
        let stem = String::from_iter(file.stem.chars().take(MAX_STEM_CHARS).map(safe));
        let numbered = |number| folder.join(format!("{stem}-{number}.{}", file.extension));
        let free = (1..).map(numbered).find(|path| !path.exists());
        let path = free.expect("the numbers never end");
        let folder_name = folder.display().to_string();
        let saved = fs::create_dir_all(&folder)
            .map_err(|error| Diagnostic::new(&folder_name, error.to_string()))
            .and_then(|()| bloom_disk::write_atomically(&path, file.text.as_bytes()));
        let message = match saved {
            Ok(()) => Message::new("saved-as").with("file", path.display().to_string()),
            Err(problem) => {
                eprintln!("bloom: {problem}");
                Message::new("save-failed").with("folder", folder_name)
            }
        };
        tip(session, message);
    }

    /// Pastes the clipboard's text into the session. If the text names files, returns them instead.
    pub fn paste(&mut self, session: &mut Session) -> Vec<PathBuf> {
        // Reading fails if the clipboard holds no text.
        let text = self.clipboard.read().unwrap_or_default();
        let files = copied_files(&text).unwrap_or_default();
        if files.is_empty() {
            session.paste(&text);
        }
        files
    }

    /// Opens the system's file picker, unless it is open already.
    pub fn open_picker(&mut self) {
        self.picker.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            let (mut picker, folder) = (rfd::AsyncFileDialog::new(), records_folder());
            // Zenity doesn't start at all in a folder that isn't there.
            if folder.is_dir() {
                picker = picker.set_directory(folder);
            }
            let (picking, wake) = (picker.pick_file(), waker(&self.event_loop));
            thread::spawn(move || {
                if sender.send(block_on(picking).map(PathBuf::from)).is_ok() {
                    wake();
                }
            });
            receiver
        });
    }

    /// Takes the file that the player has picked, once the picker has closed.
    pub fn take_picked(&mut self, session: &mut Session) -> Option<PathBuf> {
        let picked = self.picker.as_ref()?.try_recv().ok()?;
        self.picker = None;
        // A desktop that has no picker gives the same answer as a cancelled picker.
        if picked.is_none() {
            let advice = match self.takes_drops() {
                true => "picker-cancelled",
                false => "picker-cancelled-paste",
            };
            tip(session, advice);
        }
        picked
    }
}

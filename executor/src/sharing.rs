//! Records, links and exports on their way to and from the clipboard and the disk.

use crate::clipboard::Clipboard;
use bloom_content::{Message, Problem};
use bloom_session::Session;
use fyrox::{core::futures::executor::block_on, event_loop::EventLoop};
use percent_encoding::percent_decode_str;
use std::{
    fs,
    path::PathBuf,
    sync::mpsc::{self, Receiver},
    thread,
};

pub struct Sharing {
    clipboard: Clipboard,
    /// Hears what the open picker has picked.
    picker: Option<Receiver<Option<PathBuf>>>,
}

fn records_folder() -> PathBuf {
    bloom_disk::home().unwrap_or_default().join("records")
}

fn tip(session: &mut Session, message: impl Into<Message>) {
    session.tip(&session.words().say(message));
}

/// A file manager copies files as lines of whole paths, or of `file:` URLs.
fn copied_files(text: &str) -> Option<Vec<PathBuf>> {
    let file = |line: &str| {
        // Windows puts quotes about a path.
        let line = line.trim_matches('"');
        let path = match line.strip_prefix("file://") {
            Some(url) => PathBuf::from(&*percent_decode_str(url).decode_utf8().ok()?),
            None => PathBuf::from(line),
        };
        // On Windows, to look at a path such as `\\host` would be to call on that host.
        let is_remote = cfg!(windows) && path.to_string_lossy().starts_with(['/', '\\']);
        let is_local = path.is_absolute() && !is_remote;
        (is_local && path.is_file()).then_some(path)
    };
    text.trim().lines().map(file).collect()
}

/// Saves a text under a name that is still free, and tells the player where.
pub fn export(stem: &str, extension: &str, text: &str, session: &mut Session) {
    let folder = records_folder();
    let stem = stem.chars().take(60);
    let stem = String::from_iter(stem.map(|letter| {
        if letter.is_alphanumeric() {
            letter
        } else {
            '-'
        }
    }));
    let mut names = (1..).map(|number| folder.join(format!("{stem}-{number}.{extension}")));
    let path = names
        .find(|path| !path.exists())
        .expect("the numbers never end");
    let made = fs::create_dir_all(&folder)
        .map_err(|error| Problem::new(folder.display().to_string(), error.to_string()));
    match made.and_then(|()| bloom_disk::write_atomically(&path, text.as_bytes())) {
        Ok(()) => tip(
            session,
            Message::new("saved-as").with("file", path.display().to_string()),
        ),
        Err(problem) => {
            eprintln!("bloom: {problem}");
            tip(
                session,
                Message::new("save-failed").with("folder", folder.display().to_string()),
            );
        }
    }
}

impl Sharing {
    pub fn new(event_loop: &EventLoop<()>) -> Self {
        Self {
            clipboard: Clipboard::new(event_loop),
            picker: None,
        }
    }

    /// Under Wayland the window library reports no dropped files, and they are pasted instead.
    pub fn takes_drops(&self) -> bool {
        !self.clipboard.is_wayland()
    }

    /// `done` is the id of the message that says so.
    pub fn copy(&mut self, text: String, done: &'static str, session: &mut Session) {
        match self.clipboard.write(&text) {
            Ok(()) => tip(session, done),
            Err(error) => {
                eprintln!("bloom: can't copy: {error}");
                tip(session, "copy-failed");
            }
        }
    }

    /// Hands the session the clipboard's text, unless that names files, which are returned.
    pub fn paste(&mut self, session: &mut Session) -> Vec<PathBuf> {
        // A clipboard with nothing on it, or with no text, answers with an error.
        let text = self.clipboard.read().unwrap_or_default();
        let files = copied_files(&text).unwrap_or_default();
        if files.is_empty() {
            session.paste(&text);
        }
        files
    }

    /// Opens the system's file picker, and calls `wake` when it closes.
    pub fn pick(&mut self, wake: impl FnOnce() + Send + 'static) {
        self.picker.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            let (mut picker, folder) = (rfd::AsyncFileDialog::new(), records_folder());
            // Zenity doesn't start at all in a folder that isn't there.
            if folder.is_dir() {
                picker = picker.set_directory(folder);
            }
            let picking = picker.pick_file();
            thread::spawn(move || {
                if sender.send(block_on(picking).map(PathBuf::from)).is_ok() {
                    wake();
                }
            });
            receiver
        });
    }

    /// The file that has been picked, once.
    pub fn picked(&mut self, session: &mut Session) -> Option<PathBuf> {
        let picked = self.picker.as_ref()?.try_recv().ok()?;
        self.picker = None;
        // A desktop with no picker answers as a cancelled one does.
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

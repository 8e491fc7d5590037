//! Records, links and exports on their way to and from the clipboard and the disk.

use bloom_content::{Message, Problem};
use bloom_session::Session;
use fyrox::{
    core::futures::executor::block_on,
    gui::copypasta::{ClipboardContext, ClipboardProvider},
};
use std::{
    fs,
    path::PathBuf,
    sync::mpsc::{self, Receiver},
    thread,
};

#[derive(Default)]
pub struct Sharing {
    /// Kept, because on X11 what has been copied lasts only as long as this does.
    clipboard: Option<ClipboardContext>,
    /// Hears what the open picker has picked.
    picker: Option<Receiver<Option<PathBuf>>>,
}

fn records_folder() -> PathBuf {
    bloom_disk::home().unwrap_or_default().join("records")
}

fn tip(session: &mut Session, message: impl Into<Message>) {
    session.tip(&session.words().say(message));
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
    fn clipboard(
        &mut self,
    ) -> Result<&mut ClipboardContext, Box<dyn std::error::Error + Send + Sync>> {
        let clipboard = self
            .clipboard
            .take()
            .map_or_else(ClipboardContext::new, Ok)?;
        Ok(self.clipboard.insert(clipboard))
    }

    /// `done` is the id of the message that says so.
    pub fn copy(&mut self, text: String, done: &'static str, session: &mut Session) {
        match self
            .clipboard()
            .and_then(|clipboard| clipboard.set_contents(text))
        {
            Ok(()) => tip(session, done),
            Err(error) => {
                eprintln!("bloom: can't copy: {error}");
                tip(session, "copy-failed");
            }
        }
    }

    /// A clipboard with nothing on it, or with no text, answers with an error.
    pub fn paste(&mut self, session: &mut Session) {
        let text = self
            .clipboard()
            .and_then(|clipboard| clipboard.get_contents());
        session.paste(&text.unwrap_or_default());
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
            tip(session, "picker-cancelled");
        }
        picked
    }
}

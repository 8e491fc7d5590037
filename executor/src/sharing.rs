//! Records and links on their way to and from the clipboard and the disk.

use bloom_content::Record;
use bloom_session::Session;
use fyrox::gui::copypasta::{ClipboardContext, ClipboardProvider};
use std::{
    fs,
    path::PathBuf,
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
};

/// The desktops' own file pickers, each of which prints the path that is picked.
const PICKERS: [(&str, &[&str]); 4] = [
    ("zenity", &["--file-selection", "--filename", "./"]),
    ("kdialog", &["--getopenfilename", "."]),
    (
        "osascript",
        &[
            "-e",
            "POSIX path of (choose file default location POSIX file (do shell script \"pwd\"))",
        ],
    ),
    (
        "powershell",
        &[
            "-Command",
            "Add-Type -A System.Windows.Forms; $d = New-Object Windows.Forms.OpenFileDialog; $d.InitialDirectory = $pwd; [void]$d.ShowDialog(); $d.FileName",
        ],
    ),
];

#[derive(Default)]
pub struct Sharing {
    /// Kept, because on X11 what has been copied lasts only as long as this does.
    clipboard: Option<ClipboardContext>,
    /// Hears what the picker printed, or nothing if there is no picker.
    picker: Option<Receiver<Option<String>>>,
}

fn records_folder() -> Result<PathBuf, String> {
    let folder = bloom_disk::home()
        .ok_or("there is no folder for records: set BLOOM_HOME")?
        .join("records");
    fs::create_dir_all(&folder)
        .map_err(|error| format!("{}: can't make the folder: {error}", folder.display()))?;
    Ok(folder)
}

/// Saves a record under a name that is still free.
pub fn export(record: &Record) -> Result<PathBuf, String> {
    let (folder, board) = (
        records_folder()?,
        record
            .id
            .replace(|letter: char| !letter.is_alphanumeric(), "-"),
    );
    let names = (1..).map(|number| folder.join(format!("{board}-{number}.{}", Record::EXTENSION)));
    let path = names
        .into_iter()
        .find(|path| !path.exists())
        .expect("the numbers never end");
    bloom_disk::write_atomically(&path, record.to_string().as_bytes())
        .map_err(|problem| problem.to_string())?;
    Ok(path)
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

    pub fn copy(&mut self, what: &str, text: String, session: &mut Session) {
        match self
            .clipboard()
            .and_then(|clipboard| clipboard.set_contents(text))
        {
            Ok(()) => session.tip(&format!("{what} copied.")),
            Err(error) => session.report(format!("Can't copy: {error}")),
        }
    }

    pub fn paste(&mut self, session: &mut Session) {
        match self
            .clipboard()
            .and_then(|clipboard| clipboard.get_contents())
        {
            Ok(text) => session.import("the clipboard", text.as_bytes()),
            Err(error) => session.report(format!("Can't paste: {error}")),
        }
    }

    /// Opens a picker, and calls `wake` when it closes.
    pub fn pick(&mut self, wake: impl FnOnce() + Send + 'static) {
        let folder = records_folder().unwrap_or_else(|_| ".".into());
        self.picker.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            thread::spawn(move || {
                let run = |(program, arguments): &(&str, &[&str])| {
                    Command::new(program)
                        .args(*arguments)
                        .current_dir(&folder)
                        .output()
                        .ok()
                };
                let printed = PICKERS
                    .iter()
                    .find_map(run)
                    .map(|output| String::from_utf8_lossy(&output.stdout).trim().to_owned());
                if sender.send(printed).is_ok() {
                    wake();
                }
            });
            receiver
        });
    }

    /// The file that has been picked, once.
    pub fn picked(&mut self, session: &mut Session) -> Option<PathBuf> {
        let printed = self.picker.as_ref()?.try_recv().ok()?;
        self.picker = None;
        if printed.is_none() {
            session.report("There is no file picker here (zenity or kdialog). Drop the file on this window instead.");
        }
        printed.filter(|path| !path.is_empty()).map(PathBuf::from)
    }
}

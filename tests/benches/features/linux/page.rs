//! The browser game in Chromium, through `tests/browser/features.bench.js`.

use super::{folder_in, stopwatch::Interface, workspace};
use serde::de::DeserializeOwned;
use serde_json::json;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

/// A browser of its own, which remembers no compiled code.
pub struct Browser {
    script: Child,
    answers: BufReader<ChildStdout>,
}

impl Browser {
    /// Starts a browser whose storage has the files of a desktop's home folder.
    pub fn new(home: &Path) -> Self {
        let mut script = Command::new("node")
            .args(["--test-reporter=dot", "--test-reporter-destination=stderr"])
            .arg(workspace().join("tests/browser/features.bench.js"))
            .args([&folder_in("BLOOM_SITE"), home])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("node is missing: `cargo xtask bench` installs it");
        let answers = BufReader::new(script.stdout.take().unwrap());
        let mut browser = Self { script, answers };
        browser.call::<()>("fillStorage", "");
        browser
    }

    pub fn launch(mut self) -> Box<dyn Interface> {
        self.call::<()>("open", "");
        Box::new(self)
    }

    fn call<T: DeserializeOwned>(&mut self, command: &str, argument: &str) -> T {
        let (commands, mut answer) = (self.script.stdin.as_mut().unwrap(), String::new());
        writeln!(commands, "{}", json!([command, argument])).unwrap();
        self.answers.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap_or_else(|_| panic!("{command} {argument} failed"))
    }
}

impl Drop for Browser {
    /// Closes the script's input, at which it closes the browser and checks the page's console.
    fn drop(&mut self) {
        let status = self.script.wait().unwrap();
        assert!(
            status.success() || std::thread::panicking(),
            "the page had errors"
        );
    }
}

impl Interface for Browser {
    fn text(&mut self) -> String {
        self.call("read", "")
    }

    fn hold(&mut self, button: &str) {
        self.call("hold", button)
    }

    fn release(&mut self) {
        self.call("release", "")
    }

    fn drop_file(&mut self, path: &Path) {
        self.call("drop", path.to_str().unwrap())
    }

    /// The script gives a text only once its frame has been drawn.
    fn wait_for_frame(&mut self) {}

    fn processes(&mut self) -> Vec<u32> {
        self.call("renderers", "")
    }
}

//! Times what a user does in a window or a page, and checks what each step shows.

use super::table::{Job, Rows, Sample};
use bloom_tests::{peak_megabytes, within};
use regex::RegexBuilder;
use std::time::{Duration, Instant};
use std::{fs, path::Path, thread::sleep};

/// Work that takes longer than this is listed as unfinished.
const PATIENCE: Duration = Duration::from_secs(12);
/// A press that isn't answered in this time fails its group.
const TIMEOUT: Duration = Duration::from_secs(120);
/// For half a second, the game ignores a press on a new button or a second one in the same place.
const PAUSE: Duration = Duration::from_millis(550);
/// The pattern for an answer that may be any change of the text, such as a sign of progress.
pub const ANY_CHANGE: &str = "";

/// A running program that a user looks at.
pub trait Interface {
    /// What it shows, as lines of text. The game adds `Saved NAME` for a file that it has handed over.
    fn text(&mut self) -> String;
    /// Puts the pointer on a button: in the game, the first whose name starts with this pattern, and
    /// in the studio, the one that this query finds.
    fn hold(&mut self, button: &str);
    /// Completes the press.
    fn release(&mut self);
    fn drop_file(&mut self, path: &Path);
    /// Waits until the frame that answers the last input has been drawn.
    fn wait_for_frame(&mut self);
    /// The processes that may hold the program's memory. The largest counts.
    fn processes(&mut self) -> Vec<u32>;
}

/// Each step takes a regular expression for the text that shows that it has done its job.
pub struct Stopwatch<'a, 'b> {
    pub rows: &'a mut Rows<'b>,
    interface: Box<dyn Interface + 'a>,
    /// When the last input was sent.
    start: Instant,
    /// When the last input had been answered.
    answered: Instant,
}

impl<'a, 'b> Stopwatch<'a, 'b> {
    /// Times `launch`, and the program's first screen.
    pub fn start(
        rows: &'a mut Rows<'b>,
        pattern: &str,
        launch: impl FnOnce() -> Box<dyn Interface + 'a>,
    ) -> Self {
        let start = Instant::now();
        let mut watch = Self {
            rows,
            interface: launch(),
            start,
            answered: start,
        };
        watch.wait_for_answer("", pattern);
        watch
    }

    /// Presses a button on the way to a step.
    pub fn go(&mut self, button: &str, pattern: &str) {
        sleep(PAUSE.saturating_sub(self.answered.elapsed()));
        self.interface.hold(button);
        self.send(pattern, |interface| interface.release());
    }

    /// Times a press until it is answered.
    pub fn press(&mut self, step: &str, button: &str, pattern: &str) {
        self.go(button, pattern);
        self.note(step, Job::Press);
    }

    /// Times a dropped file until it is answered.
    pub fn drop_file(&mut self, step: &str, path: &Path, pattern: &str) {
        sleep(PAUSE.saturating_sub(self.answered.elapsed()));
        self.send(pattern, |interface| interface.drop_file(path));
        self.note(step, Job::Press);
    }

    /// Times the work that the last input began. Returns whether it has finished.
    pub fn until(&mut self, step: &str, job: Job, pattern: &str) -> bool {
        let patience = PATIENCE.saturating_sub(self.start.elapsed());
        let is_finished = self.wait_for_text(patience, "", pattern);
        self.answered = Instant::now();
        self.add_row(step, job, !is_finished);
        if !is_finished {
            eprintln!(
                "{pattern:?} hasn't come: {:.300}",
                self.interface.text().replace('\n', " / ")
            );
        }
        is_finished
    }

    /// Times [`Interface::wait_for_frame`] alone, which is a part of every answer.
    pub fn time_a_frame(&mut self, step: &str) {
        self.start = Instant::now();
        self.interface.wait_for_frame();
        self.answered = Instant::now();
        self.note(step, Job::Press);
    }

    /// Adds a row for the last input's answer.
    pub fn note(&mut self, step: &str, job: Job) {
        self.add_row(step, job, false);
    }

    fn add_row(&mut self, step: &str, job: Job, is_unfinished: bool) {
        let peaks = self
            .interface
            .processes()
            .into_iter()
            .filter_map(peak_megabytes);
        let megabytes = peaks.max().expect("the program has ended");
        let time = self.answered - self.start;
        self.rows.add(
            step,
            job,
            Sample {
                time,
                is_unfinished,
                megabytes,
            },
        );
    }

    fn send(&mut self, pattern: &str, input: impl FnOnce(&mut dyn Interface)) {
        let before = self.interface.text();
        for process in self.interface.processes() {
            // This resets the peak memory. A browser's spare process may have ended meanwhile.
            let _ = fs::write(format!("/proc/{process}/clear_refs"), "5");
        }
        self.start = Instant::now();
        input(&mut *self.interface);
        self.wait_for_answer(&before, pattern);
    }

    fn wait_for_answer(&mut self, before: &str, pattern: &str) {
        let is_answered = self.wait_for_text(TIMEOUT, before, pattern);
        assert!(
            is_answered,
            "{pattern:?} never came:\n{}",
            self.interface.text()
        );
        self.interface.wait_for_frame();
        self.answered = Instant::now();
    }

    /// Returns whether the text came to differ from `before` and to match `pattern` in time.
    fn wait_for_text(&mut self, limit: Duration, before: &str, pattern: &str) -> bool {
        let pattern = RegexBuilder::new(pattern).multi_line(true).build().unwrap();
        let fits = |text: &String| !text.is_empty() && text != before && pattern.is_match(text);
        within(limit, || Some(self.interface.text()).filter(fits)).is_some()
    }
}

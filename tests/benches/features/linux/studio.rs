//! Bloom Studio's rows. Its texts are those that its observer reports.

use super::stopwatch::{Interface, Stopwatch};
use super::table::{Job, Rows};
use super::{
    desk::Desk,
    driver::{Editor, State},
    dropping::drop_file,
    inputs,
};
use bloom_content::{pack::Manifest, schema};
use std::path::Path;

struct Studio<'a> {
    editor: Editor<'a>,
    /// The observer's last report, and its lines of text.
    last: (String, String),
}

impl Interface for Studio<'_> {
    /// A line for each widget, such as `Bloom > Task = Wrote dist/skies.zip`.
    fn text(&mut self) -> String {
        let report = self.editor.desk.observed();
        if report != self.last.0 {
            let widgets = serde_json::from_str::<State>(&report).unwrap().widgets;
            let lines = widgets
                .iter()
                .map(|it| format!("{} = {}\n", it.names.join(" > "), it.text));
            self.last = (report, lines.collect());
        }
        self.last.1.clone()
    }

    fn hold(&mut self, button: &str) {
        self.editor.hover(button);
    }

    /// Presses and lifts at once, since some of the studio's widgets act on the press.
    fn release(&mut self) {
        self.editor.program.xdotool("mousedown 1 mouseup 1");
    }

    fn drop_file(&mut self, path: &Path) {
        drop_file(&self.editor.desk.display, &self.editor.program, path).unwrap();
    }

    /// The observer reports before the studio draws, so this waits for its next report.
    fn wait_for_frame(&mut self) {
        self.editor.wait_for_input();
    }

    fn processes(&mut self) -> Vec<u32> {
        vec![self.editor.program.process()]
    }
}

fn open<'a, 'b>(desk: &'a Desk, rows: &'a mut Rows<'b>) -> Stopwatch<'a, 'b> {
    let launch = || Studio {
        editor: desk.start(&["."]),
        last: Default::default(),
    };
    Stopwatch::start(rows, r"Inspector.* = \S+\.theme$", || Box::new(launch()))
}

/// Every page, in a project of many boards.
pub fn boards(rows: &mut Rows) {
    let desk = Desk::new();
    for file in inputs::boards(rows.input(400, "boards")) {
        desk.write(&file.path.replace("data/", "data/boards/"), &file.bytes);
    }
    let mut studio = open(&desk, rows);
    studio.note("open the project", Job::Linear);
    for (page, pattern) in [
        ("Opponent", "= Play them against each other$"),
        ("Puzzle", "= New puzzle$"),
        ("Set", "= New set$"),
        ("Campaign", "= New campaign$"),
        ("Screen", "= Choose a screen$"),
        ("Pack", "= Export the pack$"),
        ("Search", "= Find boards like it$"),
        ("Board", "= Measure its balance$"),
    ] {
        studio.press(
            &format!("open the {page} page"),
            &format!("Tab > {page}"),
            pattern,
        );
    }
    studio.time_a_frame("move the pointer");
    studio.press(
        "open the gallery of boards",
        "InHand > Pick",
        "Gallery.* = Field ",
    );
    studio.press(
        "choose a board",
        "Gallery > Field 1",
        r"Inspector.* = field-1\.board$",
    );
    studio.go("Tab > Screen", "= Choose a screen$");
    studio.go("InHand > Pick", "Gallery.* = Match$");
    studio.press("open a screen", "Gallery > Match", "^Previewed > Undo = ");
}

/// The work that runs beside the studio's window.
pub fn jobs(rows: &mut Rows) {
    let (desk, side) = (Desk::new(), if rows.scale == 1 { 5 } else { 16 });
    let themes = rows.input(2, "themes in a pack");
    for file in inputs::themes(themes)
        .into_iter()
        .chain([Manifest::new("Skies", "", "").file()])
    {
        desk.write(&format!("data/{}", file.path), &file.bytes);
    }
    desk.write(
        "data/boards/field.board",
        schema::write(&inputs::bloom_board(side, 1)),
    );
    let mut studio = open(&desk, rows);
    studio.note("open the project", Job::Linear);
    studio.press(
        "open the gallery of themes",
        "InHand > Pick",
        "Gallery.* = Sky 1$",
    );
    studio.press(
        "choose a theme",
        "Gallery > Sky 1",
        r"Inspector.* = sky-1\.theme$",
    );
    studio.go("Tab > Pack", "= Export the pack$");
    studio.press("export the pack", "Export the pack", "Task = .");
    studio.until("  until it is written", Job::Linear, "Task = Wrote");

    studio.rows.input_of([25, 256], "cells");
    studio.go("Tab > Board", r"Inspector.* = field\.board$");
    studio.press(
        "measure the balance",
        "Measure its balance",
        "Task = Playing|Verdict = .",
    );
    if !studio.until("  until its report", Job::Linear, "Verdict = .") {
        studio.go("Cancel", "Task = Cancelled");
    }
    studio.go("Tab > Search", "= Find boards like it$");
    studio.press("search for boards", "Find boards like it", "Task = Trying");
    studio.press("cancel the search", "Cancel", "Task = Cancelled");
    studio.go("Tab > Opponent", "= Play them against each other$");
    studio.press(
        "play a duel",
        "Play them against each other",
        "Task = .|Score = .",
    );
    studio.until("  until its score", Job::Linear, "Score = .");
}

//! Drives the real editor with the mouse and the keys, by the names of its widgets.

use super::{desk::Desk, dropping::drop_file};
use bloom_tests::{Program, Window, eventually};
use bloom_view::Vec2;
use serde::Deserialize;

/// A running editor.
pub struct Editor<'a> {
    pub program: Program<'a>,
    pub desk: &'a Desk,
}

/// What the editor's observer reports.
#[derive(Deserialize)]
pub struct State {
    pub widgets: Vec<Widget>,
    cursor: [f32; 2],
    pub unsaved_scenes: usize,
}

#[derive(Clone, Deserialize)]
pub struct Widget {
    pub names: Vec<String>,
    pub text: String,
    at: [f32; 2],
    /// Where to turn the mouse wheel, if the widget has been scrolled out of view.
    scroll_at: Option<[f32; 2]>,
}

impl State {
    /// The widgets that match a query such as `Inspector > amber.matte > Field`: ancestors' names,
    /// and then the widget's own name or text.
    pub fn matching(&self, query: &str) -> impl Iterator<Item = &Widget> {
        let mut ancestors = Vec::from_iter(query.split(" > "));
        let own = ancestors.pop().unwrap();
        self.widgets.iter().filter(move |widget| {
            let is_match =
                widget.text == own || widget.names.last().is_some_and(|name| name == own);
            is_match
                && ancestors
                    .iter()
                    .all(|&name| widget.names.iter().any(|it| it == name))
        })
    }
}

impl Editor<'_> {
    #[track_caller]
    pub fn wait_until<T>(&self, what: &str, probe: impl Fn(&State) -> Option<T>) -> T {
        eventually(what, || {
            probe(&serde_json::from_str(&self.desk.observed()).ok()?)
        })
    }

    #[track_caller]
    pub fn find(&self, query: &str) -> Widget {
        self.wait_until(query, |state| state.matching(query).next().cloned())
    }

    /// Waits until a widget's text contains `text`, and returns the whole text.
    #[track_caller]
    pub fn wait_for_text(&self, query: &str, text: &str) -> String {
        let find_text = |state: &State| {
            Some(
                state
                    .matching(query)
                    .find(|it| it.text.contains(text))?
                    .text
                    .clone(),
            )
        };
        self.wait_until(&format!("{query} to say {text}"), find_text)
    }

    /// The query for the World Viewer's row that starts with a name, and ends in a handle.
    #[track_caller]
    pub fn node(&self, name: &str) -> String {
        self.wait_until(name, |state| {
            let row = state
                .widgets
                .iter()
                .find(|it| it.text.starts_with(&format!("{name} (")))?;
            Some(format!("WorldOutliner > {}", row.text))
        })
    }

    /// Moves the mouse, and waits until the editor has seen it arrive.
    fn move_to(&self, at: Vec2) {
        self.program.point(at);
        self.wait_until("the mouse", |state| {
            (at.distance(state.cursor.into()) < 1.0).then_some(())
        });
    }

    /// Waits until all earlier input is handled, by nudging the mouse: events come in order.
    pub fn wait_for_input(&self) {
        let [x, y] = self.wait_until("the mouse", |state| Some(state.cursor));
        self.move_to(Vec2::new(if x % 4.0 < 2.0 { x + 2.0 } else { x - 2.0 }, y));
    }

    /// Scrolls to a widget, and follows it until it lies under the mouse.
    #[track_caller]
    pub fn hover(&self, query: &str) {
        eventually(&format!("the mouse on {query}"), || {
            let widget = self.find(query);
            let Some(list) = widget.scroll_at else {
                self.move_to(widget.at.into());
                return (self.find(query).at == widget.at).then_some(());
            };
            let below = widget.at[1] - list[1];
            let (notches, wheel) = ((below.abs() / 40.0).ceil(), if below > 0.0 { 5 } else { 4 });
            self.move_to(list.into());
            self.program
                .xdotool(&format!("click --delay 1 --repeat {notches} {wheel}"));
            self.wait_for_input();
            None
        });
    }

    /// Presses Ctrl and a key. The editor reads Ctrl only as it handles the key, so Ctrl is held.
    pub fn press_with_control(&self, key: &str) {
        self.program.xdotool(&format!("keydown ctrl key {key}"));
        self.wait_for_input();
        self.program.xdotool("keyup ctrl");
        self.wait_for_input();
    }

    #[track_caller]
    fn press(&self, query: &str, action: &str) {
        self.hover(query);
        self.program.xdotool(action);
        self.wait_for_input();
    }

    #[track_caller]
    pub fn click(&self, query: &str) {
        self.press(query, "click 1");
    }

    /// On a busy machine a frame outlasts a double click's half second, so none may come between.
    #[track_caller]
    fn double_click(&self, query: &str) {
        self.hover(query);
        self.program.xdotool_at_once("click --repeat 2 --delay 1 1");
        self.wait_for_input();
    }

    /// Opens a scene or a widget tree from the Asset Browser.
    #[track_caller]
    pub fn open_file(&self, path: &str) {
        self.double_click(&self.browse(path));
        self.find(&format!("SceneViewer > {path}"));
    }

    #[track_caller]
    pub fn drag(&self, from: &str, to: &str) {
        self.press(from, "mousedown 1");
        self.press(to, "mouseup 1");
    }

    /// Replaces a field's text with one word.
    #[track_caller]
    pub fn fill(&self, query: &str, word: &str) {
        let field = format!("{query} > Field");
        self.click(&field);
        self.press_with_control("a");
        self.program.xdotool(&format!("type -- {word}"));
        self.wait_for_text(&field, word);
    }

    /// Types a value into a field of the Inspector, and commits it.
    #[track_caller]
    pub fn set_property(&self, property: &str, word: &str) {
        self.fill(&format!("Inspector > {property}"), word);
        self.program.xdotool("key Return");
        self.wait_for_input();
    }

    /// Goes to a file's folder in the Asset Browser, and returns the query for the file.
    #[track_caller]
    pub fn browse(&self, path: &str) -> String {
        let (folder, _) = path.rsplit_once('/').unwrap();
        self.open_folder(folder);
        format!("AssetBrowser > {path}")
    }

    /// Opens a folder of `data` from the tree of folders, and a deeper one from its parent.
    #[track_caller]
    fn open_folder(&self, folder: &str) {
        let is_open = |state: &State| {
            let is_title =
                |it: &Widget| it.text.starts_with("Folder Content") && it.text.ends_with(folder);
            state.widgets.iter().any(is_title)
        };
        if self.wait_until("the browser", |state| Some(is_open(state))) {
            return;
        }
        match folder.rsplit_once('/').unwrap() {
            ("data", name) => self.click(&format!("Folders > /{name}")),
            _ => self.double_click(&self.browse(folder)),
        }
        self.wait_until(folder, |state| is_open(state).then_some(()));
    }

    #[track_caller]
    pub fn select(&self, path: &str) {
        self.click(&self.browse(path));
        self.find(&format!("Bloom > {}", path.rsplit('/').next().unwrap()));
    }

    /// Chooses from a file's context menu.
    #[track_caller]
    pub fn file_menu(&self, path: &str, item: &str) {
        self.press(&self.browse(path), "click 3");
        self.click(item);
    }

    /// Presses **+** in a folder, chooses a kind and types a name.
    #[track_caller]
    pub fn create(&self, folder: &str, kind: &str, name: &str) {
        self.browse(&format!("{folder}/"));
        self.click("Add New Resource");
        self.click(&format!("Resource Creator > {kind}"));
        self.fill("Resource Creator", name);
        self.click("Resource Creator > OK");
    }

    /// Presses a page's button for a new design, and names it.
    #[track_caller]
    pub fn make(&self, button: &str, name: &str) {
        self.click(button);
        self.enter("NameDialog", name);
        self.find(&format!("InHand > {name}"));
    }

    /// Types one word into the field that has the cursor, and presses Enter.
    #[track_caller]
    pub fn enter(&self, query: &str, word: &str) {
        let field = format!("{query} > Field");
        self.hover(&field);
        self.program.xdotool(&format!("type -- {word}"));
        self.wait_for_text(&field, word);
        self.program.xdotool("key Return");
    }

    /// Chooses from the gallery of a picker.
    #[track_caller]
    pub fn pick(&self, picker: &str, choice: &str) {
        self.click(&format!("{picker} > Pick"));
        self.click(&format!("Gallery > {choice}"));
    }

    /// Drops a file of the desk on the window.
    pub fn drop_file(&self, name: &str) {
        drop_file(&self.desk.display, &self.program, &self.desk.path(name)).unwrap();
    }

    /// Renames a file in the Asset Browser.
    #[track_caller]
    pub fn rename(&self, path: &str, stem: &str) {
        self.file_menu(path, "Rename");
        self.find("Rename a Resource");
        self.program.xdotool(&format!("type {stem}"));
        self.click("Rename");
    }

    /// Undoes one step, which the editor must name.
    #[track_caller]
    pub fn undo(&self, name: &str) {
        // A dialog that has just closed gives up the keyboard a frame later.
        self.wait_for_input();
        self.press_with_control("z");
        self.wait_for_text("Notice", &format!("Undid {name}"));
    }

    /// Presses a button that starts the game, and returns the game's window.
    #[track_caller]
    pub fn start_game(&self, button: &str) -> Window<'_> {
        self.hover(button);
        self.program.xdotool("click 1");
        eventually("the game's window", || {
            self.desk.display.search("--name ^Bloom$")
        })
    }

    /// Chooses File > Exit. The editor must close without asking about unsaved scenes.
    pub fn quit(mut self) {
        self.click("File");
        self.hover("Exit");
        self.program.xdotool("click 1");
        eventually("the editor to end", || {
            self.program.has_ended().then_some(())
        });
    }
}

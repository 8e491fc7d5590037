//! A pack or a single design that the player has added, in words.

use crate::context::Context;
use bloom_content::library::{Entry, Exercises};
use bloom_content::words::Message;
use bloom_rules::Position;
use bloom_storage::addons::Addon;

/// More names than this in a line are only counted.
const MOST_NAMES: usize = 2;

/// Puts one addon into words.
pub(crate) struct AddonWording<'a> {
    addon: &'a Addon,
    context: &'a Context,
}

impl<'a> AddonWording<'a> {
    pub fn new(addon: &'a Addon, context: &'a Context) -> Self {
        Self { addon, context }
    }

    /// What the addon holds, a line for each kind.
    pub fn names(&self) -> String {
        if self.addon.is_left_out {
            return self.context.say("pack-left-out");
        } else if let Some(fault) = &self.addon.fault {
            return self.context.say(fault.clone());
        }
        let line = |(kind, designs): (&str, &[Entry<String>])| {
            let names = self.some_of(designs.iter().map(|design| &*design.value));
            let line = Message::new("pack-named").with("kind", kind);
            (self.context).say(line.with("count", designs.len()).with("names", names))
        };
        let designs = self.designs().filter(|(_, designs)| !designs.is_empty());
        let exercises = Some(self.counted(self.exercises())).filter(|line| !line.is_empty());
        self.or_nothing(Vec::from_iter(designs.map(line).chain(exercises)).join("\n"))
    }

    /// What the addon holds, in one line.
    pub fn counts(&self) -> String {
        if self.addon.is_left_out {
            return self.context.say("packs-left-out");
        } else if self.addon.fault.is_some() {
            return self.context.say("packs-unreadable");
        }
        let designs = self.designs().map(|(kind, designs)| (kind, designs.len()));
        self.or_nothing(self.counted(designs.chain(self.exercises())))
    }

    pub fn byline(&self) -> String {
        let about = &self.addon.about;
        let id = match (about.author.trim(), about.licence.trim()) {
            ("", licence) => return licence.to_owned(),
            (_, "") => "pack-by",
            _ => "pack-by-under",
        };
        let byline = Message::new(id).with("author", &*about.author);
        self.context.say(byline.with("licence", &*about.licence))
    }

    pub fn changes(&self) -> String {
        let state = if self.addon.may_change { "on" } else { "off" };
        let names = self.some_of(self.addon.changes.iter().map(String::as_str));
        let line = Message::new("pack-change-line").with("state", state);
        self.context.say(line.with("names", names))
    }

    /// The addon's picture: its first board's start, or else its first exercise, or else the chosen
    /// board's start.
    pub fn position(&self) -> Position {
        let (contents, library) = (&self.addon.contents, &self.context.library);
        let board = contents
            .boards
            .iter()
            .find_map(|it| library.board(&it.id).ok());
        let exercise = || {
            let mut files = contents.exercise_files.iter();
            let (set, index) = files.find_map(|file| library.find_exercise(file))?;
            match &set.exercises {
                Exercises::Lessons(all) => all[index].value.start().ok(),
                Exercises::Puzzles(all) => Some(all[index].puzzle.challenge.position().clone()),
            }
        };
        let own = board
            .map(|board| board.value.board.start())
            .or_else(exercise);
        own.unwrap_or_else(|| self.context.choices.board(library).value.board.start())
    }

    /// The id of the theme that the addon is played in.
    pub fn theme(&self) -> Option<String> {
        let (contents, library) = (&self.addon.contents, &self.context.library);
        let suggested = (contents.boards.first()).and_then(|it| library.suggested_theme(&it.id));
        let first = contents.themes.first().map(|theme| &theme.id);
        suggested.map(|theme| &theme.id).or(first).cloned()
    }

    fn designs(&self) -> impl Iterator<Item = (&'static str, &[Entry<String>])> {
        let contents = &self.addon.contents;
        let designs = [
            &contents.campaigns[..],
            &contents.boards,
            &contents.themes,
            &contents.tiers,
            &contents.languages,
        ];
        ["campaign", "board", "theme", "tier", "language"]
            .into_iter()
            .zip(designs)
    }

    fn exercises(&self) -> impl Iterator<Item = (&'static str, usize)> {
        let contents = &self.addon.contents;
        [("puzzle", contents.puzzles), ("lesson", contents.lessons)].into_iter()
    }

    fn counted(&self, counts: impl Iterator<Item = (&'static str, usize)>) -> String {
        let counted = counts.filter(|&(_, count)| count > 0).map(|(kind, count)| {
            let counted = Message::new("pack-counted").with("kind", kind);
            self.context.say(counted.with("count", count))
        });
        Vec::from_iter(counted).join(", ")
    }

    fn some_of<'n>(&self, names: impl ExactSizeIterator<Item = &'n str>) -> String {
        let others = names.len().saturating_sub(MOST_NAMES);
        let names = Vec::from_iter(names.take(MOST_NAMES)).join(", ");
        let some = Message::new("pack-names").with("names", names);
        self.context.say(some.with("others", others))
    }

    fn or_nothing(&self, text: String) -> String {
        match text.is_empty() {
            true => self.context.say("pack-nothing-new"),
            false => text,
        }
    }
}

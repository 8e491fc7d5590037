//! One pack or single design: what is new in it, and the ways to play that.

use super::{exercises, packs::Packs, prelude::*, setup};
use crate::choices::Mode;
use bloom_content::{Addition, Exercises, Message};

widgets! {
    buttons: [Play, Puzzles, Lessons, Change, Retry, Remove, Back],
    texts: [PackState, PackName, PackLine, PackContents, ChangeLine],
    optional: [Retry],
}

#[derive(Debug)]
pub(crate) struct PackScreen {
    key: String,
    /// Nothing, once another window has removed it.
    addition: Option<Addition>,
    /// If it has just been opened, the message that says how that went.
    arrival: Option<&'static str>,
}

impl PackScreen {
    pub fn listed(key: &str) -> Self {
        Self {
            key: key.to_owned(),
            addition: None,
            arrival: None,
        }
    }

    pub fn arrived(key: &str, was_known: bool) -> Transition {
        let state = if was_known {
            "pack-added-again"
        } else {
            "pack-added"
        };
        let screen = Self {
            arrival: Some(state),
            ..Self::listed(key)
        };
        Transition::Reset(Some(Box::new(screen)))
    }

    /// Its first board, against its first opponent and in its first theme, unless the board
    /// suggests others. The player's own choices fill in what it lacks.
    fn play(&self, context: &mut Context) -> Option<Transition> {
        let contents = &self.addition.as_ref()?.contents;
        let (mut choices, library) = (context.choices.clone(), &context.library);
        if let Some(tier) = contents.tiers.first() {
            choices.choose_tier(0, tier.id.clone());
        }
        let board = contents.boards.first().map(|board| &*board.id);
        if let Some(board) = board {
            choices.pick_board(board, library);
        }
        choices.mode = Mode::VersusComputer;
        let is_dressed = board.is_some_and(|board| library.suggested_theme(board).is_some());
        context.preferences.has_declined_suggestions = false;
        if let Some(theme) = contents.themes.first().filter(|_| !is_dressed) {
            context.choose_theme(&theme.id);
        }
        Some(setup::play(&choices, context))
    }

    /// The name of a file in its first set of puzzles, or of lessons.
    fn exercise(&self, button: Button, context: &Context) -> Option<String> {
        let mut files = self.addition.as_ref()?.contents.exercise_files.iter();
        let is_of_its_kind = |file: &&String| {
            context.library.find_exercise(file).is_some_and(|(set, _)| {
                matches!(set.exercises, Exercises::Lessons(_)) == (button == Button::Lessons)
            })
        };
        files.find(is_of_its_kind).cloned()
    }

    fn remove(&self, context: &mut Context) -> Option<Transition> {
        let addition = self.addition.clone()?;
        context.change_additions(|vault| vault.remove_addition(&addition))?;
        let removed = Message::new("packs-removed").with("name", &*addition.about.name);
        context.announce(context.say(removed));
        context.removed.push(addition);
        Some(self.to_the_list())
    }

    fn to_the_list(&self) -> Transition {
        match self.arrival {
            Some(_) => Transition::Replace(Box::new(Packs::default())),
            None => Transition::Pop,
        }
    }
}

impl Controller for PackScreen {
    fn screen(&self) -> Screen {
        Screen::Pack
    }

    fn refresh(&mut self, context: &mut Context) {
        let mut all = context.store.vault().additions().into_iter();
        let found = all.find(|addition| addition.key == self.key);
        let is_new = self.addition.is_none();
        self.addition = found;
        let Some(addition) = &self.addition else {
            return;
        };
        let wording = context.describing(addition);
        let (position, theme, news) = (wording.position(), wording.theme(), wording.names());
        context.board.show(&position, None);
        context.suggest_theme(theme);
        if is_new {
            context.announce(format!("{}\n{news}", addition.about.name));
        }
    }

    fn advance(&mut self, _: &mut Context) -> Option<Transition> {
        self.addition.is_none().then(|| self.to_the_list())
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let Some(addition) = &self.addition else {
            return;
        };
        let (wording, contents) = (context.describing(addition), &addition.contents);
        let kind = if addition.is_pack() {
            "pack-kept"
        } else {
            "pack-single"
        };
        panel.say(Text::PackState, self.arrival.unwrap_or(kind));
        panel.write(Text::PackName, &addition.about.name);
        panel.write(Text::PackContents, wording.names());
        if let Some(byline) = Some(wording.byline()).filter(|byline| !byline.is_empty()) {
            panel.write(Text::PackLine, byline);
        }
        if !addition.changes.is_empty() {
            panel.offer_choice(Button::Change, addition.may_change);
            panel.write(Text::ChangeLine, wording.changes());
        }
        let designs = [&contents.boards, &contents.themes, &contents.tiers];
        let has_match = designs.iter().any(|designs| !designs.is_empty());
        let has_exercise = |button: &Button| self.exercise(*button, context).is_some();
        let exercises = [Button::Puzzles, Button::Lessons]
            .into_iter()
            .filter(has_exercise);
        let ways = has_match
            .then_some(Button::Play)
            .into_iter()
            .chain(exercises);
        for (index, button) in ways.enumerate() {
            panel.offer(button, true).is_main = Some(index == 0);
        }
        if addition.is_left_out {
            panel.offer(Button::Retry, true);
        }
        panel.offer_all([Button::Remove, Button::Back]);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        match Button::of(control)? {
            Button::Play => self.play(context),
            kind @ (Button::Puzzles | Button::Lessons) => {
                let (set, _) = context
                    .library
                    .find_exercise(&self.exercise(kind, context)?)?;
                exercises::open(&set.clone(), None, context).map(Transition::Push)
            }
            Button::Change => {
                let may_change = !self.addition.as_ref()?.may_change;
                context.change_additions(|vault| vault.let_change(&self.key, may_change))?;
                self.refresh(context);
                None
            }
            Button::Retry => {
                context.change_additions(|vault| vault.leave_out(&self.key, false))?;
                self.refresh(context);
                None
            }
            Button::Remove => self.remove(context),
            Button::Back => Some(Transition::Pop),
        }
    }
}

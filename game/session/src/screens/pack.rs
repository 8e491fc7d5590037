//! One pack or single design: what is new in it, and the ways to play that.

use super::{enter_stage, exercises, packs::Packs, prelude::*, setup};
use crate::{choices::Mode, notices::Topic, wording::AddonWording};
use bloom_content::{library::Exercises, words::Message};
use bloom_storage::addons::Addon;

widgets! {
    buttons: [Play, Puzzles, Lessons, Change, Retry, Remove, Back],
    texts: [PackState, PackName, PackLine, PackContents, ChangeLine],
    optional: [Retry],
}

#[derive(Debug)]
pub(crate) struct PackScreen {
    key: String,
    /// The addon, until another window removes it.
    addon: Option<Addon>,
    /// The message that says how adding went, if the addon has just been added.
    arrival: Option<&'static str>,
    /// What is wrong with an addon that has just been added, until the player has been told.
    warning: Option<Message>,
}

/// Tells the player why a change to the addons has failed, if it has.
pub(super) fn or_report<T>(result: Result<T, Message>, context: &mut Context) -> Option<T> {
    result
        .map_err(|cause| context.report(Topic::Opening, context.say(cause)))
        .ok()
}

impl PackScreen {
    pub fn listed(key: &str) -> Self {
        Self {
            key: key.to_owned(),
            addon: None,
            arrival: None,
            warning: None,
        }
    }

    pub fn arrived(key: &str, was_known: bool, warning: Option<Message>) -> Transition {
        let state = if was_known {
            "pack-added-again"
        } else {
            "pack-added"
        };
        let screen = Self {
            arrival: Some(state),
            warning,
            ..Self::listed(key)
        };
        Transition::reset(screen)
    }

    /// Opens the addon's campaign, or else plays its first board, against its first opponent and in its first theme, unless the
    /// board suggests others. The player's own choices fill in what it lacks.
    fn play(&self, context: &mut Context) -> Option<Transition> {
        let contents = &self.addon.as_ref()?.contents;
        if let Some(campaign) = contents.campaigns.first() {
            context.preferences.ignore_suggested_themes(false);
            return Some(enter_stage::map(&campaign.id, None, context));
        }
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
        context.preferences.ignore_suggested_themes(false);
        if let Some(theme) = contents.themes.first().filter(|_| !is_dressed) {
            context.choose_theme(&theme.id);
        }
        Some(setup::play(&choices, context))
    }

    /// The name of a file in the addon's first set of puzzles, or of lessons.
    fn exercise(&self, button: Button, context: &Context) -> Option<String> {
        let mut files = self.addon.as_ref()?.contents.exercise_files.iter();
        let is_of_its_kind = |file: &&String| {
            context.library.find_exercise(file).is_some_and(|(set, _)| {
                matches!(set.exercises, Exercises::Lessons(_)) == (button == Button::Lessons)
            })
        };
        files.find(is_of_its_kind).cloned()
    }

    fn remove(&self, context: &mut Context) -> Option<Transition> {
        let addon = self.addon.clone()?;
        or_report(context.saves.remove_addon(&addon), context)?;
        let removed = Message::new("packs-removed").with("name", &*addon.about.name);
        context.announce(context.say(removed));

        Some(self.to_the_list())
    }

    fn to_the_list(&self) -> Transition {
        match self.arrival {
            Some(_) => Transition::replace(Packs::default()),
            None => Transition::Pop,
        }
    }
}

impl Controller for PackScreen {
    fn screen(&self) -> Screen {
        Screen::Pack
    }

    fn refresh(&mut self, context: &mut Context) {
        let is_new = self.addon.is_none();
        self.addon = context.saves.addons().get(&self.key);
        let Some(addon) = &self.addon else {
            return;
        };
        let wording = AddonWording::new(addon, context);
        let (position, theme, news) = (wording.position(), wording.theme(), wording.names());
        context.board.show(&position, None);
        context.suggest_theme(theme);
        if is_new {
            context.announce(format!("{}\n{news}", addon.about.name));
        }
        if let Some(warning) = self.warning.take() {
            context.report(Topic::Opening, context.say(warning));
        }
    }

    fn advance(&mut self, _: &mut Context) -> Option<Transition> {
        self.addon.is_none().then(|| self.to_the_list())
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let Some(addon) = &self.addon else {
            return;
        };
        let (wording, contents) = (AddonWording::new(addon, context), &addon.contents);
        let kind = if addon.is_pack() {
            "pack-kept"
        } else {
            "pack-single"
        };
        panel.say(Text::PackState, self.arrival.unwrap_or(kind));
        panel.write(Text::PackName, &addon.about.name);
        panel.write(Text::PackContents, wording.names());
        if let Some(byline) = Some(wording.byline()).filter(|byline| !byline.is_empty()) {
            panel.write(Text::PackLine, byline);
        }
        if !addon.changes.is_empty() {
            panel.offer_choice(Button::Change, addon.may_change);
            panel.write(Text::ChangeLine, wording.changes());
        }
        let designs = [
            &contents.campaigns,
            &contents.boards,
            &contents.themes,
            &contents.tiers,
        ];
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
        if addon.is_left_out {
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
                let may_change = !self.addon.as_ref()?.may_change;
                let changed = context
                    .saves
                    .change_addons(|addons| addons.let_change(&self.key, may_change));
                or_report(changed, context)?;
                self.refresh(context);
                None
            }
            Button::Retry => {
                let changed = context
                    .saves
                    .change_addons(|addons| addons.leave_out(&self.key, false));
                or_report(changed, context)?;
                self.refresh(context);
                None
            }
            Button::Remove => self.remove(context),
            Button::Back => Some(Transition::Pop),
        }
    }
}

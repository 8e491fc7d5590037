//! The first screen: the match to continue, the next one to play, and the ways to all else.

mod cascade;

use super::settings::SettingsScreen;
use super::setup::{self, Setup};
use super::{
    Help, Matches, enter_match, files::Files, lesson::Lessons, prelude::*, puzzles::Puzzles,
};
use crate::wording::Wording;
use bloom_content::{keys::Action, words::Message};
use bloom_matches::Match;
use bloom_view::motion::BoardLook;
use cascade::Cascade;

widgets! {
    buttons: [Continue, Play, NewMatch, Options, Puzzles, Friend, Matches, Learn, Help, More, Settings, Quit],
    texts: [ContinueLine, PlayLine, NewMatchLine, PuzzlesLine, Motto],
    optional: [Options, Puzzles, Friend, Matches, ContinueLine, PlayLine, NewMatchLine, PuzzlesLine, Motto],
}

#[derive(Debug, Default)]
pub(crate) struct Menu {
    unfinished: Option<Match>,
    cascade: Cascade,
}

impl Menu {
    /// The match that the main button continues, unless the player has just chosen another.
    fn suggested(&self, context: &Context) -> Option<&Match> {
        let is_wanted = !context.choices.is_featured;
        self.unfinished.as_ref().filter(|_| is_wanted)
    }
}

/// Whether today's puzzle is solved, and the streak.
fn puzzles_line(context: &Context) -> Message {
    let (progress, today) = (context.saves.puzzle_progress(), context.host.date.day());
    let id = match progress.is_daily_solved(today) {
        true => "menu-daily-solved",
        false => "menu-daily-open",
    };
    Message::new(id).with("streak", progress.streak(today))
}

impl Controller for Menu {
    fn screen(&self) -> Screen {
        Screen::Menu
    }

    fn refresh(&mut self, context: &mut Context) {
        self.cascade = Cascade::default();
        self.unfinished = context.saves.match_to_continue();
        if self.unfinished.is_some() || context.saves.is_current_unfinished() {
            context
                .saves
                .set_current(self.unfinished.clone(), &context.library);
        }
        // The board on show is the one that the main button leads to.
        match self.suggested(context) {
            Some(last) => {
                context.board.show_match(last);
                context.suggest_theme_of(&last.board().id);
            }
            None => setup::show_board(&context.choices.clone(), context),
        }
    }

    fn advance(&mut self, context: &mut Context) -> Option<Transition> {
        self.cascade.advance(context);
        None
    }

    fn look(&self, context: &Context) -> Option<BoardLook> {
        self.cascade.look(context)
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let next = context.choices.to_match(&context.library, 0);
        let line = |id, of: &Match| {
            let wording = Wording::new(of, context);
            let line = Message::new(id).with("board", wording.board());
            line.with("players", wording.players())
        };
        if let Some(last) = &self.unfinished {
            let is_suggested = self.suggested(context).is_some();
            panel.offer(Button::Continue, true).is_main = Some(is_suggested);
            panel.offer(Button::NewMatch, true).is_main = Some(!is_suggested);
            let standing = match last.online() {
                Some(_) => line("menu-online-match", last)
                    .with("status", Wording::new(last, context).status()),
                None => line("menu-last-match", last).with("move", last.moves().len() + 1),
            };
            panel.say(Text::ContinueLine, standing);
            panel.say(Text::NewMatchLine, line("menu-next-match", &next));
        } else {
            panel.offer_main(Button::Play, true);
            panel.say(Text::PlayLine, line("menu-next-match", &next));
            panel.say(Text::Motto, "menu-motto");
        }
        let game = context.choices.game(&context.library);
        let is_new_to_it = !context.settings().offered_lessons.contains(&game);
        if is_new_to_it && Lessons::exist(game, context) {
            panel.offer(Button::Learn, true);
        }
        panel.offer_all([
            Button::Options,
            Button::Puzzles,
            Button::Friend,
            Button::Matches,
        ]);
        panel.say(Text::PuzzlesLine, puzzles_line(context));
        panel.mark(Button::Matches, context.online.matches().awaits_player());
        panel.offer_all([Button::Help, Button::More, Button::Settings]);
        if context.host.can_quit {
            panel.offer(Button::Quit, true);
        }
        // A designer's file may have the choices here too.
        setup::describe_choices(&context.choices, panel, context);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        let Some(button) = Button::of(control) else {
            setup::choose(control, &mut context.choices, &context.library);
            context.choices.is_featured = true;
            self.refresh(context);
            return None;
        };
        Some(match button {
            Button::Continue => enter_match::open(self.unfinished.clone()?, context),
            Button::Play | Button::NewMatch => setup::play(&context.choices.clone(), context),
            Button::Options => Transition::push(Setup::usual(context)),
            Button::Puzzles => Transition::push(Puzzles::default()),
            Button::Friend => Transition::push(Setup::with_a_friend(context)),
            Button::Matches => Transition::push(Matches::default()),
            Button::Learn => {
                let game = context.choices.game(&context.library);
                Transition::push(Lessons::new(game, context)?)
            }
            Button::Help => Transition::push(Help::new(context)?),
            Button::More => Transition::push(Files::about(context.saves.current())),
            Button::Settings => Transition::push(SettingsScreen),
            Button::Quit => {
                context.outputs.push(crate::output::Output::Quit);
                return None;
            }
        })
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        (action == Action::Menu).then_some(Button::Continue.into())
    }
}

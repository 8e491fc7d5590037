//! The first screen: the match to continue, the campaign's next stage, and the ways to all else.

mod cascade;

use super::settings::SettingsScreen;
use super::setup::{self, Setup};
use super::{
    Help, Job, Matches, Working, enter_match, enter_stage, files::Files, lesson::Lessons,
    prelude::*, puzzles::Puzzles,
};
use crate::campaign::{self, CampaignStage};
use crate::{choices::Mode, online::urgency, wording::Wording};
use bloom_content::{keys::Action, words::Message};
use bloom_matches::Match;
use bloom_storage::budget::Budget;
use bloom_view::motion::BoardLook;
use cascade::Cascade;

widgets! {
    buttons: [Continue, Campaign, Map, Play, NewMatch, Options, Puzzles, Friend, Matches, Learn, Help, More, Settings, Quit],
    texts: [CampaignName, CampaignLine, ContinueLine, PlayLine, NewMatchLine, PuzzlesLine, Motto],
    optional: [Campaign, Map, CampaignName, CampaignLine, Learn, Options, Puzzles, Friend, Matches, ContinueLine, PlayLine, NewMatchLine, PuzzlesLine, Motto],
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

/// The online match in which a friend has most need of the player.
fn most_urgent(context: &Context) -> Option<Match> {
    let has_friend = |it: &&Match| it.online().is_some_and(|it| it.state.free_seat.is_none());
    let waiting = context.online.matches().waiting().filter(has_friend);
    waiting.min_by_key(|it| urgency(it)).cloned()
}

/// The stage that the campaign goes on with, unless every one is won.
fn next_stage(context: &Context) -> Option<CampaignStage<'_>> {
    let campaign = campaign::featured(context)?;
    let place = context.saves.campaign_progress().journey(campaign).next()?;
    Some(CampaignStage::new(campaign, place, &context.library))
}

/// Offers the campaign, as the main action if it `leads`.
fn describe_campaign(leads: bool, panel: &mut Panel, context: &Context) -> Option<()> {
    let campaign = campaign::featured(context)?;
    let journey = context.saves.campaign_progress().journey(campaign);
    let (earned, stars) = journey.star_count(None);
    let line = match next_stage(context) {
        _ if !journey.has_begun() => Message::new("menu-campaign-begin"),
        Some(next) => Message::new("menu-campaign-next").with("name", next.name()),
        None => Message::new("menu-campaign-done")
            .with("earned", earned)
            .with("stars", stars),
    };
    panel.offer(Button::Campaign, true).is_main = Some(leads);
    panel.offer(Button::Map, true);
    panel.write(
        Text::CampaignName,
        campaign::campaign_name(campaign, &context.library),
    );
    panel.say(Text::CampaignLine, line);
    Some(())
}

/// Starts a match with the choices of the last.
fn play_again(context: &mut Context) -> Transition {
    let mut choices = context.choices.clone();
    choices.ratings = context.ratings_to_match().filter(|_| !choices.is_featured);
    setup::play(&choices, context)
}

/// Whether what a button leads to depends on the results of all the stored matches.
fn needs_results(button: Button, context: &Context) -> bool {
    let has_begun = |it| context.saves.campaign_progress().journey(it).has_begun();
    match button {
        Button::Campaign | Button::Map => !campaign::featured(context).is_some_and(has_begun),
        Button::Play | Button::NewMatch | Button::Options => context.settings().match_me,
        _ => false,
    }
}

/// The wait for the index of the matches, with the button that is then pressed, and the percentage.
#[derive(Debug)]
struct Indexing(Control, usize);

impl Job for Indexing {
    fn words(&self) -> [&'static str; 2] {
        ["matches-title", "matches-reading"]
    }

    fn percent(&self) -> usize {
        self.1
    }

    fn advance(&mut self, budget: &mut Budget, context: &mut Context) -> bool {
        context.saves.matches().index_more(budget);
        self.1 = context.saves.matches().percent_indexed().unwrap_or(100);
        self.1 == 100
    }

    fn finish(self: Box<Self>, _: &mut Context) -> Option<Transition> {
        Some(Transition::PopAndPress(self.0))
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
        let latest = context.saves.match_to_continue();
        let unfinished = most_urgent(context).or(latest);
        self.unfinished = unfinished.filter(|it| !campaign::is_given_up(it, context));
        if self.unfinished.is_some() || context.saves.is_current_unfinished() {
            context
                .saves
                .set_current(self.unfinished.clone(), &context.library);
        }
        // The board on show is that of the match to continue, or of the next one in free play.
        match self.suggested(context) {
            Some(last) => {
                context.board.show_match(last);
                context.suggest_theme_for(last);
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
        let is_matched = context.settings().match_me
            && context.choices.mode == Mode::VersusComputer
            && !context.choices.is_featured;
        let next_line = match is_matched {
            true => Message::new("menu-next-match")
                .with("players", context.say("setup-match-me"))
                .with("board", Wording::new(&next, context).board()),
            false => line("menu-next-match", &next),
        };
        let is_free = self.unfinished.is_none() && !context.choices.is_featured;
        let campaign_leads =
            is_free && next_stage(context).is_some() && !context.stage.places().lacks_campaign;
        describe_campaign(campaign_leads, panel, context);
        if let Some(last) = &self.unfinished {
            let is_suggested = self.suggested(context).is_some();
            panel.offer(Button::Continue, true).is_main = Some(is_suggested);
            panel.offer(Button::NewMatch, true).is_main = Some(!is_suggested);
            let standing = match last.online() {
                Some(_) => Wording::new(last, context)
                    .about_friend("menu-online-match")
                    .with("board", Wording::new(last, context).board())
                    .with("status", Wording::new(last, context).status()),
                None => line("menu-last-match", last).with("move", last.moves().len() + 1),
            };
            panel.say(Text::ContinueLine, standing);
            panel.say(Text::NewMatchLine, next_line);
        } else {
            panel.offer(Button::Play, true).is_main = Some(!campaign_leads);
            panel.say(Text::PlayLine, next_line);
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
        panel.mark(
            Button::Matches,
            context.online.matches().waiting().next().is_some(),
        );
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
        if context.saves.matches().percent_indexed().is_some() && needs_results(button, context) {
            return Working::begin(Indexing(control, 0), context);
        }
        Some(match button {
            Button::Continue => enter_match::open(self.unfinished.clone()?, context),
            Button::Play | Button::NewMatch => play_again(context),
            Button::Campaign => {
                enter_stage::next(&campaign::featured(context)?.id.clone(), context)?
            }
            Button::Map => {
                enter_stage::map(&campaign::featured(context)?.id.clone(), None, context)
            }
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

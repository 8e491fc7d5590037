//! The tiers as rungs: those that the player has beaten, and the next one to try.

use super::scrolling::{ListKind, Scrolling};
use super::{prelude::*, setup, tally::score, widgets::numbered};
use crate::panel::{Label, Row};
use crate::{choices::Mode, wording::tier_name};
use bloom_content::{campaign::ClearWin, library::Library, words::Message};
use bloom_matches::Match;
use bloom_rules::{ByGame, Game};
use bloom_storage::settings::Tally;
use std::collections::{BTreeMap, BTreeSet};

widgets! {
    buttons: [ChooseBloom, ChooseBlocks, Rung1, List, Newer, Older, Back],
    texts: [Climbed, Name1, Line1, Page],
    optional: [Stage, List, Newer, Older, Page],
}

#[derive(Debug)]
pub(crate) struct Ladder {
    game: Game,
    tally: ByGame<BTreeMap<String, Tally>>,
    beaten: ByGame<BTreeSet<String>>,
    scrolling: Scrolling,
}

impl Ladder {
    pub fn of(game: Game) -> Self {
        Self {
            game,
            tally: ByGame::default(),
            beaten: ByGame::default(),
            scrolling: Scrolling::new(ListKind::Ladder),
        }
    }

    /// The place of the tier above the highest that is beaten.
    fn next_place(&self, library: &Library) -> usize {
        let beaten = &self.beaten[self.game];
        let highest = library
            .tiers()
            .iter()
            .rposition(|tier| beaten.contains(&tier.id));
        highest.map_or(0, |highest| highest + 1)
    }

    fn reveal_next(&mut self, library: &Library) {
        self.scrolling.set_length(library.tiers().len());
        self.scrolling.reveal(self.next_place(library));
    }
}

impl Controller for Ladder {
    fn screen(&self) -> Screen {
        Screen::Ladder
    }

    fn refresh(&mut self, context: &mut Context) {
        let stored = context.saves.matches().listing();
        (self.tally, self.beaten) = (stored.tally(), stored.beaten());
        self.reveal_next(&context.library);
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let library = &context.library;
        let (tally, beaten) = (&self.tally[self.game], &self.beaten[self.game]);
        let next = library.tiers().get(self.next_place(library));
        panel.say(Text::Climbed, climbed(beaten, library));
        for game in Game::ALL {
            panel.offer_choice(setup::game_button(game), game == self.game);
        }
        self.scrolling.describe_pager(panel, Text::Page);
        for (number, (control, index)) in (1..).zip(self.scrolling.describe(panel)) {
            let (Some(tier), Some(rung)) = (library.tiers().get(index), panel.state_mut(control))
            else {
                continue;
            };
            let is_next = next.is_some_and(|next| next.id == tier.id);
            rung.chosen = beaten.contains(&tier.id);
            rung.is_main = Some(is_next);
            let id = match (rung.chosen, tally.get(&tier.id)) {
                (true, _) => "ladder-beaten",
                (false, Some(_)) => "ladder-tried",
                (false, None) if is_next => "ladder-next",
                (false, None) => "ladder-unmet",
            };
            let name = tier_name(&tier.id, library);
            let line = context.say(score(id, tally.get(&tier.id)));
            // A file with pasted rungs numbers their texts too.
            for (stem, text) in [("Name", &name), ("Line", &line)] {
                let label = numbered(stem, number).map(Label::named);
                panel
                    .labels
                    .extend(label.map(|label| (label, text.clone())));
            }
            panel.portray(&format!("Portrait{number}"), &tier.value);
            panel.rows.push(Row {
                control,
                labels: vec![(Text::Name1.into(), name), (Text::Line1.into(), line)],
                position: None,
                in_focus: None,
            });
        }
        panel.offer(Button::Back, true);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        if let Some(game) = setup::game_of(control) {
            self.game = game;
            self.reveal_next(&context.library);
        }
        let Some(index) = self.scrolling.press(control) else {
            return (Button::of(control)? == Button::Back).then_some(Transition::Pop);
        };
        let mut choices = context.choices.clone();
        choices.choose_game(self.game, &context.library);
        choices.mode = Mode::VersusComputer;
        choices.choose_tier(0, context.library.tiers().get(index)?.id.clone());
        // A win with a head start would not count here.
        choices.terms.computer.own_head_start = 0;
        Some(setup::play(&choices, context))
    }

    fn list(&mut self) -> Option<&mut Scrolling> {
        Some(&mut self.scrolling)
    }
}

fn climbed(beaten: &BTreeSet<String>, library: &Library) -> Message {
    let tiers = library.tiers();
    let beaten = tiers.iter().filter(|tier| beaten.contains(&tier.id));
    Message::new("ladder-climbed")
        .with("beaten", beaten.count())
        .with("tiers", tiers.len())
}

fn beaten_in(played: &Match) -> Option<&str> {
    let winner = played.outcome()?.winner;
    played
        .seats()
        .computer_opponent()
        .filter(|_| played.seats().own_side() == Some(winner))
}

/// How far up the player is, if this match is a win that counts.
pub(super) fn climbed_by(finished: &Match, context: &mut Context) -> Option<Message> {
    beaten_in(finished).filter(|_| finished.options().is_rated)?;
    let game = finished.position().board().game();
    Some(climbed(
        &context.saves.matches().complete_listing().beaten()[game],
        &context.library,
    ))
}

/// The id of the tier above, after a win that is clear without any head start.
pub(super) fn next_after<'a>(finished: &Match, library: &'a Library) -> Option<&'a str> {
    let (beaten, own) = (beaten_in(finished)?, finished.seats().own_side()?);
    let position = finished.position();
    let margin = position
        .points(own)
        .saturating_sub(position.points(own.other()));
    let mut from_beaten = library.tiers().iter().skip_while(|tier| tier.id != beaten);
    let above = from_beaten.nth(1)?;
    // Every win of Blocky Blocks takes the whole board.
    ClearWin::usual(position.board())
        .is_met(margin, 0)
        .then_some(&above.id)
}

//! The tiers as rungs: those that the player has beaten, and the next one to try.

use super::{prelude::*, setup, tally::score};
use crate::{choices::Mode, wording::tier_name};
use bloom_content::library::{Entry, Library};
use bloom_content::{tier::TierFile, words::Message};
use bloom_matches::{Match, seats::Participant};
use bloom_rules::Game;
use bloom_storage::matches::Listing;

widgets! {
    buttons: [ChooseBloom, ChooseBlocks, Rung1, Rung2, Rung3, Rung4, Rung5, Back],
    texts: [Climbed, Name1, Name2, Name3, Name4, Name5, Line1, Line2, Line3, Line4, Line5],
    optional: [Stage],
}

/// The rungs' widgets, from the lowest up.
const RUNGS: [(Button, Text, Text); 5] = [
    (Button::Rung1, Text::Name1, Text::Line1),
    (Button::Rung2, Text::Name2, Text::Line2),
    (Button::Rung3, Text::Name3, Text::Line3),
    (Button::Rung4, Text::Name4, Text::Line4),
    (Button::Rung5, Text::Name5, Text::Line5),
];
/// A Bloom win is clear when its margin is at least one in this many of the board's cells.
const CLEAR_WIN: usize = 13;

#[derive(Debug)]
pub(crate) struct Ladder {
    game: Game,
    stored: Listing,
}

impl Ladder {
    pub fn of(game: Game) -> Self {
        Self {
            game,
            stored: Listing::default(),
        }
    }

    /// The place of the tier above the highest that is beaten.
    fn next_place(&self, library: &Library) -> usize {
        let beaten = &self.stored.beaten()[self.game];
        let highest = library
            .tiers()
            .iter()
            .rposition(|tier| beaten.contains(&tier.id));
        highest.map_or(0, |highest| highest + 1)
    }

    /// The tiers on the rungs. Where designers have added tiers, they are those around the next
    /// one.
    fn on_view<'a>(&self, library: &'a Library) -> &'a [Entry<TierFile>] {
        let tiers = library.tiers();
        let end = (self.next_place(library) + RUNGS.len().div_ceil(2))
            .max(RUNGS.len())
            .min(tiers.len());
        &tiers[end.saturating_sub(RUNGS.len())..end]
    }
}

impl Controller for Ladder {
    fn screen(&self) -> Screen {
        Screen::Ladder
    }

    fn refresh(&mut self, context: &mut Context) {
        self.stored = context.saves.matches().all();
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let library = &context.library;
        let (tally, beaten) = (
            &self.stored.tally()[self.game],
            &self.stored.beaten()[self.game],
        );
        let next = library.tiers().get(self.next_place(library));
        panel.say(Text::Climbed, climbed(&self.stored, self.game, library));
        for game in Game::ALL {
            panel.offer_choice(setup::game_button(game), game == self.game);
        }
        for (tier, (button, name, line)) in self.on_view(library).iter().zip(RUNGS).rev() {
            let is_next = next.is_some_and(|next| next.id == tier.id);
            let rung = panel.offer(button, true);
            rung.chosen = beaten.contains(&tier.id);
            rung.is_main = Some(is_next);
            let id = match (rung.chosen, tally.get(&tier.id)) {
                (true, _) => "ladder-beaten",
                (false, Some(_)) => "ladder-tried",
                (false, None) if is_next => "ladder-next",
                (false, None) => "ladder-unmet",
            };
            panel.write(name, tier_name(&tier.id, library));
            panel.say(line, score(id, tally.get(&tier.id)));
        }
        panel.offer(Button::Back, true);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        self.game = setup::game_of(control).unwrap_or(self.game);
        let pressed = Button::of(control)?;
        let Some(rung) = RUNGS.iter().position(|&(button, ..)| button == pressed) else {
            return (pressed == Button::Back).then_some(Transition::Pop);
        };
        let mut choices = context.choices.clone();
        choices.choose_game(self.game, &context.library);
        choices.mode = Mode::VersusComputer;
        choices.tiers[0].clone_from(&self.on_view(&context.library).get(rung)?.id);
        // A win with a head start would not count here.
        choices.terms.computer.own_head_start = 0;
        Some(setup::play(&choices, context))
    }
}

fn climbed(stored: &Listing, game: Game, library: &Library) -> Message {
    let (beaten, tiers) = (&stored.beaten()[game], library.tiers());
    let beaten = tiers.iter().filter(|tier| beaten.contains(&tier.id));
    Message::new("ladder-climbed")
        .with("beaten", beaten.count())
        .with("tiers", tiers.len())
}

/// The id of the tier that the one person in a match plays.
pub(super) fn opponent(played: &Match) -> Option<&str> {
    match &played.seats()[played.seats().own_side()?.other()] {
        Participant::Computer(id) => Some(id),
        _ => None,
    }
}

fn beaten_in(played: &Match) -> Option<&str> {
    let winner = played.outcome()?.winner;
    opponent(played).filter(|_| played.seats().own_side() == Some(winner))
}

/// How far up the player is, if this match is a win that counts.
pub(super) fn climbed_by(finished: &Match, context: &mut Context) -> Option<Message> {
    beaten_in(finished).filter(|_| finished.options().is_rated)?;
    let game = finished.position().board().game();
    Some(climbed(
        &context.saves.matches().all(),
        game,
        &context.library,
    ))
}

/// The id of the tier above, after a win that is clear without any head start.
pub(super) fn next_after<'a>(finished: &Match, library: &'a Library) -> Option<&'a str> {
    let (beaten, own) = (beaten_in(finished)?, finished.seats().own_side()?);
    let position = finished.position();
    let margin = position
        .count(own)
        .saturating_sub(position.count(own.other()));
    let mut from_beaten = library.tiers().iter().skip_while(|tier| tier.id != beaten);
    let above = from_beaten.nth(1)?;
    (margin * CLEAR_WIN >= position.board().cell_count()).then_some(&above.id)
}

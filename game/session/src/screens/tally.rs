//! The player's results against each tier, one game at a time.

use super::{
    ladder::Ladder,
    prelude::*,
    setup::{game_button, game_of},
};
use crate::wording::tier_name;
use bloom_content::{text::printable, words::Message};
use bloom_rules::{ByGame, Game};
use bloom_storage::{matches::Listing, settings::Tally};
use std::collections::BTreeMap;

widgets! {
    buttons: [ChooseBloom, ChooseBlocks, Ladder, Back],
    texts: [Total, Results, Earlier, EarlierTotal],
    optional: [Stage, Ladder, EarlierTotal],
}

type ByTier = BTreeMap<String, Tally>;

#[derive(Debug)]
pub(crate) struct TallyScreen {
    game: Game,
    stored: Listing,
    counted: ByGame<ByTier>,
}

impl TallyScreen {
    pub fn new(context: &Context) -> Self {
        Self {
            game: context.choices.game(&context.library),
            stored: Listing::default(),
            counted: ByGame::default(),
        }
    }
}

impl Controller for TallyScreen {
    fn screen(&self) -> Screen {
        Screen::Tally
    }

    fn refresh(&mut self, context: &mut Context) {
        self.stored = context.saves.matches().listing();
        self.counted = self.stored.tally();
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let earlier = &context.settings().tally;
        let all = self.counted.iter().flat_map(|(_, tiers)| tiers.values());
        panel.say(
            Text::Total,
            score("tally-total", all.chain(earlier.values())),
        );
        let is_unplayed =
            earlier.is_empty() && self.counted.iter().all(|(_, tiers)| tiers.is_empty());
        match lines(&self.counted[self.game], &self.stored, context) {
            Some(lines) => panel.write(Text::Results, lines),
            None if is_unplayed => panel.say(Text::Results, "tally-none"),
            None => panel.say(Text::Results, "tally-none-in-game"),
        }
        if let Some(lines) = lines(earlier, &self.stored, context) {
            panel.write(Text::Earlier, lines);
            panel.say(
                Text::EarlierTotal,
                score("tally-earlier-line", earlier.values()),
            );
        }
        for game in Game::ALL {
            panel.offer_choice(game_button(game), game == self.game);
        }
        panel.offer(Button::Ladder, true);
        panel.offer_main(Button::Back, true);
    }

    fn press(&mut self, control: Control, _: &mut Context) -> Option<Transition> {
        self.game = game_of(control).unwrap_or(self.game);
        match Button::of(control)? {
            Button::Ladder => Some(Transition::push(Ladder::of(self.game))),
            Button::Back => Some(Transition::Pop),
            Button::ChooseBloom | Button::ChooseBlocks => None,
        }
    }
}

pub(super) fn score<'a>(id: &'static str, tallies: impl IntoIterator<Item = &'a Tally>) -> Message {
    let (wins, losses) = tallies.into_iter().fold((0, 0), |(wins, losses), tally| {
        (
            wins + u64::from(tally.wins),
            losses + u64::from(tally.losses),
        )
    });
    Message::new(id).with("wins", wins).with("losses", losses)
}

/// A line for each tier, weakest first, and then for any whose file is gone.
fn lines(tiers: &ByTier, stored: &Listing, context: &Context) -> Option<String> {
    let library = &context.library;
    let mut tiers: Vec<_> = tiers.iter().collect();
    tiers.sort_by_key(|(id, _)| library.tier(id).map_or(u32::MAX, |tier| tier.value.rank));
    let line = |(id, tally): (&String, &Tally)| {
        let name = match library.tier(id) {
            Ok(_) => tier_name(id, library),
            Err(_) => printable(stored.tier_name(id).unwrap_or(id)),
        };
        context.say(score("tally-line", [tally]).with("name", name))
    };
    tiers
        .into_iter()
        .map(line)
        .reduce(|lines, line| lines + "\n" + &line)
}

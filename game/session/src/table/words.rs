//! A match in words: for the HUD, the result card and a screen reader.

use super::{History, Pace, Table};
use crate::{Control, Event, Label, Panel, Screen, motion::BoardLook};
use bloom_content::{Library, Seat};
use bloom_rules::Side;

pub(crate) fn colour(side: Side) -> &'static str {
    match side {
        Side::Amber => "Amber",
        Side::Azure => "Azure",
    }
}

impl History {
    /// Whether this side is the only person at the table.
    fn is_you(&self, side: Side) -> bool {
        *self.seat(side) == Seat::Human && *self.seat(side.other()) != Seat::Human
    }

    fn name<'a>(&'a self, side: Side, library: &'a Library) -> &'a str {
        match self.seat(side) {
            Seat::Tier(id) => library.tier(id).map_or(id, |tier| &tier.value.name),
            Seat::Human if self.is_you(side) => "You",
            Seat::Human => colour(side),
        }
    }

    /// The name, or the colour where both sides have the same name.
    fn distinct_name<'a>(&'a self, side: Side, library: &'a Library) -> &'a str {
        if self.seat(side) == self.seat(side.other()) {
            colour(side)
        } else {
            self.name(side, library)
        }
    }

    fn turn_line(&self, side: Side, library: &Library) -> String {
        if self.is_you(side) {
            "Your turn".into()
        } else {
            format!("{}'s turn", self.distinct_name(side, library))
        }
    }

    fn win_line(&self, side: Side, library: &Library) -> String {
        if self.is_you(side) {
            "You win".into()
        } else {
            format!("{} wins", self.distinct_name(side, library))
        }
    }

    /// A sentence for an event that has just happened.
    pub fn narrate(&self, event: &Event, library: &Library) -> String {
        let [amber, azure] = Side::BOTH.map(|side| self.position().count(side));
        match *event {
            Event::MoveMade(side, ref cell) => format!("{} plays {cell}.", colour(side)),
            Event::TurnChanged(side) => {
                format!(
                    "Amber {amber}, azure {azure}. {}.",
                    self.turn_line(side, library)
                )
            }
            Event::GameOver(side) => {
                format!("Amber {amber}, azure {azure}. {} wins.", colour(side))
            }
        }
    }
}

impl Table {
    /// The scores follow `look`, so that they count up with the cascade.
    pub fn describe(&self, panel: &mut Panel, look: &BoardLook, library: &Library) {
        let history = &self.history;
        for (side, name, score) in [
            (Side::Amber, Label::AmberName, Label::AmberScore),
            (Side::Azure, Label::AzureName, Label::AzureScore),
        ] {
            panel.say(name, history.name(side, library));
            panel.say(score, look.count(side));
        }
        panel.shares = look.shares;
        let (turn, winner) = (history.position().turn(), history.position().winner());
        panel.in_focus = winner.or(Some(turn));
        let headline = match winner {
            Some(winner) => history.win_line(winner, library),
            None => history.turn_line(turn, library),
        };

        panel.offer(Control::Menu, true);
        panel.offer(Control::Undo, self.can_undo());
        panel.offer(Control::More, true);
        if panel.screen == Screen::Result {
            panel.offer(Control::Review, history.last_move().is_some());
            panel.say(Label::Winner, headline);
            panel.offer(Control::Rematch, true);
            return;
        }
        panel.say(
            Label::Turn,
            self.hint.words(history.position()).unwrap_or(headline),
        );
        panel.offer(Control::Help, true);
        if self.hint.is_on() {
            panel.offer_choice(Control::Hint, true);
        } else {
            panel.offer(Control::Hint, self.awaits_a_person());
        }
        if self.is_watched() {
            panel.offer(Control::Pace, true);
            panel.say(Label::PaceName, Pace::as_ref(&self.pace));
        } else {
            panel.offer(Control::Redo, history.can_redo());
        }
    }
}

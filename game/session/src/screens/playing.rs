//! A match in play.

mod entering;
mod header;
mod hint;
mod playing_out;
mod turns;

use super::{Help, more::More, prelude::*, result::MatchResult};
use crate::{Event, Output};
use bloom_content::{Action, Ending, Match, Message, Participant};
use bloom_rules::{Cell, Played, Side};
use hint::Hint;

widgets! {
    buttons: [Menu, Undo, Redo, Pace, Hint, Help, More, Send, PasteReply, GoBack, Swap, PlayOut],
    texts: [Turn, AmberName, AzureName, AmberScore, AzureScore, PaceName, Advice, SendName],
    optional: [Send, PasteReply, GoBack, Swap, PlayOut, Advice, SendName],
}

/// How fast two computers play.
#[derive(Clone, Copy, Debug, Default, strum_macros::AsRefStr)]
#[strum(serialize_all = "lowercase")]
enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
}

#[derive(Debug)]
pub(crate) struct Playing {
    open: Match,
    /// The unfinished match that this new one has pushed aside, in case that was a slip.
    set_aside: Option<Match>,
    /// Whether the board has yet to open on it.
    is_new: bool,
    /// Whether its last move has come from elsewhere, and is still to be shown.
    has_unseen_move: bool,
    /// What to read out once the last move has been seen, since it names the winner.
    ending: Option<String>,
    hint: Hint,
    /// Whether the computer has thought about the swap, and will play on as azure.
    has_declined_swap: bool,
    is_playing_out: bool,
    /// When the board last moved, which the computer's pause counts from.
    settled_at: f64,
    pace: Pace,
}

impl Playing {
    /// Whether the strip offers the way back to the match that was set aside.
    fn can_go_back(&self) -> bool {
        self.set_aside.is_some() && !self.open.can_undo() && !self.open.can_redo()
    }

    /// Whether the swap is for someone at this device to decide.
    fn can_swap(&self) -> bool {
        self.open.can_swap() && self.open.mover() == Some(&Participant::Local)
    }
}

/// The match now stands like this.
pub(super) fn tell_host(open: &Match, context: &mut Context) {
    context.hold(Some(open.clone()));
    let event = match open.outcome() {
        Some(outcome) => Event::GameOver(outcome.winner),
        None => Event::TurnChanged(open.position().turn()),
    };
    context.outputs.push(Output::Save(open.record()));
    context.outputs.push(Output::SaveWhole(open.whole_record()));
    context.outputs.push(Output::Event(event));
}

pub(super) fn move_made(played: &Played) -> Output {
    let name = played.after.board().cell_name(played.cell);
    Output::Event(Event::MoveMade(played.side, name))
}

/// A match by link or online is the friend's too, and so isn't one side's to start again.
pub(super) fn can_restart(open: &Match) -> bool {
    open.outcome().is_none() && open.seats().friend().is_none() && open.online().is_none()
}

/// The side that may give up here: the one person's, or else that of whoever is to move.
pub(super) fn resigner(open: &Match) -> Option<Side> {
    let is_under_way = open.outcome().is_none() && !open.moves().is_empty();
    let side = open.seats().own_side().unwrap_or(open.position().turn());
    Some(side).filter(|_| is_under_way && !open.seats().are_watched())
}

/// Hands the match in hand to the friend who plays it.
pub(super) fn send(open: &Match, context: &mut Context) {
    let greeting = match (open.outcome(), open.moves().len()) {
        (Some(outcome), _) if outcome.ending == Ending::Resignation => "send-greeting-resigned",
        (Some(_), _) => "send-greeting-over",
        _ if open.is_swapped() && open.moves().len() == 1 => "send-greeting-swapped",
        (None, 0 | 1) => "send-greeting-first",
        (None, _) => "send-greeting",
    };
    context.outputs.push(Output::SendLink {
        fragment: crate::link::to(open, &context.library),
        greeting: context.say(greeting),
    });
}

impl Controller for Playing {
    fn screen(&self) -> Screen {
        Screen::Match
    }

    fn refresh(&mut self, context: &mut Context) {
        context.suggest_theme_of(&self.open.board().id);
        if self.is_new {
            self.open_board(context);
        }
        self.catch_up(context);
        self.set_out(context);
    }

    fn advance(&mut self, context: &mut Context) -> Option<Transition> {
        match self.open.mover().cloned() {
            None if context.board.is_busy() => {}
            None => {
                context
                    .outputs
                    .extend(self.ending.take().map(Output::Announce));
                let result = MatchResult::new(self.open.clone());
                return Some(Transition::Replace(Box::new(result)));
            }
            Some(_) if self.is_playing_out => self.play_out(context),
            Some(Participant::Computer(id)) => self.play_for_the_computer(&id, context),
            Some(_) => {
                if self.hint.advance(&self.open, context) {
                    self.set_out(context);
                }
            }
        }
        None
    }

    fn choose(&mut self, cell: Cell, context: &mut Context) {
        // A move that was aimed on a board which another window has left behind is not made.
        if !self.catch_up(context) {
            self.play(cell, context);
        }
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        self.describe_header(panel, context);
        let (seats, mover) = (self.open.seats(), self.open.mover());
        panel.offer_all([Button::Menu, Button::Help, Button::More]);
        if self.can_go_back() {
            panel.offer(Button::GoBack, true);
        } else {
            panel.offer(Button::Undo, self.open.can_undo());
        }
        if seats.are_watched() {
            let pace = Message::new("pace").with("pace", self.pace.as_ref());
            panel.offer(Button::Pace, true);
            panel.say(Text::PaceName, pace);
        } else if mover == Some(&Participant::Friend) && !self.open.can_redo() {
            panel.offer(Button::PasteReply, true);
        } else if self.can_play_out() || self.is_playing_out {
            panel.offer_choice(Button::PlayOut, self.is_playing_out);
        } else {
            panel.offer(Button::Redo, self.open.can_redo());
        }
        if self.can_swap() {
            panel.offer(Button::Swap, true);
        }
        if seats.friend().is_some() {
            panel.offer_main(Button::Send, mover == Some(&Participant::Friend));
            let is_invitation = self.open.moves().is_empty() && mover == Some(&Participant::Friend);
            panel.say(
                Text::SendName,
                if is_invitation {
                    "send-invitation"
                } else {
                    "send-move"
                },
            );
        } else if !self.can_swap() {
            panel
                .offer(
                    Button::Hint,
                    mover == Some(&Participant::Local) && !self.is_playing_out,
                )
                .chosen = self.hint.is_on();
        }
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        if control == Control::Restart {
            return Some(Self::again(&self.open, context));
        }
        match Button::of(control)? {
            Button::Menu => return Some(Transition::HOME),
            Button::Help => return Some(Transition::push(Help::new(context)?)),
            Button::More => return Some(Transition::push(More::beside(&self.open))),
            Button::GoBack => return Some(Self::open(self.set_aside.clone()?, context)),
            Button::Undo if self.open.can_undo() => self.travel(Match::undo, context),
            Button::Redo if self.open.can_redo() => self.travel(Match::redo, context),
            Button::Swap if self.can_swap() => self.swap(context),
            Button::PlayOut if self.can_play_out() => self.begin_playing_out(context),
            // Swap has the button's place, and no cell is an answer to whether to swap.
            Button::Hint if self.can_swap() => {}
            Button::Hint if self.open.seats().friend().is_none() && !self.is_playing_out => {
                self.hint.request(context);
                self.set_out(context);
            }
            Button::Undo | Button::Redo | Button::Hint | Button::Swap | Button::PlayOut => {}
            Button::PasteReply => context.outputs.push(Output::Paste),
            Button::Send => send(&self.open, context),
            Button::Pace => {
                self.pace = match self.pace {
                    Pace::Normal => Pace::Fast,
                    Pace::Fast => Pace::Slow,
                    Pace::Slow => Pace::Normal,
                };
            }
        }
        None
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        Some(match action {
            Action::Undo => Button::Undo.into(),
            Action::Redo => Button::Redo.into(),
            Action::Hint => Button::Hint.into(),
            Action::Restart if can_restart(&self.open) => Control::Restart,
            _ => return None,
        })
    }
}

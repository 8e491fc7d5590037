//! Clocks, and how an online match stands, in words.

use super::Wording;
use crate::context::Context;
use crate::online::{Contact, LONG_TIME};
use bloom_content::{site::TimeControl, words::Message};
use bloom_matches::Match;
use bloom_matches::online::{Act, Offer, OnlineEnding};

/// A message about an offer, with its `$kind`.
pub(crate) fn about_offer(id: &'static str, offer: Offer) -> Message {
    Message::new(id).with("kind", offer.kind.as_ref())
}

/// A clock's figures. A second that has begun still counts, so that 0:00 means the end.
pub(crate) fn time_left(milliseconds: i64) -> Message {
    let units = |length: u64| milliseconds.unsigned_abs().div_ceil(length) as usize;
    let (seconds, minutes) = (units(1000), units(60_000));
    let (id, large, small) = match minutes / 60 {
        _ if milliseconds <= LONG_TIME => {
            ("time-left", seconds / 60, format!("{:02}", seconds % 60))
        }
        hours @ ..=24 => ("time-left-hours", hours, (minutes % 60).to_string()),
        hours => ("time-left-days", hours / 24, (hours % 24).to_string()),
    };
    Message::new(id).with("large", large).with("small", small)
}

pub(crate) fn clock_name(clock: Option<TimeControl>, context: &Context) -> String {
    let Some(clock) = clock else {
        return context.say("clock-none");
    };
    let units = [
        ("span-days", 86_400),
        ("span-hours", 3600),
        ("span-minutes", 60),
    ];
    let whole = units
        .into_iter()
        .find(|(_, length)| clock.seconds % length == 0);
    let (unit, length) = whole.unwrap_or(("span-seconds", 1));
    let span = context.say(Message::new(unit).with("count", clock.seconds / length));
    let id = match clock.increment {
        _ if clock.per_move => "clock-per-move",
        0 => "clock-plain",
        _ => "clock-with-increment",
    };
    context.say(
        Message::new(id)
            .with("span", span)
            .with("seconds", clock.increment),
    )
}

/// The id of the message that says why a match is over with no outcome.
pub(crate) fn why_no_result(subject: &Match) -> &'static str {
    match subject.online().and_then(|online| online.state.ending) {
        Some(OnlineEnding::CalledOff) => "online-called-off",
        _ => "online-expired",
    }
}

/// What to read out of an online match. What follows from a move waits until the server has it.
pub(crate) fn online_narration(subject: &Match, has_moved: bool, context: &Context) -> String {
    let Some(online) = subject.online().filter(|online| online.is_sending()) else {
        return Wording::new(subject, context).narration(has_moved);
    };
    let moved = match (&online.unsent, online.seat) {
        (Some(Act::Move { cell, .. }), Some(seat)) => {
            let name = Wording::new(subject, context).colour(online.state.side_of(seat));
            let moved = Message::new("narrate-move").with("name", name);
            Some(moved.with("cell", cell.as_str()))
        }
        _ => None,
    };
    let sending = Message::new("online-sending");
    context.sentences(moved.into_iter().chain([sending]))
}

/// An online match's status, where something matters more than whose turn it is or who has won.
pub(super) fn status(subject: &Match, context: &Context) -> Option<Message> {
    let online = subject.online()?;
    let contact = context.online.contact_with(online);
    let is_current = matches!(contact, Contact::Current(_));
    let id = match online.state.offer {
        _ if contact == Contact::Damaged && !online.is_over() => "online-damaged",
        _ if online.is_sending() => "status-unsent",
        Some(offer) if online.awaits_player() && Some(offer.by) != online.seat => {
            return Some(about_offer("status-offered", offer));
        }
        _ if subject.outcome().is_some() && online.is_over() => return None,
        _ if online.is_over() => why_no_result(subject),
        _ if !is_current && online.awaits_player() => "status-last-seen",
        _ if !is_current => "status-not-connected",
        _ if online.state.free_seat.is_some() && !online.awaits_player() => "status-inviting",
        _ => return None,
    };
    Some(Message::new(id))
}

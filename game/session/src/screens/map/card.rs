//! The words about one stop of a map.

use super::{Button, Standing, Text};
use crate::campaign::{CampaignStage, campaign_name, text_of};
use crate::wording::{board_name, tier_name};
use crate::{context::Context, panel::Panel, screens::stars};
use bloom_content::{campaign::Place, library::Playable, words::Message};
use bloom_rules::Side;

/// A stop's name, the line that says what it is, and its text.
fn words(standing: Standing, place: Place, context: &Context) -> [String; 3] {
    let (campaign, library) = (standing.campaign, &context.library);
    if place == standing.ending() {
        let (earned, stars) = standing.journey.star_count(None);
        let line =
            Message::new("campaign-ending-line").with("name", campaign_name(campaign, library));
        let text = match standing.journey.has_reached_the_end() {
            true => text_of(campaign, "ending", &campaign.value.ending, library),
            false => context.say("campaign-ending-locked"),
        };
        return [
            context.say("campaign-ending"),
            context.say(line.with("earned", earned).with("stars", stars)),
            text,
        ];
    }
    let stage = CampaignStage::new(campaign, place, library);
    let line = match stage.playable() {
        Some(Playable::Match {
            terms,
            board,
            opponent,
        }) => {
            let players =
                Message::new("campaign-match").with("name", tier_name(&opponent.id, library));
            let head_start = Message::new("campaign-head-start")
                .with("who", if terms.head_start > 0 { "you" } else { "other" });
            let parts = [
                Some(players.with("board", board_name(&board, library))),
                (terms.side == Side::Azure).then(|| "campaign-second".into()),
                terms.swap.then(|| "campaign-swap".into()),
                (terms.head_start != 0).then(|| head_start.with("cells", terms.head_start.abs())),
            ];
            Vec::from_iter(parts.into_iter().flatten().map(|it| context.say(it))).join(" · ")
        }
        _ => context
            .say(Message::new("campaign-exercise").with("kind", campaign.value[place].play.kind())),
    };
    [stage.name(), line, stage.text()]
}

pub(super) fn describe(standing: Standing, place: Place, panel: &mut Panel, context: &Context) {
    let labels = [Text::StageName, Text::StageLine, Text::StageText];
    for (label, text) in labels.into_iter().zip(words(standing, place, context)) {
        panel.write(label, text);
    }
    let (stop, is_ending) = (standing.stop(place), place == standing.ending());
    let stage =
        (!is_ending).then(|| CampaignStage::new(standing.campaign, place, &context.library));
    if let Some(clear) = stage.and_then(CampaignStage::clear_win) {
        stars::describe(standing.journey.stars(place), clear, panel);
    }
    let name = match stop.is_won {
        _ if !stop.is_open => "campaign-locked",
        _ if is_ending => "button-done",
        true => "campaign-play-again",
        false => "menu-play",
    };
    panel.offer_main(Button::Play, stop.is_open);
    panel.say(Text::PlayName, name);
}

/// What a screen reader calls a stop, since the eye gets its state from the picture.
pub(super) fn spoken_name(standing: Standing, place: Place, context: &Context) -> String {
    let (stop, [name, ..]) = (standing.stop(place), words(standing, place, context));
    let state = match stop.kind {
        _ if !stop.is_open => Message::new("reader-stop-locked"),
        bloom_view::map::StopKind::Match(_) if stop.is_won => {
            Message::new("reader-stop-stars").with("stars", standing.journey.stars(place).count())
        }
        _ if stop.is_won => Message::new("reader-stop-done"),
        _ => Message::new("reader-stop-open"),
    };
    context.say(state.with("number", place.stage + 1).with("name", name))
}

/// What is read out when a stop is chosen.
pub(super) fn narration(standing: Standing, place: Place, context: &Context) -> String {
    let [_, line, text] = words(standing, place, context);
    format!("{}. {line}. {text}", spoken_name(standing, place, context))
}

//! The ways into a campaign and its stages, and back to the map.

use super::puzzle::{Assignment, PuzzleScreen};
use super::{Transition, enter_match, lesson::Lessons, map::Map};
use crate::campaign::{self, CampaignStage};
use crate::context::Context;
use bloom_content::{campaign::Place, library::Playable, words::Message};
use bloom_matches::StageId;
use bloom_storage::stars::Stars;

/// Opens a campaign's map, on a stage or else where the player has got to.
pub(crate) fn map(id: &str, place: Option<Place>, context: &mut Context) -> Transition {
    feature(id, context);
    let beaten = campaign::take_in_earlier_wins(id, context);
    let news = (!beaten.is_empty())
        .then(|| Message::new("campaign-earlier-wins").with("names", beaten.join(", ")));
    Transition::reset(Map::at(id, place, news, context))
}

/// Plays a campaign's next stage, or opens its map if that has something to tell.
pub(super) fn next(id: &str, context: &mut Context) -> Option<Transition> {
    let has_begun = |context: &Context| {
        let campaign = context.library.campaign(id);
        campaign.is_ok_and(|it| context.saves.campaign_progress().journey(it).has_begun())
    };
    let (had_begun, to_the_map) = (has_begun(context), map(id, None, context));
    let campaign = context.library.campaign(id).ok()?;
    match context.saves.campaign_progress().journey(campaign).next() {
        Some(place) if had_begun == has_begun(context) => play(
            &CampaignStage::new(campaign, place, &context.library).id(),
            context,
        ),
        _ => Some(to_the_map),
    }
}

/// Opens what a link or a command line names. A stage that is locked opens only if `may_be_locked`.
pub(crate) fn named(
    id: &str,
    place: Option<Place>,
    may_be_locked: bool,
    context: &mut Context,
) -> Transition {
    let to_the_map = map(id, place, context);
    let stage = context
        .library
        .campaign(id)
        .ok()
        .zip(place)
        .and_then(|(campaign, place)| {
            let is_open = may_be_locked
                || context
                    .saves
                    .campaign_progress()
                    .journey(campaign)
                    .is_open(place);
            is_open.then(|| CampaignStage::new(campaign, place, &context.library).id())
        });
    stage
        .and_then(|stage| play(&stage, context))
        .unwrap_or(to_the_map)
}

/// Goes back to the map from a stage. If that `has_been_won` just now, it blooms and the next is chosen.
pub(super) fn leave(id: &StageId, has_been_won: bool, context: &mut Context) -> Transition {
    match CampaignStage::find(id, &context.library).map(|stage| stage.place) {
        Some(place) if has_been_won => {
            Transition::reset(Map::after_winning(&id.campaign, place, context))
        }
        place => map(&id.campaign, place, context),
    }
}

/// Plays a stage, or goes on with its match if that is the latest unfinished one.
pub(super) fn play(id: &StageId, context: &mut Context) -> Option<Transition> {
    let unfinished = context.saves.latest_unfinished();
    let stage = CampaignStage::find(id, &context.library)?;
    match unfinished.filter(|it| stage.is_played_by(it) && !campaign::is_given_up(it, context)) {
        Some(under_way) => Some(enter_match::open(under_way, context)),
        None => start(id, context),
    }
}

/// Plays a stage from its start.
pub(super) fn start(id: &StageId, context: &mut Context) -> Option<Transition> {
    feature(&id.campaign, context);
    campaign::award(id, Stars::default(), context);
    let seed = context.next_seed();
    let stage = CampaignStage::find(id, &context.library)?;
    Some(match stage.playable()? {
        Playable::Lesson(lesson) => {
            Transition::reset(Lessons::of_stage(lesson.clone(), id, context)?)
        }
        Playable::Puzzle(own) => {
            Transition::reset(PuzzleScreen::new(Assignment::of_stage(own, id), context))
        }
        Playable::Match { .. } => enter_match::start(stage.new_match(seed)?, context),
    })
}

/// Makes a campaign the one that the first screen leads to.
fn feature(id: &str, context: &mut Context) {
    if context.settings().campaign != id {
        let id = id.to_owned();
        context.change_settings(move |settings| settings.campaign.clone_from(&id));
    }
}

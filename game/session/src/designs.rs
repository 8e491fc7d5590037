//! Boards, themes and tiers that change while the game runs.

use crate::campaign::CampaignStage;
use crate::choices::{Mode, new_match, terms_of};
use crate::screens::{Screen, Transition, enter_match};
use crate::{context::Context, flow::Flow, notices::Topic};
use bloom_content::library::{DEFAULT_BOARD, DEFAULT_THEME, DEFAULT_TIER};
use bloom_content::library::{Entry, Library, UnknownId};
use bloom_content::{board::BoardFile, files::DataFile, schema::Schema, theme::Theme};
use bloom_content::{tier::TierFile, words::Message};
use bloom_matches::Match;

/// Checks that a library has the designs that the defaults name.
pub(crate) fn check_defaults(library: &Library) -> Result<(), UnknownId> {
    library.board(DEFAULT_BOARD)?;
    library.tier(DEFAULT_TIER)?;
    library.theme(DEFAULT_THEME).map(drop)
}

/// Switches libraries. A match whose board a designer has edited is kept, and a new one starts.
pub(crate) fn reload(library: Library, flow: &mut Flow) {
    let is_playing = matches!(flow.screen(), Screen::Match | Screen::Result);
    let context = &mut flow.context;
    if let Err(error) = check_defaults(&library) {
        return context.report(Topic::Host, error.to_string());
    }
    let restarted = is_playing.then(|| on_edited_board(&library, context));
    save_tier_names(&library, context);
    context.library = library;
    // The tier that is thinking may have changed.
    context.stop_thinking();
    context.apply_preferences();
    // The current match's link depends on whether its board is still the shipped one.
    let current = context.saves.current().cloned();
    context.saves.set_current(current, &context.library);
    match restarted.flatten() {
        Some(new) => {
            let transition = enter_match::start(new, context);
            flow.go(transition);
        }
        None => flow.refresh(),
    }
}

/// The match that takes the open one's place. One by link is the friend's too, and always stays.
fn on_edited_board(new: &Library, context: &Context) -> Option<Match> {
    let open = context.saves.current();
    let open = open.filter(|open| open.seats().friend().is_none())?;
    let id = &open.board().id;
    let (before, edited) = (context.library.board(id).ok()?, new.board(id).ok()?);
    let has_changed = [before, open.board()]
        .iter()
        .all(|old| old.value.board.without_head_start() != edited.value.board);
    // A pack that comes, goes or is updated is nobody's edit here, so a match under way stays.
    let is_from_a_pack = || context.saves.addons().library_of_packs().board(id) == Ok(edited);
    if !has_changed || open.id.is_some() && is_from_a_pack() {
        return None;
    }
    let (seats, seed) = (open.first_seats(), open.options().seed);
    let of_stage = CampaignStage::of(open, new).and_then(|stage| stage.new_match(seed));
    of_stage.or_else(|| Some(new_match(edited, seats, terms_of(open), seed)))
}

/// Writes a tier's name into its finished matches, if the `next` library drops or renames the tier.
fn save_tier_names(next: &Library, context: &mut Context) {
    let stays = |tier: &Entry<TierFile>| {
        next.tier(&tier.id)
            .is_ok_and(|new| new.value.name == tier.value.name)
    };
    if context.library.tiers().iter().all(stays) {
        return;
    }
    let listed = context.saves.matches().complete_listing().matches;
    for summary in listed.iter().filter(|it| it.lacks_tier_name()) {
        if let Some(mut stored) = context.saves.matches().get(summary.id)
            && stored.name_tiers(|id| context.library.tier(id).ok().filter(|tier| !stays(tier)))
        {
            context.saves.save_match(&mut stored);
        }
    }
}

/// Chooses the design that has just been added from `file`, and says so.
pub(crate) fn present(file: &DataFile, flow: &mut Flow) {
    let (id, kind, context) = (file.id(), file.extension(), &mut flow.context);
    if kind == Theme::EXTENSION {
        context.preferences.ignore_suggested_themes(true);
        context.choose_theme(&id);
    } else {
        let choices = &mut context.choices;
        if kind == BoardFile::EXTENSION {
            choices.pick_board(&id, &context.library);
        } else {
            choices.mode = Mode::VersusComputer;
            choices.choose_tier(0, id.clone());
        }
        (choices.is_fresh, choices.is_featured) = (true, true);
        flow.go(Transition::HOME);
    }
    let added = Message::new("added-design").with("kind", kind);
    flow.context.tip(flow.context.say(added.with("id", id)));
}

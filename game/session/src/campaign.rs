//! A campaign's stages as the session meets them: their words, their theme and their stars.

use crate::{context::Context, wording::tier_name};
use bloom_content::campaign::{Campaign, ClearWin, Place, Play};
use bloom_content::library::{Entry, Library, Playable};
use bloom_content::words::Message;
use bloom_matches::seats::{PlayerKind, Seats};
use bloom_matches::{Match, StageId, reconcile::have_same_start};
use bloom_rules::Side;
use bloom_storage::stars::Stars;

/// A stage of one of the library's campaigns.
#[derive(Clone, Copy)]
pub(crate) struct CampaignStage<'a> {
    pub campaign: &'a Entry<Campaign>,
    pub place: Place,
    library: &'a Library,
}

/// A text of a campaign in the player's language. `key` ends the id of the message that translates it.
pub(crate) fn text_of(
    campaign: &Entry<Campaign>,
    key: &str,
    own: &str,
    library: &Library,
) -> String {
    library
        .words()
        .of_design(["campaign", &campaign.id, key], own)
}

pub(crate) fn campaign_name(campaign: &Entry<Campaign>, library: &Library) -> String {
    text_of(campaign, "name", &campaign.value.name, library)
}

pub(crate) fn chapter_name(
    campaign: &Entry<Campaign>,
    chapter: usize,
    library: &Library,
) -> String {
    let own = &campaign.value.chapters[chapter].name;
    text_of(campaign, &format!("chapter-{}", chapter + 1), own, library)
}

/// The campaign that the first screen leads to: the one that was played last, while it is there.
pub(crate) fn featured(context: &Context) -> Option<&Entry<Campaign>> {
    let library = &context.library;
    let last = library.campaign(&context.settings().campaign);
    last.or_else(|_| library.campaign(Campaign::SHIPPED)).ok()
}

impl<'a> CampaignStage<'a> {
    pub fn new(campaign: &'a Entry<Campaign>, place: Place, library: &'a Library) -> Self {
        Self {
            campaign,
            place,
            library,
        }
    }

    /// The stage with this id, unless it has gone with its pack or from its file.
    pub fn find(id: &StageId, library: &'a Library) -> Option<Self> {
        let campaign = library.campaign(&id.campaign).ok()?;
        Some(Self::new(
            campaign,
            campaign.value.find(&id.stage)?.0,
            library,
        ))
    }

    /// The stage that a match is played for.
    pub fn of(played: &Match, library: &'a Library) -> Option<Self> {
        Self::find(played.notes.stage.as_ref()?, library)
    }

    pub fn id(self) -> StageId {
        StageId {
            campaign: self.campaign.id.clone(),
            stage: self.campaign.value[self.place].id.clone(),
        }
    }

    fn next(self) -> Option<Self> {
        let (place, _) = self
            .campaign
            .value
            .stages()
            .find(|&(it, _)| it > self.place)?;
        Some(Self { place, ..self })
    }

    /// What the stage plays, unless a user's file has replaced a set of puzzles with a shorter one.
    pub fn playable(self) -> Option<Playable<'a>> {
        Playable::find(&self.campaign.value[self.place].play, self.library).ok()
    }

    pub fn name(self) -> String {
        self.field("name", &self.campaign.value[self.place].name)
    }

    pub fn text(self) -> String {
        self.field("text", &self.campaign.value[self.place].text)
    }

    fn field(self, field: &str, own: &str) -> String {
        let key = format!("{}-{field}", self.campaign.value[self.place].id);
        text_of(self.campaign, &key, own, self.library)
    }

    /// The stage's place, as the small heading of a lesson or a puzzle.
    pub fn step(self) -> Message {
        let Place { chapter, stage } = self.place;
        let step = Message::new("campaign-step").with("chapter", chapter + 1);
        step.with("number", stage + 1)
            .with("stages", self.campaign.value.chapters[chapter].stages.len())
    }

    /// The id of the stage's theme, or else of the one that its board suggests.
    pub fn theme(self) -> Option<String> {
        Some(
            match (
                self.campaign.value.theme_at(self.place).trim(),
                self.playable()?,
            ) {
                ("", Playable::Lesson(lesson)) => lesson.value.board.theme.clone(),
                ("", Playable::Puzzle(own)) => own.theme,
                ("", Playable::Match { board, .. }) => {
                    self.library.suggested_theme(&board.id)?.id.clone()
                }
                (own, _) => own.to_owned(),
            },
        )
    }

    pub fn shows_threats(self) -> bool {
        self.campaign.value.chapters[self.place.chapter].threats
    }

    /// A match on the stage's terms, if the stage is one.
    pub fn new_match(self, seed: u64) -> Option<Match> {
        let Playable::Match {
            terms,
            board,
            opponent,
        } = self.playable()?
        else {
            return None;
        };
        let seats = Side::BOTH.map(|side| match side == terms.side {
            true => PlayerKind::Human,
            false => PlayerKind::Tier(opponent.id.clone()),
        });
        let mut new = Match::new(board, Seats::new(seats, None), seed).with_swap_rule(terms.swap);
        new.notes.stage = Some(self.id());
        Some(new)
    }

    /// Whether a match is played for this stage, on the terms that its file has today.
    pub fn is_played_by(self, played: &Match) -> bool {
        self.new_match(played.options().seed).is_some_and(|new| {
            new.notes.stage == played.notes.stage && have_same_start(&new, played)
        })
    }

    /// What makes a win clear, if the stage is a match.
    pub fn clear_win(self) -> Option<ClearWin> {
        let Playable::Match { terms, board, .. } = self.playable()? else {
            return None;
        };
        Some(terms.clear_win_on(&board.value.board))
    }

    /// The stars that a match earns for this stage.
    pub fn stars_for(self, played: &Match) -> Stars {
        let own = played.seats().own_side();
        let Some(own) = own.filter(|_| played.outcome().map(|it| it.winner) == own) else {
            return Stars::default();
        };
        let end = played.position();
        let margin = end.score(own).saturating_sub(end.score(own.other()));
        let own_moves = played.moves().len().div_ceil(2);
        Stars {
            won: true,
            clear: self.is_played_by(played)
                && self
                    .clear_win()
                    .is_some_and(|clear| clear.is_met(margin, own_moves)),
            unaided: !played.notes.assisted,
        }
    }
}

/// Adds stars to a stage, and saves them. A win opens the next stage for good.
pub(crate) fn award(id: &StageId, stars: Stars, context: &mut Context) {
    let won = CampaignStage::find(id, &context.library).filter(|_| stars.won);
    let next = won.and_then(CampaignStage::next).map(CampaignStage::id);
    context.saves.add_campaign_progress(|progress| {
        progress.note(id, stars);
        if let Some(next) = &next {
            progress.note(next, Stars::default());
        }
    });
}

/// Whether a stage's unfinished match has been left for a later try.
pub(crate) fn is_given_up(played: &Match, context: &Context) -> bool {
    let stored = context.saves.matches();
    played.notes.stage.is_some()
        && (stored.complete_listing().matches.iter())
            .take_while(|summary| summary.played_at > played.played_at)
            .filter_map(|summary| stored.get(summary.id))
            .any(|later| later.notes.stage == played.notes.stage)
}

/// Gives a match that has just been won its stars, if it is a stage's.
pub(crate) fn award_for(played: &Match, context: &mut Context) {
    let stage = CampaignStage::of(played, &context.library);
    if let Some((id, stars)) = stage.map(|it| (it.id(), it.stars_for(played))) {
        award(&id, stars, context);
    }
}

/// Counts the opponents that a player has beaten before beginning the shipped campaign: their stages are
/// won, and all before them are open. Returns the names of those opponents.
pub(crate) fn take_in_earlier_wins(id: &str, context: &mut Context) -> Vec<String> {
    let library = &context.library;
    let is_unbegun = |it: &&Entry<Campaign>| {
        it.id == Campaign::SHIPPED && !context.saves.campaign_progress().journey(it).has_begun()
    };
    let Some(campaign) = library.campaign(id).ok().filter(is_unbegun) else {
        return Vec::new();
    };
    let (beaten, earlier) = (
        context.saves.matches().complete_listing().beaten(),
        &context.settings().tally,
    );
    let beaten_at = |place| {
        let Playable::Match {
            board, opponent, ..
        } = CampaignStage::new(campaign, place, library).playable()?
        else {
            return None;
        };
        let is_beaten = beaten[board.value.board.game()].contains(&opponent.id)
            || earlier.get(&opponent.id).is_some_and(|it| it.wins > 0);
        (is_beaten && opponent.value.strength == 0)
            .then(|| (place, tier_name(&opponent.id, library)))
    };
    let matches = campaign
        .value
        .stages()
        .filter(|(_, stage)| matches!(stage.play, Play::Match(_)));
    let (won, names): (Vec<_>, Vec<_>) = matches.filter_map(|(place, _)| beaten_at(place)).unzip();
    context.saves.add_campaign_progress(|progress| {
        for (place, _) in campaign
            .value
            .stages()
            .take_while(|(place, _)| Some(place) <= won.last())
        {
            let stars = Stars {
                won: won.contains(&place),
                ..Stars::default()
            };
            progress.note(&CampaignStage::new(campaign, place, library).id(), stars);
        }
    });
    names
}

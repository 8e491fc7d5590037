//! A campaign's map, a chapter at a time, with a card for the stage that is chosen.

mod card;

use super::widgets::{numbered, row_number};
use super::{enter_stage, prelude::*};
use crate::campaign::{CampaignStage, campaign_name, chapter_name};
use crate::choices::step_round;
use crate::panel::{Label, Row};
use bloom_content::campaign::{Campaign, Place, Play};
use bloom_content::{keys::Action, library::Entry, text::fingerprint, words::Message};
use bloom_matches::link;
use bloom_storage::stars::Journey;
use bloom_view::map::{MapLook, Stop, StopKind};

widgets! {
    buttons: [Back, PreviousChapter, NextChapter, List, Row1, Play, OtherCampaign],
    texts: [
        ChapterName, ChapterLine, StopNumber, StageName, StageLine, StageText, PlayName,
        WinAim, WinStar, ClearAim, ClearStar, UnaidedAim, UnaidedStar,
    ],
    optional: [Stage],
}

/// How long a stop takes to bloom, in the theme's `win_sweep`s.
const BLOOM_SWEEPS: f32 = 1.1;

#[derive(Debug)]
pub(crate) struct Map {
    campaign: String,
    /// The chosen stop. One past the last chapter's stages is the ending.
    chosen: Place,
    /// The stop that has just been won, and since when it blooms.
    blooming: Option<(Place, f64)>,
    /// What to tell the player on arriving.
    news: Option<Message>,
}

/// A campaign and the player's progress in it.
#[derive(Clone, Copy)]
struct Standing<'a> {
    campaign: &'a Entry<Campaign>,
    journey: Journey<'a>,
}

impl<'a> Standing<'a> {
    fn of(id: &str, context: &'a Context) -> Option<Self> {
        let campaign = context.library.campaign(id).ok()?;
        let journey = context.saves.campaign_progress().journey(campaign);
        Some(Self { campaign, journey })
    }

    fn ending(self) -> Place {
        let chapters = &self.campaign.value.chapters;
        let chapter = chapters.len() - 1;
        Place {
            chapter,
            stage: chapters[chapter].stages.len(),
        }
    }

    /// Every stop of every chapter, in order.
    fn places(self) -> impl DoubleEndedIterator<Item = Place> + use<'a> {
        self.campaign
            .value
            .stages()
            .map(|(place, _)| place)
            .chain([self.ending()])
    }

    fn places_in(self, chapter: usize) -> impl Iterator<Item = Place> + use<'a> {
        self.places().filter(move |place| place.chapter == chapter)
    }

    fn stop(self, place: Place) -> Stop {
        if place == self.ending() {
            let is_open = self.journey.has_reached_the_end();
            return Stop {
                kind: StopKind::Ending,
                is_open,
                is_won: is_open,
            };
        }
        let stars = self.journey.stars(place);
        Stop {
            kind: match self.campaign.value[place].play {
                Play::Match(_) => StopKind::Match(stars.each()),
                _ => StopKind::Exercise,
            },
            is_open: self.journey.is_open(place),
            is_won: stars.won,
        }
    }
}

impl Map {
    /// The map on a stage, or else where the player has got to.
    pub fn at(
        campaign: &str,
        place: Option<Place>,
        news: Option<Message>,
        context: &Context,
    ) -> Self {
        let reached =
            || Standing::of(campaign, context).map(|it| it.journey.next().unwrap_or(it.ending()));
        Self {
            campaign: campaign.to_owned(),
            chosen: place.or_else(reached).unwrap_or_default(),
            blooming: None,
            news,
        }
    }

    /// The map on which a stage blooms, and then the stop after it is chosen.
    pub fn after_winning(campaign: &str, won: Place, context: &Context) -> Self {
        let after =
            Standing::of(campaign, context).and_then(|it| it.places().find(|&place| place > won));
        let is_calm = context.preferences.reduces_motion();
        Self {
            blooming: (!is_calm).then_some((won, context.clock.now())),
            ..Self::at(campaign, after, None, context)
        }
    }

    /// The chapter on view. One that has just been finished stays until it has bloomed.
    fn chapter(&self) -> usize {
        self.blooming.map_or(self.chosen, |(won, _)| won).chapter
    }

    fn bloom(&self, context: &Context) -> Option<(Place, f32)> {
        let ((won, since), motion) = (self.blooming?, &context.theme().motion);
        let seconds = (context.clock.now() - since) as f32 - motion.entrance;
        Some((
            won,
            (seconds / (BLOOM_SWEEPS * motion.win_sweep)).clamp(0.0, 1.0),
        ))
    }

    fn choose_stop(&mut self, place: Place, context: &mut Context) {
        (self.chosen, self.blooming) = (place, None);
        self.refresh(context);
        let told =
            Standing::of(&self.campaign, context).map(|it| card::narration(it, place, context));
        context
            .outputs
            .extend(told.map(crate::output::Output::Announce));
    }

    /// Turns to a chapter, and there to the first stop that is still to win.
    fn turn(&mut self, step: isize, context: &mut Context) -> Option<()> {
        let (standing, chapter) = (
            Standing::of(&self.campaign, context)?,
            self.chapter().checked_add_signed(step)?,
        );
        let first = standing
            .places_in(chapter)
            .min_by_key(|&it| standing.stop(it).is_won)?;
        self.choose_stop(first, context);
        Some(())
    }

    fn play(&self, context: &mut Context) -> Option<Transition> {
        let standing =
            Standing::of(&self.campaign, context).filter(|it| it.stop(self.chosen).is_open)?;
        if self.chosen == standing.ending() {
            return Some(Transition::HOME);
        }
        let id = CampaignStage::new(standing.campaign, self.chosen, &context.library).id();
        enter_stage::play(&id, context)
    }
}

impl Controller for Map {
    fn screen(&self) -> Screen {
        Screen::Map
    }

    fn refresh(&mut self, context: &mut Context) {
        let Some(standing) = Standing::of(&self.campaign, context) else {
            return;
        };
        // The campaign's file may have changed.
        let nearest = |wanted| {
            standing
                .places()
                .rfind(|&it| it <= wanted)
                .unwrap_or_default()
        };
        self.chosen = nearest(self.chosen);
        self.blooming.take_if(|&mut (won, _)| nearest(won) != won);
        let shown = (standing
            .places()
            .rfind(|&it| it <= self.chosen && it != standing.ending()))
        .unwrap_or_default();
        let start = CampaignStage::new(standing.campaign, shown, &context.library)
            .playable()
            .map(|it| it.start());
        let theme = standing.campaign.value.chapters[self.chapter()]
            .theme
            .clone();
        if let Some(start) = start {
            context.board.show(&start, None);
        }
        context.suggest_theme(Some(theme));
        if let Some(news) = self.news.take() {
            context.tip(context.say(news));
        }
    }

    fn advance(&mut self, context: &mut Context) -> Option<Transition> {
        if self
            .bloom(context)
            .is_some_and(|(_, progress)| progress >= 1.0)
        {
            self.choose_stop(self.chosen, context);
        }
        Standing::of(&self.campaign, context)
            .is_none()
            .then_some(Transition::HOME)
    }

    fn is_still(&self, _: &Context) -> bool {
        self.blooming.is_none()
    }

    fn map(&self, context: &Context) -> Option<MapLook> {
        let (standing, chapter) = (Standing::of(&self.campaign, context)?, self.chapter());
        Some(MapLook {
            stops: standing
                .places_in(chapter)
                .map(|place| standing.stop(place))
                .collect(),
            chosen: (self.chosen.chapter == chapter).then_some(self.chosen.stage),
            blooming: self
                .bloom(context)
                .map(|(won, progress)| (won.stage, progress)),
            seed: fingerprint(format!("{} {chapter}", self.campaign).as_bytes()),
        })
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let Some(standing) = Standing::of(&self.campaign, context) else {
            return;
        };
        let (chapter, library) = (self.chapter(), &context.library);
        let (chapters, (earned, stars)) = (
            standing.campaign.value.chapters.len(),
            standing.journey.star_count(Some(chapter)),
        );
        let line = Message::new("campaign-chapter")
            .with("number", chapter + 1)
            .with("chapters", chapters);
        panel.write(
            Text::ChapterName,
            chapter_name(standing.campaign, chapter, library),
        );
        panel.say(
            Text::ChapterLine,
            line.with("earned", earned).with("stars", stars),
        );
        panel.offer(Button::Back, true);
        panel.offer(Button::PreviousChapter, chapter > 0);
        panel.offer(Button::NextChapter, chapter + 1 < chapters);
        panel.offer(Button::List, false).is_area = true;
        for place in standing.places_in(chapter) {
            let Some(control) = numbered("Row", place.stage + 1).map(Control::named) else {
                continue;
            };
            let mut labels = vec![(Label::SPOKEN, card::spoken_name(standing, place, context))];
            labels.extend(
                (place != standing.ending())
                    .then(|| (Text::StopNumber.into(), (place.stage + 1).to_string())),
            );
            panel.offer(control, true);
            panel.rows.push(Row {
                control,
                labels,
                position: None,
                in_focus: None,
            });
        }
        card::describe(standing, self.chosen, panel, context);
        if library.campaigns().len() > 1 {
            panel.offer(Button::OtherCampaign, true);
        }
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        if let Some((_, number)) = row_number(control.name()) {
            let place = Place {
                chapter: self.chapter(),
                stage: number - 1,
            };
            if place == self.chosen {
                return self.play(context);
            }
            self.choose_stop(place, context);
        }
        match Button::of(control)? {
            Button::Back => Some(Transition::Pop),
            Button::PreviousChapter => self.turn(-1, context).and(None),
            Button::NextChapter => self.turn(1, context).and(None),
            Button::Play => self.play(context),
            Button::OtherCampaign => {
                let all = context.library.campaigns();
                let place = all.iter().position(|it| it.id == self.campaign);
                let next = all[step_round(place, 1, all.len())].clone();
                let name = campaign_name(&next, &context.library);
                context.announce(name);
                Some(enter_stage::map(&next.id, None, context))
            }
            Button::List | Button::Row1 => None,
        }
    }

    fn address(&self) -> Option<String> {
        Some(link::campaign_fragment(&self.campaign, None))
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        match action {
            Action::Left => Some(Button::PreviousChapter.into()),
            Action::Right => Some(Button::NextChapter.into()),
            _ => None,
        }
    }
}

//! Who won, and what comes next.

use super::ladder::{self, Ladder};
use super::largest_cascade::{self, LargestCascade};
use super::{enter_match, more::More, playing, playing::Playing, prelude::*, review::Review};
use super::{enter_stage, stars};
use super::{scrolling::Scrolling, side_panel, side_panel::MoveList};
use crate::campaign::{self, CampaignStage};
use crate::wording::{Wording, tier_name};
use bloom_content::{keys::Action, tier::Dial, words::Message};
use bloom_matches::{Match, seats::Participant};
use bloom_storage::stars::Stars;

widgets! {
    buttons: [Review, Rematch, Send, Menu, Undo, More, NextTier, Ladder, Share, NextStage, Map, List, Row1],
    texts: [
        WinAim, WinStar, ClearAim, ClearStar, UnaidedAim, UnaidedStar,
        Winner, Remark, NextTierName, AmberName, AzureName, AmberScore, AzureScore, Cascade, BoardName,
        Rule, NoMoves, MoveNumber, AmberMove, AzureMove,
    ],
    optional: [
        NextStage, Map, WinAim, WinStar, ClearAim, ClearStar, UnaidedAim, UnaidedStar,
        Send, NextTier, Ladder, Remark, NextTierName, Share, Cascade, BoardName, Rule, List, Row1, NoMoves,
        MoveNumber, AmberMove, AzureMove,
    ],
}

#[derive(Debug)]
pub(crate) struct MatchResult {
    finished: Match,
    moves: MoveList,
    /// How far up the ladder the player is, after a win against the computer.
    climbed: Option<Message>,
    /// The player's rating, after a match of free play with Match me.
    rating: Option<u32>,
    cascade: Option<LargestCascade>,
}

impl MatchResult {
    pub fn new(finished: Match) -> Self {
        Self {
            cascade: LargestCascade::of(&finished),
            finished,
            moves: MoveList::default(),
            climbed: None,
            rating: None,
        }
    }

    /// The match's stage, and the stars that it has earned there.
    fn stars<'a>(&self, context: &'a Context) -> Option<(CampaignStage<'a>, Stars)> {
        let stage = CampaignStage::of(&self.finished, &context.library)?;
        Some((stage, stage.stars_for(&self.finished)))
    }

    /// The id of the opponent to play next: the one that suits the player's rating, or the next rung.
    fn next_tier(&self, context: &Context) -> Option<String> {
        match self.rating {
            _ if self.finished.notes.stage.is_some() => None,
            Some(rating) => Some(
                Dial::built_in()
                    .nearest(rating, self.finished.position().board().game())
                    .to_string(),
            ),
            None => ladder::next_after(&self.finished, &context.library).map(str::to_owned),
        }
    }

    /// Whether a friend has yet to see the last move.
    fn ended_here(&self) -> bool {
        self.finished.seats().friend().is_some()
            && self.finished.last_author() == Some(&Participant::Local)
    }

    pub fn tell_of_change(&self, context: &mut Context) {
        playing::make_current(&self.finished, context);
        context.announce(Wording::new(&self.finished, context).narration(false));
    }
}

impl Controller for MatchResult {
    fn screen(&self) -> Screen {
        Screen::Result
    }

    fn refresh(&mut self, context: &mut Context) {
        if context.saves.matches().catch_up(&mut self.finished) {
            self.cascade = LargestCascade::of(&self.finished);
            self.tell_of_change(context);
        }
        // The match may have ended on another device, or while its pack was away.
        campaign::award_for(&self.finished, context);
        context.board.show_match(&self.finished);
        let is_free_play = self.finished.notes.stage.is_none()
            && self.finished.seats().computer_opponent().is_some();
        let ratings = is_free_play.then(|| context.ratings_to_match()).flatten();
        self.rating = ratings.map(|ratings| ratings[self.finished.position().board().game()]);
        self.climbed = is_free_play
            .then(|| ladder::climbed_by(&self.finished, context))
            .flatten();
    }

    fn advance(&mut self, context: &mut Context) -> Option<Transition> {
        self.moves.follow(&self.finished, context);
        let is_open_again = self.finished.outcome().is_none();
        is_open_again.then(|| Transition::replace(Playing::reopened(self.finished.clone())))
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let wording = Wording::new(&self.finished, context);
        let labels = [
            (Text::AmberName, Text::AmberScore),
            (Text::AzureName, Text::AzureScore),
        ];
        wording.show_score(panel, labels);
        let winner = wording.side_in_focus();
        panel.in_focus = Some(winner);
        panel.say(Text::Winner, wording.about("wins", winner));
        if self.ended_here() {
            panel.offer_main(Button::Send, true);
        }
        let rating = self
            .rating
            .map(|it| Message::new("result-rating").with("rating", it.to_string()));
        let remark = wording
            .early_end()
            .or(wording.tie())
            .or(wording.head_start("result-head-start"));
        let remarks = Vec::from_iter(
            remark
                .or(self.climbed.clone().filter(|_| rating.is_none()))
                .into_iter()
                .chain(rating),
        );
        if !remarks.is_empty() {
            panel.write(Text::Remark, context.sentences(remarks));
        }
        if let Some(cascade) = self.cascade {
            panel.say(Text::Cascade, cascade.message(wording));
        }
        side_panel::describe_board(&self.finished, panel, context);
        self.moves.describe(&self.finished, panel, context);
        let staged = self.stars(context);
        let has_won_stage = staged.is_some_and(|(_, stars)| stars.won);
        if let Some((clear, stars)) =
            staged.and_then(|(stage, stars)| stage.clear_win().zip(Some(stars)))
            && has_won_stage
        {
            stars::describe(stars, clear, panel);
            panel.offer_main(Button::NextStage, true);
        }
        let next_tier = self.next_tier(context);
        if let Some(id) = &next_tier {
            let name = tier_name(id, &context.library);
            panel.offer_main(Button::NextTier, true);
            panel.say(
                Text::NextTierName,
                Message::new("result-next-tier").with("name", name),
            );
        }
        panel.offer(Button::Rematch, true).is_main =
            Some(!self.ended_here() && next_tier.is_none() && !has_won_stage);
        panel.offer(Button::Review, !self.finished.moves().is_empty());
        panel.offer_all([Button::Menu, Button::Share, Button::More]);
        if staged.is_some() {
            panel.offer(Button::Map, true);
        } else if self.finished.seats().computer_opponent().is_some() {
            panel.offer(Button::Ladder, true);
        }
        panel.offer(Button::Undo, self.finished.can_undo());
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        match Button::of(control)? {
            Button::Review => return Some(Transition::push(Review::new(&self.finished)?)),
            Button::Rematch => return Some(enter_match::again(&self.finished, context)),
            Button::NextTier => {
                let tier = self.next_tier(context)?;
                return Some(enter_match::against(&tier, &self.finished, context));
            }
            Button::Ladder => {
                return Some(Transition::push(Ladder::of(
                    self.finished.position().board().game(),
                )));
            }
            Button::Menu => return Some(Transition::HOME),
            Button::More => return Some(Transition::push(More::beside(&self.finished))),
            Button::Send => playing::send_to_friend(&self.finished, context),
            Button::Share => largest_cascade::share(&self.finished, context),
            Button::NextStage | Button::Map => {
                let has_won = self.stars(context).is_some_and(|(_, stars)| stars.won);
                return Some(enter_stage::leave(
                    self.finished.notes.stage.as_ref()?,
                    has_won,
                    context,
                ));
            }
            Button::List | Button::Row1 => {}
            Button::Undo => {
                if !context.saves.matches().catch_up(&mut self.finished) {
                    self.finished.undo();
                    context.save_played(&mut self.finished);
                }
                self.tell_of_change(context);
            }
        }
        None
    }

    fn list(&mut self) -> Option<&mut Scrolling> {
        Some(&mut self.moves.scrolling)
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        match action {
            Action::Undo => Some(Button::Undo.into()),
            Action::Restart => Some(Button::Rematch.into()),
            _ => None,
        }
    }
}

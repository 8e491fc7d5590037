//! What stands above the board: the score, whose turn it is, and a line of advice.

use super::{Playing, Text};
use crate::{Panel, context::Context};
use bloom_content::{Message, Participant};

impl Playing {
    pub(super) fn describe_header(&self, panel: &mut Panel, context: &Context) {
        let names = [Text::AmberName, Text::AzureName].map(Into::into);
        let scores = [Text::AmberScore, Text::AzureScore].map(Into::into);
        context
            .wording(&self.open)
            .show_score(panel, [names, scores]);
        let (side, headline) = context.wording(&self.open).headline();
        panel.in_focus = Some(side);
        panel.say(
            Text::Turn,
            self.hint.headline(self.open.position()).unwrap_or(headline),
        );
        // Even with nothing to say it keeps its room, so that the board stays where it is.
        panel.write(Text::Advice, context.sentences(self.advice(context)));
    }

    fn advice(&self, context: &Context) -> Option<Message> {
        let wording = context.wording(&self.open);
        if let Some(friend) = self.open.seats().friend() {
            let id = match self.open.mover() {
                Some(Participant::Friend) => "by-link-waiting",
                _ => "by-link-side",
            };
            return wording
                .remark()
                .or(Some(context.naming_side(id, friend.other())));
        }
        let is_kept = self.can_go_back().then(|| Message::new("last-match-kept"));
        let remarks = [
            self.hint.reason(wording),
            self.play_out_offer(wording),
            wording.remark(),
            is_kept,
        ];
        remarks.into_iter().flatten().next()
    }

    pub(super) fn announce_swap(&self, context: &mut Context) {
        if let Some(line) = context.wording(&self.open).swap_line() {
            context.announce(context.say(line));
        }
    }
}

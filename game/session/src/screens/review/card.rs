//! The words and the buttons beside the analysis board.

use super::cursor::{Cursor, View};
use super::{Button, Text, study::Study, tree::NodeId, verdict::Verdict};
use crate::{context::Context, panel::Panel, wording::Wording};
use bloom_content::words::Message;

/// All of a review that its card depends on.
#[derive(Clone, Copy)]
pub(super) struct Card<'a> {
    pub study: &'a Study,
    pub cursor: Cursor,
    /// The position on the board.
    pub position: NodeId,
    /// Whether the cursor is on a mistake, or on a line in its place.
    pub is_at_mistake: bool,
    /// Whether the player is being asked for the better move.
    pub is_asking: bool,
    /// Whether the cursor has come here along the best line.
    pub has_line: bool,
    /// Whether that line has more moves to show.
    pub is_playing_line: bool,
    /// Whether a match can start from the position.
    pub can_branch: bool,
}

impl Card<'_> {
    pub fn title(self, context: &Context) -> String {
        let (wording, judgement) = (
            Wording::new(&self.study.subject, context),
            self.study.judgement(),
        );
        match self.cursor.node() {
            None => wording.status(),
            Some(0) => context.say(wording.about("turn", judgement.tree[0].position.turn())),
            Some(node) => context.say(
                wording
                    .about("plays", judgement.mover(node))
                    .with("cell", judgement.tree.name(node)),
            ),
        }
    }

    /// The line under the title: where the cursor is, how far the analysis has come, and what has been tried.
    pub fn subtitle(self, context: &Context) -> String {
        let tree = &self.study.tree;
        let place = match self.cursor {
            Cursor::Summary => Message::new("review-summary").with("moves", tree.end),
            Cursor::Played(node, _) => Message::new("review-move")
                .with("number", node)
                .with("moves", tree.end),
            Cursor::Tried(0) => Message::new("review-position"),
            Cursor::Tried(node) => {
                Message::new("review-line-move").with("number", tree.line_to(node).1.len())
            }
        };
        let tried = Vec::from_iter(tree[self.position].tried.iter().map(|&it| tree.name(it)));
        let place = match (self.study.judgement().percent_done(), self.cursor) {
            (percent @ ..100, Cursor::Played(node, _)) if tried.is_empty() => {
                Message::new("review-move-weighing")
                    .with("number", node)
                    .with("moves", tree.end)
                    .with("percent", percent)
            }
            (percent @ ..100, Cursor::Summary) => {
                Message::new("review-summary-weighing").with("percent", percent)
            }
            _ => place,
        };
        match tried.is_empty() || self.has_line {
            true => context.say(place),
            false => context.say(
                Message::new("review-tried")
                    .with("place", context.say(place))
                    .with("cells", tried.join(", ")),
            ),
        }
    }

    pub fn verdict(self, context: &Context) -> String {
        let verdict = Verdict {
            judgement: self.study.judgement(),
            wording: Wording::new(&self.study.subject, context),
        };
        context.sentences(match self.cursor {
            Cursor::Summary => verdict.summary(),
            Cursor::Played(node, view) if self.is_asking => {
                verdict.question(node, view == View::Reply)
            }
            Cursor::Played(node, _) => verdict.played(node),
            Cursor::Tried(node) if self.has_line => verdict.line(node),
            Cursor::Tried(node) => verdict.tried(node, self.is_asking),
        })
    }

    pub fn offer_buttons(self, panel: &mut Panel) {
        let (judgement, tree) = (self.study.judgement(), &self.study.tree);
        let goes_on = tree[self.position].position.winner().is_none();
        panel.offer(Button::PreviousMove, self.cursor.previous(tree).is_some());
        panel.offer(Button::NextMove, self.cursor.next(tree).is_some());
        match self.cursor {
            Cursor::Played(node, shown) => {
                let buttons = [Button::ShowPlayed, Button::ShowBetter, Button::ShowReply];
                for (button, view) in
                    buttons
                        .into_iter()
                        .zip([View::Played, View::Better, View::Reply])
                {
                    panel.offer_choice(button, view == shown).enabled =
                        view.cell(node, judgement).is_some();
                }
            }
            Cursor::Tried(node) => {
                panel.offer(Button::Return, node > 0).is_main =
                    Some(tree.end > 0 && !self.leads_to_the_line());
                panel.say(
                    Text::ReturnName,
                    if tree.end > 0 {
                        "review-return"
                    } else {
                        "review-return-to-start"
                    },
                );
            }
            Cursor::Summary => {
                panel.offer(Button::Return, true);
                panel.say(Text::ReturnName, "review-from-the-start");
            }
        }
        let can_learn = self.is_at_mistake && !self.is_asking;
        panel.offer(
            if can_learn {
                Button::Learn
            } else {
                Button::SetUp
            },
            true,
        );
        if self.can_branch && (goes_on || self.cursor != Cursor::Summary) {
            panel.offer(Button::PlayFromHere, goes_on);
        }
        if goes_on || self.cursor != Cursor::Summary {
            panel.offer(Button::ShowLine, goes_on).is_main = Some(self.leads_to_the_line());
            panel.say(
                Text::ShowLineName,
                if self.is_playing_line {
                    "review-stop-line"
                } else {
                    "review-show-line"
                },
            );
        }
        if tree.end > 0 {
            let is_main = !matches!(self.cursor, Cursor::Tried(_));
            panel
                .offer(Button::NextMistake, !panel.chart.marks.is_empty())
                .is_main = Some(is_main);
        }
        panel.offer(Button::Chart, tree.end > 0).is_area = true;
        panel.offer_all([Button::Share, Button::Back]);
    }

    /// Whether the natural next step is to see the best line.
    fn leads_to_the_line(self) -> bool {
        let goes_on = self.study.tree[self.position].position.winner().is_none();
        matches!(self.cursor, Cursor::Tried(_))
            && goes_on
            && !self.is_asking
            && (!self.has_line || self.study.tree.end == 0)
    }
}

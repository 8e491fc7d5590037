//! A judgement in words: of the whole match, of one of its moves, and of a move that is tried.

use super::judgement::{Judgement, LEAST_LOSS, Worths};
use super::tree::NodeId;
use crate::{analysis::captures, wording::Wording};
use bloom_ai::Score;
use bloom_content::words::Message;
use bloom_rules::Side;

#[derive(Clone, Copy)]
pub(super) struct Verdict<'a> {
    pub judgement: Judgement<'a>,
    pub wording: Wording<'a>,
}

/// Hundredths of a cell, to the nearest cell.
fn whole(hundredths: i32) -> i32 {
    (hundredths.abs() + 50) / 100
}

impl Verdict<'_> {
    /// How often each person found a best move, and where the match turned.
    pub fn summary(self) -> Vec<Message> {
        let (judgement, tree) = (self.judgement, self.judgement.tree);

        let own = judgement.subject.seats().own_side();
        let accuracy = |side: Side| {
            let moves = tree.played().filter(|&it| judgement.mover(it) == side);
            let sound = moves.clone().filter(|&it| !judgement.is_mistake(it));
            let message = self.wording.about("review-accuracy", side);
            message
                .with("sound", sound.count())
                .with("moves", moves.count())
        };
        let sides = Side::BOTH
            .into_iter()
            .filter(|&side| own.is_none_or(|own| own == side));
        let worst = (judgement.costliest().into_iter())
            .max_by(|&a, &b| judgement.cost(a).total_cmp(&judgement.cost(b)));
        let is_complete = judgement.percent_done() == 100;
        // A thrown win is a fact at once, but a costlier move may yet be found.
        let worst = worst.filter(|&it| is_complete || judgement.throws_a_win(it));
        let turning_point = worst.map(|node| {
            let id = if judgement.throws_a_win(node) {
                "review-summary-thrown"
            } else {
                "review-summary-costliest"
            };
            self.wording
                .about(id, judgement.mover(node))
                .with("number", node)
        });
        if !is_complete {
            return vec![
                Message::new("review-weighing"),
                turning_point.unwrap_or("review-invitation".into()),
            ];
        }
        let invitation = own.map(|_| Message::new("review-invitation"));
        sides
            .map(accuracy)
            .chain(turning_point)
            .chain(invitation)
            .collect()
    }

    /// Asks for the better move, without naming it. `shows_reply` tells what punishes the mistake.
    pub fn question(self, node: NodeId, shows_reply: bool) -> Vec<Message> {
        let id = if self.judgement.throws_a_win(node) {
            "review-ask-win"
        } else {
            "review-ask"
        };
        match self.punishment(node).filter(|_| shows_reply) {
            Some(punishment) => vec![punishment],
            None => vec![Message::new(id)],
        }
    }

    /// How good one of the match's moves was, what punishes it, and how the match then stands.
    pub fn played(self, node: NodeId) -> Vec<Message> {
        let Some(worths) = self.settled(node) else {
            return vec![Message::new("review-weighing")];
        };
        let outlook = match worths.played {
            Score::Estimate(_) => None,
            Score::Exact(margin) => {
                let mover = self.judgement.mover(node);
                let wins = self.judgement.tree[node]
                    .position
                    .turn()
                    .other()
                    .wins_by(margin);
                Some(self.winner(if wins { mover } else { mover.other() }, margin))
            }
        };
        [self.quality(node), self.punishment(node), outlook]
            .into_iter()
            .flatten()
            .collect()
    }

    /// How good a tried move is, how its position stands, and the best move there. While the player
    /// `is_seeking` the better move, the best move is called the opponent's reply, so that nobody
    /// takes it for the answer.
    pub fn tried(self, node: NodeId, is_seeking: bool) -> Vec<Message> {
        let (judgement, tree) = (self.judgement, self.judgement.tree);
        let Some(standing) = self.standing(node) else {
            return vec![Message::new("review-weighing")];
        };
        let quality = match self.comparison(node) {
            Some(better) if !judgement.is_mistake(node) => {
                vec![Message::new("review-found"), better]
            }
            Some(_) if is_seeking => vec![Message::new("review-nearly")],
            None if is_seeking => {
                Vec::from_iter(self.settled(node).map(|_| Message::new("review-not-found")))
            }
            _ => Vec::from_iter(self.quality(node)),
        };
        let best = tree[node].analysis.best().filter(|_| quality.len() < 2);
        let next = best.and_then(|cell| match is_seeking {
            true => self.punishment(node),
            false => Some(
                Message::new("review-best-next").with("cell", judgement.board().cell_name(cell)),
            ),
        });
        quality.into_iter().chain([standing]).chain(next).collect()
    }

    /// How a line of best play stands at `node`, and what it gains over the match's own move.
    pub fn line(self, node: NodeId) -> Vec<Message> {
        let first = self.judgement.tree.line_to(node).1.first().copied();
        let comparison = first.and_then(|first| self.comparison(first));
        let standing = self
            .standing(node)
            .unwrap_or(Message::new("review-weighing"));
        [standing].into_iter().chain(comparison).collect()
    }

    /// A move's worths, once nothing more is to be found out about it.
    fn settled(self, node: NodeId) -> Option<Worths> {
        let worths = self.judgement.worths(node);
        worths.filter(|_| self.judgement.wanted_for(node).is_none())
    }

    fn is_counted(self) -> bool {
        self.judgement.board().game().is_won_by_count()
    }

    fn winner(self, side: Side, margin: i32) -> Message {
        match self.is_counted() && margin != 0 {
            true => self
                .wording
                .about("review-wins-by", side)
                .with("cells", margin.abs()),
            false => self.wording.about("review-wins", side),
        }
    }

    /// Who has won, will win or looks ahead in a position.
    fn standing(self, node: NodeId) -> Option<Message> {
        let position = &self.judgement.tree[node].position;
        let turn = position.turn();
        let ahead = |is_turn: bool| if is_turn { turn } else { turn.other() };
        Some(match (position.winner(), self.judgement.worth(node)?) {
            (Some(winner), _) if self.is_counted() => {
                let end = self.wording.about("review-line-ends", winner);
                end.with("winner", position.score(winner))
                    .with("loser", position.score(winner.other()))
            }
            (Some(winner), _) => self.wording.about("review-line-wins", winner),
            (_, Score::Exact(margin)) => self.winner(ahead(turn.wins_by(margin)), margin),
            (_, Score::Estimate(guess)) if whole(guess) == 0 => Message::new("review-level"),
            (_, Score::Estimate(guess)) => {
                let id = if self.is_counted() {
                    "review-ahead-by"
                } else {
                    "review-ahead"
                };
                self.wording
                    .about(id, ahead(guess > 0))
                    .with("cells", whole(guess))
            }
        })
    }

    /// How much better a tried move is than the mistake that was made in its place, if it is.
    fn comparison(self, node: NodeId) -> Option<Message> {
        let (judgement, tree) = (self.judgement, self.judgement.tree);
        let played =
            Some(tree.before(node) + 1).filter(|&it| it <= tree.end && judgement.is_mistake(it))?;
        let [tried, original] = [self.settled(node)?.played, self.settled(played)?.played];
        let game = judgement.board().game();
        let gain = Some(tried.hundredths(game) - original.hundredths(game))
            .filter(|&it| it >= LEAST_LOSS)?;
        let id = match (tried, original) {
            _ if !self.is_counted() => "review-gain",
            (Score::Exact(_), Score::Exact(_)) => "review-gain-by",
            _ => "review-gain-by-about",
        };
        Some(
            Message::new(id)
                .with("cell", tree.name(node))
                .with("played", tree.name(played))
                .with("cells", whole(gain)),
        )
    }

    fn quality(self, node: NodeId) -> Option<Message> {
        let (judgement, Worths { best, played }) = (self.judgement, self.settled(node)?);
        let (is_proved, loss) = (
            matches!((best, played), (Score::Exact(_), Score::Exact(_))),
            judgement.loss(node),
        );
        let Some(better) = judgement.better(node) else {
            return Some(Message::new(match loss {
                _ if judgement.misses_swap(node) => "review-missed-swap",
                0 if is_proved => "review-best",
                0 => "review-seems-best",
                _ => "review-sound",
            }));
        };
        let id = match is_proved {
            _ if judgement.throws_a_win(node) => "review-throws-a-win",
            _ if !self.is_counted() => "review-better",
            true => "review-better-by",
            false => "review-better-by-about",
        };
        let message = Message::new(id).with("cell", judgement.board().cell_name(better));
        Some(message.with("cells", whole(loss)))
    }

    fn punishment(self, node: NodeId) -> Option<Message> {
        let judgement = self.judgement;
        let of_opponent = |id| self.wording.about(id, judgement.mover(node).other());
        if judgement.is_mistake(node) && judgement.invites_swap(node) {
            return Some(of_opponent("review-reply-swap"));
        }
        let (cell, after) = (judgement.reply(node)?, &judgement.tree[node].position);
        let is_proved = matches!(judgement.worth(node), Some(Score::Exact(_)));
        let message = match captures(after, cell) {
            0 if is_proved => of_opponent("review-reply"),
            0 => of_opponent("review-reply-possible"),
            cells => of_opponent("review-reply-takes").with("cells", cells),
        };
        Some(message.with("cell", after.board().cell_name(cell)))
    }
}

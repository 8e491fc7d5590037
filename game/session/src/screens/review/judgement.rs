//! What each move of a match cost: exactly where that can be proved, and else by estimate.

use crate::analysis::{Analysis, AnalysisKind, captures};
use crate::{context::Context, wording::Wording};
use bloom_ai::{Finding, Score};
use bloom_content::words::Message;
use bloom_matches::Match;
use bloom_rules::{Cell, Position, Side};

const MOST_MARKED: usize = 4;
/// A move that loses fewer hundredths of a cell is as good as the best.
const LEAST_LOSS: i32 = 100;

#[derive(Debug)]
pub(super) struct Judgement {
    moves: Vec<Cell>,
    /// The seat of each move's player, as they sit at the end.
    movers: Vec<Side>,
    /// The positions before each move, and after the last.
    positions: Vec<Position>,
    /// The analysis of each position that isn't the end of the game.
    analyses: Vec<Analysis>,
    /// The side of the one person at this device, whose mistakes matter most to them.
    own_side: Option<Side>,
    has_swap_rule: bool,
    is_swapped: bool,
}

/// What the best choice and the move that was played are worth to the mover.
#[derive(Clone, Copy)]
struct Worths {
    best: Score,
    played: Score,
}

impl Judgement {
    pub fn new(finished: &Match) -> Self {
        let count = finished.moves().len();
        let is_cut_short = finished.position().winner().is_none();
        Self {
            moves: finished.moves().to_vec(),
            movers: Vec::from_iter((0..count).map(|index| finished.seat_of_move(index))),
            positions: finished.positions().collect(),
            analyses: vec![Analysis::default(); count + usize::from(is_cut_short)],
            own_side: finished.seats().own_side(),
            has_swap_rule: finished.options().has_swap_rule,
            is_swapped: finished.is_swapped(),
        }
    }

    pub fn before(&self, index: usize) -> &Position {
        &self.positions[index]
    }

    /// Asks for an analysis of the position before a move. Returns whether it could.
    pub fn ask(&self, index: usize, kind: AnalysisKind, context: &mut Context) -> bool {
        kind.ask(self.before(index), self.may_be_swapped(index), context)
    }

    pub fn learn(&mut self, index: usize, kind: AnalysisKind, advice: Finding) {
        self.analyses[index].learn(kind, advice);
    }

    /// What to find out next: all about the move in view, then enough to draw the chart, then the rest.
    pub fn wanted(&self, shown: usize) -> Option<(usize, AnalysisKind)> {
        let all = 0..self.moves.len();
        let glance = |index| self.lacks(index, AnalysisKind::QuickSurvey);
        self.wanted_for(shown)
            .or_else(|| all.clone().find_map(glance))
            .or_else(|| all.rev().find_map(|index| self.wanted_for(index)))
    }

    fn lacks(&self, index: usize, kind: AnalysisKind) -> Option<(usize, AnalysisKind)> {
        let analysis = self.analyses.get(index)?;
        (!analysis.has(kind)).then_some((index, kind))
    }

    fn wanted_for(&self, index: usize) -> Option<(usize, AnalysisKind)> {
        // A quick survey blames no move by itself: the deep one must agree.
        let is_in_doubt = || self.exact(index).is_none() && self.loss(index) >= LEAST_LOSS;
        [index, index + 1]
            .into_iter()
            .flat_map(|index| {
                [AnalysisKind::QuickSurvey, AnalysisKind::BestMoveProof].map(|kind| (index, kind))
            })
            .find_map(|(index, kind)| self.lacks(index, kind))
            .or_else(|| {
                self.lacks(index, AnalysisKind::DeepSurvey)
                    .filter(|_| is_in_doubt())
            })
    }

    pub fn percent_done(&self) -> usize {
        let indices = 0..self.moves.len();
        let done = indices.filter(|&index| self.wanted_for(index).is_none());
        100 * done.count() / self.moves.len()
    }

    fn is_won_by_count(&self) -> bool {
        self.positions[0].board().game().is_won_by_count()
    }

    /// Whether the other player could take this move over.
    fn may_be_swapped(&self, index: usize) -> bool {
        self.has_swap_rule && index == 0
    }

    /// Whether this move's player could have swapped in its stead.
    fn declines_swap(&self, index: usize) -> bool {
        self.has_swap_rule && index == 1 && !self.is_swapped
    }

    /// What the position after a move is worth to the side that moves next.
    fn next_worth(&self, index: usize) -> Option<Score> {
        let Some(next) = self.analyses.get(index + 1) else {
            return self.positions[index + 1].final_margin().map(Score::Exact);
        };
        match next.proof() {
            Some((_, margin)) => Some(Score::Exact(margin)),
            None => next.estimates().and_then(|it| it.worth(it.best)),
        }
    }

    /// Whether the best answer to a move is to take it over, as far as can be told.
    fn invites_swap(&self, index: usize) -> bool {
        let goes_on = index + 1 < self.analyses.len();
        let favours_amber = |worth| matches!(worth, Score::Exact(..0) | Score::Estimate(..0));
        self.may_be_swapped(index) && goes_on && self.next_worth(index).is_some_and(favours_amber)
    }

    /// Whether a swap is proved to win where this move was made instead.
    fn misses_swap(&self, index: usize) -> bool {
        self.declines_swap(index) && matches!(self.next_worth(0), Some(Score::Exact(..0)))
    }

    fn exact(&self, index: usize) -> Option<Worths> {
        // Where a win has no margin, no move beats one that is proved to win.
        let wins = matches!(self.next_worth(index), Some(Score::Exact(..0)));
        let is_unbeatable = wins && !self.invites_swap(index) && !self.is_won_by_count();
        let (best_move, best) = match is_unbeatable {
            true => (self.moves[index], 1),
            false => self.analyses[index].proof()?,
        };
        let played = match self.next_worth(index) {
            _ if best_move == self.moves[index] => best,
            Some(Score::Exact(margin)) if self.invites_swap(index) => margin,
            Some(Score::Exact(margin)) => -margin,
            _ => return None,
        };
        Some(Worths {
            best: Score::Exact(best),
            played: Score::Exact(played),
        })
    }

    fn worths(&self, index: usize) -> Option<Worths> {
        let analysis = &self.analyses[index];
        let mut worths = self.exact(index).or_else(|| {
            let advice = analysis.estimates()?;
            Some(Worths {
                best: advice.worth(analysis.best()?)?,
                played: advice.worth(self.moves[index])?,
            })
        })?;
        if self.misses_swap(index)
            && let Some(Score::Exact(azures)) = self.next_worth(0)
        {
            worths.best = Score::Exact(-azures);
        }
        Some(worths)
    }

    /// How much worse a move is than the best, in hundredths of a cell.
    fn loss(&self, index: usize) -> i32 {
        let game = self.positions[index].board().game();
        let loss = |worths: Worths| worths.best.hundredths(game) - worths.played.hundredths(game);
        self.worths(index).map_or(0, loss)
    }

    fn is_mistake(&self, index: usize) -> bool {
        self.wanted_for(index).is_none()
            && (self.loss(index) >= LEAST_LOSS || self.misses_swap(index))
    }

    /// The move that should have been made, once it is sure that there is one.
    pub fn better(&self, index: usize) -> Option<Cell> {
        let best = self.analyses[index].best();
        best.filter(|_| self.is_mistake(index) && !self.misses_swap(index))
    }

    /// The best answer to a mistake, unless that is a swap.
    pub fn reply(&self, index: usize) -> Option<Cell> {
        let best = self.analyses.get(index + 1)?.best();
        best.filter(|_| self.is_mistake(index) && !self.invites_swap(index))
    }

    /// Amber's lead after a move, from -1 to 1.
    pub fn ambers_lead(&self, index: usize) -> Option<f32> {
        let before = &self.positions[index];
        // The chart is of the sides, whoever a swap gives them to.
        if self.may_be_swapped(index) {
            return Some(-self.next_worth(index)?.lead(before.board()));
        }
        let lead = self.worths(index)?.played.lead(before.board());
        Some(if before.turn() == Side::Amber {
            lead
        } else {
            -lead
        })
    }

    /// The moves that did the most to change who was ahead, in the order of play.
    pub fn costliest(&self) -> Vec<usize> {
        let cost = |index: usize| {
            let board = self.positions[index].board();
            let Some(Worths { best, played }) = self.worths(index) else {
                return 0.0;
            };
            // A win that is thrown away outweighs any other slip.
            best.lead(board) - played.lead(board)
                + 2.0 * f32::from(self.throws_a_win(index, best, played))
        };
        let indices = 0..self.moves.len();
        let mut marked: Vec<_> = indices.filter(|&index| self.is_mistake(index)).collect();
        let is_own = |&index: &usize| Some(self.movers[index]) == self.own_side;
        if marked.iter().any(is_own) {
            marked.retain(is_own);
        }
        marked.sort_by(|&a, &b| cost(b).total_cmp(&cost(a)));
        marked.truncate(MOST_MARKED);
        marked.sort_unstable();
        marked
    }

    /// How good a move was, what punishes it, and how the match then stands.
    pub fn verdict(&self, index: usize, wording: Wording) -> Vec<Message> {
        let worths = self
            .worths(index)
            .filter(|_| self.wanted_for(index).is_none());
        let Some(worths) = worths else {
            return vec![Message::new("review-weighing")];
        };
        let outlook = match worths.played {
            Score::Estimate(_) => None,
            Score::Exact(margin) => {
                let winner = match self.positions[index].turn().wins_by(margin) {
                    true => self.movers[index],
                    false => self.movers[index].other(),
                };
                Some(match self.is_won_by_count() && margin != 0 {
                    true => wording
                        .about("review-wins-by", winner)
                        .with("cells", margin.abs()),
                    false => wording.about("review-wins", winner),
                })
            }
        };
        let quality = Some(self.quality(index, worths));
        let sentences = [quality, self.punishment(index, wording), outlook];
        sentences.into_iter().flatten().collect()
    }

    fn quality(&self, index: usize, Worths { best, played }: Worths) -> Message {
        let (board, loss) = (self.positions[index].board(), self.loss(index));
        let is_proved = matches!((best, played), (Score::Exact(_), Score::Exact(_)));
        let Some(better) = self.better(index) else {
            return Message::new(match loss {
                _ if self.misses_swap(index) => "review-missed-swap",
                0 if is_proved => "review-best",
                0 => "review-seems-best",
                _ => "review-sound",
            });
        };
        let id = match is_proved {
            _ if self.throws_a_win(index, best, played) => "review-throws-a-win",
            _ if !self.is_won_by_count() => "review-better",
            true => "review-better-by",
            false => "review-better-by-about",
        };
        let message = Message::new(id).with("cell", board.cell_name(better));
        message.with("cells", (loss + 50) / 100)
    }

    fn punishment(&self, index: usize, wording: Wording) -> Option<Message> {
        let of_opponent = |id| wording.about(id, self.movers[index].other());
        if self.is_mistake(index) && self.invites_swap(index) {
            return Some(of_opponent("review-reply-swap"));
        }
        let (cell, after) = (self.reply(index)?, &self.positions[index + 1]);
        let is_proved = matches!(self.next_worth(index), Some(Score::Exact(_)));
        let message = match captures(after, cell) {
            0 if is_proved => of_opponent("review-reply"),
            0 => of_opponent("review-reply-possible"),
            cells => of_opponent("review-reply-takes").with("cells", cells),
        };
        Some(message.with("cell", after.board().cell_name(cell)))
    }

    fn throws_a_win(&self, index: usize, best: Score, played: Score) -> bool {
        let wins = |margin| self.positions[index].turn().wins_by(margin);
        matches!((best, played), (Score::Exact(best), Score::Exact(played)) if wins(best) && !wins(played))
    }
}

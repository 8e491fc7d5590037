//! What each move of a match cost: exactly where that can be proved, and else by estimate.

use crate::{
    ai_request::Advice,
    analysis::{Analysis, Study, captures},
    wording::Wording,
};
use bloom_ai::Score;
use bloom_content::{Match, Message};
use bloom_rules::{Cell, Position, Side};

const MOST_MARKED: usize = 4;
/// A move that loses fewer hundredths of a cell is as good as the best.
const LEAST_LOSS: i32 = 100;

#[derive(Debug)]
pub(super) struct Judgement {
    moves: Vec<Cell>,
    /// Before each move, and after the last.
    positions: Vec<Position>,
    /// Of the position before each move.
    analyses: Vec<Analysis>,
    /// The side of the one person at this device, whose mistakes matter most to them.
    own_side: Option<Side>,
}

/// What the best move and the one that was played are worth to the mover.
#[derive(Clone, Copy)]
struct Worths {
    best: Score,
    played: Score,
}

impl Judgement {
    pub fn new(finished: &Match) -> Self {
        Self {
            moves: finished.moves().to_vec(),
            positions: finished.positions().collect(),
            analyses: vec![Analysis::default(); finished.moves().len()],
            own_side: finished.seats().own_side(),
        }
    }

    /// The position before a move.
    pub fn before(&self, index: usize) -> &Position {
        &self.positions[index]
    }

    pub fn learn(&mut self, index: usize, study: Study, advice: Advice) {
        self.analyses[index].learn(study, advice);
    }

    /// What to find out next: all about the move in view, then enough to draw the chart, then the rest.
    pub fn wanted(&self, shown: usize) -> Option<(usize, Study)> {
        let all = 0..self.moves.len();
        let glance = |index| self.lacks(index, Study::Glance);
        self.wanted_for(shown)
            .or_else(|| all.clone().find_map(glance))
            .or_else(|| all.rev().find_map(|index| self.wanted_for(index)))
    }

    fn lacks(&self, index: usize, study: Study) -> Option<(usize, Study)> {
        let analysis = self.analyses.get(index)?;
        analysis.of(study).is_none().then_some((index, study))
    }

    fn wanted_for(&self, index: usize) -> Option<(usize, Study)> {
        // A glance blames nothing by itself: the hint's own search must agree.
        let is_in_doubt = || self.exact(index).is_none() && self.loss(index) >= LEAST_LOSS;
        [index, index + 1]
            .into_iter()
            .flat_map(|index| [Study::Glance, Study::Proof].map(|study| (index, study)))
            .find_map(|(index, study)| self.lacks(index, study))
            .or_else(|| self.lacks(index, Study::Survey).filter(|_| is_in_doubt()))
    }

    pub fn percent_done(&self) -> usize {
        let indices = 0..self.moves.len();
        let done = indices.filter(|&index| self.wanted_for(index).is_none());
        100 * done.count() / self.moves.len()
    }

    /// The final margin for the side to move before a move, if it is proved.
    fn margin(&self, index: usize) -> Option<i32> {
        match self.analyses.get(index) {
            Some(analysis) => analysis.proof().map(|(_, margin)| margin),
            None => self.positions[index].final_margin(),
        }
    }

    fn exact(&self, index: usize) -> Option<Worths> {
        let (best_move, best) = self.analyses[index].proof()?;
        let played = match best_move == self.moves[index] {
            true => best,
            false => -self.margin(index + 1)?,
        };
        Some(Worths {
            best: Score::Exact(best),
            played: Score::Exact(played),
        })
    }

    fn worths(&self, index: usize) -> Option<Worths> {
        self.exact(index).or_else(|| {
            let advice = self.analyses[index].estimates()?;
            Some(Worths {
                best: advice.worth(advice.best)?,
                played: advice.worth(self.moves[index])?,
            })
        })
    }

    /// In hundredths of a cell.
    fn loss(&self, index: usize) -> i32 {
        let game = self.positions[index].board().game();
        let loss = |worths: Worths| worths.best.hundredths(game) - worths.played.hundredths(game);
        self.worths(index).map_or(0, loss)
    }

    /// The move that should have been made, once it is sure that there is one.
    pub fn better(&self, index: usize) -> Option<Cell> {
        let is_mistake = self.wanted_for(index).is_none() && self.loss(index) >= LEAST_LOSS;
        self.analyses[index].best().filter(|_| is_mistake)
    }

    /// The best answer to a mistake.
    pub fn reply(&self, index: usize) -> Option<Cell> {
        self.better(index)?;
        self.analyses.get(index + 1)?.best()
    }

    /// After a move, from -1 to 1.
    pub fn ambers_lead(&self, index: usize) -> Option<f32> {
        let before = &self.positions[index];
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
            best.lead(board) - played.lead(board) + 2.0 * f32::from(throws_a_win(best, played))
        };
        let indices = 0..self.moves.len();
        let mut marked: Vec<_> = indices
            .filter(|&index| self.better(index).is_some())
            .collect();
        let is_own = |&index: &usize| Some(self.positions[index].turn()) == self.own_side;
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
        let before = &self.positions[index];
        let punishment = self.reply(index).map(|cell| {
            let message = match captures(&self.positions[index + 1], cell) {
                0 => wording.about("review-reply", before.turn().other()),
                cells => wording
                    .about("review-reply-takes", before.turn().other())
                    .with("cells", cells),
            };
            message.with("cell", before.board().cell_name(cell))
        });
        let outlook = match worths.played {
            Score::Estimate(_) => None,
            Score::Exact(margin) => {
                let winner = if margin > 0 {
                    before.turn()
                } else {
                    before.turn().other()
                };
                Some(match before.board().game().is_won_by_count() {
                    true => wording
                        .about("review-wins-by", winner)
                        .with("cells", margin.abs()),
                    false => wording.about("review-wins", winner),
                })
            }
        };
        let sentences = [Some(self.quality(index, worths)), punishment, outlook];
        sentences.into_iter().flatten().collect()
    }

    fn quality(&self, index: usize, Worths { best, played }: Worths) -> Message {
        let (board, loss) = (self.positions[index].board(), self.loss(index));
        let Some(better) = self.better(index) else {
            return Message::new(if loss == 0 {
                "review-best"
            } else {
                "review-sound"
            });
        };
        let id = match (best, played) {
            _ if throws_a_win(best, played) => "review-throws-a-win",
            _ if !board.game().is_won_by_count() => "review-better",
            (Score::Exact(_), Score::Exact(_)) => "review-better-by",
            _ => "review-better-by-about",
        };
        let message = Message::new(id).with("cell", board.cell_name(better));
        message.with("cells", (loss + 50) / 100)
    }
}

fn throws_a_win(best: Score, played: Score) -> bool {
    matches!((best, played), (Score::Exact(1..), Score::Exact(..0)))
}

//! A hint: first the best move and the reason for it, and then what every move is worth.

mod shading;

use crate::analysis::{Analysis, AnalysisKind, captures};
use crate::{board_in_play::Marks, context::Context, wording::Wording};
use bloom_ai::{can_offer_play_out, is_cheap_to_prove_every_move, with_turn_passed};
use bloom_content::words::Message;
use bloom_matches::Match;
use bloom_rules::Position;
use bloom_view::motion::Aim;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Level {
    #[default]
    Off,
    Best,
    Shaded,
}

/// Why a move is recommended.
#[derive(Clone, Copy, Debug)]
enum Reason {
    /// The mover's final margin with best play.
    Proved(i32),
    /// The move seems to leave the opponent little to gain by a swap.
    Even,
    Takes(usize),
    /// How many cells fewer the opponent can then take at once.
    Saves(usize),
    /// How many cells the move seems ahead of a middling one.
    Gains(i32),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Hint {
    level: Level,
    /// Whether the level has been read out.
    is_announced: bool,
    analysis: Analysis,
    asked: Option<AnalysisKind>,
    /// The reason, with the position that it is about.
    reason: Option<(Reason, Position)>,
}

impl Hint {
    pub fn request(&mut self, context: &mut Context) {
        self.level = match self.level {
            Level::Off => Level::Best,
            Level::Best => Level::Shaded,
            Level::Shaded => Level::Off,
        };
        self.is_announced = false;
        if self.level == Level::Off {
            context.stop_thinking();
        }
    }

    pub fn is_on(&self) -> bool {
        self.level != Level::Off
    }

    /// The mover's final margin with best play, if that is proved.
    pub fn proved_margin(&self) -> Option<i32> {
        self.analysis.proof().map(|(_, margin)| margin)
    }

    /// Whether the analysis is enough for the level that is asked for.
    fn is_ready(&self) -> bool {
        let is_proved = match self.level {
            Level::Off | Level::Best => self.analysis.proof().is_some(),
            Level::Shaded => self.analysis.proofs().is_some(),
        };
        is_proved || self.analysis.has(AnalysisKind::DeepSurvey)
    }

    /// What to find out next. The shading is prepared before it is asked for, unless that takes long.
    fn wanted(&self, open: &Match) -> Option<AnalysisKind> {
        let lacks = |kind| (!self.analysis.has(kind)).then_some(kind);
        if let Some(proof) = lacks(AnalysisKind::BestMoveProof) {
            return Some(proof).filter(|_| self.is_on() || may_end_early(open));
        }
        if !self.is_on() || self.analysis.proofs().is_some() {
            return None;
        }
        match self
            .analysis
            .proof()
            .and(lacks(AnalysisKind::EveryMoveProof))
        {
            Some(proofs) => Some(proofs).filter(|_| {
                self.level == Level::Shaded || is_cheap_to_prove_every_move(open.position())
            }),
            None => lacks(AnalysisKind::DeepSurvey),
        }
    }

    /// Takes any answer, and asks the next question. Returns whether there is more to show.
    pub fn advance(&mut self, open: &Match, context: &mut Context) -> bool {
        let (position, answer) = (open.position(), self.asked.zip(context.ai.take()));
        let has_learnt = answer.is_some();
        if let Some((kind, advice)) = answer {
            self.analysis.learn(kind, advice);
            self.reason = self
                .find_reason(open)
                .map(|reason| (reason, position.clone()));
        }
        if self.is_on() && self.is_ready() && !self.is_announced {
            self.is_announced = true;
            let sentences = [
                self.headline(position),
                self.reason(Wording::new(open, context)),
            ];
            context.announce(context.sentences(sentences.into_iter().flatten()));
        }
        if let Some(kind) = self.wanted(open)
            && kind.ask(position, open.awaits_even_opening(), context)
        {
            self.asked = Some(kind);
        }
        has_learnt
    }

    fn best(&self, position: &Position) -> Option<Aim> {
        Aim::at(position, self.analysis.best()?)
    }

    pub fn headline(&self, position: &Position) -> Option<Message> {
        Some(match self.level {
            Level::Off => return None,
            _ if !self.is_ready() => Message::new("hint-looking"),
            Level::Shaded => Message::new("hint-shaded"),
            Level::Best => {
                let aim = self.best(position)?;
                let cell = position.board().cell_name(aim.cell);
                Message::new("hint-try")
                    .with("cell", cell)
                    .with("cells", aim.gain)
            }
        })
    }

    pub fn reason(&self, wording: Wording) -> Option<Message> {
        let (reason, position) = self.reason.as_ref()?;
        let (mover, is_counted) = (position.turn(), position.board().game().is_won_by_count());
        let of_opponent = |id| wording.about(id, mover.other());
        Some(match (self.level, *reason) {
            (Level::Off, _) => return None,
            (Level::Shaded, _) if self.is_ready() => match self.analysis.proofs() {
                Some(_) => Message::new("hint-shaded-reason"),
                None => Message::new("hint-shaded-estimate"),
            },
            (_, Reason::Proved(margin)) => match (mover.wins_by(margin), is_counted && margin != 0)
            {
                (true, true) => Message::new("hint-wins-by").with("cells", margin),
                (true, false) => Message::new("hint-wins"),
                (false, true) => of_opponent("hint-loses-by").with("cells", -margin),
                (false, false) => of_opponent("hint-loses"),
            },
            (_, Reason::Even) => Message::new("hint-even"),
            (_, Reason::Takes(cells)) => of_opponent("hint-takes").with("cells", cells),
            (_, Reason::Saves(cells)) => of_opponent("hint-saves").with("cells", cells),
            (_, Reason::Gains(0)) => Message::new("hint-quiet"),
            (_, Reason::Gains(cells)) => Message::new("hint-gains").with("cells", cells),
        })
    }

    fn find_reason(&self, open: &Match) -> Option<Reason> {
        let position = open.position();
        if let Some((_, margin)) = self.analysis.proof() {
            return Some(Reason::Proved(margin));
        }
        let advice = self.analysis.estimates()?;
        let after = position.play(advice.best).ok()?.after;
        let threat = largest_capture(&with_turn_passed(position));
        let (takes, saves) = (
            captures(position, advice.best),
            threat.saturating_sub(largest_capture(&after)),
        );
        let losses = advice.sorted_losses(position.board().game());
        Some(match advice.certain_margin() {
            Some(margin) => Reason::Proved(margin),
            None if open.awaits_even_opening() => Reason::Even,
            None if saves > takes => Reason::Saves(saves),
            None if takes > 0 => Reason::Takes(takes),
            // Where a move may lose by force, a loss is no number of cells.
            None => {
                let middling = losses
                    .get(losses.len() / 2)
                    .map_or(0.0, |&loss| loss as f32 / 100.0);
                Reason::Gains((middling.round() as i32).min(position.board().points() as i32))
            }
        })
    }

    pub fn marks(&self, position: &Position) -> Marks {
        let best = self.analysis.best();
        let mut marks = Marks {
            recommended: best.filter(|_| self.is_on()),
            ..Marks::default()
        };
        let (game, survey) = (
            position.board().game(),
            self.analysis.survey(AnalysisKind::DeepSurvey),
        );
        match (self.level, self.analysis.proofs(), survey) {
            (Level::Best, ..) => marks.preview = self.best(position),
            (Level::Shaded, Some(proofs), _) => {
                marks.shades = shading::of_proofs(proofs, game, position.turn())
            }
            (Level::Shaded, None, Some(survey)) => {
                marks.shades = shading::of_estimates(survey, best, game);
            }
            _ => {}
        }
        marks
    }
}

/// Whether to seek a proof unasked, so that the rest of the match can be played out.
fn may_end_early(open: &Match) -> bool {
    open.seats().friend().is_none() && can_offer_play_out(open.position())
}

fn largest_capture(position: &Position) -> usize {
    let moves = position.legal_moves().into_iter();
    moves
        .map(|cell| captures(position, cell))
        .max()
        .unwrap_or(0)
}

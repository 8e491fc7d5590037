//! Joins two friends' copies of a match by link, when a resignation has crossed another link.

use super::{Match, Step};
use bloom_rules::Side;

impl Match {
    /// The one ended match that this copy and `other` come to, if either holds a resignation that
    /// crossed a step of the other player's. Both friends get the same steps from it.
    pub(crate) fn joined_across_resignation(&self, other: &Self) -> Option<Self> {
        // Where both have resigned, the first player's resignation stands.
        let ended = Side::BOTH.into_iter().find_map(|resigner| {
            let ours = self.resignation_across(other, resigner);
            ours.or_else(|| other.resignation_across(self, resigner))
        })?;
        let mut joined = self.clone();
        joined.go_to(0);
        joined.line = ended.line;
        joined.go_to(ended.made);
        Some(joined)
    }

    /// This copy without a resignation that has been taken back, which no friend could answer.
    pub(crate) fn without_undone_resignation(&self) -> Self {
        let mut open = self.clone();
        if open.can_redo() {
            open.line
                .pop_if(|step| matches!(step, Step::Resignation(_)));
        }
        open
    }

    /// The ended match, if whoever began as `resigner` has resigned in this copy and taken no other
    /// way in `other`. The step that crossed the resignation is kept before it where it fits.
    fn resignation_across(&self, other: &Self, resigner: Side) -> Option<Self> {
        self.resigned()
            .filter(|_| self.first_side_of(self.made - 1) == resigner)?;
        let (ours, theirs) = (self.steps_on_the_board(), other.steps_on_the_board());
        let shared = ours.iter().zip(theirs).take_while(|(a, b)| a == b).count();
        let has_played_on = (shared..theirs.len()).any(|at| other.first_side_of(at) == resigner);
        if has_played_on || ours.len() > shared + 1 {
            return None;
        }
        if ours.len() > shared || other.position.winner().is_some() {
            return Some(self.clone());
        }
        let mut ended = other.clone();
        ended.go_to(theirs.len());
        let side = match ended.is_swapped() {
            true => resigner.other(),
            false => resigner,
        };
        ended.resign(side).then_some(ended)
    }

    /// The moves and any swap that stand.
    fn steps_on_the_board(&self) -> &[Step] {
        &self.line[..self.made - usize::from(self.resigned().is_some())]
    }
}

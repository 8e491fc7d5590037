//! A board's balance at all strengths: whether it is worth playing, and the report as text.

use super::{Fairness, Strength};
use bloom_content::text::printable;
use bloom_rules::{Cell, Side};
use std::fmt;

/// The largest share of the wins that a side may have, averaged over the strengths.
const MAX_MEAN_SHARE: f64 = 0.65;
/// The fewest moves in a match, averaged over the strengths.
const MIN_MOVES: f64 = 12.0;
// Strong players see cascades coming and hold a lead, so these two need to be met at one strength
// only. Each is about half of what the classic board reaches.
const MIN_LEAD_CHANGES: f64 = 0.5;
const MIN_CASCADE_SHARE: f64 = 0.03;
/// With fewer games at a strength, chance alone would often decide the verdict.
const MIN_GAMES: u32 = 50;
/// The most characters in a line of the report.
const LINE_WIDTH: usize = 52;

/// How a board plays. It displays as a report, in lines of at most 52 characters.
#[derive(Clone, Debug, PartialEq)]
pub struct Balance {
    /// Each tier's results, in the order that the tiers were given.
    pub strengths: Vec<Strength>,
    /// Whether the games had the swap rule. Amber then stands for whoever moved first.
    pub has_swap_rule: bool,
    /// The number of distinct openings, at the strength with the fewest. Without the swap rule,
    /// every strength plays the same ones.
    pub openings: u32,
    /// Every legal first move, with its worth by a search with the highest ranked tier's weights:
    /// from 0 for the worst, or a proven loss, to 1 for the best, or a proven win.
    /// Moves that hardly differ all lie near 0.5.
    pub first_moves: Vec<(Cell, f32)>,
}

impl Balance {
    /// Whether the board meets every criterion that [`Balance::verdict`] names.
    pub fn is_worth_playing(&self) -> bool {
        self.has_enough_games() && self.failed_criterion().is_none()
    }

    /// Whether the board is surely fair at every strength.
    pub fn is_fair(&self) -> bool {
        self.has_enough_games() && self.doubt().is_none()
    }

    /// Says in one sentence whether the board is worth playing, and which criterion decides it.
    pub fn verdict(&self) -> String {
        if !self.has_enough_games() {
            return format!("Too few games to judge: play at least {MIN_GAMES} at each strength.");
        }
        match (self.failed_criterion(), self.doubt()) {
            (Some(criterion), _) => format!("Not worth playing yet: {criterion}."),
            (None, Some(doubt)) => format!("Worth playing, but {doubt}."),
            (None, None) => {
                "Worth playing: fair at every strength, the lead changes hands, and moves cascade."
                    .to_owned()
            }
        }
    }

    fn has_enough_games(&self) -> bool {
        self.strengths.iter().map(|strength| strength.games).min() >= Some(MIN_GAMES)
    }

    /// Averages a figure over the strengths.
    pub(crate) fn mean(&self, figure: impl Fn(&Strength) -> f64) -> f64 {
        self.strengths.iter().map(figure).sum::<f64>() / self.strengths.len() as f64
    }

    /// Describes the first criterion that the board fails.
    fn failed_criterion(&self) -> Option<String> {
        let max =
            |figure: fn(&Strength) -> _| self.strengths.iter().map(figure).fold(0.0, f64::max);
        Some(if self.mean(|strength| strength.moves) < MIN_MOVES {
            format!("a match is over in under {MIN_MOVES} moves")
        } else if let Some(wins) = self.unfair_wins() {
            format!("{wins}, which is unfair")
        } else if max(|strength| strength.lead_changes) < MIN_LEAD_CHANGES {
            format!("the lead changes under {MIN_LEAD_CHANGES} times a match")
        } else if max(|strength| strength.cascade_share) < MIN_CASCADE_SHARE {
            let percent = MIN_CASCADE_SHARE * 100.0;
            format!("under {percent:.0}% of the moves cascade")
        } else {
            return None;
        })
    }

    /// Describes a side's wins, if they are too many at one strength or on average.
    fn unfair_wins(&self) -> Option<String> {
        let at_one = |strength: &Strength| match strength.fairness() {
            Fairness::Unfair(side) => Some(self.describe_wins_at(strength, side)),
            Fairness::Fair | Fairness::Unsure | Fairness::Leans(_) => None,
        };
        let on_average = |side| {
            let share = self.mean(|strength| strength.share(side));
            (share > MAX_MEAN_SHARE).then(|| self.describe_wins(side, share) + " in all")
        };
        let at_one = self.strengths.iter().find_map(at_one);
        at_one.or_else(|| Side::BOTH.into_iter().find_map(on_average))
    }

    /// Describes the first strength at which the board is not surely fair.
    fn doubt(&self) -> Option<String> {
        let doubt = |strength: &Strength| match strength.fairness() {
            Fairness::Fair => None,
            Fairness::Leans(side) | Fairness::Unfair(side) => {
                Some(self.describe_wins_at(strength, side))
            }
            Fairness::Unsure => {
                let name = printable(&strength.name);
                Some(format!("too few games differ to be sure of {name}"))
            }
        };
        self.strengths.iter().find_map(doubt)
    }

    fn describe_wins_at(&self, strength: &Strength, side: Side) -> String {
        let wins = self.describe_wins(side, strength.share(side));
        format!("{wins} at {}", printable(&strength.name))
    }

    fn describe_wins(&self, side: Side, share: f64) -> String {
        let side = match (self.has_swap_rule, side) {
            (false, _) => side.to_string(),
            (true, Side::Amber) => "the first player".to_owned(),
            (true, Side::Azure) => "the second player".to_owned(),
        };
        format!("{side} wins {:.0}%", share * 100.0)
    }

    /// Returns the whole report. `with_swap` adds each strength's share under the swap rule.
    fn text(&self, verdict: String, with_swap: Option<&Self>) -> String {
        let (strengths, openings) = (&self.strengths, self.openings);
        let mut lines = vec![verdict];
        let is_favoured = |side| strengths.iter().any(|it| it.favours() == Some(side));
        if Side::BOTH.into_iter().all(is_favoured) {
            lines.push("The favoured side changes with strength.".to_owned());
        }
        if strengths.iter().any(|strength| openings < strength.games) {
            lines.push(format!(
                "Different openings: only {openings}, so games may repeat."
            ));
        }
        let first = match self.has_swap_rule {
            true => "the first player",
            false => "amber, first,",
        };
        for (index, strength) in strengths.iter().enumerate() {
            let (name, wins, games) = (printable(&strength.name), strength.wins, strength.games);
            lines.push(String::new());
            lines.push(format!("{name}: {first} won {wins} of {games}"));
            lines.push(strength.describe_share());
            if self.has_swap_rule {
                lines.push(format!("the second swapped in {}", strength.swaps));
            }
            if let Some(swapped) = with_swap.map(|report| &report.strengths[index]) {
                lines.push(format!("with the swap {}", swapped.describe_share()));
            }
            lines.extend(strength.describe_play());
        }
        Vec::from_iter(lines.iter().map(|line| wrap(line))).join("\n")
    }
}

impl fmt::Display for Balance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(self.verdict(), None))
    }
}

/// How a board plays without the swap rule and with it. It displays as one report.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// The balance without the swap rule.
    pub plain: Balance,
    /// The balance under the swap rule.
    pub with_swap: Balance,
}

impl Assessment {
    /// Gives the verdict without the swap rule, and says whether that rule makes the board fair.
    pub fn verdict(&self) -> String {
        let with_swap = match self.with_swap.doubt() {
            _ if !self.with_swap.has_enough_games() => return self.plain.verdict(),
            Some(doubt) => doubt,
            None => "it is fair at every strength".to_owned(),
        };
        format!("{} With the swap, {with_swap}.", self.plain.verdict())
    }
}

impl fmt::Display for Assessment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.plain.text(self.verdict(), Some(&self.with_swap)))
    }
}

fn wrap(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= LINE_WIDTH => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}

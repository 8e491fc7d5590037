//! A board's balance in words.

use crate::{Balance, Strength, interval};
use bloom_content::printable;
use bloom_rules::Side;
use std::fmt;

/// The most characters in a line.
const WIDTH: usize = 52;

/// In a match, averaged over the strengths.
const FEWEST_MOVES: f64 = 12.0;
/// What a side may win, averaged over the strengths.
const MOST_WINS: f64 = 0.65;
/// What a side may win at any one strength.
const MOST_WINS_AT_ONE: f64 = 0.8;
// Strong players see cascades coming and hold a lead, so these two need to be met at one strength
// only. Each is about half of what the classic board reaches.
const FEWEST_LEAD_CHANGES: f64 = 0.5;
const LEAST_CASCADE_SHARE: f64 = 0.03;
/// With fewer games at a strength, chance alone would often break those limits.
const FEWEST_GAMES: u32 = 50;

impl Strength {
    /// The side that wins more than half, if the interval is sure of one.
    pub fn favours(&self) -> Option<Side> {
        match self.interval {
            (low, _) if low > 0.5 => Some(Side::Amber),
            (_, high) if high < 0.5 => Some(Side::Azure),
            _ => None,
        }
    }

    fn share(&self, side: Side) -> f64 {
        let wins = [self.wins, self.games - self.wins][side.index()];
        f64::from(wins) / f64::from(self.games)
    }
}

impl Balance {
    /// Whether it meets every criterion that [`Balance::verdict`] names.
    pub fn worth_playing(&self) -> bool {
        self.has_enough_games() && self.objection().is_none()
    }

    /// One sentence on whether the board is worth playing, with the criterion that decides it.
    pub fn verdict(&self) -> String {
        if !self.has_enough_games() {
            return format!(
                "Too few games to judge: play at least {FEWEST_GAMES} at each strength."
            );
        }
        match self.objection() {
            Some(objection) => format!("Not worth playing yet: {objection}."),
            None => format!(
                "Worth playing: neither side wins over {:.0}% in all, the lead changes hands, and moves cascade.",
                MOST_WINS * 100.0
            ),
        }
    }

    fn has_enough_games(&self) -> bool {
        self.strengths.iter().map(|strength| strength.games).min() >= Some(FEWEST_GAMES)
    }

    fn mean(&self, part: impl Fn(&Strength) -> f64) -> f64 {
        self.strengths.iter().map(part).sum::<f64>() / self.strengths.len() as f64
    }

    fn objection(&self) -> Option<String> {
        if self.mean(|strength| strength.moves) < FEWEST_MOVES {
            return Some(format!("a match is over in under {FEWEST_MOVES} moves"));
        }
        if let Some(unfair) = Side::BOTH
            .into_iter()
            .find_map(|side| self.unfairness(side))
        {
            return Some(unfair);
        }
        let most = |part: fn(&Strength) -> f64| self.strengths.iter().map(part).fold(0.0, f64::max);
        if most(|strength| strength.lead_changes) < FEWEST_LEAD_CHANGES {
            return Some(format!(
                "the lead changes under {FEWEST_LEAD_CHANGES} times a match"
            ));
        }
        (most(|strength| strength.cascade_share) < LEAST_CASCADE_SHARE).then(|| {
            format!(
                "under {:.0}% of the moves cascade",
                LEAST_CASCADE_SHARE * 100.0
            )
        })
    }

    fn unfairness(&self, side: Side) -> Option<String> {
        let overall = (
            self.mean(|strength| strength.share(side)),
            MOST_WINS,
            "in all".to_owned(),
        );
        let each = self.strengths.iter().map(|strength| {
            (
                strength.share(side),
                MOST_WINS_AT_ONE,
                format!("at {}", printable(&strength.name)),
            )
        });
        let (share, most, scope) = [overall]
            .into_iter()
            .chain(each)
            .find(|(share, most, _)| share > most)?;
        let [share, most] = [share, most].map(|share| share * 100.0);
        let side = match (self.has_swap_rule, side) {
            (false, _) => side.to_string(),
            (true, Side::Amber) => "the first player".to_owned(),
            (true, Side::Azure) => "the second player".to_owned(),
        };
        Some(format!(
            "{side} wins {share:.0}% {scope}, and over {most:.0}% is unfair"
        ))
    }
}

impl fmt::Display for Balance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = vec![self.verdict()];
        let favoured = |side| {
            self.strengths
                .iter()
                .any(|strength| strength.favours() == Some(side))
        };
        if Side::BOTH.into_iter().all(favoured) {
            lines.push("The favoured side changes with strength.".to_owned());
        }
        if self
            .strengths
            .iter()
            .any(|strength| self.openings < strength.games)
        {
            lines.push(format!(
                "Different openings: only {}, so games may repeat.",
                self.openings
            ));
        }
        for strength in &self.strengths {
            let Strength {
                games,
                wins,
                moves,
                lead_changes,
                cascade_size,
                largest_cascade,
                ..
            } = *strength;
            let cascades = strength.cascade_share * 100.0;
            let first = if self.has_swap_rule {
                "the first player"
            } else {
                "amber, first,"
            };
            lines.extend([
                String::new(),
                format!(
                    "{}: {first} won {wins} of {games}",
                    printable(&strength.name)
                ),
                interval::in_words(wins, games, strength.interval),
            ]);
            if self.has_swap_rule {
                lines.push(format!("the second swapped in {}", strength.swaps));
            }
            lines.extend([
                format!("{moves:.0} moves and {lead_changes:.1} lead changes a match"),
                format!("{cascades:.0}% cascade, taking {cascade_size:.1} cells, at most {largest_cascade}"),
                format!("cascades take {:.1} cells a match", strength.cascade_cells),
            ]);
        }
        let wrapped: Vec<_> = lines.iter().map(|line| wrap(line)).collect();
        f.write_str(&wrapped.join("\n"))
    }
}

fn wrap(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= WIDTH => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}

//! A board's balance in words.

use crate::{Assessment, Balance, Strength, interval};
use bloom_content::printable;
use bloom_rules::Side;
use std::fmt;

/// The most characters in a line.
const WIDTH: usize = 52;

impl fmt::Display for Balance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(self.verdict(), None))
    }
}

impl fmt::Display for Assessment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.plain.text(self.verdict(), Some(&self.with_swap)))
    }
}

impl Balance {
    fn text(&self, verdict: String, with_swap: Option<&Self>) -> String {
        let mut lines = vec![verdict];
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
        for (index, strength) in self.strengths.iter().enumerate() {
            let first = if self.has_swap_rule {
                "the first player"
            } else {
                "amber, first,"
            };
            let (name, wins, games) = (printable(&strength.name), strength.wins, strength.games);
            lines.push(String::new());
            lines.push(format!("{name}: {first} won {wins} of {games}"));
            lines.push(strength.share_in_words());
            if self.has_swap_rule {
                lines.push(format!("the second swapped in {}", strength.swaps));
            }
            if let Some(swapped) = with_swap.map(|report| &report.strengths[index]) {
                lines.push(format!("with the swap {}", swapped.share_in_words()));
            }
            lines.extend(strength.story());
        }
        let wrapped: Vec<_> = lines.iter().map(|line| wrap(line)).collect();
        wrapped.join("\n")
    }
}

impl Strength {
    fn share_in_words(&self) -> String {
        let share = interval::in_words(self.wins, self.games, self.interval);
        format!("{share}: {}", self.fairness())
    }

    fn story(&self) -> [String; 3] {
        let Self {
            moves,
            lead_changes,
            cascade_size,
            largest_cascade,
            ..
        } = self;
        let cascades = self.cascade_share * 100.0;
        [
            format!("{moves:.0} moves and {lead_changes:.1} lead changes a match"),
            format!(
                "{cascades:.0}% cascade, taking {cascade_size:.1} cells, at most {largest_cascade}"
            ),
            format!("cascades take {:.1} cells a match", self.cascade_cells),
        ]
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

//! Messages laid over any screen.

use bloom_content::{Message, Words};
use std::collections::VecDeque;

/// What a problem is about, so that it can go once it no longer holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// Whatever a host reports, and withdraws.
    Host,
    /// A link, a record or a file that couldn't be opened.
    Opening,
    /// Storage that fails.
    Saving,
    /// A stored file that can't be read.
    Damage,
    /// The computer's trouble with the match on the board.
    Thinking,
    /// What a server has refused.
    Online,
}

/// Problems wait in line until each is dismissed. A tip goes by itself.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notices {
    problems: VecDeque<(Topic, String)>,
    tip: Option<(String, f64)>,
}

impl Notices {
    /// Returns whether the problem is news.
    pub fn report(&mut self, topic: Topic, problem: &str) -> bool {
        let is_new = !self.problems.iter().any(|(_, known)| known == problem);
        let entry = (topic, problem.to_owned());
        self.tip.take_if(|_| is_new);
        match topic {
            _ if !is_new => {}
            // It answers what the player has just done, so it doesn't wait.
            Topic::Opening => {
                self.clear(topic);
                self.problems.push_front(entry);
            }
            _ => self.problems.push_back(entry),
        }
        is_new
    }

    pub fn withdraw(&mut self, problem: &str) {
        self.problems.retain(|(_, known)| known != problem);
    }

    pub fn clear(&mut self, topic: Topic) {
        self.problems.retain(|&(its, _)| its != topic);
    }

    pub fn has_problem(&self) -> bool {
        !self.problems.is_empty()
    }

    pub fn tip(&mut self, text: &str, until: f64) {
        self.tip = Some((text.to_owned(), until));
    }

    pub fn drop_tip(&mut self) {
        self.tip = None;
    }

    pub fn dismiss(&mut self) {
        if self.tip.take().is_none() {
            self.problems.pop_front();
        }
    }

    pub fn advance(&mut self, now: f64) {
        self.tip.take_if(|(_, until)| now >= *until);
    }

    pub fn will_change(&self) -> bool {
        self.tip.is_some()
    }

    /// A tip comes first, since a problem that lasts would otherwise hide every one.
    pub fn text(&self, words: &Words) -> Option<String> {
        if let Some((tip, _)) = &self.tip {
            return Some(tip.clone());
        }
        let (_, problem) = self.problems.front()?;
        Some(match self.problems.len() - 1 {
            0 => problem.clone(),
            others => words.say(
                Message::new("notice-among-others")
                    .with("notice", problem.as_str())
                    .with("others", others),
            ),
        })
    }
}

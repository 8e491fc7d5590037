//! Messages laid over any screen.

use std::collections::VecDeque;

/// Problems wait in line until each is dismissed. A tip goes by itself.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notices {
    problems: VecDeque<String>,
    tip: Option<(String, f64)>,
}

impl Notices {
    /// Returns whether the problem is news.
    pub fn report(&mut self, problem: &str) -> bool {
        let is_new = !self.problems.iter().any(|known| known == problem);
        if is_new {
            self.problems.push_back(problem.to_owned());
        }
        is_new
    }

    pub fn withdraw(&mut self, problem: &str) {
        self.problems.retain(|known| known != problem);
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
        if self.problems.pop_front().is_none() {
            self.drop_tip();
        }
    }

    pub fn advance(&mut self, now: f64) {
        self.tip.take_if(|(_, until)| now >= *until);
    }

    pub fn will_change(&self) -> bool {
        self.tip.is_some()
    }

    pub fn text(&self) -> Option<String> {
        match (self.problems.front(), self.problems.len()) {
            (None, _) => self.tip.as_ref().map(|(text, _)| text.clone()),
            (Some(problem), 1) => Some(problem.clone()),
            (Some(problem), count) => Some(format!("{problem} ({} more)", count - 1)),
        }
    }
}

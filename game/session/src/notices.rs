//! The problems, tips and online news that are shown over any screen.

mod news_queue;

pub(crate) use news_queue::{News, NewsKind};

use bloom_content::words::{Message, Words};
use bloom_matches::online::OnlineId;
use news_queue::NewsQueue;
use std::collections::{HashSet, VecDeque};

/// The files that a host lists problems of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemSource {
    /// Boards, themes, tiers, words and packs.
    Designs,
    /// Scenes, widget trees, pictures and sounds.
    Assets,
}

/// What a problem is about, so that it can go once it no longer holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// A problem that a host reports once.
    Host,
    /// A fault in the designer's files, which goes when it is mended.
    Files(ProblemSource),
    /// A link, a record or a file that couldn't be opened.
    Opening,
    /// A write to the store that has failed.
    Saving,
    /// A stored file that can't be read.
    Damage,
    /// The computer has failed to find a move.
    Thinking,
    /// A warning about an online match, which goes with the screen that gave it.
    Online,
    /// Something that a server has refused in this match, shown only while the match is open.
    Match(OnlineId),
}

impl Topic {
    /// Whether the topic answers what the player has just done, and so goes before other problems.
    fn is_an_answer(self) -> bool {
        matches!(self, Self::Opening | Self::Online)
    }
}

/// Problems wait in line until each is dismissed. A tip goes by itself, and so does news of an
/// online match, once it has been seen.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notices {
    /// How many new problems have been reported in this run.
    reported: u64,
    problems: VecDeque<(Topic, String)>,
    /// Each source's problems as last listed, with those that have been dismissed.
    listed: [HashSet<String>; 2],
    /// A passing remark, and when it goes.
    tip: Option<(String, f64)>,
    pub news: NewsQueue,
    /// The online match that is open.
    open_match: Option<OnlineId>,
}

impl Notices {
    /// Queues a problem. Returns whether it is new.
    pub fn report(&mut self, topic: Topic, problem: &str) -> bool {
        let is_of_a_match = matches!(topic, Topic::Match(_));
        let is_new = is_of_a_match || !self.problems.iter().any(|(_, known)| known == problem);
        let entry = (topic, problem.to_owned());
        self.tip.take_if(|_| is_new);
        self.reported += u64::from(is_new);
        if is_new && (is_of_a_match || topic.is_an_answer()) {
            self.clear(topic);
            self.problems.push_front(entry);
        } else if is_new {
            self.problems.push_back(entry);
        }
        is_new
    }

    /// Replaces a source's list of problems, and drops the mended ones. Returns the new ones.
    pub fn set_problems(
        &mut self,
        source: ProblemSource,
        mut problems: Vec<String>,
    ) -> Vec<String> {
        let current: HashSet<_> = problems.iter().collect();
        self.problems
            .retain(|(topic, text)| *topic != Topic::Files(source) || current.contains(text));
        let before = std::mem::replace(
            &mut self.listed[source as usize],
            problems.iter().cloned().collect(),
        );
        problems.retain(|problem| !before.contains(problem));
        problems
    }

    pub fn clear(&mut self, topic: Topic) {
        self.problems.retain(|&(its, _)| its != topic);
    }

    pub fn has_problem(&self) -> bool {
        self.problems_here().next().is_some()
    }

    pub fn reported(&self) -> u64 {
        self.reported
    }

    pub fn tip(&mut self, text: &str, until: f64) {
        self.tip = Some((text.to_owned(), until));
    }

    /// Drops the notices of the screen that is being left. `open_match` is the online match that is
    /// open now, and `is_reset` says that every screen has closed.
    pub fn leave_screen(&mut self, open_match: Option<OnlineId>, is_reset: bool) {
        self.tip = None;
        self.problems.retain(|(topic, _)| !topic.is_an_answer());
        let before = std::mem::replace(&mut self.open_match, open_match);
        if let Some(left) = before.filter(|_| is_reset || before != open_match) {
            self.clear(Topic::Match(left));
        }
        if is_reset {
            self.news.drop_seen_except(open_match);
        }
    }

    pub fn dismiss(&mut self) {
        if self.shows_news() {
            self.news.dismiss();
        } else if self.tip.take().is_none() {
            let mut topics = self.problems.iter().map(|&(topic, _)| topic);
            let first = topics.position(|topic| self.belongs_here(topic));
            first.map(|place| self.problems.remove(place));
        }
    }

    /// Times the tip and the news. A sentence of news stays for `seconds` while the game is in
    /// view.
    pub fn advance(&mut self, now: f64, seconds: f64, is_in_view: bool) {
        self.tip.take_if(|(_, until)| now >= *until);
        match is_in_view && self.shows_news() {
            true => self.news.advance(now, seconds),
            false => self.news.hold(),
        }
    }

    pub fn will_change(&self) -> bool {
        self.tip.is_some() || self.shows_news()
    }

    /// The notice to show. Tips and news come first, since a problem that lasts would hide them.
    pub fn text(&self, words: &Words) -> Option<String> {
        if let Some((tip, _)) = &self.tip {
            return Some(tip.clone());
        }
        if self.shows_news() {
            return self.news.text(words);
        }
        let mut problems = self.problems_here();
        let (_, problem) = problems.next()?;
        Some(match problems.count() {
            0 => problem.clone(),
            others => words.say(
                Message::new("notice-among-others")
                    .with("notice", problem.as_str())
                    .with("others", others),
            ),
        })
    }

    fn shows_news(&self) -> bool {
        let first = self.problems_here().next();
        let has_an_answer = first.is_some_and(|(topic, _)| topic.is_an_answer());
        self.tip.is_none() && !has_an_answer && !self.news.is_empty()
    }

    fn belongs_here(&self, topic: Topic) -> bool {
        !matches!(topic, Topic::Match(id) if Some(id) != self.open_match)
    }

    fn problems_here(&self) -> impl Iterator<Item = &(Topic, String)> {
        let problems = self.problems.iter();
        problems.filter(|&&(topic, _)| self.belongs_here(topic))
    }
}

//! News of online matches, which waits until it has been seen or no longer holds.

use bloom_content::{
    Message, Words,
    online::{Id, Offer, Online},
};

/// Sentences share a notice up to this many letters, which a small phone has room for.
const LONGEST_NOTICE: usize = 90;

/// What a sentence of news tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Happening {
    /// The server has refused something, which the match's own screen says until it is dismissed.
    Refused,
    TooLate,
    /// The connection broke before an answer came.
    Unanswered,
    /// The server has gone back to a backup.
    Restored,
    Joined,
    Declined,
    TakenBack,
    Withdrawn,
    Ended,
    /// The server has no such match.
    Gone,
    YourTurn,
    Offered(Offer),
    RematchBegun,
}

/// One sentence about one match.
#[derive(Clone, Debug)]
pub(crate) struct News {
    id: Id,
    /// The board's name, by which the player knows the match.
    board: String,
    happening: Happening,
    sentence: String,
    /// How the match stood then.
    version: u64,
    turns: usize,
    /// When it goes, while it is on show.
    until: Option<f64>,
}

impl News {
    pub fn new(online: &Online, board: String, happening: Happening, sentence: String) -> Self {
        Self {
            id: online.id(),
            board,
            happening,
            sentence,
            version: online.state.version,
            turns: online.state.turns(),
            until: None,
        }
    }

    fn holds(&self, online: &Online) -> bool {
        let state = &online.state;
        let is_same_turn = state.turns() == self.turns && online.unsent.is_none();
        match self.happening {
            Happening::Refused | Happening::TakenBack => is_same_turn,
            Happening::YourTurn => is_same_turn && !online.is_over(),
            Happening::Unanswered => state.version == self.version,
            Happening::Declined => state.offer.is_none_or(|open| Some(open.by) != online.seat),
            Happening::Withdrawn => state.offer.is_none(),
            Happening::Offered(offer) => state.offer == Some(offer) && !online.is_gone,
            Happening::Ended => state.ending.is_some(),
            Happening::Gone => online.is_gone,
            Happening::Joined => state.free_seat.is_none(),
            Happening::RematchBegun => state.rematch.is_some(),
            Happening::TooLate | Happening::Restored => true,
        }
    }

    /// Whether the match's own screen says the same.
    fn is_on_screen(&self, online: &Online) -> bool {
        match self.happening {
            // An offer takes the line that says how the match has ended.
            Happening::Ended => online.state.offer.is_none(),
            Happening::Refused
            | Happening::Gone
            | Happening::YourTurn
            | Happening::Offered(_)
            | Happening::RematchBegun => true,
            _ => false,
        }
    }
}

/// News of a match that isn't in front.
pub(crate) fn naming_the_match(board: &str, news: String) -> Message {
    Message::new("online-elsewhere")
        .with("board", board)
        .with("news", news)
}

/// Each match's news lies together, in the order that it came in.
#[derive(Clone, Debug, Default)]
pub(crate) struct NewsQueue {
    waiting: Vec<News>,
    in_front: Option<Id>,
}

impl NewsQueue {
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn add(&mut self, news: News) {
        let waiting = &mut self.waiting;
        waiting.retain(|old| (old.id, old.happening) != (news.id, news.happening));
        let last = waiting.iter().rposition(|old| old.id == news.id);
        waiting.insert(last.map_or(waiting.len(), |last| last + 1), news);
    }

    /// Drops what no longer holds of a match.
    pub fn revise(&mut self, online: &Online) {
        self.waiting
            .retain(|news| news.id != online.id() || news.holds(online));
    }

    /// The match that the player is looking at comes first, less what its screen says.
    pub fn set_in_front(&mut self, online: Option<&Online>) {
        self.in_front = online.map(Online::id);
        if let Some(online) = online {
            self.waiting
                .retain(|news| news.id != online.id() || !news.is_on_screen(online));
            self.waiting.sort_by_key(|news| news.id != online.id());
        }
    }

    pub fn forget(&mut self, id: Id) {
        self.waiting.retain(|news| news.id != id);
    }

    pub fn drop_seen_except(&mut self, kept: Option<Id>) {
        self.waiting
            .retain(|news| news.until.is_none() || Some(news.id) == kept);
    }

    pub fn dismiss(&mut self) {
        self.waiting.drain(..self.on_show().len());
    }

    /// The notice's time starts again whenever it gains a sentence.
    pub fn advance(&mut self, now: f64, seconds: f64) {
        let is_over = |news: &News| news.until.is_some_and(|until| now >= until);
        if self.on_show().iter().all(is_over) {
            self.dismiss();
        }
        let count = self.on_show().len();
        let (shown, later) = self.waiting.split_at_mut(count);
        if shown.iter().any(|news| news.until.is_none()) {
            let until = Some(now + seconds * count as f64);
            shown.iter_mut().for_each(|news| news.until = until);
        }
        later.iter_mut().for_each(|news| news.until = None);
    }

    /// Nothing is being seen just now.
    pub fn hold(&mut self) {
        self.waiting.iter_mut().for_each(|news| news.until = None);
    }

    pub fn text(&self, words: &Words) -> Option<String> {
        let first = self.waiting.first()?;
        let text = Vec::from_iter(self.on_show().iter().map(|news| &*news.sentence)).join(" ");
        Some(match self.in_front == Some(first.id) {
            true => text,
            false => words.say(naming_the_match(&first.board, text)),
        })
    }

    fn on_show(&self) -> &[News] {
        let mut letters = 0;
        let fits = |&(place, news): &(usize, &News)| {
            letters += news.sentence.chars().count();
            place == 0 || news.id == self.waiting[0].id && letters <= LONGEST_NOTICE
        };
        &self.waiting[..self.waiting.iter().enumerate().take_while(fits).count()]
    }
}

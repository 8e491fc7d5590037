//! A match: who plays on what, where it stands, and how it ended.

use crate::history::{self, History, Step};
use crate::online::{OnlineCopy, OnlineEnding};
use crate::seats::{Participant, Seats};
use crate::{MatchId, Notes, PlayerName, record::Record};
use bloom_content::{board::NamedBoard, diagnostic::Diagnostic, library::Entry, tier::TierFile};
use bloom_rules::{Cell, IllegalMove, Played, Position, ReplayCause, Side};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How a match is played, beyond its seats and its board, which holds any head start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The seed of the computer's choices.
    pub seed: u64,
    /// Whether the result counts in the tally. It does in a match that is played here from its start.
    pub is_rated: bool,
    /// Whether the second player may take amber after the first move.
    pub has_swap_rule: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub winner: Side,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The match was played out.
    Rules,
    Resignation,
    /// The loser's time ran out.
    Clock,
}

/// The tier that played a seat, as it was called then. The name outlasts the tier's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TierName {
    /// The tier's id, which is not the seat's if it stood in for a missing tier.
    pub id: String,
    pub name: String,
}

/// A match, finished or not, with the steps that Redo would take.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    board: Entry<NamedBoard>,
    /// The seats after any swap.
    seats: Seats,
    pub(crate) options: Options,
    pub(crate) history: History,
    /// The moves among the steps that stand.
    moves: Vec<Cell>,
    position: Position,
    /// Whether only a link has said which side is played here, with no step taken here since. The
    /// player may have opened their own link, which is meant for their friend.
    pub(crate) is_side_assumed: bool,
    /// Who played each computer's seat when the match ended, by the id of that seat's tier.
    pub(crate) tier_names: BTreeMap<String, TierName>,
    /// The server's state, from which the fields above follow in an online match.
    online: Option<Box<OnlineCopy>>,
    pub notes: Notes,
    /// When the match was last played, in milliseconds since 1970.
    pub played_at: i64,
    /// The match's id in the store, once it has been stored.
    pub id: Option<MatchId>,
    /// The steps as the store last had them, which tells another window's moves from this one's.
    pub stored_steps: Option<Vec<Step>>,
}

impl Match {
    /// A rated match before its first move.
    pub fn new(board: Entry<NamedBoard>, seats: Seats, seed: u64) -> Self {
        Self {
            position: board.value.board.start(),
            board,
            seats,
            options: Options {
                seed,
                is_rated: true,
                has_swap_rule: false,
            },
            history: History::default(),
            moves: Vec::new(),
            is_side_assumed: false,
            tier_names: BTreeMap::new(),
            online: None,
            notes: Notes::default(),
            played_at: 0,
            id: None,
            stored_steps: None,
        }
    }

    /// Switches the swap rule on or off in a new match.
    #[must_use]
    pub fn with_swap_rule(mut self, has_swap_rule: bool) -> Self {
        self.options.has_swap_rule = has_swap_rule;
        self
    }

    /// Replays a record. With a `friend`, the person who began on that side plays elsewhere, by link.
    pub fn from_record(record: Record, friend: Option<Side>) -> Result<Self, IllegalMove> {
        let (id, value) = (record.id, record.board);
        let seats = Seats::new(record.seats, friend);
        let mut new = Self::new(Entry { id, value }, seats, record.seed);
        new.options.has_swap_rule = record.has_swap_rule;
        for step in record.steps {
            let is_legal = match step {
                Step::Move(cell) => new.play(cell).map(|_| true)?,
                Step::Swap => new.swap(),
                Step::Resignation(side) => new.resign(side),
            };
            is_legal.then_some(()).ok_or(IllegalMove::GameOver)?;
        }
        // Anybody may have made a person's moves in a record, so they don't count in the tally.
        new.options.is_rated = !new.can_undo();
        new.is_side_assumed = new.seats.friend().is_some();
        Ok(new)
    }

    /// An online match as a device shows it, with any unsent move made. Fails for a state that
    /// breaks the rules.
    pub fn from_online(online: OnlineCopy) -> Result<Self, Diagnostic> {
        let mut shown = online.shown().replay()?;
        let own = online.seat.map(|seat| Side::BOTH[seat.index()]);
        shown.set_first_seats(Seats::online(own));
        shown.online = Some(Box::new(online));
        Ok(shown)
    }

    /// This match with another copy of its online state, and the same date and notes.
    pub fn with_online(self, online: OnlineCopy) -> Result<Self, Diagnostic> {
        let mut changed = Self::from_online(online)?;
        (changed.played_at, changed.notes) = (self.played_at, self.notes);
        Ok(changed)
    }

    /// The record of the steps that stand.
    pub fn record(&self) -> Record {
        Record {
            id: self.board.id.clone(),
            board: self.board.value.clone(),
            seats: self.first_seats().recorded(),
            seed: self.options.seed,
            has_swap_rule: self.options.has_swap_rule,
            steps: self.history.standing().to_vec(),
        }
    }

    /// A new, unrated match that goes on at this device from the position after the first `moves`.
    /// Its own seed keeps it from being taken for this match.
    pub fn branch(&self, moves: usize, seed: u64) -> Self {
        let seats = Seats::new(self.first_seats().recorded(), None);
        let mut branch =
            Self::new(self.board.clone(), seats, seed).with_swap_rule(self.options.has_swap_rule);
        branch.options.is_rated = false;
        branch.history.steps = self.steps().to_vec();
        let moves = moves.min(self.moves.len());
        branch.go_to(moves + usize::from(moves > 0 && self.is_swapped()));
        branch
    }

    pub fn board(&self) -> &Entry<NamedBoard> {
        &self.board
    }

    /// Who plays each side now, after any swap.
    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    /// Who played each side at the first move.
    pub fn first_seats(&self) -> Seats {
        self.seats.clone().swapped_if(self.is_swapped())
    }

    pub(crate) fn set_first_seats(&mut self, seats: Seats) {
        self.seats = seats.swapped_if(self.is_swapped());
    }

    /// Whether only a link has said which side is played here.
    pub fn is_side_assumed(&self) -> bool {
        self.is_side_assumed
    }

    pub fn options(&self) -> Options {
        self.options
    }

    /// Sets whether the result counts in the tally.
    pub fn set_rated(&mut self, is_rated: bool) {
        self.options.is_rated = is_rated;
    }

    /// The server, state and seat of an online match.
    pub fn online(&self) -> Option<&OnlineCopy> {
        self.online.as_deref()
    }

    /// What the person who plays a side elsewhere is called: by the player's label, or else by
    /// their own name.
    pub fn person_name(&self, side: Side) -> Option<&str> {
        let own_name = match (&self.seats[side], self.online()) {
            (Participant::Friend, _) => &self.notes.friend_name,
            (Participant::Online, Some(online)) => {
                &online.state.names[online.state.seat_of(side).index()]
            }
            _ => return None,
        };
        let label = self
            .notes
            .label
            .as_ref()
            .filter(|_| !self.seats.are_watched());
        label.and_then(PlayerName::given).or(own_name.given())
    }

    /// The steps that stand, and then those that were taken back.
    pub fn steps(&self) -> &[Step] {
        &self.history.steps
    }

    /// How many of the steps stand: they have been made, and not taken back.
    pub fn steps_made(&self) -> usize {
        self.history.made
    }

    /// The moves that stand.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.moves.last().copied()
    }

    /// The position after the moves that stand.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The starting position, and then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        let start = self.board.value.board.start();
        std::iter::successors(Some(start), move |position| {
            Some(position.play(*moves.next()?).ok()?.after)
        })
    }

    /// How the match has ended, if it has. A move that the server has yet to take decides nothing.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.online().is_some_and(OnlineCopy::is_sending) {
            return None;
        }
        let (winner, ending) = match (self.resigned(), self.winner_on_time()) {
            (Some(loser), _) => (loser.other(), Ending::Resignation),
            (_, Some(winner)) => (winner, Ending::Clock),
            (None, None) => (self.position.winner()?, Ending::Rules),
        };
        Some(Outcome { winner, ending })
    }

    pub(crate) fn resigned(&self) -> Option<Side> {
        history::resigned(self.history.standing())
    }

    fn winner_on_time(&self) -> Option<Side> {
        let state = &self.online()?.state;
        let winner = state
            .winner
            .filter(|_| state.ending == Some(OnlineEnding::Clock))?;
        Some(state.side_of(winner))
    }

    /// Whether the match has ended. An online match may end with no outcome.
    pub fn is_over(&self) -> bool {
        self.outcome().is_some() || self.online().is_some_and(OnlineCopy::is_over)
    }

    /// Who moves next, unless the match is over.
    pub fn mover(&self) -> Option<&Participant> {
        let seat = &self.seats[self.position.turn()];
        (!self.is_over()).then_some(seat)
    }

    /// Who took the last step that stands.
    pub fn last_author(&self) -> Option<&Participant> {
        let last = self.history.made.checked_sub(1)?;
        Some(self.history.author(last, &self.seats))
    }

    /// Whether the last step that stands is a move, and not a swap or a resignation.
    pub fn ends_with_a_move(&self) -> bool {
        matches!(self.history.standing(), [.., Step::Move(_)])
    }

    /// The present side of whoever made a move, counted from 0. A swap gives the first to the other
    /// seat, unless the players are alike, and so known only by the colour that they moved.
    pub fn seat_of_move(&self, index: usize) -> Side {
        let are_alike = self.seats()[Side::Amber] == self.seats()[Side::Azure];
        Side::BOTH[(index + usize::from(index == 0 && self.is_swapped() && !are_alike)) % 2]
    }

    /// Makes a move. Any but the one that Redo would make drops the steps that were taken back.
    pub fn play(&mut self, cell: Cell) -> Result<Played, IllegalMove> {
        if self.resigned().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let played = self.position.play(cell)?;
        self.moves.push(cell);
        self.position = played.after.clone();
        self.add(Step::Move(cell));
        Ok(played)
    }

    /// Makes the move that a cell's name gives.
    pub fn play_named(&mut self, name: &str) -> Result<Played, ReplayCause> {
        Ok(self.play(self.position.board().parse_cell(name)?)?)
    }

    /// Makes a move on the players' behalf. One Undo takes back a whole run of these.
    pub fn play_out(&mut self, cell: Cell) -> Result<Played, IllegalMove> {
        let made = self.history.made;
        let from = self.history.played_out_from.unwrap_or(made).min(made);
        let played = self.play(cell)?;
        self.history.played_out_from = Some(from);
        Ok(played)
    }

    /// Whether the next move is the first, under the swap rule.
    pub fn awaits_even_opening(&self) -> bool {
        self.options.has_swap_rule && self.history.made == 0
    }

    /// Whether the second player may take amber now.
    pub fn can_swap(&self) -> bool {
        self.options.has_swap_rule && self.history.made == 1 && !self.is_over()
    }

    /// Gives amber to the second player, if they may take it. Returns whether they did.
    pub fn swap(&mut self) -> bool {
        let can_swap = self.can_swap();
        if can_swap {
            self.seats = self.seats.clone().swapped();
            self.add(Step::Swap);
        }
        can_swap
    }

    /// Whether the second player has taken amber.
    pub fn is_swapped(&self) -> bool {
        history::is_swapped(self.history.standing())
    }

    /// Resigns for a side, unless the match is over. Returns whether it resigned.
    pub fn resign(&mut self, side: Side) -> bool {
        let is_open = self.outcome().is_none();
        if is_open {
            self.add(Step::Resignation(side));
        }
        is_open
    }

    fn add(&mut self, step: Step) {
        if self.history.push(step) {
            self.tier_names.clear();
            let shared = self
                .moves
                .len()
                .saturating_sub(step.cell().is_some().into());
            self.notes.variations.retain(|line| line.after <= shared);
        }
        self.is_side_assumed = false;
    }

    /// Whether [`Self::undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    /// Whether [`Self::redo`] would do anything.
    pub fn can_redo(&self) -> bool {
        self.history.made < self.steps().len()
    }

    /// Goes back to the last decision that was made at this device, past the computer's reply.
    pub fn undo(&mut self) {
        if let Some(decision) = self.undo_target() {
            self.notes.assisted = true;
            self.go_to(decision);
        }
    }

    /// The step that Undo goes back to. Online there is none: see `online/takeback.rs`.
    fn undo_target(&self) -> Option<usize> {
        (self.history.undo_target(&self.seats)).filter(|_| self.online.is_none())
    }

    /// Makes the steps again that the last Undo took back.
    pub fn redo(&mut self) {
        self.go_to(self.history.redo_target(&self.seats));
    }

    /// Goes back or forward until this many steps stand.
    pub fn go_to(&mut self, steps: usize) {
        let seats = self.first_seats();
        self.history.made = steps.min(self.steps().len());
        self.set_first_seats(seats);
        self.moves = Vec::from_iter(self.history.standing().iter().filter_map(Step::cell));
        if let Some(position) = self.positions().last() {
            self.position = position;
        }
    }

    /// Who played the seat of the tier with this id, if the match is over and that is known.
    pub fn tier_name(&self, id: &str) -> Option<&TierName> {
        self.tier_names.get(id).filter(|_| self.is_over())
    }

    /// Remembers, in a finished match, the tiers that `find` gives for its seats' ids. A name that
    /// is known already stays. Returns whether a name was added.
    pub fn name_tiers<'a>(&mut self, find: impl Fn(&str) -> Option<&'a Entry<TierFile>>) -> bool {
        let known = self.tier_names.len();
        for side in Side::BOTH {
            if let Participant::Computer(seat) = &self.seats[side]
                && self.is_over()
                && let Some(Entry { id, value }) = find(seat)
            {
                let (id, name) = (id.clone(), value.name.clone());
                let entry = self.tier_names.entry(seat.clone());
                entry.or_insert(TierName { id, name });
            }
        }
        self.tier_names.len() > known
    }
}

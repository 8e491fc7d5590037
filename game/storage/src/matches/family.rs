//! The stored matches that share a board, seats and seed, sorted by their moves, so that an import
//! finds each arrival's copies without comparing it with all the others.

use super::{MAX_ID_GAP, MatchStore, Slot};
use crate::budget::Budget;
use bloom_matches::{Match, MatchId, Step, reconcile::have_same_start};
use bloom_rules::Cell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A match's steps without any resignation. `None` stands for the swap.
type Line = Vec<Option<Cell>>;

/// The ids of one start, and what is stored under them.
#[derive(Debug)]
pub(crate) struct Family {
    /// The first id that hasn't been looked at.
    next: MatchId,
    /// The ids before it that were free, in order.
    free: VecDeque<MatchId>,
    /// How many ids in a row have been free, or couldn't be read.
    gap: usize,
    /// The matches by the terms that their ids don't tell apart, such as the swap rule.
    variants: Vec<Variant>,
}

#[derive(Debug)]
struct Variant {
    /// One match with these terms.
    sample: Match,
    by_line: BTreeMap<Line, BTreeMap<MatchId, Member>>,
    /// The first match by link whose side has been played here.
    seated: Option<MatchId>,
}

#[derive(Debug)]
struct Member {
    played_at: i64,
    steps_made: usize,
    is_by_link: bool,
}

impl Family {
    /// The family whose first id this is, of which nothing has been read yet.
    pub fn new(first: MatchId) -> Self {
        Self {
            next: first,
            free: VecDeque::new(),
            gap: 0,
            variants: Vec::new(),
        }
    }

    /// Reads the matches that are still unknown, including any that another window has just added.
    /// Returns whether the budget was enough.
    pub fn catch_up(&mut self, store: &MatchStore, budget: &mut Budget) -> bool {
        while !budget.is_spent() {
            let is_searching = self.gap <= MAX_ID_GAP;
            let id = match self.free.pop_front_if(|_| !is_searching) {
                Some(free) => free,
                None => {
                    let following = self.next.following();
                    std::mem::replace(&mut self.next, following)
                }
            };
            match store.slot(id) {
                Ok(Slot::Taken(played)) => {
                    budget.spend(Budget::FILE);
                    budget.spend_on_replaying(&played);
                    self.add(&played);
                    if is_searching {
                        self.gap = 0;
                    }
                }
                Ok(Slot::Damaged(_)) if is_searching => self.gap = 0,
                Ok(Slot::Damaged(_)) => {}
                Ok(Slot::Free) if is_searching => {
                    self.free.push_back(id);
                    self.gap += 1;
                }
                Err(_) if is_searching => self.gap += 1,
                // An id that can't be read will do, since a write checks again.
                Ok(Slot::Free) | Err(_) => {
                    self.free.push_front(id);
                    return true;
                }
            }
        }
        false
    }

    /// The id for a new match, after [`Self::catch_up`].
    pub fn free_id(&self) -> Option<MatchId> {
        self.free.front().copied()
    }

    /// Notes a match that is stored, or waits to be.
    pub fn add(&mut self, played: &Match) {
        let Some(id) = played.id else { return };
        self.free.pop_front_if(|free| *free == id);
        let place = self.variant_of(played).unwrap_or_else(|| {
            self.variants.push(Variant {
                sample: played.clone(),
                by_line: BTreeMap::new(),
                seated: None,
            });
            self.variants.len() - 1
        });
        let variant = &mut self.variants[place];
        let member = Member {
            played_at: played.played_at,
            steps_made: played.steps_made(),
            is_by_link: played.seats().friend().is_some(),
        };
        if member.is_by_link && !played.is_side_assumed() {
            variant.seated.get_or_insert(id);
        }
        let same_line = variant.by_line.entry(line_of(played.steps())).or_default();
        same_line.insert(id, member);
    }

    /// The ids of all the matches that can matter to `reconcile::recognise` for an arrival.
    pub fn near(&self, arrival: &Match) -> BTreeSet<MatchId> {
        let Some(variant) = self.variant_of(arrival).map(|it| &self.variants[it]) else {
            return BTreeSet::new();
        };
        let line = line_of(arrival.steps());
        let earlier = (0..=line.len()).filter_map(|length| variant.by_line.get(&line[..length]));
        let later = variant.going_on_from(&line);
        let latest = later.max_by_key(|&(id, member)| (member.played_at, id));
        // A resignation crosses only the last step of either copy.
        let made = line_of(&arrival.steps()[..arrival.steps_made()]).len();
        let crossed = variant.going_on_from(&line[..made.saturating_sub(1)]);
        let crossed = crossed.filter(|(_, it)| it.is_by_link && it.steps_made <= made + 2);
        let members = earlier.flatten().chain(latest).chain(crossed);
        members.map(|(&id, _)| id).chain(variant.seated).collect()
    }

    fn variant_of(&self, played: &Match) -> Option<usize> {
        (self.variants.iter()).position(|variant| have_same_start(&variant.sample, played))
    }
}

impl Variant {
    /// The matches whose lines begin with `stem`.
    fn going_on_from(&self, stem: &[Option<Cell>]) -> impl Iterator<Item = (&MatchId, &Member)> {
        let from_stem = self.by_line.range(stem.to_vec()..);
        let lines = from_stem.take_while(move |(line, _)| line.starts_with(stem));
        lines.flat_map(|(_, members)| members)
    }
}

fn line_of(steps: &[Step]) -> Line {
    let on_board = steps
        .iter()
        .filter(|it| !matches!(it, Step::Resignation(_)));
    on_board.map(Step::cell).collect()
}

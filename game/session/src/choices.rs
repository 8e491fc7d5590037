//! The choices for the next match: its board, its players and its terms.

use crate::wording::tier_name;
use bloom_content::board::{BoardGroup, NamedBoard};
use bloom_content::library::{DEFAULT_BOARD, DEFAULT_TIER, Entry, Library};
use bloom_content::{text::printable, tier::Dial, tier::TierFile};
use bloom_matches::Match;
use bloom_matches::seats::{PlayerKind, Seats};
use bloom_rules::{ByGame, Game, Side};
use bloom_storage::settings::{ChosenTerms, Terms};

/// Who plays whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    VersusComputer,
    TwoPlayers,
    Watch,
    ByLink,
    /// Against a friend on a server, with the index of a clock in the library's list.
    Online(Option<usize>),
}

impl Mode {
    pub fn is_with_a_friend(self) -> bool {
        matches!(self, Self::ByLink | Self::Online(_))
    }

    /// The terms that apply to this kind of match.
    pub fn terms_in(self, chosen: &mut ChosenTerms) -> &mut Terms {
        match self {
            Self::VersusComputer => &mut chosen.computer,
            Self::TwoPlayers | Self::ByLink | Self::Online(_) => &mut chosen.friend,
            Self::Watch => &mut chosen.watched,
        }
    }
}

/// The choices for the next match. Boards and tiers are held by id, to outlast a change of library.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choices {
    board: String,
    /// The board to come back to when a game is chosen again.
    last_boards: ByGame<Option<String>>,
    pub mode: Mode,
    /// The opponent's tier, or amber's when watching, and then azure's.
    pub tiers: [String; 2],
    /// The player's own choice of opponent, while a board's suggestion stands in its place.
    own_tier: Option<String>,
    /// The boards that were chosen in the groups that the player has left, the latest first.
    left_boards: Vec<String>,
    /// The player's rating in each game, while the opponent is chosen by it.
    pub ratings: Option<ByGame<u32>>,
    pub side: Side,
    pub terms: ChosenTerms,
    /// Whether the player has chosen something that has not been played yet.
    pub is_fresh: bool,
    /// Whether the first screen offers these choices before the match to continue, as it does for a
    /// design that has been dropped on the game.
    pub is_featured: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            board: DEFAULT_BOARD.into(),
            last_boards: ByGame::default(),
            mode: Mode::VersusComputer,
            tiers: [DEFAULT_TIER; 2].map(String::from),
            own_tier: None,
            left_boards: Vec::new(),
            ratings: None,
            side: Side::Amber,
            terms: ChosenTerms::default(),
            is_fresh: false,
            is_featured: false,
        }
    }
}

/// The index that is `step` places on from `from`, among `count` that go round.
pub(crate) fn step_round(from: Option<usize>, step: isize, count: usize) -> usize {
    (from.unwrap_or_default() as isize + step).rem_euclid(count as isize) as usize
}

/// The tier with this id, or the default one if it is missing.
pub(crate) fn tier_or_default<'a>(library: &'a Library, id: &str) -> &'a Entry<TierFile> {
    let tier = library.tier(id).or_else(|_| library.tier(DEFAULT_TIER));
    tier.expect("a session's library has the default tier")
}

/// What to call the computer in the seat of the tier with this id. A finished match keeps the name
/// of whoever played it, or else goes by the id.
pub(crate) fn computer_name(played: &Match, id: &str, library: &Library) -> String {
    match played.tier_name(id) {
        Some(stored) => (library.words()).of_design(["tier", &stored.id, "name"], &stored.name),
        None if played.is_over() && library.tier(id).is_err() => printable(id),
        None => tier_name(id, library),
    }
}

/// The sign that turns a head start of the player's own into one of azure's, and back.
fn towards_azure(seats: &Seats) -> i32 {
    match seats.own_side() {
        Some(Side::Azure) => 1,
        Some(Side::Amber) | None => -1,
    }
}

/// The terms that a match began on.
pub(crate) fn terms_of(played: &Match) -> Terms {
    let head_start = played.position().board().head_start();
    Terms {
        has_swap_rule: played.options().has_swap_rule,
        own_head_start: head_start * towards_azure(&played.first_seats()),
    }
}

/// Makes a match. Its head start is cut to what the board allows, which in Blocky Blocks is
/// nothing.
pub(crate) fn new_match(on: &Entry<NamedBoard>, seats: Seats, terms: Terms, seed: u64) -> Match {
    let (mut entry, most) = (on.clone(), on.value.board.largest_head_start());
    let cells = terms.own_head_start.clamp(-most, most) * towards_azure(&seats);
    let board = on.value.board.with_head_start(cells);
    entry.value.board = board.expect("a head start is stored even");
    Match::new(entry, seats, seed).with_swap_rule(terms.has_swap_rule)
}

pub(crate) fn boards_of(game: Game, library: &Library) -> Vec<&Entry<NamedBoard>> {
    let boards = library.boards().iter();
    boards
        .filter(|entry| entry.value.board.game() == game)
        .collect()
}

impl Choices {
    /// Takes on the choices that lead to a match on this board with these players.
    pub fn adopt(&mut self, board: &str, seats: &[PlayerKind; 2], library: &Library) {
        if library.board(board).is_ok() {
            self.choose_board(board);
        }
        (self.is_fresh, self.is_featured, self.ratings) = (false, false, None);
        self.own_tier
            .take_if(|_| library.suggested_tier(board).is_none());
        self.mode = match seats {
            [PlayerKind::Human, PlayerKind::Human] => Mode::TwoPlayers,
            [PlayerKind::Tier(amber), PlayerKind::Tier(azure)] => {
                self.tiers = [amber.clone(), azure.clone()];
                Mode::Watch
            }
            [PlayerKind::Human, PlayerKind::Tier(id)]
            | [PlayerKind::Tier(id), PlayerKind::Human] => {
                self.side = Side::BOTH[usize::from(seats[1] == PlayerKind::Human)];
                self.tiers[0].clone_from(id);
                Mode::VersusComputer
            }
        };
    }

    /// Takes on the stored choices. Their board stays chosen while it is missing, since an import
    /// brings the choices before the host has read its packs.
    pub fn resume(&mut self, last: &bloom_storage::settings::LastMatch, library: &Library) {
        self.adopt(&last.board, &last.seats, library);
        self.choose_board(&last.board);
    }

    /// The terms for the chosen kind of match.
    pub fn own_terms(&self) -> Terms {
        let mut chosen = self.terms;
        *self.mode.terms_in(&mut chosen)
    }

    pub fn board<'a>(&self, library: &'a Library) -> &'a Entry<NamedBoard> {
        let board = library.board(&self.board);
        let board = board.or_else(|_| library.board(DEFAULT_BOARD));
        board.expect("a session's library has the default board")
    }

    pub fn game(&self, library: &Library) -> Game {
        self.board(library).value.board.game()
    }

    fn choose_board(&mut self, id: &str) {
        id.clone_into(&mut self.board);
    }

    /// Chooses a board, with the opponent that it suggests.
    pub fn pick_board(&mut self, id: &str, library: &Library) {
        self.choose_board(id);
        let own = self.own_tier.take().unwrap_or(self.tiers[0].clone());
        let suggested = library.suggested_tier(id).map(|tier| tier.id.clone());
        self.own_tier = suggested.is_some().then(|| own.clone());
        self.tiers[0] = suggested.unwrap_or(own);
    }

    pub fn choose_tier(&mut self, which: usize, id: String) {
        self.own_tier.take_if(|_| which == 0);
        self.ratings = None;
        self.tiers[which] = id;
    }

    pub fn choose_game(&mut self, game: Game, library: &Library) {
        let (old, boards) = (self.game(library), boards_of(game, library));
        self.last_boards[old] = Some(self.board(library).id.clone());
        let is_last =
            |entry: &&&Entry<NamedBoard>| Some(&entry.id) == self.last_boards[game].as_ref();
        if let Some(entry) = boards.iter().find(is_last).or(boards.first()) {
            self.pick_board(&entry.id, library);
        }
    }

    /// Chooses the board that was last chosen in a group of the chosen game, or else its first.
    pub fn choose_group(&mut self, group: BoardGroup, library: &Library) {
        let left = self.board(library).id.clone();
        self.left_boards.retain(|id| *id != left);
        self.left_boards.insert(0, left);
        let mut boards = boards_of(self.game(library), library);
        boards.retain(|entry| library.group_of(entry) == group);
        let with_id = |id: &String| boards.iter().find(|entry| entry.id == *id);
        let last = self.left_boards.iter().find_map(with_id);
        if let Some(new) = last.or(boards.first())
            && new.id != self.left_boards[0]
        {
            self.pick_board(&new.id, library);
        }
    }

    /// Chooses the next or the previous board in the gallery's order, going round at the ends.
    pub fn step_board(&mut self, step: isize, library: &Library) {
        let (mut boards, chosen) = (boards_of(self.game(library), library), self.board(library));
        boards.sort_by_cached_key(|entry| library.group_of(entry));
        let place = boards.iter().position(|entry| entry.id == chosen.id);
        self.pick_board(&boards[step_round(place, step, boards.len())].id, library);
    }

    /// The tier that is `step` ranks above one of [`Self::tiers`], if there is one.
    pub fn tier_beside(&self, which: usize, step: isize, library: &Library) -> Option<String> {
        let (tiers, chosen) = (
            library.tiers(),
            tier_or_default(library, &self.tiers[which]),
        );
        // A tier that is only a strength is in no list, and either step leads to the default one.
        let Some(place) = tiers.iter().position(|entry| entry.id == chosen.id) else {
            return Some(DEFAULT_TIER.to_owned());
        };
        Some(tiers.get(place.checked_add_signed(step)?)?.id.clone())
    }

    /// The player's rating in the chosen game, while the opponent is chosen by it.
    pub fn rating(&self, library: &Library) -> Option<u32> {
        let ratings = self
            .ratings
            .as_ref()
            .filter(|_| self.mode == Mode::VersusComputer)?;
        Some(ratings[self.game(library)])
    }

    /// One of [`Self::tiers`], or the strength that suits the player's rating.
    pub fn tier<'a>(&self, which: usize, library: &'a Library) -> &'a Entry<TierFile> {
        let matched = self
            .rating(library)
            .map(|it| Dial::built_in().nearest(it, self.game(library)).to_string());
        tier_or_default(library, matched.as_ref().unwrap_or(&self.tiers[which]))
    }

    pub fn to_match(&self, library: &Library, seed: u64) -> Match {
        let tier = |which| PlayerKind::Tier(self.tier(which, library).id.clone());
        let people = [PlayerKind::Human, PlayerKind::Human];
        let seats = match (self.mode, self.side) {
            (Mode::VersusComputer, Side::Amber) => Seats::new([PlayerKind::Human, tier(0)], None),
            (Mode::VersusComputer, Side::Azure) => Seats::new([tier(0), PlayerKind::Human], None),
            (Mode::Watch, _) => Seats::new([tier(0), tier(1)], None),
            (Mode::TwoPlayers, _) => Seats::new(people, None),
            (Mode::ByLink | Mode::Online(_), own) => Seats::new(people, Some(own.other())),
        };
        new_match(self.board(library), seats, self.own_terms(), seed)
    }
}

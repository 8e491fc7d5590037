//! The menu's choices.

use crate::{Control, Label, Panel};
use bloom_content::{
    BoardFile, DEFAULT_BOARD, DEFAULT_TIER, Entry, Library, NamedBoard, Schema, Seat,
};
use bloom_rules::{Game, Side};

const GAMES: [(Control, Game); 2] = [
    (Control::ChooseBloom, Game::Bloom),
    (Control::ChooseBlocks, Game::Blocks),
];
const MODES: [(Control, Mode); 3] = [
    (Control::VersusComputer, Mode::VersusComputer),
    (Control::TwoPlayers, Mode::TwoPlayers),
    (Control::Watch, Mode::Watch),
];
const SIDES: [(Control, Side); 2] = [
    (Control::TakeAmber, Side::Amber),
    (Control::TakeAzure, Side::Azure),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    VersusComputer,
    TwoPlayers,
    Watch,
}

/// Boards and tiers are indices into the library.
#[derive(Clone, Debug)]
pub(crate) struct Menu {
    board: usize,
    /// The board to come back to when the game is switched back.
    other_board: Option<usize>,
    mode: Mode,
    tier: usize,
    /// Azure's tier when watching.
    rival: usize,
    side: Side,
}

fn index_of<T>(entries: &[Entry<T>], id: &str) -> usize {
    entries
        .iter()
        .position(|entry| entry.id == id)
        .unwrap_or_default()
}

fn meaning<T: Copy>(choices: &[(Control, T)], control: Control) -> Option<T> {
    choices
        .iter()
        .find(|(each, _)| *each == control)
        .map(|&(_, value)| value)
}

fn offer_switch<T: PartialEq>(panel: &mut Panel, choices: &[(Control, T)], chosen: T) {
    for (control, value) in choices {
        panel.offer_choice(*control, *value == chosen);
    }
}

impl Menu {
    pub fn new(library: &Library) -> Self {
        let tier = index_of(library.tiers(), DEFAULT_TIER);
        Self {
            board: index_of(library.boards(), DEFAULT_BOARD),
            other_board: None,
            mode: Mode::VersusComputer,
            tier,
            rival: tier,
            side: Side::Amber,
        }
    }

    /// Shows the choices that lead to this match.
    pub fn adopt(&mut self, board: &str, seats: &[Seat; 2], library: &Library) {
        self.board = index_of(
            library.boards(),
            library
                .board(board)
                .map_or(DEFAULT_BOARD, |board| &board.id),
        );
        let tier = |id: &str| index_of(library.tiers(), id);
        match seats {
            [Seat::Human, Seat::Human] => self.mode = Mode::TwoPlayers,
            [Seat::Tier(amber), Seat::Tier(azure)] => {
                (self.mode, self.tier, self.rival) = (Mode::Watch, tier(amber), tier(azure));
            }
            [Seat::Human, Seat::Tier(id)] => {
                (self.mode, self.tier, self.side) = (Mode::VersusComputer, tier(id), Side::Amber);
            }
            [Seat::Tier(id), Seat::Human] => {
                (self.mode, self.tier, self.side) = (Mode::VersusComputer, tier(id), Side::Azure);
            }
        }
    }

    /// Keeps the same choices in a library whose entries may have moved.
    pub fn carry_over(&mut self, old: &Library, new: &Library) {
        let board = new
            .board(&self.board(old).id)
            .map_or(DEFAULT_BOARD, |board| &board.id);
        (self.board, self.other_board) = (index_of(new.boards(), board), None);
        for tier in [&mut self.tier, &mut self.rival] {
            *tier = index_of(new.tiers(), &old.tiers()[*tier].id);
        }
    }

    /// Chooses a board or a tier, by its file's extension and its id.
    pub fn select(&mut self, kind: &str, id: &str, library: &Library) {
        if kind == BoardFile::EXTENSION {
            self.board = index_of(library.boards(), id);
        } else {
            (self.mode, self.tier) = (Mode::VersusComputer, index_of(library.tiers(), id));
        }
    }

    pub fn board<'a>(&self, library: &'a Library) -> &'a Entry<NamedBoard> {
        &library.boards()[self.board]
    }

    pub fn seats(&self, library: &Library) -> [Seat; 2] {
        let tier = |index: usize| Seat::Tier(library.tiers()[index].id.clone());
        match (self.mode, self.side) {
            (Mode::VersusComputer, Side::Amber) => [Seat::Human, tier(self.tier)],
            (Mode::VersusComputer, Side::Azure) => [tier(self.tier), Seat::Human],
            (Mode::TwoPlayers, _) => [Seat::Human, Seat::Human],
            (Mode::Watch, _) => [tier(self.tier), tier(self.rival)],
        }
    }

    /// Follows a control that [`Self::describe`] has offered.
    pub fn choose(&mut self, control: Control, library: &Library) {
        self.mode = meaning(&MODES, control).unwrap_or(self.mode);
        self.side = meaning(&SIDES, control).unwrap_or(self.side);
        if let Some(game) = meaning(&GAMES, control).filter(|&game| game != self.game(library)) {
            let boards = boards_of(game, library);
            let remembered = self.other_board.filter(|board| boards.contains(board));
            self.other_board = Some(self.board);
            self.board = remembered.or(boards.first().copied()).unwrap_or(self.board);
        }
        match control {
            Control::PreviousBoard => self.step_board(-1, library),
            Control::NextBoard => self.step_board(1, library),
            Control::PreviousTier => self.tier -= 1,
            Control::NextTier => self.tier += 1,
            Control::PreviousRival => self.rival -= 1,
            Control::NextRival => self.rival += 1,
            _ => {}
        }
    }

    fn game(&self, library: &Library) -> Game {
        self.board(library).value.board.game()
    }

    /// Boards go round, since they have no order of merit. Tiers stop at each end.
    fn step_board(&mut self, step: isize, library: &Library) {
        let boards = boards_of(self.game(library), library);
        let place = boards
            .iter()
            .position(|&board| board == self.board)
            .unwrap_or_default();
        self.board = boards[(place as isize + step).rem_euclid(boards.len() as isize) as usize];
    }

    pub fn describe(&self, panel: &mut Panel, library: &Library) {
        let NamedBoard { name, board } = &self.board(library).value;
        panel.say(Label::BoardName, name);
        panel.say(Label::BoardLine, format!("{} cells", board.cell_count()));
        let has_others = boards_of(board.game(), library).len() > 1;
        panel.offer(Control::PreviousBoard, has_others);
        panel.offer(Control::NextBoard, has_others);
        offer_switch(panel, &GAMES, board.game());
        offer_switch(panel, &MODES, self.mode);

        let mut offer_tier = |index: usize,
                              prefix: &str,
                              [previous, next]: [Control; 2],
                              [name, line]: [Label; 2]| {
            let tier = &library.tiers()[index].value;
            panel.offer(previous, index > 0);
            panel.offer(next, index + 1 < library.tiers().len());
            panel.say(name, format!("{prefix}{}", tier.name));
            panel.say(line, &tier.line);
        };
        let steppers = [Control::PreviousTier, Control::NextTier];
        let labels = [Label::TierName, Label::TierLine];
        match self.mode {
            Mode::VersusComputer => {
                offer_tier(self.tier, "", steppers, labels);
                offer_switch(panel, &SIDES, self.side);
            }
            Mode::Watch => {
                offer_tier(self.tier, "Amber: ", steppers, labels);
                let steppers = [Control::PreviousRival, Control::NextRival];
                offer_tier(
                    self.rival,
                    "Azure: ",
                    steppers,
                    [Label::RivalName, Label::RivalLine],
                );
            }
            Mode::TwoPlayers => {
                panel.say(Label::ModeLine, "Take turns on this device.\nAmber starts.")
            }
        }
    }
}

fn boards_of(game: Game, library: &Library) -> Vec<usize> {
    let boards = library.boards();
    (0..boards.len())
        .filter(|&index| boards[index].value.board.game() == game)
        .collect()
}

//! What a solution teaches, found from its moves.

use bloom_rules::{Cell, Game, Played, Position};
use serde::{Deserialize, Serialize};

use super::Challenge;

/// Why a puzzle's first move is better than the biggest capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idea {
    /// The move fills the cell from which the opponent would take the most.
    Block,
    /// What the biggest capture takes would be taken straight back.
    Keep,
    /// The biggest capture is still there on the solver's next turn.
    Wait,
    /// The move lends a friend to cells under attack, and so shrinks the opponent's best capture.
    Support,
    /// The move prepares a cascade that the next move sets off.
    Prepare,
    /// The reply takes cells, and the next move takes more, some of those among them.
    Sacrifice,
    /// The move only passes the turn, so that the opponent must enter a gap first, and lose that
    /// seed.
    Tempo,
    /// The move fills a tile to the brim, and that tile spills in the next move's chain.
    Load,
    /// The opponent threatens to win at once, and the move takes the threat away.
    Defuse,
    /// The reply takes many tiles, and the winning chain runs through them.
    Lure,
}

impl Idea {
    /// Every idea. Where a solution shows several, the earliest here explains it best.
    pub const ALL: [Idea; 10] = [
        Idea::Block,
        Idea::Tempo,
        Idea::Support,
        Idea::Sacrifice,
        Idea::Prepare,
        Idea::Keep,
        Idea::Wait,
        Idea::Defuse,
        Idea::Lure,
        Idea::Load,
    ];

    /// The idea's name on the command line and in the ids of messages.
    pub fn id(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn game(self) -> Game {
        match self {
            Idea::Load | Idea::Defuse | Idea::Lure => Game::Blocks,
            Idea::Block
            | Idea::Keep
            | Idea::Wait
            | Idea::Support
            | Idea::Prepare
            | Idea::Sacrifice
            | Idea::Tempo => Game::Bloom,
        }
    }

    /// The idea that `played` has overlooked in `position`, if any explains why `better` is better.
    /// `reply` is the best answer to `played`.
    pub fn overlooked(
        position: &Position,
        played: Cell,
        better: Cell,
        reply: Cell,
    ) -> Option<Idea> {
        let play = |before: &Position, cell| Some(Capture::new(before, before.play(cell).ok()?));
        let (played, better) = (play(position, played)?, play(position, better)?);
        let reply = play(&played.played.after, reply)?;
        let is_safer = most(&Capture::all(&better.played.after)) < reply.size();
        let friends = position.board().neighbours(better.played.cell);
        let is_shown = |idea: &Idea| match idea {
            Idea::Block => reply.played.cell == better.played.cell,
            Idea::Tempo => played.size() == 0 && reply.cells.contains(&played.played.cell),
            Idea::Support => is_safer && reply.shares_a_cell_with(friends),
            Idea::Keep => reply.shares_a_cell_with(&played.cells),
            Idea::Wait | Idea::Lure => played.size() > better.size(),
            Idea::Defuse => is_safer,
            Idea::Load => better.played.waves.is_empty() && better.played.placed.brimming,
            Idea::Prepare | Idea::Sacrifice => false,
        };
        let mut ideas = Idea::ALL
            .into_iter()
            .filter(|idea| idea.game() == position.board().game());
        ideas.find(is_shown)
    }
}

impl Challenge {
    /// The idea that best explains a solution, if any does.
    pub fn idea(&self, line: &[Cell]) -> Option<Idea> {
        let solution = SolutionStart::new(&self.position, line)?;
        let is_shown =
            |&idea: &Idea| idea.game() == self.position.board().game() && solution.shows(idea);
        Idea::ALL.into_iter().find(is_shown)
    }
}

/// A move, with the cells that it takes.
struct Capture {
    played: Played,
    cells: Vec<Cell>,
}

impl Capture {
    fn new(before: &Position, played: Played) -> Capture {
        let cells = played.captured_cells(before);
        Capture { played, cells }
    }

    fn all(position: &Position) -> Vec<Capture> {
        let moves = position.every_move();
        moves.map(|played| Capture::new(position, played)).collect()
    }

    fn size(&self) -> usize {
        self.cells.len()
    }

    fn shares_a_cell_with(&self, cells: &[Cell]) -> bool {
        self.cells.iter().any(|cell| cells.contains(cell))
    }
}

/// The start of a solution, and the moves that it is compared with.
struct SolutionStart<'a> {
    start: &'a Position,
    first: Capture,
    reply: Capture,
    second: Option<Capture>,
    /// Every first move.
    choices: Vec<Capture>,
    /// Every move of the opponent's, if it were to move first.
    threats: Vec<Capture>,
}

impl<'a> SolutionStart<'a> {
    fn new(start: &'a Position, line: &[Cell]) -> Option<Self> {
        let play = |before: &Position, ply: usize| {
            Some(Capture::new(before, before.play(*line.get(ply)?).ok()?))
        };
        let first = play(start, 0)?;
        let reply = play(&first.played.after, 1)?;
        Some(SolutionStart {
            start,
            second: play(&reply.played.after, 2),
            first,
            reply,
            choices: Capture::all(start),
            threats: Capture::all(&with_turn_passed(start)),
        })
    }

    fn shows(&self, idea: Idea) -> bool {
        let by_second = |shows: fn(&Self, &Capture) -> bool| {
            (self.second.as_ref()).is_some_and(|second| shows(self, second))
        };
        match idea {
            Idea::Block => self.blocks(),
            Idea::Keep => self.avoids_a_recapture(),
            Idea::Wait => by_second(Self::waits),
            Idea::Support => self.supports(),
            Idea::Prepare => by_second(Self::prepares),
            Idea::Sacrifice => by_second(Self::sacrifices),
            Idea::Tempo => by_second(Self::gains_a_tempo),
            Idea::Load => by_second(Self::loads),
            Idea::Defuse => self.defuses(),
            Idea::Lure => by_second(Self::lures),
        }
    }

    fn blocks(&self) -> bool {
        matches!(biggest(&self.threats)[..],
            [threat] if threat.played.cell == self.first.played.cell && threat.size() >= 2)
    }

    fn supports(&self) -> bool {
        let friends = self.start.board().neighbours(self.first.played.cell);
        let left = most(&Capture::all(&self.first.played.after));
        biggest(&self.threats).iter().all(|threat| {
            threat.played.cell != self.first.played.cell
                && threat.shares_a_cell_with(friends)
                && threat.size() >= left + 2
        })
    }

    fn avoids_a_recapture(&self) -> bool {
        biggest(&self.choices).iter().all(|greedy| {
            let undoes = |reply: &Capture| greedy.cells.iter().all(|c| reply.cells.contains(c));
            Capture::all(&greedy.played.after).iter().any(undoes)
        })
    }

    fn waits(&self, second: &Capture) -> bool {
        matches!(biggest(&self.choices)[..],
            [greedy] if greedy.played.cell == second.played.cell && second.size() >= greedy.size())
    }

    fn prepares(&self, second: &Capture) -> bool {
        let unaided = self.size_at_the_start(second.played.cell);
        let friends = self.start.board().neighbours(self.first.played.cell);
        second.played.waves.len() >= 2
            && second.size() >= unaided + 2
            && second.shares_a_cell_with(friends)
    }

    fn sacrifices(&self, second: &Capture) -> bool {
        second.size() > self.reply.size() && second.shares_a_cell_with(&self.reply.cells)
    }

    fn gains_a_tempo(&self, second: &Capture) -> bool {
        let neighbours = |of: &Capture| self.start.board().neighbours(of.played.cell);
        let is_filled = |&cell: &Cell| self.start.tile(cell).owner.is_some();
        self.first.size() == 0
            && neighbours(&self.first).iter().all(is_filled)
            && neighbours(&self.reply).contains(&second.played.cell)
            && second.cells.contains(&self.reply.played.cell)
    }

    fn loads(&self, second: &Capture) -> bool {
        let loaded = &self.first.played;
        let mut spills = second.played.waves.iter();
        loaded.waves.is_empty()
            && loaded.placed.brimming
            && spills.any(|wave| wave.cells.contains(&loaded.cell))
    }

    fn defuses(&self) -> bool {
        let mut threats = self.threats.iter();
        threats.any(|threat| threat.played.after.winner().is_some())
    }

    fn lures(&self, second: &Capture) -> bool {
        let mut spilt = second.played.waves.iter().flat_map(|wave| &wave.cells);
        self.reply.size() >= 3
            && second.played.after.winner().is_some()
            && spilt.any(|cell| self.reply.cells.contains(cell))
    }

    fn size_at_the_start(&self, cell: Cell) -> usize {
        let choice = self.choices.iter().find(|each| each.played.cell == cell);
        choice.map_or(0, Capture::size)
    }
}

fn most(captures: &[Capture]) -> usize {
    captures.iter().map(Capture::size).max().unwrap_or(0)
}

fn biggest(captures: &[Capture]) -> Vec<&Capture> {
    let most = most(captures);
    captures.iter().filter(|each| each.size() == most).collect()
}

/// A position's tiles, with the other side to move.
pub fn with_turn_passed(position: &Position) -> Position {
    position
        .board()
        .arrange(|cell| position.tile(cell), position.turn().other())
}

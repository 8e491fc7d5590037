//! Both games written the slow, obvious way, as a reference for the resolver.

use bloom_rules::{Board, Cell, Game, Position, Side, Terrain};

#[derive(Clone, Debug, PartialEq)]
pub struct Reference {
    board: Board,
    turn: Side,
    owners: Vec<Option<Side>>,
    pips: Vec<usize>,
}

impl Reference {
    pub fn of(position: &Position) -> Reference {
        let tiles = || position.board().cells().map(|cell| position.tile(cell));
        Reference {
            board: position.board().clone(),
            turn: position.turn(),
            owners: tiles().map(|tile| tile.owner).collect(),
            pips: tiles().map(|tile| tile.pips.into()).collect(),
        }
    }

    fn count(&self, side: Side) -> usize {
        self.owners.iter().filter(|&&it| it == Some(side)).count()
    }

    pub fn score(&self, side: Side) -> usize {
        let is_rich = |&cell: &Cell| self.board.terrain(cell) == Terrain::Rich;
        let rich = self.board.cells().filter(is_rich);
        self.count(side)
            + 2 * rich
                .filter(|it| self.owners[it.index()] == Some(side))
                .count()
    }

    pub fn winner(&self) -> Option<Side> {
        [Side::Azure, Side::Amber]
            .into_iter()
            .find(|&side| match self.board.game() {
                Game::Bloom => {
                    !self.owners.contains(&None) && self.score(side) >= self.score(side.other())
                }
                Game::Blocks => self.count(side) == self.owners.len(),
            })
    }

    pub fn legal_moves(&self) -> Vec<Cell> {
        let legal = |cell: &Cell| match self.owners[cell.index()] {
            None => true,
            Some(side) => self.board.game() == Game::Blocks && side == self.turn,
        };
        if self.winner().is_some() {
            Vec::new()
        } else {
            self.board.cells().filter(legal).collect()
        }
    }

    /// Plays a legal move, and returns its waves.
    pub fn play(&mut self, cell: Cell) -> Vec<Vec<Cell>> {
        self.owners[cell.index()] = Some(self.turn);
        let waves = match self.board.game() {
            Game::Bloom => self.flip_from(cell),
            Game::Blocks => self.spill_from(cell),
        };
        self.turn = self.turn.other();
        waves
    }

    fn flip_from(&mut self, seed: Cell) -> Vec<Vec<Cell>> {
        let mut waves = Vec::new();
        let (mut previous, mut margin) = (vec![seed], self.board.margin());
        loop {
            let flips = |&cell: &Cell| {
                let around = self.board.neighbours(cell);
                let count = |side| {
                    let owners = around.iter().map(|near| self.owners[near.index()]);
                    owners.filter(|&owner| owner == Some(side)).count()
                };
                let margin = match self.board.terrain(cell) {
                    Terrain::Dry if margin > 0 => margin - 1,
                    Terrain::Sheltered => margin + 1,
                    _ => margin,
                };
                self.owners[cell.index()] == Some(self.turn.other())
                    && around.iter().any(|near| previous.contains(near))
                    && count(self.turn) >= count(self.turn.other()) + usize::from(margin)
            };
            previous = self.board.cells().filter(flips).collect();
            if previous.is_empty() {
                return waves;
            }
            for cell in &previous {
                self.owners[cell.index()] = Some(self.turn);
            }
            waves.push(previous.clone());
            margin = self.board.chain_margin();
        }
    }

    fn spill_from(&mut self, tile: Cell) -> Vec<Vec<Cell>> {
        self.pips[tile.index()] += 1;
        let mut waves = Vec::new();
        while self.winner().is_none() {
            let overfull =
                |&cell: &Cell| self.pips[cell.index()] > self.board.neighbours(cell).len();
            let spilling: Vec<Cell> = self.board.cells().filter(overfull).collect();
            if spilling.is_empty() {
                break;
            }
            for &cell in &spilling {
                for near in self.board.neighbours(cell) {
                    self.pips[cell.index()] -= 1;
                    self.pips[near.index()] += 1;
                    self.owners[near.index()] = Some(self.turn);
                }
            }
            waves.push(spilling);
        }
        waves
    }

    /// The leaves, and amber's cells summed over them.
    pub fn perft(&self, depth: u32) -> (u64, u64) {
        if depth == 0 || self.winner().is_some() {
            return (1, self.count(Side::Amber) as u64);
        }
        self.legal_moves()
            .into_iter()
            .fold((0, 0), |(leaves, amber), cell| {
                let mut next = self.clone();
                next.play(cell);
                let below = next.perft(depth - 1);
                (leaves + below.0, amber + below.1)
            })
    }
}

//! Changes a board at random, as a designer might.

use bloom_rules::{Board, BoardSpec, Coord, Side, Terrain};
use fastrand::Rng;

/// First and chain margins, each as often as designers are likely to choose it.
const MARGINS: [(u8, u8); 12] = [
    (1, 1),
    (1, 1),
    (1, 1),
    (1, 1),
    (1, 1),
    (1, 1),
    (1, 0),
    (1, 0),
    (2, 0),
    (2, 0),
    (2, 1),
    (2, 2),
];
/// The most cells that are cut out: one in this many.
const CUT_ONE_IN: usize = 4;

/// Returns `board` with holes, other starting pieces and, in Bloom, other margins and terrain.
pub fn vary(board: &Board, rng: &mut Rng) -> Board {
    let mut spec = board.spec();
    spec.terrain.clear();
    for _ in 0..rng.usize(..=spec.cells.len() / CUT_ONE_IN) * usize::from(rng.bool()) {
        let mut cut = spec.clone();
        cut.cells.remove(rng.usize(..cut.cells.len()));
        if cut.errors().is_empty() {
            spec = cut;
        }
    }
    for side in Side::BOTH.repeat(rng.usize(..3)) {
        let index = rng.usize(..spec.cells.len());
        spec.cells[index].1.get_or_insert(side);
    }
    if spec.game.has_margin() {
        (spec.margin, spec.chain_margin) = MARGINS[rng.usize(..MARGINS.len())];
    }
    if spec.game.has_terrain() {
        for kind in Terrain::SPECIAL {
            if rng.u8(..5) < 3 {
                paint(&mut spec, kind, rng);
            }
        }
    }
    // On a tiny board the new pieces may leave no first move.
    Board::new(spec).unwrap_or_else(|_| board.clone())
}

/// Paints `kind` as a scattering, a patch or a ring.
fn paint(spec: &mut BoardSpec, kind: Terrain, rng: &mut Rng) {
    let centre = spec.cells[rng.usize(..spec.cells.len())].0;
    let distance = |at: Coord| {
        let (right, down) = (at.column - centre.column, at.row - centre.row);
        right.abs().max(down.abs()).max((right + down).abs())
    };
    let (form, radius, share) = (rng.u8(..3), rng.i32(1..=3), rng.u8(5..45));
    for &(at, _) in &spec.cells {
        let is_painted = match form {
            0 => rng.u8(..100) < share,
            1 => distance(at) <= radius,
            _ => distance(at) == radius,
        };
        if is_painted {
            spec.terrain.retain(|&(other, _)| other != at);
            spec.terrain.push((at, kind));
        }
    }
}

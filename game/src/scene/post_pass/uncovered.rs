//! The part of the window that no card hides, which is all that the last stage has to shade.

use bloom_view::{Vec2, layout::Rect};
use fyrox::core::{algebra::Vector3, math::TriangleDefinition};
use fyrox::scene::mesh::buffer::{TriangleBuffer, VertexBuffer};
use fyrox::scene::mesh::{surface::SurfaceData, vertex::StaticVertex};

/// Each card adds pieces, and beyond this many they would cost more than they save.
const MAX_CARDS: usize = 4;

/// The window without the largest of the hidden places, in pieces.
fn pieces(window: Vec2, hidden: &[Rect]) -> Vec<Rect> {
    let mut hidden = hidden.to_vec();
    hidden.sort_by(|a, b| {
        b.size
            .element_product()
            .total_cmp(&a.size.element_product())
    });
    let whole = vec![Rect {
        corner: Vec2::ZERO,
        size: window,
    }];
    hidden.iter().take(MAX_CARDS).fold(whole, |pieces, &hole| {
        pieces
            .into_iter()
            .flat_map(|it| without(it, hole))
            .collect()
    })
}

/// What is left of a piece to each side of a hole. The hole shrinks to whole pixels.
fn without(piece: Rect, hole: Rect) -> Vec<Rect> {
    let (near, far) = (piece.corner, piece.corner + piece.size);
    let start = hole.corner.ceil().max(near);
    let end = (hole.corner + hole.size).floor().min(far);
    if !start.cmplt(end).all() {
        return vec![piece];
    }
    let sides = [
        (near, far.with_x(start.x)),
        (near.with_x(end.x), far),
        (near.with_x(start.x), start.with_x(end.x)),
        (end.with_x(start.x), far.with_x(end.x)),
    ];
    let sides = sides.map(|(corner, end)| Rect {
        corner,
        size: end - corner,
    });
    Vec::from_iter(sides.into_iter().filter(|it| it.size.min_element() > 0.0))
}

/// The pieces as quads in the unit square, with y upwards.
pub(super) fn surface(window: Vec2, hidden: &[Rect]) -> SurfaceData {
    let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
    for piece in pieces(window, hidden) {
        let first = vertices.len() as u32;
        for side in [Vec2::Y, Vec2::ONE, Vec2::X, Vec2::ZERO] {
            let at = (piece.corner + side * piece.size) / window;
            let position = Vector3::new(at.x, 1.0 - at.y, 0.0);
            vertices.push(StaticVertex::from_pos_uv(position, [at.x, at.y].into()));
        }
        triangles
            .extend([[0, 1, 2], [0, 2, 3]].map(|it| TriangleDefinition(it.map(|it| first + it))));
    }
    let vertices =
        VertexBuffer::new(vertices.len(), vertices).expect("the engine's own vertex is valid");
    SurfaceData::new(vertices, TriangleBuffer::new(triangles))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pixel_lies_in_one_piece_unless_a_card_hides_it() {
        let (window, mut dice) = (Vec2::new(40.0, 30.0), fastrand::Rng::with_seed(1));
        for _ in 0..200 {
            let mut point = || Vec2::new(dice.f32(), dice.f32()) * window;
            let hidden = [(); 3].map(|()| Rect::around(point(), point()));
            let pieces = pieces(window, &hidden);
            for pixel in (0..1200).map(|it| Vec2::new((it % 40) as f32, (it / 40) as f32)) {
                let holds = |it: &&Rect| {
                    it.corner.cmple(pixel).all() && (pixel + 1.0).cmple(it.corner + it.size).all()
                };
                let is_hidden = hidden.iter().any(|it| holds(&it));
                assert_eq!(pieces.iter().filter(holds).count(), usize::from(!is_hidden));
            }
        }
    }
}

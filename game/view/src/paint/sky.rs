//! The sky, and the pool of moonlight that the board lies in.

use super::{Layer, Painter, Shape, premultiplied};
use crate::layout::Rect;

/// Paints the sky and the pool as one square, since a second shape this large costs a tenth of a
/// frame.
pub(crate) fn paint(painter: &mut Painter, stage: Rect) {
    let (size, backdrop) = (painter.picture.size, &painter.theme.backdrop);
    let centre = stage.centre();
    let reach = centre.max(size - centre).max_element();
    let pool = (stage.size.min_element() * 0.85).max(1.0);
    let gradient = |y: f32| {
        premultiplied(backdrop.top).lerp(premultiplied(backdrop.bottom), y / size.y.max(1.0))
    };
    let sky = Shape {
        colour: gradient(centre.y - reach),
        second: gradient(centre.y + reach).with_w(reach / pool),
        form: premultiplied(backdrop.moonlight),
        ..Shape::at(centre, reach)
    };
    painter.add(Layer::Sky, sky);
    painter.picture.scene.board = stage;
}

//! Pins a node to a point of the window, of the board's place or of the wordmark's.

use super::prelude::*;
use bloom_view::{Affine2, Vec2, layout::Rect, paint::Picture};
use fyrox::core::algebra::Vector2;

inspector_enum! {
    "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d31",
    /// What a node is pinned to.
    pub enum Place {
        /// The whole window.
        #[default]
        Window,
        /// The room that the screen keeps for the board.
        Board,
        /// The room that the screen keeps for the wordmark. On a screen with none, the node is hidden.
        Title,
    }
}

inspector_enum! {
    "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d32",
    /// How a node's scale follows its place.
    pub enum Sizing {
        /// The node keeps its own scale.
        #[default]
        Keep,
        /// The span is as wide as the place.
        Width,
        /// The span is as high as the place.
        Height,
        /// The span just fits inside the place.
        Fit,
        /// The span has the place's area, which suits a phone either way up.
        Area,
    }
}

/// Sets a node's x and y, and may set its scale. Put it on a pivot, and arrange that one's children.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d33")]
#[visit(optional)]
pub struct Anchor {
    /// What the node is pinned to.
    pub place: Place,
    /// The point in that place, from 0 at the left edge to 1 at the right.
    #[reflect(step = 0.05)]
    pub across: f32,
    /// The point in that place, from 0 at the bottom edge to 1 at the top.
    #[reflect(step = 0.05)]
    pub up: f32,
    /// How the node's scale follows the place.
    pub sizing: Sizing,
    /// The size of the place at which the node's scale is 1. A desktop's window is 9 by 7.
    pub span: Vector2<f32>,
    /// The node hides while a card, a button or a cell is this near, as a share of the place's side.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub clearance: f32,
}

impl Default for Anchor {
    fn default() -> Self {
        Self {
            place: Place::Window,
            across: 0.5,
            up: 0.5,
            sizing: Sizing::Keep,
            span: Vector2::new(9.0, 7.0),
            clearance: 0.0,
        }
    }
}

impl ScriptTrait for Anchor {}

impl Anchor {
    /// The anchor's place in pixels, if the screen has that place.
    pub(in crate::scene) fn area(&self, picture: &Picture) -> Option<Rect> {
        match self.place {
            Place::Window => Some(Rect::around(picture.size / 2.0, picture.size)),
            Place::Board => Some(picture.scene.board),
            Place::Title => picture.scene.title,
        }
    }

    /// Whether nothing lies within the node's clearance.
    pub(in crate::scene) fn is_clear(&self, area: Rect, picture: &Picture) -> bool {
        let side = 2.0 * self.clearance * area.size.element_product().sqrt();
        let wanted = Rect::around(self.point_in(area), Vec2::splat(side));
        side <= 0.0 || !picture.scene.occupied.iter().any(|it| it.overlaps(wanted))
    }

    fn point_in(&self, area: Rect) -> Vec2 {
        area.corner + Vec2::new(self.across, 1.0 - self.up) * area.size
    }

    /// The node's position, and its scale if that follows. `to_parent` takes pixels to its parent's units.
    pub(in crate::scene) fn fit(&self, area: Rect, to_parent: Affine2) -> (Vec2, Option<Vec2>) {
        let point = self.point_in(area);
        let ratio = area.placed(to_parent).size / Vec2::new(self.span.x, self.span.y);
        let scale = match self.sizing {
            Sizing::Keep => None,
            Sizing::Width => Some(ratio.x),
            Sizing::Height => Some(ratio.y),
            Sizing::Fit => Some(ratio.min_element()),
            Sizing::Area => Some(ratio.element_product().sqrt()),
        };
        (to_parent.transform_point2(point), scale.map(Vec2::splat))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::loading::reader::FileReader;
    use crate::{assets::Assets, plugin::headless_engine};
    use bloom_content::library::Library;
    use bloom_session::{Session, SessionConfig, input::Intent, stage::Places};
    use fyrox::{core::futures::executor::block_on, graph::SceneGraph};

    #[test]
    fn the_moon_hides_rather_than_be_cut_by_a_card_or_a_cell() {
        let assets = std::sync::Arc::new(Assets::new(&[]));
        let engine = headless_engine(assets.clone());
        let reader = FileReader::of_engine(&engine);
        let night = block_on(reader.read_scene("data/scenes/night.rgs".as_ref(), &assets)).unwrap();
        let (_, moon) = night.graph.find_by_name_from_root("Moon").unwrap();
        let moon = moon.try_get_script::<Anchor>().unwrap();
        let shows = |stage, plates| {
            let mut session = Session::new(Library::new(&[]), SessionConfig::default()).unwrap();
            session.handle(Intent::Arrange(Places {
                stage,
                plates,
                ..Places::default()
            }));
            let picture = session.picture();
            moon.is_clear(moon.area(&picture).unwrap(), &picture)
        };
        let [corner, middle] =
            [100.0, 400.0].map(|at| Rect::around(Vec2::splat(at), Vec2::splat(200.0)));
        assert!(shows(middle, vec![middle]));
        assert!(!shows(middle, vec![corner]) && !shows(corner, vec![middle]));
    }
}

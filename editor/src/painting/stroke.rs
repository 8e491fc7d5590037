//! Turns mouse events into strokes: the places that the pointer crosses while the button is down.

use super::mode::MouseEvent;
use bloom_view::Vec2;
use std::mem;

/// A fast stroke is followed in steps of this many pixels of the picture, so that it skips no cell.
const STEP: f32 = 6.0;

/// The stroke under way, if any.
pub struct Stroke<Place> {
    places: Vec<Place>,
    /// The pointer's last point, while the button is down.
    last: Option<Vec2>,
}

impl<Place> Default for Stroke<Place> {
    fn default() -> Self {
        Self {
            places: Vec::new(),
            last: None,
        }
    }
}

impl<Place: PartialEq> Stroke<Place> {
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// Follows the mouse, and returns the places of each stroke that has ended.
    pub fn follow(
        &mut self,
        events: &[MouseEvent<Vec2>],
        place_at: impl Fn(Vec2) -> Option<Place>,
    ) -> Vec<Vec<Place>> {
        let mut ended = Vec::new();
        for &event in events {
            match (event, self.last) {
                (MouseEvent::Down(at), _) => {
                    (self.places, self.last) = (Vec::from_iter(place_at(at)), Some(at))
                }
                (MouseEvent::Move(to), Some(from)) => {
                    let steps = (from.distance(to) / STEP).clamp(1.0, 200.0) as u32;
                    let points = (1..=steps).map(|step| from.lerp(to, step as f32 / steps as f32));
                    self.places.extend(points.filter_map(&place_at));
                    self.places.dedup();
                    self.last = Some(to);
                }
                (MouseEvent::Up, Some(_)) => ended.push(mem::take(self).places),
                (MouseEvent::Move(_) | MouseEvent::Up, None) => {}
            }
        }
        ended
    }
}

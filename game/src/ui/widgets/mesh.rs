//! Smooth-edged triangles for widgets: every shape has a fringe, a pixel wide, that fades to nothing.

use bloom_session::Vec2;
use fyrox::{
    core::{algebra::Vector2, color::Color},
    gui::{
        brush::Brush,
        draw::{CommandTexture, Draw, DrawingContext, Vertex},
        widget::Widget,
    },
    material::{
        Material, MaterialResource,
        shader::{STANDARD_WIDGET, Shader, ShaderResource},
    },
};
use std::{f32::consts::FRAC_PI_2, sync::LazyLock};

const MOST_CORNER_STEPS: usize = 8;

static SOLID: LazyLock<MaterialResource> = LazyLock::new(|| {
    let shader = Shader::from_string(include_str!("solid.shader")).expect("the tests read it");
    MaterialResource::new_embedded(Material::from_shader(ShaderResource::new_embedded(shader)))
});

/// Draws for one widget, in its own units.
pub(super) struct Pen<'a> {
    context: &'a mut DrawingContext,
    widget: &'a Widget,
    /// One physical pixel.
    pub pixel: f32,
    pub size: Vec2,
}

/// The outline of a rectangle with round corners, clockwise.
pub(super) fn rounded(corner: Vec2, size: Vec2, radius: f32) -> Vec<Vec2> {
    // A hair short of a half, so that no two points coincide.
    let radius = radius.min(size.min_element() * 0.499).max(0.01);
    let inner = size - 2.0 * radius;
    // Every line of an icon has two round ends, and each of their triangles is copied every frame.
    let steps = ((2.0 * radius.sqrt()).ceil() as usize).min(MOST_CORNER_STEPS);
    let hubs = [Vec2::ONE, Vec2::Y, Vec2::ZERO, Vec2::X].map(|hub| corner + radius + hub * inner);
    let arc = |(quarter, hub): (usize, Vec2)| {
        let angle = move |step| FRAC_PI_2 * (quarter as f32 + step as f32 / steps as f32);
        (0..=steps).map(move |step| hub + Vec2::from_angle(angle(step)) * radius)
    };
    hubs.into_iter().enumerate().flat_map(arc).collect()
}

impl<'a> Pen<'a> {
    pub fn new(context: &'a mut DrawingContext, widget: &'a Widget) -> Self {
        let size = widget.actual_local_size();
        Self {
            context,
            widget,
            pixel: 1.0 / widget.visual_max_scaling(),
            size: Vec2::new(size.x, size.y),
        }
    }

    /// Fills a clockwise outline, all of which can be seen from its middle.
    pub fn fill(&mut self, outline: &[Vec2]) {
        let half = self.pixel / 2.0;
        let first = self.bands(outline, true, &[(-half, 255), (half, 0)]);
        let (count, hub) = (outline.len() as u32, self.context.last_vertex_index());
        self.vertex(outline.iter().sum::<Vec2>() / count as f32, 255);
        for index in 0..count {
            self.context
                .push_triangle(hub, first + 2 * index, first + 2 * ((index + 1) % count));
        }
    }

    /// Draws a line through points, with round ends if it is open.
    pub fn stroke(&mut self, points: &[Vec2], closed: bool, width: f32) {
        let (inner, outer) = (
            ((width - self.pixel) / 2.0).max(0.0),
            (width + self.pixel) / 2.0,
        );
        self.bands(
            points,
            closed,
            &[(-outer, 0), (-inner, 255), (inner, 255), (outer, 0)],
        );
        for end in [points.first(), points.last()]
            .into_iter()
            .flatten()
            .filter(|_| !closed)
        {
            self.fill(&rounded(*end - width / 2.0, Vec2::splat(width), width));
        }
    }

    /// Gives a colour to all that has been drawn since the last call.
    pub fn paint(&mut self, brush: Brush) {
        let own = &*self.widget.material;
        let is_stock = |material: &mut Material| *material.shader() == STANDARD_WIDGET.resource;
        let material = match brush {
            Brush::Solid(_) if own.state().data().is_some_and(is_stock) => &*SOLID,
            _ => own,
        };
        self.context.commit(
            self.widget.clip_bounds(),
            brush,
            CommandTexture::None,
            material,
            None,
        );
    }

    /// Strips that run along a path, between lines at these offsets and opacities.
    fn bands(&mut self, points: &[Vec2], closed: bool, lines: &[(f32, u8)]) -> u32 {
        let (first, count, across) = (
            self.context.last_vertex_index(),
            points.len(),
            lines.len() as u32,
        );
        let neighbour = |index: usize, step: isize| {
            let other = index as isize + step;
            points[if closed {
                other.rem_euclid(count as isize)
            } else {
                other.clamp(0, count as isize - 1)
            } as usize]
        };
        for (index, &point) in points.iter().enumerate() {
            let before = (point - neighbour(index, -1)).normalize_or_zero();
            let after = (neighbour(index, 1) - point).normalize_or_zero();
            let heading = (before + after).normalize_or_zero();
            let mitre = -heading.perp() / heading.dot(before).max(heading.dot(after)).max(0.5);
            for &(offset, opacity) in lines {
                self.vertex(point + mitre * offset, opacity);
            }
        }
        for index in 0..if closed {
            count
        } else {
            count.saturating_sub(1)
        } {
            let (here, next) = (
                first + index as u32 * across,
                first + ((index + 1) % count) as u32 * across,
            );
            for line in 0..across - 1 {
                self.context
                    .push_triangle(here + line, here + line + 1, next + line);
                self.context
                    .push_triangle(here + line + 1, next + line + 1, next + line);
            }
        }
        first
    }

    fn vertex(&mut self, at: Vec2, opacity: u8) {
        let color = Color::WHITE.with_new_alpha(opacity);
        self.context.push_vertex_raw(Vertex {
            pos: Vector2::new(at.x, at.y),
            tex_coord: Vector2::zeros(),
            color,
        });
    }
}

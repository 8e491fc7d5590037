//! Hands a widget's shapes to the engine, in as few triangles as its brushes allow. Every frame pays
//! for each, and software OpenGL pays more for a thin one than for all of its pixels.

use super::mesh::{Mesh, rounded};
use super::{materials, stamps::Stamp};
use crate::theme_files::pixels_of;
use bloom_view::{Vec2, layout};
use fyrox::core::{algebra::Vector2, color::Color, math::Rect};
use fyrox::gui::draw::{CommandTexture, Draw, DrawingContext, Vertex};
use fyrox::gui::{brush::Brush, widget::Widget};
use fyrox::{material::MaterialResource, resource::texture::TextureResource};
use std::f32::consts::FRAC_1_SQRT_2;

/// The side of a button's picture's corner, in the widget's units.
const PICTURE_CORNER: f32 = 16.0;

/// The least area of a rectangle's middle that is worth drawing by itself, in square units.
const LEAST_MIDDLE: f32 = 12_000.0;

/// Draws for one widget, in its own units.
pub(super) struct Pen<'a> {
    context: &'a mut DrawingContext,
    widget: &'a Widget,
    /// What has been drawn, and is yet to be given a colour.
    pub mesh: Mesh,
    pub size: Vec2,
}

/// A rectangle with round corners.
pub(super) struct RoundedRect {
    pub corner: Vec2,
    pub size: Vec2,
    pub radius: f32,
    pub fill: Brush,
    /// The brush and the width of an outline that runs inside the edge.
    pub line: Option<(Brush, f32)>,
}

impl RoundedRect {
    /// The part of a large rectangle that is all fill, clear of its corners and its outline.
    pub fn middle(&self, pixel: f32) -> Option<layout::Rect> {
        let line = self.line.as_ref().map_or(0.0, |(_, width)| *width);
        let rim = self.radius.max(0.0) * (1.0 - FRAC_1_SQRT_2) + line + 2.0 * pixel;
        let size = (self.size - 2.0 * rim).max(Vec2::ZERO);
        let middle = layout::Rect::around(self.corner + self.size / 2.0, size);
        (size.element_product() >= LEAST_MIDDLE).then_some(middle)
    }
}

/// The brush that leaves a picture its colours, and fades it along with `other`.
pub(super) fn white_as_opaque_as(other: &Brush) -> Brush {
    Brush::Solid(match other {
        Brush::Solid(colour) => Color::WHITE.with_new_alpha(colour.a),
        _ => Color::WHITE,
    })
}

fn is_visible(brush: &Brush) -> bool {
    !matches!(brush, Brush::Solid(colour) if colour.a == 0)
}

impl<'a> Pen<'a> {
    pub fn new(context: &'a mut DrawingContext, widget: &'a Widget) -> Self {
        let size = widget.actual_local_size();
        Self {
            context,
            widget,
            mesh: Mesh::new(1.0 / widget.visual_max_scaling()),
            size: Vec2::new(size.x, size.y),
        }
    }

    /// Draws the mesh with a brush, and begins another.
    pub fn paint(&mut self, brush: Brush) {
        self.push_mesh(|_| Vec2::ZERO);
        let material = materials::choose(self.widget, &brush, &materials::SOLID);
        self.commit(brush, CommandTexture::None, material);
    }

    /// Draws the mesh with the middle of a picture, as opaque as `ink`, and begins another.
    pub fn paint_picture(&mut self, picture: &TextureResource, ink: &Brush) {
        let pixels = pixels_of(picture).unwrap_or(Vec2::ONE);
        let (centre, covered) = (
            self.size / 2.0,
            pixels / pixels.min_element() * self.size.min_element(),
        );
        self.push_mesh(|at| (at - centre) / covered + 0.5);
        let texture = CommandTexture::Texture(picture.clone());
        self.commit(white_as_opaque_as(ink), texture, &self.widget.material);
    }

    fn push_mesh(&mut self, texel_at: impl Fn(Vec2) -> Vec2) {
        let (mesh, first) = (self.take_mesh(), self.context.last_vertex_index());
        for (at, opacity) in mesh.vertices {
            self.vertex(at, texel_at(at), Color::WHITE.with_new_alpha(opacity));
        }
        for [a, b, c] in mesh.triangles {
            self.context.push_triangle(first + a, first + b, first + c);
        }
    }

    /// Draws the mesh as a cached picture, which suits a small shape that seldom changes.
    pub fn stamp(&mut self, brush: Brush) {
        let is_plain = materials::is_plain(self.widget, &brush);
        let Some(stamp) = is_plain.then(|| Stamp::of(&self.mesh)).flatten() else {
            return self.paint(brush);
        };
        // Between pixels it would blur.
        let (pixel, origin) = (self.take_mesh().pixel, self.widget.screen_position());
        let origin = Vec2::new(origin.x, origin.y);
        let corner = (stamp.corner + origin.round() - origin) * pixel;
        let size = stamp.size * pixel;
        let bounds = Rect::new(corner.x, corner.y, size.x, size.y);
        self.context.push_rect_filled(&bounds, None);
        let texture = CommandTexture::Texture(stamp.texture);
        self.commit(brush, texture, &materials::GLYPHS);
    }

    pub fn rounded_rect(&mut self, mut rect: RoundedRect) {
        rect.line = rect.line.filter(|(brush, _)| is_visible(brush));
        if rect.line.is_none() && !is_visible(&rect.fill) {
            return;
        }
        let is_plain = materials::is_plain(self.widget, &rect.fill);
        match rect.line {
            None if is_plain => self.rect_by_shader(rect, Color::TRANSPARENT, 0.0),
            Some((Brush::Solid(line), width)) if is_plain => self.rect_by_shader(rect, line, width),
            _ => self.rect_by_mesh(rect),
        }
    }

    /// Stretches a picture over the widget, as opaque as `ground`. The corners, each a third of the
    /// picture's shorter side, keep their shape.
    pub fn nine_slices(&mut self, picture: &TextureResource, ground: &Brush) {
        let Some(pixels) = pixels_of(picture) else {
            return;
        };
        let stops = |rim: Vec2, size: Vec2| [Vec2::ZERO, rim, size - rim, size];
        let corner = Vec2::splat(PICTURE_CORNER).min(self.size / 2.0);
        let places = stops(corner, self.size);
        let texels = stops(pixels.min_element() / 3.0 / pixels, Vec2::ONE);
        let first = self.context.last_vertex_index();
        for (x, y) in (0..16).map(|index| (index % 4, index / 4)) {
            let at = places[x].with_y(places[y].y);
            self.vertex(at, texels[x].with_y(texels[y].y), Color::WHITE);
        }
        for at in (0..9).map(|slice| first + slice % 3 + slice / 3 * 4) {
            self.context.push_triangle(at, at + 1, at + 5);
            self.context.push_triangle(at, at + 5, at + 4);
        }
        let texture = CommandTexture::Texture(picture.clone());
        self.commit(white_as_opaque_as(ground), texture, &self.widget.material);
    }

    /// Draws one quad, or a frame around a plain middle. `rounded_rect.shader` says what the vertices
    /// hold.
    fn rect_by_shader(&mut self, rect: RoundedRect, line: Color, width: f32) {
        const SIDES: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
        let (first, pixel) = (self.context.last_vertex_index(), self.mesh.pixel);
        let outer = layout::Rect::around(rect.corner + rect.size / 2.0, rect.size + pixel);
        let middle = rect.middle(pixel);
        for place in [outer].into_iter().chain(middle) {
            for side in SIDES {
                self.vertex(
                    place.corner + side * place.size,
                    Vec2::new(rect.radius, width),
                    line,
                );
            }
        }
        let quad = |context: &mut DrawingContext, first: u32, corners: [u32; 4]| {
            let [a, b, c, d] = corners.map(|it| first + it);
            context.push_triangle(a, b, c);
            context.push_triangle(a, c, d);
        };
        match middle {
            None => quad(self.context, first, [0, 1, 2, 3]),
            Some(_) => (0..4).for_each(|side| {
                quad(
                    self.context,
                    first,
                    [side, (side + 1) % 4, (side + 1) % 4 + 4, side + 4],
                )
            }),
        }
        self.commit(
            rect.fill.clone(),
            CommandTexture::None,
            &materials::ROUNDED_RECT,
        );
        if let Some(middle) = middle {
            let first = self.context.last_vertex_index();
            for side in SIDES {
                self.vertex(middle.corner + side * middle.size, Vec2::ZERO, Color::WHITE);
            }
            quad(self.context, first, [0, 1, 2, 3]);
            self.commit(rect.fill, CommandTexture::None, &materials::SOLID);
        }
    }

    fn rect_by_mesh(&mut self, rect: RoundedRect) {
        let inset = |by: f32| rounded(rect.corner + by, rect.size - 2.0 * by, rect.radius - by);
        if is_visible(&rect.fill) {
            self.mesh.fill(&inset(0.0));
            self.paint(rect.fill);
        }
        if let Some((brush, width)) = rect.line {
            self.mesh.stroke(&inset(width / 2.0), true, width);
            self.paint(brush);
        }
    }

    fn take_mesh(&mut self) -> Mesh {
        let next = Mesh::new(self.mesh.pixel);
        std::mem::replace(&mut self.mesh, next)
    }

    fn vertex(&mut self, at: Vec2, form: Vec2, color: Color) {
        self.context.push_vertex_raw(Vertex {
            pos: Vector2::new(at.x, at.y),
            tex_coord: Vector2::new(form.x, form.y),
            color,
        });
    }

    fn commit(&mut self, brush: Brush, texture: CommandTexture, material: &MaterialResource) {
        let clip = self.widget.clip_bounds();
        self.context.commit(clip, brush, texture, material, None);
    }
}

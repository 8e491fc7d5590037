//! Hands a widget's shapes to the engine, in as few triangles as its brushes allow. Every frame pays
//! for each, and software OpenGL pays more for a thin one than for all of its pixels.

use super::{
    materials,
    mesh::{Mesh, rounded},
    stamps::Stamp,
};
use bloom_session::Vec2;
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    gui::{
        brush::Brush,
        draw::{CommandTexture, Draw, DrawingContext, Vertex},
        widget::Widget,
    },
    material::MaterialResource,
};

/// Draws for one widget, in its own units.
pub(super) struct Pen<'a> {
    context: &'a mut DrawingContext,
    widget: &'a Widget,
    /// What has been drawn, and is yet to be given a colour.
    pub mesh: Mesh,
    pub size: Vec2,
}

/// A rectangle with round corners.
pub(super) struct Slab {
    pub corner: Vec2,
    pub size: Vec2,
    pub radius: f32,
    pub fill: Brush,
    /// It runs inside the edge, and is this wide.
    pub line: Option<(Brush, f32)>,
}

fn is_seen(brush: &Brush) -> bool {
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

    /// Gives the mesh a colour, and begins another.
    pub fn paint(&mut self, brush: Brush) {
        let (mesh, first) = (self.take_mesh(), self.context.last_vertex_index());
        for (at, opacity) in mesh.vertices {
            self.vertex(at, Vec2::ZERO, Color::WHITE.with_new_alpha(opacity));
        }
        for [a, b, c] in mesh.triangles {
            self.context.push_triangle(first + a, first + b, first + c);
        }
        let material = materials::choose(self.widget, &brush, &materials::SOLID);
        self.commit(brush, CommandTexture::None, material);
    }

    /// As [`Self::paint`], for a small shape that seldom changes. It is drawn as a glyph is.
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

    pub fn slab(&mut self, mut slab: Slab) {
        slab.line = slab.line.filter(|(brush, _)| is_seen(brush));
        if slab.line.is_none() && !is_seen(&slab.fill) {
            return;
        }
        let is_plain = materials::is_plain(self.widget, &slab.fill);
        match slab.line {
            None if is_plain => self.slab_by_shader(slab, Color::TRANSPARENT, 0.0),
            Some((Brush::Solid(line), width)) if is_plain => self.slab_by_shader(slab, line, width),
            _ => self.slab_by_mesh(slab),
        }
    }

    /// `slab.shader` says what the vertices hold.
    fn slab_by_shader(&mut self, slab: Slab, line: Color, width: f32) {
        let (first, fringe) = (self.context.last_vertex_index(), self.mesh.pixel / 2.0);
        let form = Vec2::new(slab.radius, width);
        for side in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
            let at = slab.corner - fringe + side * (slab.size + 2.0 * fringe);
            self.vertex(at, form, line);
        }
        self.context.push_triangle(first, first + 1, first + 2);
        self.context.push_triangle(first, first + 2, first + 3);
        self.commit(slab.fill, CommandTexture::None, &materials::SLAB);
    }

    fn slab_by_mesh(&mut self, slab: Slab) {
        let inset = |by: f32| rounded(slab.corner + by, slab.size - 2.0 * by, slab.radius - by);
        if is_seen(&slab.fill) {
            self.mesh.fill(&inset(0.0));
            self.paint(slab.fill);
        }
        if let Some((brush, width)) = slab.line {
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

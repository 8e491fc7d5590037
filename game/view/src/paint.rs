//! The picture behind the widgets, as plain lists of shapes.

pub(crate) mod board;
mod flourish;
mod groups;
mod map;
mod scene_state;
pub(crate) mod sky;
mod terrain;
pub(crate) mod tile;

pub use scene_state::{Artwork, Burst, CellEvent, Decal, Moment, SceneState};

use crate::layout::{Layout, Rect};
use crate::{map::MapLook, motion::BoardLook};
use bloom_content::theme::{Colour, Light, Theme};
use glam::{Vec2, Vec4};
use strum::EnumCount;
use strum_macros::{AsRefStr, EnumCount, EnumIter, EnumString, IntoStaticStr};

/// A list of shapes that one shader draws, back to front. The scene has a node of each name.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumCount, EnumIter, EnumString, IntoStaticStr,
)]
pub enum Layer {
    /// `colour` fades down into `second`, under a pool of light whose colour is `form`.
    /// The alpha of `second` is how many times smaller than the sprite the pool is.
    Sky,
    /// Rounded polygons, filled with `colour` and edged with `second`.
    /// `form` is hexagon (1) or square (0), rounding, dome, shadow. The alpha of a dome's
    /// `second` is how many times as bright as `colour` its lip is.
    Tiles,
    /// Polygon outlines. `form` is hexagon, rounding, the line's radius, its half width.
    Outlines,
    /// Flowers and stars, from `second` at the heart to `colour` at the tips.
    /// `form` is petals, sharpness.
    Cores,
    /// Rings, and arches on legs. `form` is radius, half width, softness, leg length.
    Strokes,
    /// Stems and sparks, from `second` at the left end to `colour` at the right.
    /// `form` is the bend, and the half width at the left end, in the middle and at the right end.
    Stems,
}

/// One square sprite, or oblong for a stem.
///
/// Colours are multiplied by their opacity, so one with none adds light. Above 1 they glow.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shape {
    /// The middle, in physical pixels from the window's top left.
    pub centre: Vec2,
    /// Half the width and height, in physical pixels.
    pub reach: Vec2,
    /// The rotation, clockwise in radians.
    pub turn: f32,
    pub colour: Vec4,
    pub second: Vec4,
    /// The parameters that the shape's [`Layer`] describes. Lengths are shares of `reach`.
    pub form: Vec4,
}

/// The post stack's strengths for one frame. Zero switches an effect off.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effects {
    /// Nothing glows until its brightest channel passes this value.
    pub threshold: f32,
    /// How far above the threshold the glow takes to reach full strength.
    pub knee: f32,
    pub bloom: f32,
    /// The wide pool of light, beside the halo.
    pub pool: f32,
    /// A cell's radius as a share of the window's shorter side, which the pool's width follows.
    pub cell_share: f32,
    pub vignette: f32,
    pub grain: f32,
    pub fxaa: f32,
    pub aberration: f32,
}

/// One frame of everything but the widgets.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// The window's size, in physical pixels.
    pub size: Vec2,
    pub effects: Effects,
    pub scene: SceneState,
    layers: [Vec<Shape>; Layer::COUNT],
}

impl Picture {
    /// Paints a board under the sky, and any map in its room. `lit` is where the moonlight falls, and
    /// `time` the scenery's.
    pub fn of_board(
        theme: &Theme,
        size: Vec2,
        time: f64,
        lit: Rect,
        look: &BoardLook,
        layout: &Layout,
        map: Option<(&MapLook, Rect)>,
    ) -> Self {
        let mut painter = Painter::new(theme, size, time);
        sky::paint(&mut painter, lit);
        board::paint(&mut painter, look, layout);
        if let Some((map, room)) = map {
            map::paint(&mut painter, map, room);
        }
        painter.finish(look.bloom_swell, look.aberration)
    }

    /// A layer's shapes, back to front.
    pub fn shapes(&self, layer: Layer) -> &[Shape] {
        &self.layers[layer as usize]
    }
}

impl Shape {
    fn at(centre: Vec2, reach: f32) -> Self {
        Self {
            centre,
            reach: Vec2::splat(reach),
            ..Self::default()
        }
    }

    /// A stem between two points, with lengths in pixels. `widths` are those that `form` has.
    fn stem(from: Vec2, to: Vec2, bend: f32, widths: [f32; 3], colours: [Vec4; 2]) -> Self {
        let across = bend.abs() + widths.into_iter().fold(0.0, f32::max) + 1.5;
        Self {
            centre: from.midpoint(to),
            reach: Vec2::new(from.distance(to) / 2.0, across),
            turn: (to - from).to_angle(),
            second: colours[0],
            colour: colours[1],
            form: Vec4::new(bend, widths[0], widths[1], widths[2]) / across,
        }
    }

    /// A ring, with lengths in pixels.
    fn ring(centre: Vec2, radius: f32, width: f32, softness: f32, colour: Vec4) -> Self {
        let reach = radius + width + softness + 2.0;
        let form = Vec4::new(radius, width / 2.0, softness, 0.0) / reach;
        Self {
            colour,
            form,
            ..Self::at(centre, reach)
        }
    }
}

/// A picture in the making.
pub(crate) struct Painter<'a> {
    theme: &'a Theme,
    /// The scenery's time, in seconds at the theme's drift.
    time: f32,
    picture: Picture,
}

impl<'a> Painter<'a> {
    pub fn new(theme: &'a Theme, size: Vec2, time: f64) -> Self {
        let mut picture = Picture {
            size,
            ..Picture::default()
        };
        picture.scene.time = time * f64::from(theme.backdrop.drift);
        Self {
            theme,
            time: picture.scene.time as f32,
            picture,
        }
    }

    /// Notes the cells' radius, which the pool of light follows.
    pub fn measure(&mut self, radius: f32) {
        self.picture.effects.cell_share = radius / self.picture.size.min_element().max(1.0);
    }

    /// Lays one of the theme's pictures, and returns whether the theme has it.
    fn lay(&mut self, decal: Decal) -> bool {
        let has_picture = !decal.artwork.file(self.theme).trim().is_empty();
        if has_picture {
            self.picture.scene.decals.push(decal);
        }
        has_picture
    }

    fn add(&mut self, layer: Layer, shape: Shape) {
        if shape.reach.min_element() > 0.0 {
            self.picture.layers[layer as usize].push(shape);
        }
    }

    /// `swell` and `pulse` are how far into the win sweep's effects the picture is, from 0 to 1.
    pub fn finish(self, swell: f32, pulse: f32) -> Picture {
        let post = &self.theme.post;
        let bloom = &post.bloom;
        let intensity = bloom.intensity + (bloom.swell - bloom.intensity) * swell;
        let effects = Effects {
            threshold: bloom.threshold,
            knee: bloom.knee,
            bloom: if bloom.enabled { intensity } else { 0.0 },
            pool: bloom.pool,
            cell_share: self.picture.effects.cell_share,
            vignette: post.vignette.amount(),
            grain: post.grain.amount(),
            fxaa: post.fxaa.amount(),
            aberration: post.aberration.amount() * pulse,
        };
        Picture {
            effects,
            ..self.picture
        }
    }
}

/// A colour multiplied by its opacity, as a [`Shape`] has it.
pub fn premultiplied(colour: Colour) -> Vec4 {
    let straight = Vec4::from_array(colour.0.map(f32::from)) / 255.0;
    straight.with_w(1.0) * straight.w
}

fn light(light: &Light) -> Vec4 {
    brighten(premultiplied(light.colour), light.glow)
}

fn brighten(colour: Vec4, factor: f32) -> Vec4 {
    (colour * factor).with_w(colour.w)
}

/// A colour as light, which adds to what lies behind it.
fn added(colour: Vec4) -> Vec4 {
    colour.with_w(0.0)
}

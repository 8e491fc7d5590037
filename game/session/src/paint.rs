//! The picture behind the widgets, as plain lists of shapes.

pub(crate) mod backdrop;
pub(crate) mod board;
mod flourish;
pub(crate) mod tile;
pub(crate) mod wordmark;

use bloom_content::theme::{Colour, Light, Theme};
use glam::{Vec2, Vec4};
use strum::EnumCount;
use strum_macros::{AsRefStr, EnumCount, EnumIter, EnumString};

/// A list of shapes that one shader draws, back to front. The scene has a node of each name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumCount, EnumIter, EnumString)]
#[non_exhaustive]
pub enum Layer {
    /// `colour` fades down into `second`, under a pool of light whose colour is `form`.
    /// The alpha of `second` is how many times smaller than the sprite the pool is.
    Sky,
    /// Soft discs of light behind the board.
    Motes,
    /// Pointed leaves, from `colour` at the stalk to `second` at the tip.
    Foliage,
    /// Rounded polygons, filled with `colour` and edged with `second`.
    /// `form` is hexagon (1) or square (0), rounding, dome, shadow.
    Tiles,
    /// Polygon outlines. `form` is hexagon, rounding, the line's radius, its half width.
    Outlines,
    /// Flowers and stars, from `second` at the heart to `colour` at the tips.
    /// `form` is petals, sharpness.
    Cores,
    /// Rings, and arches on legs. `form` is radius, half width, softness, leg length.
    Strokes,
    /// Leaves again, in front.
    Petals,
}

/// One square sprite, or oblong for leaves.
///
/// Colours are multiplied by their opacity, so one with none adds light. Above 1 they glow.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shape {
    /// Its middle, in physical pixels from the window's top left.
    pub centre: Vec2,
    /// Half its width and height, in physical pixels.
    pub reach: Vec2,
    /// Clockwise, in radians.
    pub turn: f32,
    /// Its main colour.
    pub colour: Vec4,
    /// Its other colour.
    pub second: Vec4,
    /// What its [`Layer`] says. Lengths are shares of `reach`.
    pub form: Vec4,
}

/// The post stack's strengths for one frame. Zero switches an effect off.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Effects {
    /// Nothing glows until its brightest channel passes this.
    pub threshold: f32,
    /// How far above the threshold the glow takes to reach full strength.
    pub knee: f32,
    /// The halo.
    pub bloom: f32,
    /// The darkening of the corners.
    pub vignette: f32,
    /// The noise.
    pub grain: f32,
    /// The smoothing of edges.
    pub fxaa: f32,
    /// The splitting of colours.
    pub aberration: f32,
}

/// One frame of everything but the widgets.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// The window, in physical pixels.
    pub size: Vec2,
    /// What the post stack does to it.
    pub effects: Effects,
    layers: [Vec<Shape>; Layer::COUNT],
}

impl Picture {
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
    /// The garden's time, in seconds at the theme's drift.
    time: f32,
    picture: Picture,
}

impl<'a> Painter<'a> {
    pub fn new(theme: &'a Theme, size: Vec2, time: f32) -> Self {
        Self {
            theme,
            time: time * theme.backdrop.drift,
            picture: Picture {
                size,
                ..Picture::default()
            },
        }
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

fn paint(colour: Colour) -> Vec4 {
    let straight = Vec4::from_array(colour.0.map(f32::from)) / 255.0;
    straight.with_w(1.0) * straight.w
}

fn light(light: &Light) -> Vec4 {
    brighten(paint(light.colour), light.glow)
}

fn brighten(colour: Vec4, factor: f32) -> Vec4 {
    (colour * factor).with_w(colour.w)
}

/// The same colour as light, which adds to what lies behind it.
fn added(colour: Vec4) -> Vec4 {
    colour.with_w(0.0)
}

//! Draws rectangles, sprites and particles as quads.

use super::silhouette::Silhouette;
use super::{Batches, CORNERS, Quad, ScreenAxes, order::DrawItem, scale_of};
use crate::{scene::ortho_view::point_in, workarounds::particles::LiveParticles};
use bloom_content::theme::Colour;
use bloom_view::{Vec2, Vec4, paint::premultiplied};
use fyrox::core::{algebra::Point3, color::Color, math::Rect};
use fyrox::material::MaterialResource;
use fyrox::material::shader::{STANDARD_2D, STANDARD_PARTICLE_SYSTEM, STANDARD_SPRITE};
use fyrox::renderer::SceneRenderPassContext;
use fyrox::resource::texture::{TexturePixelKind, TextureResource};
use fyrox::scene::particle_system::{CoordinateSystem, ParticleSystem};
use fyrox::scene::{dim2::rectangle::Rectangle, node::Node, sprite::Sprite};

/// The corners of a whole picture.
pub(super) const WHOLE: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// How a node's material is drawn.
pub(in crate::scene) enum MaterialKind {
    /// One of the engine's 2D shaders, with this picture or with none.
    Stock(Option<TextureResource>),
    /// A shader of the designer's, which is used as it is.
    Custom,
    /// The material hasn't loaded.
    Loading,
}

/// A picture that is ready to be drawn.
pub(super) struct ReadyPicture {
    texture: Option<TextureResource>,
    /// The picture's width and height, as shares of the longer.
    pub proportions: Vec2,
    /// Selects the channel that holds the opacity. Zero means that the picture is opaque.
    opacity_from: Vec4,
    is_grey: bool,
    silhouette: Silhouette,
}

pub(in crate::scene) fn material_of(node: &Node) -> Option<MaterialResource> {
    if let Some(rectangle) = node.cast::<Rectangle>() {
        Some((**rectangle.material()).clone())
    } else if let Some(sprite) = node.cast::<Sprite>() {
        Some((**sprite.material()).clone())
    } else {
        node.cast::<ParticleSystem>().map(ParticleSystem::texture)
    }
}

/// The picture that a rectangle, a sprite or a particle system shows.
pub fn picture_of(node: &Node) -> Option<TextureResource> {
    material_of(node)?.state().data()?.texture("diffuseTexture")
}

impl MaterialKind {
    pub fn of(material: &MaterialResource) -> Self {
        let stock = [&STANDARD_2D, &STANDARD_SPRITE, &STANDARD_PARTICLE_SYSTEM];
        match material.state().data() {
            None => Self::Loading,
            Some(material) if stock.iter().any(|each| each.resource == *material.shader()) => {
                Self::Stock(material.texture("diffuseTexture"))
            }
            Some(_) => Self::Custom,
        }
    }
}

impl ReadyPicture {
    /// `None` while the texture loads. For particles, an opaque picture is a mask, as in the engine.
    pub fn new(
        texture: Option<TextureResource>,
        is_for_particles: bool,
        batches: &mut Batches,
    ) -> Option<Self> {
        let (kind, size, silhouette) = match &texture {
            Some(texture) => {
                let mut state = texture.state();
                let data = state.data()?;
                let size = data.kind().rectangle_size()?.cast::<f32>();
                (data.pixel_kind(), size, batches.silhouettes.of(data))
            }
            None => (TexturePixelKind::RGBA8, [1.0, 1.0].into(), [WHOLE].into()),
        };
        // WebGL has no swizzle, so it leaves a grey picture in red, and its opacity in green.
        let (is_grey, opacity_from) = match kind {
            TexturePixelKind::Luminance8 | TexturePixelKind::RGB8 if is_for_particles => {
                (true, Vec4::X)
            }
            TexturePixelKind::Luminance8 => (true, Vec4::ZERO),
            TexturePixelKind::LuminanceAlpha8 if cfg!(target_arch = "wasm32") => (true, Vec4::Y),
            _ => (false, Vec4::W),
        };
        Some(Self {
            texture,
            proportions: Vec2::new(size.x, size.y) / size.max(),
            opacity_from,
            is_grey,
            silhouette,
        })
    }

    pub fn draw(
        &self,
        corners: [Point3<f32>; 4],
        uvs: [Vec2; 4],
        colour: Vec4,
        batches: &mut Batches,
    ) {
        if colour == Vec4::ZERO {
            return;
        }
        let base_opacity = 1.0 - self.opacity_from.element_sum();
        let mut draw = |corners, uvs| {
            let quad = Quad {
                corners,
                uvs,
                colour,
                second: self.opacity_from,
                form: Vec4::new(f32::from(self.is_grey), base_opacity, 0.0, 0.0),
            };
            batches.add_picture(self.texture.as_ref(), &quad);
        };
        // Flipped or not, the whole picture has the same four corners.
        if !WHOLE.iter().all(|corner| uvs.contains(corner)) {
            return draw(corners, uvs);
        }
        let (across, down) = (corners[1] - corners[0], corners[3] - corners[0]);
        let corner_at = |point: Vec2| {
            let share = (point - uvs[0]).abs();
            corners[0] + across * share.x + down * share.y
        };
        for &band in self.silhouette.iter() {
            draw(band.map(corner_at), band);
        }
    }
}

pub(super) fn colour(Color { r, g, b, a }: Color) -> Vec4 {
    premultiplied(Colour([r, g, b, a]))
}

/// The texture coordinates of a part of a picture, flipped across and down.
fn uvs_of(area: Rect<f32>, flips: [bool; 2]) -> [Vec2; 4] {
    let flips = Vec2::from(flips.map(f32::from));
    let (corner, size) = (Vec2::new(area.x(), area.y()), Vec2::new(area.w(), area.h()));
    WHOLE.map(|point| corner + (point - flips).abs() * size)
}

pub(super) fn draw(
    node: &Node,
    item: &DrawItem,
    texture: Option<TextureResource>,
    axes: ScreenAxes,
    batches: &mut Batches,
    context: &mut SceneRenderPassContext,
) {
    let particles = node.cast::<ParticleSystem>();
    let Some(picture) = ReadyPicture::new(texture, particles.is_some(), batches) else {
        return;
    };
    let (transform, scale) = (node.global_transform(), scale_of(node));
    if let Some(rectangle) = node.cast::<Rectangle>() {
        let corners = CORNERS.map(|corner| point_in(&transform, -0.5 * corner));
        let flips = [rectangle.is_flip_x(), rectangle.is_flip_y()];
        let tint = colour(rectangle.color()) * item.tint;
        picture.draw(corners, uvs_of(rectangle.uv_rect(), flips), tint, batches);
    } else if let Some(sprite) = node.cast::<Sprite>() {
        let reach = sprite.size() * scale / 2.0;
        let corners = axes.square(node.global_position(), reach, sprite.rotation());
        let uvs = uvs_of(sprite.uv_rect(), [sprite.is_flip_x(), sprite.is_flip_y()]);
        picture.draw(corners, uvs, colour(sprite.color()) * item.tint, batches);
    } else if let Some(system) = particles {
        let live = LiveParticles::of(system, &context.scene.graph, context.dynamic_surface_cache);
        let to_world = |point| match system.coordinate_system() {
            CoordinateSystem::Local => transform.transform_point(&Point3::from(point)),
            CoordinateSystem::World => Point3::from(point),
        };
        let particles = system.particles().iter().take(item.max_count);
        for particle in particles.filter(|each| live.contains(to_world(each.position))) {
            if !batches.has_room() {
                break;
            }
            let centre = to_world(particle.position + particle.velocity * item.step_fraction);
            let corners = axes.square(centre.coords, particle.size * scale, particle.rotation);
            picture.draw(corners, WHOLE, colour(particle.color) * item.tint, batches);
        }
    }
}

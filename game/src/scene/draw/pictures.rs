//! Rectangles, sprites and particles as quads.

use super::{
    Batches, CORNERS, Facing, Quad, census::Census, order::Item, scale_of, silhouette::Silhouette,
};
use crate::scene::lens::point_in;
use bloom_content::theme::Colour;
use bloom_session::{Vec2, Vec4, premultiplied};
use fyrox::{
    core::{algebra::Point3, color::Color, math::Rect},
    material::{
        MaterialResource,
        shader::{STANDARD_2D, STANDARD_PARTICLE_SYSTEM, STANDARD_SPRITE},
    },
    renderer::SceneRenderPassContext,
    resource::texture::{TexturePixelKind, TextureResource},
    scene::{
        dim2::rectangle::Rectangle,
        node::Node,
        particle_system::{CoordinateSystem, ParticleSystem},
        sprite::Sprite,
    },
};

/// The corners of a whole picture.
pub(super) const WHOLE: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// What a node's material asks for.
pub(in crate::scene) enum Surface {
    /// One of the engine's 2D shaders, with this picture or with none.
    Stock(Option<TextureResource>),
    /// A shader of the designer's, which is used as it is.
    Custom,
    /// It hasn't loaded.
    Absent,
}

/// A picture that is ready to be drawn.
pub(super) struct Loaded {
    texture: Option<TextureResource>,
    /// Its width and height as shares of the longer.
    pub proportions: Vec2,
    /// How much of the opacity each channel holds. What they lack of 1 is always there.
    opacity_from: Vec4,
    is_grey: bool,
    silhouette: Silhouette,
}

pub(in crate::scene) fn material_of(node: &Node) -> Option<MaterialResource> {
    let of_rectangle = node
        .cast::<Rectangle>()
        .map(|node| (**node.material()).clone());
    let of_sprite = || {
        node.cast::<Sprite>()
            .map(|node| (**node.material()).clone())
    };
    let of_particles = || node.cast::<ParticleSystem>().map(ParticleSystem::texture);
    of_rectangle.or_else(of_sprite).or_else(of_particles)
}

impl Surface {
    pub fn of(material: &MaterialResource) -> Self {
        let stock = [&STANDARD_2D, &STANDARD_SPRITE, &STANDARD_PARTICLE_SYSTEM];
        match material.state().data() {
            None => Self::Absent,
            Some(material) if stock.iter().any(|each| each.resource == *material.shader()) => {
                Self::Stock(material.texture("diffuseTexture"))
            }
            Some(_) => Self::Custom,
        }
    }
}

impl Loaded {
    /// To a particle, a picture with no opacity is a mask, as it is to the engine.
    pub fn new(
        texture: Option<TextureResource>,
        is_for_particles: bool,
        batches: &mut Batches,
    ) -> Option<Self> {
        let (kind, size, silhouette) = match &texture {
            Some(texture) => {
                let mut state = texture.state();
                let data = state.data()?;
                (
                    data.pixel_kind(),
                    data.kind().rectangle_size()?.cast::<f32>(),
                    batches.silhouettes.of(data),
                )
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
        places: [Vec2; 4],
        colour: Vec4,
        batches: &mut Batches,
    ) {
        if colour == Vec4::ZERO {
            return;
        }
        let always = 1.0 - self.opacity_from.element_sum();
        let mut draw = |corners, places| {
            let quad = Quad {
                corners,
                places,
                colour,
                second: self.opacity_from,
                form: Vec4::new(f32::from(self.is_grey), always, 0.0, 0.0),
            };
            batches.picture(self.texture.as_ref(), &quad);
        };
        // Flipped or not, the whole picture has the same four corners.
        if !WHOLE.iter().all(|corner| places.contains(corner)) {
            return draw(corners, places);
        }
        let (across, down) = (corners[1] - corners[0], corners[3] - corners[0]);
        let corner_at = |place: Vec2| {
            let share = (place - places[0]).abs();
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

fn part(area: Rect<f32>, flips: [bool; 2]) -> [Vec2; 4] {
    let flips = Vec2::from(flips.map(f32::from));
    let (corner, size) = (Vec2::new(area.x(), area.y()), Vec2::new(area.w(), area.h()));
    WHOLE.map(|place| corner + (place - flips).abs() * size)
}

pub(super) fn draw(
    node: &Node,
    item: &Item,
    texture: Option<TextureResource>,
    facing: Facing,
    batches: &mut Batches,
    context: &mut SceneRenderPassContext,
) {
    let particles = node.cast::<ParticleSystem>();
    let Some(picture) = Loaded::new(texture, particles.is_some(), batches) else {
        return;
    };
    let (transform, scale) = (node.global_transform(), scale_of(node));
    if let Some(rectangle) = node.cast::<Rectangle>() {
        let corners = CORNERS.map(|corner| point_in(&transform, -0.5 * corner));
        let places = part(
            rectangle.uv_rect(),
            [rectangle.is_flip_x(), rectangle.is_flip_y()],
        );
        picture.draw(
            corners,
            places,
            colour(rectangle.color()) * item.tint,
            batches,
        );
    } else if let Some(sprite) = node.cast::<Sprite>() {
        let reach = sprite.size() * scale / 2.0;
        let corners = facing.square(node.global_position(), reach, sprite.rotation());
        let places = part(sprite.uv_rect(), [sprite.is_flip_x(), sprite.is_flip_y()]);
        picture.draw(corners, places, colour(sprite.color()) * item.tint, batches);
    } else if let Some(system) = particles {
        let living = Census::of(system, &context.scene.graph, context.dynamic_surface_cache);
        let in_the_world = |place| match system.coordinate_system() {
            CoordinateSystem::Local => transform.transform_point(&Point3::from(place)),
            CoordinateSystem::World => Point3::from(place),
        };
        let particles = system.particles().iter().take(item.most);
        for particle in particles.filter(|each| living.has(in_the_world(each.position))) {
            if !batches.has_room() {
                break;
            }
            let centre = in_the_world(particle.position + particle.velocity * item.stride);
            let corners = facing.square(centre.coords, particle.size * scale, particle.rotation);
            picture.draw(corners, WHOLE, colour(particle.color) * item.tint, batches);
        }
    }
}

//! Draws a simplified picture of a position in a theme, on the CPU.

mod bitmap;

use super::Design;
use crate::project::in_project;
use bitmap::{Bitmap, mix};
use bloom_content::theme::{Colour, Theme, file_path};
use bloom_rules::{Grid, Position, Side};
use bloom_view::Vec2;
use bloom_view::layout::{Layout, Rect};
use fyrox::asset::{
    Resource, TypedResourceData, manager::ResourceManager, untyped::UntypedResource,
};
use fyrox::core::{TypeUuidProvider, color::Color, futures::executor::block_on, pool::Handle};
use fyrox::core::{color_gradient::ColorGradient, reflect::GetField};
use fyrox::engine::Engine;
use fyrox::resource::{model::ModelResource, texture::TextureResource};
use fyrox::scene::{Scene, camera::Camera, node::Node, particle_system::ParticleSystem};
use fyroxed_base::asset::preview::AssetPreviewGeneratorsCollection;
use fyroxed_base::asset::preview::{AssetPreviewGenerator, AssetPreviewTexture};

/// A thumbnail's side in pixels: twice that of an Asset Browser item.
pub const SIDE: f32 = 120.0;

/// Loads a picture that a design names, and waits for it.
pub fn load_picture(written: &str, resources: &ResourceManager) -> Option<TextureResource> {
    let path = in_project(&file_path(written).filter(|it| !it.contains(".."))?);
    resources.resource_io().exists_sync(&path).then_some(())?;
    block_on(resources.try_request(path)?).ok()
}

/// A theme, with its pictures.
pub struct Look<'a> {
    theme: &'a Theme,
    backdrop: Option<TextureResource>,
    cores: [Option<TextureResource>; 2],
}

impl<'a> Look<'a> {
    pub fn new(theme: &'a Theme, resources: &ResourceManager) -> Self {
        Self {
            backdrop: load_picture(&theme.backdrop.picture, resources),
            cores: Side::BOTH.map(|side| load_picture(&theme.side(side).core_picture, resources)),
            theme,
        }
    }

    pub fn without_pictures(theme: &'a Theme) -> Self {
        Self {
            theme,
            backdrop: None,
            cores: [None, None],
        }
    }

    /// Draws the backdrop, with the position fitted into `stage` unless that is empty.
    pub fn draw(&self, position: &Position, size: Vec2, stage: Rect) -> Option<TextureResource> {
        let (theme, sky) = (self.theme, &self.theme.backdrop);
        let mut bitmap = Bitmap::gradient(size, sky.top, sky.bottom);
        if let Some(picture) = &self.backdrop {
            bitmap.cover(Rect::around(size / 2.0, size), picture, 1.0 - sky.darken);
        }
        let (board, layout) = (position.board(), Layout::fit(position.board(), stage));
        let tile = |offset: Vec2| match board.grid() {
            Grid::Hex => offset.x.max(offset.dot(Vec2::new(0.5, 0.866))),
            Grid::Square => offset.max_element(),
        };
        for cell in board.cells().filter(|_| stage.size.min_element() > 1.0) {
            let centre = layout.centre(cell);
            let neighbour = board.neighbours(cell).first().map(|&it| layout.centre(it));
            let radius =
                neighbour.map_or(layout.radius(), |it| it.distance(centre) / 2.0) * theme.cell.size;
            let ground = theme.terrain.of(board.terrain(cell));
            let Some(owner) = position.tile(cell).owner else {
                bitmap.fill(centre, radius, tile, theme.cell.line);
                // Lighter than in the game, or a small board's shape would be lost.
                let fill = mix(theme.cell.fill.0, theme.cell.line.0, 0.6);
                bitmap.fill(centre, radius - 1.2, tile, Colour(fill));
                if let Some(ground) = ground {
                    let tinted = mix(fill, ground.tint.0, f32::from(ground.tint.0[3]) / 255.0);
                    let opaque = Colour([tinted[0], tinted[1], tinted[2], u8::MAX]);
                    bitmap.fill(centre, radius - 1.2, tile, opaque);
                    bitmap.fill(centre, radius * 0.3, Vec2::length, ground.marks);
                }
                continue;
            };
            bitmap.fill(centre, radius, tile, theme.side(owner).matte);
            match &self.cores[owner.index()] {
                Some(core) => {
                    bitmap.cover(Rect::around(centre, Vec2::splat(radius * 1.3)), core, 1.0)
                }
                None => bitmap.fill(centre, radius * 0.36, Vec2::length, theme.side(owner).ink),
            }
        }
        bitmap.into_texture()
    }

    /// Draws a square picture that the board nearly fills.
    pub fn square(&self, position: &Position, side: f32) -> Option<TextureResource> {
        let size = Vec2::splat(side);
        self.draw(position, size, Rect::around(size / 2.0, 0.94 * size))
    }
}

/// The thumbnail of a position in the default theme.
pub fn plain(position: &Position) -> Option<TextureResource> {
    Look::without_pictures(&super::Theme::template()).square(position, SIDE)
}

/// The thumbnail of an opponent who has no portrait.
pub fn silhouette() -> Option<TextureResource> {
    let theme = super::Theme::template();
    let mut bitmap = Bitmap::gradient(Vec2::splat(SIDE), theme.backdrop.top, theme.backdrop.bottom);
    for (height, radius) in [(0.38, 0.18), (1.0, 0.38)] {
        bitmap.fill(
            Vec2::new(0.5, height) * SIDE,
            radius * SIDE,
            Vec2::length,
            theme.menus.chosen,
        );
    }
    bitmap.into_texture()
}

/// The thumbnail of a scene: its largest picture, in its particles' colour if it is theirs.
pub fn of_scene(scene: &ModelResource) -> Option<TextureResource> {
    let mut state = scene.state();
    let nodes = state.data()?.get_scene().graph.linear_iter();
    let pictured = nodes.filter_map(|node| {
        let picture = bloom_game::scene::picture_of(node)?;
        let size = bloom_game::theme_files::pixels_of(&picture)?;
        Some((
            size.element_product(),
            picture,
            node.is_particle_system().then(|| colour_of(node)),
        ))
    });
    let (_, picture, particles) = pictured.reduce(|a, b| if b.0 > a.0 { b } else { a })?;
    let Some(colour) = particles else {
        return Some(picture);
    };
    let (sky, size) = (super::Theme::template().backdrop, Vec2::splat(SIDE));
    let mut bitmap = Bitmap::gradient(size, sky.top, sky.bottom);
    for index in 1..=9 {
        // These steps scatter the points evenly, and in no visible pattern.
        let at = (Vec2::new(0.755, 0.57) * index as f32).fract() * 0.8 + 0.1;
        let side = SIDE * (0.14 + 0.05 * (index % 3) as f32);
        bitmap.stamp(Rect::around(at * size, Vec2::splat(side)), &picture, colour);
    }
    bitmap.into_texture()
}

/// The colour of a system's particles in the middle of their life.
fn colour_of(system: &Node) -> Colour {
    let mut colour = Color::WHITE;
    if let Some(system) = system.cast::<ParticleSystem>() {
        system.get_field("color_over_lifetime", &mut |it: Option<&ColorGradient>| {
            colour = it.map_or(colour, |it| it.get_color(0.5));
        });
    }
    Colour([colour.r, colour.g, colour.b, u8::MAX])
}

type Draw<T> = fn(&Resource<T>, &ResourceManager) -> Option<TextureResource>;

/// Has `draw` make the thumbnails of one kind of resource.
pub(super) fn add_generator<T: TypedResourceData>(
    generators: &mut AssetPreviewGeneratorsCollection,
    draw: Draw<T>,
) {
    generators.add(<T as TypeUuidProvider>::type_uuid(), Generator(draw));
}

struct Generator<T: TypedResourceData>(Draw<T>);

impl<T: TypedResourceData> AssetPreviewGenerator for Generator<T> {
    fn generate_scene(
        &mut self,
        _: &UntypedResource,
        _: &ResourceManager,
        _: &mut Scene,
        _: Handle<Camera>,
    ) -> Handle<Node> {
        Handle::NONE
    }

    fn generate_preview(
        &mut self,
        resource: &UntypedResource,
        engine: &mut Engine,
    ) -> Option<AssetPreviewTexture> {
        Some(AssetPreviewTexture {
            texture: self.0(&resource.try_cast()?, &engine.resource_manager)?,
            flip_y: false,
            color: Color::WHITE,
        })
    }

    fn simple_icon(&self, _: &UntypedResource, _: &ResourceManager) -> Option<TextureResource> {
        None
    }
}

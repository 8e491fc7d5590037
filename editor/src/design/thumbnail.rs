//! Draws a simplified picture of a position in a theme, on the CPU.

use super::Design;
use bloom_content::theme::{Colour, Theme};
use bloom_rules::{Grid, Position};
use bloom_view::Vec2;
use bloom_view::layout::{Layout, Rect};
use fyrox::asset::{manager::ResourceManager, untyped::UntypedResource};
use fyrox::core::{color::Color, pool::Handle};
use fyrox::engine::Engine;
use fyrox::resource::texture::TextureResource;
use fyrox::resource::texture::{Texture, TextureKind, TextureMinificationFilter, TexturePixelKind};
use fyrox::scene::{Scene, camera::Camera, node::Node};
use fyroxed_base::asset::preview::{AssetPreviewGenerator, AssetPreviewTexture};
use std::marker::PhantomData;

/// A thumbnail's side in pixels: twice that of an Asset Browser item.
const SIDE: f32 = 120.0;

struct Bitmap {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

fn mix(from: [u8; 4], to: [u8; 4], share: f32) -> [u8; 4] {
    let blend =
        |index: usize| f32::from(from[index]) * (1.0 - share) + f32::from(to[index]) * share;
    [blend(0) as u8, blend(1) as u8, blend(2) as u8, u8::MAX]
}

impl Bitmap {
    /// Fills the pixels whose offset from `centre` is within `radius`, as `norm` measures it.
    fn fill(
        &mut self,
        centre: Vec2,
        radius: f32,
        norm: impl Fn(Vec2) -> f32,
        Colour(colour): Colour,
    ) {
        let [low, high] = [-1.0, 1.0].map(|sign| (centre + sign * (1.2 * radius + 2.0)).as_uvec2());
        let rows = self.pixels.chunks_mut(self.width).enumerate();
        for (y, row) in rows.take(high.y as usize).skip(low.y as usize) {
            for (x, pixel) in row
                .iter_mut()
                .enumerate()
                .take(high.x as usize)
                .skip(low.x as usize)
            {
                let offset = Vec2::new(x as f32, y as f32) + 0.5 - centre;
                let coverage = (radius - norm(offset.abs()) + 0.5).clamp(0.0, 1.0);
                *pixel = mix(*pixel, colour, coverage * f32::from(colour[3]) / 255.0);
            }
        }
    }
}

/// Draws the theme's backdrop, with the position fitted into `stage` unless that is empty.
pub fn draw(
    position: &Position,
    theme: &Theme,
    size: Vec2,
    stage: Rect,
) -> Option<TextureResource> {
    let (width, height) = (size.x as u32, size.y as u32);
    let backdrop = |y| {
        mix(
            theme.backdrop.top.0,
            theme.backdrop.bottom.0,
            y as f32 / size.y,
        )
    };
    let mut bitmap = Bitmap {
        width: width.max(1) as usize,
        pixels: (0..height)
            .flat_map(|y| vec![backdrop(y); width as usize])
            .collect(),
    };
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
        if let Some(side) = position.tile(cell).owner.map(|side| theme.side(side)) {
            bitmap.fill(centre, radius, tile, side.matte);
            bitmap.fill(centre, radius * 0.36, Vec2::length, side.ink);
        } else {
            bitmap.fill(centre, radius, tile, theme.cell.line);
            // Lighter than in the game, or a small board's shape would be lost.
            let fill = mix(theme.cell.fill.0, theme.cell.line.0, 0.6);
            bitmap.fill(centre, radius - 1.2, tile, Colour(fill));
        }
    }
    let kind = TextureKind::Rectangle { width, height };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, bitmap.pixels.concat())?;
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    Some(TextureResource::new_embedded(texture))
}

/// Draws a square picture that the board nearly fills.
pub fn square(position: &Position, theme: &Theme, side: f32) -> Option<TextureResource> {
    let stage = Rect {
        corner: Vec2::splat(0.03 * side),
        size: Vec2::splat(0.94 * side),
    };
    draw(position, theme, Vec2::splat(side), stage)
}

/// Makes the Asset Browser's thumbnails of one kind of design.
pub(super) struct ThumbnailGenerator<D>(pub PhantomData<D>);

impl<D: Design> AssetPreviewGenerator for ThumbnailGenerator<D> {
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
        _: &mut Engine,
    ) -> Option<AssetPreviewTexture> {
        let file = resource
            .try_cast::<D>()?
            .state()
            .data()?
            .applied_to(&D::template());
        let (position, theme) = D::thumbnail_subject(&file)?;
        Some(AssetPreviewTexture {
            texture: square(
                &position,
                &theme.unwrap_or_else(super::Theme::template),
                SIDE,
            )?,
            flip_y: false,
            color: Color::WHITE,
        })
    }

    fn simple_icon(&self, _: &UntypedResource, _: &ResourceManager) -> Option<TextureResource> {
        None
    }
}

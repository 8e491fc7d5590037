//! Gathers consecutive quads that share a material into batches, each of which is one draw call.

use super::damage::{PatchHashes, WHOLE_QUAD, mix_hash};
use super::vertices::{LAYOUT, Vertices};
use super::{Quad, silhouette::Silhouettes};
use crate::scene::{migration, ortho_view::OrthoView, shader};
use crate::workarounds::renderer_caches;
use bloom_view::paint::{Layer, Picture};
use bloom_view::{Vec2, layout};
use fyrox::core::{ImmutableString, algebra::Matrix4, color::Color, math::Rect};
use fyrox::graphics::{BlendFactor, BlendFunc, error::FrameworkError, framebuffer::GpuFrameBuffer};
use fyrox::material::shader::{Shader, ShaderResource};
use fyrox::material::{Material, MaterialResource};
use fyrox::renderer::bundle::RenderDataBundleStorageTrait;
use fyrox::renderer::bundle::{BundleRenderContext, RenderContext, RenderDataBundleStorage};
use fyrox::renderer::{RenderPassStatistics, SceneRenderPassContext, cache::DynamicSurfaceCache};
use fyrox::scene::mesh::{RenderPath, surface::SurfaceData};
use fyrox::scene::{collider::BitMask, node::Node};
use fyrox::{asset::manager::ResourceManager, resource::texture::TextureResource};
use std::collections::HashMap;

pub(in crate::scene) const SCENERY_SHADER: &str = "data/shaders/scenery.shader";
/// The names defined for the scenery shader's two variants.
pub(in crate::scene) const PICTURE: &str = "Picture";
pub(in crate::scene) const LIGHT: &str = "Light";

/// The pass that a designer's shader has, and that ours are given, so that all keep one order.
pub(in crate::scene) const PASS: &str = "Forward";

/// Scenery that would cover the window more often than this is left out, or one frame could take minutes.
const MAX_OVERDRAW: f32 = 64.0;

/// A shader's key and the name of its variant.
type Variant = (u64, &'static str);
/// What a batch's quads share: a shader's variant, and a picture's key.
type BatchKey = (Variant, Option<u64>);

struct Batch {
    key: BatchKey,
    material: MaterialResource,
    quads: Vec<Vertices>,
}

pub(in crate::scene) struct Batches {
    scenery: ShaderResource,
    variants: HashMap<Variant, ShaderResource>,
    /// A surface for each batch, by its number. The engine's own cache would keep one for every
    /// depth that a node has ever had.
    surfaces: DynamicSurfaceCache,
    storage: RenderDataBundleStorage,
    /// The batches that are not yet in the storage.
    pending: Vec<Batch>,
    /// The batches that were stored last, whose materials are reused.
    stored: Vec<Batch>,
    /// What the target holds from the last frame, as far as that is known.
    on_target: PatchHashes,
    pub(super) silhouettes: Silhouettes,
    /// The window's area, in the world's units.
    window_area: f32,
    /// How many times over this frame's quads cover the window.
    overdraw: f32,
}

impl Batches {
    pub fn new(resources: &ResourceManager) -> Self {
        Self {
            scenery: resources.request::<Shader>(SCENERY_SHADER),
            variants: HashMap::new(),
            surfaces: DynamicSurfaceCache::new(),
            storage: RenderDataBundleStorage::new_empty(Default::default()),
            pending: Vec::new(),
            stored: Vec::new(),
            on_target: PatchHashes::default(),
            silhouettes: Silhouettes::default(),
            window_area: 1.0,
            overdraw: 0.0,
        }
    }

    pub(super) fn begin_frame(&mut self, view: &OrthoView) {
        self.window_area = view.height * view.height * view.window.x / view.window.y;
        self.overdraw = 0.0;
    }

    /// Whether the frame has time for more scenery.
    pub(super) fn has_room(&self) -> bool {
        self.overdraw < MAX_OVERDRAW
    }

    pub(super) fn add_shape(&mut self, shader: &ShaderResource, layer: Layer, quad: &Quad) {
        self.add(Some(shader), layer.into(), None, quad);
    }

    pub(super) fn add_picture(&mut self, texture: Option<&TextureResource>, quad: &Quad) {
        self.add(None, PICTURE, texture, quad);
    }

    pub(super) fn add_light(&mut self, quad: &Quad) {
        self.add(None, LIGHT, None, quad);
    }

    /// Lets a node with a shader of its own make its own triangles.
    pub(super) fn add_custom(&mut self, node: &Node, context: &mut SceneRenderPassContext) {
        self.store_whole();
        node.collect_render_data(&mut RenderContext {
            render_mask: BitMask::all(),
            elapsed_time: context.elapsed_time,
            observer_position: &context.observer.position,
            frustum: None,
            storage: &mut self.storage,
            graph: &context.scene.graph,
            render_pass_name: &ImmutableString::new(PASS),
            dynamic_surface_cache: context.dynamic_surface_cache,
        });
    }

    /// Adds a quad in the variant `name` of a shader, which by default is the scenery's.
    fn add(
        &mut self,
        shader: Option<&ShaderResource>,
        name: &'static str,
        texture: Option<&TextureResource>,
        quad: &Quad,
    ) -> Option<()> {
        let [corner, across, _, down] = quad.corners;
        let area = (across - corner).cross(&(down - corner)).norm();
        self.overdraw += (area / self.window_area).min(1.0);
        let shader = shader.unwrap_or(&self.scenery);
        let key = ((shader.key(), name), texture.map(TextureResource::key));
        if self.pending.last().is_none_or(|batch| batch.key != key) {
            let material = match self.stored.iter().find(|batch| batch.key == key) {
                Some(batch) => batch.material.clone(),
                None => {
                    let mut material = Material::from_shader(self.variant(&shader.clone(), name)?);
                    if let Some(texture) = texture {
                        material.bind("picture", texture.clone());
                    }
                    MaterialResource::new_embedded(material)
                }
            };
            self.pending.push(Batch {
                key,
                material,
                quads: Vec::new(),
            });
        }
        self.pending.last_mut()?.quads.push(Vertices::of(quad));
        Some(())
    }

    /// Hands the engine what `write` makes of each gathered quad, in order.
    fn store(&mut self, mut write: impl FnMut(&Vertices, &mut SurfaceData)) {
        for batch in &self.pending {
            let number = self.storage.bundles.len() as u64;
            let surface = self.surfaces.get_or_create(number, &LAYOUT);
            let mut data = surface.data_ref();
            batch.quads.iter().for_each(|quad| write(quad, &mut data));
            if !data.geometry_buffer.is_empty() {
                let (path, instance) = (RenderPath::Forward, Default::default());
                self.storage
                    .push(&surface, &batch.material, path, number, instance);
            }
        }
        self.stored = std::mem::take(&mut self.pending);
    }

    fn store_whole(&mut self) {
        self.store(|quad, surface| quad.write(&WHOLE_QUAD, surface));
    }

    /// Stores only the parts of the quads that lie where this frame differs from the last.
    fn store_changes(&mut self, view_projection: &Matrix4<f32>, size: Vec2, picture: &Picture) {
        let mut corners =
            Vec::with_capacity(self.pending.iter().map(|batch| batch.quads.len()).sum());
        let mut hashes = PatchHashes::new(size);
        let camera = view_projection.iter().map(|number| number.to_bits().into());
        let camera = camera.fold(0, mix_hash);
        for batch in &self.pending {
            let key = mix_hash(camera, batch.material.key());
            for quad in &batch.quads {
                let pixels = quad.pixels(view_projection, size);
                hashes.add(pixels, quad.hash(key));
                // The first quad is the sky, which wipes a patch as a card comes over it.
                for place in picture.scene.hidden.iter().filter(|_| corners.is_empty()) {
                    let upwards = place.centre().with_y(picture.size.y - place.centre().y);
                    let scale = size / picture.size;
                    hashes.hide(layout::Rect::around(upwards * scale, place.size * scale));
                }
                corners.push(pixels);
            }
        }
        let last = std::mem::replace(&mut self.on_target, hashes);
        let Some(damage) = self.on_target.since(&last) else {
            return self.store_whole();
        };
        let on_view = self.on_target.on_view(&damage);
        let damages = [&damage].into_iter().chain(std::iter::repeat(&on_view));
        let mut corners = corners.into_iter().zip(damages);
        self.store(|quad, surface| {
            let (pixels, damage) = corners
                .next()
                .expect("each quad's corners have just been noted");
            damage.parts_of(pixels, |part| quad.write(part, surface));
        });
    }

    fn variant(&mut self, shader: &ShaderResource, name: &'static str) -> Option<ShaderResource> {
        if let Some(known) = self.variants.get(&(shader.key(), name)) {
            return Some(known.clone());
        }
        let mut state = shader.state();
        let loaded = state.data()?;
        let replacement = migration::replacement_shader(loaded, name);
        let mut variant = shader::variant(replacement.as_ref().unwrap_or(loaded), name);
        for pass in &mut variant.definition.passes {
            pass.name = PASS.into();
            let blend = &mut pass.draw_parameters.blend;
            match blend {
                // Nothing lies behind the sky, and blending would read every pixel.
                _ if name == Layer::Sky.as_ref() => *blend = None,
                Some(blend) if name == LIGHT => {
                    blend.func = BlendFunc::new(BlendFactor::DstColor, BlendFactor::One);
                }
                _ => {}
            }
        }
        let variant = ShaderResource::new_embedded(variant);
        self.variants.insert((shader.key(), name), variant.clone());
        Some(variant)
    }

    /// Draws what has been gathered, and starts anew. With `may_patch`, that is only what differs
    /// from the last frame, which the target must still hold.
    pub fn draw(
        &mut self,
        into: &GpuFrameBuffer,
        viewport: Rect<i32>,
        may_patch: bool,
        picture: &Picture,
        context: &mut SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let camera = context.observer.position.view_projection_matrix;
        let size = Vec2::new(viewport.w() as f32, viewport.h() as f32);
        // There is no telling where a designer's shader draws, or when it changes.
        if may_patch && self.storage.bundles.is_empty() {
            self.store_changes(&camera, size, picture);
        } else {
            self.on_target = PatchHashes::default();
            self.store_whole();
        }
        for variant in self.variants.values() {
            renderer_caches::keep_compiled(variant, context);
        }
        let empty = RenderDataBundleStorage::new_empty(Default::default());
        let mut storage = std::mem::replace(&mut self.storage, empty);
        storage.observer_position = context.observer.position.clone();
        let drawn = storage.render_to_frame_buffer(
            context.server,
            context.geometry_cache,
            context.shader_cache,
            |_| true,
            |_| true,
            BundleRenderContext {
                texture_cache: context.texture_cache,
                render_pass_name: &ImmutableString::new(PASS),
                frame_buffer: into,
                viewport,
                uniform_memory_allocator: context.uniform_memory_allocator,
                resource_manager: context.resource_manager,
                use_pom: false,
                light_position: &Default::default(),
                ambient_light: Color::WHITE,
                scene_depth: Some(&context.renderer_resources.white_dummy),
                renderer_resources: context.renderer_resources,
            },
        );
        self.surfaces.clear();
        drawn
    }
}

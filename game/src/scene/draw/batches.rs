//! Gathers quads that follow each other and share a material, so that each run is one call to draw.

use super::{
    Quad,
    damage::{Damage, Digests, WHOLE_QUAD, fold},
    silhouette::Silhouettes,
    vertices::{LAYOUT, Vertices},
};
use crate::scene::{lens::Lens, shader};
use bloom_session::{Layer, Vec2};
use fyrox::{
    asset::manager::ResourceManager,
    core::{ImmutableString, algebra::Matrix4, color::Color, math::Rect},
    graphics::{BlendFactor, BlendFunc, error::FrameworkError, framebuffer::GpuFrameBuffer},
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
    renderer::{
        RenderPassStatistics, SceneRenderPassContext,
        bundle::{
            BundleRenderContext, RenderContext, RenderDataBundleStorage,
            RenderDataBundleStorageTrait,
        },
        cache::DynamicSurfaceCache,
    },
    resource::texture::TextureResource,
    scene::{
        collider::BitMask,
        mesh::{RenderPath, surface::SurfaceData},
        node::Node,
    },
};
use std::collections::HashMap;

pub(in crate::scene) const SCENERY_SHADER: &str = "data/shaders/scenery.shader";
/// The names defined for its two variants.
pub(in crate::scene) const PICTURE: &str = "Picture";
pub(in crate::scene) const LIGHT: &str = "Light";

/// The pass that a designer's shader has, and that ours are given, so that all keep one order.
pub(in crate::scene) const PASS: &str = "Forward";

/// Scenery that would cover the window more often than this is left out, or one frame could take minutes.
const MOST_LAYERS: f32 = 64.0;

/// A shader's key and the name of its variant.
type Variant = (u64, &'static str);
/// With a picture's key.
type Look = (Variant, Option<u64>);

struct Run {
    look: Look,
    material: MaterialResource,
    quads: Vec<Vertices>,
}

pub(in crate::scene) struct Batches {
    scenery: ShaderResource,
    variants: HashMap<Variant, ShaderResource>,
    /// One for each run, by its number. The engine's own cache would keep one for every depth that
    /// a node has ever had.
    surfaces: DynamicSurfaceCache,
    storage: RenderDataBundleStorage,
    /// Those that are not yet in the storage.
    runs: Vec<Run>,
    /// The last frame's, whose materials serve again.
    spent: Vec<Run>,
    /// What the target holds from the last frame, as far as that is known.
    on_target: Digests,
    pub(super) silhouettes: Silhouettes,
    /// The window's area, in the world's units.
    window: f32,
    /// How many times over this frame's quads cover that.
    covered: f32,
}

impl Batches {
    pub fn new(resources: &ResourceManager) -> Self {
        Self {
            scenery: resources.request::<Shader>(SCENERY_SHADER),
            variants: HashMap::new(),
            surfaces: DynamicSurfaceCache::new(),
            storage: RenderDataBundleStorage::new_empty(Default::default()),
            runs: Vec::new(),
            spent: Vec::new(),
            on_target: Digests::default(),
            silhouettes: Silhouettes::default(),
            window: 1.0,
            covered: 0.0,
        }
    }

    pub(super) fn begin_frame(&mut self, lens: &Lens) {
        self.window = lens.height * lens.height * lens.window.x / lens.window.y;
        self.covered = 0.0;
    }

    /// Whether the frame has time for more scenery.
    pub(super) fn has_room(&self) -> bool {
        self.covered < MOST_LAYERS
    }

    pub(super) fn shape(&mut self, shader: &ShaderResource, layer: Layer, quad: &Quad) {
        self.add(shader, layer.into(), None, quad);
    }

    pub(super) fn picture(&mut self, texture: Option<&TextureResource>, quad: &Quad) {
        self.add(&self.scenery.clone(), PICTURE, texture, quad);
    }

    pub(super) fn light(&mut self, quad: &Quad) {
        self.add(&self.scenery.clone(), LIGHT, None, quad);
    }

    /// Lets a node with a shader of its own make its own triangles.
    pub(super) fn as_it_is(&mut self, node: &Node, context: &mut SceneRenderPassContext) {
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

    fn add(
        &mut self,
        shader: &ShaderResource,
        name: &'static str,
        texture: Option<&TextureResource>,
        quad: &Quad,
    ) -> Option<()> {
        let [corner, across, _, down] = quad.corners;
        let area = (across - corner).cross(&(down - corner)).norm();
        self.covered += (area / self.window).min(1.0);
        let look = ((shader.key(), name), texture.map(TextureResource::key));
        if self.runs.last().is_none_or(|run| run.look != look) {
            let material = match self.spent.iter().find(|run| run.look == look) {
                Some(run) => run.material.clone(),
                None => {
                    let mut material = Material::from_shader(self.variant(shader, name)?);
                    if let Some(texture) = texture {
                        material.bind("picture", texture.clone());
                    }
                    MaterialResource::new_embedded(material)
                }
            };
            self.runs.push(Run {
                look,
                material,
                quads: Vec::new(),
            });
        }
        self.runs.last_mut()?.quads.push(Vertices::of(quad));
        Some(())
    }

    /// Hands the engine what `write` makes of each quad that has been gathered.
    fn store(&mut self, write: &dyn Fn(&Vertices, &mut SurfaceData)) {
        for run in &self.runs {
            let number = self.storage.bundles.len() as u64;
            let surface = self.surfaces.get_or_create(number, &LAYOUT);
            let mut data = surface.data_ref();
            run.quads.iter().for_each(|quad| write(quad, &mut data));
            if !data.geometry_buffer.is_empty() {
                let (path, instance) = (RenderPath::Forward, Default::default());
                self.storage
                    .push(&surface, &run.material, path, number, instance);
            }
        }
        self.spent = std::mem::take(&mut self.runs);
    }

    fn store_whole(&mut self) {
        self.store(&|quad, surface| quad.write(&WHOLE_QUAD, surface));
    }

    /// Notes what the target will hold, and returns where that is new, if it isn't everywhere.
    fn damage(&mut self, view_projection: &Matrix4<f32>, size: Vec2) -> Option<Damage> {
        let mut digests = Digests::new(size);
        let camera = view_projection.iter().map(|number| number.to_bits().into());
        let camera = camera.fold(0, fold);
        for run in &self.runs {
            let look = fold(camera, run.material.key());
            for quad in &run.quads {
                digests.add(quad.pixels(view_projection, size), quad.digest(look));
            }
        }
        let last = std::mem::replace(&mut self.on_target, digests);
        self.on_target.since(&last)
    }

    fn variant(&mut self, shader: &ShaderResource, name: &'static str) -> Option<ShaderResource> {
        if let Some(known) = self.variants.get(&(shader.key(), name)) {
            return Some(known.clone());
        }
        let mut variant = shader::layer_variant(shader.state().data()?, name);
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
        context: &mut SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let camera = context.observer.position.view_projection_matrix;
        let size = Vec2::new(viewport.w() as f32, viewport.h() as f32);
        // There is no telling where a designer's shader draws, or when it changes.
        if may_patch && self.storage.bundles.is_empty() {
            match self.damage(&camera, size) {
                Some(damage) => self.store(&|quad, surface| {
                    damage.parts_of(quad.pixels(&camera, size), |part| quad.write(part, surface));
                }),
                None => self.store_whole(),
            }
        } else {
            self.on_target = Digests::default();
            self.store_whole();
        }
        // The engine drops a program that goes a minute unused, and compiling it again would stutter.
        for variant in self.variants.values() {
            context.shader_cache.get(context.server, variant);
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

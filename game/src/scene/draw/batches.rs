//! Gathers quads that follow each other and share a material, so that each run is one call to draw.

use super::{Quad, silhouette::Silhouettes};
use crate::scene::shader;
use bloom_session::Layer;
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        ImmutableString,
        color::Color,
        math::{Rect, TriangleDefinition},
        value_as_u8_slice,
    },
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
        mesh::{
            RenderPath,
            buffer::{VertexAttributeDataType, VertexAttributeDescriptor, VertexAttributeUsage},
            surface::SurfaceResource,
        },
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

const TRIANGLES: [TriangleDefinition; 2] =
    [TriangleDefinition([0, 1, 2]), TriangleDefinition([0, 2, 3])];

/// Position, place in the sprite, colour, second colour and form.
const LAYOUT: [VertexAttributeDescriptor; 5] = [
    attribute(VertexAttributeUsage::Position, 3, 0),
    attribute(VertexAttributeUsage::TexCoord0, 2, 1),
    attribute(VertexAttributeUsage::Custom0, 4, 2),
    attribute(VertexAttributeUsage::Custom1, 4, 3),
    attribute(VertexAttributeUsage::Custom2, 4, 4),
];

const fn attribute(
    usage: VertexAttributeUsage,
    size: u8,
    shader_location: u8,
) -> VertexAttributeDescriptor {
    VertexAttributeDescriptor {
        usage,
        data_type: VertexAttributeDataType::F32,
        size,
        divisor: 0,
        shader_location,
        normalized: false,
    }
}

/// A shader's key and the name of its variant.
type Variant = (u64, &'static str);
/// With a picture's key.
type Look = (Variant, Option<u64>);

pub(in crate::scene) struct Batches {
    scenery: ShaderResource,
    variants: HashMap<Variant, ShaderResource>,
    /// One for each run, by its number. The engine's own cache would keep one for every depth that
    /// a node has ever had.
    surfaces: DynamicSurfaceCache,
    storage: RenderDataBundleStorage,
    run: Option<(Look, SurfaceResource)>,
    pub(super) silhouettes: Silhouettes,
}

impl Batches {
    pub fn new(resources: &ResourceManager) -> Self {
        Self {
            scenery: resources.request::<Shader>(SCENERY_SHADER),
            variants: HashMap::new(),
            surfaces: DynamicSurfaceCache::new(),
            storage: RenderDataBundleStorage::new_empty(Default::default()),
            run: None,
            silhouettes: Silhouettes::default(),
        }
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
        self.run = None;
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
        let look = ((shader.key(), name), texture.map(TextureResource::key));
        if self.run.as_ref().is_none_or(|(last, _)| *last != look) {
            let mut material = Material::from_shader(self.variant(shader, name)?);
            if let Some(texture) = texture {
                material.bind("picture", texture.clone());
            }
            let number = self.storage.bundles.len() as u64;
            let surface = self.surfaces.get_or_create(number, &LAYOUT);
            let material = MaterialResource::new_embedded(material);
            self.storage.push(
                &surface,
                &material,
                RenderPath::Forward,
                number,
                Default::default(),
            );
            self.run = Some((look, surface));
        }
        let surface = &mut *self.run.as_ref()?.1.data_ref();
        let mut vertices = surface.vertex_buffer.modify();
        let mut triangles = surface.geometry_buffer.modify();
        triangles.push_triangles_iter_with_offset(vertices.vertex_count(), TRIANGLES.into_iter());
        for (corner, place) in quad.corners.iter().zip(quad.places) {
            let mut vertex = [0.0; 17];
            vertex[..5].copy_from_slice(&[corner.x, corner.y, corner.z, place.x, place.y]);
            let vectors = [quad.colour, quad.second, quad.form];
            for (slot, vector) in vertex[5..].chunks_mut(4).zip(vectors) {
                vector.write_to_slice(slot);
            }
            vertices.push_vertex_raw(value_as_u8_slice(&vertex)).ok()?;
        }
        Some(())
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

    /// Draws all that has been gathered, and starts anew.
    pub fn draw(
        &mut self,
        into: &GpuFrameBuffer,
        viewport: Rect<i32>,
        context: &mut SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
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
        self.run = None;
        drawn
    }
}

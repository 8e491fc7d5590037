//! A node that draws one layer of the picture in a single call.

use super::{node_boilerplate, shader};
use bloom_session::{Layer, Shape, Vec2};
use fyrox::{
    core::{
        algebra::{Matrix4, Point3},
        math::{TriangleDefinition, aabb::AxisAlignedBoundingBox},
        reflect::prelude::*,
        type_traits::prelude::*,
        value_as_u8_slice,
        visitor::prelude::*,
    },
    material::{Material, MaterialResource, shader::ShaderResource},
    renderer::{self, bundle::RenderContext},
    scene::{
        base::Base,
        mesh::{
            RenderPath,
            buffer::{VertexAttributeDataType, VertexAttributeDescriptor, VertexAttributeUsage},
        },
        node::{Node, NodeTrait, RdcControlFlow},
    },
};
use std::sync::OnceLock;

const CORNERS: [Vec2; 4] = [
    Vec2::new(-1.0, -1.0),
    Vec2::new(1.0, -1.0),
    Vec2::new(1.0, 1.0),
    Vec2::new(-1.0, 1.0),
];
const QUAD: [TriangleDefinition; 2] =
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
    let data_type = VertexAttributeDataType::F32;
    VertexAttributeDescriptor {
        usage,
        data_type,
        size,
        divisor: 0,
        shader_location,
        normalized: false,
    }
}

/// Draws the shapes of the [`Layer`] that has this node's name. One unit is one pixel.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d01")]
pub struct ShapeLayer {
    base: Base,
    /// Compiled with this node's name defined.
    pub shader: Option<ShaderResource>,
    #[visit(skip)]
    #[reflect(hidden)]
    shapes: Vec<Shape>,
    /// The middle of the picture, which lies at the node's origin.
    #[visit(skip)]
    #[reflect(hidden)]
    middle: Vec2,
    #[visit(skip)]
    #[reflect(hidden)]
    material: OnceLock<MaterialResource>,
}

node_boilerplate!(ShapeLayer, "Shape Layer");

impl ShapeLayer {
    pub(super) fn set_shapes(&mut self, shapes: &[Shape], picture_size: Vec2) {
        shapes.clone_into(&mut self.shapes);
        self.middle = picture_size / 2.0;
    }

    fn material(&self) -> Option<&MaterialResource> {
        if self.material.get().is_none() {
            let mut variant = shader::variant(self.shader.as_ref()?.state().data()?, self.name());
            // Nothing lies behind the sky, and blending would read every pixel.
            if self.name() == Layer::Sky.as_ref() {
                let passes = variant.definition.passes.iter_mut();
                passes.for_each(|pass| pass.draw_parameters.blend = None);
            }
            let material = Material::from_shader(ShaderResource::new_embedded(variant));
            self.material
                .get_or_init(|| MaterialResource::new_embedded(material));
        }
        self.material.get()
    }

    fn vertex(&self, shape: &Shape, corner: Vec2, transform: &Matrix4<f32>) -> [f32; 17] {
        let pixel = shape.centre + Vec2::from_angle(shape.turn).rotate(corner * shape.reach);
        // A Fyrox camera sees x grow to the left, and y upward.
        let local = self.middle - pixel;
        let world = transform.transform_point(&Point3::new(local.x, local.y, 0.0));
        let mut vertex = [0.0; 17];
        vertex[..5].copy_from_slice(&[world.x, world.y, world.z, corner.x, corner.y]);
        for (slot, value) in vertex[5..]
            .chunks_mut(4)
            .zip([shape.colour, shape.second, shape.form])
        {
            value.write_to_slice(slot);
        }
        vertex
    }
}

impl NodeTrait for ShapeLayer {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        let reach = Point3::new(self.middle.x, self.middle.y, 0.0).coords;
        AxisAlignedBoundingBox::from_min_max(-reach, reach)
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.local_bounding_box()
            .transform(&self.global_transform())
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        let is_drawn = !self.shapes.is_empty()
            && self.should_be_rendered(None, context.render_mask)
            && !renderer::is_shadow_pass(context.render_pass_name);
        if let (true, Ok(layer), Some(material)) =
            (is_drawn, self.name().parse::<Layer>(), self.material())
        {
            let transform = self.global_transform();
            // The engine keeps a buffer for every sort index that it has ever seen, so this one is fixed.
            let sort_index = layer as u64;
            context.storage.push_triangles(
                context.dynamic_surface_cache,
                &LAYOUT,
                material,
                RenderPath::Forward,
                sort_index,
                self.handle(),
                &mut |mut vertices, mut triangles| {
                    for shape in &self.shapes {
                        triangles.push_triangles_iter_with_offset(
                            vertices.vertex_count(),
                            QUAD.into_iter(),
                        );
                        for corner in CORNERS {
                            let vertex = self.vertex(shape, corner, &transform);
                            vertices
                                .push_vertex_raw(value_as_u8_slice(&vertex))
                                .expect("a vertex fits its layout");
                        }
                    }
                },
            );
        }
        RdcControlFlow::Continue
    }
}

//! Finds a particle system's living particles. The engine keeps that to itself, but it makes
//! vertices only for them.

use fyrox::{
    core::{ImmutableString, algebra::Point3, pool::Handle},
    material::MaterialResource,
    renderer::{
        bundle::{RenderContext, RenderDataBundleStorageTrait, SurfaceInstanceData},
        cache::DynamicSurfaceCache,
        observer::ObserverPosition,
    },
    scene::{
        collider::BitMask,
        graph::Graph,
        mesh::{
            RenderPath,
            buffer::{
                TriangleBufferRefMut, VertexAttributeDescriptor, VertexAttributeUsage,
                VertexBufferRefMut, VertexReadTrait,
            },
            surface::SurfaceResource,
        },
        node::{Node, NodeTrait},
        particle_system::ParticleSystem,
    },
};
use std::collections::HashSet;

/// Where in the world they are.
#[derive(Default)]
pub(super) struct Census(HashSet<[u32; 3]>);

impl Census {
    /// `scratch` holds the vertices meanwhile.
    pub fn of(system: &ParticleSystem, graph: &Graph, scratch: &mut DynamicSurfaceCache) -> Self {
        let mut census = Self::default();
        system.collect_render_data(&mut RenderContext {
            render_mask: BitMask::all(),
            elapsed_time: 0.0,
            observer_position: &ObserverPosition {
                translation: system.global_position(),
                ..ObserverPosition::default()
            },
            frustum: None,
            storage: &mut census,
            graph,
            render_pass_name: &ImmutableString::default(),
            dynamic_surface_cache: scratch,
        });
        census
    }

    pub fn has(&self, place: Point3<f32>) -> bool {
        self.0.contains(&<[f32; 3]>::from(place).map(f32::to_bits))
    }
}

impl RenderDataBundleStorageTrait for Census {
    fn push_triangles(
        &mut self,
        scratch: &mut DynamicSurfaceCache,
        layout: &[VertexAttributeDescriptor],
        _: &MaterialResource,
        _: RenderPath,
        _: u64,
        _: Handle<Node>,
        fill: &mut dyn FnMut(VertexBufferRefMut, TriangleBufferRefMut),
    ) {
        let surface = scratch.get_or_create(u64::MAX, layout);
        let surface = &mut *surface.data_ref();
        fill(
            surface.vertex_buffer.modify(),
            surface.geometry_buffer.modify(),
        );
        let corners = surface.vertex_buffer.iter().step_by(4);
        let places =
            corners.filter_map(|corner| corner.read_3_f32(VertexAttributeUsage::Position).ok());
        self.0
            .extend(places.map(|place| <[f32; 3]>::from(place).map(f32::to_bits)));
        surface.vertex_buffer.modify().clear();
        surface.geometry_buffer.modify().clear();
    }

    fn push(
        &mut self,
        _: &SurfaceResource,
        _: &MaterialResource,
        _: RenderPath,
        _: u64,
        _: SurfaceInstanceData,
    ) {
    }
}

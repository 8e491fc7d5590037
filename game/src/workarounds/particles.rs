//! Steps a particle system alone, and finds its live particles.
//!
//! The engine steps a system only as a node of a world with physics and sound. It keeps dead
//! particles in the list, and their flag private, but makes vertices only for live ones. This is
//! needless once `ParticleSystem::tick` and `Particle::alive` are public.

use fyrox::core::algebra::{Point3, Vector2};
use fyrox::core::{ImmutableString, pool::Handle};
use fyrox::material::MaterialResource;
use fyrox::renderer::bundle::{RenderContext, RenderDataBundleStorageTrait, SurfaceInstanceData};
use fyrox::renderer::{cache::DynamicSurfaceCache, observer::ObserverPosition};
use fyrox::scene::mesh::buffer::{TriangleBufferRefMut, VertexAttributeDescriptor};
use fyrox::scene::mesh::buffer::{VertexAttributeUsage, VertexBufferRefMut, VertexReadTrait};
use fyrox::scene::mesh::{RenderPath, surface::SurfaceResource};
use fyrox::scene::node::{Node, NodeTrait, UpdateContext};
use fyrox::scene::{collider::BitMask, graph::Graph, particle_system::ParticleSystem};
use std::collections::HashSet;

/// The physics and the sound that stepping a particle system asks for, and never uses.
#[derive(Default)]
pub(crate) struct EmptyWorld(Graph);

impl EmptyWorld {
    pub fn step(&mut self, system: &mut ParticleSystem, seconds: f32) {
        system.update(&mut UpdateContext {
            frame_size: Vector2::default(),
            dt: seconds,
            nodes: &mut Default::default(),
            physics: &mut self.0.physics,
            physics2d: &mut self.0.physics2d,
            sound_context: &mut self.0.sound_context,
        });
    }
}

/// The world positions of a system's live particles.
#[derive(Default)]
pub(crate) struct LiveParticles(HashSet<[u32; 3]>);

impl LiveParticles {
    /// Has the system make its vertices in `scratch`, and reads their positions.
    pub fn of(system: &ParticleSystem, graph: &Graph, scratch: &mut DynamicSurfaceCache) -> Self {
        let mut live = Self::default();
        system.collect_render_data(&mut RenderContext {
            render_mask: BitMask::all(),
            elapsed_time: 0.0,
            observer_position: &ObserverPosition {
                translation: system.global_position(),
                ..ObserverPosition::default()
            },
            frustum: None,
            storage: &mut live,
            graph,
            render_pass_name: &ImmutableString::default(),
            dynamic_surface_cache: scratch,
        });
        live
    }

    pub fn contains(&self, position: Point3<f32>) -> bool {
        self.0
            .contains(&<[f32; 3]>::from(position).map(f32::to_bits))
    }
}

impl RenderDataBundleStorageTrait for LiveParticles {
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
        let positions =
            corners.filter_map(|corner| corner.read_3_f32(VertexAttributeUsage::Position).ok());
        self.0
            .extend(positions.map(|position| <[f32; 3]>::from(position).map(f32::to_bits)));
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

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::scene::base::BaseBuilder;
    use fyrox::scene::particle_system::{ParticleSystemBuilder, particle::Particle};

    #[test]
    fn a_dead_particle_stays_in_the_engines_list_and_is_not_live() {
        let particle = |seconds| {
            Particle::default()
                .with_position([seconds, 0.0, 0.0].into())
                .with_initial_lifetime(seconds)
        };
        let mut graph = Graph::new();
        let system = ParticleSystemBuilder::new(BaseBuilder::new())
            .with_particles(vec![particle(0.5), particle(9.0)])
            .build(&mut graph);
        EmptyWorld::default().step(&mut graph[system], 1.0);
        let live = LiveParticles::of(&graph[system], &graph, &mut DynamicSurfaceCache::new());
        let all = graph[system].particles().iter();
        assert_eq!(
            Vec::from_iter(all.map(|it| live.contains(it.position.into()))),
            [false, true]
        );
    }
}

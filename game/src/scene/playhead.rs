//! Moves a branch of the scene through time, on a clock that may slow, stop or race.

use super::draw::Branch;
use bloom_media::limits;
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    scene::{
        animation::{AnimationPlayer, AnimationPoseExt},
        graph::Graph,
        node::{Node, NodeTrait, UpdateContext},
        particle_system::ParticleSystem,
    },
};

/// A particle moves by its velocity at each step, however long that is. This is the engine's own.
const STEP: f32 = 1.0 / 60.0;
/// Scenery starts as it would be after its longest-lived particles, but at most this many seconds.
const LONGEST_WARM_UP: f32 = 40.0;

pub(super) struct Playhead {
    pub branch: Branch,
    /// The nodes that time changes.
    nodes: Vec<Handle<Node>>,
}

/// A particle system can be stepped only as the engine does it, with a world that it never uses.
#[derive(Default)]
pub(super) struct Stepper {
    world: Graph,
    /// The particles of the systems that have been stepped in this frame.
    particles: usize,
}

impl Playhead {
    pub fn new(graph: &Graph, branch: Branch) -> Self {
        let is_timed = |node: &Node| {
            node.cast::<ParticleSystem>().is_some()
                || node.cast::<AnimationPlayer>().is_some()
                || node.lifetime().is_some()
        };
        let timed = graph
            .traverse_iter(branch.root)
            .filter(|(_, node)| is_timed(node));
        Self {
            branch,
            nodes: timed.map(|(handle, _)| handle).collect(),
        }
    }

    /// Fills the air, so that snow is already falling, or hangs there where nothing may move.
    pub fn warm_up(&self, graph: &mut Graph, stepper: &mut Stepper) {
        for &handle in &self.nodes {
            if let Some(system) = graph[handle].cast_mut::<ParticleSystem>() {
                let endless = system
                    .emitters
                    .iter()
                    .filter(|each| each.is_particles_resurrects());
                let seconds = endless
                    .map(|each| each.life_time_range().end)
                    .fold(0.0, f32::max);
                stepper.step(system, (seconds.min(LONGEST_WARM_UP) / STEP) as usize);
            }
        }
    }

    pub fn advance(&mut self, graph: &mut Graph, seconds: f32, stepper: &mut Stepper) {
        let steps = self.branch.stride + seconds / STEP;
        self.branch.stride = steps.fract();
        for &handle in &self.nodes {
            // A script may have removed it.
            let found = graph.try_get_node_mut(handle).ok();
            let Some(node) = found.filter(|node| node.is_globally_enabled()) else {
                continue;
            };
            if let Some(left) = node.lifetime().filter(|_| handle != self.branch.root) {
                node.set_lifetime(Some(left - seconds));
                node.set_enabled(left > seconds);
            }
            if let Some(system) = node.cast_mut::<ParticleSystem>() {
                stepper.step(system, steps as usize);
            } else {
                animate(graph, handle, seconds);
            }
        }
    }
}

impl Stepper {
    pub fn begin_frame(&mut self) {
        self.particles = 0;
    }

    /// A file's own numbers are checked as it loads, but an animation can change them, and many
    /// prefabs play at once. So past the limit for a scene, particles stand still.
    fn step(&mut self, system: &mut ParticleSystem, steps: usize) {
        let mut context = UpdateContext {
            frame_size: Vector2::default(),
            dt: STEP,
            nodes: &mut Default::default(),
            physics: &mut self.world.physics,
            physics2d: &mut self.world.physics2d,
            sound_context: &mut self.world.sound_context,
        };
        let rates = system.emitters.iter().map(|each| each.spawn_rate() as f32);
        let born = (rates.sum::<f32>() * STEP) as usize;
        let room = limits::PARTICLES.saturating_sub(self.particles);
        for _ in 0..steps {
            if born > room || system.particles().len() > room {
                break;
            }
            system.update(&mut context);
        }
        self.particles += system.particles().len();
    }
}

fn animate(graph: &mut Graph, handle: Handle<Node>, seconds: f32) {
    let player = graph[handle].cast_mut::<AnimationPlayer>();
    let Some(player) = player.filter(|player| player.is_auto_apply()) else {
        return;
    };
    // The poses change the graph that the player lies in.
    let mut animations = std::mem::take(player.animations_mut().get_value_mut_silent());
    for animation in animations.iter_mut().filter(|each| each.is_enabled()) {
        animation.tick(seconds);
        animation.pose().apply(graph);
    }
    if let Some(player) = graph[handle].cast_mut::<AnimationPlayer>() {
        player.animations_mut().set_value_silent(animations);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{
        core::algebra::Vector3,
        scene::{
            base::BaseBuilder,
            particle_system::{
                ParticleSystemBuilder,
                emitter::{base::BaseEmitterBuilder, sphere::SphereEmitterBuilder},
            },
        },
    };

    #[test]
    fn a_particle_is_drawn_as_far_on_at_each_frame_of_any_display() {
        for rate in [50.0, 60.0, 144.0] {
            let (mut graph, mut stepper) = (Graph::new(), Stepper::default());
            let emitter = BaseEmitterBuilder::new()
                .with_spawn_rate(60)
                .with_lifetime_range(9.0..9.1)
                .with_x_velocity_range(1.0..1.001);
            let system = ParticleSystemBuilder::new(BaseBuilder::new())
                .with_emitters(vec![SphereEmitterBuilder::new(emitter).build()])
                .with_acceleration(Vector3::zeros())
                .build(&mut graph);
            graph.update_hierarchical_data();
            let mut playhead = Playhead::new(&graph, Branch::new(graph.root()));
            playhead.advance(&mut graph, 0.1, &mut stepper);
            let places = [(); 40].map(|()| {
                stepper.begin_frame();
                playhead.advance(&mut graph, 1.0 / rate, &mut stepper);
                let first = &graph[system].particles()[0];
                first.position.x + first.velocity.x * playhead.branch.stride
            });
            for pair in places.windows(2) {
                let steps = (pair[1] - pair[0]) * rate * STEP;
                assert!((steps - 1.0).abs() < 0.01, "{steps} at {rate} Hz");
            }
        }
    }
}

//! Moves a branch of the scene through time, on a clock that may slow, stop or race.

use super::draw::Branch;
use crate::workarounds::particles::EmptyWorld;
use bloom_media::limits;
use fyrox::scene::animation::{AnimationPlayer, AnimationPoseExt};
use fyrox::scene::{graph::Graph, node::Node, particle_system::ParticleSystem};
use fyrox::{core::pool::Handle, graph::SceneGraph};

/// The engine's usual step, in seconds. A particle moves by its velocity at each step of any length.
const STEP: f32 = 1.0 / 60.0;
/// Scenery is warmed up for its particles' longest lifetime, but for at most this many seconds.
const MAX_WARM_UP: f32 = 40.0;

pub(super) struct Playhead {
    pub branch: Branch,
    /// The nodes that time changes.
    nodes: Vec<Handle<Node>>,
}

/// Steps particle systems, within the limit on particles for one frame.
#[derive(Default)]
pub(super) struct ParticleStepper {
    world: EmptyWorld,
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

    /// Runs the endless emitters ahead, so that snow already fills the air at the first frame.
    pub fn warm_up(&self, graph: &mut Graph, stepper: &mut ParticleStepper) {
        for &handle in &self.nodes {
            if let Some(system) = graph[handle].cast_mut::<ParticleSystem>() {
                let endless = system
                    .emitters
                    .iter()
                    .filter(|it| it.is_particles_resurrects());
                let seconds = endless.fold(0.0, |max, it| it.life_time_range().end.max(max));
                stepper.step(system, (seconds.min(MAX_WARM_UP) / STEP) as usize);
            }
        }
    }

    pub fn advance(&mut self, graph: &mut Graph, seconds: f32, stepper: &mut ParticleStepper) {
        let steps = self.branch.step_fraction + seconds / STEP;
        self.branch.step_fraction = steps.fract();
        for &handle in &self.nodes {
            // A script may have removed the node.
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

impl ParticleStepper {
    pub fn begin_frame(&mut self) {
        self.particles = 0;
    }

    /// Steps a system, unless the frame is past the limit on particles. A file is checked as it
    /// loads, but an animation can change its numbers, and many prefabs play at once.
    fn step(&mut self, system: &mut ParticleSystem, steps: usize) {
        let rates = system.emitters.iter().map(|each| each.spawn_rate() as f32);
        let born = (rates.sum::<f32>() * STEP) as usize;
        let room = limits::PARTICLES.saturating_sub(self.particles);
        for _ in 0..steps {
            if born > room || system.particles().len() > room {
                break;
            }
            self.world.step(system, STEP);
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
    use fyrox::core::algebra::Vector3;
    use fyrox::scene::base::BaseBuilder;
    use fyrox::scene::particle_system::ParticleSystemBuilder;
    use fyrox::scene::particle_system::emitter::base::BaseEmitterBuilder;
    use fyrox::scene::particle_system::emitter::sphere::SphereEmitterBuilder;

    #[test]
    fn a_particle_moves_equally_far_in_each_frame_at_any_refresh_rate() {
        for rate in [50.0, 60.0, 144.0] {
            let (mut graph, mut stepper) = (Graph::new(), ParticleStepper::default());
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
            let positions = [(); 40].map(|()| {
                stepper.begin_frame();
                playhead.advance(&mut graph, 1.0 / rate, &mut stepper);
                let first = &graph[system].particles()[0];
                first.position.x + first.velocity.x * playhead.branch.step_fraction
            });
            for pair in positions.windows(2) {
                let steps = (pair[1] - pair[0]) * rate * STEP;
                assert!((steps - 1.0).abs() < 0.01, "{steps} at {rate} Hz");
            }
        }
    }
}

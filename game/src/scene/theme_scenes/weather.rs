//! Applies a theme's few fields to an instance of its weather prefab.

use bloom_content::theme::{Colour, Weather};
use fyrox::core::color_gradient::{ColorGradient, GradientPoint};
use fyrox::core::{color::Color, pool::Handle, reflect::GetField};
use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, node::Node, particle_system::ParticleSystem};

/// Sets the amount, the size and the colour of all the particles below `root`.
pub(super) fn tune(graph: &mut Graph, root: Handle<Node>, weather: &Weather) {
    for handle in Vec::from_iter(graph.traverse_handle_iter(root)) {
        let Some(system) = graph[handle].cast_mut::<ParticleSystem>() else {
            continue;
        };
        let scaled = |count: u32| (count as f32 * weather.amount).ceil() as u32;
        for emitter in system.emitters.iter_mut() {
            let (rate, most) = (emitter.spawn_rate(), emitter.max_particles());
            let size = emitter.size_range();
            emitter
                .set_spawn_rate(scaled(rate))
                .set_max_particles(most.map(scaled))
                .set_size_range(size.start * weather.size..size.end * weather.size);
        }
        system.clear_particles();
        if weather.recolour {
            recolour(system, weather.colour);
        }
    }
}

/// Gives the particles one colour for all their life. They still fade in and out as they did.
fn recolour(system: &mut ParticleSystem, Colour([red, green, blue, alpha]): Colour) {
    let mut new = ColorGradient::new();
    system.get_field("color_over_lifetime", &mut |old: Option<&ColorGradient>| {
        for point in old.into_iter().flat_map(ColorGradient::points) {
            let opacity = u16::from(point.color().a) * u16::from(alpha) / 255;
            let colour = Color::from_rgba(red, green, blue, opacity as u8);
            new.add_point(GradientPoint::new(point.location(), colour));
        }
    });
    if new.points().is_empty() {
        new.add_point(GradientPoint::new(
            0.0,
            Color::from_rgba(red, green, blue, alpha),
        ));
    }
    system.set_color_over_lifetime_gradient(new);
}

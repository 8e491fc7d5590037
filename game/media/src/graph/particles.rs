//! Estimates how many particles a particle system makes.

use crate::Fault;
use crate::visitor::{Region, Value};

/// The seconds between the engine's updates, at each of which particles are born.
const STEP: f64 = 1.0 / 60.0;

/// How many particles a system may have at once. The editor saves those that it was showing.
pub(super) fn max_alive(system: &Region) -> Result<usize, Fault> {
    let saved = system.region("Particles")?.items()?.len();
    let free = system.region("FreeParticles")?;
    let is_saved = |index: &Value| matches!(*index, Value::U32(index) if (index as usize) < saved);
    if !(free.fields.iter()).all(|(name, index)| *name == "Length" || is_saved(index)) {
        return Err(free.fault("a particle is listed as free, and isn't there"));
    }
    // An instance may leave its emitters to its prefab.
    let emitters = system.find("Emitters/Value").map(Region::items);
    let mut alive = 0.0;
    for emitter in emitters.transpose()?.unwrap_or_default() {
        alive += max_from_emitter(emitter.region("Emitter")?)?;
    }
    Ok(saved.max(alive.ceil() as usize))
}

/// The most particles that an emitter has alive. The engine heeds `MaxParticles` only while it has
/// fewer, so that field limits only a single burst.
fn max_from_emitter(emitter: &Region) -> Result<f64, Fault> {
    let lifetimes = emitter.region("LifeTime")?;
    let lifetime = lifetimes.float("Start")?.max(lifetimes.float("End")?);
    let steady = f64::from(emitter.u32("SpawnRate")?) * (lifetime.max(0.0) + STEP);
    let max_particles = emitter.region("MaxParticles")?;
    let alive = emitter.u32("AliveParticles")?;
    let is_burst = max_particles.is_some() && !emitter.is_set("ResurrectParticles");
    Ok(match max_particles.u32("Data") {
        Ok(max_particles) if is_burst && (alive < max_particles || max_particles == 0) => {
            steady.min(max_particles.into())
        }
        _ => steady,
    })
}

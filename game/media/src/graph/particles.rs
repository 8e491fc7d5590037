//! Counts what a particle system would make.

use crate::{
    Fault,
    visitor::{Region, Value},
};

/// Particles are born at each of the engine's steps, of this many seconds.
const STEP: f64 = 1.0 / 60.0;

/// How many particles a system may have at once. The editor saves those that it was showing.
pub(super) fn most_alive(system: &Region) -> Result<usize, Fault> {
    let saved = system.region("Particles")?.items()?.len();
    let free = system.region("FreeParticles")?;
    let is_saved = |place: &Value| matches!(*place, Value::U32(place) if (place as usize) < saved);
    if !(free.fields.iter()).all(|(name, place)| *name == "Length" || is_saved(place)) {
        return Err(free.fault("a particle is listed as free, and isn't there"));
    }
    // An instance may leave its emitters to its prefab.
    let emitters = system
        .find("Emitters/Value")
        .map_or(Ok(Vec::new()), Region::items)?;
    let mut alive = 0.0;
    for emitter in emitters {
        alive += most_from(emitter.region("Emitter")?)?;
    }
    Ok(saved.max(alive.ceil() as usize))
}

/// The engine heeds `MaxParticles` only while it has fewer, so that limits only a single burst.
fn most_from(emitter: &Region) -> Result<f64, Fault> {
    let lifetimes = emitter.region("LifeTime")?;
    let lifetime = lifetimes.float("Start")?.max(lifetimes.float("End")?);
    let steady = f64::from(emitter.u32("SpawnRate")?) * (lifetime.max(0.0) + STEP);
    let (most, alive) = (
        emitter.region("MaxParticles")?,
        emitter.u32("AliveParticles")?,
    );
    let is_burst = most.is_some() && !emitter.is_set("ResurrectParticles");
    Ok(match most.u32("Data") {
        Ok(most) if is_burst && (alive < most || most == 0) => steady.min(most.into()),
        _ => steady,
    })
}

//! Checks a scene, a widget tree or a material that has been read, and tells what it holds.

mod particles;
mod pool;
mod values;
mod widgets;

use crate::{
    Fault, kinds, limits,
    visitor::{Handle, Region, Value},
};
use pool::Pool;
use uuid::Uuid;
use values::Values;

/// What a scene or a widget tree costs to play.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Weight {
    pub nodes: usize,
    pub particles: usize,
    pub sounds: usize,
}

/// What one file holds.
#[derive(Debug, Default)]
pub(crate) struct Holdings {
    /// Without its prefabs.
    pub own: Weight,
    /// The id of each instance's prefab.
    pub prefabs: Vec<Uuid>,
    /// The id of each other file that it uses.
    pub uses: Vec<Uuid>,
}

/// The names in which a scene's file and a widget tree's differ.
struct Names {
    kinds: kinds::Kinds,
    data: &'static str,
    is_instance: &'static str,
}

impl Weight {
    pub fn plus(self, other: Self) -> Self {
        Self {
            nodes: self.nodes.saturating_add(other.nodes),
            particles: self.particles.saturating_add(other.particles),
            sounds: self.sounds.saturating_add(other.sounds),
        }
    }
}

pub(crate) fn scene(file: &Region) -> Result<Holdings, Fault> {
    let (scene, graph) = (file.region("Scene")?, file.region("Scene/Graph")?);
    let names = Names {
        kinds: kinds::NODES,
        data: "NodeData",
        is_instance: "IsResourceInstance",
    };
    let (pool, mut values) = (graph.region("Pool")?, Values::default());
    let holdings = nodes(
        &Pool::read(pool)?,
        graph.region("Root")?,
        &names,
        &mut values,
    )?;
    values.check_without(graph, pool)?;
    values.check_without(scene, graph)?;
    if graph.region("Lightmap")?.is_some() {
        return Err(graph.fault("it has a lightmap, which the game can't use"));
    }
    let buses = graph.region("SoundContext/Native/State/Data/ArcData/BusGraph")?;
    let pool = Pool::read(buses.region("Buses")?)?;
    pool.check_tree(buses.region("Root")?, Ok, ["ParentBus", "ChildBuses"])?;
    Ok(values.add_uses(holdings))
}

pub(crate) fn widget_tree(file: &Region) -> Result<Holdings, Fault> {
    let (ui, records) = (file.region("Ui")?, file.region("Ui/Nodes")?);
    let names = Names {
        kinds: kinds::WIDGETS,
        data: "WidgetData",
        is_instance: "IsResourceInstanceRoot",
    };
    let (pool, mut values) = (Pool::read(records)?, Values::default());
    let holdings = nodes(&pool, ui.region("RootCanvas")?, &names, &mut values)?;
    values.check_without(ui, records)?;
    for path in ["PickedNode", "PrevPickedNode", "CapturedNode"] {
        let pointed_at = ui.region(path)?;
        let handle = pointed_at.handle()?;
        if handle != Handle::NONE && pool.get(handle).is_none() {
            return Err(pointed_at.fault(format!("its `{path}` isn't there")));
        }
    }
    for (_, record) in pool.records() {
        let (base, mut scale) = (base_of(record, &names)?, 1.0);
        let mut above = Some(base);
        while let Some(widget) = above {
            scale *= widgets::scale_of(widget);
            let parent = pool.get(widget.region("Parent")?.handle()?);
            above = parent.map(|parent| base_of(parent, &names)).transpose()?;
        }
        widgets::check(record.region(names.data)?, base, scale)?;
    }
    Ok(values.add_uses(holdings))
}

pub(crate) fn material(file: &Region) -> Result<Holdings, Fault> {
    let mut values = Values::default();
    values.check(file)?;
    Ok(values.add_uses(Holdings::default()))
}

/// The part of a node's or a widget's record that every kind has.
fn base_of<'r, 'a>(record: &'r Region<'a>, names: &Names) -> Result<&'r Region<'a>, Fault> {
    let is_played = names.kinds.is_played(record.id("TypeUuid")?);
    let mut data = record.region(names.data)?;
    while let Some(inner) = kinds::BASE_PATHS.iter().find_map(|name| data.find(name)) {
        // A kind that is played takes its own way there, so there must be no other.
        let is_a_way = |it: &&Region| it.name == "Children" || kinds::BASE_PATHS.contains(&it.name);
        if is_played && data.regions.iter().filter(is_a_way).count() > 1 {
            return Err(data.fault("a node has two lists of children"));
        }
        data = inner;
    }
    Ok(data)
}

fn nodes(
    pool: &Pool,
    root: &Region,
    names: &Names,
    values: &mut Values,
) -> Result<Holdings, Fault> {
    if pool.records().count() > limits::NODES {
        return Err(Fault::TooManyNodes);
    }
    pool.check_tree(
        root,
        |record| base_of(record, names),
        ["Parent", "Children"],
    )?;
    let mut holdings = Holdings::default();
    for (handle, record) in pool.records() {
        let (kind, data) = (record.id("TypeUuid")?, record.region(names.data)?);
        let base = base_of(record, names)?;
        if names.kinds.name(kind).is_none() {
            let name = name_of(base, handle);
            return Err(record.fault(format!(
                "{name} is of a kind that the game doesn't have: {kind}"
            )));
        }
        values.check(if names.kinds.is_played(kind) {
            data
        } else {
            base
        })?;
        let prefab = base.find("Resource").filter(|prefab| prefab.is_some());
        match (prefab, base.is_set(names.is_instance)) {
            (Some(prefab), true) => holdings.prefabs.push(prefab.region("Data")?.id("Uuid")?),
            (None, true) => return Err(base.fault("an instance has no prefab")),
            // Its prefab counts it.
            (Some(_), false) => {}
            (None, false) => holdings.own.nodes += 1,
        }
        match kind {
            kinds::PARTICLE_SYSTEM => {
                let particles = particles::most_alive(data)?;
                holdings.own.particles = holdings.own.particles.saturating_add(particles);
            }
            kinds::SOUND => {
                check_sound(data)?;
                holdings.own.sounds += usize::from(prefab.is_none());
            }
            _ => {}
        }
    }
    Ok(holdings)
}

fn check_sound(sound: &Region) -> Result<(), Fault> {
    for field in ["Pitch", "PlaybackTime"].map(|name| sound.find(name)) {
        if let Some(field) = field.filter(|it| it.float("Value").is_ok_and(|it| it < 0.0)) {
            return Err(field.fault(format!("a sound's `{}` is below 0", field.name)));
        }
    }
    Ok(())
}

/// What a message calls a node, a widget or a bus.
fn name_of(base: &Region, handle: Handle) -> String {
    match base.field("Name") {
        Some(Value::Text(name)) if !name.is_empty() => {
            format!("`{:.40}`", String::from_utf8_lossy(name))
        }
        _ => format!("node number {}", handle.index),
    }
}

//! Checks a parsed scene, widget tree or material, and summarises what it holds.

mod particles;
mod pool;
mod values;
mod widgets;

use crate::visitor::{Handle, Region, Value};
use crate::{Fault, kinds, limits};
use pool::Pool;
use uuid::Uuid;
use values::ValueChecker;

/// What a scene or a widget tree costs to play.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cost {
    pub nodes: usize,
    pub particles: usize,
    pub sounds: usize,
    /// The length of the longest chain of files that it uses.
    pub depth: usize,
}

/// What one file holds.
#[derive(Debug, Default)]
pub(crate) struct Summary {
    /// The file's own cost, without its prefabs'.
    pub own: Cost,
    /// The id of each instance's prefab.
    pub prefabs: Vec<Uuid>,
    /// The id of each file that this one uses.
    pub uses: Vec<Uuid>,
}

/// What differs between a scene's file and a widget tree's.
struct Format {
    kinds: kinds::Kinds,
    data: &'static str,
    is_instance: &'static str,
}

impl Cost {
    pub fn plus(self, other: Self) -> Self {
        Self {
            nodes: self.nodes.saturating_add(other.nodes),
            particles: self.particles.saturating_add(other.particles),
            sounds: self.sounds.saturating_add(other.sounds),
            depth: self.depth.max(other.depth),
        }
    }
}

pub(crate) fn scene(file: &Region) -> Result<Summary, Fault> {
    let (scene, graph) = (file.region("Scene")?, file.region("Scene/Graph")?);
    let format = Format {
        kinds: kinds::NODES,
        data: "NodeData",
        is_instance: "IsResourceInstance",
    };
    let (pool, mut values) = (graph.region("Pool")?, ValueChecker::default());
    let records = Pool::read(pool)?;
    let summary = nodes(&records, graph.region("Root")?, &format, &mut values)?;
    values.check_without(graph, pool)?;
    values.check_without(scene, graph)?;
    if graph.region("Lightmap")?.is_some() {
        return Err(graph.fault("it has a lightmap, which the game can't use"));
    }
    let buses = graph.region("SoundContext/Native/State/Data/ArcData/BusGraph")?;
    let pool = Pool::read(buses.region("Buses")?)?;
    pool.check_tree(buses.region("Root")?, Ok, ["ParentBus", "ChildBuses"])?;
    Ok(values.add_uses(summary))
}

pub(crate) fn widget_tree(file: &Region) -> Result<Summary, Fault> {
    let (ui, records) = (file.region("Ui")?, file.region("Ui/Nodes")?);
    let format = Format {
        kinds: kinds::WIDGETS,
        data: "WidgetData",
        is_instance: "IsResourceInstanceRoot",
    };
    let (pool, mut values) = (Pool::read(records)?, ValueChecker::default());
    let summary = nodes(&pool, ui.region("RootCanvas")?, &format, &mut values)?;
    values.check_without(ui, records)?;
    for path in ["PickedNode", "PrevPickedNode", "CapturedNode"] {
        let pointed_at = ui.region(path)?;
        let handle = pointed_at.handle()?;
        if handle != Handle::NONE && pool.get(handle).is_none() {
            return Err(pointed_at.fault(format!("its `{path}` isn't there")));
        }
    }
    for (_, record) in pool.records() {
        let (base, mut scale) = (base_of(record, &format)?, 1.0);
        let mut above = Some(base);
        while let Some(widget) = above {
            scale *= widgets::scale_of(widget);
            let parent = pool.get(widget.region("Parent")?.handle()?);
            above = parent.map(|parent| base_of(parent, &format)).transpose()?;
        }
        widgets::check(record.region(format.data)?, base, scale)?;
    }
    Ok(values.add_uses(summary))
}

pub(crate) fn material(file: &Region) -> Result<Summary, Fault> {
    let mut values = ValueChecker::default();
    values.check(file)?;
    Ok(values.add_uses(Summary::default()))
}

/// The part of a node's or a widget's record that every kind has.
fn base_of<'r, 'a>(record: &'r Region<'a>, format: &Format) -> Result<&'r Region<'a>, Fault> {
    let is_played = format.kinds.is_played(record.id("TypeUuid")?);
    let mut data = record.region(format.data)?;
    while let Some(inner) = kinds::BASE_PATHS.iter().find_map(|name| data.find(name)) {
        // The engine takes its own path to a played kind's base, so there must be only one path.
        let leads_to_base =
            |it: &&Region| it.name == "Children" || kinds::BASE_PATHS.contains(&it.name);
        if is_played && data.regions.iter().filter(leads_to_base).count() > 1 {
            return Err(data.fault("a node has two lists of children"));
        }
        data = inner;
    }
    Ok(data)
}

fn nodes(
    pool: &Pool,
    root: &Region,
    format: &Format,
    values: &mut ValueChecker,
) -> Result<Summary, Fault> {
    if pool.records().count() > limits::NODES {
        return Err(Fault::TooManyNodes);
    }
    let links = ["Parent", "Children"];
    pool.check_tree(root, |record| base_of(record, format), links)?;
    let mut summary = Summary::default();
    for (handle, record) in pool.records() {
        let (kind, data) = (record.id("TypeUuid")?, record.region(format.data)?);
        let base = base_of(record, format)?;
        if format.kinds.name(kind).is_none() {
            let name = name_of(base, handle);
            let cause = format!("{name} is of a kind that the game doesn't have: {kind}");
            return Err(record.fault(cause));
        }
        let is_played = format.kinds.is_played(kind);
        values.check(if is_played { data } else { base })?;
        let prefab = base.find("Resource").filter(|prefab| prefab.is_some());
        match (prefab, base.is_set(format.is_instance)) {
            (Some(prefab), true) => summary.prefabs.push(prefab.region("Data")?.id("Uuid")?),
            (None, true) => return Err(base.fault("an instance has no prefab")),
            // The node is counted with its prefab.
            (Some(_), false) => {}
            (None, false) => summary.own.nodes += 1,
        }
        match kind {
            kinds::PARTICLE_SYSTEM => {
                let particles = particles::max_alive(data)?;
                summary.own.particles = summary.own.particles.saturating_add(particles);
            }
            kinds::SOUND => {
                check_sound(data)?;
                summary.own.sounds += usize::from(prefab.is_none());
            }
            _ => {}
        }
    }
    Ok(summary)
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

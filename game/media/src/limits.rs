//! How much one file may hold. `docs/packs.md` states each of these.

/// The most nodes in a scene with its prefabs, or widgets in a widget tree.
pub const NODES: usize = 5_000;
/// The most levels from the root to a node or a widget.
pub const DEPTH: usize = 64;
/// The most levels of prefabs within prefabs.
pub const PREFAB_DEPTH: usize = 16;
/// The most particles alive at once in a scene with its prefabs.
pub const PARTICLES: usize = 20_000;
/// The most sound nodes in a scene with its prefabs.
pub const SOUNDS: usize = 100;
/// The most bytes in a name, a caption or an icon's path.
pub const TEXT_BYTES: usize = 10_000;
/// The largest magnitude of a number. Sums and products of larger ones soon overflow.
pub const NUMBER: f64 = 1e9;
/// The largest font size in one of the engine's own text widgets.
pub const FONT_SIZE: f64 = 200.0;
/// The largest factor by which transforms may scale a widget.
pub const WIDGET_SCALE: f64 = 8.0;

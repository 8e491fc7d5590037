//! How much one file may hold. `docs/packs.md` states each of these.

/// In a scene, with its prefabs, or in a widget tree.
pub const NODES: usize = 5_000;
/// From the root to the deepest node or widget.
pub const DEPTH: usize = 64;
/// Prefabs within prefabs.
pub const PREFAB_DEPTH: usize = 16;
/// Alive at once in a scene, with its prefabs.
pub const PARTICLES: usize = 20_000;
/// The sound nodes of a scene, with its prefabs.
pub const SOUNDS: usize = 100;
/// In a name, a caption or an icon's path.
pub const TEXT_BYTES: usize = 10_000;
/// The size of a number. Sums and products of larger ones soon overflow.
pub const NUMBER: f64 = 1e9;
/// The size of the letters in one of the engine's own text widgets.
pub const FONT_SIZE: f64 = 200.0;
/// How many times as large transforms may make a widget.
pub const WIDGET_SCALE: f64 = 8.0;
/// The samples of one channel of a sound: five minutes at 48 kHz.
pub const SOUND_FRAMES: usize = 14_400_000;

//! Corrections to FyroxEd 1.0.1. Each module names the behaviour that it works around, and can go
//! when a release changes that.

pub mod create_dialog;
pub mod create_menu;
pub mod gizmos;
pub mod meta_files;
pub mod play_mode;
pub mod popups;
pub mod typed_values;
pub mod widget_prefabs;

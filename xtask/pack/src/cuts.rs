//! The parts of the engine that the browser game never uses, each with the reason.
//!
//! The build fails if a name is missing, or if the engine's release isn't [`ENGINE`]. After an
//! upgrade, check each reason against the engine's source.

use crate::cutter::{Action::*, Cut};

/// The release of Fyrox for which the reasons hold.
pub const ENGINE: &str = "1.0.1";

pub const CUTS: &[Cut] = &[
    // A pack is refused unless each of its pictures begins as a PNG or a JPEG does.
    (
        Trap,
        &[
            "<image::codecs::bmp::* as *>::read_image_boxed",
            "<image::codecs::gif::* as *>::read_image_boxed",
            "<image::codecs::openexr::* as *>::read_image_boxed",
            "<image::codecs::pnm::* as *>::read_image_boxed",
            "<image::codecs::tiff::* as *>::read_image_boxed",
            "<image::codecs::webp::* as *>::read_image_boxed",
            "*exr::meta::header::Header*::read",
            "*tiff::decoder::Decoder*::next_image",
            "tiff::decoder::ifd::Entry::val",
        ],
    ),
    // This table scales pictures of 16 bits a channel, and the game's loader makes them all 8.
    (Blank, &["fast_image_resize::*::RECIP_ALPHA16"]),
    // The game's loader decodes every sound without the engine.
    (Trap, &["fyrox_sound::decoder::Decoder::new"]),
    // Only the HRTF sound renderer needs an FFT, and a pack can't hold that renderer's file.
    (Trap, &["*rustfft::plan::FftPlanner*::plan_fft"]),
    // A pack can't hold a glTF or an FBX model.
    (
        StandIn("stand_in_for_gltf"),
        &["<fyrox_impl::resource::gltf::GltfLoader as *>::load"],
    ),
    (Trap, &["fyrox_impl::resource::fbx::*"]),
    // The engine's command line is empty in a browser, so clap prints no help and no error.
    (Trap, &["clap_builder::output::*"]),
    // Rigid bodies load, and are reported as nodes that the game doesn't move. No physics runs.
    (
        Skip,
        &[
            "<fyrox_impl::scene::*::Collider as *>::sync_native",
            "<fyrox_impl::scene::*::Joint as *>::sync_native",
            "<fyrox_impl::scene::*::RigidBody as *>::sync_native",
            "*rapier2d::*::PhysicsPipeline*::step",
            "*rapier3d::*::PhysicsPipeline*::step",
        ],
    ),
    (Trap, &["<parry*::DefaultQueryDispatcher as *>::*"]),
    // The game loads these kinds of widget as inert ones, and so never makes one.
    (
        Trap,
        &[
            "<fyrox_ui::curve::CurveEditor as *>::handle_routed_message",
            "<fyrox_ui::dock::tile::Tile as *>::handle_routed_message",
            "<fyrox_ui::file_browser::FileBrowser as *>::handle_routed_message",
            "<fyrox_ui::inspector::editors::enumeration::* as *>::handle_routed_message",
        ],
    ),
    // Only the editor's Inspector and menus, and debug logs, use these.
    (
        StandIn("stand_in_for_editors"),
        &["*PropertyEditorDefinitionContainer*::with_default_editors"],
    ),
    (
        StandIn("stand_in_for_doc"),
        &["<fyrox* as fyrox_core::reflect::Reflect>::doc"],
    ),
    (
        StandIn("stand_in_for_summary"),
        &[
            "*fyrox_ui::control::Control*::summary",
            "*fyrox_impl::scene::node::NodeTrait*::summary",
        ],
    ),
    (
        StandIn("stand_in_for_debug"),
        &[
            "<fyrox_animation::* as core::fmt::Debug>::fmt",
            "<fyrox_core::variable::* as core::fmt::Debug>::fmt",
            "<fyrox_impl::scene::* as core::fmt::Debug>::fmt",
            "<fyrox_ui::* as core::fmt::Debug>::fmt",
            "<bloom_game::plugin::Game as core::fmt::Debug>::fmt",
        ],
    ),
    (
        Trap,
        &[
            "<* as *::ConstructorProvider<*>>::constructor::{*closure*}",
            "<bloom_game::plugin::Game as *>::register_property_editors",
        ],
    ),
    // The engine compiles the same two regular expressions for each shader. The stand-in caches them.
    (
        StandIn("stand_in_for_regex"),
        &["*regex::regex::string::Regex*::new"],
    ),
    // The engine's few regular expressions use no Unicode class, and are case-sensitive.
    (Trap, &["*regex_syntax::*::hir_unicode_class"]),
    (
        Trap,
        &["*regex_syntax::*::IntervalSet<I>::case_fold_simple"],
    ),
    // Text is read as UTF-8 or UTF-16 alone.
    (
        Blank,
        &[
            "encoding_rs::data::BIG5_*",
            "encoding_rs::data::CP949_*",
            "encoding_rs::data::GB*",
            "encoding_rs::data::JIS*",
            "encoding_rs::data::KSX1001_*",
        ],
    ),
];

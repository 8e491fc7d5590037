//! The parts of the engine that the browser game can't come to use, and why it can't.
//!
//! The build fails if a name is missing, and with any other engine than [`ENGINE`]. After an
//! upgrade, check each reason against the engine's source.

use crate::cutting::{Cut, Fate::*};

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
    // It scales pictures of 16 bits a channel, and `loaders/pictures.rs` gives it only those of 8.
    (Blank, &["fast_image_resize::*::RECIP_ALPHA16"]),
    // `loaders/sounds.rs` decodes every sound without the engine, and needs none of these.
    (
        Trap,
        &[
            "<symphonia_bundle_mp3::* as *>::decode",
            "<symphonia_codec_aac::* as *>::decode",
            "<symphonia_codec_alac::* as *>::decode",
            "symphonia_format_mkv::*",
            "<symphonia_metadata::id3v2::* as *>::read_all",
        ],
    ),
    // Only a head-related sound renderer transforms sound, and a pack can't hold its file.
    (Trap, &["*rustfft::plan::FftPlanner*::plan_fft"]),
    // Nor can a pack hold a model from another program.
    (
        StandIn("stand_in_for_gltf"),
        &["<fyrox_impl::resource::gltf::GltfLoader as *>::load"],
    ),
    (Trap, &["fyrox_impl::resource::fbx::*"]),
    // The engine parses a command line, which in a browser is empty and so needs no explaining.
    (Trap, &["clap_builder::output::*"]),
    // Bodies load, and are named as what the game doesn't move. So the simulation never hears of them.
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
    // These are for the editor's Inspector and menus, and for reading in a log.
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
    // It would compile the same two for each shader that it reads, and the stand-in remembers them.
    (
        StandIn("stand_in_for_regex"),
        &["*regex::regex::string::Regex*::new"],
    ),
    // The engine's few regular expressions name no class of Unicode, and mind the case.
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

//! The works inside the programs whose licences no crate's manifest states.

use crate::{accepted, component::Component};
use anyhow::Result;
use cargo_metadata::Package;

struct Embedded {
    name: &'static str,
    /// The crate that brings it in, or `None` if every program has it.
    carrier: Option<&'static str>,
    licence: &'static str,
    credits: &'static [&'static str],
}

const EMBEDDED: [Embedded; 6] = [
    Embedded {
        name: "Rust's standard library, with the crates inside it",
        carrier: None,
        licence: "MIT AND Apache-2.0 AND Unicode-3.0",
        credits: &[
            "Copyright The Rust Project Developers, the authors of those crates, and Unicode, Inc.",
            "Source: https://github.com/rust-lang/rust",
        ],
    },
    Embedded {
        name: "Lato, the engine's font",
        carrier: Some("fyrox-ui"),
        licence: "OFL-1.1",
        credits: &[
            "Copyright (c) 2010-2011 by tyPoland Lukasz Dziedzic with Reserved Font Name \"Lato\".",
        ],
    },
    Embedded {
        name: "Noto Sans, a font, cut down and scaled",
        carrier: Some("bloom-content"),
        // The `notosans` crate ships the first licence, and its fonts name the second.
        licence: "OFL-1.1 AND Apache-2.0",
        credits: &["Copyright 2012 Google Inc. All Rights Reserved."],
    },
    Embedded {
        name: "Cantarell, the font of a window's title under Wayland",
        carrier: Some("sctk-adwaita"),
        licence: "OFL-1.1",
        credits: &[
            "Copyright (c) 2009-2011, Understanding Limited",
            "Copyright (c) 2010-2011, Jakub Steiner",
        ],
    },
    Embedded {
        name: "SQLite",
        carrier: Some("libsqlite3-sys"),
        licence: "blessing",
        credits: &["In the public domain", "Source: https://sqlite.org"],
    },
    Embedded {
        name: "Parts of libjpeg, in jpeg-encoder",
        carrier: Some("jpeg-encoder"),
        licence: "IJG",
        // The licence asks for this sentence.
        credits: &["This software is based in part on the work of the Independent JPEG Group."],
    },
];

/// Returns the works that come with the `linked` crates.
pub fn components(linked: &[&Package]) -> Result<Vec<Component>> {
    let is_linked = |name| linked.iter().any(|package| *package.name == name);
    let carried = EMBEDDED
        .iter()
        .filter(|it| it.carrier.is_none_or(is_linked));
    let component = |work: &Embedded| {
        Ok(Component {
            name: work.name.to_owned(),
            credits: work.credits.iter().map(|&line| line.to_owned()).collect(),
            licences: accepted::choose(work.licence)?,
            files: Vec::new(),
        })
    };
    carried.map(component).collect()
}

//! Variants of a shader, each compiled with some names defined.

use super::draw::{LIGHT, PICTURE, SCENERY_SHADER};
use super::post_pass::{self, FINE_STAGES, STAGES};
use crate::assets::Assets;
use bloom_view::paint::Layer;
use fyrox::renderer::cache::shader::RenderPassContainer;
use fyrox::{graphics::server::GraphicsServer, material::shader::Shader};
use std::path::Path;
use strum::IntoEnumIterator;

const POST_SHADER: &str = "data/shaders/post.shader";
pub(super) const SHAPES_SHADER: &str = "data/shaders/shapes.shader";

/// A copy of a shader whose fragment code sees each of the space-separated `names` defined.
pub(super) fn variant(shader: &Shader, names: &str) -> Shader {
    let defines = String::from_iter(names.split(' ').map(|name| format!("#define {name}\n")));
    let mut definition = shader.definition.clone();
    for pass in &mut definition.passes {
        pass.fragment_shader.0.insert_str(0, &defines);
        pass.fragment_shader_line -= defines.lines().count() as isize;
    }
    Shader {
        definition,
        ..Shader::default()
    }
}

/// Each shader's path, with the variants of it that the game draws with.
pub(crate) fn built_in_variants() -> [(&'static str, Vec<&'static str>); 3] {
    [
        (SCENERY_SHADER, vec![PICTURE, LIGHT]),
        (SHAPES_SHADER, Layer::iter().map(Into::into).collect()),
        (POST_SHADER, [&STAGES[..], &FINE_STAGES].concat()),
    ]
}

/// Whether the scene is drawn by the shaders that the game comes with.
pub(crate) fn are_built_in(assets: &Assets) -> bool {
    let is_built_in = |path| assets.user_file(Path::new(path)).is_none();
    is_built_in(SCENERY_SHADER) && is_built_in(SHAPES_SHADER)
}

pub(super) fn check_pass(shader: &Shader, name: &str) -> Result<(), String> {
    let mut passes = shader.definition.passes.iter();
    match passes.any(|pass| pass.name == name) {
        true => Ok(()),
        false => Err(format!("it has no pass named {name}")),
    }
}

/// Compiles each variant of a user's shader, and says why the game can't use it, if it can't.
pub(crate) fn try_compile(
    server: &dyn GraphicsServer,
    path: &str,
    source: &[u8],
    variants: &[&str],
) -> Result<(), String> {
    let text = String::from_utf8_lossy(source);
    let shader = Shader::from_string(text.trim_start_matches('\u{feff}'))
        .map_err(|error| error.to_string())?;
    if path == POST_SHADER {
        post_pass::check(&shader)?;
    }
    variants.iter().try_for_each(|names| {
        RenderPassContainer::new(server, &variant(&shader, names))
            .map(drop)
            .map_err(|error| error.to_string())
    })
}

//! Variants of a shader, each compiled with some names defined.

use super::{
    draw::{LIGHT, PICTURE, SCENERY_SHADER},
    post_pass::{self, STAGES},
};
use crate::Assets;
use bloom_session::Layer;
use fyrox::{
    graphics::server::GraphicsServer, material::shader::Shader,
    renderer::cache::shader::RenderPassContainer,
};
use std::path::Path;
use strum::IntoEnumIterator;

const POST_SHADER: &str = "data/shaders/post.shader";
const SHAPES_SHADER: &str = "data/shaders/shapes.shader";

/// A copy of a shader whose fragment code sees each of the space-separated `names` defined.
pub(super) fn variant(shader: &Shader, names: &str) -> Shader {
    let defines: String = names
        .split(' ')
        .map(|name| format!("#define {name}\n"))
        .collect();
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

/// The first release's shader has no branch for stems, and would fill their whole quads.
pub(super) fn layer_variant(shader: &Shader, name: &str) -> Shader {
    let mut passes = shader.definition.passes.iter();
    let lacks_it =
        name == Layer::Stems.as_ref() && !passes.any(|pass| pass.fragment_shader.0.contains(name));
    let stand_in = lacks_it.then(built_in_shapes).flatten();
    variant(stand_in.as_ref().unwrap_or(shader), name)
}

fn built_in_shapes() -> Option<Shader> {
    let mut files = bloom_content::built_in().into_iter();
    let file = files.find(|file| SHAPES_SHADER.strip_prefix("data/") == Some(&file.path))?;
    Shader::from_string_bytes(&file.bytes).ok()
}

/// Each shader's path, with the variants of it that the game draws with.
pub(crate) fn built_in_variants() -> [(&'static str, Vec<String>); 3] {
    [
        (SCENERY_SHADER, vec![PICTURE.into(), LIGHT.into()]),
        (
            SHAPES_SHADER,
            Layer::iter()
                .map(|layer| layer.as_ref().to_owned())
                .collect(),
        ),
        (POST_SHADER, STAGES.map(str::to_owned).to_vec()),
    ]
}

/// Whether the scene is drawn by the shaders that the game comes with.
pub(crate) fn are_built_in(assets: &Assets) -> bool {
    let is_built_in = |path| assets.overlaid(Path::new(path)).is_none();
    is_built_in(SCENERY_SHADER) && is_built_in(SHAPES_SHADER)
}

pub(super) fn check_pass(shader: &Shader, name: &str) -> Result<(), String> {
    let mut passes = shader.definition.passes.iter();
    match passes.any(|pass| pass.name == name) {
        true => Ok(()),
        false => Err(format!("it has no pass named {name}")),
    }
}

pub(crate) fn try_compile(
    server: &dyn GraphicsServer,
    path: &str,
    source: &[u8],
    variants: &[String],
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

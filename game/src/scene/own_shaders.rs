//! Tries the shaders that designers give their nodes, since one that fails just draws nothing.

use super::{
    draw::{PASS, Surface, material_of},
    shader::check_pass,
};
use crate::files::excerpt;
use bloom_content::printable;
use fyrox::{
    graphics::server::GraphicsServer, material::shader::Shader,
    renderer::cache::shader::RenderPassContainer, scene::graph::Graph,
};
use std::collections::HashSet;

#[derive(Default)]
pub(crate) struct OwnShaders {
    /// By their keys.
    tried: HashSet<u64>,
    problems: Vec<String>,
}

impl OwnShaders {
    /// Tries each that is new to the scene.
    pub fn follow(&mut self, graph: &Graph, server: &dyn GraphicsServer) {
        for node in graph.linear_iter() {
            let is_custom = |material: &_| matches!(Surface::of(material), Surface::Custom);
            let material = material_of(node).filter(is_custom);
            let shader = material.and_then(|own| Some(own.state().data()?.shader().clone()));
            if let Some(shader) = shader
                && shader.is_ok()
                && self.tried.insert(shader.key())
                && let Some(loaded) = shader.state().data()
                && let Err(cause) = check(loaded, server)
            {
                let cause = excerpt(&cause, 300);
                self.problems.push(format!(
                    "the shader of the node `{}` can't be used: {cause}",
                    printable(node.name())
                ));
            }
        }
    }

    pub fn problems(&self) -> &[String] {
        &self.problems
    }
}

fn check(shader: &Shader, server: &dyn GraphicsServer) -> Result<(), String> {
    check_pass(shader, PASS)?;
    let compiled = RenderPassContainer::new(server, shader);
    compiled.map(drop).map_err(|error| error.to_string())
}

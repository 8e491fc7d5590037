//! Compiles the shaders that designers give their nodes, since one that fails just draws nothing.

use super::draw::{MaterialKind, PASS, material_of};
use super::shader::check_pass;
use crate::loading::errors::excerpt;
use bloom_content::text::printable;
use fyrox::{graphics::server::GraphicsServer, material::shader::Shader};
use fyrox::{renderer::cache::shader::RenderPassContainer, scene::graph::Graph};
use std::collections::HashSet;

#[derive(Default)]
pub(crate) struct CustomShaders {
    /// The keys of the shaders that have been checked.
    checked: HashSet<u64>,
    problems: Vec<String>,
}

impl CustomShaders {
    /// Checks each shader that is new to the scene.
    pub fn check_new(&mut self, graph: &Graph, server: &dyn GraphicsServer) {
        for node in graph.linear_iter() {
            let is_custom =
                |material: &_| matches!(MaterialKind::of(material), MaterialKind::Custom);
            let material = material_of(node).filter(is_custom);
            let shader = material.and_then(|own| Some(own.state().data()?.shader().clone()));
            if let Some(shader) = shader
                && shader.is_ok()
                && self.checked.insert(shader.key())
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

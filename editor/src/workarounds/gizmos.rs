//! Draws FyroxEd's gizmos and icons again, since the game's post stack draws over them.

use fyrox::core::{ImmutableString, color::Color, pool::Handle};
use fyrox::renderer::bundle::BundleRenderContext;
use fyrox::renderer::{RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext};
use fyrox::scene::{Scene, node::Node};
use fyrox::{engine::Engine, graph::SceneGraph, graphics::error::FrameworkError};
use fyroxed_base::{
    Editor, highlight::HighlightRenderPass, overlay::OverlayRenderPass, scene::GameScene,
};
use std::{any::TypeId, cell::RefCell, rc::Rc};

#[derive(Default)]
pub struct GizmoPass {
    icons: Option<Rc<RefCell<OverlayRenderPass>>>,
    scene: Handle<Scene>,
    /// The meshes that the editor has added to the scene, except the grid.
    handles: Vec<Handle<Node>>,
}

/// Keeps the selection's outline off particles, where it would draw a square around each.
pub fn spare_particles(outline: &mut HighlightRenderPass, open: &GameScene, engine: &Engine) {
    let graph = &engine.scenes[open.scene].graph;
    let is_particles = |node| graph.try_get_node(node).is_ok_and(Node::is_particle_system);
    outline
        .nodes_to_highlight
        .retain(|&node| !is_particles(node));
}

impl GizmoPass {
    /// Adds this pass after the existing ones, and moves the selection's outline after it.
    pub fn install(editor: &mut Editor) -> Rc<RefCell<Self>> {
        let pass = Rc::new(RefCell::new(Self {
            icons: editor.overlay_pass.clone(),
            ..Self::default()
        }));
        let renderer: &mut Renderer =
            &mut editor.engine.graphics_context.as_initialized_mut().renderer;
        renderer.add_render_pass(pass.clone());
        if let Some(outline) = &editor.highlighter {
            renderer.remove_render_pass(outline.clone());
            renderer.add_render_pass(outline.clone());
        }
        pass
    }

    pub fn set_scene(&mut self, open: &GameScene, scene: &Scene) {
        let added = scene
            .graph
            .traverse_iter(open.editor_objects_root.to_base::<Node>());
        let meshes = added.filter(|&(handle, node)| node.is_mesh() && handle != open.grid);
        self.scene = open.scene;
        self.handles = meshes.map(|(handle, _)| handle).collect();
    }
}

impl SceneRenderPass for GizmoPass {
    fn on_ldr_render(
        &mut self,
        context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        if context.scene_handle != self.scene {
            return Ok(RenderPassStatistics::default());
        }
        let viewport = context.observer.viewport;
        context.framebuffer.clear(viewport, None, Some(1.0), None);
        let mut statistics = context.bundle_storage.render_to_frame_buffer(
            context.server,
            context.geometry_cache,
            context.shader_cache,
            |_| true,
            |instance| self.handles.contains(&instance.node_handle),
            BundleRenderContext {
                texture_cache: context.texture_cache,
                render_pass_name: &ImmutableString::new("Forward"),
                frame_buffer: context.framebuffer,
                viewport,
                uniform_memory_allocator: context.uniform_memory_allocator,
                resource_manager: context.resource_manager,
                use_pom: false,
                light_position: &Default::default(),
                ambient_light: Color::WHITE,
                scene_depth: None,
                renderer_resources: context.renderer_resources,
            },
        )?;
        if let Some(icons) = &self.icons {
            statistics += icons.borrow_mut().on_hdr_render(context)?;
        }
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}

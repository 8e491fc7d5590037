//! Draws the editor's handles and icons again, since the post stack covers the frame that has them.

use fyrox::{
    core::{ImmutableString, color::Color, pool::Handle},
    graph::SceneGraph,
    graphics::error::FrameworkError,
    renderer::{
        RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext,
        bundle::BundleRenderContext,
    },
    scene::{Scene, node::Node},
};
use fyroxed_base::{Editor, overlay::OverlayRenderPass, scene::GameScene};
use std::{any::TypeId, cell::RefCell, rc::Rc};

#[derive(Default)]
pub struct Gizmos {
    icons: Option<Rc<RefCell<OverlayRenderPass>>>,
    scene: Handle<Scene>,
    /// The meshes that the editor has added to it, but for the grid.
    handles: Vec<Handle<Node>>,
}

impl Gizmos {
    /// Puts this pass, and then the outline of the selection, after those that there are.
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

    pub fn follow(&mut self, open: &GameScene, scene: &Scene) {
        let added = scene
            .graph
            .traverse_iter(open.editor_objects_root.to_base::<Node>());
        let meshes = added.filter(|&(handle, node)| node.is_mesh() && handle != open.grid);
        self.scene = open.scene;
        self.handles = meshes.map(|(handle, _)| handle).collect();
    }
}

impl SceneRenderPass for Gizmos {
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

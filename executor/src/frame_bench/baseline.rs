//! Draws the final board as plain rectangles, through the engine's pipeline at its default quality.

use bloom_view::layout::Layout;
use fyrox::core::{algebra::Vector3, color::Color};
use fyrox::renderer::{QualitySettings, Renderer, resources::RendererResources};
use fyrox::scene::{
    Scene, SceneContainer,
    base::BaseBuilder,
    camera::{Camera, CameraBuilder, OrthographicProjection, Projection},
    dim2::rectangle::{Rectangle, RectangleBuilder},
    transform::TransformBuilder,
};
use fyrox::{graph::SceneGraph, graphics::error::FrameworkError};

/// Switches the game's camera off, and adds the baseline's.
pub fn begin(
    scenes: &mut SceneContainer,
    renderer: &mut Renderer,
    layout: &Layout,
    height: f32,
) -> Result<(), FrameworkError> {
    let nodes = scenes
        .iter_mut()
        .flat_map(|scene| scene.graph.linear_iter_mut());
    for camera in nodes.filter_map(|node| node.cast_mut::<Camera>()) {
        camera.set_enabled(false);
    }
    let mut scene = Scene::new();
    scene.set_skybox(None);
    let projection = OrthographicProjection {
        z_near: -1.0,
        z_far: 1.0,
        vertical_size: height / 2.0,
    };
    CameraBuilder::new(BaseBuilder::new())
        .with_projection(Projection::Orthographic(projection))
        .build(&mut scene.graph);

    // One material, so that the engine may batch the rectangles.
    let material = Rectangle::default().material().clone_inner();
    let centres: Vec<_> = layout
        .board()
        .cells()
        .map(|cell| layout.centre(cell))
        .collect();
    let middle = centres.iter().sum::<bloom_view::Vec2>() / centres.len() as f32;
    for centre in centres {
        let (offset, side) = (middle - centre, layout.radius() * 1.6);
        let transform = TransformBuilder::new()
            .with_local_position(Vector3::new(offset.x, offset.y, 0.0))
            .with_local_scale(Vector3::new(side, side, 1.0));
        RectangleBuilder::new(BaseBuilder::new().with_local_transform(transform.build()))
            .with_color(Color::ORANGE)
            .with_material(material.clone())
            .build(&mut scene.graph);
    }
    scene.graph.update_hierarchical_data();
    scenes.add(scene);
    // The game has emptied the renderer's resources, to skip the stock passes.
    renderer.renderer_resources = RendererResources::new(renderer.graphics_server())?;
    renderer.set_quality_settings(&QualitySettings::default())
}

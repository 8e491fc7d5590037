//! The viewport's mouse, while the paint tool is in hand.

use bloom_game::{scene::PictureNodes, ui::Icon};
use bloom_session::Vec2;
use fyrox::{
    core::{algebra::Vector2, math::ray::Ray, pool::Handle, type_traits::prelude::*},
    engine::Engine,
    gui::{
        BuildContext, Thickness, UiNode,
        button::Button,
        style::{Style, resource::StyleResourceExt},
        widget::WidgetBuilder,
    },
};
use fyroxed_base::{
    Editor,
    interaction::{InteractionMode, make_interaction_mode_button},
    scene::{GameScene, Selection, controller::SceneController},
    settings::Settings,
};

const HEXAGON: &str = "M12 2 L21 7 V17 L12 22 L3 17 V7 Z M12 8 V16 M8 12 H16";

#[derive(Clone, Copy, Debug)]
pub enum Touch<At> {
    Down(At),
    Move(At),
    Up,
}

/// Only gathers what the mouse does, since a mode can't reach the designs.
#[derive(Default, TypeUuidProvider)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d31")]
pub struct PaintMode {
    touches: Vec<Touch<Ray>>,
}

impl PaintMode {
    /// What has happened since the last call, in a picture of this size.
    /// A scene with a stage gets the tool when it is first seen.
    pub fn take_touches(editor: &mut Editor, size: Vec2) -> Vec<Touch<Vec2>> {
        let entry = editor.scenes.current_scene_entry_mut();
        let Some(scene) = entry.controller.downcast_ref::<GameScene>() else {
            return Vec::new();
        };
        let graph = &editor.engine.scenes[scene.scene].graph;
        let Ok(stage) = PictureNodes::find(graph) else {
            return Vec::new();
        };
        let Some(mode) = entry.interaction_modes.of_type_mut::<Self>() else {
            entry.interaction_modes.add(Self::default());
            return Vec::new();
        };
        let touches = mode.touches.drain(..).filter_map(|touch| match touch {
            Touch::Down(ray) => stage.pick(graph, ray, size).map(Touch::Down),
            Touch::Move(ray) => stage.pick(graph, ray, size).map(Touch::Move),
            Touch::Up => Some(Touch::Up),
        });
        touches.collect()
    }

    fn note(
        &mut self,
        touch: fn(Ray) -> Touch<Ray>,
        controller: &dyn SceneController,
        engine: &Engine,
        at: Vector2<f32>,
        frame: Vector2<f32>,
    ) {
        if let Some(scene) = controller.downcast_ref::<GameScene>() {
            self.touches.push(touch(
                engine.scenes[scene.scene].graph[scene.camera_controller.camera]
                    .make_ray(at, frame),
            ));
        }
    }
}

impl InteractionMode for PaintMode {
    fn on_left_mouse_button_down(
        &mut self,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        at: Vector2<f32>,
        frame: Vector2<f32>,
        _: &Settings,
    ) {
        self.note(Touch::Down, controller, engine, at, frame);
    }

    fn on_left_mouse_button_up(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vector2<f32>,
        _: Vector2<f32>,
        _: &Settings,
    ) {
        self.touches.push(Touch::Up);
    }

    fn on_mouse_move(
        &mut self,
        _: Vector2<f32>,
        at: Vector2<f32>,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        frame: Vector2<f32>,
        _: &Settings,
    ) {
        self.note(Touch::Move, controller, engine, at, frame);
    }

    fn make_button(&mut self, context: &mut BuildContext, selected: bool) -> Handle<Button> {
        let button =
            make_interaction_mode_button(context, &[], "Paint the board or the position", selected);
        let widget = WidgetBuilder::new()
            .with_margin(Thickness::uniform(4.0))
            .with_width(19.0)
            .with_height(19.0);
        let widget = widget
            .with_foreground(context.style.property(Style::BRUSH_TEXT))
            .build(context);
        let icon = context.add_node(UiNode::new(Icon {
            widget,
            path: HEXAGON.into(),
            line_width: 2.0,
        }));
        context.inner().send(
            button,
            fyrox::gui::button::ButtonMessage::Content(fyrox::gui::button::ButtonContent::Node(
                icon,
            )),
        );
        button
    }

    fn uuid(&self) -> Uuid {
        Self::type_uuid()
    }
}

//! The viewport's mouse, while the paint tool is active.

use bloom_game::{scene::PictureNodes, ui::Icon};
use bloom_view::Vec2;
use fyrox::core::{algebra::Vector2, math::ray::Ray, pool::Handle, type_traits::prelude::*};
use fyrox::engine::Engine;
use fyrox::gui::button::{Button, ButtonContent, ButtonMessage};
use fyrox::gui::style::{Style, resource::StyleResourceExt};
use fyrox::gui::{BuildContext, Thickness, UiNode, widget::WidgetBuilder};
use fyroxed_base::interaction::{InteractionMode, make_interaction_mode_button};
use fyroxed_base::scene::{GameScene, Selection, controller::SceneController};
use fyroxed_base::{Editor, settings::Settings};

const HEXAGON: &str = "M12 2 L21 7 V17 L12 22 L3 17 V7 Z M12 8 V16 M8 12 H16";

/// A left-button press, a move or a release, with a ray or a point as its place.
#[derive(Clone, Copy, Debug)]
pub enum MouseEvent<At> {
    Down(At),
    Move(At),
    Up,
}

/// The paint tool's interaction mode. It only queues events, since a mode can't reach the designs.
#[derive(Default, TypeUuidProvider)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d31")]
pub struct PaintMode {
    events: Vec<MouseEvent<Ray>>,
}

impl PaintMode {
    /// Takes the queued events, as points in a picture of this size. The first call for a scene
    /// that has a board adds the paint tool to it.
    pub fn take_events(editor: &mut Editor, size: Vec2) -> Vec<MouseEvent<Vec2>> {
        let entry = editor.scenes.current_scene_entry_mut();
        let Some(scene) = entry.controller.downcast_ref::<GameScene>() else {
            return Vec::new();
        };
        let graph = &editor.engine.scenes[scene.scene].graph;
        let Ok(nodes) = PictureNodes::find(graph) else {
            return Vec::new();
        };
        let Some(mode) = entry.interaction_modes.of_type_mut::<Self>() else {
            entry.interaction_modes.add(Self::default());
            return Vec::new();
        };
        let events = mode.events.drain(..).filter_map(|event| match event {
            MouseEvent::Down(ray) => nodes.pick(graph, ray, size).map(MouseEvent::Down),
            MouseEvent::Move(ray) => nodes.pick(graph, ray, size).map(MouseEvent::Move),
            MouseEvent::Up => Some(MouseEvent::Up),
        });
        events.collect()
    }

    fn record(
        &mut self,
        event: fn(Ray) -> MouseEvent<Ray>,
        controller: &dyn SceneController,
        engine: &Engine,
        at: Vector2<f32>,
        frame: Vector2<f32>,
    ) {
        if let Some(scene) = controller.downcast_ref::<GameScene>() {
            self.events.push(event(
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
        self.record(MouseEvent::Down, controller, engine, at, frame);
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
        self.events.push(MouseEvent::Up);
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
        self.record(MouseEvent::Move, controller, engine, at, frame);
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
            path: String::from(HEXAGON).into(),
            line_width: 2.0.into(),
            ..Icon::default()
        }));
        context
            .inner()
            .send(button, ButtonMessage::Content(ButtonContent::Node(icon)));
        button
    }

    fn uuid(&self) -> Uuid {
        Self::type_uuid()
    }
}

//! Shows the designs in the scene viewer, through the game's own nodes and post stack.

use super::{painting::PaintedBoard, selection::Designs, speaker::Speaker};
use bloom_content::{DEFAULT_TIER, Schema, Theme};
use bloom_game::scene::{PictureNodes, PostPass};
use bloom_rules::{Cell, Coord};
use bloom_session::{Picture, Rect, Showcase, Vec2};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    engine::GraphicsContext,
    scene::{
        Scene,
        camera::{OrthographicProjection, Projection},
    },
};
use fyroxed_base::{Editor, Message, scene::GameScene};
use std::time::Instant;

mod sample;

/// The picture's height in its own pixels. Its width follows the viewer's shape.
const HEIGHT: f32 = 700.0;
const BORDER: f32 = 30.0;

pub struct Viewport {
    started: Instant,
    has_pass: bool,
    /// The scenes whose camera has been turned to the board.
    faced: Vec<Handle<Scene>>,
    showcase: Option<Showcase>,
    sample: sample::MenuSample,
    speaker: Option<Speaker>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            started: Instant::now(),
            has_pass: false,
            faced: Vec::new(),
            showcase: None,
            sample: Default::default(),
            speaker: None,
        }
    }
}

impl Viewport {
    pub fn picture_size(editor: &Editor) -> Vec2 {
        let frame = editor
            .scene_viewer
            .frame_bounds(editor.engine.user_interfaces.first())
            .size;
        Vec2::new(frame.x.max(1.0) / frame.y.max(1.0), 1.0) * HEIGHT
    }

    pub fn play(&mut self, designs: &Designs) {
        if let Some(showcase) = &mut self.showcase {
            showcase.play(&designs.theme.file, self.started.elapsed().as_secs_f64());
        }
    }

    pub fn is_moving(&self) -> bool {
        self.showcase.as_ref().is_some_and(Showcase::is_playing)
    }

    pub fn show(
        &mut self,
        editor: &mut Editor,
        designs: &Designs,
        painted: Option<&PaintedBoard>,
        heat: &[(Cell, f32)],
    ) {
        // The graphics don't exist yet when a plugin starts.
        if let (false, GraphicsContext::Initialized(graphics)) =
            (self.has_pass, &mut editor.engine.graphics_context)
        {
            PostPass::install(&mut graphics.renderer);
            self.has_pass = true;
        }
        let (theme, now) = (&designs.theme.file, self.started.elapsed().as_secs_f64());
        self.follow_board(designs);
        for cue in self
            .showcase
            .iter_mut()
            .flat_map(|showcase| showcase.advance(now))
        {
            self.speaker
                .get_or_insert_with(|| Speaker::new(&mut editor.engine))
                .play(&mut editor.engine, theme, cue);
        }

        let scene = editor
            .scenes
            .current_scene_controller_ref()
            .downcast_ref::<GameScene>()
            .map(|scene| scene.scene);
        let stage = scene.and_then(|scene| {
            Some((
                scene,
                PictureNodes::find(&editor.engine.scenes[scene].graph).ok()?,
            ))
        });
        let shows_menu =
            stage.is_some() && painted.is_none() && designs.selected == Some(Theme::EXTENSION);
        let taken = self.sample.show(editor, shows_menu.then_some(designs));
        let Some((scene, stage)) = stage else { return };

        let size = Self::picture_size(editor);
        let room = Rect {
            corner: Vec2::splat(BORDER),
            size: size * Vec2::new(1.0 - taken, 1.0) - 2.0 * BORDER,
        };
        let picture = match (painted, &self.showcase) {
            (Some(painted), _) => painted.sketch.picture(
                theme,
                painted.file.game,
                &painted.cells,
                &heat_by_place(painted, heat),
            ),
            (None, Some(showcase)) => showcase.picture(theme, size, room, now),
            (None, None) => Picture::default(),
        };
        stage.fill(&mut editor.engine.scenes[scene].graph, &picture, 1.0);
        if !self.faced.contains(&scene) {
            self.faced.push(scene);
            face_the_board(editor, &stage);
        }
    }

    fn follow_board(&mut self, designs: &Designs) {
        if let (Ok(board), Ok(tier)) = (
            designs.board.file.board(),
            designs.library.tier(DEFAULT_TIER),
        ) && self
            .showcase
            .as_ref()
            .is_none_or(|showcase| *showcase.board() != board)
        {
            self.showcase = Showcase::new(&board, &tier.value.strategy);
        }
    }
}

/// A board's cells and a draft's are both in reading order.
fn heat_by_place(painted: &PaintedBoard, heat: &[(Cell, f32)]) -> Vec<(Coord, f32)> {
    let mut places: Vec<_> = painted.cells.iter().map(|&(coord, _)| coord).collect();
    places.sort_by_key(|coord| (coord.row, coord.column));
    heat.iter()
        .filter_map(|&(cell, worth)| Some((*places.get(cell.index())?, worth)))
        .collect()
}

fn face_the_board(editor: &mut Editor, stage: &PictureNodes) {
    let Some(scene) = editor
        .scenes
        .current_scene_controller_mut()
        .downcast_mut::<GameScene>()
    else {
        return;
    };
    let graph = &mut editor.engine.scenes[scene.scene].graph;
    let projection = OrthographicProjection {
        vertical_size: stage.world_height(graph, HEIGHT) / 2.0,
        ..Default::default()
    };
    graph[scene.camera_controller.pivot]
        .local_transform_mut()
        .set_position(Vector3::new(0.0, 0.0, -5.0));
    editor
        .message_sender
        .send(Message::SetEditorCameraProjection(
            Projection::Orthographic(projection),
        ));
}

//! Shows the designs in the scene viewer, through the game's own nodes and post stack.

use super::{
    painting::Canvas,
    panel::{Panel, Tab},
    shelf::Designs,
    speaker::Speaker,
};
use bloom_ai::{Strategy, Style};
use bloom_content::{DEFAULT_TIER, Draft, Theme};
use bloom_game::{
    ThemeFiles,
    scene::{PictureNodes, PostPass},
};
use bloom_rules::{Cell, Coord};
use bloom_session::{Picture, Rect, Showcase, Vec2};
use fyrox::{
    core::{algebra::Vector3, log::Log, pool::Handle},
    engine::GraphicsContext,
    gui::{UiNode, UserInterface},
    scene::{
        Scene,
        camera::{OrthographicProjection, Projection},
    },
};
use fyroxed_base::{Editor, Message, scene::GameScene};
use gizmos::Gizmos;
use setting::Setting;
use std::{cell::RefCell, collections::HashMap, rc::Rc, time::Instant};

mod gizmos;
mod sample;
mod screen;
mod setting;

pub use screen::open_screen;

/// The picture's height in its own pixels. Its width follows the viewer's shape.
const HEIGHT: f32 = 700.0;
const BORDER: f32 = 30.0;

pub struct Viewport {
    started: Instant,
    /// Nothing, until the render passes have been added.
    gizmos: Option<Rc<RefCell<Gizmos>>>,
    /// For each scene that has been open, whose camera has then been turned to the board.
    settings: HashMap<Handle<Scene>, Setting>,
    /// Whether the camera is to be turned to it again.
    is_astray: bool,
    files: ThemeFiles,
    /// The problems with those that have been logged.
    logged: Vec<String>,
    showcase: Option<Showcase>,
    sample: sample::MenuSample,
    speaker: Option<Speaker>,
    pub screen: screen::ScreenPreview,
}

impl Viewport {
    pub fn new(ui: &mut UserInterface, frame: Handle<UiNode>) -> Self {
        Self {
            started: Instant::now(),
            gizmos: None,
            settings: HashMap::new(),
            is_astray: false,
            files: ThemeFiles::default(),
            logged: Vec::new(),
            showcase: None,
            sample: Default::default(),
            speaker: None,
            screen: screen::ScreenPreview::new(ui, frame),
        }
    }

    pub fn picture_size(editor: &Editor) -> Vec2 {
        let frame = editor
            .scene_viewer
            .frame_bounds(editor.engine.user_interfaces.first())
            .size;
        Vec2::new(frame.x.max(1.0) / frame.y.max(1.0), 1.0) * HEIGHT
    }

    /// Follows the editor's own update.
    pub fn tidy(editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_mut();
        let Some(open) = entry.controller.downcast_mut::<GameScene>() else {
            return;
        };
        let scene = &mut editor.engine.scenes[open.scene];
        setting::keep_from_the_editors_clock(open, &scene.graph);
        // The lines of pivots, sounds and the camera lie across the board, so they wait for a selection.
        if entry
            .selection
            .as_graph()
            .is_none_or(|selected| selected.nodes.is_empty())
        {
            scene.drawing_context.clear_lines();
        }
    }

    /// Choosing 2D zooms out, and the editor chooses it by itself on going back to a scene.
    pub fn hear(&mut self, message: &Message) {
        let stock = Projection::Orthographic(Default::default());
        self.is_astray |=
            matches!(message, Message::SetEditorCameraProjection(new) if *new == stock);
    }

    pub fn play(&mut self, designs: &Designs) {
        if let Some(showcase) = &mut self.showcase {
            showcase.play(&designs.theme.value(), self.started.elapsed().as_secs_f64());
        }
    }

    pub fn is_moving(&self) -> bool {
        self.showcase.as_ref().is_some_and(Showcase::is_playing) || self.files.is_loading()
    }

    /// Another scene has come to the front, and the last may have been the theme's scenery.
    pub fn reload(&mut self, editor: &mut Editor) {
        self.files = ThemeFiles::default();
        self.settings
            .retain(|&scene, _| editor.engine.scenes.is_valid_handle(scene));
        for (&scene, setting) in &mut self.settings {
            setting.undress(&mut editor.engine.scenes[scene].graph);
        }
    }

    pub fn show(
        &mut self,
        editor: &mut Editor,
        designs: &Designs,
        panel: &Panel,
        canvas: Option<&Canvas>,
    ) {
        // The graphics don't exist yet when a plugin starts.
        if let (None, GraphicsContext::Initialized(graphics)) =
            (&self.gizmos, &mut editor.engine.graphics_context)
        {
            PostPass::install(&mut graphics.renderer);
            self.gizmos = Some(Gizmos::install(editor));
        }
        let (theme, now) = (
            &*designs.theme.value(),
            self.started.elapsed().as_secs_f64(),
        );
        self.follow_board(designs);
        self.follow_theme(theme, editor);
        for sound in self
            .showcase
            .iter_mut()
            .flat_map(|showcase| showcase.listen(now))
        {
            self.speaker
                .get_or_insert_with(|| Speaker::new(&mut editor.engine))
                .play(&mut editor.engine, theme, &self.files, sound);
        }

        let stage = self.follow_scene(editor);
        let shows_menu = stage.is_some() && canvas.is_none() && panel.tab == Tab::Theme;
        let taken = self.sample.show(editor, shows_menu.then_some(designs));
        let Some((scene, stage)) = stage else { return };

        let size = Self::picture_size(editor);
        let room = Rect {
            corner: Vec2::splat(BORDER),
            size: size * Vec2::new(1.0 - taken, 1.0) - 2.0 * BORDER,
        };
        let picture = match (canvas, &self.showcase) {
            (Some(Canvas::Board(sketch, draft)), _) => {
                let heat = heat_by_place(draft, panel.board.heat(designs));
                sketch.picture(
                    theme,
                    designs.board.value().game,
                    &Vec::from_iter(draft.cells()),
                    &heat,
                )
            }
            (Some(Canvas::Position(study)), _) => study.picture(theme, panel.exercise.solutions()),
            (None, Some(showcase)) => showcase.picture(theme, size, room, now),
            (None, None) => Picture::default(),
        };
        if let Some(setting) = self.settings.get_mut(&scene) {
            setting.show(
                &mut editor.engine.scenes[scene].graph,
                &stage,
                &self.files,
                theme,
                picture,
            );
        }
    }

    fn follow_theme(&mut self, theme: &Theme, editor: &Editor) {
        self.files.follow(theme, &editor.engine.resource_manager);
        if !self.files.is_loading() && self.files.problems() != self.logged {
            self.logged = self.files.problems().to_vec();
            self.logged.iter().for_each(Log::warn);
        }
    }

    /// The scene in front, and the nodes that show the picture in it.
    fn follow_scene(&mut self, editor: &mut Editor) -> Option<(Handle<Scene>, PictureNodes)> {
        let open = editor
            .scenes
            .current_scene_controller_ref()
            .downcast_ref::<GameScene>()?;
        let (scene, is_new) = (open.scene, !self.settings.contains_key(&open.scene));
        if is_new {
            self.settings
                .insert(scene, Setting::about(open, &mut editor.engine)?);
        }
        self.gizmos
            .as_ref()?
            .borrow_mut()
            .follow(open, &editor.engine.scenes[scene]);
        let nodes = self.settings[&scene].nodes(open, &editor.engine.scenes[scene].graph)?;
        if std::mem::take(&mut self.is_astray) || is_new {
            face_the_board(editor, &nodes);
        }
        Some((scene, nodes))
    }

    fn follow_board(&mut self, designs: &Designs) {
        if let (Ok(board), Ok(tier)) = (
            designs.board.value().board(),
            designs.folder.library.tier(DEFAULT_TIER),
        ) && self
            .showcase
            .as_ref()
            .is_none_or(|showcase| *showcase.board() != board)
        {
            self.showcase = Showcase::new(&board, &hasty(&tier.value.strategy));
        }
    }
}

/// The showcase plays a whole match between two frames, however long the tier is let think.
fn hasty(strategy: &Strategy) -> Strategy {
    fn limit<Weights>(style: &mut Style<Weights>) {
        (style.depth, style.exact_from) = (1, 0);
    }
    let mut strategy = strategy.clone();
    limit(&mut strategy.bloom);
    limit(&mut strategy.blocks);
    strategy
}

/// A board's cells and a draft's are both in reading order.
fn heat_by_place(draft: &Draft, heat: &[(Cell, f32)]) -> Vec<(Coord, f32)> {
    let places: Vec<_> = draft.cells().map(|(coord, _)| coord).collect();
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

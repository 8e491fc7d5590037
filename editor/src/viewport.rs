//! Shows the designs in the scene viewer, through the game's own nodes and post stack.

mod menu_sample;
mod scene;
mod screen;
mod sound;

pub use screen::{ScreenPreview, open_screen, open_tree};

use crate::panel::{StudioPanel, Tab};
use crate::project::in_project;
use crate::{editing::CurrentDesigns, painting::Canvas, workarounds::gizmos::GizmoPass};
use bloom_ai::{Strategy, Style};
use bloom_content::files::WEATHER_FOLDER;
use bloom_content::{board::Draft, library::DEFAULT_TIER, theme::Theme, theme::file_path};
use bloom_game::scene::{PictureNodes, PostPass};
use bloom_game::theme_files::ThemeFiles;
use bloom_rules::{Cell, Coord};
use bloom_session::panel::Portrait;
use bloom_view::{Vec2, layout::Rect, paint::Picture, preview::Showcase};
use fyrox::core::{algebra::Vector3, log::Log, pool::Handle};
use fyrox::engine::GraphicsContext;
use fyrox::graph::NodeMapping;
use fyrox::resource::model::{Model, ModelResource};
use fyrox::scene::camera::{OrthographicProjection, Projection};
use fyrox::scene::{Scene, graph::Graph};
use fyroxed_base::{Editor, Message, message::MessageSender, scene::GameScene};
use menu_sample::MenuSample;
use scene::PreviewScene;
use sound::SoundPreview;
use std::{cell::RefCell, collections::HashMap, rc::Rc, time::Instant};

/// The picture's height in its own pixels. Its width follows the viewer's shape.
const HEIGHT: f32 = 700.0;
const BORDER: f32 = 30.0;

/// Draws the current theme and board, or the canvas being painted, in the open scene.
pub struct ViewportPreview {
    started: Instant,
    /// `None` until the render passes have been added.
    gizmos: Option<Rc<RefCell<GizmoPass>>>,
    /// The preview in each open scene that has been shown.
    scenes: HashMap<Handle<Scene>, PreviewScene>,
    needs_camera_reset: bool,
    is_stale: bool,
    files: ThemeFiles,
    logged_problems: Vec<String>,
    showcase: Option<Showcase>,
    menu_sample: MenuSample,
    sound: Option<SoundPreview>,
}

/// The picture's size in its own pixels.
pub fn picture_size(editor: &Editor) -> Vec2 {
    let frame = editor
        .scene_viewer
        .frame_bounds(editor.engine.user_interfaces.first())
        .size;
    Vec2::new(frame.x.max(1.0) / frame.y.max(1.0), 1.0) * HEIGHT
}

/// Undoes the parts of FyroxEd's own update that would spoil the preview.
pub fn post_update(editor: &mut Editor) {
    let entry = editor.scenes.current_scene_entry_mut();
    let Some(open) = entry.controller.downcast_mut::<GameScene>() else {
        return;
    };
    let scene = &mut editor.engine.scenes[open.scene];
    scene::exclude_from_editor_update(open, &scene.graph);
    // The debug lines of pivots, sounds and the camera cross the board, so they need a selection.
    if entry
        .selection
        .as_graph()
        .is_none_or(|selected| selected.nodes.is_empty())
    {
        scene.drawing_context.clear_lines();
    }
}

impl ViewportPreview {
    pub fn new() -> Self {
        Self {
            started: Instant::now(),
            gizmos: None,
            scenes: HashMap::new(),
            needs_camera_reset: false,
            is_stale: true,
            files: ThemeFiles::default(),
            logged_problems: Vec::new(),
            showcase: None,
            menu_sample: Default::default(),
            sound: None,
        }
    }

    /// Resets the camera after a switch to 2D, which zooms out. FyroxEd also makes that switch by
    /// itself on going back to a scene.
    pub fn handle_message(&mut self, message: &Message) {
        let stock = Projection::Orthographic(Default::default());
        self.needs_camera_reset |=
            matches!(message, Message::SetEditorCameraProjection(new) if *new == stock);
    }

    pub fn play_showcase(&mut self, designs: &CurrentDesigns) {
        if let Some(showcase) = &mut self.showcase {
            showcase.play(&designs.theme.value(), self.started.elapsed().as_secs_f64());
        }
    }

    pub fn is_animating(&self) -> bool {
        self.showcase.as_ref().is_some_and(Showcase::is_playing) || self.files.is_loading()
    }

    /// Makes the next update look at the open scene again, which may have been edited.
    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    /// Plays the weather prefab that is in front, if one is, as it now stands.
    fn follow_edits(&mut self, editor: &mut Editor, theme: &Theme) -> Option<()> {
        let entry = editor.scenes.current_scene_entry_ref();
        let (open, path) = (
            entry.controller.downcast_ref::<GameScene>()?,
            entry.path.as_ref()?,
        );
        let is_named = file_path(&theme.weather.prefab).is_some_and(|it| in_project(&it) == *path);
        (is_named || path.starts_with(in_project(WEATHER_FOLDER))).then_some(())?;
        let copy = Model::new(
            NodeMapping::UseHandles,
            open.make_purified_scene(&mut editor.engine),
        );
        self.scenes
            .get_mut(&open.scene)?
            .preview_weather(ModelResource::new_embedded(copy));
        Some(())
    }

    pub fn theme_files(&self) -> &ThemeFiles {
        &self.files
    }

    /// Reloads the theme's files, since the scene that was just edited may be one of them.
    pub fn reload_scenery(&mut self, editor: &mut Editor) {
        self.files = ThemeFiles::default();
        self.menu_sample.clear(editor);
        self.scenes
            .retain(|&scene, _| editor.engine.scenes.is_valid_handle(scene));
        for (&scene, preview) in &mut self.scenes {
            preview.clear_scenery(&mut editor.engine.scenes[scene].graph);
        }
    }

    pub fn update(
        &mut self,
        editor: &mut Editor,
        designs: &CurrentDesigns,
        panel: &StudioPanel,
        canvas: Option<&Canvas>,
    ) {
        // The graphics don't exist yet when a plugin starts.
        if let (None, GraphicsContext::Initialized(graphics)) =
            (&self.gizmos, &mut editor.engine.graphics_context)
        {
            PostPass::install(&mut graphics.renderer);
            self.gizmos = Some(GizmoPass::install(editor));
        }
        let stage = panel.stage_on_view();
        let theme = &*stage.map_or_else(|| designs.theme.value(), |it| it.theme.clone());
        let now = self.started.elapsed().as_secs_f64();
        self.update_showcase(designs);
        self.load_theme_files(theme, designs, editor);
        for command in self
            .showcase
            .iter_mut()
            .flat_map(|showcase| showcase.advance(now))
        {
            self.sound
                .get_or_insert_with(|| SoundPreview::new(&mut editor.engine))
                .play(&mut editor.engine, theme, &self.files, &command);
        }

        let nodes = self.prepare_scene(editor);
        if std::mem::take(&mut self.is_stale) {
            self.follow_edits(editor, theme);
        }
        let shows_menu =
            nodes.is_some() && canvas.is_none() && [Tab::Theme, Tab::Tier].contains(&panel.tab());
        let menu_share = self
            .menu_sample
            .show(editor, shows_menu.then_some(designs), &self.files);
        let Some((scene, nodes)) = nodes else { return };

        let size = picture_size(editor);
        let stage = Rect {
            corner: Vec2::splat(BORDER),
            size: size * Vec2::new(1.0 - menu_share, 1.0) - 2.0 * BORDER,
        };
        let picture = match (canvas, &self.showcase) {
            (Some(Canvas::Board(sketch, draft)), _) => {
                let scores = scores_by_coord(draft, panel.move_scores(designs));
                sketch.picture(theme, designs.board.value().game, draft, &scores)
            }
            (Some(Canvas::Position(position)), _) => position.picture(theme, panel.solving_moves()),
            (None, Some(showcase)) => showcase.picture(theme, size, stage, now),
            (None, None) => Picture::default(),
        };
        if let Some(preview) = self.scenes.get_mut(&scene) {
            let graph = &mut editor.engine.scenes[scene].graph;
            preview.show(graph, &nodes, &self.files, theme, picture);
        }
    }

    fn load_theme_files(&mut self, theme: &Theme, designs: &CurrentDesigns, editor: &Editor) {
        let tier = designs.tier.value();
        let portrait = file_path(&tier.portrait).map(|path| Portrait {
            widget: String::new(),
            opponent: tier.name.clone(),
            path,
        });
        let resources = &editor.engine.resource_manager;
        self.files.update(theme, portrait.as_slice(), resources);
        if !self.files.is_loading() && self.files.problems() != self.logged_problems {
            self.logged_problems = self.files.problems().to_vec();
            self.logged_problems.iter().for_each(Log::warn);
        }
    }

    /// Returns the scene in front and the nodes that show the picture. Sets the scene up if new.
    fn prepare_scene(&mut self, editor: &mut Editor) -> Option<(Handle<Scene>, PictureNodes)> {
        let open = editor
            .scenes
            .current_scene_controller_ref()
            .downcast_ref::<GameScene>()?;
        let (scene, is_new) = (open.scene, !self.scenes.contains_key(&open.scene));
        if is_new {
            self.scenes
                .insert(scene, PreviewScene::new(open, &mut editor.engine)?);
            // The World Viewer must list the nodes that a migration has changed.
            editor.message_sender.send(Message::ForceSync);
        }
        self.gizmos
            .as_ref()?
            .borrow_mut()
            .set_scene(open, &editor.engine.scenes[scene]);
        let nodes = self.scenes[&scene].nodes(open, &editor.engine.scenes[scene].graph)?;
        if std::mem::take(&mut self.needs_camera_reset) || is_new {
            reset_camera(
                &mut editor.engine.scenes[scene].graph,
                open,
                &nodes,
                &editor.message_sender,
            );
        }
        Some((scene, nodes))
    }

    fn update_showcase(&mut self, designs: &CurrentDesigns) {
        let shown = self.showcase.as_ref().map(Showcase::board);
        if let Ok(board) = designs.board.value().board()
            && let Ok(tier) = designs.folder.library.tier(DEFAULT_TIER)
            && shown != Some(&board)
        {
            self.showcase = Showcase::new(&board, &shallow(&tier.value.plays_by()));
        }
    }
}

/// Limits a strategy to one move ahead, since the showcase plays a whole match between two frames.
fn shallow(strategy: &Strategy) -> Strategy {
    fn limit<Weights>(style: &mut Style<Weights>) {
        (style.depth, style.exact_from) = (1, 0);
    }
    let mut strategy = strategy.clone();
    limit(&mut strategy.bloom);
    limit(&mut strategy.blocks);
    strategy
}

/// Gives each score its cell's coordinates. Boards and drafts both list cells in reading order.
fn scores_by_coord(draft: &Draft, move_scores: &[(Cell, f32)]) -> Vec<(Coord, f32)> {
    let places: Vec<_> = draft.cells().map(|(coord, _)| coord).collect();
    move_scores
        .iter()
        .filter_map(|&(cell, score)| Some((*places.get(cell.index())?, score)))
        .collect()
}

/// Points the editor's camera at the board, so that the picture fills the viewport.
fn reset_camera(
    graph: &mut Graph,
    scene: &GameScene,
    nodes: &PictureNodes,
    sender: &MessageSender,
) {
    let projection = OrthographicProjection {
        vertical_size: nodes.world_height(graph) / 2.0,
        ..Default::default()
    };
    graph[scene.camera_controller.pivot]
        .local_transform_mut()
        .set_position(Vector3::new(0.0, 0.0, -5.0));
    let projection = Projection::Orthographic(projection);
    sender.send(Message::SetEditorCameraProjection(projection));
}

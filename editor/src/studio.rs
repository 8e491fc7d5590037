//! The editor plugin that owns the designer's tools and passes each update and message to them.

use crate::asset_browser::{self, AssetBrowser};
use crate::editing::{CurrentDesigns, DesignManager};
use crate::files::{FileEvent, FileWork};
use crate::history::{Direction, History, SceneHistory};
use crate::navigation::{self, Navigator};
use crate::painting::{self, Canvas, Painter};
use crate::panel::{AfterSaving, PageContext, PageRequest, StudioPanel, Tab};
use crate::project::{self, Home, Project, recent::RecentProject};
use crate::viewport::{self, ScreenPreview, ViewportPreview};
use crate::workarounds::hotkeys::{self, KeyAction};
use crate::workarounds::{built_in_scenes, cargo_controls, create_menu, event_loop::DroppedFiles};
use crate::workarounds::{
    inspector_words::InspectorWords, popups::PopupFixes, typed_values, widget_prefabs,
};
use crate::{design, launcher::Launcher, layout, notice::Notice, picker::Pickers};
use crate::{redraw::RedrawTimer, side_names::SideNames};
use bloom_view::Vec2;
use fyrox::asset::event::ResourceEvent;
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::{UserInterface, message::UiMessage};
use fyrox::resource::{model::Model, texture::Texture};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin, ui_scene::UiScene};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

pub struct Studio {
    project: Project,
    home: Home,
    /// The project's entry in the recent ones, as it was last saved.
    saved_state: Option<RecentProject>,
    designs: DesignManager,
    history: History,
    scene_history: SceneHistory,
    files: FileWork,
    reloads: Receiver<ResourceEvent>,
    launcher: Launcher,
    navigator: Navigator,
    asset_browser: AssetBrowser,
    pickers: Pickers,
    panel: StudioPanel,
    viewport: ViewportPreview,
    screen_preview: ScreenPreview,
    painter: Painter,
    canvas: Option<Canvas>,
    notice: Notice,
    inspector_words: InspectorWords,
    popup_fixes: PopupFixes,
    /// What a key has asked for, which waits for the next update.
    key_messages: Vec<Message>,
    redraw: RedrawTimer,
}

fn page_context<'a>(
    editor: &'a mut Editor,
    designs: &'a CurrentDesigns,
    viewport: &'a ViewportPreview,
) -> PageContext<'a> {
    let path = &editor.scenes.current_scene_entry_ref().path;
    PageContext {
        screen: viewport::open_screen(editor),
        tree: viewport::open_tree(editor).and(path.clone()),
        ui: editor.engine.user_interfaces.first_mut(),
        designs,
        file_problems: viewport.theme_files().problems(),
    }
}

impl Studio {
    /// Opens a project, which must be the current folder. New projects go in `place`.
    pub fn new(
        editor: &mut Editor,
        project: Project,
        home: Home,
        place: PathBuf,
        dropped: DroppedFiles,
    ) -> Self {
        let (state, history) = (
            RecentProject::of(&project, &home),
            History::new(editor.message_sender.clone()),
        );
        let files = FileWork::new(editor, &project, place, dropped);
        let mut designs = DesignManager::new(&project, &history, &state.current_designs);
        let asset_browser = AssetBrowser::new(editor, &project, designs.current().folder);
        let (sender, reloads) = channel();
        editor
            .engine
            .resource_manager
            .state()
            .event_broadcaster
            .add(sender);
        create_menu::rebuild(editor);
        cargo_controls::hide(editor, &project);
        design::add_thumbnails(&mut editor.asset_browser.preview_generators);
        editor
            .asset_browser
            .set_working_directory(&mut editor.engine);
        let window = &editor.engine.graphics_context.as_initialized_ref().window;
        window.set_title(&format!("{} - {}", project.name(), layout::TITLE));

        let frame = editor.scene_viewer.frame().to_base();
        let ui = editor.engine.user_interfaces.first_mut();
        let mut studio = Self {
            saved_state: None,
            designs,
            history,
            scene_history: SceneHistory::default(),
            files,
            reloads,
            launcher: Launcher::new(&project, &home),
            navigator: Navigator::default(),
            asset_browser,
            pickers: Pickers::new(&project),
            panel: StudioPanel::new(ui, state.tab),
            viewport: ViewportPreview::new(),
            screen_preview: ScreenPreview::new(ui, frame),
            painter: Painter::default(),
            canvas: None,
            notice: Notice::new(ui, frame),
            inspector_words: InspectorWords::default(),
            popup_fixes: PopupFixes::default(),
            key_messages: Vec::new(),
            redraw: RedrawTimer::default(),
            project,
            home,
        };
        layout::apply(editor, studio.panel.window());
        studio.open_page(state.tab);
        studio
    }

    /// The places in the viewport that tests click, each with its names.
    pub fn named_points(&self, editor: &Editor) -> Vec<([String; 2], Vec2)> {
        let frame = editor
            .scene_viewer
            .frame_bounds(editor.engine.user_interfaces.first());
        let scale = Vec2::new(frame.w(), frame.h()) / viewport::picture_size(editor);
        let cells = self.canvas.iter().flat_map(Canvas::named_points);
        let cells = cells.map(|(name, at)| {
            (
                ["Viewport".into(), name],
                Vec2::new(frame.x(), frame.y()) + at * scale,
            )
        });
        let widgets = self.screen_preview.places(editor).into_iter();
        cells
            .chain(widgets.map(|(name, at)| (["Previewed", name].map(String::from), at)))
            .collect()
    }

    /// Opens a page, and has the Inspector show the design that it works on.
    fn open_page(&mut self, tab: Tab) {
        self.panel.set_tab(tab);
        if let Some(path) = tab.design(&self.designs.current()) {
            self.navigator.show_file(&path);
        }
    }

    /// Opens the page of a design that has been selected. A board may stay on the Search page.
    fn follow_selection(&mut self, tab: Tab) {
        if (tab, self.panel.tab()) != (Tab::Board, Tab::Search) {
            self.panel.set_tab(tab);
        }
    }

    fn open_file(&mut self, path: &Path, editor: &mut Editor) {
        match Tab::of(path) {
            None => editor
                .message_sender
                .send(Message::LoadScene(path.to_owned())),
            // A screen is previewed in the current theme, so trying themes leaves it in front.
            Some(Tab::Theme)
                if self.panel.tab() == Tab::Screen && viewport::open_screen(editor).is_some() =>
            {
                match self.designs.selection_of(path) {
                    Some(Ok(selection)) => navigation::select(selection, editor),
                    _ => self.navigator.show_file(path),
                }
            }
            Some(_) => self.navigator.show_file(path),
        }
    }

    fn handle_request(
        &mut self,
        request: PageRequest,
        editor: &mut Editor,
        designs: &CurrentDesigns,
    ) {
        self.redraw.keep_drawing();
        match request {
            PageRequest::OpenTab(tab) => self.open_page(tab),
            PageRequest::PlayShowcase => {
                painting::set_active(editor, false);
                self.viewport.play_showcase(designs);
            }
            PageRequest::StartPainting => painting::set_active(editor, true),
            PageRequest::Open(path) => self.open_file(&path, editor),
            PageRequest::Create(kind) => {
                self.files
                    .ask_for_name(kind, designs, editor.engine.user_interfaces.first_mut())
            }
            PageRequest::SaveAnd(action) => self.launcher.request(action),
            PageRequest::RedrawScreen => self.screen_preview.invalidate(),
            PageRequest::ShowNotice(text) => self.notice.show(text),
        }
    }

    fn handle_file_event(&mut self, event: FileEvent) {
        self.redraw.keep_drawing();
        match event {
            FileEvent::Created(kind, path) => {
                self.designs.take_in_hand(&path);
                self.navigator.show_file(&path);
                self.panel.begin(kind, &self.designs.current());
            }
            FileEvent::Added(path) => self.navigator.show_file(&path),
            FileEvent::Outcome(outcome) => self.notice.report(outcome),
        }
    }

    fn undo_or_redo(&mut self, direction: Direction, editor: &mut Editor) {
        let (verb, done) = match direction {
            Direction::Undo => ("undo", "Undid"),
            Direction::Redo => ("redo", "Redid"),
        };
        let outcome = self.history.step(direction, editor).map(|step| match step {
            Some((name, place)) => {
                self.navigator.show(place);
                format!("{done} {name}.")
            }
            None => format!("There is nothing to {verb}."),
        });
        self.files.follow_undo(editor, &mut self.designs);
        self.notice.report(outcome);
        editor.message_sender.send(Message::ForceSync);
    }

    /// Catches up with the designs and the files, and brings into view what is to be shown.
    fn update_project(&mut self, editor: &mut Editor) {
        for event in self
            .files
            .update(editor, &mut self.designs, &mut self.pickers, &self.history)
        {
            self.handle_file_event(event);
        }
        match self.navigator.update(editor, &mut self.designs) {
            Some(Ok(shown)) => {
                self.follow_selection(shown.tab);
                self.inspector_words.reveal(shown.field);
            }
            Some(Err(problem)) => self.notice.show(format!("Mend it as text. {problem}")),
            None => {}
        }
        for path in self.designs.update(editor) {
            let name = project::file_name(&path);
            self.notice.show(format!("{name} is gone."));
        }
        let reloaded = self.reloads.try_iter().filter_map(|event| match event {
            ResourceEvent::Reloaded(file) => Some(file),
            _ => None,
        });
        for file in Vec::from_iter(reloaded) {
            if file.try_cast::<UserInterface>().is_some() {
                widget_prefabs::follow_changes(editor);
            }
            if file.try_cast::<UserInterface>().is_some()
                || file.try_cast::<Model>().is_some()
                || file.try_cast::<Texture>().is_some()
            {
                self.viewport.reload_scenery(editor);
            }
            asset_browser::redraw_thumbnail(editor, file);
            self.pickers.invalidate();
        }
    }

    fn update_previews(&mut self, editor: &mut Editor, designs: &CurrentDesigns) {
        let size = viewport::picture_size(editor);
        self.canvas = self.painter.update(editor, designs, &self.panel, size);
        self.viewport
            .update(editor, designs, &self.panel, self.canvas.as_ref());
        let (screen, theme) = (self.panel.screen_to_preview(), designs.theme.value());
        let files = self.viewport.theme_files();
        if let Err(cause) = self.screen_preview.update(editor, screen, &theme, files) {
            self.notice
                .show(format!("The game would refuse this screen: {cause}."));
        }
        if let Some(open) = viewport::open_tree(editor) {
            self.panel.screen_page().check(open, &theme, files);
        }
    }

    fn save_state(&mut self) {
        let state = RecentProject {
            folder: self.project.folder.clone(),
            current_designs: self.designs.current_paths(),
            tab: self.panel.tab(),
        };
        if self.saved_state.as_ref() != Some(&state) {
            self.saved_state.insert(state).save(&self.home);
        }
    }
}

impl EditorPlugin for Studio {
    fn on_exit(&mut self, _: &mut Editor) {
        self.designs.back_up_unsaved_edits();
        self.launcher.end_game();
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.popup_fixes
            .update(editor.engine.user_interfaces.first());
        if !editor.scenes.has_active_scene() {
            return self.navigator.open_main_scene(editor);
        }
        self.key_messages
            .drain(..)
            .for_each(|it| editor.message_sender.send(it));
        self.update_project(editor);
        let (designs, selected) = (self.designs.current(), self.designs.selected_path());
        if self
            .asset_browser
            .update(editor, selected.as_deref(), &designs, &mut self.notice)
        {
            self.viewport.reload_scenery(editor);
        }
        self.panel
            .update(&mut page_context(editor, &designs, &self.viewport));
        self.pickers.update(editor, &designs.folder);
        if let Some(outcome) = self.launcher.update(editor, &designs, &mut self.panel) {
            self.notice.report(outcome);
        }
        self.update_previews(editor, &designs);
        let names = SideNames::of(&designs.theme.value());
        self.inspector_words
            .update(editor, selected.as_deref(), &names);
        self.notice.update(editor.engine.user_interfaces.first());
        self.save_state();
        let is_moving = self.viewport.is_animating() || self.navigator.is_busy();
        self.redraw
            .update(is_moving, self.panel.is_busy() || self.launcher.is_busy());
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.popup_fixes.handle_message(message);
        self.redraw.handle_message(message);
        self.screen_preview.handle_message(message, editor);
        match hotkeys::action_of(message, editor) {
            Some(KeyAction::Play) => self.launcher.request(AfterSaving::Play),
            Some(KeyAction::Send(asked)) => self.key_messages.push(*asked),
            None => {}
        }
        if let Some(path) = self
            .asset_browser
            .handle_message(message, editor, &mut self.notice)
            && self.designs.selected_path().as_ref() != Some(&path)
        {
            self.open_file(&path, editor);
        }
        let mistyped = typed_values::check(message, editor.engine.user_interfaces.first());
        if let Some(warning) = mistyped.or_else(|| self.pickers.handle_message(message, editor)) {
            self.redraw.keep_drawing();
            self.notice.show(warning);
        }
        let (designs, ui) = (
            self.designs.current(),
            editor.engine.user_interfaces.first(),
        );
        if let Some(event) = self.files.handle_message(message, ui, &designs) {
            self.handle_file_event(event);
        }
        let context = &mut page_context(editor, &designs, &self.viewport);
        if let Some(request) = self.panel.handle_message(message, context) {
            self.handle_request(request, editor, &designs);
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.scene_history.catch_up(editor, &self.history);
        self.screen_preview.invalidate();
        self.viewport.invalidate();
        self.panel.screen_page().invalidate();
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.viewport.reload_scenery(editor);
        if let Some(name) = navigation::select_weather(editor) {
            self.inspector_words.reveal("emitters".into());
            self.notice.tell(format!(
                "The Inspector shows {name}. World, at the top left, lists the other parts."
            ));
        }
        let open = editor.scenes.current_scene_entry_mut();
        if let Some(open) = open.controller.downcast_mut::<UiScene>() {
            if bloom_game::ui::migrate(&mut open.ui) {
                editor.message_sender.send(Message::ForceSync);
            }
            self.panel.set_tab(Tab::Screen);
        } else if self.panel.tab() == Tab::Screen {
            self.panel.set_tab(Tab::Theme);
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        self.redraw.keep_drawing();
        self.scene_history.catch_up(editor, &self.history);
        self.viewport.handle_message(message);
        built_in_scenes::handle_message(message, editor, &self.project);
        if let Some(direction) = Direction::asked_by(message) {
            self.undo_or_redo(direction, editor);
        }
        self.scene_history.handle_message(message, editor);
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        viewport::post_update(editor);
    }

    /// While this is true, FyroxEd keeps drawing without input.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.redraw.wants_frames()
    }
}

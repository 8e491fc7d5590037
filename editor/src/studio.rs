//! The editor plugin that owns the designer's tools and passes each update and message to them.

use crate::asset_browser::AssetBrowser;
use crate::editing::{CurrentDesigns, DesignEvent, DesignManager};
use crate::painting::{self, Canvas, Painter};
use crate::panel::{PageContext, PageRequest, StudioPanel, Tab};
use crate::viewport::{self, ScreenPreview, ViewportPreview};
use crate::workarounds::{
    create_menu, play_mode, popups::PopupFixes, typed_values, widget_prefabs::WidgetPrefabs,
};
use crate::{design, layout, notice::Notice, observer::Observer, play, project};
use crate::{redraw::RedrawTimer, saved_state::SavedState};
use bloom_content::{board::BoardFile, schema::Schema, theme::Theme, tier::TierFile};
use fyrox::{engine::ApplicationLoopController, gui::message::UiMessage};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin, ui_scene::UiScene};

pub struct Studio {
    designs: DesignManager,
    asset_browser: AssetBrowser,
    panel: StudioPanel,
    viewport: ViewportPreview,
    screen_preview: ScreenPreview,
    painter: Painter,
    canvas: Option<Canvas>,
    notice: Notice,
    popup_fixes: PopupFixes,
    widget_prefabs: WidgetPrefabs,
    redraw: RedrawTimer,
    saved_state: SavedState,
    observer: Option<Observer>,
}

fn page_context<'a>(editor: &'a mut Editor, designs: &'a CurrentDesigns) -> PageContext<'a> {
    PageContext {
        screen: viewport::open_screen(editor),
        ui: editor.engine.user_interfaces.first_mut(),
        sender: &editor.message_sender,
        designs,
    }
}

fn is_ready(editor: &Editor) -> bool {
    editor.engine.resource_manager.registry_is_loaded() && editor.scenes.has_active_scene()
}

impl Studio {
    pub fn new(editor: &mut Editor) -> Self {
        let (saved_state, widget_prefabs) = (SavedState::load(), WidgetPrefabs::new(editor));
        let frame = editor.scene_viewer.frame().to_base();
        let ui = editor.engine.user_interfaces.first_mut();
        let studio = Self {
            designs: DesignManager::restore(&saved_state.current_designs),
            asset_browser: AssetBrowser::default(),
            panel: StudioPanel::new(ui, saved_state.tab, saved_state.pack.clone()),
            viewport: ViewportPreview::new(),
            screen_preview: ScreenPreview::new(ui, frame),
            painter: Painter::default(),
            canvas: None,
            notice: Notice::new(ui, frame),
            popup_fixes: PopupFixes::default(),
            widget_prefabs,
            redraw: RedrawTimer::default(),
            saved_state,
            observer: Observer::from_environment(),
        };
        layout::apply(editor, studio.panel.window());
        if studio.observer.is_some() {
            layout::disable_multisampling(editor);
        }
        studio
    }

    fn open_tab(&mut self, tab: Tab, editor: &Editor) {
        self.panel.set_tab(tab);
        painting::set_active(
            editor,
            matches!(tab, Tab::Board | Tab::Search | Tab::Puzzle),
        );
    }

    fn handle_design_event(&mut self, event: DesignEvent, editor: &Editor) {
        use DesignEvent::{Gone, Selected};
        self.redraw.keep_drawing();
        match event {
            // A screen is previewed in the current theme, so trying themes leaves its page open.
            Selected(Theme::EXTENSION) if viewport::open_screen(editor).is_some() => {}
            Selected(Theme::EXTENSION) => self.open_tab(Tab::Theme, editor),
            Selected(BoardFile::EXTENSION) if self.panel.tab() == Tab::Search => {
                self.open_tab(Tab::Search, editor)
            }
            Selected(BoardFile::EXTENSION) => self.open_tab(Tab::Board, editor),
            Selected(TierFile::EXTENSION) => self.open_tab(Tab::Tier, editor),
            Selected(_) => self.open_tab(Tab::Puzzle, editor),
            Gone(path) => {
                painting::set_active(editor, false);
                let name = project::file_name(&path);
                self.notice
                    .show(format!("{name} is gone, and is no longer in hand."));
            }
        }
    }

    fn handle_request(&mut self, request: PageRequest, editor: &Editor, designs: &CurrentDesigns) {
        self.redraw.keep_drawing();
        match request {
            PageRequest::OpenTab(tab) => self.open_tab(tab, editor),
            PageRequest::PlayShowcase => {
                painting::set_active(editor, false);
                self.viewport.play_showcase(designs);
            }
            PageRequest::StartPainting => painting::set_active(editor, true),
            PageRequest::StartGame => editor.message_sender.send(Message::SwitchToBuildMode {
                play_after_build: true,
            }),
            PageRequest::RedrawScreen => self.screen_preview.invalidate(),
            PageRequest::ShowNotice(text) => self.notice.show(text),
        }
    }
}

impl EditorPlugin for Studio {
    fn on_start(&mut self, editor: &mut Editor) {
        create_menu::rebuild(editor);
        design::add_thumbnails(&mut editor.asset_browser.preview_generators);
    }

    fn on_exit(&mut self, _: &mut Editor) {
        self.designs.back_up_unsaved_edits();
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.popup_fixes
            .update(editor.engine.user_interfaces.first());
        if !is_ready(editor) {
            return;
        }
        for event in self.designs.update(editor) {
            self.handle_design_event(event, editor);
        }
        self.widget_prefabs.update(editor);
        let designs = self.designs.current();
        let selected = self.designs.selected_path();
        self.asset_browser
            .update(editor, selected.as_deref(), &designs.folder);
        self.panel.update(&mut page_context(editor, &designs));
        let size = viewport::picture_size(editor);
        self.canvas = self.painter.update(editor, &designs, &self.panel, size);
        self.viewport
            .update(editor, &designs, &self.panel, self.canvas.as_ref());
        let (screen, theme) = (self.panel.screen_to_preview(), designs.theme.value());
        if let Err(cause) =
            self.screen_preview
                .update(editor, screen, &theme, self.viewport.theme_files())
        {
            self.notice
                .show(format!("The game would refuse this screen: {cause}."));
        }
        if let Some(open) = viewport::open_tree(editor) {
            self.panel
                .screen_page()
                .check(open, &theme, self.viewport.theme_files());
        }
        self.notice.update(editor.engine.user_interfaces.first());
        play::update_build_profile(editor, &designs, self.panel.tab());
        self.saved_state.save_if_changed(SavedState {
            current_designs: self.designs.current_paths(),
            tab: self.panel.tab(),
            pack: self.panel.pack_form().clone(),
        });
        self.redraw
            .update(self.viewport.is_animating(), self.panel.is_busy());
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.popup_fixes.handle_message(message);
        self.redraw.handle_message(message);
        self.screen_preview.handle_message(message, editor);
        self.asset_browser
            .handle_message(message, editor, &mut self.designs, &mut self.notice);
        if let Some(warning) = typed_values::check(message, editor.engine.user_interfaces.first()) {
            self.redraw.keep_drawing();
            self.notice.show(warning);
        }
        let designs = self.designs.current();
        if let Some(request) = self
            .panel
            .handle_message(message, &mut page_context(editor, &designs))
        {
            self.handle_request(request, editor, &designs);
        }
    }

    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.screen_preview.invalidate();
        self.panel.screen_page().invalidate();
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.viewport.reload_scenery(editor);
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

    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        self.redraw.keep_drawing();
        self.viewport.handle_message(message);
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        play_mode::enable_editing(editor);
        viewport::post_update(editor);
        if let Some(observer) = &mut self.observer {
            observer.update(editor, self.canvas.as_ref(), &self.screen_preview);
        }
    }

    /// While this is true, FyroxEd keeps drawing without input.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.redraw.wants_frames()
    }
}

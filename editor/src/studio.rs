//! The designer's tools, as one editor plugin.

mod assets;
mod change;
mod exercise;
mod inspection;
mod job;
mod ledger;
mod memory;
mod menus;
mod notice;
mod observer;
mod pace;
mod painting;
mod panel;
mod play;
mod popups;
mod shelf;
mod solver;
mod speaker;
mod typing;
mod viewport;
mod workspace;

use assets::Assets;
use bloom_content::{BoardDesign, Schema, Theme, TierFile};
use fyrox::{engine::ApplicationLoopController, gui::message::UiMessage};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use memory::Memory;
use notice::Notice;
use observer::Observer;
use pace::Pace;
use painting::{Canvas, Painting};
use panel::{Desk, Panel, Request, Tab};
use popups::Popups;
use shelf::{Designs, Event, Shelf};
use viewport::Viewport;

pub struct Studio {
    shelf: Shelf,
    assets: Assets,
    panel: Panel,
    viewport: Viewport,
    painting: Painting,
    canvas: Option<Canvas>,
    notice: Notice,
    popups: Popups,
    pace: Pace,
    memory: Memory,
    observer: Option<Observer>,
}

fn desk<'a>(editor: &'a mut Editor, designs: &'a Designs) -> Desk<'a> {
    Desk {
        screen: viewport::open_screen(editor),
        ui: editor.engine.user_interfaces.first_mut(),
        sender: &editor.message_sender,
        designs,
    }
}

/// Whether the editor knows its files, and has a scene.
fn is_ready(editor: &Editor) -> bool {
    editor.engine.resource_manager.registry_is_loaded() && editor.scenes.has_active_scene()
}

impl Studio {
    pub fn new(editor: &mut Editor) -> Self {
        let (memory, mut shelf) = (Memory::load(), Shelf::default());
        for path in &memory.in_hand {
            if let Some(Ok(selection)) = shelf.selection_of(path) {
                shelf.take(&selection);
            }
        }
        let (ui, frame) = (
            editor.engine.user_interfaces.first_mut(),
            editor.scene_viewer.frame().to_base(),
        );
        let studio = Self {
            shelf,
            assets: Assets::default(),
            panel: Panel::new(ui, memory.tab, memory.pack.clone()),
            viewport: Viewport::new(ui, frame),
            painting: Painting::default(),
            canvas: None,
            notice: Notice::new(ui, frame),
            popups: Popups::default(),
            pace: Pace::default(),
            memory,
            observer: Observer::if_wanted(),
        };
        workspace::arrange(editor, studio.panel.window);
        if studio.observer.is_some() {
            workspace::leave_edges_unsmoothed(editor);
        }
        studio
    }

    fn open(&mut self, tab: Tab, editor: &Editor) {
        self.panel.tab = tab;
        Painting::set_active(
            editor,
            matches!(tab, Tab::Board | Tab::Search | Tab::Puzzle),
        );
    }

    fn follow_shelf(&mut self, editor: &mut Editor) {
        for event in self.shelf.follow(editor) {
            self.pace.stir();
            match event {
                // A screen is previewed in the theme in hand, so trying themes leaves its page open.
                Event::Selected(Theme::EXTENSION) if viewport::open_screen(editor).is_some() => {}
                Event::Selected(Theme::EXTENSION) => self.open(Tab::Theme, editor),
                Event::Selected(BoardDesign::EXTENSION) if self.panel.tab == Tab::Search => {
                    self.open(Tab::Search, editor)
                }
                Event::Selected(BoardDesign::EXTENSION) => self.open(Tab::Board, editor),
                Event::Selected(TierFile::EXTENSION) => self.open(Tab::Tier, editor),
                Event::Selected(_) => self.open(Tab::Puzzle, editor),
                Event::Gone(path) => {
                    Painting::set_active(editor, false);
                    self.notice.say(format!(
                        "{} is gone, and is no longer in hand.",
                        shelf::file_name(&path)
                    ));
                }
            }
        }
    }

    fn grant(&mut self, request: Request, editor: &Editor, designs: &Designs) {
        self.pace.stir();
        match request {
            Request::Open(tab) => self.open(tab, editor),
            Request::Showcase => {
                Painting::set_active(editor, false);
                self.viewport.play(designs);
            }
            Request::Paint => Painting::set_active(editor, true),
            Request::Play => editor.message_sender.send(Message::SwitchToBuildMode {
                play_after_build: true,
            }),
            Request::Redraw => self.viewport.screen.redraw(),
            Request::Say(words) => self.notice.say(words),
        }
    }
}

impl EditorPlugin for Studio {
    fn on_start(&mut self, editor: &mut Editor) {
        menus::refill(editor);
        crate::design::add_thumbnails(&mut editor.asset_browser.preview_generators);
    }

    fn on_exit(&mut self, _: &mut Editor) {
        self.shelf.rescue();
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.popups.update(editor.engine.user_interfaces.first());
        if !is_ready(editor) {
            return;
        }
        self.follow_shelf(editor);
        let designs = self.shelf.designs();
        self.assets
            .update(editor, self.shelf.selected().as_deref(), &designs.folder);
        self.panel.update(&mut desk(editor, &designs));
        let size = Viewport::picture_size(editor);
        self.canvas = self.painting.update(editor, &designs, &self.panel, size);
        self.viewport
            .show(editor, &designs, &self.panel, self.canvas.as_ref());
        let (screen, theme) = (self.panel.screen.wanted(), designs.theme.value());
        if let Err(cause) = self.viewport.screen.show(editor, screen, &theme) {
            self.notice
                .say(format!("The game would refuse this screen: {cause}."));
        }
        self.notice.update(editor.engine.user_interfaces.first());
        play::aim(editor, &designs, self.panel.tab);
        self.memory.keep(Memory {
            in_hand: self.shelf.paths_in_hand(),
            tab: self.panel.tab,
            pack: self.panel.pack.form.clone(),
        });
        self.pace
            .update(self.viewport.is_moving(), self.panel.is_busy());
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.popups.hear(message);
        self.pace.hear(message);
        self.assets
            .hear(message, editor, &mut self.shelf, &mut self.notice);
        if let Some(remark) = typing::remark(message, editor.engine.user_interfaces.first()) {
            self.pace.stir();
            self.notice.say(remark);
        }
        let designs = self.shelf.designs();
        if let Some(request) = self.panel.hear(message, &mut desk(editor, &designs)) {
            self.grant(request, editor, &designs);
        }
    }

    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.viewport.screen.redraw();
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.viewport.reload(editor);
        match viewport::open_screen(editor) {
            Some(_) => self.panel.tab = Tab::Screen,
            None if self.panel.tab == Tab::Screen => self.panel.tab = Tab::Theme,
            None => {}
        }
    }

    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        self.pace.stir();
        self.viewport.hear(message);
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        play::keep_editing(editor);
        Viewport::tidy(editor);
        if let Some(observer) = &mut self.observer {
            observer.update(editor, self.canvas.as_ref());
        }
    }

    /// While this holds, the editor keeps drawing without input.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.pace.wants_frames()
    }
}

//! The start screen: a new pack, opening one, and the recent projects.

use crate::files::FileDialog;
use crate::notice::sentence;
use crate::project::{DATA_FOLDER, Home, Project, about, file_name, opening, recent};
use crate::studio::Studio;
use crate::widgets::{self, ColumnBuilder, TextColour, TextLine};
use crate::workarounds::event_loop::DroppedFiles;
use bloom_content::{diagnostic::Diagnostic, pack::Pack};
use fyrox::core::pool::Handle;
use fyrox::engine::{ApplicationLoopController, GraphicsContext};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{
    BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
};
use fyrox::gui::{border::BorderBuilder, brush::Brush, button::ButtonBuilder, font::BUILT_IN_BOLD};
use fyrox::gui::{image::ImageBuilder, message::UiMessage, screen::ScreenBuilder};
use fyrox::gui::{text::TextBuilder, text_box::TextCommitMode};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use std::path::{Path, PathBuf};

const NO_DIALOG: &str = "If no dialog appears, drop the folder or the zip on this window.";

/// The plugin that covers the editor until a project is chosen, and then adds the [`Studio`].
pub struct StartScreen {
    home: Home,
    /// The folder that new projects go in.
    place: PathBuf,
    dropped: DroppedFiles,
    chosen: Option<Project>,
    /// `None` once a project is open.
    form: Option<Form>,
    opening: FileDialog,
    placing: FileDialog,
}

struct Form {
    screen: Handle<UiNode>,
    name: Handle<UiNode>,
    create: Handle<UiNode>,
    change_place: Handle<UiNode>,
    place: TextLine,
    open_folder: Handle<UiNode>,
    open_zip: Handle<UiNode>,
    recent: Vec<(Handle<UiNode>, PathBuf)>,
    problem: TextLine,
}

fn title(context: &mut BuildContext) -> Handle<UiNode> {
    let at_left = || widgets::spaced().with_horizontal_alignment(HorizontalAlignment::Left);
    let icon = ImageBuilder::new(at_left().with_width(72.0).with_height(72.0))
        .with_sync_with_texture_size(false)
        .with_opt_texture(fyroxed_base::load_image_internal(bloom_desktop::ICON))
        .build(context);
    let name = TextBuilder::new(at_left())
        .with_font(BUILT_IN_BOLD.resource())
        .with_font_size(30.0.into())
        .with_text(crate::layout::TITLE)
        .build(context);
    let line = TextBuilder::new(at_left().with_foreground(TextColour::Faint.brush(&context.style)))
        .with_text(
            "Themes, boards, opponents and puzzles, in a pack that players drop on the game.",
        )
        .build(context);
    widgets::column(context, &[icon.to_base(), name.to_base(), line.to_base()])
}

fn recent_button(context: &mut BuildContext, folder: &Path) -> Handle<UiNode> {
    let name = widgets::text(context, &file_name(folder), TextColour::Plain);
    let path = widgets::text(context, &folder.display().to_string(), TextColour::Faint);
    let face = widgets::column(context, &[name, path]);
    let button = ButtonBuilder::new(widgets::spaced().with_name("Recent"));
    button.with_content(face).build(context).to_base()
}

impl Form {
    fn new(ui: &mut UserInterface, home: &Home) -> Self {
        let context = &mut ui.build_ctx();
        let page = &mut ColumnBuilder::new(context);
        page.add(title);
        page.heading("Start a pack");
        let name = page.labelled("Its name", |it| {
            widgets::text_box(it, TextCommitMode::Immediate)
        });
        let [create, change_place] = page.buttons(["New pack", "Choose another folder..."]);
        let place = TextLine::plain(page, "Place");
        let problem = TextLine::plain(page, "Problem");
        page.heading("Open");
        let [open_folder, open_zip] = page.buttons(["Open a project...", "Open a pack's zip..."]);
        page.hint(
            "A zip becomes a new project, for you to remix. You can drop either on this window.",
        );
        let folders = recent::list(home).into_iter().map(|it| it.folder);
        let folders = Vec::from_iter(folders.filter(|it| it.join(DATA_FOLDER).is_dir()));
        if !folders.is_empty() {
            page.heading("Recent projects");
        }
        let recent = folders
            .into_iter()
            .map(|it| (page.add(|context| recent_button(context, &it)), it));
        let (recent, content) = (recent.collect(), page.handle);
        widgets::make_main(context, create);
        context[content]
            .set_name("Start")
            .set_width(580.0)
            .set_margin(Thickness::uniform(12.0))
            .set_horizontal_alignment(HorizontalAlignment::Center)
            .set_vertical_alignment(VerticalAlignment::Center);
        let ground = WidgetBuilder::new().with_background(Brush::solid(20, 24, 36).into());
        let ground = BorderBuilder::new(ground.with_child(content)).build(context);
        let screen = ScreenBuilder::new(WidgetBuilder::new().with_child(ground)).build(context);
        Self {
            screen: screen.to_base(),
            name,
            create,
            change_place,
            place,
            open_folder,
            open_zip,
            recent,
            problem,
        }
    }
}

impl StartScreen {
    pub fn new(
        editor: &mut Editor,
        home: Home,
        place: PathBuf,
        chosen: Option<Project>,
        dropped: DroppedFiles,
    ) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        ui.send(editor.root_grid, WidgetMessage::Visibility(false));
        let form = Form::new(ui, &home);
        match chosen {
            None => ui.send(form.name, WidgetMessage::Focus),
            Some(_) => ui.send(form.screen, WidgetMessage::Visibility(false)),
        }
        Self {
            home,
            place,
            dropped,
            chosen,
            form: Some(form),
            opening: FileDialog::default(),
            placing: FileDialog::default(),
        }
    }

    fn choose(&mut self, project: Result<Project, Diagnostic>, ui: &UserInterface) {
        match (project, &mut self.form) {
            (Ok(project), _) => self.chosen = Some(project),
            (Err(problem), Some(form)) => {
                ui.send(form.screen, WidgetMessage::Visibility(true));
                form.problem
                    .set(ui, &sentence(&problem), TextColour::Warning);
            }
            (Err(_), None) => {}
        }
    }

    fn enter(&mut self, project: Project, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        if let Err(error) = std::env::set_current_dir(&project.folder) {
            return self.choose(Err(about(&project.folder, error)), ui);
        }
        if let Some(form) = self.form.take() {
            ui.send(form.screen, WidgetMessage::Remove);
        }
        ui.send(editor.root_grid, WidgetMessage::Visibility(true));
        let studio = Studio::new(
            editor,
            project,
            self.home.clone(),
            self.place.clone(),
            self.dropped.clone(),
        );
        // The studio takes its turn right after this plugin, whose place is empty during its own,
        // and so before the frame is drawn.
        let plugins = &mut editor.plugins.0;
        let own = plugins.iter().position(Option::is_none).unwrap_or_default();
        plugins.insert(own + 1, Some(Box::new(studio)));
    }
}

impl EditorPlugin for StartScreen {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let (Some(form), ui) = (&mut self.form, editor.engine.user_interfaces.first()) else {
            return;
        };
        let (placed, opened) = (self.placing.take_picked(), self.opening.take_picked());
        if opened == Some(None) {
            form.problem.set(ui, NO_DIALOG, TextColour::Faint);
        }
        self.place = placed.flatten().unwrap_or(self.place.clone());
        let place = format!("Its folder will be in {}", self.place.display());
        form.place.set(ui, &place, TextColour::Faint);
        let dropped = self.dropped.take().into_iter().next();
        if let Some(path) = opened.flatten().or(dropped) {
            self.choose(opening::open(&path, &self.place), ui);
        }
        let has_window = matches!(
            editor.engine.graphics_context,
            GraphicsContext::Initialized(_)
        );
        if let Some(project) = self.chosen.take_if(|_| has_window) {
            self.enter(project, editor);
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let (Some(form), ui) = (&self.form, editor.engine.user_interfaces.first()) else {
            return;
        };
        // FyroxEd's keys would act on the editor behind.
        if let Some(WidgetMessage::KeyDown(_)) = message.data() {
            message.set_handled(true);
        }
        let is_clicked = |button| widgets::is_clicked(message, button);
        if self.chosen.is_some() {
            // A double click makes one project.
        } else if is_clicked(form.create) || widgets::is_entered(message, form.name) {
            self.choose(
                opening::create(&widgets::typed_in(ui, form.name), &self.place),
                ui,
            );
        } else if is_clicked(form.change_place) {
            self.placing.pick_folder(&self.place);
        } else if is_clicked(form.open_folder) {
            self.opening.pick_folder(&self.place);
        } else if is_clicked(form.open_zip) {
            self.opening.pick_file(&[Pack::EXTENSION]);
        } else if let Some((_, folder)) = form.recent.iter().find(|(it, _)| is_clicked(*it)) {
            self.choose(opening::open(folder, &self.place), ui);
        }
    }
}

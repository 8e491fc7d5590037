//! A piece of a real screen, laid over the viewport, to judge a theme's menu colours and style by.

use crate::{editing::CurrentDesigns, side_names::SideNames, widgets};
use bloom_content::{board::BoardFile, diagnostic::Diagnostic};
use bloom_game::theme_files::ThemeFiles;
use bloom_session::panel::{Control, Panel};
use bloom_session::{Session, SessionConfig, input::Intent};
use fyrox::core::{algebra::Matrix3, futures::executor::block_on, log::Log, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::{
    HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment, widget::WidgetMessage,
};
use fyrox::gui::{stack_panel::StackPanelBuilder, widget::WidgetBuilder};
use fyroxed_base::Editor;
use std::rc::Rc;

const MENU_FILE: &str = "data/ui/setup.ui";
const COPIED_WIDGET: &str = "Choices";
const SCALE: f32 = 0.7;
const WIDTH: f32 = 350.0;

#[derive(Default)]
pub struct MenuSample {
    /// The copied widget. `None` until needed; `Some(None)` if copying failed.
    copy: Option<Option<Handle<UiNode>>>,
    /// What the sample shows, with the texts that this was made for.
    panel: Option<(Texts, Panel)>,
}

impl MenuSample {
    /// Makes the sample be read again, since its screen or a prefab may have been edited.
    pub fn clear(&mut self, editor: &Editor) {
        if let Some(root) = self.copy.take().flatten() {
            editor
                .engine
                .user_interfaces
                .first()
                .send(root, WidgetMessage::Remove);
        }
    }

    /// Shows the sample in the current theme, or hides it. Returns the share of the width it takes.
    pub fn show(
        &mut self,
        editor: &mut Editor,
        designs: Option<&CurrentDesigns>,
        files: &ThemeFiles,
    ) -> f32 {
        if let (None, Some(_)) = (&self.copy, designs) {
            let copy = copy_menu(editor);
            self.copy = Some(copy.inspect_err(|it| Log::warn(it.to_string())).ok());
        }
        let Some(Some(root)) = &self.copy else {
            return 0.0;
        };
        let ui = editor.engine.user_interfaces.first_mut();
        let Some(designs) = designs else {
            widgets::set_visible(ui, *root, false);
            return 0.0;
        };
        let texts = texts_of(designs);
        if self.panel.as_ref().is_none_or(|(old, _)| *old != texts) {
            self.panel = setup_panel(designs).map(|panel| (texts, panel));
        }
        if let Some((_, panel)) = &self.panel {
            bloom_game::ui::show(ui, *root, panel, &designs.theme.value(), files);
        }

        (WIDTH / editor.scene_viewer.frame_bounds(ui).w().max(1.0)).min(0.6)
    }
}

/// Copies part of the setup screen into the editor's own UI.
fn copy_menu(editor: &mut Editor) -> Result<Handle<UiNode>, Diagnostic> {
    let problem = |cause: String| Diagnostic::new(MENU_FILE, cause);
    let engine = &mut editor.engine;
    let widgets = engine.widget_constructors.clone();
    let types = engine.dyn_type_constructors.clone();
    let (resources, io) = (
        engine.resource_manager.clone(),
        engine.resource_manager.resource_io(),
    );
    let loading = UserInterface::load_from_file_ex(MENU_FILE, widgets, types, resources, &*io);
    let (mut menu, _) = block_on(loading).map_err(|error| problem(error.to_string()))?;
    bloom_game::ui::migrate(&mut menu);
    let (part, _) = menu
        .find_by_name_from_root(COPIED_WIDGET)
        .ok_or_else(|| problem(format!("it has no widget named {COPIED_WIDGET}")))?;

    let ui = engine.user_interfaces.first_mut();
    let (copy, _) = menu.copy_node_to(part, ui, &mut |_, _, _| {});
    // The engine scales a transformed widget's own bounds twice, so that one draws and clips nothing.
    let holder = WidgetBuilder::new()
        .with_clip_to_bounds(false)
        .with_child(copy);
    let root = StackPanelBuilder::new(holder)
        .build(&mut ui.build_ctx())
        .to_base();
    for message in [
        WidgetMessage::LinkWith(editor.scene_viewer.frame().to_base()),
        WidgetMessage::LayoutTransform(Matrix3::new_scaling(SCALE)),
        WidgetMessage::HorizontalAlignment(HorizontalAlignment::Right),
        WidgetMessage::VerticalAlignment(VerticalAlignment::Center),
        WidgetMessage::Width(WIDTH),
        WidgetMessage::Margin(Thickness::right(16.0)),
        WidgetMessage::HitTestVisibility(false),
    ] {
        ui.send(root, message);
    }
    Ok(root)
}

/// What the sample says of the designs in hand.
type Texts = (SideNames, Rc<BoardFile>, [String; 3]);

fn texts_of(designs: &CurrentDesigns) -> Texts {
    let tier = designs.tier.value();
    let of_tier = [&tier.name, &tier.line, &tier.portrait].map(String::clone);
    (
        SideNames::of(&designs.theme.value()),
        designs.board.value(),
        of_tier,
    )
}

/// The setup screen, with the designs in hand chosen.
fn setup_panel(designs: &CurrentDesigns) -> Option<Panel> {
    let library = designs.library_for_previews(true);
    let mut session = Session::new(library, SessionConfig::default()).ok()?;
    session.handle(Intent::Use(Control::named("Options")));
    Some(session.panel())
}

//! The window in which a picker's files are shown as pictures.

use super::{Choice, Kind, PickerField, request_thumbnail};
use crate::widgets::{self, ColumnBuilder};
use fyrox::core::pool::Handle;
use fyrox::gui::text::TextBuilder;
use fyrox::gui::window::WindowMessage;
use fyrox::gui::{
    BuildContext, HorizontalAlignment, Orientation, Thickness, UiNode, UserInterface,
};
use fyrox::gui::{button::ButtonBuilder, formatted_text::WrapMode, message::UiMessage};
use fyrox::gui::{
    scroll_viewer::ScrollViewerBuilder, widget::WidgetBuilder, wrap_panel::WrapPanelBuilder,
};
use fyroxed_base::Editor;

const PICTURE_SIDE: f32 = 84.0;
const TILE_WIDTH: f32 = 104.0;
const TILES_ACROSS: usize = 6;
const MOST_HEIGHT: f32 = 560.0;

pub struct Gallery {
    pub kind: Kind,
    window: Handle<UiNode>,
    /// Each tile's button, with its file. The button that chooses none has `None`.
    buttons: Vec<(Handle<UiNode>, Option<Choice>)>,
    add_button: Handle<UiNode>,
}

pub enum GalleryEvent {
    Chosen(Option<Choice>),
    AddFile(Kind),
    Closed,
}

/// Builds a button that is named after its file, and returns it with its image.
fn tile(context: &mut BuildContext, choice: &Choice, kind: Kind) -> [Handle<UiNode>; 2] {
    let image = widgets::thumbnail(context, PICTURE_SIDE);
    context[image].set_visibility(kind.has_thumbnails());
    let label = TextBuilder::new(WidgetBuilder::new().with_margin(Thickness::uniform(4.0)))
        .with_horizontal_text_alignment(HorizontalAlignment::Center)
        .with_wrap(WrapMode::Word)
        .with_text(&choice.label)
        .build(context);
    let face = widgets::column(context, &[image, label.to_base()]);
    context[face].set_margin(Thickness::top(4.0));
    let widget = WidgetBuilder::new()
        .with_name(&choice.path.to_string_lossy())
        .with_width(TILE_WIDTH)
        .with_margin(Thickness::uniform(3.0));
    let button = ButtonBuilder::new(widget).with_content(face).build(context);
    [button.to_base(), image]
}

impl Gallery {
    pub fn open(editor: &mut Editor, field: &PickerField, choices: Vec<Choice>) -> Self {
        let (kind, ui) = (field.kind, editor.engine.user_interfaces.first_mut());
        let context = &mut ui.build_ctx();
        let (mut buttons, mut images, mut actions) = (Vec::new(), Vec::new(), Vec::new());
        if field.may_be_empty {
            actions.push(widgets::button(context, "None"));
            buttons.push((actions[0], None));
        }
        let mut add_button = Handle::NONE;
        if kind.is_imported() {
            add_button = *actions.push_mut(widgets::button(context, "Add a file..."));
        }
        let page = &mut ColumnBuilder::new(context);
        page.add(|context| widgets::row(context, &actions));
        if kind.is_imported() {
            page.hint("You can also drop a file on the window.");
        }
        if choices.is_empty() {
            page.hint("The project has none yet.");
        }
        let is_prefab = |it: &Choice| it.path.starts_with(bloom_game::ui::PREFABS);
        let section = |it: &Choice| match (it.is_own, is_prefab(it)) {
            (true, _) => "Yours",
            (false, false) => "The game's",
            (false, true) => "The parts that its screens are made of",
        };
        let mut choices = choices;
        choices.sort_by_key(|it| (!it.is_own, is_prefab(it)));
        for group in choices.chunk_by(|a, b| section(a) == section(b)) {
            page.heading(section(&group[0]));
            page.add(|context| {
                let mut tiles = WidgetBuilder::new().with_margin(Thickness::left(5.0));
                for choice in group {
                    let [button, image] = tile(context, choice, kind);
                    tiles = tiles.with_child(button);
                    buttons.push((button, Some(choice.clone())));
                    images.push((image, &choice.path));
                }
                let tiles = WrapPanelBuilder::new(tiles).with_orientation(Orientation::Horizontal);
                tiles.build(context).to_base()
            });
        }
        let page = page.handle;
        context[page].set_margin(Thickness::top_bottom(6.0));
        let list = WidgetBuilder::new().with_max_size([f32::INFINITY, MOST_HEIGHT].into());
        let list = ScrollViewerBuilder::new(list).with_horizontal_scroll_allowed(false);
        let list = list.with_content(page).build(context).to_base();
        let width = TILES_ACROSS as f32 * (TILE_WIDTH + 6.0) + 32.0;
        let title = format!("Choose {}", kind.noun());
        let window = widgets::open_dialog(ui, "Gallery", &title, width, list);
        for (image, path) in images.into_iter().filter(|_| kind.has_thumbnails()) {
            request_thumbnail(editor, image, path);
        }
        Self {
            kind,
            window,
            buttons,
            add_button,
        }
    }

    pub fn handle_message(&self, message: &UiMessage) -> Option<GalleryEvent> {
        if widgets::is_dismissed(message, self.window) || widgets::is_escape(message) {
            return Some(GalleryEvent::Closed);
        } else if widgets::is_clicked(message, self.add_button) {
            return Some(GalleryEvent::AddFile(self.kind));
        }
        let mut buttons = self.buttons.iter();
        let (_, choice) = buttons.find(|(button, _)| widgets::is_clicked(message, *button))?;
        Some(GalleryEvent::Chosen(choice.clone()))
    }

    pub fn close(self, ui: &UserInterface) {
        ui.send(self.window, WindowMessage::Close);
    }
}

//! The window in which a picker's files are shown as pictures.

use super::{Choice, Kind, PickerField, request_thumbnail};
use crate::widgets::{self, ColumnBuilder};
use fyrox::core::pool::Handle;
use fyrox::gui::text::{TextBuilder, TextMessage};
use fyrox::gui::window::WindowMessage;
use fyrox::gui::{
    BuildContext, HorizontalAlignment, Orientation, Thickness, UiNode, UserInterface,
};
use fyrox::gui::{button::ButtonBuilder, formatted_text::WrapMode, message::UiMessage};
use fyrox::gui::{
    scroll_viewer::ScrollViewerBuilder, widget::WidgetBuilder, wrap_panel::WrapPanelBuilder,
};
use fyrox::gui::{text_box::TextCommitMode, widget::WidgetMessage};
use fyroxed_base::Editor;

const PICTURE_SIDE: f32 = 84.0;
const TILE_WIDTH: f32 = 104.0;
const TILES_ACROSS: usize = 6;
/// A section of more files shows only this many, since each tile costs time to build and draw.
const MOST_TILES: usize = 8 * TILES_ACROSS;
const MOST_HEIGHT: f32 = 560.0;

pub struct Gallery {
    pub kind: Kind,
    window: Handle<UiNode>,
    choices: Vec<Choice>,
    page: Handle<UiNode>,
    /// The last part of the page, which is made anew for each search.
    sections: Handle<UiNode>,
    /// Each tile's button, with its file.
    tiles: Vec<(Handle<UiNode>, Choice)>,
    find_box: Handle<UiNode>,
    none_button: Handle<UiNode>,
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

/// The heading under which a file is listed.
fn section(choice: &Choice) -> &'static str {
    match (
        choice.is_own,
        choice.path.starts_with(bloom_game::ui::PREFABS),
    ) {
        (true, _) => "Yours",
        (false, false) => "The game's",
        (false, true) => "The parts that its screens are made of",
    }
}

impl Gallery {
    pub fn open(editor: &mut Editor, field: &PickerField, mut choices: Vec<Choice>) -> Self {
        choices.sort_by_key(|it| (!it.is_own, it.path.starts_with(bloom_game::ui::PREFABS)));
        let (kind, ui) = (field.kind, editor.engine.user_interfaces.first_mut());
        let context = &mut ui.build_ctx();
        let mut button =
            |is_wanted: bool, label| is_wanted.then(|| widgets::button(context, label));
        let actions = [
            button(field.may_be_empty, "None"),
            button(kind.is_imported(), "Add a file..."),
        ];
        let page = &mut ColumnBuilder::new(context);
        page.add(|context| widgets::row(context, &Vec::from_iter(actions.into_iter().flatten())));
        if kind.is_imported() {
            page.hint("You can also drop a file on the window.");
        }
        let mut sections = choices.chunk_by(|a, b| section(a) == section(b));
        let find_box = sections.any(|it| it.len() > MOST_TILES).then(|| {
            page.labelled("Find", |context| {
                widgets::text_box(context, TextCommitMode::Immediate)
            })
        });
        let (sections, page) = (page.nested().handle, page.handle);
        context[page].set_margin(Thickness::top_bottom(6.0));
        let list = WidgetBuilder::new().with_max_size([f32::INFINITY, MOST_HEIGHT].into());
        let list = ScrollViewerBuilder::new(list).with_horizontal_scroll_allowed(false);
        let list = list.with_content(page).build(context).to_base();
        let width = TILES_ACROSS as f32 * (TILE_WIDTH + 6.0) + 32.0;
        let title = format!("Choose {}", kind.noun());
        let window = widgets::open_dialog(ui, "Gallery", &title, width, list);
        if let Some(find_box) = find_box {
            ui.send(find_box, WidgetMessage::Focus);
        }
        let [none_button, add_button] = actions.map(Option::unwrap_or_default);
        let mut gallery = Self {
            kind,
            window,
            choices,
            page,
            sections,
            tiles: Vec::new(),
            find_box: find_box.unwrap_or_default(),
            none_button,
            add_button,
        };
        gallery.show(editor, "");
        gallery
    }

    /// Shows the first tiles of each section whose names contain a text.
    fn show(&mut self, editor: &mut Editor, wanted: &str) {
        let wanted = wanted.trim().to_lowercase();
        let is_wanted = |it: &&Choice| {
            [&it.label, &it.written]
                .iter()
                .any(|name| name.to_lowercase().contains(&wanted))
        };
        let found = Vec::from_iter(self.choices.iter().filter(is_wanted));
        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        let (mut page, mut images) = (ColumnBuilder::new(context), Vec::new());
        if self.choices.is_empty() {
            page.hint("The project has none yet.");
        } else if found.is_empty() {
            page.hint("None has such a name.");
        }
        self.tiles.clear();
        for group in found.chunk_by(|a, b| section(a) == section(b)) {
            page.heading(section(group[0]));
            if group.len() > MOST_TILES {
                let count = group.len();
                page.hint(&format!(
                    "These are {MOST_TILES} of {count}. Type part of a name to find another."
                ));
            }
            page.add(|context| {
                let mut tiles = WidgetBuilder::new().with_margin(Thickness::left(5.0));
                for &choice in group.iter().take(MOST_TILES) {
                    let [button, image] = tile(context, choice, self.kind);
                    tiles = tiles.with_child(button);
                    self.tiles.push((button, choice.clone()));
                    images.push((image, &choice.path));
                }
                let tiles = WrapPanelBuilder::new(tiles).with_orientation(Orientation::Horizontal);
                tiles.build(context).to_base()
            });
        }
        // Two letters may come in one frame, when the last column is not yet anyone's child.
        let old = std::mem::replace(&mut self.sections, page.handle);
        ui.send(old, WidgetMessage::Remove);
        ui.send(self.sections, WidgetMessage::LinkWith(self.page));
        for (image, path) in images.into_iter().filter(|_| self.kind.has_thumbnails()) {
            request_thumbnail(editor, image, path);
        }
    }

    pub fn handle_message(
        &mut self,
        message: &UiMessage,
        editor: &mut Editor,
    ) -> Option<GalleryEvent> {
        if widgets::is_dismissed(message, self.window) || widgets::is_escape(message) {
            return Some(GalleryEvent::Closed);
        } else if widgets::is_clicked(message, self.add_button) {
            return Some(GalleryEvent::AddFile(self.kind));
        } else if widgets::is_clicked(message, self.none_button) {
            return Some(GalleryEvent::Chosen(None));
        } else if let Some(TextMessage::Text(wanted)) = message.data_from(self.find_box) {
            self.show(editor, wanted);
        }
        let mut tiles = self.tiles.iter();
        let (_, choice) = tiles.find(|(button, _)| widgets::is_clicked(message, *button))?;
        Some(GalleryEvent::Chosen(Some(choice.clone())))
    }

    pub fn close(self, ui: &UserInterface) {
        ui.send(self.window, WindowMessage::Close);
    }
}

//! Pickers: a field shows a file's picture and name, and a click on it opens a gallery of the others.

mod choices;
mod field;
mod gallery;

pub use choices::{Kind, display_name};
pub use field::{Named, PickerEditor, PickerField, PickerMessage};

use crate::files::FileDialog;
use crate::project::{DataFolder, Project, file_name};
use crate::widgets;
use choices::{Choice, Choices};
use fyrox::core::{log::Log, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::image::{Image, ImageMessage};
use fyrox::gui::{UiNode, UserInterface, brush::Brush, message::UiMessage, widget::WidgetMessage};
use fyroxed_base::asset::item::{AssetItem, AssetItemMessage};
use fyroxed_base::{Editor, Message, asset::preview::cache::IconRequest};
use gallery::{Gallery, GalleryEvent};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Serves every picker field, wherever it is.
pub struct Pickers {
    project: Project,
    choices: Choices,
    /// The open gallery, and the field that it chooses for.
    gallery: Option<(Gallery, Handle<UiNode>)>,
    dialog: FileDialog,
    /// Whether a drag has just ended, which the button under it takes for a click.
    has_dropped: bool,
}

fn field_around(ui: &UserInterface, widget: Handle<UiNode>) -> Option<&PickerField> {
    let is_field = &mut |it: &UiNode| it.cast::<PickerField>().is_some();
    ui.find_up(widget, is_field)?.1.cast()
}

/// Has the thumbnail of a file drawn in an image.
fn request_thumbnail(editor: &Editor, image: Handle<UiNode>, path: &Path) {
    let file = editor.engine.resource_manager.request_untyped(path);
    let request = IconRequest::new(image, file, false);
    Log::verify(editor.asset_browser.preview_sender.send(request));
}

impl Pickers {
    pub fn new(project: &Project) -> Self {
        Self {
            project: project.clone(),
            choices: Choices::default(),
            gallery: None,
            dialog: FileDialog::default(),
            has_dropped: false,
        }
    }

    /// Returns a warning if a file was dragged to a field that doesn't take it.
    pub fn handle_message(&mut self, message: &UiMessage, editor: &mut Editor) -> Option<String> {
        let open = self.gallery.as_mut();
        let event =
            open.and_then(|(it, field)| Some((it.handle_message(message, editor)?, *field)));
        let (ui, widget) = (editor.engine.user_interfaces.first(), message.destination());
        if let Some((event, field)) = event {
            match event {
                GalleryEvent::Chosen(choice) => self.choose(ui, field, choice),
                GalleryEvent::AddFile(kind) => self.dialog.pick_file(kind.extensions()),
                GalleryEvent::Closed => self.gallery.take()?.0.close(ui),
            }
        } else if let Some(AssetItemMessage::Icon {
            texture,
            flip_y,
            color,
        }) = message.data()
        {
            ui.try_get_of_type::<Image>(widget).ok()?;
            ui.send(widget, ImageMessage::Texture(texture.clone()));
            ui.send(widget, ImageMessage::Flip(*flip_y));
            ui.send(
                widget,
                WidgetMessage::Background(Brush::Solid(*color).into()),
            );
        } else if let Some(&WidgetMessage::Drop(dropped)) = message.data() {
            self.has_dropped = true;
            let path = &ui.try_get_of_type::<AssetItem>(dropped).ok()?.path;
            let field = field_around(ui, widget)?;
            let Some(choice) = self.choices.of(field.kind).find(|it| it.path == *path) else {
                return Some(format!("{} is not {}.", file_name(path), field.kind.noun()));
            };
            self.choose(ui, field.handle, Some(choice.clone()));
        } else if widgets::is_clicked(message, widget) && !self.has_dropped {
            let field = field_around(ui, widget)?.clone();
            if widget == field.open_button {
                let scene = self.choices.find(field.kind, &field.value)?.path.clone();
                editor.message_sender.send(Message::LoadScene(scene));
            } else {
                let choices = Vec::from_iter(self.choices.of(field.kind).cloned());
                self.gallery = Some((Gallery::open(editor, &field, choices), field.handle));
            }
        }
        None
    }

    fn choose(&mut self, ui: &UserInterface, field: Handle<UiNode>, choice: Option<Choice>) {
        if let Some((gallery, _)) = self.gallery.take() {
            gallery.close(ui);
        }
        let Choice { written, path, .. } = choice.unwrap_or_default();
        ui.post(field, PickerMessage::Chosen { written, path });
    }

    /// The file that the designer has picked in the system's dialog, to be added to the project.
    pub fn take_picked_file(&mut self) -> Option<PathBuf> {
        self.dialog.take_picked().flatten()
    }

    /// Chooses a file that has just been added, if the open gallery is of its kind.
    pub fn offer(&mut self, path: &Path, ui: &UserInterface) -> Option<()> {
        let &(ref gallery, field) = self.gallery.as_ref()?;
        let choice = Choice::of(path, true, &self.choices.folder.library);
        gallery
            .kind
            .takes(&choice)
            .then(|| self.choose(ui, field, Some(choice)))
    }

    /// Has every field fetch its thumbnail again.
    pub fn invalidate(&mut self) {
        self.choices.folder = Rc::default();
    }

    /// Gives each field whose value is new its name and its thumbnail.
    pub fn update(&mut self, editor: &mut Editor, folder: &Rc<DataFolder>) {
        self.has_dropped = false;
        let is_new = !Rc::ptr_eq(&self.choices.folder, folder);
        if is_new {
            self.choices = Choices::new(&self.project, folder.clone());
        }
        let ui = editor.engine.user_interfaces.first();
        let fields = ui.linear_iter().filter_map(|it| it.cast::<PickerField>());
        for field in fields.filter(|field| field.is_stale.take() || is_new) {
            let choice = self.choices.find(field.kind, &field.value);
            field.show(ui, choice);
            if let Some(choice) = choice.filter(|_| field.kind.has_thumbnails()) {
                request_thumbnail(editor, field.image, &choice.path);
            }
        }
    }
}

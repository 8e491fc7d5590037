//! The page that names the pack, lists what it holds, and exports it.

use super::{AfterSaving, Page, PageContext, PageRequest, job_button::JobButton};
use crate::editing::CurrentDesigns;
use crate::export::{ExportReport, export_pack};
use crate::project::{DataFolder, EXPORT_FOLDER, Project};
use crate::widgets::{self, ColumnBuilder, TextColour, TextLine};
use bloom_content::{files::has_extension, pack::Manifest};
use fyrox::core::pool::Handle;
use fyrox::gui::{UiNode, message::UiMessage, text::TextMessage, text_box::TextCommitMode};
use std::path::{Path, PathBuf};
use std::rc::Rc;

const LABELS: [&str; 3] = ["Name", "Author", "Licence"];
/// The most files that the page names.
const MOST_LISTED: usize = 40;

pub struct PackPage {
    /// The text boxes for the name, the author and the licence.
    fields: [Handle<UiNode>; 3],
    /// The manifest that the text boxes were last given.
    shown: Option<Rc<Manifest>>,
    job_button: JobButton<ExportReport>,
    show_folder: Handle<UiNode>,
    contents: TextLine,
    /// The data folder as it was when its contents were listed.
    listed: Rc<DataFolder>,
    /// The zip that has just been written, until that is taken.
    exported: Option<PathBuf>,
}

fn texts(manifest: &mut Manifest) -> [&mut String; 3] {
    [
        &mut manifest.name,
        &mut manifest.author,
        &mut manifest.licence,
    ]
}

/// The paths of a folder's files, a line each, without the engine's side files.
fn list(folder: &DataFolder) -> String {
    let paths = folder.files.iter().map(|file| &*file.path);
    let paths = paths.filter(|path| !has_extension(path, &["meta", "options", "registry", "pack"]));
    match &Vec::from_iter(paths)[..] {
        [] => "Nothing yet.".into(),
        few if few.len() <= MOST_LISTED => few.join("\n"),
        many => format!("All {} files of the project.", many.len()),
    }
}

impl PackPage {
    pub fn new(page: &mut ColumnBuilder) -> Self {
        let field =
            |label| page.labelled(label, |it| widgets::text_box(it, TextCommitMode::Changed));
        let fields = LABELS.map(field);
        let job_button = JobButton::new(page, "Export the pack");
        let show_folder = page.button("Show its folder");
        page.heading("In the pack");
        Self {
            fields,
            shown: None,
            job_button,
            show_folder,
            contents: TextLine::plain(page, "Contents"),
            listed: Rc::default(),
            exported: None,
        }
    }

    pub fn export(&mut self, designs: &CurrentDesigns, project: &Project) {
        let (folder, manifest) = (
            project.folder.clone(),
            Manifest::clone(&designs.manifest.value()),
        );
        self.exported = None;
        self.job_button.start("Packing...".into(), move |_| {
            Some(export_pack(&folder, manifest).map_err(|error| error.to_string()))
        });
    }

    /// Takes the outcome of the export once it has ended: the zip, if one was written.
    pub fn take_export(&mut self) -> Option<Option<PathBuf>> {
        (!self.is_busy()).then(|| self.exported.take())
    }
}

impl Page for PackPage {
    fn handle_message(&mut self, message: &UiMessage, cx: &mut PageContext) -> Option<PageRequest> {
        if self.job_button.handle_message(message) {
            return Some(PageRequest::SaveAnd(AfterSaving::Export));
        } else if widgets::is_clicked(message, self.show_folder) {
            let error = open::that_detached(EXPORT_FOLDER).err()?;
            return Some(PageRequest::ShowNotice(format!(
                "The folder can't be shown: {error}."
            )));
        }
        let index = self
            .fields
            .iter()
            .position(|&it| it == message.destination())?;
        let TextMessage::Text(typed) = message.data_from(self.fields[index])? else {
            return None;
        };
        let CurrentDesigns {
            manifest, history, ..
        } = cx.designs;
        let what = format!("the change of {} in", LABELS[index]);
        manifest.edit_with_undo(history, &what, |it| {
            typed.trim().clone_into(texts(it)[index])
        });
        None
    }

    fn update(&mut self, PageContext { ui, designs, .. }: &mut PageContext) {
        let manifest = designs.manifest.value();
        if self.shown.replace(manifest.clone()).as_ref() != Some(&manifest) {
            for (field, text) in self
                .fields
                .into_iter()
                .zip(texts(&mut Manifest::clone(&manifest)))
            {
                ui.send_sync(field, TextMessage::Text(text.clone()));
            }
        }
        if !Rc::ptr_eq(&self.listed, &designs.folder) {
            self.listed = designs.folder.clone();
            self.contents
                .set(ui, &list(&self.listed), TextColour::Faint);
        }
        widgets::set_visible(ui, self.show_folder, Path::new(EXPORT_FOLDER).is_dir());
        if let Some(ExportReport {
            zip,
            summary,
            warnings,
        }) = self.job_button.update(ui)
        {
            let colour = match warnings[..] {
                [] => TextColour::Good,
                _ => TextColour::Warning,
            };
            self.job_button
                .set_status([vec![summary], warnings].concat().join("\n"), colour);
            self.exported = Some(zip);
        }
    }

    fn is_busy(&self) -> bool {
        self.job_button.is_running()
    }
}

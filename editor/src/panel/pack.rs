//! The page that exports chosen designs as a pack.

use super::{Page, PageContext, PageRequest, job_button::JobButton};
use crate::export::{ExportReport, export_pack};
use crate::project::DataFolder;
use crate::widgets::{self, ColumnBuilder, TextColour};
use bloom_content::files::{DataFile, built_in};
use bloom_content::pack::Manifest;
use bloom_content::puzzle::{PuzzleFile, PuzzleSetFile};
use bloom_content::{lesson::Lesson, schema::Schema};
use fyrox::core::pool::Handle;
use fyrox::gui::check_box::{CheckBoxBuilder, CheckBoxMessage};
use fyrox::gui::text_box::{TextBoxBuilder, TextCommitMode};
use fyrox::gui::{Thickness, UiNode, UserInterface, VerticalAlignment, message::UiMessage};
use fyrox::gui::{text::TextMessage, widget::WidgetBuilder};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, rc::Rc};

/// The files that are listed besides boards, themes and tiers. Any other file is exported only if
/// a design refers to it.
const OTHER_LISTED_EXTENSIONS: [&str; 5] = [
    Lesson::EXTENSION,
    PuzzleFile::EXTENSION,
    PuzzleSetFile::EXTENSION,
    "ftl",
    "ui",
];

/// What the designer has typed and ticked on the page.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PackForm {
    name: String,
    author: String,
    licence: String,
    /// Whether each file is ticked, by its path in the data folder. This is saved because a new
    /// file counts as built in after the next build, and would lose its default tick.
    ticks: BTreeMap<String, bool>,
}

pub struct PackPage {
    /// The text boxes for the name, the author and the licence.
    fields: [Handle<UiNode>; 3],
    job_button: JobButton<ExportReport>,
    list: Handle<UiNode>,
    check_boxes: Vec<(Handle<UiNode>, String)>,
    /// The data folder as it was when the list was made.
    listed: Rc<DataFolder>,
    form: PackForm,
}

impl PackPage {
    pub fn new(page: &mut ColumnBuilder, form: PackForm) -> Self {
        let texts = [
            ("Name", &form.name),
            ("Author", &form.author),
            ("Licence", &form.licence),
        ];
        let fields = texts.map(|(label, text)| {
            let field = TextBoxBuilder::new(WidgetBuilder::new())
                .with_text_commit_mode(TextCommitMode::Immediate)
                .with_vertical_text_alignment(VerticalAlignment::Center)
                .with_text(text);
            page.labelled(label, |context| field.build(context).to_base())
        });
        let job_button = JobButton::new(page, "Export the pack");
        page.hint("Tick what it holds. Scenes, pictures, sounds and suggested designs come along.");
        Self {
            fields,
            job_button,
            list: page.nested().handle,
            check_boxes: Vec::new(),
            listed: Rc::default(),
            form,
        }
    }

    pub fn form(&self) -> &PackForm {
        &self.form
    }

    /// Lists the folder's designs, ticked ones first. A file that is not built in starts ticked.
    fn refresh_list(&mut self, ui: &mut UserInterface, folder: &DataFolder) {
        let is_offered = |file: &&DataFile| {
            file.is_design() || OTHER_LISTED_EXTENSIONS.contains(&&*file.extension())
        };
        let shipped = built_in();
        let tick = |file: &DataFile| {
            let is_new = || shipped.iter().all(|it| it.path != file.path);
            let saved = self.form.ticks.get(&file.path).copied();
            (file.path.clone(), saved.unwrap_or_else(is_new))
        };
        self.form.ticks = folder.files.iter().filter(is_offered).map(tick).collect();
        let is_listed = |(_, path): &(_, String)| self.form.ticks.contains_key(path);
        if self.check_boxes.len() == self.form.ticks.len() && self.check_boxes.iter().all(is_listed)
        {
            return;
        }
        let mut ticks = Vec::from_iter(self.form.ticks.clone());
        ticks.sort_by_key(|&(_, is_ticked)| !is_ticked);
        let context = &mut ui.build_ctx();
        let build = |(path, is_ticked): (String, bool)| {
            let label = widgets::text(context, &path, TextColour::Plain);
            context[label].set_margin(Thickness::left(6.0));
            let builder = CheckBoxBuilder::new(widgets::spaced()).checked(Some(is_ticked));
            (builder.with_content(label).build(context).to_base(), path)
        };
        self.check_boxes = ticks.into_iter().map(build).collect();
        let handles = Vec::from_iter(self.check_boxes.iter().map(|(it, _)| *it));
        widgets::replace_children(ui, self.list, &handles);
    }
}

impl Page for PackPage {
    fn handle_message(&mut self, message: &UiMessage, _: &mut PageContext) -> Option<PageRequest> {
        let form = &mut self.form;
        if self.job_button.handle_message(message) {
            let manifest = Manifest::new(&form.name, &form.author, &form.licence);
            let ticked = form.ticks.iter().filter(|(_, is_ticked)| **is_ticked);
            let chosen = Vec::from_iter(ticked.map(|(path, _)| path.clone()));
            self.job_button.start("Packing...".into(), move |_| {
                Some(export_pack(manifest, &chosen).map_err(|error| error.to_string()))
            });
        }
        let texts = [&mut form.name, &mut form.author, &mut form.licence];
        for (field, text) in self.fields.into_iter().zip(texts) {
            if let Some(TextMessage::Text(typed)) = message.data_from(field) {
                text.clone_from(typed);
            }
        }
        for (check_box, path) in &self.check_boxes {
            if let Some(&CheckBoxMessage::Check(state)) = message.data_from(*check_box) {
                form.ticks.insert(path.clone(), state == Some(true));
            }
        }
        None
    }

    fn update(&mut self, PageContext { ui, designs, .. }: &mut PageContext) {
        if !Rc::ptr_eq(&self.listed, &designs.folder) {
            self.listed = designs.folder.clone();
            self.refresh_list(ui, &designs.folder);
        }
        if let Some(ExportReport { summary, warnings }) = self.job_button.update(ui) {
            let colour = match warnings[..] {
                [] => TextColour::Good,
                _ => TextColour::Warning,
            };
            self.job_button
                .set_status([vec![summary], warnings].concat().join("\n"), colour);
        }
    }

    fn is_busy(&self) -> bool {
        self.job_button.is_running()
    }
}

//! The page that exports chosen designs as a pack.

use super::{
    Desk, Page, Request,
    parts::{self, Tone},
    task::Task,
};
use crate::studio::shelf::{DATA, Folder};
use bloom_content::{
    DataFile, LessonDesign, Library, Manifest, Pack, PackError, PuzzleDesign, PuzzleFile, Schema,
    built_in,
};
use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, Thickness, UiNode, UserInterface, VerticalAlignment,
        check_box::{CheckBoxBuilder, CheckBoxMessage},
        message::UiMessage,
        text::TextMessage,
        text_box::{TextBoxBuilder, TextCommitMode},
        widget::WidgetBuilder,
    },
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, path::Path, rc::Rc};

const OUT: &str = "dist";
/// Beside boards, themes and tiers. All else comes along when a design refers to it.
const KINDS: [&str; 5] = [
    LessonDesign::EXTENSION,
    PuzzleDesign::EXTENSION,
    PuzzleFile::EXTENSION,
    "ftl",
    "ui",
];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Form {
    name: String,
    author: String,
    licence: String,
    /// By path in the data folder. The next build takes a new file for built in, so this is kept.
    ticks: BTreeMap<String, bool>,
}

pub struct PackPage {
    root: Handle<UiNode>,
    /// For the name, the author and the licence.
    fields: [Handle<UiNode>; 3],
    task: Task<(String, Tone)>,
    list: Handle<UiNode>,
    boxes: Vec<(Handle<UiNode>, String)>,
    listed: Rc<Folder>,
    pub form: Form,
}

/// What to tell the designer, or why there is no pack.
fn export(manifest: Manifest, chosen: &[String]) -> Result<(String, Tone), String> {
    manifest
        .check()
        .map_err(|fault| format!("The pack's {fault}."))?;
    let path = Path::new(OUT).join(format!("{}.{}", manifest.slug(), Pack::EXTENSION));
    let refusal = |error: PackError| match &error.problems[..] {
        [] => format!("No pack is written. {error}"),
        problems => problems
            .iter()
            .fold("No pack is written.".into(), |text, it| {
                format!("{text}\n{it}")
            }),
    };
    let (files, _) = bloom_disk::read_folder(DATA.as_ref()).map_err(|it| it.to_string())?;
    let pack = Pack::gather(chosen, &files, Some(manifest)).map_err(refusal)?;
    bloom_media::check_pack(&pack).map_err(refusal)?;
    let zip = pack.write().map_err(refusal)?;
    std::fs::create_dir_all(OUT).map_err(|error| format!("{OUT}: {error}"))?;
    bloom_disk::write_atomically(&path, &zip).map_err(|it| it.to_string())?;
    let (count, kilobytes) = (pack.files.len(), zip.len().div_ceil(1000));
    let mut lines = vec![format!(
        "Wrote {}: {count} files, {kilobytes} kB.",
        path.display()
    )];
    let library = Library::new(&pack.files);
    let remarks = library.remarks().iter().chain(library.notes());
    lines.extend(remarks.map(ToString::to_string));
    for DataFile { path, .. } in pack.changes() {
        lines.push(format!(
            "{path} changes the game's own only if the player lets it."
        ));
    }
    Ok((
        lines.join("\n"),
        if lines.len() == 1 {
            Tone::Good
        } else {
            Tone::Warning
        },
    ))
}

impl PackPage {
    pub fn new(context: &mut BuildContext, form: Form) -> Self {
        let (labels, texts) = (
            ["Name", "Author", "Licence"],
            [&form.name, &form.author, &form.licence],
        );
        let fields = [0, 1, 2].map(|index| {
            TextBoxBuilder::new(WidgetBuilder::new().with_name(labels[index]))
                .with_text_commit_mode(TextCommitMode::Immediate)
                .with_vertical_text_alignment(VerticalAlignment::Center)
                .with_text(texts[index])
                .build(context)
                .to_base()
        });
        let rows = [0, 1, 2].map(|index| parts::labelled(context, labels[index], fields[index]));
        let (task, list) = (
            Task::new(context, "Export the pack"),
            parts::column(context, &[]),
        );
        let hint = "Tick what it holds. Scenes, pictures, sounds and suggested designs come along.";
        let rest = [task.handle, parts::text(context, hint, Tone::Faint), list];
        let root = parts::column(context, &[rows, rest].concat());
        Self {
            root,
            fields,
            task,
            list,
            boxes: Vec::new(),
            listed: Rc::default(),
            form,
        }
    }

    /// What is ticked comes first, and a new file is ticked.
    fn list(&mut self, ui: &mut UserInterface, folder: &Folder) {
        let is_offered = |file: &&DataFile| file.is_design() || KINDS.contains(&&*file.extension());
        let shipped = built_in();
        let tick = |file: &DataFile| {
            let is_new = || shipped.iter().all(|it| it.path != file.path);
            (
                file.path.clone(),
                self.form
                    .ticks
                    .get(&file.path)
                    .copied()
                    .unwrap_or_else(is_new),
            )
        };
        self.form.ticks = folder.files.iter().filter(is_offered).map(tick).collect();
        let is_listed = |(_, path): &(_, String)| self.form.ticks.contains_key(path);
        if self.boxes.len() == self.form.ticks.len() && self.boxes.iter().all(is_listed) {
            return;
        }
        let mut ticks = Vec::from_iter(self.form.ticks.clone());
        ticks.sort_by_key(|&(_, is_ticked)| !is_ticked);
        let context = &mut ui.build_ctx();
        let build = |(path, is_ticked): (String, bool)| {
            let label = parts::text(context, &path, Tone::Plain);
            context[label].set_margin(Thickness::left(6.0));
            let builder = CheckBoxBuilder::new(parts::spaced()).checked(Some(is_ticked));
            (builder.with_content(label).build(context).to_base(), path)
        };
        self.boxes = ticks.into_iter().map(build).collect();
        parts::refill(
            ui,
            self.list,
            &Vec::from_iter(self.boxes.iter().map(|(it, _)| *it)),
        );
    }
}

impl Page for PackPage {
    fn root(&self) -> Handle<UiNode> {
        self.root
    }

    fn hear(&mut self, message: &UiMessage, _: &mut Desk) -> Option<Request> {
        let Form {
            name,
            author,
            licence,
            ticks,
        } = &mut self.form;
        if self.task.hear(message) {
            let manifest = Manifest::new(name, author, licence);
            let chosen = Vec::from_iter(
                ticks
                    .iter()
                    .filter(|(_, it)| **it)
                    .map(|(path, _)| path.clone()),
            );
            self.task
                .start("Packing...".into(), move |_| match chosen[..] {
                    [] => Some(Err("Tick at least one design.".into())),
                    _ => Some(export(manifest, &chosen)),
                });
        }
        for (field, text) in self.fields.into_iter().zip([name, author, licence]) {
            if let Some(TextMessage::Text(typed)) = message.data_from(field) {
                text.clone_from(typed);
            }
        }
        for (check_box, path) in &self.boxes {
            if let Some(&CheckBoxMessage::Check(state)) = message.data_from(*check_box) {
                ticks.insert(path.clone(), state == Some(true));
            }
        }
        None
    }

    fn update(&mut self, Desk { ui, designs, .. }: &mut Desk) {
        if !Rc::ptr_eq(&self.listed, &designs.folder) {
            self.listed = designs.folder.clone();
            self.list(ui, &designs.folder);
        }
        if let Some((words, tone)) = self.task.update(ui) {
            self.task.say(words, tone);
        }
    }

    fn is_busy(&self) -> bool {
        self.task.is_running()
    }
}

//! Carries out what the designer does to whole files: making, dropping and renaming them.

use super::creating::{NameDialog, NewDesign};
use super::{importing, renaming};
use crate::editing::{CurrentDesigns, DesignManager};
use crate::project::{Project, ProjectIo, about, file_name, in_data, opening};
use crate::workarounds::{event_loop::DroppedFiles, file_actions};
use crate::{history::History, picker::Pickers, play};
use bloom_content::{diagnostic::Diagnostic, pack::Pack};
use fyrox::core::pool::Handle;
use fyrox::gui::menu::{MenuItemBuilder, MenuItemContent, MenuItemMessage};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{UiNode, UserInterface, message::UiMessage};
use fyroxed_base::Editor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct FileWork {
    project: Project,
    io: Arc<ProjectIo>,
    /// The folder that new projects go in.
    place: PathBuf,
    dropped: DroppedFiles,
    name_dialog: Option<NameDialog>,
    /// The item of the File menu that opens the start screen in another window.
    other_project: Handle<UiNode>,
}

/// What has been done to a file.
pub enum FileEvent {
    Created(NewDesign, PathBuf),
    /// A file has been added, and is to be shown.
    Added(PathBuf),
    /// Something is to be told, or warned of.
    Outcome(Result<String, Diagnostic>),
}

impl FileWork {
    pub fn new(
        editor: &mut Editor,
        project: &Project,
        place: PathBuf,
        dropped: DroppedFiles,
    ) -> Self {
        let (ui, menu) = (
            editor.engine.user_interfaces.first_mut(),
            &editor.menu.file_menu,
        );
        let other_project = MenuItemBuilder::new(WidgetBuilder::new())
            .with_content(MenuItemContent::text("New or Open Pack..."))
            .build(&mut ui.build_ctx());
        ui.send(
            other_project,
            WidgetMessage::LinkWithReverse(ui[menu.exit].parent()),
        );
        Self {
            io: ProjectIo::install(project, &editor.engine.resource_manager),
            project: project.clone(),
            place,
            dropped,
            name_dialog: None,
            other_project: other_project.to_base(),
        }
    }

    pub fn ask_for_name(
        &mut self,
        kind: NewDesign,
        designs: &CurrentDesigns,
        ui: &mut UserInterface,
    ) {
        self.name_dialog = Some(NameDialog::open(kind, designs, ui));
    }

    pub fn handle_message(
        &mut self,
        message: &UiMessage,
        ui: &UserInterface,
        designs: &CurrentDesigns,
    ) -> Option<FileEvent> {
        if message.destination() == self.other_project
            && message.data() == Some(&MenuItemMessage::Click)
        {
            return Some(FileEvent::Outcome(self.open_another_studio(None)));
        }
        self.name_dialog
            .take_if(|dialog| dialog.is_dismissed(message));
        let (kind, path) =
            self.name_dialog
                .as_mut()?
                .handle_message(message, ui, designs, &self.project)?;
        self.name_dialog = None;
        Some(FileEvent::Created(kind, path))
    }

    /// Starts a second studio, on a pack or on the start screen.
    fn open_another_studio(&self, pack: Option<&Path>) -> Result<String, Diagnostic> {
        let mut command = play::own_command()?;
        let project = pack
            .map(|pack| opening::open(pack, &self.place))
            .transpose()?;
        command
            .args(project.map(|it| it.folder))
            .env_remove("BLOOM_OBSERVER");
        if self.place.is_dir() {
            command.current_dir(&self.place);
        }
        let mut studio = command
            .spawn()
            .map_err(|error| about("bloom-studio".as_ref(), error))?;
        std::thread::spawn(move || studio.wait());
        Ok("It opens in another window.".into())
    }

    /// Has the designs in hand follow the files that an Undo or a Redo has moved.
    pub fn follow_undo(&self, editor: &Editor, designs: &mut DesignManager) {
        self.io
            .take_moves()
            .iter()
            .for_each(|moved| designs.follow_move(moved));
        file_actions::rescan(&editor.engine.resource_manager);
    }

    /// Takes up the files that have been renamed, dropped or picked.
    pub fn update(
        &mut self,
        editor: &mut Editor,
        designs: &mut DesignManager,
        pickers: &mut Pickers,
        history: &History,
    ) -> Vec<FileEvent> {
        let (mut events, moves) = (Vec::new(), self.io.take_moves());
        if !moves.is_empty() {
            moves.iter().for_each(|moved| designs.follow_move(moved));
            events.push(FileEvent::Outcome(renaming::record(moves, editor, history)));
        }
        let (mut added, mut refused) = (Vec::new(), Vec::new());
        for source in self
            .dropped
            .take()
            .into_iter()
            .chain(pickers.take_picked_file())
        {
            if source.is_dir() || Pack::is_meant(&file_name(&source), &[]) {
                events.push(FileEvent::Outcome(self.open_another_studio(Some(&source))));
                continue;
            }
            match importing::import(&source, &self.project, history) {
                Ok(path) => added.push(path),
                Err(problem) => refused.push(FileEvent::Outcome(Err(problem))),
            }
        }
        if let Some(last) = added.last() {
            file_actions::rescan(&editor.engine.resource_manager);
            pickers.offer(last, editor.engine.user_interfaces.first());
            let names = Vec::from_iter(added.iter().map(|path| in_data(path))).join(", ");
            events.extend([
                FileEvent::Added(last.clone()),
                FileEvent::Outcome(Ok(format!("Added {names}."))),
            ]);
        }
        events.extend(refused);
        events.extend(self.io.take_refusal().map(|it| FileEvent::Outcome(Err(it))));
        events
    }
}

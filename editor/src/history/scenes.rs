//! Brings FyroxEd's own commands into the project's history, and its Undo and Redo to that.

use super::{Change, Direction, History, Obstacle, Place};
use crate::project::file_name;
use fyrox::core::Uuid;
use fyroxed_base::scene::{Selection, container::EditorSceneEntry};
use fyroxed_base::{Editor, Message, command::CommandStack};
use std::{cell::Cell, collections::HashMap, mem, rc::Rc};

/// How many edits a scene is ahead of its file. `None` once no Undo or Redo can lead back to that.
type Unsaved = Rc<Cell<Option<i32>>>;

#[derive(Default)]
pub struct SceneHistory {
    unsaved: HashMap<Uuid, Unsaved>,
    /// The commands of the scene in front, while FyroxEd's own Undo is kept from them.
    set_aside: Option<(Uuid, CommandStack)>,
    /// What was selected before the last message, if that was a command which edits the scene.
    edited: Option<Selection>,
}

/// One of FyroxEd's commands, which lies in its scene's own list.
struct SceneEdit {
    scene: Uuid,
    selection: Selection,
    unsaved: Unsaved,
}

impl SceneHistory {
    /// Call before FyroxEd handles a message.
    pub fn handle_message(&mut self, message: &Message, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_mut();
        match message {
            _ if Direction::asked_by(message).is_some() => {
                let commands = mem::replace(&mut entry.command_stack, CommandStack::new(false, 0));
                self.set_aside = Some((entry.id, commands));
            }
            Message::DoCommand(command) if command.is_significant() => {
                self.edited = Some(entry.selection.clone());
            }
            Message::SaveScene { id, .. } if let Some(unsaved) = self.unsaved.get(id) => {
                unsaved.set(Some(0))
            }
            _ => {}
        }
    }

    /// Call once FyroxEd has handled a message.
    pub fn catch_up(&mut self, editor: &mut Editor, history: &History) {
        if let Some((id, commands)) = self.set_aside.take()
            && let Some(entry) = editor.scenes.entry_by_scene_id_mut(id)
        {
            entry.command_stack = commands;
        }
        let Some(selection) = self.edited.take() else {
            return;
        };
        let entry = editor.scenes.current_scene_entry_ref();
        let unsaved = self
            .unsaved
            .entry(entry.id)
            .or_insert(Rc::new(Some(0).into()));
        unsaved.set(unsaved.get().filter(|&count| count >= 0).map(|it| it + 1));
        let scene = entry
            .path
            .as_deref()
            .map_or("the new scene".into(), file_name);
        let edit = SceneEdit {
            scene: entry.id,
            selection,
            unsaved: unsaved.clone(),
        };
        history.record(format!("an edit of {scene}"), edit);
    }
}

fn is_edit_at(index: usize, entry: &EditorSceneEntry) -> bool {
    entry.command_stack.commands[index].is_significant()
}

impl Change for SceneEdit {
    /// Passes over changes of selection, which FyroxEd counts as commands too.
    fn apply(&mut self, direction: Direction, editor: &mut Editor) -> Result<Place, Obstacle> {
        let entry = editor.scenes.entry_by_scene_id_mut(self.scene);
        let entry = entry.ok_or(Obstacle::Gone)?;
        let done = entry.command_stack.top.map_or(0, |top| top + 1);
        let all = entry.command_stack.commands.len();
        let passed = match direction {
            Direction::Undo => (0..done.min(all))
                .rev()
                .position(|it| is_edit_at(it, entry)),
            Direction::Redo => (done..all).position(|it| is_edit_at(it, entry)),
        };
        let EditorSceneEntry {
            controller,
            command_stack,
            selection,
            ..
        } = entry;
        for _ in 0..=passed.ok_or(Obstacle::Gone)? {
            match direction {
                Direction::Undo => controller.undo(command_stack, selection, &mut editor.engine),
                Direction::Redo => controller.redo(command_stack, selection, &mut editor.engine),
            }
        }
        if direction == Direction::Undo {
            let old_selection = mem::replace(selection, self.selection.clone());
            editor
                .message_sender
                .send(Message::SelectionChanged { old_selection });
        }
        let step = if direction == Direction::Undo { -1 } else { 1 };
        self.unsaved
            .set(self.unsaved.get().map(|count| count + step));
        entry.has_unsaved_changes = self.unsaved.get() != Some(0);
        Ok(Place::Scene(self.scene))
    }
}

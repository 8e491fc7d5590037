//! One list of undo steps for the whole project: designs, files, and every open scene and screen.
//!
//! FyroxEd keeps a list for each open scene, so its Undo takes back whatever was last done in the
//! tab in front, however long ago.

mod scenes;

pub use scenes::SceneHistory;

use bloom_content::diagnostic::Diagnostic;
use fyroxed_base::{Editor, Message, message::MessageSender};
use std::{cell::RefCell, path::PathBuf, rc::Rc};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

impl Direction {
    /// The step that one of FyroxEd's keys, menu items or buttons asks for.
    pub fn asked_by(message: &Message) -> Option<Self> {
        match message {
            Message::UndoCurrentSceneCommand => Some(Self::Undo),
            Message::RedoCurrentSceneCommand => Some(Self::Redo),
            _ => None,
        }
    }
}

/// Why a change can't be undone or redone.
pub enum Obstacle {
    /// What it changed is no more, such as a scene that has been closed. The step is skipped.
    Gone,
    /// A file can't be read or written. The step stays, to be tried again.
    File(Diagnostic),
}

impl From<Diagnostic> for Obstacle {
    fn from(problem: Diagnostic) -> Self {
        Self::File(problem)
    }
}

/// Something that has been done, and can be taken back.
pub trait Change {
    /// Undoes or redoes the change, and returns where that can be seen.
    fn apply(&mut self, direction: Direction, editor: &mut Editor) -> Result<Place, Obstacle>;
}

/// Where a change can be seen.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// A file, and the path of the field that has changed, which may be empty.
    File(PathBuf, String),
    /// An open scene or screen, by its id.
    Scene(fyrox::core::Uuid),
}

struct Step {
    /// What was done, as in "paint crater.board".
    name: String,
    /// The first is the one that is shown.
    changes: Vec<Box<dyn Change>>,
}

#[derive(Default)]
struct Steps {
    done: Vec<Step>,
    undone: Vec<Step>,
    is_changed: bool,
}

/// A shared handle to the project's undo steps.
#[derive(Clone)]
pub struct History {
    steps: Rc<RefCell<Steps>>,
    sender: MessageSender,
}

impl History {
    pub fn new(sender: MessageSender) -> Self {
        let steps = Rc::default();
        Self { steps, sender }
    }

    /// Adds a change that has just been made, as a step of its own.
    pub fn record(&self, name: String, change: impl Change + 'static) {
        let mut steps = self.steps.borrow_mut();
        let changes: Vec<Box<dyn Change>> = vec![Box::new(change)];
        steps.undone.clear();
        steps.done.push(Step { name, changes });
        steps.is_changed = true;
    }

    /// Makes the last step part of the one before it.
    pub fn join_last(&self) {
        if let [.., before, last] = &mut self.steps.borrow_mut().done[..] {
            before.changes.append(&mut last.changes);
        }
        self.steps
            .borrow_mut()
            .done
            .pop_if(|it| it.changes.is_empty());
    }

    /// Has the Inspector show the selection as it now is.
    pub fn refresh_inspector(&self) {
        self.sender.send(Message::ForceSync);
    }

    /// Whether any step has been made, undone or redone since the last call.
    pub fn take_change(&self) -> bool {
        std::mem::take(&mut self.steps.borrow_mut().is_changed)
    }

    /// Undoes or redoes one step. Returns its name and where it shows, or `None` if there is none.
    pub fn step(
        &self,
        direction: Direction,
        editor: &mut Editor,
    ) -> Result<Option<(String, Place)>, Diagnostic> {
        let Steps {
            done,
            undone,
            is_changed,
        } = &mut *self.steps.borrow_mut();
        let (from, to) = match direction {
            Direction::Undo => (done, undone),
            Direction::Redo => (undone, done),
        };
        *is_changed = true;
        while let Some(mut step) = from.pop() {
            match step.apply(direction, editor) {
                Ok(place) => return Ok(Some((to.push_mut(step).name.clone(), place))),
                Err(Obstacle::Gone) => {}
                Err(Obstacle::File(problem)) => {
                    from.push(step);
                    return Err(problem);
                }
            }
        }
        Ok(None)
    }
}

impl Step {
    /// The changes of one step are to different files, so their order doesn't matter.
    fn apply(&mut self, direction: Direction, editor: &mut Editor) -> Result<Place, Obstacle> {
        let (first, others) = self.changes.split_first_mut().ok_or(Obstacle::Gone)?;
        let place = first.apply(direction, editor)?;
        for change in others {
            if let Err(Obstacle::File(problem)) = change.apply(direction, editor) {
                fyrox::core::log::Log::warn(problem.to_string());
            }
        }
        Ok(place)
    }
}

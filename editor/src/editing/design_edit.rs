//! The undo step of every edit to a design.

use super::OpenDesign;
use crate::history::{Change, Direction, Obstacle, Place};
use crate::project::write_or_remove;
use bloom_content::files::DataFile;
use bloom_content::schema::{Schema, merge};
use fyroxed_base::Editor;
use std::{path::PathBuf, rc::Rc};

/// A design and its file at one moment.
pub struct Snapshot<F> {
    pub value: Rc<F>,
    /// The designer's own file, of which there is none while a built-in design is unchanged.
    pub bytes: Option<Vec<u8>>,
}

pub struct DesignEdit<F> {
    pub path: PathBuf,
    pub built_in: Option<DataFile>,
    /// The path of the field that has changed, which may be empty.
    pub field: String,
    pub before: Snapshot<F>,
    pub after: Snapshot<F>,
}

impl<F: Schema + Clone> DesignEdit<F> {
    /// Restores the file exactly. If it has been changed meanwhile, as in a text editor, sets only
    /// the fields that this edit has changed.
    pub(super) fn restore(&self, direction: Direction) -> Result<(), Obstacle> {
        let (from, to) = match direction {
            Direction::Undo => (&self.after, &self.before),
            Direction::Redo => (&self.before, &self.after),
        };
        if !self.path.exists() && self.built_in.is_none() {
            return Err(Obstacle::Gone);
        }
        let design = OpenDesign::open(&self.path, self.built_in.clone(), F::clone(&from.value));
        match design.problem() {
            None if design.snapshot().bytes == from.bytes && from.bytes != to.bytes => {
                write_or_remove(&self.path, to.bytes.as_deref())?;
            }
            _ => design.edit(|now| merge(&*from.value, &to.value, now)),
        }
        design
            .problem()
            .map_or(Ok(()), |problem| Err(problem.into()))
    }
}

impl<F: Schema + Clone> Change for DesignEdit<F> {
    fn apply(&mut self, direction: Direction, _: &mut Editor) -> Result<Place, Obstacle> {
        self.restore(direction)?;
        Ok(Place::File(self.path.clone(), self.field.clone()))
    }
}

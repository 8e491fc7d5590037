//! The undo step of every edit to a design.

use super::OpenDesign;
use bloom_content::schema::{Schema, merge};
use fyroxed_base::command::{CommandContext, CommandTrait};
use std::{fmt::Debug, rc::Rc};

/// Sets only the fields that differ between `before` and `after`, so that edits made meanwhile in
/// a text editor survive an undo.
#[derive(Debug)]
pub struct EditCommand<F> {
    name: String,
    design: OpenDesign<F>,
    before: Rc<F>,
    after: F,
}

impl<F> EditCommand<F> {
    pub fn new(name: &str, design: OpenDesign<F>, before: Rc<F>, after: F) -> Self {
        Self {
            name: name.to_owned(),
            design,
            before,
            after,
        }
    }
}

impl<F: Schema + Clone + Debug + 'static> CommandTrait for EditCommand<F> {
    /// The command saves the design's file, so the open scene must not be marked as unsaved.
    fn is_significant(&self) -> bool {
        false
    }

    fn name(&mut self, _: &dyn CommandContext) -> String {
        self.name.clone()
    }

    fn execute(&mut self, _: &mut dyn CommandContext) {
        self.design
            .edit(|now| merge(&*self.before, &self.after, now));
    }

    fn revert(&mut self, _: &mut dyn CommandContext) {
        self.design
            .edit(|now| merge(&self.after, &self.before, now));
    }
}

//! One undo step of any design.

use super::ledger::Ledger;
use bloom_content::{Schema, merge};
use fyroxed_base::{
    Message,
    command::{CommandContext, CommandTrait},
    message::MessageSender,
};
use std::{fmt::Debug, rc::Rc};

/// It touches only the fields that differ, so that what is edited as text meanwhile stays.
#[derive(Debug)]
struct Change<F> {
    name: String,
    ledger: Ledger<F>,
    before: Rc<F>,
    after: F,
}

impl<F: Schema + Clone + Debug + PartialEq + 'static> Ledger<F> {
    /// Edits it as a step that can be undone, under this name in the command stack.
    pub fn change(&self, sender: &MessageSender, name: &str, edit: impl FnOnce(&mut F)) {
        let before = self.value();
        let mut after = F::clone(&before);
        edit(&mut after);
        if after == *before {
            // The Inspector may be showing a value that was not taken.
            return sender.send(Message::ForceSync);
        }
        sender.do_command(Change {
            name: name.to_owned(),
            ledger: self.clone(),
            before,
            after,
        });
    }
}

impl<F: Schema + Clone + Debug + 'static> CommandTrait for Change<F> {
    /// It saves its own file, and leaves the scene as it was.
    fn is_significant(&self) -> bool {
        false
    }

    fn name(&mut self, _: &dyn CommandContext) -> String {
        self.name.clone()
    }

    fn execute(&mut self, _: &mut dyn CommandContext) {
        self.ledger
            .edit(|now| merge(&*self.before, &self.after, now));
    }

    fn revert(&mut self, _: &mut dyn CommandContext) {
        self.ledger
            .edit(|now| merge(&self.after, &self.before, now));
    }
}

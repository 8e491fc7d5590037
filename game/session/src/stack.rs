//! The screens that are open, each over the one that it goes back to.

use crate::{
    link::Exercise,
    network::Errand,
    screens::{Controller, Menu, Transition},
};

#[derive(Debug, Default)]
pub(crate) struct Stack {
    menu: Menu,
    over_it: Vec<Box<dyn Controller>>,
}

impl Stack {
    pub fn front(&self) -> &dyn Controller {
        self.over_it.last().map_or(&self.menu, AsRef::as_ref)
    }

    pub fn front_mut(&mut self) -> &mut dyn Controller {
        match self.over_it.last_mut() {
            Some(front) => front.as_mut(),
            None => &mut self.menu,
        }
    }

    /// The screens over the menu, from the bottom.
    pub fn over_the_menu(&self) -> impl ExactSizeIterator<Item = &dyn Controller> {
        self.over_it.iter().map(AsRef::as_ref)
    }

    /// The puzzle or the lesson that is in front, or under the help.
    pub fn exercise(&self) -> Option<Exercise> {
        (self.over_it.iter().rev()).find_map(|screen| screen.exercise())
    }

    /// What is wanted of a server, which holds while other screens lie over the one that wants it.
    pub fn errand(&self) -> Option<&Errand> {
        self.over_it.iter().find_map(|screen| screen.errand())
    }

    /// Whether another screen lies over the one that has the errand.
    pub fn covers_errand(&self) -> bool {
        self.over_it
            .last()
            .is_none_or(|front| front.errand().is_none())
    }

    pub fn follow(&mut self, transition: Transition) {
        match transition {
            Transition::Push(screen) => self.over_it.push(screen),
            Transition::Pop => drop(self.over_it.pop()),
            Transition::Replace(screen) => {
                self.over_it.pop();
                self.over_it.push(screen);
            }
            Transition::Reset(screen) => self.over_it = Vec::from_iter(screen),
        }
    }
}

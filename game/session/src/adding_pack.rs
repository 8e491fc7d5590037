//! Unpacks and checks a pack that has arrived, and only then stores it.

use crate::opening::{about_file, refuse};
use crate::screens::{Job, PackScreen, Transition};
use crate::{context::Context, output::Output};
use bloom_content::pack::{Pack, Unzipper};
use bloom_content::{diagnostic::Rejection, files::Bytes, library::Library, words::Message};
use bloom_media::PackChecker;
use bloom_storage::{addons::AddonStore, budget::Budget, budget::percent};
use std::ops::ControlFlow::{self, Break, Continue};

#[derive(Debug)]
pub(crate) struct AddPackJob {
    /// What the zip's file is called.
    name: String,
    zip: Bytes,
    /// The number of files that the game can use.
    files: usize,
    /// What is being done, until there is a verdict.
    step: Option<Step>,
    verdict: Option<Result<Pack, Rejection>>,
}

#[derive(Debug)]
enum Step {
    Unpacking(Box<Unzipper>),
    Checking(Pack, PackChecker),
}

impl AddPackJob {
    pub fn new(name: &str, zip: &[u8]) -> Self {
        let zip = Bytes::from(zip.to_vec());
        let unzipper = Unzipper::new(zip.clone()).map(Box::new);
        Self {
            name: name.to_owned(),
            zip,
            files: unzipper.as_ref().map_or(0, |it| it.files_left()),
            verdict: unzipper
                .as_ref()
                .err()
                .map(|cause| Err(cause.clone().into())),
            step: unzipper.ok().map(Step::Unpacking),
        }
    }

    fn refuse(&self, error: Rejection, context: &mut Context) {
        let details = error.problems.iter().map(|it| Output::Log(it.to_string()));
        context.outputs.extend(details);
        // A document or an app is a zip too, under a name that doesn't say so.
        let is_of_another_kind = !Pack::is_meant(&self.name, &[])
            && (error.message.id() == "pack-empty" || self.zip.len() > Pack::MAX_BYTES);
        match is_of_another_kind {
            true => refuse([about_file("file-foreign", &self.name)], context),
            false => refuse(
                [about_file("file-refused", &self.name), error.message],
                context,
            ),
        }
    }
}

impl Step {
    /// Unpacks or checks one file, or ends with the pack.
    fn next(self, budget: &mut Budget) -> Result<ControlFlow<Pack, Self>, Rejection> {
        Ok(Continue(match self {
            Self::Unpacking(unzipper) if unzipper.files_left() == 0 => {
                Self::Checking(Pack::unzip(*unzipper)?, PackChecker::default())
            }
            Self::Unpacking(mut unzipper) => {
                budget.spend_on_copying(unzipper.unpack_next()?);
                Self::Unpacking(unzipper)
            }
            Self::Checking(pack, mut checker) => match checker.check_next(&pack) {
                Some(decoded) => {
                    budget.spend_on_copying(decoded);
                    Self::Checking(pack, checker)
                }
                None => return checker.finish(&pack).map(|()| Break(pack)),
            },
        }))
    }
}

impl Job for AddPackJob {
    fn words(&self) -> [&'static str; 2] {
        ["working-pack", "working-line"]
    }

    fn percent(&self) -> usize {
        let done = match &self.step {
            Some(Step::Unpacking(unzipper)) => self.files - unzipper.files_left(),
            Some(Step::Checking(_, checker)) => self.files + checker.files_checked(),
            None => 2 * self.files,
        };
        percent(done, 2 * self.files)
    }

    fn advance(&mut self, budget: &mut Budget, _: &mut Context) -> bool {
        while !budget.is_spent()
            && let Some(step) = self.step.take()
        {
            match step.next(budget) {
                Ok(Continue(next)) => self.step = Some(next),
                Ok(Break(pack)) => self.verdict = Some(Ok(pack)),
                Err(error) => self.verdict = Some(Err(error)),
            }
        }
        self.step.is_none()
    }

    fn finish(mut self: Box<Self>, context: &mut Context) -> Option<Transition> {
        let added = self.verdict.take()?.and_then(|pack| {
            let add = |addons: &AddonStore| addons.add_pack(&self.name, &self.zip, &pack);
            Ok((context.saves.change_addons(add)?, pack))
        });
        let ((key, was_known), pack) = added.map_err(|error| self.refuse(error, context)).ok()?;
        let library = Library::new(&pack.files);
        let note = library.skipped_messages().first();
        let warning =
            note.map(|it| Message::new("pack-words-left-out").with("note", it.to_string()));
        Some(PackScreen::arrived(&key, was_known, warning))
    }
}

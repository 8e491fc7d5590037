//! The wait for work that is too long for one frame, such as a large import. It shows the progress
//! in the widgets of the wait for a server, and Back gives the work up.

use super::{Controller, Screen, Transition};
use crate::panel::{Control, Label, Panel};
use crate::{context::Context, online::PlayerGoal};
use bloom_content::words::Message;
use bloom_storage::budget::Budget;
use std::fmt;

const HEADLINE: Label = Label::named("Headline");
const REMARK: Label = Label::named("Remark");
const BACK: Control = Control::named("Back");

/// Work that is done in slices. Dropping it between any two must leave the store sound.
pub(crate) trait Job: fmt::Debug {
    /// The ids of the messages that say what is being done, and how far it has come.
    fn words(&self) -> [&'static str; 2];

    fn percent(&self) -> usize;

    /// Does a slice of the work. Returns whether it has ended.
    fn advance(&mut self, budget: &mut Budget, context: &mut Context) -> bool;

    /// What the screen that began the work wants of its server meanwhile.
    fn player_goal(&self) -> Option<PlayerGoal> {
        None
    }

    /// Acts on the result, on the screen that the work was begun from.
    fn finish(self: Box<Self>, context: &mut Context) -> Option<Transition>;
}

#[derive(Debug)]
pub(crate) struct Working {
    /// The job, until it has ended.
    job: Option<Box<dyn Job>>,
}

impl Working {
    /// Begins a job. A short one ends at once, and only a long one gets this screen.
    pub fn begin(mut job: impl Job + 'static, context: &mut Context) -> Option<Transition> {
        context.pace.note_press(context.clock.now());
        if job.advance(&mut { Budget::PRESS }, context) {
            return Box::new(job).finish(context);
        }
        context.announce(context.say(job.words()[0]));
        let job = Some(Box::new(job) as Box<dyn Job>);
        Some(Transition::push(Self { job }))
    }
}

impl Controller for Working {
    fn screen(&self) -> Screen {
        Screen::Connecting
    }

    fn advance(&mut self, context: &mut Context) -> Option<Transition> {
        let mut budget = context.pace.take_slice(context.clock.now())?;
        let ended = self.job.take_if(|job| job.advance(&mut budget, context));
        ended.map(Transition::PopAndFinish)
    }

    fn is_working(&self) -> bool {
        true
    }

    fn player_goal(&self) -> Option<PlayerGoal> {
        self.job.as_ref()?.player_goal()
    }

    fn is_still(&self, _: &Context) -> bool {
        false
    }

    fn describe(&self, panel: &mut Panel, _: &Context) {
        if let Some(job) = &self.job {
            let [headline, remark] = job.words();
            panel.say(HEADLINE, headline);
            panel.say(REMARK, Message::new(remark).with("percent", job.percent()));
        }
        panel.offer_main(BACK, true);
    }

    fn press(&mut self, control: Control, _: &mut Context) -> Option<Transition> {
        (control == BACK).then_some(Transition::Pop)
    }
}

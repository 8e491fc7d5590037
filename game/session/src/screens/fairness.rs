//! Evening out the next match: by the swap rule, or by a head start.

use super::prelude::*;
use crate::choices::{Choices, terms_of};
use crate::wording::Wording;
use bloom_storage::settings::Terms;

widgets! {
    buttons: [SwapOff, SwapOn, LessHeadStart, MoreHeadStart, Back],
    texts: [HeadStartName, HeadStartLine],
    optional: [Stage],
}

/// A head start is even, so that a draw stays impossible.
const STEP: i32 = 2;

#[derive(Debug)]
pub(crate) struct Fairness {
    choices: Choices,
}

impl Fairness {
    pub fn of(choices: Choices) -> Self {
        Self { choices }
    }
}

impl Controller for Fairness {
    fn screen(&self) -> Screen {
        Screen::Fairness
    }

    fn refresh(&mut self, context: &mut Context) {
        self.choices.terms = context.choices.terms;
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let next = self.choices.to_match(&context.library, 0);
        let (terms, most) = (
            terms_of(&next),
            next.position().board().largest_head_start(),
        );
        panel.offer_choice(Button::SwapOff, !terms.has_swap_rule);
        panel.offer_choice(Button::SwapOn, terms.has_swap_rule);
        panel.offer(Button::LessHeadStart, terms.own_head_start > -most);
        panel.offer(Button::MoreHeadStart, terms.own_head_start < most);
        let name = Wording::new(&next, context).head_start("fairness-head-start-for");
        panel.say(
            Text::HeadStartName,
            name.unwrap_or("fairness-no-head-start".into()),
        );
        panel.say(
            Text::HeadStartLine,
            if most > 0 {
                "fairness-head-start-line"
            } else {
                "fairness-only-bloom"
            },
        );
        panel.offer_main(Button::Back, true);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        let shown = terms_of(&self.choices.to_match(&context.library, 0));
        // A swap would hand the head start to whoever wants it, so choosing one clears the other.
        let mut terms = Terms::default();
        match Button::of(control)? {
            Button::SwapOff => terms.own_head_start = self.choices.own_terms().own_head_start,
            Button::SwapOn => terms.has_swap_rule = true,
            Button::LessHeadStart => terms.own_head_start = shown.own_head_start - STEP,
            Button::MoreHeadStart => terms.own_head_start = shown.own_head_start + STEP,
            Button::Back => return Some(Transition::Pop),
        }
        let mode = self.choices.mode;
        context.choices.is_fresh |= !mode.is_with_a_friend();
        context.change_settings(move |settings| *mode.terms_in(&mut settings.terms) = terms);
        self.refresh(context);
        None
    }
}

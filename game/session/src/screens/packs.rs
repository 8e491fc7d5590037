//! Every pack and single design that the player has added.

use super::pack::{PackScreen, or_report};
use super::{prelude::*, scrolling::Scrolling};
use crate::{output::Output, panel::Row, wording::AddonWording};
use bloom_content::{keys::Action, words::Message};
use bloom_rules::Side;
use bloom_storage::addons::Addon;
use std::cell::OnceCell;

widgets! {
    buttons: [Row1, List, Newer, Older, Restore, Open, Back],
    texts: [ListName, PackName, PackContents, Page, Remark],
    optional: [Stage],
}

#[derive(Debug, Default)]
pub(crate) struct Packs {
    packs: Vec<Addon>,
    /// The single designs by key, each read when its row first comes into view.
    designs: Vec<(String, OnceCell<Option<Box<Addon>>>)>,
    scrolling: Scrolling,
    /// Whether the list has opened by itself, since the last run stopped.
    is_after_a_stop: bool,
}

impl Packs {
    /// Opens the list, and says why the packs are left out.
    pub fn after_a_stop(context: &mut Context) -> Transition {
        let told = context.say("packs-after-a-stop");
        context.outputs.push(Output::Log(told.clone()));
        context.announce(told);
        Transition::push(Self {
            is_after_a_stop: true,
            ..Self::default()
        })
    }

    /// A row's addon, unless another window has just removed it.
    fn addon(&self, index: usize, context: &Context) -> Option<&Addon> {
        self.packs.get(index).or_else(|| {
            let (key, addon) = self.designs.get(index - self.packs.len())?;
            let read = || context.saves.addons().get(key).map(Box::new);
            addon.get_or_init(read).as_deref()
        })
    }

    fn restore(&mut self, context: &mut Context) -> Option<()> {
        let removed = or_report(context.saves.restore_addon(), context)??;
        let restored = Message::new("packs-restored").with("name", removed.about.name);
        context.announce(context.say(restored));
        self.refresh(context);
        Some(())
    }
}

impl Controller for Packs {
    fn screen(&self) -> Screen {
        Screen::Packs
    }

    fn refresh(&mut self, context: &mut Context) {
        self.packs = context.saves.addons().packs();
        let keys = context.saves.addons().design_keys().into_iter();
        self.designs = keys.map(|key| (key, OnceCell::new())).collect();
        (self.scrolling).set_length(self.packs.len() + self.designs.len());
        context.suggest_theme(None);
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        panel.say(Text::ListName, "packs-title");
        self.scrolling.describe_pager(panel, Text::Page);
        for (control, index) in self.scrolling.describe(panel) {
            let Some(addon) = self.addon(index, context) else {
                continue;
            };
            let wording = AddonWording::new(addon, context);
            panel.rows.push(Row {
                control,
                labels: vec![
                    (Text::PackName.into(), addon.about.name.clone()),
                    (Text::PackContents.into(), wording.counts()),
                ],
                position: Some(wording.position()),
                in_focus: Some(Side::Amber),
            });
        }
        if self.packs.is_empty() && self.designs.is_empty() {
            let invitation = match context.host.takes_drops {
                true => "packs-none",
                false => "packs-none-paste",
            };
            panel.say(Text::Remark, invitation);
        } else if self.is_after_a_stop && self.packs.iter().any(|it| it.is_left_out) {
            panel.say(Text::Remark, "packs-after-a-stop");
        }
        if context.saves.can_restore_addon() {
            panel.offer(Button::Restore, true);
        }
        panel.offer_all([Button::Open, Button::Back]);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        if let Some(index) = self.scrolling.press(control) {
            let addon = self.addon(index, context)?;
            return Some(Transition::push(PackScreen::listed(&addon.key)));
        }
        match Button::of(control)? {
            Button::Restore => self.restore(context)?,
            Button::Open => context.outputs.push(Output::Open),
            Button::Back => return Some(Transition::Pop),
            Button::Row1 | Button::List | Button::Newer | Button::Older => {}
        }
        None
    }

    fn list(&mut self) -> Option<&mut Scrolling> {
        Some(&mut self.scrolling)
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        (action == Action::Undo).then_some(Button::Restore.into())
    }
}

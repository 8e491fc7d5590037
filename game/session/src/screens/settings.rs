//! The player's preferences.

use super::{prelude::*, tally};
use bloom_content::{Message, Speed};

widgets! {
    buttons: [
        PreviousTheme, NextTheme, PreviousVolume, NextVolume, Slow, Normal, Fast, ReducedMotion,
        Effects, Coordinates, FullScreen, Back,
    ],
    texts: [ThemeName, VolumeName, Tally],
}

const VOLUME_STEP: u8 = 10;
const FULL_VOLUME: u8 = 100;

#[derive(Debug, Default)]
pub(crate) struct Settings {
    /// The results in each game, which take reading every match to count.
    totals: Option<String>,
}

impl Controller for Settings {
    fn screen(&self) -> Screen {
        Screen::Settings
    }

    fn refresh(&mut self, context: &mut Context) {
        if self.totals.is_none() {
            self.totals = Some(tally::totals(context));
        }
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let (preferences, settings) = (&context.preferences, &context.preferences.settings);
        let name = ["theme", preferences.theme_id(), "name"];
        panel.write(
            Text::ThemeName,
            panel.words.of_design(name, &context.theme().name),
        );
        let volume = match settings.muted {
            true => Message::new("settings-muted"),
            false => Message::new("settings-percent").with("percent", settings.volume),
        };
        panel.say(Text::VolumeName, volume);
        panel.write(Text::Tally, self.totals.as_deref().unwrap_or_default());
        panel.offer_all([Button::PreviousTheme, Button::NextTheme]);
        panel.offer(Button::PreviousVolume, settings.volume > 0);
        panel.offer(
            Button::NextVolume,
            settings.volume < FULL_VOLUME || settings.muted,
        );
        for (button, speed) in [Button::Slow, Button::Normal, Button::Fast]
            .into_iter()
            .zip(Speed::ALL)
        {
            panel.offer_choice(button, settings.speed == speed);
        }
        panel.offer_choice(Button::ReducedMotion, preferences.reduces_motion());
        panel.offer_choice(Button::Effects, settings.effects);
        panel.offer_choice(Button::Coordinates, settings.coordinates);
        if context.host.can_fill_screen {
            panel.offer_choice(Button::FullScreen, settings.full_screen);
        }
        panel.offer_main(Button::Back, true);
    }

    /// A change sets and never toggles, so that it means the same in every window.
    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        let (old, reduces) = (
            context.preferences.settings.clone(),
            context.preferences.reduces_motion(),
        );
        match Button::of(control)? {
            Button::PreviousTheme => step_theme(-1, context),
            Button::NextTheme => step_theme(1, context),
            Button::PreviousVolume => set_volume(old.volume.saturating_sub(VOLUME_STEP), context),
            Button::NextVolume => set_volume(FULL_VOLUME.min(old.volume + VOLUME_STEP), context),
            Button::Slow => context.change_settings(|new| new.speed = Speed::Slow),
            Button::Normal => context.change_settings(|new| new.speed = Speed::Normal),
            Button::Fast => context.change_settings(|new| new.speed = Speed::Fast),
            Button::ReducedMotion => {
                context.change_settings(move |new| new.reduced_motion = Some(!reduces))
            }
            Button::Effects => context.change_settings(move |new| new.effects = !old.effects),
            Button::Coordinates => {
                context.change_settings(move |new| new.coordinates = !old.coordinates)
            }
            Button::FullScreen => {
                context.change_settings(move |new| new.full_screen = !old.full_screen)
            }
            Button::Back => return Some(Transition::Pop),
        }
        None
    }
}

fn set_volume(volume: u8, context: &mut Context) {
    context.change_settings(move |settings| {
        settings.volume = volume;
        settings.muted = false;
    });
}

fn step_theme(step: isize, context: &mut Context) {
    let (themes, chosen) = (context.library.themes(), context.preferences.theme_id());
    let place = themes.iter().position(|theme| theme.id == chosen);
    let next = (place.unwrap_or_default() as isize + step).rem_euclid(themes.len() as isize);
    let id = themes[next as usize].id.clone();
    context.preferences.has_declined_suggestions = true;
    context.choose_theme(&id);
}

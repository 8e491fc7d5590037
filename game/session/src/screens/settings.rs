//! The screen of the player's settings.

use super::prelude::*;
use crate::choices::step_round;
use bloom_content::words::Message;
use bloom_storage::settings::{FULL_VOLUME, Speed};

widgets! {
    buttons: [
        PreviousTheme, NextTheme, PreviousVolume, NextVolume, Slow, Normal, Fast, ReducedMotion,
        Effects, Coordinates, FullScreen, PreviousLanguage, NextLanguage, Back,
    ],
    texts: [ThemeName, VolumeName, LanguageName, LanguageLine],
    optional: [PreviousLanguage, NextLanguage, LanguageName, LanguageLine],
}

const VOLUME_STEP: u8 = 10;

#[derive(Debug)]
pub(crate) struct SettingsScreen;

impl Controller for SettingsScreen {
    fn screen(&self) -> Screen {
        Screen::Settings
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let (preferences, settings) = (&context.preferences, context.settings());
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
        describe_language(panel, context);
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

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        let (old, reduces) = (
            context.settings().clone(),
            context.preferences.reduces_motion(),
        );
        match Button::of(control)? {
            Button::PreviousTheme => step_theme(-1, context),
            Button::NextTheme => step_theme(1, context),
            Button::PreviousLanguage => step_language(-1, context),
            Button::NextLanguage => step_language(1, context),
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

fn describe_language(panel: &mut Panel, context: &Context) {
    let name = context.say("language-name");
    let chosen = context.settings().language.as_deref();
    match chosen != Some(context.library.words().language()) {
        true => panel.say(
            Text::LanguageName,
            Message::new("language-of-system").with("name", name),
        ),
        false => panel.write(Text::LanguageName, name),
    }
    if let Some(note) = Some(context.say("language-note")).filter(|note| !note.is_empty()) {
        panel.write(Text::LanguageLine, note);
    }
    panel.offer_all([Button::PreviousLanguage, Button::NextLanguage]);
}

/// Goes through following the system and then each language. The system's own comes last, so that
/// the first step shows a change.
fn step_language(step: isize, context: &mut Context) {
    let words = context.library.words();
    let systems = words.language_for(context.preferences.system_languages());
    let mut languages = words.languages();
    let after = languages.iter().position(|tag| *tag == systems);
    languages.rotate_left(after.map_or(0, |place| place + 1));
    let choices = Vec::from_iter([None].into_iter().chain(languages.into_iter().map(Some)));
    let place = choices
        .iter()
        .position(|it| *it == context.settings().language);
    let language = choices[step_round(place, step, choices.len())].clone();
    context.change_settings(move |settings| settings.language.clone_from(&language));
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
    let id = themes[step_round(place, step, themes.len())].id.clone();
    context.preferences.ignore_suggested_themes(true);
    context.choose_theme(&id);
}

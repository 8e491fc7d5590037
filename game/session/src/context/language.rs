//! The language that the game speaks: the player's choice, or else the system's.

use super::Context;

impl Context {
    /// A chosen language whose files are gone stays chosen, in case they come back.
    pub fn follow_language(&mut self) {
        let preferences = &self.preferences;
        let wishes = preferences.settings.language.iter();
        let wishes = Vec::from_iter(wishes.chain(&preferences.system_languages));
        self.library.speak(&wishes);
    }

    /// Whether the language is the system's, and not one that the player has chosen.
    pub fn follows_system_language(&self) -> bool {
        self.preferences.settings.language.as_deref() != Some(self.library.words().language())
    }

    /// Goes through following the system and then each language. The system's own comes last, so
    /// that the first step shows a change.
    pub fn step_language(&mut self, step: isize) {
        let words = self.library.words();
        let systems = words.language_for(&self.preferences.system_languages);
        let mut languages = words.languages();
        let after = languages.iter().position(|tag| *tag == systems);
        languages.rotate_left(after.map_or(0, |place| place + 1));
        let choices = Vec::from_iter([None].into_iter().chain(languages.into_iter().map(Some)));
        let place = choices
            .iter()
            .position(|it| *it == self.preferences.settings.language);
        let next = (place.unwrap_or_default() as isize + step).rem_euclid(choices.len() as isize);
        let language = choices[next as usize].clone();
        self.change_settings(move |settings| settings.language.clone_from(&language));
    }
}

//! The player's settings in this run, and the theme and the language that follow from them.

use bloom_content::library::{DEFAULT_THEME, Library};
use bloom_content::theme::Theme;
use bloom_matches::link;
use bloom_storage::settings::{Settings, Speed};

/// A player who has chosen this theme needs it, so no board's suggestion replaces it.
const HIGH_CONTRAST_THEME: &str = "contrast";

#[derive(Clone, Debug, Default)]
pub(crate) struct Preferences {
    settings: Settings,
    /// A command line's or a link's theme, which lasts for this run only.
    linked_theme: Option<String>,
    /// The theme that goes with what is on the board.
    suggested_theme: Option<String>,
    /// Whether the player has picked a theme in this run, which then stays on every board.
    ignores_suggestions: bool,
    system_reduces_motion: bool,
    /// The system's languages, the most wanted first.
    system_languages: Vec<String>,
}

impl Preferences {
    pub fn new(settings: Settings, system_languages: Vec<String>) -> Self {
        Self {
            settings,
            system_languages,
            ..Self::default()
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings without saving them.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
    }

    /// The languages to speak, the most wanted first. A chosen one whose files are gone stays
    /// chosen, in case they come back.
    pub fn languages(&self) -> Vec<&String> {
        Vec::from_iter(self.settings.language.iter().chain(&self.system_languages))
    }

    pub fn system_languages(&self) -> &[String] {
        &self.system_languages
    }

    pub fn set_system_languages(&mut self, languages: Vec<String>) {
        self.system_languages = languages;
    }

    pub fn reduces_motion(&self) -> bool {
        self.settings
            .reduced_motion
            .unwrap_or(self.system_reduces_motion)
    }

    pub fn set_system_reduces_motion(&mut self, reduces: bool) {
        self.system_reduces_motion = reduces;
    }

    pub fn set_linked_theme(&mut self, id: String) {
        self.linked_theme = Some(id);
    }

    /// Adds the theme that a link chose, if one did, to another link.
    pub fn with_linked_theme(&self, link: String) -> String {
        match &self.linked_theme {
            Some(theme) => link::with_theme(&link, theme),
            None => link,
        }
    }

    /// Returns whether the suggestion has changed.
    pub fn suggest_theme(&mut self, id: Option<String>) -> bool {
        std::mem::replace(&mut self.suggested_theme, id) != self.suggested_theme
    }

    pub fn ignore_suggested_themes(&mut self, ignores: bool) {
        self.ignores_suggestions = ignores;
    }

    pub fn clear_temporary_themes(&mut self) {
        (self.linked_theme, self.suggested_theme) = (None, None);
    }

    pub fn theme_id(&self) -> &str {
        let is_open = !self.ignores_suggestions && self.settings.theme != HIGH_CONTRAST_THEME;
        let suggested = self.suggested_theme.as_deref().filter(|_| is_open);
        let temporary = self.linked_theme.as_deref().or(suggested);
        temporary.unwrap_or(&self.settings.theme)
    }

    /// The theme in use, at the player's speed and volume and with their effects. A chosen theme
    /// whose file is gone stays chosen, in case it comes back.
    pub fn theme(&self, library: &Library) -> Theme {
        let chosen = library
            .theme(self.theme_id())
            .or_else(|_| library.theme(DEFAULT_THEME));
        let mut theme = chosen
            .expect("a session's library has the default theme")
            .value
            .clone();
        let (settings, motion) = (&self.settings, &mut theme.motion);
        let stretch = match settings.speed {
            Speed::Slow => motion.slow_speed,
            Speed::Normal => 1.0,
            Speed::Fast => motion.fast_speed,
        };
        for seconds in [
            &mut motion.pop,
            &mut motion.petal_life,
            &mut motion.ripple,
            &mut motion.wave_gap,
            &mut motion.pip_travel,
            &mut motion.spark_travel,
            &mut motion.flip,
            &mut motion.afterglow,
            &mut motion.score_slide,
            &mut motion.longest_cascade,
            &mut motion.win_sweep,
            &mut motion.computer_pause,
        ] {
            *seconds *= stretch;
        }
        if self.reduces_motion() {
            // Cells still change wave by wave, but nothing flies, swells, drifts or flashes.
            motion.wave_gap += motion.spark_travel;
            motion.spark_travel = 0.0;
            for seconds in [
                &mut motion.pop,
                &mut motion.entrance,
                &mut motion.wobble,
                &mut motion.flip,
                &mut motion.pip_travel,
            ] {
                *seconds = f32::EPSILON;
            }
            motion.flip_swell = 0.0;
            motion.ripple_strength = 0.0;
            theme.backdrop.drift = 0.0;
            theme.post.aberration.enabled = false;
            theme.post.bloom.swell = theme.post.bloom.intensity;
        }
        let post = &mut theme.post;
        for enabled in [
            &mut post.bloom.enabled,
            &mut post.vignette.enabled,
            &mut post.grain.enabled,
            &mut post.fxaa.enabled,
            &mut post.aberration.enabled,
        ] {
            *enabled &= settings.effects;
        }
        theme.sound.volume *= f32::from(settings.volume) / 100.0;
        theme
    }
}

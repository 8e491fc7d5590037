//! What the player has chosen, and what that does to a theme.

use bloom_content::{Settings, Speed, Theme};

/// A player who has chosen this needs it, so no board's suggestion replaces it.
const PLAINEST_THEME: &str = "contrast";

/// What the player has chosen, and what stands in where they haven't.
#[derive(Clone, Debug, Default)]
pub(crate) struct Preferences {
    pub settings: Settings,
    /// A command line's or a link's theme, which lasts for this run only.
    pub theme_for_now: Option<String>,
    /// The one that goes with what is on the board.
    pub suggested_theme: Option<String>,
    /// Whether the player has picked a theme in this run, which then stays on every board.
    pub has_declined_suggestions: bool,
    pub system_reduces_motion: bool,
    /// The most wanted first.
    pub system_languages: Vec<String>,
}

/// A change to the settings that sets and never toggles, so that it means the same in every window.
pub(crate) type Change = Box<dyn Fn(&mut Settings)>;

impl Preferences {
    pub fn theme_id(&self) -> &str {
        let is_open = !self.has_declined_suggestions && self.settings.theme != PLAINEST_THEME;
        let suggested = self.suggested_theme.as_deref().filter(|_| is_open);
        let for_now = self.theme_for_now.as_deref().or(suggested);
        for_now.unwrap_or(&self.settings.theme)
    }

    pub fn reduces_motion(&self) -> bool {
        self.settings
            .reduced_motion
            .unwrap_or(self.system_reduces_motion)
    }

    /// A theme as this player wants it.
    pub fn tune(&self, mut theme: Theme) -> Theme {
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

//! The settings screen, and what the settings do to a theme.

use crate::{Control, Label, Panel};
use bloom_content::{Library, Settings, Speed, Theme};

const VOLUME_STEP: u8 = 10;
const SPEEDS: [(Control, Speed); 3] = [
    (Control::Slow, Speed::Slow),
    (Control::Normal, Speed::Normal),
    (Control::Fast, Speed::Fast),
];

/// What the player has chosen, and what stands in where they haven't.
#[derive(Clone, Debug, Default)]
pub(crate) struct Preferences {
    pub settings: Settings,
    /// A command line's or a link's theme, which lasts for this run only.
    pub theme_for_now: Option<String>,
    pub system_reduces_motion: bool,
}

/// A change to the settings that sets and never toggles, so that it means the same in every window.
pub(crate) type Change = Box<dyn Fn(&mut Settings)>;

impl Preferences {
    pub fn theme_id(&self) -> &str {
        self.theme_for_now
            .as_deref()
            .unwrap_or(&self.settings.theme)
    }

    fn reduces_motion(&self) -> bool {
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
            for seconds in [
                &mut motion.pop,
                &mut motion.entrance,
                &mut motion.wobble,
                &mut motion.flip,
                &mut motion.pip_travel,
            ] {
                *seconds = f32::EPSILON;
            }
            (
                motion.petals,
                motion.flip_swell,
                motion.ripple_strength,
                theme.backdrop.drift,
            ) = (0, 0.0, 0.0, 0.0);
            (theme.post.aberration.enabled, theme.post.bloom.swell) =
                (false, theme.post.bloom.intensity);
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

    /// What a control does to the settings, if it is one of theirs.
    pub fn change(&mut self, control: Control, library: &Library) -> Option<Change> {
        fn set<T: Clone + 'static>(field: fn(&mut Settings) -> &mut T, value: T) -> Option<Change> {
            Some(Box::new(move |settings| *field(settings) = value.clone()))
        }
        let now = &self.settings;
        match control {
            Control::PreviousTheme | Control::NextTheme => {
                let themes = library.themes();
                let index = themes
                    .iter()
                    .position(|theme| theme.id == self.theme_id())
                    .unwrap_or_default();
                let step = if control == Control::NextTheme {
                    1
                } else {
                    themes.len() - 1
                };
                Some(self.choose_theme(&themes[(index + step) % themes.len()].id))
            }
            Control::PreviousVolume | Control::NextVolume => {
                let volume = if control == Control::NextVolume {
                    (now.volume + VOLUME_STEP).min(100)
                } else {
                    now.volume.saturating_sub(VOLUME_STEP)
                };
                Some(Box::new(move |settings| {
                    (settings.volume, settings.muted) = (volume, false)
                }))
            }
            Control::Mute | Control::Unmute => set(|settings| &mut settings.muted, !now.muted),
            Control::ReducedMotion => set(
                |settings| &mut settings.reduced_motion,
                Some(!self.reduces_motion()),
            ),
            Control::Effects => set(|settings| &mut settings.effects, !now.effects),
            Control::Coordinates => set(|settings| &mut settings.coordinates, !now.coordinates),
            Control::FullScreen => set(|settings| &mut settings.full_screen, !now.full_screen),
            _ => set(
                |settings| &mut settings.speed,
                SPEEDS.iter().find(|(each, _)| *each == control)?.1,
            ),
        }
    }

    pub fn choose_theme(&mut self, id: &str) -> Change {
        let id = id.to_owned();
        self.theme_for_now = None;
        Box::new(move |settings| settings.theme.clone_from(&id))
    }

    pub fn describe(&self, panel: &mut Panel, theme: &Theme, library: &Library) {
        let settings = &self.settings;
        panel.say(Label::ThemeName, &theme.name);
        panel.say(
            Label::VolumeName,
            if settings.muted {
                "Muted".into()
            } else {
                format!("{}%", settings.volume)
            },
        );
        panel.offer(Control::PreviousTheme, true);
        panel.offer(Control::NextTheme, true);
        panel.offer(Control::PreviousVolume, settings.volume > 0);
        panel.offer(Control::NextVolume, settings.volume < 100 || settings.muted);
        for (control, speed) in SPEEDS {
            panel.offer_choice(control, settings.speed == speed);
        }
        panel.offer_choice(Control::ReducedMotion, self.reduces_motion());
        panel.offer_choice(Control::Effects, settings.effects);
        panel.offer_choice(Control::Coordinates, settings.coordinates);
        panel.offer_choice(Control::FullScreen, settings.full_screen);
        panel.offer(Control::Back, true);

        let line = |tier: &bloom_content::Entry<bloom_content::TierFile>| {
            settings.tally.get(&tier.id).map(|tally| {
                format!(
                    "{}: {} won, {} lost",
                    tier.value.name, tally.wins, tally.losses
                )
            })
        };
        let lines: Vec<_> = library.tiers().iter().filter_map(line).collect();
        panel.say(
            Label::Tally,
            if lines.is_empty() {
                "No match against the computer is finished yet.".into()
            } else {
                lines.join("\n")
            },
        );
    }
}

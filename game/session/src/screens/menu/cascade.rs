//! The cascade that the board beside the menu plays now and then. It is only a look, laid over the
//! board in play, so it makes no sound, tells a screen reader nothing and keeps nothing awake.

use crate::context::Context;
use bloom_content::theme::Theme;
use bloom_rules::{Played, Position};
use bloom_view::motion::{Beat, BoardLook, Playback, Timeline, choreography};

/// How many random moves are tried for one cascade.
const MOVES_TRIED: usize = 400;
/// A longer cascade would not end before the game rests.
const MOST_WAVES: usize = 4;
/// The wait before the first cascade and between two, in the theme's `demo_pause`s.
const FIRST_WAIT: f32 = 1.5;
const LATER_WAIT: f32 = 6.0;

#[derive(Debug, Default)]
pub(super) struct Cascade {
    playback: Playback,
    /// When the next cascade begins, once that is planned.
    due: Option<f64>,
}

impl Cascade {
    pub fn advance(&mut self, context: &Context) {
        let (now, theme) = (context.clock.now(), context.theme());
        let awake = context.clock.seconds_at_full_speed();
        let after = |pauses: f32| now + f64::from(pauses * theme.motion.demo_pause);
        if awake <= 0.0 || context.preferences.reduces_motion() {
            *self = Self::default();
            return;
        }
        // The notes are dropped.
        self.playback.advance(now);
        if now < *self.due.get_or_insert(after(FIRST_WAIT)) {
            return;
        }
        let shown = context.board.position();
        let found = find(shown, now.to_bits());
        let timeline = found.map(|(before, played)| visit(shown, &before, &played, theme));
        let timeline = timeline.filter(|it| f64::from(it.end()) < awake);
        let seconds = timeline.as_ref().map_or(0.0, Timeline::end);
        self.due = Some(after(LATER_WAIT) + f64::from(seconds));
        if let Some(timeline) = timeline {
            (self.playback).start(BoardLook::still(shown, None), timeline, now);
        }
    }

    /// The board's look, while a cascade is playing.
    pub fn look(&self, context: &Context) -> Option<BoardLook> {
        (self.playback).look(context.clock.now(), &context.theme().motion)
    }
}

/// The longest cascade among random moves from `shown`, with the position before it.
fn find(shown: &Position, seed: u64) -> Option<(Position, Played)> {
    let (mut rng, mut position) = (fastrand::Rng::with_seed(seed), shown.clone());
    let (mut longest, mut most_waves) = (None, 0);
    for _ in 0..MOVES_TRIED {
        let cell = rng.choice(position.legal_moves());
        let played = cell.and_then(|cell| position.play(cell).ok());
        let Some(played) = played.filter(|played| played.after.winner().is_none()) else {
            position = shown.board().start();
            continue;
        };
        let before = std::mem::replace(&mut position, played.after.clone());
        if (most_waves + 1..=MOST_WAVES).contains(&played.waves.len()) {
            most_waves = played.waves.len();
            longest = Some((before, played));
        }
    }
    longest
}

/// Goes from `shown` to `before`, plays the move, and comes back.
fn visit(shown: &Position, before: &Position, played: &Played, theme: &Theme) -> Timeline<Beat> {
    let leap = |from: &Position, to: &Position| {
        let change = |cell| Timeline::at_once(Beat::Change(cell, to.tile(cell)));
        Timeline::together(to.board().cells().map(change)).then(choreography::jump(from, to, theme))
    };
    let pause = theme.motion.demo_pause;
    Timeline::sequence([
        leap(shown, before),
        Timeline::wait(pause / 2.0),
        choreography::play(before, played, theme),
        Timeline::wait(pause),
        leap(&played.after, shown),
    ])
}

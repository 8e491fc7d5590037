//! An animation as an immutable value, sampled at a time.

use crate::sound::Cue;

#[derive(Clone, Debug)]
struct Span<B> {
    start: f32,
    seconds: f32,
    trails: bool,
    beat: B,
}

/// Beats and sound cues, each at its time.
#[derive(Clone, Debug)]
pub struct Timeline<B> {
    spans: Vec<Span<B>>,
    cues: Vec<(f32, Cue)>,
    length: f32,
}

impl<B> Timeline<B> {
    pub fn wait(seconds: f32) -> Self {
        Self {
            spans: Vec::new(),
            cues: Vec::new(),
            length: seconds,
        }
    }

    pub fn tween(seconds: f32, beat: B) -> Self {
        let spans = vec![Span {
            start: 0.0,
            seconds,
            trails: false,
            beat,
        }];
        Self {
            spans,
            ..Self::wait(seconds)
        }
    }

    /// A tween that nothing waits for.
    pub fn trail(seconds: f32, beat: B) -> Self {
        let spans = vec![Span {
            start: 0.0,
            seconds,
            trails: true,
            beat,
        }];
        Self {
            spans,
            ..Self::wait(0.0)
        }
    }

    pub fn at_once(beat: B) -> Self {
        Self::tween(0.0, beat)
    }

    pub fn cue(cue: Cue) -> Self {
        Self {
            cues: vec![(0.0, cue)],
            ..Self::wait(0.0)
        }
    }

    pub fn then(self, next: Self) -> Self {
        let end = self.length;
        self.with(end, next)
    }

    pub fn sequence(parts: impl IntoIterator<Item = Self>) -> Self {
        parts.into_iter().fold(Self::wait(0.0), Self::then)
    }

    pub fn together(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::stagger(0.0, parts)
    }

    pub fn stagger(gap: f32, parts: impl IntoIterator<Item = Self>) -> Self {
        let add = |all: Self, (index, part)| all.with(index as f32 * gap, part);
        parts.into_iter().enumerate().fold(Self::wait(0.0), add)
    }

    /// Speeds up to fit. Trails keep their length, so that a long cascade doesn't strobe.
    pub fn at_most(mut self, seconds: f32) -> Self {
        if self.length > seconds {
            let share = seconds / self.length;
            for span in &mut self.spans {
                span.start *= share;
                span.seconds *= if span.trails { 1.0 } else { share };
            }
            self.cues.iter_mut().for_each(|(time, _)| *time *= share);
            self.length = seconds;
        }
        self
    }

    fn with(mut self, delay: f32, other: Self) -> Self {
        let later = |span: Span<B>| Span {
            start: span.start + delay,
            ..span
        };
        self.spans.extend(other.spans.into_iter().map(later));
        self.cues.extend(
            other
                .cues
                .into_iter()
                .map(|(time, cue)| (time + delay, cue)),
        );
        self.length = self.length.max(delay + other.length);
        self
    }

    /// When whatever comes next may start.
    pub fn length(&self) -> f32 {
        self.length
    }

    /// When the last trail has faded.
    pub fn end(&self) -> f32 {
        self.spans
            .iter()
            .map(|span| span.start + span.seconds)
            .fold(self.length, f32::max)
    }

    /// Every beat that has begun, in the order written, with its progress from 0 to 1.
    pub fn sample(&self, time: f32) -> impl Iterator<Item = (&B, f32)> {
        self.spans
            .iter()
            .filter(move |span| span.start <= time)
            .map(move |span| {
                let elapsed = time - span.start;
                (
                    &span.beat,
                    if elapsed >= span.seconds {
                        1.0
                    } else {
                        elapsed / span.seconds
                    },
                )
            })
    }

    pub fn cues(&self, during: std::ops::Range<f32>) -> impl Iterator<Item = (f32, Cue)> {
        self.cues
            .iter()
            .filter(move |(time, _)| during.contains(time))
            .copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sampled(timeline: &Timeline<char>, time: f32) -> Vec<(char, f32)> {
        timeline
            .sample(time)
            .map(|(&beat, progress)| (beat, progress))
            .collect()
    }

    #[test]
    fn beats_follow_each_other_but_not_trails() {
        let timeline = Timeline::trail(8.0, 't')
            .then(Timeline::tween(2.0, 'a'))
            .then(Timeline::stagger(
                1.0,
                [Timeline::tween(2.0, 'b'), Timeline::at_once('c')],
            ));
        assert_eq!(sampled(&timeline, 1.0), [('t', 0.125), ('a', 0.5)]);
        assert_eq!(
            sampled(&timeline, 3.0),
            [('t', 0.375), ('a', 1.0), ('b', 0.5), ('c', 1.0)]
        );
        assert_eq!((timeline.length(), timeline.end()), (4.0, 8.0));
    }

    #[test]
    fn a_long_timeline_speeds_up_and_its_trails_do_not() {
        let timeline = Timeline::tween(4.0, 'a')
            .then(Timeline::trail(1.0, 't'))
            .at_most(2.0);
        assert_eq!(sampled(&timeline, 2.5), [('a', 1.0), ('t', 0.5)]);
    }
}

//! The timelines that are running, and the look that they give.

use super::{Beat, BoardLook, Timeline};
use crate::Cue;
use bloom_content::theme::Motion;

/// A cue that is later than this, in seconds, is dropped: silence beats a burst.
const STALE: f32 = 0.25;

#[derive(Clone, Debug)]
struct Show {
    from: BoardLook,
    timeline: Timeline<Beat>,
    started: f64,
    heard_until: f32,
}

/// A new timeline plays over the trails of the last.
#[derive(Clone, Debug, Default)]
pub(crate) struct Playback {
    shows: Vec<Show>,
}

impl Show {
    fn time(&self, now: f64) -> f32 {
        (now - self.started) as f32
    }
}

impl Playback {
    pub fn start(&mut self, from: BoardLook, timeline: Timeline<Beat>, now: f64) {
        if self.is_busy(now) {
            self.skip();
        }
        self.shows.push(Show {
            from,
            timeline,
            started: now,
            heard_until: 0.0,
        });
    }

    pub fn skip(&mut self) {
        self.shows.clear();
    }

    /// Drops the sounds of all that is playing.
    pub fn hush(&mut self) {
        for show in &mut self.shows {
            show.heard_until = f32::INFINITY;
        }
    }

    /// Forgets what has ended, and returns the sounds that have come due: one of a voice at most.
    pub fn advance(&mut self, now: f64) -> Vec<Cue> {
        let mut cues = Vec::new();
        for show in &mut self.shows {
            let time = show.time(now).next_up();
            cues.extend(show.timeline.cues(show.heard_until.max(time - STALE)..time));
            show.heard_until = show.heard_until.max(time);
        }
        let has_ended = |show: &&Show| show.time(now) >= show.timeline.end();
        self.shows
            .drain(..self.shows.iter().take_while(has_ended).count());
        cues.dedup_by_key(|cue| cue.voice);
        cues
    }

    /// Whether something that matters is still to be seen. Trails don't count.
    pub fn is_busy(&self, now: f64) -> bool {
        self.shows
            .iter()
            .any(|show| show.time(now) < show.timeline.length())
    }

    pub fn is_still(&self) -> bool {
        self.shows.is_empty()
    }

    /// The look at this instant, unless nothing is playing.
    pub fn look(&self, now: f64, motion: &Motion) -> Option<BoardLook> {
        let mut look = self.shows.first()?.from.clone();
        for show in &self.shows {
            for (beat, progress) in show.timeline.sample(show.time(now)) {
                look.apply(beat, progress, motion);
            }
        }
        Some(look)
    }
}

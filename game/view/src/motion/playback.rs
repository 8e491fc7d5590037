//! The timelines that are running, and the look that they give.

use super::{Beat, BoardLook, Timeline};
use crate::sound::{Note, SoundCommand};
use bloom_content::theme::Motion;

/// A cue that is later than this, in seconds, is dropped rather than played with others at once.
const STALE: f32 = 0.25;

#[derive(Clone, Debug)]
struct Show {
    from: BoardLook,
    timeline: Timeline<Beat>,
    started: f64,
    heard_until: f32,
}

/// The running timelines. A new one plays over the trails of the last.
#[derive(Clone, Debug, Default)]
pub struct Playback {
    shows: Vec<Show>,
    /// Whether a phrase that has gone out has since been skipped.
    is_cut_short: bool,
}

impl Show {
    fn time(&self, now: f64) -> f32 {
        (now - self.started) as f32
    }

    /// The sounds that are yet to be heard, timed from this instant.
    fn notes(&self, time: f32) -> impl Iterator<Item = Note> {
        let ahead = self.heard_until.max(time - STALE)..f32::INFINITY;
        let mut cues = self.timeline.cues(ahead).peekable();
        // A phrase that starts late keeps its rhythm.
        let start = cues.peek().map_or(time, |&(first, _)| first.min(time));
        cues.map(move |(at, cue)| Note {
            after: (at - start).max(0.0),
            cue,
        })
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
        let is_sounding = |show: Show| show.heard_until > 0.0 && show.notes(0.0).count() > 0;
        self.is_cut_short |= self.shows.drain(..).any(is_sounding);
    }

    /// Drops the sounds of all that is playing.
    pub fn hush(&mut self) {
        for show in &mut self.shows {
            show.heard_until = f32::INFINITY;
        }
    }

    /// Forgets what has ended, and returns each new timeline's sounds.
    pub fn advance(&mut self, now: f64) -> Vec<SoundCommand> {
        let is_cut_short = std::mem::take(&mut self.is_cut_short);
        let mut commands = Vec::from_iter(is_cut_short.then_some(SoundCommand::Stop));
        for show in &mut self.shows {
            let time = show.time(now).next_up();
            if show.heard_until == 0.0 {
                let notes: Vec<_> = show.notes(time).collect();
                commands.extend((!notes.is_empty()).then_some(SoundCommand::Play(notes)));
            }
            show.heard_until = show.heard_until.max(time);
        }
        let has_ended = |show: &&Show| show.time(now) >= show.timeline.end();
        self.shows
            .drain(..self.shows.iter().take_while(has_ended).count());
        commands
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

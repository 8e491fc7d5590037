//! The help screen's looping demo.

use crate::motion::{Aim, Beat, BoardLook, Timeline, choreography};
use crate::{Control, Label, Panel};
use bloom_content::{Fault, Guide, Theme};

#[derive(Clone, Debug)]
pub(crate) struct Demo {
    guide: Guide,
    start: BoardLook,
    timeline: Timeline<Beat>,
    opened: f64,
    /// It stops here unless woken, so that a help screen left open rests too.
    until: f64,
}

impl Demo {
    pub fn new(guide: &Guide, theme: &Theme, now: f64) -> Result<Self, Fault> {
        let (start, moves) = guide.demo()?;
        let pause = theme.motion.demo_pause;
        let befores = std::iter::once(&start).chain(moves.iter().map(|played| &played.after));
        let steps = befores
            .zip(&moves)
            .enumerate()
            .map(|(index, (before, played))| {
                Timeline::at_once(Beat::Caption(index))
                    .then(Timeline::tween(pause, Beat::Aim(Aim::new(before, played))))
                    .then(choreography::play(before, played, theme))
                    .then(Timeline::wait(pause))
            });
        let timeline = choreography::entrance(start.board(), theme)
            .then(Timeline::wait(theme.motion.entrance))
            .then(Timeline::sequence(steps))
            .then(Timeline::wait(pause));
        let start = BoardLook::still(&start, None);
        let mut demo = Self {
            guide: guide.clone(),
            start,
            timeline,
            opened: now,
            until: now,
        };
        demo.wake(now, theme);
        Ok(demo)
    }

    pub fn wake(&mut self, now: f64, theme: &Theme) {
        if self.is_still(now) {
            self.opened = now;
        }
        let length = f64::from(self.timeline.end());
        let loops =
            ((now - self.opened) / length).ceil().max(1.0) + f64::from(theme.motion.demo_repeats);
        self.until = self.opened + loops * length;
    }

    pub fn is_still(&self, now: f64) -> bool {
        now >= self.until
    }

    pub fn describe(&self, panel: &mut Panel, look: &BoardLook) {
        panel.say(Label::GameName, &self.guide.name);
        panel.say(Label::Rule, &self.guide.rule);
        panel.say(Label::Goal, &self.guide.goal);
        panel.say(Label::Caption, &self.guide.moves[look.caption].1);
        panel.offer(Control::Back, true);
    }

    pub fn look(&self, now: f64, theme: &Theme) -> BoardLook {
        let length = self.timeline.end();
        let time = if self.is_still(now) {
            length
        } else {
            (now - self.opened) as f32 % length
        };
        let mut look = self.start.clone();
        for (beat, progress) in self.timeline.sample(time) {
            look.apply(beat, progress, &theme.motion);
        }
        look
    }
}

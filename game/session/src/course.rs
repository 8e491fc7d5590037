//! One game's lessons, each a single move.

use crate::{
    Control, Label, Output, Panel,
    context::Context,
    gesture::Stroke,
    motion::{Aim, BoardLook, Playback, choreography},
};
use bloom_content::{Lesson, Theme};
use bloom_rules::{Game, Played, Position};

#[derive(Clone, Debug)]
pub(crate) struct Course {
    /// Each with its position, and never none.
    lessons: Vec<(Lesson, Position)>,
    index: usize,
    attempt: Option<Played>,
    aim: Option<Aim>,
    playback: Playback,
}

impl Course {
    pub fn new(game: Game, context: &mut Context) -> Option<Self> {
        let lessons = context
            .library
            .lessons()
            .iter()
            .map(|entry| &entry.value)
            .filter(|lesson| lesson.game() == game);
        let lessons: Vec<_> = lessons
            .filter_map(|lesson| Some((lesson.clone(), lesson.start().ok()?)))
            .collect();
        let mut course = (!lessons.is_empty()).then(|| Self {
            lessons,
            index: 0,
            attempt: None,
            aim: None,
            playback: Playback::default(),
        })?;
        course.begin(0, context);
        Some(course)
    }

    fn begin(&mut self, index: usize, context: &mut Context) {
        (self.index, self.attempt, self.aim) = (index, None, None);
        self.playback.skip();
        self.playback.start(
            self.still(),
            choreography::entrance(self.start().board(), context.theme),
            context.now,
        );
        context
            .outputs
            .push(Output::Announce(self.text().to_owned()));
    }

    fn start(&self) -> &Position {
        &self.lessons[self.index].1
    }

    /// Whether the move that has been made solves the lesson.
    fn outcome(&self) -> Option<bool> {
        self.attempt
            .as_ref()
            .map(|played| self.lessons[self.index].0.is_met(played))
    }

    fn text(&self) -> &str {
        let lesson = &self.lessons[self.index].0;
        self.outcome().map_or(&lesson.task, |is_met| {
            if is_met {
                &lesson.praise
            } else {
                &lesson.retry
            }
        })
    }

    pub fn takes_a_move(&self) -> bool {
        self.attempt.is_none()
    }

    pub fn follow(&mut self, stroke: Stroke, context: &mut Context) {
        self.aim = None;
        match stroke {
            _ if !self.takes_a_move() => {}
            Stroke::Press(Some(cell)) | Stroke::Aim(Some(cell)) => {
                self.aim = Aim::at(self.start(), cell)
            }
            Stroke::Release(Some(cell)) => {
                let (from, played) = (self.still(), self.start().play(cell).ok());
                let timeline = match &played {
                    Some(played) => choreography::play(self.start(), played, context.theme),
                    None => choreography::refusal(cell, context.theme),
                };
                self.playback.start(from, timeline, context.now);
                self.attempt = played;
                context
                    .outputs
                    .push(Output::Announce(self.text().to_owned()));
            }
            _ => {}
        }
    }

    /// Follows `Retry` or `NextLesson`.
    pub fn go_on(&mut self, context: &mut Context) {
        self.begin(
            self.index + usize::from(self.outcome() == Some(true)),
            context,
        );
    }

    pub fn advance(&mut self, context: &mut Context) {
        context.outputs.extend(
            self.playback
                .advance(context.now)
                .into_iter()
                .map(Output::Sound),
        );
    }

    pub fn is_still(&self) -> bool {
        self.playback.is_still()
    }

    fn still(&self) -> BoardLook {
        match &self.attempt {
            Some(played) => BoardLook::still(&played.after, Some(played.cell)),
            None => BoardLook::still(self.start(), None),
        }
    }

    pub fn look(&self, now: f64, theme: &Theme) -> BoardLook {
        let look = self
            .playback
            .look(now, &theme.motion)
            .unwrap_or_else(|| self.still());
        BoardLook {
            aim: self.aim.clone(),
            ..look
        }
    }

    pub fn describe(&self, panel: &mut Panel) {
        panel.say(
            Label::LessonStep,
            format!("LESSON {} OF {}", self.index + 1, self.lessons.len()),
        );
        panel.say(Label::LessonName, &self.lessons[self.index].0.name);
        panel.say(Label::LessonText, self.text());
        panel.in_focus = Some(self.start().turn());
        panel.offer(Control::Leave, true);
        match self.outcome() {
            Some(false) => panel.offer(Control::Retry, true),
            outcome if self.index + 1 < self.lessons.len() => {
                panel.offer(Control::NextLesson, outcome.is_some())
            }
            outcome => panel.offer(Control::Finish, outcome.is_some()),
        }
    }
}

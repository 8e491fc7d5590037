//! What each intent does.

use super::Session;
use crate::{
    Control, Intent, Phase, Pointer, Screen,
    gesture::{Gesture, Stroke},
    sheet::Sheet,
};
use bloom_ai::Answer;

impl Session {
    /// Acts on an intent, at the time last given to [`Self::advance`].
    pub fn handle(&mut self, intent: Intent) {
        let is_news = match intent {
            Intent::Answer(_) | Intent::Arrange(_) | Intent::Blur => false,
            Intent::Resize(viewport) => self.is_minimised || viewport != self.viewport,
            _ => true,
        };
        if is_news {
            self.wake();
        }
        match intent {
            Intent::Pointer(pointer) => self.point(pointer),
            Intent::Key(key) => {
                self.has_had_gesture = true;
                if let Some(action) = self
                    .library
                    .key_maps()
                    .iter()
                    .find_map(|keys| keys.value.action(&key))
                {
                    self.act(action);
                }
            }
            Intent::Use(control) => self.use_control(control),
            Intent::Resize(viewport) if viewport.is_empty() => self.is_minimised = true,
            Intent::Resize(viewport) => {
                self.is_minimised = false;
                if std::mem::replace(&mut self.viewport, viewport) != viewport {
                    self.shown.glide_from = None;
                    self.drop_gesture();
                }
            }
            Intent::Arrange(places) => self.places = places,
            Intent::Blur => self.drop_gesture(),
            Intent::Visible(visible) => {
                self.is_hidden = !visible;
                self.drop_gesture();
            }
            Intent::Answer(answer) => self.hear(&answer),
            Intent::ReduceMotion(reduce) => {
                self.preferences.system_reduces_motion = reduce;
                self.retune();
            }
            Intent::LeftFullScreen => {
                self.change_settings(Box::new(|settings| settings.full_screen = false))
            }
        }
        self.settle();
    }

    pub(super) fn wake(&mut self) {
        self.clock.stay_awake(self.theme.motion.rest_after);
        if let Some(Sheet::Help(demo)) = &mut self.sheet {
            demo.wake(self.clock.now, &self.theme);
        }
    }

    fn hear(&mut self, answer: &Answer) {
        let outcome = match self.parts() {
            (_, Some(Sheet::Review(review)), _) => review.hear(answer),
            (Some(table), _, mut context) => table.hear(answer, &mut context),
            _ => Ok(()),
        };
        if let Err(cause) = outcome {
            self.report_thinker(&cause);
        }
    }

    fn drop_gesture(&mut self) {
        self.gestures.reset();
        self.stroke(Stroke::Cancel);
    }

    fn point(&mut self, pointer: Pointer) {
        self.has_had_gesture |= matches!(pointer.phase, Phase::Down | Phase::Up);
        if std::mem::take(&mut self.focus.is_shown) {
            self.focus.set(None);
            self.stroke(Stroke::Cancel);
        }
        let (gesture, layout) = (self.gestures.read(pointer, self.clock.now), self.layout());
        match gesture {
            Some(Gesture::Click(control)) => self.use_control(control),
            Some(Gesture::Press(at)) => self.stroke(Stroke::Press(layout.cell_at(at))),
            Some(Gesture::Aim(at)) => self.stroke(Stroke::Aim(layout.cell_at(at))),
            Some(Gesture::Release(at)) => self.stroke(Stroke::Release(layout.cell_at(at))),
            Some(Gesture::Cancel) => self.stroke(Stroke::Cancel),
            None => {}
        }
        if let (Some(Control::Chart), Some(Sheet::Review(review))) =
            (self.gestures.pressed_control(), &mut self.sheet)
            && let Some((_, chart)) = self
                .places
                .controls
                .iter()
                .find(|(control, _)| *control == Control::Chart)
        {
            review.scrub((pointer.at.x - chart.corner.x) / chart.size.x.max(1.0));
        }
    }

    /// Hands a stroke to whichever board is being played on.
    pub(super) fn stroke(&mut self, stroke: Stroke) {
        match (self.screen(), self.parts()) {
            (Screen::Match, (Some(table), _, mut context)) => table.follow(stroke, &mut context),
            (_, (_, Some(Sheet::Lesson(course)), mut context)) => {
                course.follow(stroke, &mut context)
            }
            _ => {}
        }
    }
}

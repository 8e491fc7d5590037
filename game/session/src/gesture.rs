//! Turns raw pointer reports into at most one deliberate press at a time.

use crate::{Control, Phase, Pointer, Source};
use bloom_rules::Cell;
use glam::Vec2;

/// Platforms replay a tap as mouse events within this many seconds.
const ECHO: f64 = 0.7;

/// What a pointer report means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    /// A press began away from any control.
    Press(Vec2),
    /// That press slid, or the mouse hovers.
    Aim(Vec2),
    /// That press ended.
    Release(Vec2),
    /// A press began and ended on this control.
    Click(Control),
    /// Nothing is being aimed at any more.
    Cancel,
}

/// What is done to a board, by a pointer or by the keyboard. No cell means off the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stroke {
    Press(Option<Cell>),
    Aim(Option<Cell>),
    Release(Option<Cell>),
    Cancel,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    source: Source,
    control: Option<Control>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Gestures {
    press: Option<Press>,
    over: Option<Control>,
    last_touch: Option<f64>,
}

impl Gestures {
    pub fn read(&mut self, pointer: Pointer, now: f64) -> Option<Gesture> {
        if self.is_stray(pointer, now) {
            // A second finger is a pinch or a palm, and never a move.
            let is_second_finger = pointer.phase == Phase::Down && pointer.source != Source::Mouse;
            return is_second_finger.then(|| {
                self.reset();
                Gesture::Cancel
            });
        }
        let Pointer {
            source,
            phase,
            at,
            over,
        } = pointer;
        let lifted = phase == Phase::Up && source != Source::Mouse;
        self.over = over.filter(|_| !lifted);
        match phase {
            Phase::Down => {
                self.press = Some(Press {
                    source,
                    control: over,
                });
                Some(if over.is_some() {
                    Gesture::Cancel
                } else {
                    Gesture::Press(at)
                })
            }
            Phase::Move if self.pressed_control().or(over).is_some() => None,
            Phase::Move => Some(Gesture::Aim(at)),
            Phase::Up => Some(match (self.press.take()?.control, over) {
                (None, None) => Gesture::Release(at),
                (Some(pressed), Some(released)) if pressed == released => Gesture::Click(pressed),
                _ => Gesture::Cancel,
            }),
            Phase::Cancel => {
                self.reset();
                Some(Gesture::Cancel)
            }
        }
    }

    /// Whether a report is a second finger's, or a touch replayed as a mouse.
    fn is_stray(&mut self, pointer: Pointer, now: f64) -> bool {
        let is_mouse = pointer.source == Source::Mouse;
        if !is_mouse {
            self.last_touch = Some(now);
        }
        match self.press {
            Some(press) => press.source != pointer.source,
            None if is_mouse => self.last_touch.is_some_and(|touch| now - touch < ECHO),
            None => pointer.phase != Phase::Down,
        }
    }

    pub fn reset(&mut self) {
        self.press = None;
        self.over = None;
    }

    /// The control that would answer to the pointer as it stands, and whether it is held down.
    pub fn touched(&self) -> Option<(Control, bool)> {
        let over = self.over?;
        match self.press {
            Some(press) => (press.control == Some(over)).then_some((over, true)),
            None => Some((over, false)),
        }
    }

    pub fn pressed_control(&self) -> Option<Control> {
        self.press?.control
    }
}

//! Turns raw pointer reports into at most one deliberate press at a time.

use crate::input::{Phase, Pointer, Source};
use crate::panel::Control;
use bloom_rules::Cell;
use bloom_view::Vec2;

/// Platforms replay a tap as mouse events within this many seconds.
const ECHO: f64 = 0.7;
/// For this many seconds, a press may still be meant for what was there before.
pub(super) const GUARD: f64 = 0.5;
/// A press within this many logical pixels of a tap is at the same place.
const DOUBLE_TAP_REACH: f32 = 32.0;

/// What a pointer report means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    /// A press began away from any control.
    Press(Vec2),
    /// A press on the board slid, or the mouse hovers.
    Aim(Vec2),
    /// A press on the board ended.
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
    from: Vec2,
    /// Whether the press has become a drag, which presses no button wherever it ends.
    is_drag: bool,
}

#[derive(Clone, Copy, Debug)]
struct Tap {
    at: Vec2,
    over: Option<Control>,
    time: f64,
    /// How far the second tap of a double tap may land from this one.
    reach: f32,
    /// Whether the tap has changed what a second one would do.
    has_changed_meaning: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Gestures {
    press: Option<Press>,
    over: Option<Control>,
    last_touch: Option<f64>,
    last_tap: Option<Tap>,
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
            Phase::Down if self.is_second_tap(at, now) => Some(Gesture::Cancel),
            Phase::Down => {
                self.press = Some(Press {
                    source,
                    control: over,
                    from: at,
                    is_drag: false,
                });
                Some(if over.is_some() {
                    Gesture::Cancel
                } else {
                    Gesture::Press(at)
                })
            }
            Phase::Move if self.held().is_some() || over.is_some() => None,
            Phase::Move => Some(Gesture::Aim(at)),
            Phase::Up => {
                let press = self.press.take()?;
                Some(match press.control {
                    _ if press.is_drag || press.control != over => Gesture::Cancel,
                    Some(control) => Gesture::Click(control),
                    None => Gesture::Release(at),
                })
            }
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

    /// Remembers a tap. If it has changed what lies under it, a second tap there is ignored.
    pub fn note_tap(
        &mut self,
        pointer: Pointer,
        time: f64,
        scale_factor: f32,
        has_changed_meaning: bool,
    ) {
        self.last_tap = Some(Tap {
            at: pointer.at,
            over: pointer.over,
            time,
            reach: DOUBLE_TAP_REACH * scale_factor,
            has_changed_meaning,
        });
    }

    fn last_tap_near(&self, at: Vec2) -> Option<Tap> {
        self.last_tap.filter(|tap| at.distance(tap.at) <= tap.reach)
    }

    /// When the last tap ended, if it was at the pointer's place but on something else.
    pub fn tapped_at(&self, pointer: Pointer) -> Option<f64> {
        let tap = self.last_tap_near(pointer.at)?;
        (tap.over != pointer.over).then_some(tap.time)
    }

    /// Whether a press is the ignored second tap. Two presses in one instant are a script's, and
    /// count.
    fn is_second_tap(&self, at: Vec2, now: f64) -> bool {
        self.last_tap_near(at)
            .is_some_and(|tap| tap.has_changed_meaning && now > tap.time && now < tap.time + GUARD)
    }

    pub fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    /// The control that the press under way began on, and where.
    pub fn held(&self) -> Option<(Control, Vec2)> {
        let press = self.press?;
        Some((press.control?, press.from))
    }

    pub fn mark_as_drag(&mut self) {
        if let Some(press) = &mut self.press {
            press.is_drag = true;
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
            Some(press) => (press.control == Some(over) && !press.is_drag).then_some((over, true)),
            None => Some((over, false)),
        }
    }
}

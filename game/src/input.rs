//! Window events as intents.

use bloom_session::{Control, Insets, Intent, Keystroke, Phase, Pointer, Source, Vec2, Viewport};
use fyrox::{
    dpi::PhysicalPosition,
    event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent},
    keyboard::{Key, ModifiersState, PhysicalKey},
    window::{CursorIcon, Window},
};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 80.0;

#[derive(Default)]
pub(crate) struct Input {
    /// A button's event doesn't say where the mouse is.
    mouse: Vec2,
    modifiers: ModifiersState,
    /// The part of a notch that the wheel has turned beyond the last whole one.
    wheel: f32,
    is_hand: bool,
}

pub(crate) fn viewport(window: &Window, insets: Insets) -> Viewport {
    let size = window.inner_size();
    Viewport {
        size: Vec2::new(size.width as f32, size.height as f32),
        scale_factor: window.scale_factor() as f32,
        insets,
    }
}

fn point(position: PhysicalPosition<f64>) -> Vec2 {
    Vec2::new(position.x as f32, position.y as f32)
}

impl Input {
    /// Only a change is passed on, since on Windows it replaces the arrows of a window's edge.
    pub fn show_hand(&mut self, window: &Window, is_hand: bool) {
        if std::mem::replace(&mut self.is_hand, is_hand) != is_hand {
            window.set_cursor(match is_hand {
                true => CursorIcon::Pointer,
                false => CursorIcon::Default,
            });
        }
    }

    pub fn read(
        &mut self,
        event: &WindowEvent,
        control_at: impl Fn(Vec2) -> Option<Control>,
    ) -> Option<Intent> {
        let pointer = |source, phase, at| {
            Some(Intent::Pointer(Pointer {
                source,
                phase,
                at,
                over: control_at(at),
            }))
        };
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = point(position);
                pointer(Source::Mouse, Phase::Move, self.mouse)
            }
            WindowEvent::CursorLeft { .. } => {
                self.mouse = Vec2::NEG_ONE;
                pointer(Source::Mouse, Phase::Move, self.mouse)
            }
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                state,
                ..
            } => pointer(
                Source::Mouse,
                if state.is_pressed() {
                    Phase::Down
                } else {
                    Phase::Up
                },
                self.mouse,
            ),
            WindowEvent::MouseInput {
                button: MouseButton::Right,
                state: ElementState::Pressed,
                ..
            } => pointer(Source::Mouse, Phase::Cancel, self.mouse),
            WindowEvent::MouseWheel { delta, .. } => {
                self.wheel -= match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_NOTCH,
                };
                let notches = self.wheel.trunc();
                self.wheel -= notches;
                Some(Intent::Scroll(notches as i32))
            }
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Move,
                    TouchPhase::Ended => Phase::Up,
                    TouchPhase::Cancelled => Phase::Cancel,
                };
                pointer(Source::Finger(touch.id), phase, point(touch.location))
            }
            WindowEvent::KeyboardInput {
                ref event,
                is_synthetic: false,
                ..
            } => self.key(event).map(Intent::Keystroke),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            WindowEvent::Focused(false) => Some(Intent::Blur),
            WindowEvent::Occluded(occluded) => Some(Intent::Visible(!occluded)),
            _ => None,
        }
    }

    /// Leaves out repeats but an arrow's, and whatever goes with Alt, which is the system's.
    fn key(&self, event: &KeyEvent) -> Option<Keystroke> {
        if event.state != ElementState::Pressed || self.modifiers.alt_key() {
            return None;
        }
        let key = match &event.logical_key {
            Key::Character(text) => text.to_string(),
            Key::Named(named) => format!("{named:?}"),
            _ => return None,
        };
        let code = match event.physical_key {
            PhysicalKey::Code(code) => format!("{code:?}"),
            PhysicalKey::Unidentified(_) => String::new(),
        };
        (!event.repeat || key.starts_with("Arrow")).then(|| Keystroke {
            key,
            code,
            has_command: self.modifiers.control_key() || self.modifiers.super_key(),
            has_shift: self.modifiers.shift_key(),
        })
    }
}

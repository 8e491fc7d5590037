//! The colours and the style that a theme gives each widget.

use super::widgets::{PlateStyle, TextStyle};
use super::{Ink, Role};
use crate::theme_files::ThemeFiles;
use bloom_content::theme::{Colour, Theme};
use bloom_rules::{Side, Terrain};
use bloom_session::panel::{ControlState, Panel, Portrait};
use bloom_view::tags::TagKind;
use fyrox::{core::color::Color, resource::texture::TextureResource};

/// What the widgets take from a theme's files, as far as those have loaded.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Dress {
    /// The pictures of the sides' cores.
    pub cores: [Option<TextureResource>; 2],
    /// The portraits on view, each with the name of its widget.
    pub portraits: Vec<(String, TextureResource)>,
    pub text: TextStyle,
    button: Option<TextureResource>,
}

impl Dress {
    pub fn of(theme: &Theme, panel: &Panel, files: &ThemeFiles) -> Self {
        let style = &theme.style;
        let loaded = |it: &Portrait| Some((it.widget.clone(), files.get(&it.path)?));
        Self {
            portraits: panel.portraits.iter().filter_map(loaded).collect(),
            cores: Side::BOTH.map(|side| files.get(&theme.side(side).core_picture)),
            text: TextStyle {
                scale: style.text_scale,
                regular: files.get(&style.font),
                bold: files.get(&style.bold_font),
            },
            button: files.get(&style.button_picture),
        }
    }
}

/// The colours of one plate.
pub(super) struct PlateColours {
    pub fill: Color,
    pub line: Color,
    /// The colour of the text and icons on the plate.
    pub ink: Color,
}

#[derive(Clone, Copy)]
pub(super) struct Palette<'a> {
    pub theme: &'a Theme,
    pub dress: &'a Dress,
    pub in_focus: Option<Side>,
    pub opacity: f32,
}

fn colour(Colour([red, green, blue, alpha]): Colour) -> Color {
    Color::from_rgba(red, green, blue, alpha)
}

fn mix(from: Color, to: Color, share: f32) -> Color {
    let channel = |from: u8, to: u8| {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8
    };
    Color::from_rgba(
        channel(from.r, to.r),
        channel(from.g, to.g),
        channel(from.b, to.b),
        channel(from.a, to.a),
    )
}

/// A colour as it looks on an opaque ground.
fn over(top: Color, ground: Color) -> Color {
    mix(ground, top.to_opaque(), f32::from(top.a) / 255.0)
}

pub(super) fn fade(colour: Color, opacity: f32) -> Color {
    colour.with_new_alpha((f32::from(colour.a) * opacity).round() as u8)
}

impl<'a> Palette<'a> {
    pub fn new(theme: &'a Theme, dress: &'a Dress, panel: &Panel, opacity: f32) -> Self {
        Self {
            theme,
            dress,
            in_focus: panel.in_focus,
            opacity,
        }
    }

    pub fn faded(&self, colour: Color) -> Color {
        fade(colour, self.opacity)
    }

    pub fn text(&self) -> Color {
        colour(self.theme.menus.text)
    }

    /// Each side's matte colour, at the palette's opacity.
    pub fn side_fills(&self) -> [Color; 2] {
        Side::BOTH.map(|side| self.faded(colour(self.theme.side(side).matte)))
    }

    /// The tint of each of [`Terrain::SPECIAL`], at the palette's opacity.
    pub fn terrain_tints(&self) -> [Color; 3] {
        let tint = |kind| {
            self.theme
                .terrain
                .of(kind)
                .map_or(Colour::default(), |it| it.tint)
        };
        Terrain::SPECIAL.map(|kind| self.faded(colour(tint(kind))))
    }

    /// The empty part of the score bar.
    pub fn track(&self) -> Color {
        colour(self.theme.cell.fill)
    }

    /// An empty cell in a thumbnail, which lies on a button.
    pub fn empty_cell(&self) -> Color {
        fade(colour(self.theme.menus.faint_text), 0.5)
    }

    pub fn side_ink(&self, side: Side) -> Color {
        colour(self.theme.side(side).ink)
    }

    pub fn ink(&self, ink: Ink, plain: Color) -> Color {
        match ink {
            Ink::Plain => plain,
            Ink::Faint => colour(self.theme.menus.faint_text),
            Ink::Soft => fade(plain, 0.75),
            Ink::Amber => self.side_ink(Side::Amber),
            Ink::Azure => self.side_ink(Side::Azure),
            Ink::Turn => self.in_focus.map_or(plain, |side| self.side_ink(side)),
        }
    }

    /// A card's colour. It is opaque whatever the theme says, so that no scenery shows behind a text.
    fn ground(&self) -> Color {
        let sky = &self.theme.backdrop;
        let sky = mix(colour(sky.top), colour(sky.bottom), 0.5).to_opaque();
        over(colour(self.theme.menus.panel), sky)
    }

    /// A plate's corners, outline and picture. `state` is its control's, if it is one.
    pub fn plate_style(&self, role: Role, state: Option<ControlState>) -> PlateStyle {
        let style = &self.theme.style;
        let is_button = state.is_some() && matches!(role, Role::Button | Role::Main);
        let is_focused = state.is_some_and(|state| state.focused);
        PlateStyle {
            corners: style.corners,
            outline: if is_focused {
                style.outline.max(1.0) + 2.0
            } else {
                style.outline
            },
            picture: self.dress.button.clone().filter(|_| is_button),
        }
    }

    /// A tag's colour, and that of its pill.
    pub fn tag(&self, kind: TagKind) -> (Color, Option<Color>) {
        let dark = colour(self.theme.menus.panel).to_opaque();
        match kind {
            TagKind::Falls => (dark, Some(self.ink(Ink::Turn, self.text()))),
            TagKind::Holds => (self.text(), Some(dark)),
            TagKind::Cascade(side) | TagKind::Number(side) => (self.side_ink(side), Some(dark)),
            TagKind::Named => (dark, Some(self.text())),
            TagKind::Coordinate => (self.text(), Some(fade(self.ground(), 0.8))),
        }
    }

    /// A plate's colours. `state` is its control's, if it is one, and `custom` a designer's fill.
    pub fn plate(
        &self,
        role: Role,
        state: Option<ControlState>,
        custom: Option<Color>,
    ) -> PlateColours {
        let menus = &self.theme.menus;
        let (text, line, panel) = (self.text(), colour(menus.line), self.ground());
        let (clear, turn) = (text.with_new_alpha(0), self.ink(Ink::Turn, text));
        let role = match (role, state.and_then(|state| state.is_main)) {
            (Role::Main, Some(false)) => Role::Button,
            (Role::Button, Some(true)) => Role::Main,
            _ => role,
        };
        let (fill, line, ink) = match role {
            _ if state.is_some_and(|state| state.chosen) => (colour(menus.chosen), line, text),
            Role::Main if state.is_some_and(|state| !state.enabled) => {
                (colour(menus.button), line, text)
            }
            Role::Button => (colour(menus.button), line, text),
            Role::Main => (colour(menus.accent), clear, colour(menus.accent_text)),
            Role::Bare => (clear, clear, colour(menus.faint_text)),
            Role::Toggle => (clear, line, colour(menus.faint_text)),
            Role::Panel => (panel, line, text),
            Role::Notice => (colour(menus.chosen), line, text),
            Role::Right => (colour(self.theme.cell.advice), clear, panel.to_opaque()),
            Role::Wrong => (text, clear, panel.to_opaque()),
            Role::Badge => (panel.to_opaque(), turn, turn),
        };
        let fill = custom.unwrap_or(if fill == clear {
            clear
        } else {
            over(fill, panel)
        });
        let is_dim = matches!(role, Role::Bare | Role::Toggle);
        let lit = |share| {
            (
                mix(fill, text, share),
                line,
                if is_dim { text } else { ink },
            )
        };
        let (fill, line, ink) = match state {
            // Opaque ink, because the strokes of an icon overlap.
            Some(state) if !state.enabled => (
                mix(fill, panel, 0.5).with_new_alpha(fill.a),
                fade(line, 0.5),
                mix(ink, panel.to_opaque(), 0.68),
            ),
            Some(state) if state.pressed => lit(0.2),
            Some(state) if state.hovered => lit(0.08),
            _ => (fill, line, ink),
        };
        let is_focused = state.is_some_and(|state| state.focused);
        let line = if is_focused { text } else { line };
        PlateColours { fill, line, ink }
    }
}

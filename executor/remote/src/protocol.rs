//! The text messages, each of which is one JSON value. `page/protocol.d.ts` has the same types.

use crate::limits;
use bloom_session::{Insets, Intent, Keystroke, Phase, Pointer, Reading, Source, Vec2, Viewport};
use serde::{Deserialize, Serialize};

/// Characters in a key's name, a file's name or a tip.
const LONGEST_NAME: usize = 300;

/// What the player at the page has done.
#[derive(Clone, Debug)]
pub enum News {
    /// The same as local input makes, except that a pointer doesn't yet know what it is over.
    Intent(Intent),
    /// A record or a link, and what to call it in a message.
    Import(String, String),
    /// A remark for the game to show.
    Tip(String),
}

/// What the page is told.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ToPage {
    /// Read this out.
    Announce { text: String },
    /// Put a text on the clipboard.
    Copy { what: String, text: String },
    /// Offer a text as a download.
    Save { name: String, text: String },
    /// Send what is on the clipboard.
    Paste,
    /// Send a file that the player picks.
    Open,
    /// Enter or leave full screen.
    FullScreen { on: bool },
    /// Whether the mouse is over a button.
    Hand { on: bool },
    /// A voice's samples: mono, 16 bits, little-endian, in Base64.
    Tone {
        voice: String,
        rate: usize,
        samples: String,
    },
    /// Play a voice.
    Sound {
        voice: String,
        pitch: f32,
        volume: f32,
    },
    /// Answer with a beat.
    Beat,
    /// [`Self::Sound`], on a channel by which it can be stopped.
    #[serde(rename = "sound")]
    Start {
        voice: String,
        pitch: f32,
        volume: f32,
        channel: u32,
        looped: bool,
    },
    /// Fade out the sound on a channel.
    Stop { channel: u32 },
    /// What is on show, for a screen reader.
    Reading { reading: Reading },
    /// The game speaks the language of this tag.
    Language { tag: String },
}

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
enum FromPage {
    Viewport {
        size: [u32; 2],
        scale: f32,
        insets: [u16; 4],
    },
    Pointer {
        finger: Option<u32>,
        phase: Touch,
        at: [i16; 2],
    },
    Key {
        name: String,
    },
    Keystroke {
        key: String,
        code: String,
        command: bool,
        shift: bool,
    },
    Focus {
        id: Option<String>,
    },
    Activate {
        id: String,
    },
    Blur,
    Visible {
        on: bool,
    },
    ReduceMotion {
        on: bool,
    },
    CanFillScreen {
        on: bool,
    },
    LeftFullScreen,
    Languages {
        tags: Vec<String>,
    },
    File {
        name: String,
        text: String,
    },
    Tip {
        text: String,
    },
    Shown,
    Beat,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Touch {
    Down,
    Move,
    Up,
    Cancel,
}

/// A message that has been checked.
#[derive(Debug)]
pub(crate) enum Heard {
    News(News),
    /// Whether the browser has full screen.
    CanFillScreen(bool),
    /// The page has shown a frame.
    Shown,
    Beat,
}

pub(crate) fn read(text: &str) -> Result<Heard, String> {
    let intent = match serde_json::from_str(text).map_err(|error| error.to_string())? {
        FromPage::Viewport {
            size,
            scale,
            insets,
        } => Intent::Resize(viewport(size, scale, insets)?),
        FromPage::Pointer { finger, phase, at } => Intent::Pointer(Pointer {
            source: finger.map_or(Source::Mouse, |id| Source::Finger(id.into())),
            phase: match phase {
                Touch::Down => Phase::Down,
                Touch::Move => Phase::Move,
                Touch::Up => Phase::Up,
                Touch::Cancel => Phase::Cancel,
            },
            at: Vec2::from(at.map(f32::from)),
            over: None,
        }),
        FromPage::Key { name } => Intent::Key(short(name)?),
        FromPage::Keystroke {
            key,
            code,
            command,
            shift,
        } => Intent::Keystroke(Keystroke {
            key: short(key)?,
            code: short(code)?,
            has_command: command,
            has_shift: shift,
        }),
        FromPage::Focus { id } => Intent::Focus(id.map(short).transpose()?),
        FromPage::Activate { id } => Intent::Activate(short(id)?),
        FromPage::Blur => Intent::Blur,
        FromPage::Visible { on } => Intent::Visible(on),
        FromPage::ReduceMotion { on } => Intent::ReduceMotion(on),
        FromPage::LeftFullScreen => Intent::LeftFullScreen,
        FromPage::Languages { tags } => {
            let tags = tags.into_iter().take(limits::LANGUAGES);
            Intent::Languages(tags.map(short).collect::<Result<_, _>>()?)
        }
        FromPage::File { name, text } => return Ok(Heard::News(News::Import(short(name)?, text))),
        FromPage::Tip { text } => return Ok(Heard::News(News::Tip(short(text)?))),
        FromPage::CanFillScreen { on } => return Ok(Heard::CanFillScreen(on)),
        FromPage::Shown => return Ok(Heard::Shown),
        FromPage::Beat => return Ok(Heard::Beat),
    };
    Ok(Heard::News(News::Intent(intent)))
}

fn short(text: String) -> Result<String, String> {
    if text.chars().count() > LONGEST_NAME {
        return Err(format!("a name has at most {LONGEST_NAME} characters"));
    }
    Ok(text)
}

fn viewport([width, height]: [u32; 2], scale: f32, insets: [u16; 4]) -> Result<Viewport, String> {
    let side = limits::SIDE;
    let pixels = limits::PIXELS;
    let [least, most] = limits::SCALES;
    if width.max(height) > side || width * height > pixels {
        return Err(format!(
            "a viewport has at most {side} pixels a side and {pixels} in all"
        ));
    }
    if !(least..=most).contains(&scale) {
        return Err(format!("a scale is from {least} to {most}"));
    }
    let [left, top, right, bottom] = insets.map(f32::from);
    let size = Vec2::new(width as f32, height as f32);
    let near = Vec2::new(left, top);
    let far = Vec2::new(right, bottom);
    if (near + far).cmpgt(size).any() {
        return Err("the insets are larger than the viewport".into());
    }
    Ok(Viewport {
        size,
        scale_factor: scale,
        insets: Insets { near, far },
    })
}

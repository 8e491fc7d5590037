//! What the widgets show. A widget is found by the name of its `Control` or `Label`.

use crate::{Screen, Tag};
use bloom_content::{Message, Words};
use bloom_rules::{Position, Side};
use glam::Vec2;
use strum_macros::{AsRefStr, EnumString};

/// A button. Its name says what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, AsRefStr, EnumString)]
#[non_exhaustive]
pub enum Control {
    ChooseBloom,
    ChooseBlocks,
    PreviousBoard,
    NextBoard,
    VersusComputer,
    TwoPlayers,
    Watch,
    PreviousTier,
    NextTier,
    PreviousRival,
    NextRival,
    TakeAmber,
    TakeAzure,
    Play,
    Continue,
    NewMatch,
    Help,
    Mute,
    Unmute,
    Quit,
    Menu,
    Undo,
    Redo,
    Pace,
    Rematch,
    Back,
    Dismiss,
    Hint,
    More,
    Restart,
    Settings,
    Review,
    Learn,
    CopyLink,
    CopyRecord,
    SaveRecord,
    Paste,
    Open,
    PreviousTheme,
    NextTheme,
    PreviousVolume,
    NextVolume,
    Slow,
    Normal,
    Fast,
    ReducedMotion,
    Effects,
    Coordinates,
    FullScreen,
    Chart,
    PreviousMove,
    NextMove,
    NextMistake,
    PlayFromHere,
    Retry,
    NextLesson,
    Finish,
    Leave,
    /// Any other, by its widget's name. [`Self::named`] picks the right variant for a name.
    #[strum(transparent)]
    Named(&'static str),
}

/// A text that changes. Its name says what it tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, AsRefStr, EnumString)]
#[non_exhaustive]
pub enum Label {
    BoardName,
    BoardLine,
    TierName,
    TierLine,
    RivalName,
    RivalLine,
    ThemeName,
    ModeLine,
    Turn,
    AmberName,
    AmberScore,
    AzureName,
    AzureScore,
    PaceName,
    Gain,
    GameName,
    Rule,
    Goal,
    Caption,
    Winner,
    Notice,
    VolumeName,
    Tally,
    MoveName,
    MoveLine,
    Verdict,
    LessonStep,
    LessonName,
    LessonText,
    /// Any other, by its widget's name. [`Self::named`] picks the right variant for a name.
    #[strum(transparent)]
    Named(&'static str),
}

impl Control {
    /// The control whose widget has this name.
    pub fn named(name: &'static str) -> Self {
        name.parse().unwrap_or(Self::Named(name))
    }
}

impl Label {
    /// The label whose widget has this name.
    pub fn named(name: &'static str) -> Self {
        name.parse().unwrap_or(Self::Named(name))
    }
}

/// How a control looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ControlState {
    /// It can act.
    pub enabled: bool,
    /// It is the chosen side of a switch.
    pub chosen: bool,
    /// A pointer is over it.
    pub hovered: bool,
    /// A pointer holds it down.
    pub pressed: bool,
    /// The keyboard is on it.
    pub focused: bool,
    /// Whether it is the screen's main action, where that depends on more than its widget's role.
    pub is_main: Option<bool>,
    /// It is a place that the screen measures or drags in, which the keyboard passes over.
    pub(crate) is_area: bool,
    /// It is a switch or one of a choice, so that not being chosen is worth saying.
    pub(crate) is_choice: bool,
}

/// One entry of a list. Its widget is a button, and the texts inside that are the row's own.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// The button.
    pub control: Control,
    /// Its texts.
    pub labels: Vec<(Label, String)>,
    /// What its picture shows.
    pub position: Position,
    /// The side whose turn or win it is.
    pub in_focus: Side,
}

/// Who was ahead, move by move.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Chart {
    /// After each move, from -1 for azure to 1 for amber, once it is known.
    pub leads: Vec<Option<f32>>,
    /// The costliest moves.
    pub marks: Vec<usize>,
    /// The move in view.
    pub shown: usize,
}

/// Everything that the widgets show. A control or label that isn't listed is hidden.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Panel {
    /// The screen in front.
    pub screen: Screen,
    /// How far it has faded in, from 0 to 1.
    pub opacity: f32,
    /// The buttons.
    pub controls: Vec<(Control, ControlState)>,
    /// The texts.
    pub labels: Vec<(Label, String)>,
    /// Amber's and azure's parts of the score bar.
    pub shares: [f32; 2],
    /// The side whose turn or win it is.
    pub in_focus: Option<Side>,
    /// The point, in physical pixels, that [`Label::Gain`] has its middle at.
    pub gain_at: Vec2,
    /// The texts on the board.
    pub tags: Vec<Tag>,
    /// The review's graph.
    pub chart: Chart,
    /// A list's entries on view.
    pub rows: Vec<Row>,
    /// For the texts that never change, whose widgets are named after their messages.
    pub words: Words,
}

impl Panel {
    pub(crate) fn new(screen: Screen, opacity: f32, words: Words) -> Self {
        Self {
            screen,
            opacity,
            controls: Vec::new(),
            labels: Vec::new(),
            shares: [0.0; 2],
            in_focus: None,
            gain_at: Vec2::ZERO,
            tags: Vec::new(),
            chart: Chart::default(),
            rows: Vec::new(),
            words,
        }
    }

    /// How a control looks, if it is shown.
    pub fn control(&self, control: Control) -> Option<ControlState> {
        self.controls
            .iter()
            .find(|(each, _)| *each == control)
            .map(|&(_, state)| state)
    }

    /// What a label says, if it is shown.
    pub fn label(&self, label: Label) -> Option<&str> {
        self.labels
            .iter()
            .find(|(each, _)| *each == label)
            .map(|(_, text)| text.as_str())
    }

    /// Whether a pointer is over a button.
    pub fn is_on_button(&self) -> bool {
        self.controls.iter().any(|(_, state)| state.hovered)
    }

    /// What Enter takes while the keyboard is on nothing else.
    pub(crate) fn main(&self) -> Option<Control> {
        let mut controls = self.controls.iter();
        let main = controls.find(|(_, state)| state.enabled && state.is_main == Some(true));
        let back = self.control(Control::Back).map(|_| Control::Back);
        main.map(|&(control, _)| control).or(back)
    }

    /// Shows a button, whose state may then be changed further.
    pub(crate) fn offer(
        &mut self,
        control: impl Into<Control>,
        enabled: bool,
    ) -> &mut ControlState {
        let state = ControlState {
            enabled,
            ..Default::default()
        };
        &mut self.controls.push_mut((control.into(), state)).1
    }

    pub(crate) fn offer_all(&mut self, controls: impl IntoIterator<Item = impl Into<Control>>) {
        for control in controls {
            self.offer(control, true);
        }
    }

    pub(crate) fn offer_main(&mut self, control: impl Into<Control>, enabled: bool) {
        self.offer(control, enabled).is_main = Some(true);
    }

    pub(crate) fn offer_choice(
        &mut self,
        control: impl Into<Control>,
        chosen: bool,
    ) -> &mut ControlState {
        let state = self.offer(control, true);
        state.chosen = chosen;
        state.is_choice = true;
        state
    }

    /// Has a button that is on offer stand out, or not.
    pub(crate) fn mark(&mut self, control: impl Into<Control>, is_marked: bool) {
        let control = control.into();
        if let Some((_, state)) = self.controls.iter_mut().find(|(each, _)| *each == control) {
            state.chosen = is_marked;
        }
    }

    /// Shows a message.
    pub(crate) fn say(&mut self, label: impl Into<Label>, message: impl Into<Message>) {
        self.write(label, self.words.say(message));
    }

    /// Shows what is already in words, or is a number.
    pub(crate) fn write(&mut self, label: impl Into<Label>, text: impl ToString) {
        self.labels.push((label.into(), text.to_string()));
    }
}

//! What the widgets show. A widget is found by the name of its `Control` or `Label`.

use crate::Tag;
use glam::Vec2;
use strum_macros::{AsRefStr, EnumIter, EnumString};

/// One of the game's widget trees, in `ui/<name>.ui`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, AsRefStr, EnumIter)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Screen {
    /// Choose a match.
    Menu,
    /// Play it.
    Match,
    /// The rule and its demo.
    Help,
    /// Who won.
    Result,
    /// The player's preferences and tally.
    Settings,
    /// Sharing, and the other actions that the match screen has no room for.
    More,
    /// A finished match, move by move.
    Review,
    /// A one-move puzzle.
    Lesson,
}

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
    pub in_focus: Option<bloom_rules::Side>,
    /// The point, in physical pixels, that [`Label::Gain`] has its middle at.
    pub gain_at: Vec2,
    /// The texts on the board.
    pub tags: Vec<Tag>,
    /// The review's graph.
    pub chart: Chart,
}

impl Panel {
    pub(crate) fn new(screen: Screen, opacity: f32) -> Self {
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

    pub(crate) fn offer(&mut self, control: Control, enabled: bool) {
        self.controls.push((
            control,
            ControlState {
                enabled,
                ..Default::default()
            },
        ));
    }

    pub(crate) fn offer_choice(&mut self, control: Control, chosen: bool) {
        self.controls.push((
            control,
            ControlState {
                enabled: true,
                chosen,
                ..Default::default()
            },
        ));
    }

    pub(crate) fn say(&mut self, label: Label, text: impl ToString) {
        self.labels.push((label, text.to_string()));
    }
}

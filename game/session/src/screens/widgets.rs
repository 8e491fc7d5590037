//! The names by which a screen's code and its `.ui` file find each other's widgets.

use crate::panel::{Control, Label, MAX_ROWS};
use std::{collections::HashSet, sync::LazyLock};

/// These names are buttons and texts on every screen, and so are hidden wherever a screen doesn't
/// offer them. Designers' files rely on that: a menu may hold the setup's choices, for example.
const COMMON_BUTTONS: &str = "ChooseBloom ChooseBlocks PreviousBoard NextBoard VersusComputer \
    TwoPlayers Watch PreviousTier NextTier PreviousRival NextRival TakeAmber TakeAzure Play Continue \
    NewMatch Help Mute Unmute Quit Menu Undo Redo Pace Rematch Back Dismiss Hint More Restart \
    Settings Review Learn CopyLink CopyRecord SaveRecord Paste Open PreviousTheme NextTheme \
    PreviousVolume NextVolume Slow Normal Fast ReducedMotion Effects Coordinates FullScreen Chart \
    PreviousMove NextMove NextMistake PlayFromHere Retry NextLesson Finish Leave";
const COMMON_TEXTS: &str = "BoardName BoardLine TierName TierLine RivalName RivalLine ThemeName \
    ModeLine Turn AmberName AmberScore AzureName AzureScore PaceName Gain GameName Rule Goal Caption \
    Winner Notice VolumeName Tally MoveName MoveLine Verdict LessonStep LessonName LessonText";

/// The names in both lists, split once since every widget of every frame is looked up.
static COMMON: LazyLock<[HashSet<&str>; 2]> =
    LazyLock::new(|| [COMMON_BUTTONS, COMMON_TEXTS].map(|names| names.split(' ').collect()));

/// The stems of the names that go with a row's number. A screen declares only the first of each.
const STEMS: [&str; 4] = ["Row", "Rung", "Name", "Line"];

/// Each stem with every number from 1.
static NUMBERED: LazyLock<[[String; MAX_ROWS]; STEMS.len()]> =
    LazyLock::new(|| STEMS.map(|stem| std::array::from_fn(|index| format!("{stem}{}", index + 1))));

/// The name of a stem's widget in the row of this number, such as `Row3`.
pub(super) fn numbered(stem: &str, number: usize) -> Option<&'static str> {
    let names = &NUMBERED[STEMS.iter().position(|&each| each == stem)?];
    Some(names.get(number.checked_sub(1)?)?)
}

/// The stem and the number of a name that [`numbered`] gives.
pub(super) fn row_number(name: &str) -> Option<(&str, usize)> {
    let stem = name.trim_end_matches(|it: char| it.is_ascii_digit());
    let number = name[stem.len()..].parse().ok()?;
    (numbered(stem, number)? == name).then_some((stem, number))
}

/// Finds a name among those that a screen declares, where `Row1` stands for every row.
fn declared(names: &[&'static str], name: &str) -> Option<&'static str> {
    match row_number(name) {
        Some((stem, number)) if names.contains(&numbered(stem, 1)?) => numbered(stem, number),
        _ => names.iter().copied().find(|&own| own == name),
    }
}

/// The names of the widgets that a screen works through.
#[derive(Clone, Copy, Debug)]
pub struct Widgets {
    pub buttons: &'static [&'static str],
    pub texts: &'static [&'static str],
    /// The widgets that a designer's file may lack.
    pub optional: &'static [&'static str],
}

impl Widgets {
    /// The name of the empty widget that keeps a place for the board.
    pub const STAGE: &str = "Stage";

    /// The widgets of the tree that lies over every screen.
    pub const OVERLAY: Self = Self {
        buttons: &["Dismiss"],
        texts: &["Notice", "Gain"],
        optional: &[Self::STAGE],
    };

    /// The control that a widget of this name is on this screen.
    pub fn control(&self, name: &str) -> Option<Control> {
        let own = declared(self.buttons, name);
        let common = || COMMON[0].get(name).filter(|_| !self.texts.contains(&name));
        own.or_else(|| common().copied()).map(Control::named)
    }

    /// The label that a widget of this name is on this screen.
    pub fn label(&self, name: &str) -> Option<Label> {
        let own = declared(self.texts, name);
        let common = || {
            COMMON[1]
                .get(name)
                .filter(|_| !self.buttons.contains(&name))
        };
        own.or_else(|| common().copied()).map(Label::named)
    }

    /// Whether the screen can't do without a widget of this name.
    pub fn needs(&self, name: &str) -> bool {
        let is_own = self.buttons.contains(&name) || self.texts.contains(&name);
        (is_own || name == Self::STAGE) && !self.optional.contains(&name)
    }
}

/// Declares a screen's `Button` and `Text`, whose variants are its widgets' names.
macro_rules! widgets {
    (
        buttons: [$($button:ident),* $(,)?],
        $(texts: [$($text:ident),+ $(,)?],)?
        $(optional: [$($optional:ident),+ $(,)?],)?
    ) => {
        pub(super) const WIDGETS: $crate::screens::Widgets = $crate::screens::Widgets {
            buttons: &[$(stringify!($button)),*],
            texts: &[$($(stringify!($text)),+)?],
            optional: &[$($(stringify!($optional)),+)?],
        };

        #[derive(Clone, Copy, Debug, PartialEq, strum_macros::EnumString, strum_macros::IntoStaticStr)]
        enum Button {
            $($button),*
        }

        impl Button {
            fn of(control: $crate::panel::Control) -> Option<Self> {
                control.name().parse().ok()
            }
        }

        impl From<Button> for $crate::panel::Control {
            fn from(button: Button) -> Self {
                Self::named(button.into())
            }
        }

        $(
            #[allow(clippy::enum_variant_names, reason = "they are the widgets' names")]
            #[allow(dead_code, reason = "code that screens share writes some by name")]
            #[derive(Clone, Copy, strum_macros::IntoStaticStr)]
            enum Text {
                $($text),+
            }

            impl From<Text> for $crate::panel::Label {
                fn from(text: Text) -> Self {
                    Self::named(text.into())
                }
            }
        )?
    };
}

pub(super) use widgets;

//! The screens, a file each. One owns its state, its buttons and its words, and answers a press
//! with where to go next.

mod connecting;
pub(crate) mod exercises;
mod fairness;
mod help;
mod ladder;
mod lesson;
mod matches;
mod menu;
mod more;
mod online;
mod pack;
mod packs;
mod playing;
mod puzzle;
mod puzzles;
mod result;
mod review;
mod scrolling;
mod settings;
mod setup;
mod summary;
mod tally;

pub(crate) use connecting::Connecting;
pub(crate) use help::Help;
pub(crate) use matches::Matches;
pub(crate) use menu::Menu;
pub(crate) use pack::PackScreen;
pub(crate) use packs::Packs;
pub(crate) use playing::Playing;

use crate::{Control, Label, Panel, Rect, Vec2, context::Context, link::Exercise, network::Errand};
use bloom_content::{Action, Match};
use bloom_rules::Cell;
use std::fmt;
use strum_macros::{AsRefStr, EnumIter, EnumString};

macro_rules! screens {
    ($($(#[$doc:meta])* $screen:ident in $module:ident,)*) => {
        /// One of the game's widget trees, in `ui/<name>.ui`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, AsRefStr, EnumIter, EnumString)]
        #[strum(serialize_all = "lowercase")]
        #[non_exhaustive]
        pub enum Screen {
            $($(#[$doc])* $screen,)*
        }

        impl Screen {
            /// The widgets that the game looks for in its file.
            pub fn widgets(self) -> Widgets {
                match self {
                    $(Self::$screen => $module::WIDGETS,)*
                }
            }
        }
    };
}

screens! {
    /// The first screen.
    Menu in menu,
    /// A match in play.
    Match in playing,
    /// The rule and its demo.
    Help in help,
    /// Who won.
    Result in result,
    /// The player's preferences.
    Settings in settings,
    /// Sharing, and the other actions that the match screen has no room for.
    More in more,
    /// A finished match, move by move.
    Review in review,
    /// A one-move puzzle.
    Lesson in lesson,
    /// The game, board and players of a new match.
    Setup in setup,
    /// Every match that is kept.
    Matches in matches,
    /// One of those.
    Summary in summary,
    /// The results against each tier.
    Tally in tally,
    /// The path of puzzles, the daily one, and more at the player's level.
    Puzzles in puzzles,
    /// One of those.
    Puzzle in puzzle,
    /// The swap rule and the head start of a new match.
    Fairness in fairness,
    /// The tiers that the player has beaten.
    Ladder in ladder,
    /// The packs and designs that the player has added.
    Packs in packs,
    /// One of those.
    Pack in pack,
    /// A match on a server.
    Online in online,
    /// The wait for that server.
    Connecting in connecting,
}

/// The names of the widgets that a screen works through.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Widgets {
    /// Its buttons.
    pub buttons: &'static [&'static str],
    /// Its texts that change.
    pub texts: &'static [&'static str],
    /// Those that a file may lack: the ones that an earlier release's file does, and the stage of
    /// a screen with no board.
    pub optional: &'static [&'static str],
}

impl Widgets {
    /// The name of the empty widget that keeps a place for the board.
    pub const STAGE: &str = "Stage";

    /// Those of the tree that lies over every screen.
    pub const OVERLAY: Self = Self {
        buttons: &["Dismiss"],
        texts: &["Notice", "Gain"],
        optional: &[Self::STAGE],
    };

    /// The control that a widget of this name is on this screen.
    pub fn control(&self, name: &str) -> Option<Control> {
        let own = self.buttons.iter().find(|&&own| own == name);
        let shared = || name.parse().ok().filter(|_| !self.texts.contains(&name));
        own.map(|own| Control::named(own)).or_else(shared)
    }

    /// The label that a widget of this name is on this screen.
    pub fn label(&self, name: &str) -> Option<Label> {
        let own = self.texts.iter().find(|&&own| own == name);
        let shared = || name.parse().ok().filter(|_| !self.buttons.contains(&name));
        own.map(|own| Label::named(own)).or_else(shared)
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
        pub(super) const WIDGETS: $crate::Widgets = $crate::Widgets {
            buttons: &[$(stringify!($button)),*],
            texts: &[$($(stringify!($text)),+)?],
            optional: &[$($(stringify!($optional)),+)?],
        };

        #[derive(Clone, Copy, Debug, PartialEq, strum_macros::EnumString, strum_macros::IntoStaticStr)]
        enum Button {
            $($button),*
        }

        impl Button {
            fn of(control: $crate::Control) -> Option<Self> {
                control.as_ref().parse().ok()
            }
        }

        impl From<Button> for $crate::Control {
            fn from(button: Button) -> Self {
                Self::named(button.into())
            }
        }

        $(
            #[allow(clippy::enum_variant_names, reason = "they are the widgets' names")]
            #[derive(Clone, Copy, strum_macros::IntoStaticStr)]
            enum Text {
                $($text),+
            }

            impl From<Text> for $crate::Label {
                fn from(text: Text) -> Self {
                    Self::named(text.into())
                }
            }
        )?
    };
}

use widgets;

/// What every screen's file imports.
mod prelude {
    pub(super) use super::{Controller, Screen, Transition, widgets};
    pub(super) use crate::{Control, Panel, context::Context};
}

/// A screen on the stack. Only the one in front is called.
pub(crate) trait Controller: fmt::Debug {
    /// Which widget tree shows it.
    fn screen(&self) -> Screen;

    /// Says what its widgets show.
    fn describe(&self, panel: &mut Panel, context: &Context);

    /// Follows one of its buttons.
    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition>;

    /// It has come to the front, or the matches or designs have changed under it. A screen with a
    /// board of its own sets that out here, and any other shows the one that is there.
    fn refresh(&mut self, _context: &mut Context) {}

    /// Time has passed, or the computer has answered.
    fn advance(&mut self, _context: &mut Context) -> Option<Transition> {
        None
    }

    /// The player has chosen a cell of a board that the screen has opened to moves.
    fn choose(&mut self, _cell: Cell, _context: &mut Context) {}

    /// A press that began on a control, which lies at `place`, is now at `at`. Returns whether that
    /// makes it a drag, and no longer a tap.
    fn drag(&mut self, _control: Control, _place: Rect, _from: Vec2, _at: Vec2) -> bool {
        false
    }

    /// The wheel has turned by this many notches, towards the end of a list.
    fn scroll(&mut self, _notches: i32) {}

    /// The button that a key stands for.
    fn shortcut(&self, _action: Action) -> Option<Control> {
        None
    }

    /// The match that it is about, where that may not be the one last played.
    fn subject(&self) -> Option<&Match> {
        None
    }

    /// The puzzle or the lesson that it shows.
    fn exercise(&self) -> Option<Exercise> {
        None
    }

    /// What it wants of a server.
    fn errand(&self) -> Option<&Errand> {
        None
    }

    /// Whether it has nothing of its own under way.
    fn is_still(&self, _context: &Context) -> bool {
        true
    }
}

/// Where a screen sends the player.
#[derive(Debug)]
pub(crate) enum Transition {
    /// To a screen over this one.
    Push(Box<dyn Controller>),
    /// To the one below.
    Pop,
    /// To a screen that carries on from this one, in its place.
    Replace(Box<dyn Controller>),
    /// To the first screen, or to one directly over that.
    Reset(Option<Box<dyn Controller>>),
}

impl Transition {
    pub const HOME: Self = Self::Reset(None);

    pub fn push(screen: impl Controller + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}

//! The screens, a file each. A screen owns its state, its buttons and its words, and answers a
//! press with where to go next.

mod arrange;
mod connecting;
pub(crate) mod enter_match;
pub(crate) mod enter_stage;
pub(crate) mod exercises;
mod fairness;
mod files;
mod help;
mod ladder;
mod largest_cascade;
mod lesson;
mod link;
mod map;
mod matches;
mod menu;
mod more;
pub(crate) mod naming;
mod online;
mod pack;
mod packs;
mod playing;
mod profile;
mod puzzle;
mod puzzles;
mod result;
mod review;
mod scrolling;
mod settings;
mod setup;
mod side_panel;
pub(crate) mod stars;
mod summary;
mod tally;
mod widgets;
mod working;

pub(crate) use connecting::Connecting;
pub(crate) use help::Help;
pub(crate) use link::LinkScreen;
pub(crate) use matches::Matches;
pub(crate) use menu::Menu;
pub(crate) use pack::PackScreen;
pub(crate) use packs::Packs;
pub(crate) use working::{Job, Working};

pub use widgets::Widgets;
pub(crate) use {lesson::FindTheMove, review::Review};

use crate::online::{OnlineGoal, PlayerGoal};
use crate::panel::{Control, Panel};
use crate::{context::Context, input::Keystroke};
use bloom_content::keys::Action;
use bloom_matches::Match;
use bloom_rules::Cell;
use bloom_view::{Vec2, layout::Rect, map::MapLook, motion::BoardLook};
use scrolling::Scrolling;
use std::fmt;
use strum_macros::{AsRefStr, EnumIter, EnumString};

macro_rules! screens {
    ($($(#[$doc:meta])* $screen:ident in $module:ident,)*) => {
        /// One of the game's widget trees, in `ui/<name>.ui`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, AsRefStr, EnumIter, EnumString)]
        #[strum(serialize_all = "lowercase")]
        pub enum Screen {
            $($(#[$doc])* $screen,)*
        }

        impl Screen {
            /// The widgets that the game looks for in the screen's file.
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
    /// A match's link, and the other actions that its screen has no room for.
    More in more,
    /// The analysis board: a finished match move by move, and the lines tried beside it.
    Review in review,
    /// A one-move puzzle.
    Lesson in lesson,
    /// The game, board and players of a new match.
    Setup in setup,
    /// The list of stored matches.
    Matches in matches,
    /// One stored match.
    Summary in summary,
    /// The results against each tier.
    Tally in tally,
    /// The path of puzzles, the daily one, and more at the player's level.
    Puzzles in puzzles,
    /// One puzzle.
    Puzzle in puzzle,
    /// The swap rule and the head start of a new match.
    Fairness in fairness,
    /// The tiers that the player has beaten.
    Ladder in ladder,
    /// The packs and designs that the player has added.
    Packs in packs,
    /// One pack or single design.
    Pack in pack,
    /// A match on a server.
    Online in online,
    /// The wait for a server, or for long work.
    Connecting in connecting,
    /// Opening, pasting, the export, records and packs.
    Files in files,
    /// A campaign's map.
    Map in map,
    /// Setting up a position for the analysis board.
    Arrange in arrange,
    /// The player's name, notifications and devices.
    Profile in profile,
    /// Linking a device, at either end.
    Link in link,
    /// Typing a name, where the host has no field of its own.
    Name in naming,
}

impl Screen {
    /// Whether the screen's texts lie over the scenery, which then keeps out of their way.
    pub(crate) fn has_text_over_scenery(self) -> bool {
        matches!(
            self,
            Self::Menu | Self::Setup | Self::Settings | Self::Matches | Self::Puzzles | Self::Map
        )
    }
}

/// What every screen's file imports.
mod prelude {
    pub(super) use super::{Controller, Screen, Transition, widgets::widgets};
    pub(super) use crate::{context::Context, panel::Control, panel::Panel};
}

/// A screen on the stack. Only the one in front is called.
pub(crate) trait Controller: fmt::Debug {
    /// The widget tree that shows the screen.
    fn screen(&self) -> Screen;

    /// Fills in what the screen's widgets show.
    fn describe(&self, panel: &mut Panel, context: &Context);

    /// Handles a press of one of the screen's buttons.
    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition>;

    /// Called when the screen comes to the front, or the matches or designs change under it. A
    /// screen with a board of its own shows it here.
    fn refresh(&mut self, _context: &mut Context) {}

    /// Called when time has passed, or the computer has answered.
    fn advance(&mut self, _context: &mut Context) -> Option<Transition> {
        None
    }

    /// Whether the screen is doing work that leaving it would give up.
    fn is_working(&self) -> bool {
        false
    }

    /// Plays a cell that the player has chosen on a board that the screen has opened to moves.
    fn choose(&mut self, _cell: Cell, _context: &mut Context) {}

    /// How the board looks, while the screen plays something over it that changes nothing.
    fn look(&self, _context: &Context) -> Option<BoardLook> {
        None
    }

    /// The map that is painted in the place of the screen's list.
    fn map(&self, _context: &Context) -> Option<MapLook> {
        None
    }

    /// The screen's list, which is then fitted to its room and follows drags and the wheel.
    fn list(&mut self) -> Option<&mut Scrolling> {
        None
    }

    /// A press that began on a control, which lies at `place`, is now at `at`. Returns whether that
    /// makes it a drag, and no longer a tap.
    fn drag(&mut self, control: Control, place: Rect, from: Vec2, at: Vec2) -> bool {
        self.list()
            .is_some_and(|list| list.drag(control, place, from, at))
    }

    /// Handles the wheel's turning by this many notches, towards the end of a list.
    fn scroll(&mut self, notches: i32) {
        if let Some(list) = self.list() {
            list.scroll(notches as isize);
        }
    }

    /// The button that a key stands for.
    fn shortcut(&self, _action: Action) -> Option<Control> {
        None
    }

    /// The match that the screen is about, where that may not be the current one.
    fn subject(&self) -> Option<&Match> {
        None
    }

    /// The fragment of a URL that leads back to the screen, unless the current match's link does.
    fn address(&self) -> Option<String> {
        None
    }

    /// What the screen wants of a server.
    fn online_goal(&self) -> Option<OnlineGoal> {
        None
    }

    /// What the screen wants of a server on the player's behalf, while it is in front.
    fn player_goal(&self) -> Option<PlayerGoal> {
        None
    }

    /// Types a key into the screen's field. Returns whether the field has taken it.
    fn type_key(&mut self, _keystroke: &Keystroke, _context: &mut Context) -> bool {
        false
    }

    /// Types a pasted text into the screen's field. Returns whether the screen has one.
    fn type_text(&mut self, _text: &str, _context: &mut Context) -> bool {
        false
    }

    /// Whether the screen has nothing of its own under way.
    fn is_still(&self, _context: &Context) -> bool {
        true
    }
}

/// Where a screen sends the player.
#[derive(Debug)]
pub(crate) enum Transition {
    /// Opens a screen over this one.
    Push(Box<dyn Controller>),
    /// Goes back to the screen below.
    Pop,
    /// Goes back to the screen below, and presses one of its buttons.
    PopAndPress(Control),
    /// Goes back to the screen below, and finishes a job that was begun there.
    PopAndFinish(Box<dyn Job>),
    /// Puts a screen that carries on from this one in its place.
    Replace(Box<dyn Controller>),
    /// Goes to the menu, or to a screen directly over the menu.
    Reset(Option<Box<dyn Controller>>),
}

impl Transition {
    pub const HOME: Self = Self::Reset(None);

    pub fn push(screen: impl Controller + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Controller + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    pub fn reset(screen: impl Controller + 'static) -> Self {
        Self::Reset(Some(Box::new(screen)))
    }
}

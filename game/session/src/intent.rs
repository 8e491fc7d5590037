//! What goes into a session, and what comes out.

use crate::{Control, Cue, Date, Keystroke, Note, Places, SocketNews, SocketOrder, Viewport};
use bloom_ai::{Answer, Question};
use bloom_content::{MatchRecord, Record};
use bloom_rules::Side;
use glam::{Affine2, Vec2};

/// Something that happened outside the session.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Intent {
    /// A mouse or a finger did something.
    Pointer(Pointer),
    /// A key went down: its character or its W3C name.
    Key(String),
    /// The same, with its place and its modifiers, from which the session tells what is meant.
    Keystroke(Keystroke),
    /// A control was used by other means than a pointer.
    Use(Control),
    /// The window has this size and scale factor, new or not.
    Resize(Viewport),
    /// The widgets have left these places for the picture.
    Arrange(Places),
    /// The window lost the focus.
    Blur,
    /// The window or tab came into view, or went out of it.
    Visible(bool),
    /// Whether the system asks for less motion, which holds until the player chooses.
    ReduceMotion(bool),
    /// The window has left full screen by other means than the settings.
    LeftFullScreen,
    /// The computer has answered an [`Output::Think`].
    Answer(Answer),
    /// The platform's own Back was used, which closes the screen in front.
    Back,
    /// The wheel turned by this many notches, towards the end of a list.
    Scroll(i32),
    /// Another window may have written to the store, or an [`Output::RetryLater`] is due.
    StoreChanged,
    /// The calendar's time, which dates the matches and picks the daily puzzle.
    Date(Date),
    /// Whether the window is able to fill the screen, as it is until this says otherwise.
    CanFillScreen(bool),
    /// Whether the window hears of files that are dropped on it, as it does until this says otherwise.
    CanTakeDrops(bool),
    /// The scene shows each point of the board where this takes it, in physical pixels.
    PlaceBoard(Affine2),
    /// A screen reader has put the focus on the [`crate::Item`] of this id, or it has left them all.
    Focus(Option<String>),
    /// A screen reader has pressed the button or the cell of this id.
    Activate(String),
    /// The tags or locales of the system's languages, the most wanted first. They hold until the
    /// player chooses one.
    Languages(Vec<String>),
    /// The address of the server that new online matches are made on, in place of the data's.
    Server(String),
    /// Something has happened on a socket of an [`Output::Socket`].
    Socket(SocketNews),
}

/// One report from a mouse or a finger.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    /// What is pointing.
    pub source: Source,
    /// What it did.
    pub phase: Phase,
    /// Where, in physical pixels from the window's top left.
    pub at: Vec2,
    /// The control that lies there.
    pub over: Option<Control>,
}

/// What is pointing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The mouse, by its main button.
    Mouse,
    /// A finger, by the platform's id for it.
    Finger(u64),
}

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It pressed.
    Down,
    /// It moved, pressed or not.
    Move,
    /// It let go.
    Up,
    /// The platform took it away.
    Cancel,
}

/// Something for the host to do or to know.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Output {
    /// Answer this off the frame, with [`Intent::Answer`].
    Think(Question),
    /// No answer is wanted any more.
    StopThinking,
    /// The match now stands like this.
    Save(Record),
    /// Play this sound, unless [`Self::Phrase`] is played, which holds it too.
    Sound(Cue),
    /// The match has moved on.
    Event(Event),
    /// Read this out to a player who can't see the picture.
    Announce(String),
    /// A problem is being shown to the player, and belongs in a log too.
    Problem(String),
    /// Put a link with this fragment on the clipboard, and say so with [`crate::Session::tip`].
    CopyLink(String),
    /// The same, for this text.
    CopyText(String),
    /// Save this record as a file that the player can pass on.
    Export(Record),
    /// Hand what is on the clipboard to [`crate::Session::import`].
    Paste,
    /// The same, for a file that the player picks.
    Open,
    /// Close the game.
    Quit,
    /// Pass a link with this fragment on to a friend: by the system's share sheet, with this
    /// greeting, or else as for [`Self::CopyLink`].
    SendLink {
        /// What follows the `#`.
        fragment: String,
        /// A sentence to go before the link.
        greeting: String,
    },
    /// Save this export of every match as a file that the player can pass on.
    ExportAll(String),
    /// The store's designs or packs have changed: read them again, for [`crate::Session::reload`].
    DesignsAdded,
    /// The store has failed: send [`Intent::StoreChanged`] in a few seconds.
    RetryLater,
    /// The details behind a problem, for a log and not for the player.
    Log(String),
    /// Play all the sounds of an animation that has just begun, each at its time.
    Phrase(Vec<Note>),
    /// The animation has been skipped: stop its phrase.
    Hush,
    /// Comes with each [`Self::Save`], and also tells of a swap and a resignation.
    SaveWhole(MatchRecord),
    /// The same, for each [`Self::Export`]. A host follows one of the two.
    ExportWhole(MatchRecord),
    /// Pass this puzzle's result on: by the system's share sheet, or else by the clipboard.
    ShareResult(String),
    /// Do this with a WebSocket, and tell what comes of it with [`Intent::Socket`].
    Socket(SocketOrder),
    /// Call [`crate::Session::advance`] in this many seconds, even at rest. It replaces the last such wish.
    WakeIn(f64),
}

/// A step in a match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A side played the cell of this name.
    MoveMade(Side, String),
    /// It is now this side's turn.
    TurnChanged(Side),
    /// This side has won.
    GameOver(Side),
}

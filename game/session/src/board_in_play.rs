//! The board on show, whichever screen it serves: its position, the aim and the animation.

use crate::input::gestures::Stroke;
use bloom_content::theme::Theme;
use bloom_matches::Match;
use bloom_rules::{Cell, Played, Position, Side};
use bloom_view::motion::{Aim, Beat, BoardLook, Playback, Threats, Timeline, choreography};
use bloom_view::sound::SoundCommand;

/// What a board does with a press.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Access {
    /// The board is only a picture.
    #[default]
    Shown,
    /// A press ends the animation, and the keyboard's cursor stays for the next turn.
    Waiting,
    /// A press aims, and its release plays the cell.
    Open,
    /// The board is open, but the keyboard begins on the screen's buttons.
    Offered,
    /// A press chooses any cell, and previews nothing.
    Editing,
}

impl Access {
    /// Whether a move can be aimed and played.
    pub fn takes_moves(self) -> bool {
        matches!(self, Self::Open | Self::Offered)
    }
}

/// What a screen points out on the board.
#[derive(Clone, Debug, Default)]
pub(crate) struct Marks {
    /// A move to show while the player aims at none.
    pub preview: Option<Aim>,
    pub recommended: Option<Cell>,
    /// How good each move is, from 0 to 1.
    pub shades: Vec<(Cell, f32)>,
    /// The opponent's move, while it is the player's to answer.
    pub answering: Option<LastMove>,
    /// What the opponent could take if the player passed, while threats are shown.
    pub threats: Option<Threats>,
    /// The moves of a line that has led to the position on show.
    pub line: Vec<(Cell, Side)>,
}

/// The move that has led to the position on show.
#[derive(Clone, Debug)]
pub(crate) struct LastMove {
    before: Position,
    played: Played,
    /// The cells that the move took from the other side.
    pub taken: Vec<Cell>,
}

impl LastMove {
    pub fn of(shown: &Match) -> Option<Self> {
        let (&last, earlier) = shown.moves().split_last()?;
        let before = shown.positions().nth(earlier.len())?;
        let played = before.play(last).ok()?;
        Some(Self::new(before, played))
    }

    pub fn new(before: Position, played: Played) -> Self {
        Self {
            taken: played.captured_cells(&before),
            before,
            played,
        }
    }
}

/// The move whose animation is running.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveUnderWay {
    pub side: Side,
    pub cell: Cell,
    pub waves: usize,
    /// How many cells the other side had before the move.
    pub enemies: usize,
    /// Whether the player chose the move, and so has seen in its preview where it ends.
    is_own: bool,
}

impl MoveUnderWay {
    fn new(before: &Position, played: &Played, is_own: bool) -> Self {
        Self {
            side: played.side,
            cell: played.cell,
            waves: played.waves.len(),
            enemies: before.count(played.side.other()),
            is_own,
        }
    }
}

/// A won position that shows no winner yet, since its last move was made before the server had it.
#[derive(Clone, Debug)]
struct HeldWin {
    position: Position,
    /// Whether the server has the move by now, so that the win sweep follows what is playing.
    is_confirmed: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct BoardInPlay {
    pub access: Access,
    pub marks: Marks,
    theme: Theme,
    now: f64,
    position: Position,
    last_move: Option<Cell>,
    playback: Playback,
    under_way: Option<MoveUnderWay>,
    held_win: Option<HeldWin>,
    aim: Option<Aim>,
    /// What the opponent could take after the aimed move, while threats are shown.
    replies: Option<Threats>,
    /// Whether the press under way began on a board that was open, and had been seen.
    may_choose: bool,
}

impl BoardInPlay {
    pub fn new(position: Position) -> Self {
        Self {
            access: Access::Shown,
            marks: Marks::default(),
            theme: Theme::default(),
            now: 0.0,
            position,
            last_move: None,
            playback: Playback::default(),
            under_way: None,
            held_win: None,
            aim: None,
            replies: None,
            may_choose: false,
        }
    }

    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    pub fn set_theme(&mut self, theme: Theme) {
        self.theme = theme;
    }

    /// Whether the board is more than a picture, and so has a cursor for the keyboard.
    pub fn takes_input(&self) -> bool {
        self.access != Access::Shown
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.last_move
    }

    /// Shows a position, unless it is already there. Another board opens from its centre, and on
    /// the same one the cells that change swell.
    pub fn show(&mut self, position: &Position, last_move: Option<Cell>) {
        if position.board() != self.position.board() {
            self.open(position, last_move);
        } else if *position != self.position {
            let jump = choreography::jump(&self.position, position, &self.theme);
            self.cut_to(position, last_move, jump);
        }
        self.last_move = last_move;
    }

    /// Shows a match as it stands.
    pub fn show_match(&mut self, shown: &Match) {
        self.follow_outcome(shown);
        self.show(shown.position(), shown.last_move());
    }

    fn follow_outcome(&mut self, shown: &Match) {
        let (position, is_confirmed) = (shown.position(), shown.outcome().is_some());
        let was_held = self.is_win_held() && *position == self.position;
        let is_held = position.winner().is_some() && (!is_confirmed || was_held);
        self.held_win = is_held.then(|| HeldWin {
            position: position.clone(),
            is_confirmed,
        });
    }

    fn is_win_held(&self) -> bool {
        (self.held_win.as_ref()).is_some_and(|held| held.position == self.position)
    }

    fn is_sweep_due(&self) -> bool {
        self.held_win.as_ref().is_some_and(|held| held.is_confirmed)
    }

    /// Animates a match's last move, if that is all that the position on show lacks.
    pub fn animate_last_move(&mut self, latest: &Match) -> Option<Played> {
        let is_same_board = latest.position().board() == self.position.board();
        let played = self
            .position
            .play(latest.last_move().filter(|_| is_same_board)?)
            .ok();
        let played = played.filter(|played| played.after == *latest.position())?;
        self.follow_outcome(latest);
        match self.held_win {
            Some(_) => self.run(
                &played,
                choreography::bare_move(&self.position, &played, &self.theme),
            ),
            None => self.play(&played),
        }
        Some(played)
    }

    /// Opens a position from its centre.
    pub fn open(&mut self, position: &Position, last_move: Option<Cell>) {
        let entrance = choreography::entrance(position.board(), &self.theme);
        self.cut_to(position, last_move, entrance);
    }

    /// Opens the position on show once more.
    pub fn reopen(&mut self) {
        self.open(&self.position.clone(), self.last_move);
    }

    /// Silences the animation that has just begun.
    pub fn silence(&mut self) {
        self.playback.hush();
    }

    fn cut_to(&mut self, position: &Position, last_move: Option<Cell>, timeline: Timeline<Beat>) {
        self.skip_animation();
        self.position = position.clone();
        self.last_move = last_move;
        self.playback.start(self.still(), timeline, self.now);
    }

    /// Animates a move from the position on show.
    pub fn play(&mut self, played: &Played) {
        self.play_then(played, Timeline::wait(0.0));
    }

    /// Animates a move from the position on show, and then plays `after`.
    pub fn play_then(&mut self, played: &Played, after: Timeline<Beat>) {
        let timeline = choreography::play(&self.position, played, &self.theme);
        self.run(played, timeline.then(after));
    }

    /// Opens a position from its centre, and then animates a move from it.
    pub fn open_and_play(&mut self, last: &LastMove) {
        let LastMove { before, played, .. } = last;
        let theme = &self.theme;
        let timeline = choreography::entrance(before.board(), theme)
            .then(Timeline::wait(theme.motion.entrance))
            .then(choreography::play(before, played, theme));
        self.skip_animation();
        self.position = before.clone();
        self.last_move = None;
        self.run(played, timeline);
    }

    /// Shows the opponent's move again, if it took this cell.
    fn replay(&mut self, cell: Cell) -> Option<()> {
        let last = self.marks.answering.as_ref();
        let LastMove { before, played, .. } = last.filter(|last| last.taken.contains(&cell))?;
        let timeline = choreography::replay(before, played, &self.theme);
        self.playback.skip();
        self.playback
            .start(BoardLook::still(before, None), timeline, self.now);
        self.under_way = Some(MoveUnderWay::new(before, played, false));
        Some(())
    }

    fn run(&mut self, played: &Played, timeline: Timeline<Beat>) {
        self.playback.start(self.still(), timeline, self.now);
        let is_own = self.access.takes_moves();
        self.under_way = Some(MoveUnderWay::new(&self.position, played, is_own));
        self.position = played.after.clone();
        self.last_move = Some(played.cell);
        self.marks = Marks::default();
        self.cancel_aim();
    }

    /// Aims as the stroke says, and returns the legal move that it chooses, if any.
    pub fn follow(&mut self, stroke: Stroke) -> Option<Cell> {
        match stroke {
            _ if self.access == Access::Shown => {}
            Stroke::Press(cell) => {
                let is_seen = self.move_under_way().is_none_or(|last| last.is_own);
                if self.is_busy() {
                    self.skip_animation();
                }
                self.may_choose = is_seen && self.access != Access::Waiting;
                self.aim_at(cell.filter(|_| is_seen));
            }
            Stroke::Aim(cell) => self.aim_at(cell),
            Stroke::Release(Some(cell)) if self.may_choose => {
                self.cancel_aim();
                if self.access == Access::Editing || self.position.legal_moves().contains(&cell) {
                    return Some(cell);
                }
                if self.replay(cell).is_none() {
                    let refusal = choreography::refusal(cell, &self.theme);
                    self.playback.start(self.still(), refusal, self.now);
                }
            }
            Stroke::Release(_) | Stroke::Cancel => self.cancel_aim(),
        }
        None
    }

    fn aim_at(&mut self, cell: Option<Cell>) {
        let cell = cell.filter(|_| self.access.takes_moves());
        if cell != self.aim.as_ref().map(|aim| aim.cell) {
            let played = cell.and_then(|cell| self.position.play(cell).ok());
            self.aim = played
                .as_ref()
                .map(|played| Aim::new(&self.position, played));
            let warned = played.filter(|_| self.marks.threats.is_some());
            self.replies = warned.map(|played| Threats::of(&played.after));
        }
    }

    fn cancel_aim(&mut self) {
        (self.aim, self.replies) = (None, None);
        self.may_choose = false;
    }

    /// Ends the animation and the aim.
    pub fn skip_animation(&mut self) {
        self.playback.skip();
        self.under_way = None;
        self.held_win.take_if(|held| held.is_confirmed);
        self.cancel_aim();
    }

    /// Moves on to this time, and returns what there is to hear.
    pub fn advance(&mut self, now: f64) -> Vec<SoundCommand> {
        self.now = now;
        if !self.playback.is_busy(now)
            && self.held_win.take_if(|held| held.is_confirmed).is_some()
            && let Some(winner) = self.position.winner()
        {
            let mut from = self.still();
            from.uncrown();
            let sweep = choreography::win_sweep(&self.position, winner, &self.theme);
            self.playback.start(from, sweep, now);
        }
        if !self.is_busy() {
            self.under_way = None;
        }
        self.playback.advance(now)
    }

    /// Whether a move or a win sweep is still to be seen.
    pub fn is_busy(&self) -> bool {
        self.playback.is_busy(self.now) || self.is_sweep_due()
    }

    pub fn is_still(&self) -> bool {
        self.playback.is_still() && !self.is_sweep_due()
    }

    pub fn move_under_way(&self) -> Option<MoveUnderWay> {
        self.under_way.filter(|_| self.is_busy())
    }

    /// The cells that the opponent has just taken, once its move has been seen.
    pub fn taken(&self) -> &[Cell] {
        match (&self.marks.answering, self.move_under_way()) {
            (Some(last), None) => &last.taken,
            _ => &[],
        }
    }

    /// The opponent's reply that takes most after the aimed move, and how much, while threats are shown.
    pub fn best_reply(&self) -> Option<(Cell, usize)> {
        self.replies.as_ref()?.worst
    }

    fn still(&self) -> BoardLook {
        BoardLook::still(&self.position, self.last_move)
    }

    pub fn look(&self) -> BoardLook {
        let moving = self.playback.look(self.now, &self.theme.motion);
        let mut look = moving.unwrap_or_else(|| self.still());
        if self.is_win_held() {
            look.uncrown();
        }
        if self.move_under_way().is_none() {
            look.aim = self.aim.clone().or_else(|| self.marks.preview.clone());
            look.recommended = self.marks.recommended;
            look.shades.clone_from(&self.marks.shades);
            look.taken = self.taken().to_vec();
            look.threats = self.replies.clone().or_else(|| self.marks.threats.clone());
        }
        look.line.clone_from(&self.marks.line);
        // A seed gets its number once it has been seen to land.
        look.line.pop_if(|_| self.move_under_way().is_some());
        look
    }
}

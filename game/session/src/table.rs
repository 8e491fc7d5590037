//! The match in play: its history, its opponent, the aim and the animation.

mod history;
mod opponent;
mod words;

pub(crate) use history::History;

use crate::{
    Event, Output,
    motion::{Aim, BoardLook, Playback, choreography},
};
use bloom_ai::{Answer, Question};
use bloom_content::{Library, Seat, Theme};
use bloom_rules::{Cell, IllegalMove};
use opponent::Opponent;

/// What the table needs from the session for one step.
pub(crate) struct Context<'a> {
    pub now: f64,
    pub library: &'a Library,
    pub theme: &'a Theme,
    pub outputs: &'a mut Vec<Output>,
}

/// How fast two computers play.
#[derive(Clone, Copy, Debug, Default, strum_macros::AsRefStr)]
enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
}

#[derive(Clone, Debug)]
pub(crate) struct Table {
    history: History,
    /// The match that this one replaced. Undo brings it back, so a slipped finger loses nothing.
    replaced: Option<History>,
    opponent: Opponent,
    playback: Playback,
    aim: Option<Aim>,
    /// Whether the press under way began on a person's turn.
    may_place: bool,
    /// When the board last moved, which the computer's pause counts from.
    settled_at: f64,
    pace: Pace,
}

impl Table {
    pub fn new(history: History, context: &mut Context) -> Self {
        let mut table = Self {
            history,
            replaced: None,
            opponent: Opponent::default(),
            playback: Playback::default(),
            aim: None,
            may_place: false,
            settled_at: context.now,
            pace: Pace::default(),
        };
        table.open(context);
        table
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn replace(&mut self, history: History, context: &mut Context) {
        let old = std::mem::replace(&mut self.history, history);
        if old.can_undo() {
            self.replaced = Some(old);
        }
        self.open(context);
    }

    fn open(&mut self, context: &mut Context) {
        self.jumped(context);
        let entrance = choreography::entrance(self.history.position().board(), context.theme);
        self.playback.start(self.still(), entrance, context.now);
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || self.replaced.is_some()
    }

    pub fn undo(&mut self, context: &mut Context) {
        if self.history.can_undo() {
            self.travel(History::undo, context);
        } else if let Some(replaced) = self.replaced.take() {
            self.history = replaced;
            self.open(context);
        }
    }

    pub fn redo(&mut self, context: &mut Context) {
        self.travel(History::redo, context);
    }

    fn travel(&mut self, step: fn(&mut History), context: &mut Context) {
        let from = self.history.position().clone();
        step(&mut self.history);
        self.jumped(context);
        let jump = choreography::jump(&from, self.history.position(), context.theme);
        self.playback.start(self.still(), jump, context.now);
    }

    fn jumped(&mut self, context: &mut Context) {
        self.playback.skip();
        self.changed(None, context);
    }

    /// Everything that follows from a new position, however it came about.
    fn changed(&mut self, cause: Option<Event>, context: &mut Context) {
        self.opponent.stop(context.outputs);
        self.cancel_aim();
        self.settled_at = context.now;
        let position = self.history.position();
        let next = position
            .winner()
            .map_or(Event::TurnChanged(position.turn()), Event::GameOver);
        let events: Vec<_> = cause.into_iter().chain([next]).collect();
        let sentences: Vec<_> = events
            .iter()
            .map(|event| self.history.narrate(event, context.library))
            .collect();
        context
            .outputs
            .push(Output::Save(self.history.record().clone()));
        context.outputs.push(Output::Announce(sentences.join(" ")));
        context
            .outputs
            .extend(events.into_iter().map(Output::Event));
    }

    fn play(&mut self, cell: Cell, context: &mut Context) -> Result<(), IllegalMove> {
        let (before, from) = (self.history.position().clone(), self.still());
        let played = self.history.play(cell)?;
        self.playback.start(
            from,
            choreography::play(&before, &played, context.theme),
            context.now,
        );
        self.changed(
            Some(Event::MoveMade(played.side, before.board().cell_name(cell))),
            context,
        );
        Ok(())
    }

    /// A press ends the animation at once, and begins a move only on a person's turn.
    pub fn press(&mut self, cell: Option<Cell>, now: f64) {
        if self.playback.is_busy(now) {
            self.playback.skip();
        }
        self.may_place = self.history.mover() == Some(&Seat::Human);
        self.aim(cell);
    }

    pub fn aim(&mut self, cell: Option<Cell>) {
        let cell = cell.filter(|_| self.history.mover() == Some(&Seat::Human));
        if cell != self.aim.as_ref().map(|aim| aim.cell) {
            let position = self.history.position();
            let played = cell.and_then(|cell| position.play(cell).ok());
            self.aim = played.map(|played| Aim::new(position, &played));
        }
    }

    pub fn release(&mut self, cell: Option<Cell>, context: &mut Context) {
        let cell = cell.filter(|_| self.may_place);
        self.cancel_aim();
        if let Some(cell) = cell
            && self.play(cell, context).is_err()
        {
            self.playback.start(
                self.still(),
                choreography::refusal(cell, context.theme),
                context.now,
            );
        }
    }

    pub fn cancel_aim(&mut self) {
        self.aim = None;
        self.may_place = false;
    }

    pub fn hear(&mut self, answer: Answer) -> Result<(), String> {
        self.opponent.hear(answer)
    }

    pub fn change_pace(&mut self) {
        self.pace = match self.pace {
            Pace::Normal => Pace::Fast,
            Pace::Fast => Pace::Slow,
            Pace::Slow => Pace::Normal,
        };
    }

    /// Stops the search and the animation while the match is out of sight.
    pub fn pause(&mut self, context: &mut Context) {
        self.opponent.stop(context.outputs);
        self.playback.skip();
        self.cancel_aim();
        self.settled_at = context.now;
    }

    /// Lets the computer think during the animation, and move once that has been seen.
    pub fn advance(&mut self, context: &mut Context) -> Result<(), String> {
        if self.playback.is_busy(context.now) {
            self.settled_at = context.now;
        }
        let has_waited =
            context.now - self.settled_at >= f64::from(self.pause_seconds(context.theme));
        if let Some(cell) = self
            .opponent
            .chosen()
            .filter(|_| has_waited && !self.playback.is_busy(context.now))
        {
            self.play(cell, context)
                .inspect_err(|_| self.opponent.give_up())
                .map_err(|error| error.to_string())?;
        }
        context.outputs.extend(
            self.playback
                .advance(context.now)
                .into_iter()
                .map(Output::Sound),
        );
        if let Some(Seat::Tier(id)) = self.history.mover() {
            let strategy = &context
                .library
                .tier(id)
                .map_err(|error| error.to_string())?
                .value
                .strategy;
            let (position, seed) = (self.history.position(), self.history.record().seed);
            self.opponent.ask(
                |ticket| Question::new(ticket, position, strategy, seed),
                context.outputs,
            );
        }
        Ok(())
    }

    fn pause_seconds(&self, theme: &Theme) -> f32 {
        match self.pace {
            Pace::Slow if self.is_watched() => theme.motion.slow_pause,
            Pace::Fast if self.is_watched() => theme.motion.fast_pause,
            _ => theme.motion.computer_pause,
        }
    }

    fn is_watched(&self) -> bool {
        !self.history.record().seats.contains(&Seat::Human)
    }

    pub fn is_unfinished(&self) -> bool {
        self.history.mover().is_some()
    }

    /// Whether the match is over and its win sweep has been seen.
    pub fn shows_result(&self, now: f64) -> bool {
        !self.is_unfinished() && !self.playback.is_busy(now)
    }

    pub fn is_still(&self) -> bool {
        self.playback.is_still() && !self.opponent.is_working()
    }

    fn still(&self) -> BoardLook {
        BoardLook::still(self.history.position(), self.history.last_move())
    }

    pub fn look(&self, now: f64, theme: &Theme) -> BoardLook {
        let mut look = self
            .playback
            .look(now, &theme.motion)
            .unwrap_or_else(|| self.still());
        look.aim = self.aim.clone().filter(|_| !self.playback.is_busy(now));
        look
    }
}

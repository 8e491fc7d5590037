//! The match in play: its history, its opponent, the aim and the animation.

mod hint;
mod history;
mod words;

pub(crate) use history::History;
pub(crate) use words::colour;

use crate::{
    Event, Output,
    context::Context,
    gesture::Stroke,
    inquiry::Inquiry,
    motion::{Aim, BoardLook, Playback, choreography},
};
use bloom_ai::{Answer, Question};
use bloom_content::{Library, Save, Seat, Theme};
use bloom_rules::{Cell, IllegalMove};
use hint::Hint;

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
    /// Whether its result has been counted, or never will be: a match counts once, if played from the start.
    is_tallied: bool,
    opponent: Inquiry,
    hint: Hint,
    playback: Playback,
    aim: Option<Aim>,
    /// Whether the press under way began on a person's turn.
    may_place: bool,
    /// When the board last moved, which the computer's pause counts from.
    settled_at: f64,
    pace: Pace,
}

impl Table {
    fn with(history: History) -> Self {
        Self {
            is_tallied: history.last_move().is_some(),
            history,
            replaced: None,
            opponent: Inquiry::Idle,
            hint: Hint::default(),
            playback: Playback::default(),
            aim: None,
            may_place: false,
            settled_at: 0.0,
            pace: Pace::default(),
        }
    }

    pub fn new(history: History, context: &mut Context) -> Self {
        let mut table = Self::with(history);
        table.open(context);
        table
    }

    pub fn resumed(save: Save) -> Option<Self> {
        let Save {
            mut record,
            undone,
            replaced,
            tallied,
            ..
        } = save;
        let made = record.moves.len();
        record.moves.extend(undone);
        let history = History::from_record(record)?.rewound(made);
        Some(Self {
            replaced: replaced.and_then(History::from_record),
            is_tallied: tallied,
            ..Self::with(history)
        })
    }

    pub fn save(&self) -> Save {
        let replaced = self
            .replaced
            .as_ref()
            .map(|history| history.record().clone());
        Save {
            record: self.history.record().clone(),
            undone: self.history.undone(),
            replaced,
            tallied: self.is_tallied,
        }
    }

    /// The match, the first time that it is found finished.
    pub fn take_result(&mut self) -> Option<&History> {
        (!self.is_unfinished() && !std::mem::replace(&mut self.is_tallied, true))
            .then_some(&self.history)
    }

    pub fn seat_the_missing(&mut self, library: &Library) -> Option<String> {
        self.history.seat_the_missing(library)
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn replace(&mut self, history: History, context: &mut Context) {
        self.is_tallied = history.last_move().is_some() || history.can_redo();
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
            (self.is_tallied, self.history) = (replaced.mover().is_none(), replaced);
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
        self.opponent.stop(context);
        self.hint.clear(context);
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
    pub fn follow(&mut self, stroke: Stroke, context: &mut Context) {
        match stroke {
            Stroke::Press(cell) => {
                if self.playback.is_busy(context.now) {
                    self.playback.skip();
                }
                self.may_place = self.awaits_a_person();
                self.aim_at(cell);
            }
            Stroke::Aim(cell) => self.aim_at(cell),
            Stroke::Release(Some(cell)) if self.may_place => {
                self.cancel_aim();
                if self.play(cell, context).is_err() {
                    self.playback.start(
                        self.still(),
                        choreography::refusal(cell, context.theme),
                        context.now,
                    );
                }
            }
            Stroke::Release(_) | Stroke::Cancel => self.cancel_aim(),
        }
    }

    fn awaits_a_person(&self) -> bool {
        self.history.mover() == Some(&Seat::Human)
    }

    fn aim_at(&mut self, cell: Option<Cell>) {
        let cell = cell.filter(|_| self.awaits_a_person());
        if cell != self.aim.as_ref().map(|aim| aim.cell) {
            self.aim = cell.and_then(|cell| Aim::at(self.history.position(), cell));
        }
    }

    fn cancel_aim(&mut self) {
        self.aim = None;
        self.may_place = false;
    }

    pub fn request_hint(&mut self) {
        self.hint.request();
    }

    pub fn hear(&mut self, answer: &Answer, context: &mut Context) -> Result<(), String> {
        self.hint.hear(answer, self.history.position(), context)?;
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
        self.opponent.stop(context);
        self.hint.clear(context);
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
            .advice()
            .map(|advice| advice.best)
            .filter(|_| has_waited && !self.playback.is_busy(context.now))
        {
            self.play(cell, context)
                .inspect_err(|_| self.opponent = Inquiry::Failed)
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
            self.opponent.ask(context, |ticket| {
                Question::new(ticket, position, strategy, seed)
            });
        }
        self.hint.advance(self.history.position(), context);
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
        self.playback.is_still()
            && !self.hint.is_waiting()
            && matches!(self.opponent, Inquiry::Idle | Inquiry::Failed)
    }

    fn still(&self) -> BoardLook {
        BoardLook::still(self.history.position(), self.history.last_move())
    }

    pub fn look(&self, now: f64, theme: &Theme) -> BoardLook {
        let mut look = self
            .playback
            .look(now, &theme.motion)
            .unwrap_or_else(|| self.still());
        if !self.playback.is_busy(now) {
            look.aim = self.aim.clone();
            self.hint.show(self.history.position(), &mut look);
        }
        look
    }
}

//! A board in mid-game, which can play a capture and a win.

use crate::layout::{Layout, Rect};
use crate::motion::{Aim, Beat, BoardLook, Playback, Timeline, choreography};
use crate::{Vec2, paint::Picture, sound::SoundCommand};
use bloom_ai::{Finding, Strategy, Task};
use bloom_content::theme::Theme;
use bloom_rules::{Board, Played, Position};

/// Two moments of a match that a tier has played against itself.
#[derive(Clone, Debug)]
pub struct Showcase {
    /// The biggest capture of the middle game, and the position before it.
    capture: (Position, Played),
    ending: (Position, Played),
    still: BoardLook,
    playback: Playback,
}

impl Showcase {
    /// Plays the match, so the strategy should be a quick one.
    pub fn new(board: &Board, strategy: &Strategy) -> Option<Self> {
        let (mut position, mut moves) = (board.start(), Vec::new());
        let task = Task::Move(strategy.clone(), 1);
        while let Ok(Finding::Move(cell)) = task.run(&position, &|| false) {
            let played = position.play(cell).ok()?;
            moves.push((
                std::mem::replace(&mut position, played.after.clone()),
                played,
            ));
        }
        let gain = |&index: &usize| Aim::new(&moves[index].0, &moves[index].1).gain;
        let index = (moves.len() * 2 / 5..=moves.len() * 7 / 10).max_by_key(gain)?;
        let (capture, ending) = (moves[index].clone(), moves.last()?.clone());
        let mut still = BoardLook::still(
            &capture.0,
            moves[..index].last().map(|(_, played)| played.cell),
        );
        still.aim = Some(Aim::new(&capture.0, &capture.1));
        Some(Self {
            capture,
            ending,
            still,
            playback: Playback::default(),
        })
    }

    pub fn board(&self) -> &Board {
        &self.still.board
    }

    /// Starts the capture, which the last move and the win sweep follow.
    pub fn play(&mut self, theme: &Theme, now: f64) {
        let pause = || Timeline::wait(theme.motion.demo_pause);
        let [capture, ending] = [&self.capture, &self.ending]
            .map(|(before, played)| choreography::play(before, played, theme));
        let leap = self
            .board()
            .cells()
            .map(|cell| Timeline::at_once(Beat::Change(cell, self.ending.0.tile(cell))));
        let timeline =
            Timeline::sequence([capture, pause(), Timeline::together(leap), ending, pause()]);
        self.playback.skip();
        self.playback.start(
            BoardLook {
                aim: None,
                ..self.still.clone()
            },
            timeline,
            now,
        );
    }

    /// Moves on to this time, and returns what there is to hear.
    pub fn advance(&mut self, now: f64) -> Vec<SoundCommand> {
        self.playback.advance(now)
    }

    pub fn is_playing(&self) -> bool {
        !self.playback.is_still()
    }

    /// A picture of this size, with the board on the stage.
    pub fn picture(&self, theme: &Theme, size: Vec2, stage: Rect, now: f64) -> Picture {
        let look = self
            .playback
            .look(now, &theme.motion)
            .unwrap_or_else(|| self.still.clone());
        Picture::of_board(
            theme,
            size,
            now,
            stage,
            &look,
            &Layout::fit(&look.board, stage),
            None,
        )
    }
}

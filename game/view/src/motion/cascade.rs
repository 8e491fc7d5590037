//! Animates a move's waves, and chooses each capture's sound: every wave is larger, brighter and
//! higher in pitch than the last.

use super::choreography::{Animation, burst, light_up};
use super::{Beat, BoardLook, Count, Flourish};
use crate::paint::{CellEvent, Moment};
use crate::sound::{Voice, wave_pitches};
use bloom_content::theme::Theme;
use bloom_rules::{Cell, Played, Position, Tile, Wave};

/// How many waves grow before the rest stay the same size.
const GROWING_WAVES: usize = 4;

/// Follows the board from wave to wave.
struct Cascade<'a> {
    played: &'a Played,
    theme: &'a Theme,
    /// The board as the last wave has left it.
    board: BoardLook,
    /// The other side's cells before the move.
    enemies: usize,
}

/// Animates all that follows the seed's landing, in at most `seconds`.
pub(super) fn play(before: &Position, played: &Played, theme: &Theme, seconds: f32) -> Animation {
    let mut cascade = Cascade {
        played,
        theme,
        board: BoardLook::still(before, None),
        enemies: before.count(played.side.other()),
    };
    let first_slide = cascade.slide(&[(played.cell, played.placed)]);
    let waves = played.waves.iter().zip(wave_pitches(&theme.sound));
    let waves = waves
        .enumerate()
        .map(|(index, (wave, pitch))| cascade.wave(wave, index, pitch));
    first_slide.then(Animation::sequence(waves).at_most(seconds))
}

impl Cascade<'_> {
    fn wave(&mut self, wave: &Wave, index: usize, pitch: f32) -> Animation {
        let (theme, side) = (self.theme, self.played.side);
        let growth = theme.motion.wave_growth * index.min(GROWING_WAVES) as f32;
        let power = 1.0 + growth;
        let burst = |moment, cell| {
            let event = CellEvent {
                moment,
                cell,
                side,
                wave: index,
            };
            burst(event, power.sqrt(), theme)
        };
        let spills = wave.cells.iter().filter(|_| !wave.transfers.is_empty());
        let spills = Animation::together(spills.map(|&cell| burst(Moment::Spill, cell)));
        let travel = self.travel(wave);
        let arrivals = Animation::together(wave.changes.iter().map(|&(cell, tile)| {
            let is_taken = self.board.cells[cell.index()].tile.owner == Some(side.other());
            Animation::at_once(Beat::Change(cell, tile))
                .then(light_up(cell, theme.motion.flip, power, theme))
                .then(Animation::together(
                    is_taken.then(|| burst(Moment::Flip, cell)),
                ))
        }));
        Animation::sequence([
            spills,
            travel,
            arrivals,
            Animation::cue(Voice::Flip.at(pitch)),
            Animation::trail(theme.motion.afterglow, Beat::Surge(growth.min(1.0))),
            self.slide(&wave.changes),
            self.count(power),
            Animation::wait(theme.motion.wave_gap),
        ])
    }

    /// Flies pips where the game has them, and else a spark from each attacker.
    fn travel(&self, wave: &Wave) -> Animation {
        let (motion, side) = (&self.theme.motion, self.played.side);
        let fly = |seconds, flourish| Animation::tween(seconds, Beat::Flourish(flourish));
        if !wave.transfers.is_empty() {
            let pip = |&(from, to)| fly(motion.pip_travel, Flourish::Pip(from, to, side));
            return Animation::together(wave.transfers.iter().map(pip));
        }
        let is_attacker = |cell: &&Cell| self.board.cells[cell.index()].tile.owner == Some(side);
        Animation::together(wave.cells.iter().flat_map(|&to| {
            let attackers = self.board.board.neighbours(to).iter().filter(is_attacker);
            attackers.map(move |&from| fly(motion.spark_travel, Flourish::Spark(from, to, side)))
        }))
    }

    /// The score bar slides to each stage as the board reaches it, and so gives nothing away.
    fn slide(&mut self, changes: &[(Cell, Tile)]) -> Animation {
        let motion = &self.theme.motion;
        for &(cell, tile) in changes {
            self.board.apply(&Beat::Change(cell, tile), 1.0, motion);
        }
        Animation::trail(motion.score_slide, Beat::Slide(self.board.counted_shares()))
    }

    fn count(&self, power: f32) -> Animation {
        let Played { cell, side, .. } = *self.played;
        let count = Count {
            cell,
            side,
            taken: self.enemies - self.board.count(side.other()),
            power,
        };
        let is_worth_counting = self.played.waves.len() > 1 && count.taken > 0;
        let lingering = Animation::trail(self.theme.motion.count_linger, Beat::Count(count));
        Animation::together(is_worth_counting.then_some(lingering))
    }
}

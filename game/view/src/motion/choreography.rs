//! Every animation of the board, each written top to bottom as a timeline.

use super::{Aim, Beat, Flourish, Timeline, cascade};
use crate::layout::{grid_bounds, grid_point};
use crate::paint::{CellEvent, Moment};
use crate::sound::Voice;
use bloom_content::theme::Theme;
use bloom_rules::{Board, Cell, Played, Position, Side};

pub(super) type Animation = Timeline<Beat>;

/// A major chord, rolled upward.
const CHIME: [f32; 4] = [1.0, 1.25, 1.5, 2.0];
/// One in this many of the winner's cells plays the theme's prefab.
const BURST_EVERY: usize = 4;

/// Animates a move, from the seed's landing to the last wave, and the win sweep if it ends the
/// match.
pub fn play(before: &Position, played: &Played, theme: &Theme) -> Animation {
    let whole_move = bare_move(before, played, theme);
    match played.after.winner() {
        Some(winner) => whole_move.then(win_sweep(&played.after, winner, theme)),
        None => whole_move,
    }
}

/// Animates a move without the win sweep.
pub fn bare_move(before: &Position, played: &Played, theme: &Theme) -> Animation {
    let motion = &theme.motion;
    let lead_in = motion.pop * 0.4;
    let longest = (motion.longest_cascade - lead_in).max(motion.wave_gap);
    let cascade = cascade::play(before, played, theme, longest);
    let ripple = Flourish::Ripple(played.cell, played.side, reach(played));
    let ripple_seconds = motion.ripple.max(cascade.length() + motion.pop);

    Animation::together([
        landing(before, played, theme),
        Animation::trail(ripple_seconds, Beat::Flourish(ripple)),
        Animation::wait(lead_in).then(Animation::together([
            cascade,
            Animation::wait(motion.score_slide),
        ])),
    ])
}

/// Animates a move once more, after a look at its counts.
pub fn replay(before: &Position, played: &Played, theme: &Theme) -> Animation {
    let preview = Beat::Preview(Aim::new(before, played));
    Animation::tween(theme.motion.demo_pause, preview).then(play(before, played, theme))
}

fn landing(before: &Position, played: &Played, theme: &Theme) -> Animation {
    let (cell, motion) = (played.cell, &theme.motion);
    let was_empty = before.tile(cell).owner.is_none();
    Animation::together([
        Animation::cue(Voice::Place.at(1.0)),
        Animation::at_once(Beat::Change(cell, played.placed)),
        Animation::at_once(Beat::Mark(cell)),
        Animation::tween(
            motion.pop,
            if was_empty {
                Beat::Pop(cell)
            } else {
                Beat::Swell(cell, 1.0)
            },
        ),
        Animation::trail(motion.afterglow, Beat::Afterglow(cell, 1.0)),
        lone_burst(Moment::Place, cell, played.side, theme),
    ])
}

pub(super) fn light_up(cell: Cell, seconds: f32, power: f32, theme: &Theme) -> Animation {
    Animation::together([
        Animation::trail(seconds, Beat::Swell(cell, power)),
        Animation::trail(seconds, Beat::Flash(cell)),
        Animation::trail(theme.motion.afterglow, Beat::Afterglow(cell, power)),
    ])
}

pub(super) fn burst(event: CellEvent, size: f32, theme: &Theme) -> Animation {
    let flourish = Flourish::Burst(event, size);
    Animation::trail(theme.motion.petal_life, Beat::Flourish(flourish))
}

/// Plays the theme's prefab for something that is no part of a wave.
fn lone_burst(moment: Moment, cell: Cell, side: Side, theme: &Theme) -> Animation {
    let event = CellEvent {
        moment,
        cell,
        side,
        wave: 0,
    };
    burst(event, 1.0, theme)
}

/// The distance from the seed to just past the farthest cell that it changes, in cell radii.
fn reach(played: &Played) -> f32 {
    let point = |cell| grid_point(played.after.board(), cell);
    let changes = played.waves.iter().flat_map(|wave| &wave.changes);
    let farthest = changes.map(|&(cell, _)| point(cell).distance(point(played.cell)));
    farthest.fold(1.0, f32::max) + 1.2
}

pub fn win_sweep(end: &Position, winner: Side, theme: &Theme) -> Animation {
    let (seconds, motion) = (theme.motion.win_sweep, &theme.motion);
    let outward = from_the_centre(end.board(), seconds * 0.45, |cell| {
        if end.tile(cell).owner != Some(winner) {
            return Animation::wait(0.0);
        }
        let is_shedding = cell.index() % BURST_EVERY == 0;
        let burst = is_shedding.then(|| lone_burst(Moment::Win, cell, winner, theme));
        light_up(cell, seconds * 0.45, 1.0, theme).then(Animation::together(burst))
    });
    Animation::wait(motion.flip).then(Animation::together([
        outward,
        Animation::stagger(
            seconds * 0.09,
            CHIME.map(|pitch| Animation::cue(Voice::Win.at(pitch))),
        ),
        Animation::tween(seconds * 0.5, Beat::Crown(winner)),
        Animation::tween(seconds, Beat::BloomSwell),
        Animation::wait(seconds * 0.15).then(Animation::tween(seconds * 0.4, Beat::Aberration)),
    ]))
}

/// Opens a board's cells from its centre.
pub fn entrance(board: &Board, theme: &Theme) -> Animation {
    let seconds = theme.motion.entrance;
    let open = |cell| Animation::trail(seconds * 0.6, Beat::Enter(cell));
    Animation::at_once(Beat::HideAll).then(from_the_centre(board, seconds * 0.5, open))
}

/// Shakes a cell that can't be played.
pub fn refusal(cell: Cell, theme: &Theme) -> Animation {
    Animation::cue(Voice::Refusal.at(1.0))
        .then(Animation::trail(theme.motion.wobble, Beat::Wobble(cell)))
}

/// Gives a lesson's verdict on a move: a chime, or a shake.
pub fn verdict(cell: Cell, is_right: bool, theme: &Theme) -> Animation {
    if !is_right {
        return refusal(cell, theme);
    }
    let notes = CHIME[2..]
        .iter()
        .map(|&pitch| Animation::cue(Voice::Win.at(pitch)));
    light_up(cell, theme.motion.flip, 1.0, theme)
        .then(Animation::stagger(theme.motion.wave_gap, notes))
}

/// Swells the cells that Undo or Redo has changed at once, to catch the eye.
pub fn jump(from: &Position, to: &Position, theme: &Theme) -> Animation {
    let changed = to
        .board()
        .cells()
        .filter(|&cell| from.tile(cell) != to.tile(cell));
    Animation::together(
        changed.map(|cell| Animation::trail(theme.motion.flip, Beat::Swell(cell, 1.0))),
    )
}

/// Starts each cell's part later the farther out it lies, the outermost after `seconds`.
fn from_the_centre(board: &Board, seconds: f32, part: impl Fn(Cell) -> Animation) -> Animation {
    let middle = grid_bounds(board).centre();
    let distance = |cell| grid_point(board, cell).distance(middle);
    let rim = board.cells().map(distance).fold(1.0, f32::max);
    let delayed = |cell| Animation::wait(seconds * distance(cell) / rim).then(part(cell));
    Animation::together(board.cells().map(delayed))
}

//! Every animation of the board, each written top to bottom as a timeline.

use super::{Beat, Flourish, Timeline, look::shares};
use crate::{
    Voice,
    layout::{grid_bounds, grid_point},
};
use bloom_content::Theme;
use bloom_rules::{Board, Cell, Played, Position, Side, Wave};

type Dance = Timeline<Beat>;

/// A major chord, rolled upward.
const CHIME: [f32; 4] = [1.0, 1.25, 1.5, 2.0];
/// One in this many of the winner's cells sheds petals.
const PETAL_EVERY: usize = 4;

/// A move, from the seed's landing to the last wave, and the win sweep if it ends the match.
pub(crate) fn play(before: &Position, played: &Played, theme: &Theme) -> Dance {
    let motion = &theme.motion;
    let waves = played.waves.iter().enumerate();
    let cascade = Dance::sequence(waves.map(|(index, each)| wave(each, index, played.side, theme)))
        .at_most(motion.longest_cascade);
    let slide = Dance::tween(
        motion.score_slide.max(cascade.length()),
        Beat::Slide(shares(&played.after)),
    );
    let ripple = Flourish::Ripple(played.cell, played.side, reach(played));
    let ripple_seconds = motion.ripple.max(cascade.length() + motion.pop);

    let whole_move = Dance::together([
        landing(before, played, theme),
        Dance::trail(ripple_seconds, Beat::Flourish(ripple)),
        Dance::wait(motion.pop * 0.4).then(Dance::together([cascade, slide])),
    ]);
    match played.after.winner() {
        Some(winner) => whole_move.then(win_sweep(&played.after, winner, theme)),
        None => whole_move,
    }
}

fn landing(before: &Position, played: &Played, theme: &Theme) -> Dance {
    let (cell, motion) = (played.cell, &theme.motion);
    let was_empty = before.tile(cell).owner.is_none();
    Dance::together([
        Dance::cue(Voice::Place.at(1.0)),
        Dance::at_once(Beat::Change(cell, played.placed)),
        Dance::at_once(Beat::Mark(cell)),
        Dance::tween(
            motion.pop,
            if was_empty {
                Beat::Pop(cell)
            } else {
                Beat::Swell(cell)
            },
        ),
        Dance::trail(motion.afterglow, Beat::Afterglow(cell)),
        Dance::trail(
            motion.petal_life,
            Beat::Flourish(Flourish::Petals(cell, played.side)),
        ),
    ])
}

fn wave(wave: &Wave, index: usize, side: Side, theme: &Theme) -> Dance {
    let (motion, sound) = (&theme.motion, &theme.sound);
    let travel = wave.transfers.iter().map(|&(from, to)| {
        Dance::tween(
            motion.pip_travel,
            Beat::Flourish(Flourish::Pip(from, to, side)),
        )
    });
    let arrive = wave.changes.iter().map(|&(cell, tile)| {
        Dance::at_once(Beat::Change(cell, tile)).then(light_up(cell, motion.flip, theme))
    });
    let pitch = (1.0 + sound.flip_rise * index as f32).min(sound.flip_ceiling);

    Dance::together(travel)
        .then(Dance::together(arrive))
        .then(Dance::cue(Voice::Flip.at(pitch)))
        .then(Dance::wait(motion.wave_gap))
}

fn light_up(cell: Cell, seconds: f32, theme: &Theme) -> Dance {
    Dance::together([
        Dance::trail(seconds, Beat::Swell(cell)),
        Dance::trail(seconds, Beat::Flash(cell)),
        Dance::trail(theme.motion.afterglow, Beat::Afterglow(cell)),
    ])
}

/// From the seed to just past the farthest cell that it changes, in cell radii.
fn reach(played: &Played) -> f32 {
    let point = |cell| grid_point(played.after.board(), cell);
    let changes = played.waves.iter().flat_map(|wave| &wave.changes);
    let farthest = changes.map(|&(cell, _)| point(cell).distance(point(played.cell)));
    farthest.fold(1.0, f32::max) + 1.2
}

fn win_sweep(end: &Position, winner: Side, theme: &Theme) -> Dance {
    let (seconds, motion) = (theme.motion.win_sweep, &theme.motion);
    let outward = from_the_centre(end.board(), seconds * 0.45, |cell| {
        if end.tile(cell).owner != Some(winner) {
            return Dance::wait(0.0);
        }
        let petals = (cell.index() % PETAL_EVERY == 0).then(|| {
            Dance::trail(
                motion.petal_life,
                Beat::Flourish(Flourish::Petals(cell, winner)),
            )
        });
        light_up(cell, seconds * 0.45, theme).then(Dance::together(petals))
    });
    Dance::wait(motion.flip).then(Dance::together([
        outward,
        Dance::stagger(
            seconds * 0.09,
            CHIME.map(|pitch| Dance::cue(Voice::Win.at(pitch))),
        ),
        Dance::tween(seconds * 0.5, Beat::Crown(winner)),
        Dance::tween(seconds, Beat::BloomSwell),
        Dance::wait(seconds * 0.15).then(Dance::tween(seconds * 0.4, Beat::Aberration)),
    ]))
}

/// A board's cells open from its centre.
pub(crate) fn entrance(board: &Board, theme: &Theme) -> Dance {
    let seconds = theme.motion.entrance;
    let open = |cell| Dance::trail(seconds * 0.6, Beat::Enter(cell));
    Dance::at_once(Beat::Curtain).then(from_the_centre(board, seconds * 0.5, open))
}

/// A cell that can't be played shakes its head.
pub(crate) fn refusal(cell: Cell, theme: &Theme) -> Dance {
    Dance::cue(Voice::Refusal.at(1.0)).then(Dance::trail(theme.motion.wobble, Beat::Wobble(cell)))
}

/// Undo and redo change the board at once; the cells that changed swell, to catch the eye.
pub(crate) fn jump(from: &Position, to: &Position, theme: &Theme) -> Dance {
    let changed = to
        .board()
        .cells()
        .filter(|&cell| from.tile(cell) != to.tile(cell));
    Dance::together(changed.map(|cell| Dance::trail(theme.motion.flip, Beat::Swell(cell))))
}

/// Starts each cell's part later the farther out it lies, the outermost after `seconds`.
fn from_the_centre(board: &Board, seconds: f32, part: impl Fn(Cell) -> Dance) -> Dance {
    let middle = grid_bounds(board).centre();
    let distance = |cell| grid_point(board, cell).distance(middle);
    let rim = board.cells().map(distance).fold(1.0, f32::max);
    let delayed = |cell| Dance::wait(seconds * distance(cell) / rim).then(part(cell));
    Dance::together(board.cells().map(delayed))
}

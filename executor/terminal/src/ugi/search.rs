//! A `go` command under way on its own thread.

use super::Event;
use super::go::{Bounds, Go};
use bloom_ai::{Limits, Player, Progress, Score, Thinker};
use bloom_rules::{Cell, Position};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc::Sender};
use std::thread::{self, Thread};
use std::time::Instant;

/// A search recurses once for each move that it looks ahead.
const STACK_BYTES: usize = 32 << 20;

/// All that a search needs, so that later commands can't change it.
pub struct Task {
    pub go: Go,
    pub position: Position,
    pub player: Player,
    pub thinker: Thinker,
}

/// The handle on a running task.
pub struct Search {
    stopped: Arc<AtomicBool>,
    thread: Thread,
    infinite: bool,
}

impl Search {
    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
        self.thread.unpark();
    }

    /// Whether it runs until it is stopped, and has not been.
    pub fn is_endless(&self) -> bool {
        self.infinite && !self.stopped.load(Ordering::Relaxed)
    }
}

impl Task {
    pub(super) fn start(mut self, sender: Sender<Event>) -> Search {
        let stopped = Arc::new(AtomicBool::new(false));
        let infinite = matches!(self.go, Go::Think(Bounds { infinite: true, .. }))
            && self.position.winner().is_none();
        let run = Run {
            started: Instant::now(),
            stopped: stopped.clone(),
            sender,
        };
        let spawned = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || {
                match self.go {
                    Go::Think(bounds) => self.think(bounds, &run),
                    Go::Perft(depth) => self.perft(depth, &run),
                    Go::Solve => self.solve(&run),
                }
                run.send(Event::Searched(self.thinker));
            });
        let thread = spawned
            .expect("the system can start a thread")
            .thread()
            .clone();
        Search {
            stopped,
            thread,
            infinite,
        }
    }

    fn think(&mut self, bounds: Bounds, run: &Run) {
        let Bounds {
            depth,
            nodes,
            time,
            infinite,
        } = bounds;
        let limits = match (depth, nodes) {
            (None, None) if infinite || time.is_some() => Limits::UNBOUNDED,
            _ => Limits { depth, nodes },
        };
        let stop = || run.is_stopped() || time.is_some_and(|time| run.started.elapsed() >= time);
        let position = &self.position;
        let progress = &mut |progress| run.report(progress, position);
        let thought = self
            .thinker
            .think(position, &self.player, limits, &stop, progress);
        run.say(format!("info {}", run.effort(thought.nodes)));
        while infinite && thought.best.is_some() && !run.is_stopped() {
            thread::park();
        }
        run.best_move(thought.best, position);
    }

    fn perft(&self, depth: u32, run: &Run) {
        run.say(
            match self.position.perft_until(depth, &|| run.is_stopped()) {
                Some(count) => format!("perft {} {}", count.leaves, count.amber),
                None => "info string stopped before the count was complete".to_owned(),
            },
        );
    }

    fn solve(&mut self, run: &Run) {
        let position = &self.position;
        let progress = &mut |progress| run.report(progress, position);
        let solution = self.thinker.solve(position, &|| run.is_stopped(), progress);
        run.say(format!("info {}", run.effort(solution.nodes)));
        run.say(match solution.margin {
            Some(margin) => format!("solved {margin}"),
            None => "info string stopped before the proof was complete".to_owned(),
        });
        run.best_move(solution.best, position);
    }
}

/// The searching thread's clock and its line to the outside.
struct Run {
    started: Instant,
    stopped: Arc<AtomicBool>,
    sender: Sender<Event>,
}

impl Run {
    fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }

    fn report(&self, progress: Progress, position: &Position) {
        let score = match progress.score {
            Score::Estimate(hundredths) => format!("cp {hundredths}"),
            Score::Exact(margin) => format!("margin {margin}"),
        };
        let (depth, effort) = (progress.depth, self.effort(progress.nodes));
        let best = position.board().cell_name(progress.best);
        self.say(format!(
            "info depth {depth} score {score} {effort} pv {best}"
        ));
    }

    fn effort(&self, nodes: u64) -> String {
        let time = self.started.elapsed();
        let speed = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
        format!("nodes {nodes} time {} nps {speed}", time.as_millis())
    }

    fn best_move(&self, best: Option<Cell>, position: &Position) {
        let name = best.map(|cell| position.board().cell_name(cell));
        self.say(format!("bestmove {}", name.as_deref().unwrap_or("none")));
    }

    fn say(&self, line: String) {
        self.send(Event::Said(line));
    }

    fn send(&self, event: Event) {
        // Nobody listens once the program is on its way out.
        let _ = self.sender.send(event);
    }
}

impl Drop for Run {
    /// A runner can recover from an engine that died, but would wait for ever on a silent one.
    fn drop(&mut self) {
        if thread::panicking() {
            std::process::exit(1);
        }
    }
}

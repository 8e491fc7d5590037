//! Runs a `go` command on its own thread.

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

/// A copy of all that a search needs, so that later commands can't change it.
pub struct SearchJob {
    pub go: Go,
    pub position: Position,
    pub player: Player,
    pub thinker: Thinker,
}

/// The handle of a running [`SearchJob`].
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

    /// Whether the search is a `go infinite` that has not been stopped.
    pub fn is_endless(&self) -> bool {
        self.infinite && !self.stopped.load(Ordering::Relaxed)
    }
}

impl SearchJob {
    pub(super) fn start(mut self, sender: Sender<Event>) -> Search {
        let stopped = Arc::new(AtomicBool::new(false));
        let infinite = matches!(self.go, Go::Think(Bounds { infinite: true, .. }))
            && self.position.winner().is_none();
        let reporter = Reporter {
            started: Instant::now(),
            stopped: stopped.clone(),
            sender,
        };
        let spawned = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || {
                match self.go {
                    Go::Think(bounds) => self.think(bounds, &reporter),
                    Go::Perft(depth) => self.perft(depth, &reporter),
                    Go::Solve => self.solve(&reporter),
                }
                reporter.send(Event::SearchEnded(self.thinker));
            });
        let handle = spawned.expect("the system can start a thread");
        Search {
            stopped,
            thread: handle.thread().clone(),
            infinite,
        }
    }

    fn think(&mut self, bounds: Bounds, reporter: &Reporter) {
        let (time, infinite) = (bounds.time, bounds.infinite);
        let limits = match (bounds.depth, bounds.nodes) {
            (None, None) if infinite || time.is_some() => Limits::UNBOUNDED,
            (depth, nodes) => Limits { depth, nodes },
        };
        let stop =
            || reporter.is_stopped() || time.is_some_and(|time| reporter.started.elapsed() >= time);
        let position = &self.position;
        let progress = &mut |progress| reporter.print_progress(progress, position);
        let thought = self
            .thinker
            .think(position, &self.player, limits, &stop, progress);
        reporter.print(format!("info {}", reporter.statistics(thought.nodes)));
        while infinite && thought.best.is_some() && !reporter.is_stopped() {
            thread::park();
        }
        reporter.print_best_move(thought.best, position);
    }

    fn perft(&self, depth: u32, reporter: &Reporter) {
        reporter.print(
            match self.position.perft_until(depth, &|| reporter.is_stopped()) {
                Some(count) => format!("perft {} {}", count.leaves, count.amber),
                None => "info string stopped before the count was complete".to_owned(),
            },
        );
    }

    fn solve(&mut self, reporter: &Reporter) {
        let position = &self.position;
        let progress = &mut |progress| reporter.print_progress(progress, position);
        let networks = match &self.player {
            Player::Tier(strategy) => &strategy.networks[..],
            Player::Random | Player::Coin => &[],
        };
        let solution = self
            .thinker
            .solve(position, networks, &|| reporter.is_stopped(), progress);
        reporter.print(format!("info {}", reporter.statistics(solution.nodes)));
        reporter.print(match solution.margin {
            Some(margin) => format!("solved {margin}"),
            None => "info string stopped before the proof was complete".to_owned(),
        });
        reporter.print_best_move(solution.best, position);
    }
}

/// The search thread's clock, stop flag and output.
struct Reporter {
    started: Instant,
    stopped: Arc<AtomicBool>,
    sender: Sender<Event>,
}

impl Reporter {
    fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }

    fn print_progress(&self, progress: Progress, position: &Position) {
        let score = match progress.score {
            Score::Estimate(hundredths) => format!("cp {hundredths}"),
            Score::Exact(margin) => format!("margin {margin}"),
        };
        let (depth, statistics) = (progress.depth, self.statistics(progress.nodes));
        let best = position.board().cell_name(progress.best);
        self.print(format!(
            "info depth {depth} score {score} {statistics} pv {best}"
        ));
    }

    fn statistics(&self, nodes: u64) -> String {
        let time = self.started.elapsed();
        let speed = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
        format!("nodes {nodes} time {} nps {speed}", time.as_millis())
    }

    fn print_best_move(&self, best: Option<Cell>, position: &Position) {
        let name = best.map(|cell| position.board().cell_name(cell));
        self.print(format!("bestmove {}", name.as_deref().unwrap_or("none")));
    }

    fn print(&self, line: String) {
        self.send(Event::Output(line));
    }

    fn send(&self, event: Event) {
        // The receiver is gone once the program is exiting.
        let _ = self.sender.send(event);
    }
}

impl Drop for Reporter {
    /// Exits on a panic. A match runner can restart a dead engine, but would wait on a silent one.
    fn drop(&mut self) {
        if thread::panicking() {
            std::process::exit(1);
        }
    }
}

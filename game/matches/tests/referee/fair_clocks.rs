//! The referee's clocks against a simple model, through moves, offers and outages.

use super::*;
use bloom_content::site::TimeControl;
use fastrand::Rng;

/// The model's step, in milliseconds. Everything happens on a tick.
const TICK: i64 = 250;
/// How long the clocks wait after an outage, as the docs have it.
const RECONNECT_GRACE: i64 = 3000;

/// Two clocks that know nothing of deadlines. A balance is negative while an increment is owed.
struct Model {
    clock: TimeControl,
    balances: [i64; 2],
    /// What each turn that stands has earned its player.
    earned: Vec<i64>,
    now: i64,
    still_until: i64,
}

impl Model {
    fn new(clock: TimeControl) -> Self {
        Self {
            clock,
            balances: [i64::from(clock.seconds) * 1000; 2],
            earned: Vec::new(),
            now: 0,
            still_until: 0,
        }
    }

    fn mover(&self) -> usize {
        self.earned.len() % 2
    }

    fn is_timed(&self) -> bool {
        self.earned.len() >= 2
    }

    fn tick(&mut self) {
        if self.is_timed() && self.now >= self.still_until {
            self.balances[self.mover()] -= TICK;
        }
        self.now += TICK;
    }

    fn take_turn(&mut self) {
        let gain = i64::from(self.is_timed()) * i64::from(self.clock.increment) * 1000;
        self.balances[self.mover()] += gain;
        self.earned.push(gain);
        self.begin_position();
    }

    fn take_back(&mut self, asker: Seat) {
        loop {
            let gain = self.earned.pop().unwrap();
            self.balances[self.mover()] -= gain;
            if self.mover() == asker.index() {
                return self.begin_position();
            }
        }
    }

    fn begin_position(&mut self) {
        if self.clock.per_move {
            self.balances = Self::new(self.clock).balances;
        }
    }
}

/// How often each rare case has occurred, so that the test can't pass by missing them.
#[derive(Debug, Default)]
struct Coverage {
    swaps_taken_back: usize,
    increments_owed: usize,
    deadlines_within_outages: usize,
    losses_on_time: usize,
}

struct Trial {
    state: MatchState,
    model: Model,
    outages: Vec<Outage>,
    rng: Rng,
}

impl Trial {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let clock = rng.choice([
            "seconds: 20",
            "seconds: 12, increment: 2",
            "seconds: 3, increment: 6",
            "seconds: 6, per_move: true",
        ]);
        let (clock, board) = (clock.unwrap(), rng.choice(["small", "blocks-4"]).unwrap());
        let choices = format!("(board: {board:?}, swap: true, clock: Some(({clock})))");
        let state = joined(&choices);
        Self {
            model: Model::new(state.clock.unwrap()),
            state,
            outages: Vec::new(),
            rng,
        }
    }

    /// What the model says that a seat's clock shows.
    fn expected(&self, seat: usize) -> i64 {
        let owed = self.state.increments_owed[seat] * self.model.clock.increment;
        self.model.balances[seat] + i64::from(owed) * 1000
    }

    /// Reads the clocks as the server does, with every outage so far.
    fn read_clocks(&mut self) -> [i64; 2] {
        pause_clock(&mut self.state, &self.outages, self.model.now);
        end_if_out_of_time(&mut self.state, self.model.now);
        Seat::BOTH.map(|seat| self.state.time_left_at(seat, self.model.now).unwrap())
    }

    fn think(&mut self) {
        for _ in 0..self.rng.u8(..12) {
            if self.expected(self.model.mover()) > 0 {
                self.model.tick();
            }
        }
    }

    fn go_down(&mut self, coverage: &mut Coverage) {
        let began_at = self.model.now;
        self.model.now += TICK * self.rng.i64(1..200);
        self.model.still_until = self.model.now + RECONNECT_GRACE;
        self.outages.push(Outage::between(began_at, self.model.now));
        let is_due = |deadline| (began_at..self.model.now).contains(&deadline);
        coverage.deadlines_within_outages += usize::from(self.state.deadline.is_some_and(is_due));
    }

    fn act(&mut self, coverage: &mut Coverage) {
        let (before, was_swapped) = (self.read_clocks(), self.state.swapped);
        let kind = self.rng.choice([Proposal::Takeback, Proposal::CallOff]);
        let act = match self.rng.u8(..20) {
            0..3 => Act::Swap,
            3..6 => Act::Offer(Proposal::Takeback),
            6 if self.state.offer.is_none() => Act::Offer(Proposal::CallOff),
            6..9 => Act::Decline(kind.unwrap()),
            9..14 => Act::Accept(Proposal::Takeback),
            _ => any_move(&self.state),
        };
        let seat = self.rng.choice(Seat::BOTH).unwrap();
        if judge(&mut self.state, seat, &act, self.model.now) != Ok(ActEffect::Changed) {
            return;
        }
        match act {
            Act::Move { .. } | Act::Swap => self.model.take_turn(),
            Act::Accept(_) => {
                self.model.take_back(seat.other());
                let is_playable = |(after, before): (i64, i64)| after >= before.min(1000);
                assert!(self.read_clocks().into_iter().zip(before).all(is_playable));
                coverage.swaps_taken_back += usize::from(was_swapped && !self.state.swapped);
                coverage.increments_owed += usize::from(self.state.increments_owed != [0; 2]);
            }
            _ => {}
        }
    }
}

#[test]
fn no_time_runs_while_a_player_could_not_move_and_none_is_gained() {
    let mut coverage = Coverage::default();
    for seed in 0..150 {
        let mut trial = Trial::new(seed);
        for step in 0..120 {
            match trial.rng.u8(..12) {
                0 => trial.go_down(&mut coverage),
                1..4 => trial.think(),
                _ => trial.act(&mut coverage),
            }
            // Sometimes nobody reads the match between one outage and the next.
            if trial.rng.bool() && trial.state.ending.is_none() {
                continue;
            }
            let shown = trial.read_clocks();
            if trial.state.ending == Some(OnlineEnding::Rules) {
                break;
            }
            let expected = [0, 1].map(|seat| trial.expected(seat));
            assert_eq!(shown, expected, "seed {seed}, step {step}");
            let out_of_time = Seat::BOTH.into_iter().find(|it| expected[it.index()] == 0);
            let winner = out_of_time.map(Seat::other);
            assert_eq!(trial.state.winner, winner, "seed {seed}");
            if out_of_time.is_some() {
                coverage.losses_on_time += 1;
                break;
            }
        }
    }
    let counts = [
        coverage.swaps_taken_back,
        coverage.increments_owed,
        coverage.deadlines_within_outages,
        coverage.losses_on_time,
    ];
    assert!(counts.iter().all(|&count| count >= 5), "{coverage:?}");
}

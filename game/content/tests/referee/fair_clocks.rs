//! The referee's clocks against a pair that simply tick, through moves, offers and outages.

use super::*;
use fastrand::Rng;

/// In milliseconds. Everything happens on a tick.
const TICK: i64 = 250;
/// How long the clocks wait after an outage, as the docs have it.
const RECONNECTING: i64 = 3000;

/// Two clocks that know nothing of deadlines. A balance is negative while an increment is owed.
struct Model {
    clock: Clock,
    balances: [i64; 2],
    /// What each turn that stands has earned its player.
    earned: Vec<i64>,
    now: i64,
    still_until: i64,
}

impl Model {
    fn new(clock: Clock) -> Self {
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

/// How often each rare thing has come about, so that the test can't pass by missing them.
#[derive(Debug, Default)]
struct Seen {
    swaps_taken_back: usize,
    increments_owed: usize,
    deadlines_within_outages: usize,
    losses_on_time: usize,
}

struct Trial {
    state: State,
    model: Model,
    outages: Vec<Outage>,
    dice: Rng,
}

impl Trial {
    fn new(seed: u64) -> Self {
        let mut dice = Rng::with_seed(seed);
        let clock = dice.choice([
            "seconds: 20",
            "seconds: 12, increment: 2",
            "seconds: 3, increment: 6",
            "seconds: 6, per_move: true",
        ]);
        let (clock, board) = (clock.unwrap(), dice.choice(["small", "blocks-4"]).unwrap());
        let state = joined(&format!(
            "(board: {board:?}, swap: true, clock: Some(({clock})))"
        ));
        Self {
            model: Model::new(state.clock.unwrap()),
            state,
            outages: Vec::new(),
            dice,
        }
    }

    /// What the model says that a seat's clock shows.
    fn expected(&self, seat: usize) -> i64 {
        let owed = self.state.increments_owed[seat] * self.model.clock.increment;
        self.model.balances[seat] + i64::from(owed) * 1000
    }

    /// The server hands the referee every outage so far, whenever it looks at a match.
    fn look(&mut self) -> [i64; 2] {
        self.state.pause_for(&self.outages, self.model.now);
        self.state.check_clock(self.model.now);
        Seat::BOTH.map(|seat| self.state.time_left_at(seat, self.model.now).unwrap())
    }

    fn think(&mut self) {
        for _ in 0..self.dice.u8(..12) {
            if self.expected(self.model.mover()) > 0 {
                self.model.tick();
            }
        }
    }

    fn go_down(&mut self, seen: &mut Seen) {
        let began_at = self.model.now;
        self.model.now += TICK * self.dice.i64(1..200);
        self.model.still_until = self.model.now + RECONNECTING;
        self.outages.push(Outage::between(began_at, self.model.now));
        let is_due = |deadline| (began_at..self.model.now).contains(&deadline);
        seen.deadlines_within_outages += usize::from(self.state.deadline.is_some_and(is_due));
    }

    fn act(&mut self, seen: &mut Seen) {
        let (before, was_swapped) = (self.look(), self.state.swapped);
        let kind = self.dice.choice([Proposal::Takeback, Proposal::CallOff]);
        let act = match self.dice.u8(..20) {
            0..3 => Act::Swap,
            3..6 => Act::Offer(Proposal::Takeback),
            6 if self.state.offer.is_none() => Act::Offer(Proposal::CallOff),
            6..9 => Act::Decline(kind.unwrap()),
            9..14 => Act::Accept(Proposal::Takeback),
            _ => any_move(&self.state),
        };
        let seat = self.dice.choice(Seat::BOTH).unwrap();
        if self.state.act(seat, &act, self.model.now) != Ok(Effect::Changed) {
            return;
        }
        match act {
            Act::Move { .. } | Act::Swap => self.model.take_turn(),
            Act::Accept(_) => {
                self.model.take_back(seat.other());
                let is_playable = |(after, before): (i64, i64)| after >= before.min(1000);
                assert!(self.look().into_iter().zip(before).all(is_playable));
                seen.swaps_taken_back += usize::from(was_swapped && !self.state.swapped);
                seen.increments_owed += usize::from(self.state.increments_owed != [0; 2]);
            }
            _ => {}
        }
    }
}

#[test]
fn no_time_runs_while_a_player_could_not_move_and_none_is_gained() {
    let mut seen = Seen::default();
    for seed in 0..150 {
        let mut trial = Trial::new(seed);
        for step in 0..120 {
            match trial.dice.u8(..12) {
                0 => trial.go_down(&mut seen),
                1..4 => trial.think(),
                _ => trial.act(&mut seen),
            }
            // Nobody may look at the match between one outage and the next.
            if trial.dice.bool() && trial.state.ending.is_none() {
                continue;
            }
            let shown = trial.look();
            if trial.state.ending == Some(End::Rules) {
                break;
            }
            let expected = [0, 1].map(|seat| trial.expected(seat));
            assert_eq!(shown, expected, "seed {seed}, step {step}");
            let out_of_time = Seat::BOTH.into_iter().find(|it| expected[it.index()] == 0);
            assert_eq!(
                trial.state.winner,
                out_of_time.map(Seat::other),
                "seed {seed}"
            );
            if out_of_time.is_some() {
                seen.losses_on_time += 1;
                break;
            }
        }
    }
    let counts = [
        seen.swaps_taken_back,
        seen.increments_owed,
        seen.deadlines_within_outages,
        seen.losses_on_time,
    ];
    assert!(counts.iter().all(|&count| count >= 5), "{seen:?}");
}

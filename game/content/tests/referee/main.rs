//! The referee of online matches.

mod fair_clocks;

use Seat::{Amber, Azure};
use bloom_content::{Match, online::*};

fn joined(terms: &str) -> State {
    let terms: Terms = ron::from_str(terms).unwrap();
    let mut state = State::new(Id::from(1), &terms, 0).unwrap();
    state.join(0).unwrap();
    state
}

fn shown(state: &State) -> Match {
    Match::from_online(Online::new(String::new(), state.clone())).unwrap()
}

fn any_move(state: &State) -> Act {
    let position = shown(state).position().clone();
    let cell = position
        .legal_moves()
        .first()
        .map(|&cell| position.board().cell_name(cell));
    Act::Move {
        ply: state.moves.len(),
        cell: cell.unwrap_or_default(),
    }
}

fn play(state: &mut State, now: i64) {
    state
        .act(state.turn.unwrap(), &any_move(state), now)
        .unwrap();
}

#[test]
fn an_increment_adds_to_what_is_left_and_a_clock_per_move_starts_afresh() {
    for (clock, left) in [
        ("seconds: 60, increment: 2", 52_000),
        ("seconds: 60, per_move: true", 60_000),
    ] {
        let mut state = joined(&format!("(clock: Some(({clock})))"));
        for now in [500_000, 900_000, 910_000] {
            play(&mut state, now);
        }
        assert_eq!(state.time_left, Some([left, 60_000]));
        assert!(!state.check_clock(969_999));
        assert!(state.act(Azure, &any_move(&state), 970_000).is_err());
        assert!(state.check_clock(970_000));
        assert_eq!((state.winner, &*state.result), (Some(Amber), "p1win"));
    }
}

#[test]
fn a_takeback_gives_no_time_back() {
    let mut state = joined("(clock: Some((seconds: 60)))");
    for now in [0, 0, 10_000] {
        play(&mut state, now);
    }
    state
        .act(Amber, &Act::Offer(Proposal::Takeback), 11_000)
        .unwrap();
    state
        .act(Azure, &Act::Accept(Proposal::Takeback), 15_000)
        .unwrap();
    assert_eq!(
        (state.time_left, state.deadline),
        (Some([50_000, 55_000]), Some(65_000))
    );
}

#[test]
fn an_increment_that_is_spent_before_the_takeback_is_owed_and_loses_nobody_the_match() {
    let mut state = joined("(clock: Some((seconds: 60, increment: 600)))");
    (0..4).for_each(|_| play(&mut state, 0));
    let takeback = Proposal::Takeback;
    state.act(Amber, &Act::Offer(takeback), 100_000).unwrap();
    state.act(Azure, &Act::Accept(takeback), 100_000).unwrap();
    assert_eq!(state.time_left, Some([560_000, 60_000]));
    (0..2).for_each(|_| play(&mut state, 100_000));
    assert_eq!(state.time_left, Some([560_000, 660_000]));
}

#[test]
fn time_that_has_run_out_before_an_outage_stays_out() {
    let mut state = joined("(clock: Some((seconds: 60)))");
    (0..2).for_each(|_| play(&mut state, 0));
    assert!(!state.pause_for(&[Outage::between(60_000, 90_000)], 90_000));
    assert!(state.check_clock(90_000));
}

#[test]
fn a_move_declines_the_opponents_offer_and_keeps_ones_own_to_call_it_off() {
    let mut state = joined("()");
    state.act(Amber, &Act::Offer(Proposal::CallOff), 0).unwrap();
    play(&mut state, 0);
    assert!(state.offer.is_some());
    play(&mut state, 0);
    assert!(
        state
            .act(Azure, &Act::Accept(Proposal::CallOff), 0)
            .is_err()
    );
}

#[test]
fn a_head_start_stays_with_its_player_in_a_rematch() {
    let mut state = joined("(head_start: 4)");
    state.act(Azure, &Act::Resign, 0).unwrap();
    assert_eq!(state.begin_rematch(Id::from(2)).unwrap().head_start, -4);
}

#[test]
fn whatever_is_done_a_refusal_changes_nothing_and_a_change_leaves_a_sound_next_version() {
    for seed in 0..60 {
        let mut dice = fastrand::Rng::with_seed(seed);
        let board = dice.choice(["small", "blocks-4"]).unwrap();
        let mut state = joined(&format!("(board: {board:?}, swap: true)"));
        for now in 0..200 {
            let kind = dice
                .choice([Proposal::Takeback, Proposal::Takeback, Proposal::CallOff])
                .unwrap();
            let act = match dice.u8(..100) {
                0 => Act::Resign,
                1..15 => Act::Swap,
                15..30 => Act::Offer(kind),
                30..45 => Act::Accept(Proposal::Takeback),
                45..55 => Act::Decline(kind),
                _ => any_move(&state),
            };
            let before = state.clone();
            if state.act(dice.choice(Seat::BOTH).unwrap(), &act, now) != Ok(Effect::Changed) {
                assert_eq!(state, before, "seed {seed}: {act:?}");
                continue;
            }
            let shown = shown(&state);
            assert_eq!(
                (state.version, before.ending),
                (before.version + 1, None),
                "seed {seed}"
            );
            assert_eq!(state.position, shown.position().to_string(), "seed {seed}");
            assert_eq!(
                state.winner.map(|seat| state.side_of(seat)),
                shown.outcome().map(|it| it.winner)
            );
            assert!(
                state
                    .turn
                    .is_none_or(|seat| seat.index() == state.turns() % 2),
                "seed {seed}"
            );
        }
    }
}

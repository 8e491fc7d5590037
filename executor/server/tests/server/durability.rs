//! A move is stored before it is acknowledged.

use crate::{
    client::{Seats, legal_cells, on_both},
    rig::Server,
};
use bloom_content::online::State;
use serde_json::json;
use std::{
    sync::mpsc::{self, Sender},
    thread,
    time::Duration,
};

const KILLS: usize = 50;
const TABLES: usize = 3;

/// What a player knows when the server has gone.
struct Cut {
    acknowledged: State,
    /// The move that got no answer.
    unanswered: Option<String>,
}

fn play_until_cut(address: &str, seats: &Seats, mut state: State, progress: Sender<()>) -> Cut {
    let mut unanswered = None;
    while state.ending.is_none() && unanswered.is_none() {
        let cell = legal_cells(&state).swap_remove(0);
        match seats.try_play(address, state.moves.len(), &cell) {
            Some((200, next)) => state = serde_json::from_value(next).unwrap(),
            Some(refusal) => panic!("{refusal:?}"),
            None => unanswered = Some(cell),
        }
        progress.send(()).unwrap();
    }
    Cut {
        acknowledged: state,
        unanswered,
    }
}

#[test]
fn fifty_kills_in_the_middle_of_moves_lose_none_that_was_acknowledged() {
    on_both(|database| {
        let start = || Server::start(database, "");
        let (mut server, mut dice, mut cut_short) = (start(), fastrand::Rng::with_seed(1), 0);
        let mut tables = Vec::new();
        for _ in 0..KILLS {
            tables.retain(|seats| server.state(seats).moves.len() < 30);
            tables.resize_with(TABLES, || server.seat_two(json!({ "board": "large" })));
            let (address, (progress, answers)) = (server.address.clone(), mpsc::channel());
            let cuts = thread::scope(|scope| {
                let players = Vec::from_iter(tables.iter().map(|seats| {
                    let (address, state, progress) =
                        (&address, server.state(seats), progress.clone());
                    scope.spawn(move || play_until_cut(address, seats, state, progress))
                }));
                drop(progress);
                answers.iter().nth(dice.usize(..12));
                thread::sleep(Duration::from_micros(dice.u64(..1500)));
                server.child.kill().unwrap();
                Vec::from_iter(players.into_iter().map(|player| player.join().unwrap()))
            });
            server = start();
            for (seats, cut) in tables.iter().zip(cuts) {
                let mut moves = cut.acknowledged.moves;
                assert!(server.state(seats).moves.starts_with(&moves));
                // Stored or not, it can be sent again, and then counts once.
                if let Some(cell) = cut.unanswered {
                    assert_eq!(
                        seats
                            .try_play(&server.address, moves.len(), &cell)
                            .unwrap()
                            .0,
                        200
                    );
                    moves.push(cell);
                    cut_short += 1;
                }
                assert_eq!(server.state(seats).moves, moves);
            }
        }
        assert!(cut_short >= KILLS, "only {cut_short} moves were under way");
    });
}

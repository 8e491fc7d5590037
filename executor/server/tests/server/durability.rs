//! A move is stored before it is acknowledged.

use crate::client::{TestMatch, legal_cells, on_both_databases};
use crate::harness::Server;
use bloom_matches::online::MatchState;
use serde_json::json;
use std::sync::mpsc::{self, Sender};
use std::{thread, time::Duration};

const KILLS: usize = 50;
const MATCHES: usize = 3;

/// Returns the last state that was acknowledged, and any move that got no answer.
fn play_until_killed(
    server: &Server,
    game: &TestMatch,
    mut state: MatchState,
    progress: Sender<()>,
) -> (MatchState, Option<String>) {
    let mut unanswered = None;
    while state.ending.is_none() && unanswered.is_none() {
        let cell = legal_cells(&state).swap_remove(0);
        match server.try_play(game, state.moves.len(), &cell) {
            Some((200, next)) => state = serde_json::from_value(next).unwrap(),
            Some(refusal) => panic!("{refusal:?}"),
            None => unanswered = Some(cell),
        }
        progress.send(()).unwrap();
    }
    (state, unanswered)
}

#[test]
fn fifty_kills_in_the_middle_of_moves_lose_none_that_was_acknowledged() {
    on_both_databases(|database| {
        let start = || Server::start(database, "");
        let (mut server, mut rng, mut unanswered_moves) = (start(), fastrand::Rng::with_seed(1), 0);
        let mut games = Vec::new();
        for _ in 0..KILLS {
            games.retain(|game| server.state(game).moves.len() < 30);
            games.resize_with(MATCHES, || server.make_joined(json!({ "board": "large" })));
            let (progress, answers) = mpsc::channel();
            let interruptions = thread::scope(|scope| {
                let players = Vec::from_iter(games.iter().map(|game| {
                    let (server, state, progress) = (&server, server.state(game), progress.clone());
                    scope.spawn(move || play_until_killed(server, game, state, progress))
                }));
                drop(progress);
                answers.iter().nth(rng.usize(..12));
                thread::sleep(Duration::from_micros(rng.u64(..1500)));
                server.signal("KILL");
                Vec::from_iter(players.into_iter().map(|player| player.join().unwrap()))
            });
            server.child.wait().unwrap();
            server = start();
            for (game, (acknowledged, unanswered)) in games.iter().zip(interruptions) {
                let mut moves = acknowledged.moves;
                assert!(server.state(game).moves.starts_with(&moves));
                // Stored or not, the move can be sent again, and then counts once.
                if let Some(cell) = unanswered {
                    assert_eq!(server.play(game, moves.len(), &cell), 200);
                    moves.push(cell);
                    unanswered_moves += 1;
                }
                assert_eq!(server.state(game).moves, moves);
            }
        }
        assert!(unanswered_moves >= KILLS, "{unanswered_moves} under way");
    });
}

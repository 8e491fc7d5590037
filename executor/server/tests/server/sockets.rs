//! What is pushed.

use crate::{
    client::on_both,
    rig::{Database, Server},
};
use bloom_content::online::{Act, MOST_FOLLOWED, Request, Seat, Status};
use serde_json::json;

#[test]
fn players_and_watchers_are_pushed_each_whole_state_and_who_is_there() {
    on_both(|database| {
        let server = Server::start(database, "");
        let seats = server.seat_two(json!({}));
        let (mut watcher, first) = server.follow(&seats, None);
        assert_eq!(first.present, [false; 2]);
        let [(mut amber, _), (mut azure, _)] = [0, 1].map(|seat| server.follow(&seats, Some(seat)));
        amber.until(|it| it.present == [true; 2]);
        let (id, token, act) = (
            seats.id,
            seats.tokens[0].clone(),
            Act::Move {
                ply: 0,
                cell: "e5".into(),
            },
        );
        let played = amber
            .ask(&Request::Act { id, token, act })
            .unwrap()
            .snapshot
            .unwrap()
            .state;
        assert_eq!(played, server.state(&seats));
        azure.until(|it| it.state == played);
        watcher.until(|it| it.state == played);
        drop(azure);
        amber.until(|it| it.present == [true, false]);
    });
}

#[test]
fn joining_again_after_a_lost_reply_gives_the_same_seat_and_nobody_else_gets_it() {
    on_both(|database| {
        let server = Server::start(database, "");
        let seats = server.make(json!({}));
        let (id, mut socket) = (seats.id, server.try_socket().unwrap());
        let [own, other] = [(); 2].map(|()| {
            socket
                .ask(&Request::Follow { id, token: None })
                .unwrap()
                .token
                .unwrap()
        });
        assert_eq!(server.state(&seats).free_seat, Some(Seat::Azure));
        let answers = [own.clone(), own, other, "guessable".into()].map(|token| {
            let invite = seats.invite.clone();
            let answer = socket.ask(&Request::Join { id, invite, token });
            answer
                .map(|reply| reply.seat)
                .map_err(|refusal| refusal.status)
        });
        let seated = Ok(Some(Seat::Azure));
        assert_eq!(
            answers,
            [seated, seated, Err(Status::CONFLICT), Err(Status::INVALID)]
        );
    });
}

#[test]
fn a_socket_is_refused_nonsense_too_many_matches_and_too_many_requests() {
    let database = Database::sqlite();
    let server = Server::start(&database, "--matches-per-hour 1000");
    let mut socket = server.try_socket().unwrap();
    assert_eq!(socket.ask(&"dance").unwrap_err().status, Status::INVALID);
    let mut id = 0.into();
    for followed in 0..=MOST_FOLLOWED {
        id = server.make(json!({})).id;
        let answer = socket.ask(&Request::Follow { id, token: None });
        assert_eq!(answer.is_ok(), followed < MOST_FOLLOWED);
    }
    let refusal = (0..100_000).find_map(|_| socket.ask(&Request::Leave { id }).err());
    assert_eq!(refusal.unwrap().status, Status::TOO_MANY);
    socket.0.send(" ".repeat(20_000).into()).unwrap();
    socket.until_closed();
}

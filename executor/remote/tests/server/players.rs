//! A page's input, and which of several pages plays.

use crate::{Client, VIEWPORT, address_and_query, events_until, grey, show, start};
use bloom_remote::{PageEvent, limits};
use bloom_session::input::{Intent, Phase, Source};
use bloom_view::Vec2;
use std::net::TcpStream;
use tungstenite::Message;

fn is_out_of_view(event: &PageEvent) -> bool {
    matches!(event, PageEvent::Intent(Intent::Visible(false)))
}

fn is_key(event: &PageEvent) -> bool {
    matches!(event, PageEvent::Intent(Intent::Key(_)))
}

#[test]
fn input_arrives_as_intents_and_leaving_puts_the_game_out_of_view() {
    let mut server = start();
    let mut client = Client::join(&mut server);
    client.send(r#"{"type":"pointer","finger":3,"phase":"down","at":[12,-1]}"#);
    client.send(r#"{"type":"key","name":"Enter"}"#);
    client.0.send(Message::Ping("hello".into())).unwrap();
    assert_eq!(client.receive(), Message::Pong("hello".into()));
    drop(client);
    let events = events_until(&mut server, is_out_of_view);
    let [
        PageEvent::Intent(Intent::Pointer(pointer)),
        PageEvent::Intent(Intent::Key(key)),
        _,
    ] = &events[..]
    else {
        panic!("{events:?}");
    };
    assert_eq!(
        (pointer.source, pointer.phase, pointer.at, key.key.as_str()),
        (
            Source::Finger(3),
            Phase::Down,
            Vec2::new(12.0, -1.0),
            "Enter"
        )
    );
    assert_eq!(server.time_to_next_frame(), None);
}

#[test]
fn a_newer_client_takes_over_with_a_whole_frame_and_the_older_is_told() {
    let mut server = start();
    let mut older = Client::join(&mut server);
    show(&mut server, &grey(9));
    let whole = older.receive();
    let mut newer = Client::join(&mut server);
    let _ = older
        .0
        .send(Message::text(r#"{"type":"key","name":"old"}"#));
    assert_eq!(older.close_code(), 4000);
    drop(older);

    newer.send(r#"{"type":"key","name":"new"}"#);
    let events = events_until(&mut server, is_key);
    assert!(
        matches!(&events[..], [PageEvent::Intent(Intent::Key(key))] if key.key == "new"),
        "{events:?}"
    );
    show(&mut server, &grey(9));
    assert_eq!(newer.receive(), whole);
}

#[test]
fn of_three_connections_at_once_the_newest_plays_whichever_joins_last() {
    let mut server = start();
    let stream = || TcpStream::connect(address_and_query(&server).0).unwrap();
    let (first, second) = (stream(), stream());
    let mut newest = Client::join(&mut server);
    for stream in [second, first] {
        let mut older = Client::connect(stream, &server);
        // Once the pong arrives, the game's thread has been told of this client.
        older.0.send(Message::Ping("".into())).unwrap();
        older.receive();
        server.take_events();
        assert_eq!(older.close_code(), 4000);
    }
    newest.send(r#"{"type":"keystroke","key":"я","code":"KeyZ","command":true,"shift":false}"#);
    events_until(
        &mut server,
        |event| matches!(event, PageEvent::Intent(Intent::Key(stroke)) if stroke.has_command && stroke.code == "KeyZ"),
    );
}

#[test]
fn a_lack_of_full_screen_is_forgotten_when_another_page_takes_over() {
    let mut server = start();
    let mut phone = Client::join(&mut server);
    assert!(server.can_fill_screen());
    phone.send(r#"{"type":"canFillScreen","on":false}"#);
    phone.send(r#"{"type":"key","name":"Enter"}"#);
    events_until(&mut server, is_key);
    assert!(!server.can_fill_screen());
    let _other = Client::join(&mut server);
    assert!(server.can_fill_screen());
}

#[test]
fn a_bad_message_closes_its_own_connection_and_the_server_goes_on() {
    let mut server = start();
    let text = |text: String| (Message::text(text), 1008);
    for (message, code) in [
        text("{".into()),
        text(r#"{"type":"quit"}"#.into()),
        text(format!(r#"{{"type":"{}"}}"#, "é".repeat(200))),
        text(format!(r#"{{"type":"key","name":"{}"}}"#, "x".repeat(999))),
        text(r#"{"type":"pointer","finger":null,"phase":"up","at":[1e99,0]}"#.into()),
        text("[".repeat(60_000)),
        text(VIEWPORT.replace("70,40", "4097,40")),
        text(VIEWPORT.replace("70,40", "4096,4096")),
        text(VIEWPORT.replace("70,40", "-1,40")),
        text(VIEWPORT.replace(":1,", ":0,")),
        text(VIEWPORT.replace(":1,", ":1e99,")),
        text(VIEWPORT.replace("0,0,0,0", "50,0,50,0")),
        (Message::binary(vec![1]), 1003),
        (
            Message::text(" ".repeat(limits::MAX_MESSAGE_BYTES + 1)),
            1009,
        ),
    ] {
        let mut client = Client::join(&mut server);
        client.0.send(message.clone()).unwrap();
        assert_eq!(client.close_code(), code, "{message:.80}");
        assert_eq!(events_until(&mut server, is_out_of_view).len(), 1);
    }
}

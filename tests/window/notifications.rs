//! The desktop's notifications, as a notification service gets them over D-Bus.

use crate::{bus::Bus, home::Home};
use bloom_matches::online::{
    Act, MemoryServer, NewMatch, OnlineCopy, Proposal, Push, Request, Seat,
};
use bloom_matches::{Match, PlayerName};
use bloom_tests::{Program, eventually};
use fyrox::core::futures::executor::block_on;
use std::collections::HashMap;
use std::net::TcpListener;
use std::sync::mpsc::{self, Sender};
use zbus::zvariant::OwnedValue;

const SERVICE: &str = "org.freedesktop.Notifications";
const PATH: &str = "/org/freedesktop/Notifications";
/// The number that the service gives every notification.
const NUMBER: u32 = 7;

/// Passes on each notification: the number that it replaces, its title and its body.
struct Service(Sender<(u32, String, String)>);

#[zbus::interface(name = "org.freedesktop.Notifications")]
impl Service {
    #[allow(clippy::too_many_arguments, reason = "the specification's")]
    fn notify(
        &self,
        _app: &str,
        replaces: u32,
        _icon: &str,
        title: String,
        body: String,
        _actions: Vec<String>,
        _hints: HashMap<String, OwnedValue>,
        _timeout: i32,
    ) -> u32 {
        self.0.send((replaces, title, body)).unwrap();
        NUMBER
    }
}

#[test]
fn a_minimised_game_shows_one_notification_for_a_match_and_a_press_opens_that_match() {
    let (mut home, mut server) = (Home::still(), MemoryServer::default());
    let (bus, (sender, shown)) = (Bus::start(&home.display), mpsc::channel());
    block_on(bus.session.object_server().at(PATH, Service(sender))).unwrap();
    block_on(bus.session.request_name(SERVICE)).unwrap();

    let name = PlayerName::typed("<b>Sam");
    let made = server
        .answer(
            1,
            Request::Make(NewMatch {
                name,
                ..NewMatch::default()
            }),
        )
        .unwrap();
    let (id, friend) = (made.snapshot.unwrap().state.id, made.token.unwrap());
    let (invite, token) = (made.invite.unwrap(), "token-own".to_owned());
    let join = Request::Join {
        id,
        invite,
        token: token.clone(),
        name: PlayerName::default(),
    };
    let state = server.answer(0, join).unwrap().snapshot.unwrap().state;
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut online = OnlineCopy::new(format!("http://{}/", listener.local_addr().unwrap()), state);
    (online.seat, online.token) = (Some(Seat::Azure), Some(token));
    home.storage()
        .matches
        .save(&mut Match::from_online(online).unwrap())
        .unwrap();

    home.display.manage_windows();
    let mut command = home.command("--size 360x560");
    command.env("DBUS_SESSION_BUS_ADDRESS", &bus.address);
    let game = Program::start(&home.display, &mut command, "Bloom");
    game.settle();
    game.xdotool("search --name Bloom windowminimize --sync");
    // The game may have given up a socket while it started.
    let mut socket = eventually("the game's socket", || {
        let mut socket = tungstenite::accept(listener.accept().unwrap().0).ok()?;
        let mut is_listed = false;
        while !is_listed {
            let request = serde_json::from_slice(&socket.read().ok()?.into_data()).unwrap();
            let reply = server.answer(0, request).unwrap();
            is_listed = reply.roster.is_some();
            socket
                .send(serde_json::to_string(&Push::Done(reply)).unwrap().into())
                .ok()?;
        }
        Some(socket)
    });
    let mut notification_of = |act| {
        let token = friend.clone();
        let changed = server
            .answer(1, Request::Act { id, token, act })
            .unwrap()
            .snapshot;
        socket
            .send(
                serde_json::to_string(&Push::Changed(changed.unwrap()))
                    .unwrap()
                    .into(),
            )
            .unwrap();
        eventually("a notification", || shown.try_recv().ok())
    };
    let (title, cell) = (String::from("You v <b>Sam"), "e5".into());
    assert_eq!(
        notification_of(Act::Move { ply: 0, cell }),
        (0, title.clone(), "Your turn.".into())
    );
    let offer = "&lt;b&gt;Sam offers to call the match off.".into();
    assert_eq!(
        notification_of(Act::Offer(Proposal::CallOff)),
        (NUMBER, title, offer)
    );

    eventually("the match to open", || {
        let press = bus.session.emit_signal(
            None::<&str>,
            PATH,
            SERVICE,
            "ActionInvoked",
            &(NUMBER, "default"),
        );
        block_on(press).unwrap();
        home.display.search("--onlyvisible --name Bloom")
    });
    home.record_with_moves(1);
}

//! Playing a friend online, with the real request handler behind fake sockets.

mod absence;
mod clocks;
mod combined_failures;
mod connections;
mod devices;
mod framed;
mod hasty_taps;
mod inviting;
mod linking;
mod monkey;
mod names;
mod notices;
mod notifications;
mod outages;
mod playing;
mod stored_matches;
mod unsent;
mod urgency;

use crate::prelude::*;
use bloom_session::online::SocketCommand;
use bloom_tests::server::{ADDRESS, Server};
use std::ops::{Index, IndexMut};

/// The seconds between two exchanges with the server.
const STEP: f64 = 0.25;
/// The device that creates the match.
const MAKER: usize = 0;
/// The device that joins the match.
const FRIEND: usize = 1;

/// A server, and the devices that call it.
#[derive(Default)]
struct Network {
    server: Server,
    players: Vec<Player>,
}

impl Index<usize> for Network {
    type Output = Player;

    fn index(&self, device: usize) -> &Player {
        &self.players[device]
    }
}

impl IndexMut<usize> for Network {
    fn index_mut(&mut self, device: usize) -> &mut Player {
        &mut self.players[device]
    }
}

impl Network {
    fn new(maker: Player) -> Self {
        let mut net = Self::default();
        net.add(maker);
        net
    }

    /// A network on which the maker has created a match on the small board, with these buttons.
    fn inviting(choices: &'static str) -> Self {
        let mut net = Self::new(Player::at_menu());
        net.create_match("Small", choices);
        net
    }

    /// A network on which the friend has joined the maker's match, created with these buttons.
    fn playing(choices: &'static str) -> Self {
        let mut net = Self::inviting(choices);
        let invite = net.invite();
        net.add_following(&invite);
        net.press(FRIEND, "Join");
        net
    }

    /// Adds a device, and returns its index.
    fn add(&mut self, mut player: Player) -> usize {
        player.computer_answers = false;
        self.players.push(player);
        self.wait(2.0);
        self.players.len() - 1
    }

    /// Adds a device that follows a link, and returns its index.
    fn add_following(&mut self, link: &str) -> usize {
        self.add(Player::following(link))
    }

    /// Chooses a board on the maker's Friend screen, and then presses these buttons.
    fn create_match(&mut self, board: &str, choices: &'static str) {
        self[MAKER].send(Intent::Server(ADDRESS.into()));
        self[MAKER].press("Friend");
        for _ in 0..30 {
            if self[MAKER].text("BoardName") != board {
                self[MAKER].press("PreviousBoard");
            }
        }
        self.press(MAKER, choices);
    }

    /// Presses the maker's Invite, and returns the message.
    fn invite(&mut self) -> String {
        self[MAKER].message_from("Invite")
    }

    fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / STEP) as usize {
            set_calendar(calendar() + (STEP * 1000.0) as i64);
            for (device, player) in self.players.iter_mut().enumerate() {
                player.advance(STEP);
                player.send(Intent::Date(date()));
                for command in player.socket_commands.drain(..) {
                    self.server.carry_out(device, command);
                }
                for event in self.server.news(device, calendar()) {
                    player.send(Intent::Socket(event));
                }
            }
        }
    }

    /// Lets time pass on the server while the devices sleep.
    fn sleep(&mut self, milliseconds: i64) {
        set_calendar(calendar() + milliseconds);
        self.server.advance(calendar());
    }

    #[track_caller]
    fn press(&mut self, device: usize, buttons: &'static str) {
        for button in buttons.split(' ') {
            self[device].press(button);
            self.wait(2.0);
        }
    }

    /// Plays these cells in turn, each by whichever of the maker and the friend is to move.
    fn play(&mut self, cells: &str) {
        for cell in cells.split(' ') {
            let mover = usize::from(self[MAKER].text("Turn") != "Your turn");
            self[mover].click(cell);
            self.wait(4.0);
        }
    }

    /// Closes a device's game, and opens it again at the menu.
    fn restart(&mut self, device: usize) {
        self.server.carry_out(device, SocketCommand::Close(0));
        self[device] = self[device].next_run();
        self[device].computer_answers = false;
        self.wait(2.0);
    }

    /// All the notices that a device shows in this time, in order.
    fn notices_within(&mut self, device: usize, seconds: f64) -> Vec<String> {
        let look = |_| {
            self.wait(STEP);
            self[device].notice()
        };
        let mut notices = Vec::from_iter((0..(seconds / STEP) as usize).map(look));
        notices.dedup();
        notices.retain(|notice| !notice.is_empty());
        notices
    }
}

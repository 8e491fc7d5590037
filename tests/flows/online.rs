//! Playing a friend online, on the real referee behind pretend sockets.

mod clocks;
mod framed;
mod inviting;
mod keeping;
mod lines;
mod monkey;
mod news;
mod notices;
mod ordeal;
mod outages;
mod playing;
mod unsent;

use crate::player::{Player, calendar, date, set_calendar};
use bloom_session::*;
use bloom_tests::server::{ADDRESS, Server};
use std::ops::{Index, IndexMut};

const STEP: f64 = 0.25;
const MAKER: usize = 0;
const FRIEND: usize = 1;

/// A server, and the devices that call it.
#[derive(Default)]
struct Table {
    server: Server,
    players: Vec<Player>,
}

impl Index<usize> for Table {
    type Output = Player;

    fn index(&self, device: usize) -> &Player {
        &self.players[device]
    }
}

impl IndexMut<usize> for Table {
    fn index_mut(&mut self, device: usize) -> &mut Player {
        &mut self.players[device]
    }
}

impl Table {
    /// The maker has pressed these buttons on the way to a match on the small board.
    fn inviting(choices: &'static str) -> Self {
        let mut table = Self::default();
        table.add(Player::at_menu());
        table.make("Small", choices);
        table
    }

    /// The same, and the friend has joined.
    fn playing(choices: &'static str) -> Self {
        let mut table = Self::inviting(choices);
        let invite = table.invite();
        table.add(Player::following(&invite));
        table.tap(FRIEND, "Join");
        table
    }

    fn add(&mut self, mut player: Player) -> usize {
        player.computer_answers = false;
        self.players.push(player);
        self.wait(2.0);
        self.players.len() - 1
    }

    fn make(&mut self, board: &str, choices: &'static str) {
        self[MAKER].send(Intent::Server(ADDRESS.into()));
        self[MAKER].tap("Friend");
        let boards = std::iter::repeat_n("PreviousBoard", 30);
        for button in boards {
            if self[MAKER].text("BoardName") != board {
                self[MAKER].tap(button);
            }
        }
        self.tap(MAKER, choices);
    }

    /// The message that the maker sends.
    fn invite(&mut self) -> String {
        self[MAKER].tap("Invite");
        match self[MAKER].errands.pop() {
            Some(Output::SendLink { fragment, greeting }) => {
                format!("{greeting} {}", self[MAKER].session.url(&fragment))
            }
            other => panic!("{other:?}"),
        }
    }

    fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / STEP) as usize {
            set_calendar(calendar() + (STEP * 1000.0) as i64);
            for (device, player) in self.players.iter_mut().enumerate() {
                player.now += STEP;
                player.session.advance(player.now);
                player.send(Intent::Date(date()));
                for errand in std::mem::take(&mut player.errands) {
                    match errand {
                        Output::Socket(order) => self.server.carry_out(device, order),
                        Output::WakeIn(_) => {}
                        other => player.errands.push(other),
                    }
                }
                for news in self.server.news(device, calendar()) {
                    player.send(Intent::Socket(news));
                }
            }
        }
    }

    /// The devices sleep through this many milliseconds.
    fn skip(&mut self, milliseconds: i64) {
        set_calendar(calendar() + milliseconds);
        self.server.advance(calendar());
    }

    #[track_caller]
    fn tap(&mut self, device: usize, buttons: &'static str) {
        for button in buttons.split(' ') {
            self[device].tap(button);
            self.wait(2.0);
        }
    }

    /// The maker and the friend take turns at these cells, from whoever is to move.
    fn play(&mut self, cells: &str) {
        for cell in cells.split(' ') {
            let mover = usize::from(self[MAKER].text("Turn") != "Your turn");
            self[mover].click(cell);
            self.wait(4.0);
        }
    }

    /// The game is closed, and opened again at its first screen.
    fn restart(&mut self, device: usize) {
        self.server.carry_out(device, SocketOrder::Close(0));
        self[device] = self[device].next_run();
        self[device].computer_answers = false;
        self.wait(2.0);
    }

    /// All the notices that a device shows in this time, in order.
    fn notices_within(&mut self, device: usize, seconds: f64) -> Vec<String> {
        let look = |_| {
            self.wait(STEP);
            self.notice(device)
        };
        let mut notices = Vec::from_iter((0..(seconds / STEP) as usize).map(look));
        notices.dedup();
        notices.retain(|notice| !notice.is_empty());
        notices
    }

    fn notice(&self, device: usize) -> String {
        self[device].label(Label::Notice).unwrap_or_default()
    }

    fn has_heard(&self, device: usize, words: &str) -> bool {
        self[device]
            .announced
            .iter()
            .any(|said| said.contains(words))
    }
}

fn can(player: &Player, button: &'static str) -> bool {
    player.can(Control::named(button))
}

//! The game as a screen reader gets it, over AT-SPI.

use crate::{bus::Bus, home::Home};
use atspi::{Role, State};
use bloom_tests::{Program, assert_contains};

fn expect_focus(bus: &Bus, name: &str) {
    bus.wait_for(&format!("the focus on {name}"), |node| {
        node.name == name && node.states.contains(State::Focused)
    });
}

#[test]
fn a_screen_reader_that_starts_late_reads_the_game_and_plays_it() {
    let home = Home::still();
    let mut bus = Bus::start(&home.display);
    let mut command = home.command("--size 360x560 --board small --azure human --moves c2,a3");
    command.env("DBUS_SESSION_BUS_ADDRESS", &bus.address);
    let game = Program::start(&home.display, &mut command, "Bloom");
    game.settle();
    assert!(bus.nodes().is_empty());

    bus.switch_on();
    bus.find(Role::Frame, "Bloom");
    bus.find(Role::Panel, "Board of 19 cells");
    bus.find(Role::Label, "Amber: 2");
    assert_contains(bus.screen_text().unwrap(), "\nAmber: 2");
    bus.find(Role::Button, "a3, azure, last move");
    bus.press(&bus.find(Role::Button, "b3, empty, flips 1: a3"));
    assert_eq!(
        bus.next_announcement(),
        "Amber plays b3. Amber 4, azure 1. Azure's turn."
    );
    expect_focus(&bus, "b3, amber, last move");

    // The keys move the reader's focus, and the reader moves the keyboard's.
    game.xdotool("key Left");
    expect_focus(&bus, "a3, amber, just flipped");
    game.xdotool("key Tab");
    expect_focus(&bus, "Menu");
    game.xdotool("key shift+Tab");
    expect_focus(&bus, "a3, amber, just flipped");
    bus.focus(&bus.find(Role::Button, "Undo"));
    expect_focus(&bus, "Undo");
    game.xdotool("key Return");
    assert_eq!(bus.next_announcement(), "Amber 2, azure 2. Amber's turn.");

    // A node's bounds are where it is drawn.
    game.click(bus.centre(&bus.find(Role::Button, "More")));
    bus.press(&bus.find(Role::Button, "Settings"));
    let switch = bus.find(Role::ToggleButton, "Coordinates");
    assert!(!switch.states.contains(State::Pressed));
    bus.press(&switch);
    bus.wait_for("the switch to be on", |node| {
        node.name == switch.name && node.states.contains(State::Pressed)
    });
    game.settle();
    assert_eq!(game.errors(), "");
}

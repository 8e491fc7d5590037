//! Two players and a second tab, who press random buttons over unreliable connections.

use super::*;
use bloom_tests::server::Line;
use fastrand::Rng;

const SEEDS: u64 = 12;
const STEPS: usize = 150;
const LINES: [Line; 6] = [
    Line::Up,
    Line::Up,
    Line::Up,
    Line::Down,
    Line::Dead,
    Line::OneWay,
];
const BUTTONS: &str =
    "Takeback Swap Withdraw Accept Decline End Resign CallOff PlayOn Rematch Continue Back";

#[test]
fn once_the_lines_are_back_every_device_has_what_the_server_has() {
    for seed in 0..SEEDS {
        let mut net = Network::playing("Fairness SwapOn Back NextClock Play");
        let mut rng = Rng::with_seed(seed);
        net.add(net[MAKER].next_run());
        for _ in 0..STEPS {
            let device = rng.usize(..3);
            let player = &mut net[device];
            match rng.u8(..20) {
                0..9 if player.screen() == Screen::Online => {
                    let position = player.position();
                    if let Some(cell) = rng.choice(position.legal_moves()) {
                        player.click(&position.board().cell_name(cell));
                    }
                }
                0..15 => {
                    let buttons = BUTTONS.split(' ').filter(|button| player.can(button));
                    if let Some(button) = rng.choice(Vec::from_iter(buttons)) {
                        player.press(button);
                    }
                }
                15 => player.send(Intent::StoreChanged),
                16 => net.restart(device),
                _ => net.server.set_line(device, rng.choice(LINES).unwrap()),
            }
            net.wait(rng.choice([0.0, 0.25, 2.0]).unwrap());
        }
        (0..3).for_each(|device| net.server.set_line(device, Line::Up));
        net.wait(80.0);
        for player in &net.players {
            let stored = player.storage().matches.all_online();
            assert_eq!(stored.len(), net.server.memory.matches.len(), "seed {seed}");
            for online in stored.iter().filter_map(|kept| kept.online()) {
                assert_eq!(
                    online.state,
                    net.server.memory.matches[&online.id()].state,
                    "seed {seed}"
                );
                assert!(
                    online.seat.is_some() && online.unsent.is_none() && !online.is_gone,
                    "seed {seed}"
                );
            }
            if let Some(fragment) = player.session.address().fragment {
                let id = fragment.rsplit('=').next().unwrap().parse().unwrap();
                assert_eq!(
                    player.moves(),
                    net.server.memory.matches[&id].state.moves,
                    "seed {seed}"
                );
            }
        }
    }
}

//! Two players and a second tab, who press anything on lines that come and go.

use super::*;
use bloom_content::MatchStore;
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
        let (mut table, mut dice) = (
            Table::playing("Fairness SwapOn Back NextClock Play"),
            Rng::with_seed(seed),
        );
        table.add(table[MAKER].next_run());
        for _ in 0..STEPS {
            let device = dice.usize(..3);
            let player = &mut table[device];
            match dice.u8(..20) {
                0..9 if player.session.screen() == Screen::Online => {
                    let position = player.position();
                    let cell = dice.choice(position.legal_moves());
                    cell.into_iter()
                        .for_each(|cell| player.click(&position.board().cell_name(cell)));
                }
                0..15 => {
                    let buttons =
                        Vec::from_iter(BUTTONS.split(' ').filter(|button| can(player, button)));
                    dice.choice(buttons)
                        .into_iter()
                        .for_each(|button| player.tap(button));
                }
                15 => player.send(Intent::StoreChanged),
                16 => table.restart(device),
                _ => table.server.set_line(device, dice.choice(LINES).unwrap()),
            }
            table.wait(dice.choice([0.0, 0.25, 2.0]).unwrap());
        }
        (0..3).for_each(|device| table.server.set_line(device, Line::Up));
        table.wait(80.0);
        for player in &table.players {
            let stored = MatchStore::new(Box::new(player.store.clone())).all_online();
            assert_eq!(stored.len(), table.server.matches.len(), "seed {seed}");
            for online in stored.iter().filter_map(|kept| kept.online()) {
                assert_eq!(
                    online.state,
                    table.server.matches[&online.id()].state,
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
                    table.server.matches[&id].state.moves,
                    "seed {seed}"
                );
            }
        }
    }
}

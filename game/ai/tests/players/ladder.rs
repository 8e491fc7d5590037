//! The tiers' strength, in seeded matches.

use bloom_ai::{Player, Strategy};
use bloom_rules::{Position, Side};

use crate::{TIERS, blocks, game, hexagon, quick, random_game, strategy, think};

fn tier(id: &str) -> Player {
    Player::Tier(quick(id))
}

/// The percentage of games that `first` wins, each random opening played from both sides.
fn share(first: &Player, second: &Player, start: &Position, pairs: u64) -> u64 {
    let mut wins = 0;
    for seed in 0..pairs {
        let opening = random_game(start.clone(), seed).nth(4).unwrap();
        for side in Side::BOTH {
            let mut players = [second; 2];
            players[side.index()] = first;
            let game_seed = pairs + 2 * seed + side.index() as u64;
            let end = game(opening.clone(), players, game_seed).last();
            wins += u64::from(end.unwrap().winner() == Some(side));
        }
    }
    50 * wins / pairs
}

#[test]
fn each_tier_beats_the_one_below_but_not_always() {
    for start in [hexagon(4), blocks(5)] {
        for &[below, above] in TIERS[..4].array_windows() {
            let share = share(&tier(above), &tier(below), &start, 100);
            assert!((70..=97).contains(&share), "{above}: {share}% from {start}");
        }
    }
}

#[test]
fn oracle_beats_ruthless_on_a_thousandth_of_its_budget() {
    for start in [hexagon(4), blocks(5)] {
        let share = share(&tier("oracle"), &tier("ruthless"), &start, 15);
        assert!(share >= 70, "Oracle won {share}% from {start}");
    }
}

#[test]
fn seedling_beats_random_play_but_a_beginner_can_beat_it() {
    // Grabs the most cells on offer, and overlooks even that one move in five.
    let mut beginner = Strategy::default();
    beginner.bloom.depth = 1;
    beginner.blocks.depth = 1;
    beginner.bloom.mistakes.percent = 20;
    beginner.bloom.mistakes.size = 600;
    beginner.blocks.mistakes = beginner.bloom.mistakes;
    let beginner = Player::Tier(beginner);
    for start in [hexagon(4), blocks(5)] {
        assert!(share(&tier("seedling"), &Player::Random, &start, 100) >= 70);
        assert!(share(&beginner, &tier("seedling"), &start, 100) >= 40);
    }
}

#[test]
fn calm_sharp_and_ruthless_look_one_two_and_three_moves_ahead() {
    for start in [hexagon(4), hexagon(8), blocks(5), blocks(16)] {
        for (id, expected) in [("calm", 1), ("sharp", 2), ("ruthless", 3)] {
            let (_, last) = think(1, &start, &tier(id));
            assert_eq!(last.unwrap().depth, expected, "{id} from {start}");
        }
    }
}

#[test]
fn a_seed_gives_one_game_and_another_seed_another() {
    for start in [hexagon(3), blocks(4)] {
        for id in TIERS {
            assert_eq!(strategy(id).validate(), Ok(()));
            let player = tier(id);
            let positions = |seed| game(start.clone(), [&player; 2], seed).collect::<Vec<_>>();
            let first = positions(1);
            assert_eq!(first, positions(1));
            let varies = (2..6).any(|seed| positions(seed) != first);
            assert!(varies, "{id} never varies");
        }
    }
}

#[test]
fn coin_takes_the_tile_nearest_to_spilling_on_heads() {
    let position = blocks(3).board().parse_position(".../.D./... x").unwrap();
    let centre = position.board().parse_cell("b2").ok();
    let is_hit = |&seed: &u64| think(seed, &position, &Player::Coin).0.best == centre;
    let hits = (0..900).filter(is_hit).count();
    // Heads, 450 times, and a ninth of the tails.
    assert!((450..550).contains(&hits), "{hits}");
}

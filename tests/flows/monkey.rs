//! Two windows on one store, used at random.

use crate::prelude::*;
use bloom_matches::Match;
use bloom_storage::Storage;
use fastrand::Rng;

const SEEDS: u64 = 20;
const STEPS: usize = 300;
const KEYS: &str = "z z y r h l Escape Enter Tab ArrowLeft";
const LINKS: [&str; 6] = [
    LINK,
    "#board=small&amber=human&azure=human&swap=1&seed=8&moves=c3",
    "#board=small&amber=human&azure=calm&head=2&seed=9&moves=c2,a3,b5,a4,d1,b3,c4,b2,c3,d4",
    "#friend=azure&board=small&amber=human&azure=human&seed=6&moves=c3",
    "#board=small&amber=calm&azure=calm&seed=7&moves=c3",
    "#board=small&amber=human&azure=calm&moves=c2,a3,b5,a4,d1,b3,c4,b2,c3,d4,e1,e3,a5,b4,e2,d2,d3",
];

fn stored(store: &MemoryStore) -> Vec<Match> {
    let listing = Storage::new(store.clone()).matches.all();
    assert_eq!(listing.damaged, []);
    listing.matches
}

fn redone(saved: &Match) -> Match {
    let mut saved = saved.clone();
    (0..saved.position().board().cell_count() * 8).for_each(|_| {
        if saved.can_redo() {
            saved.redo();
        }
    });
    saved
}

/// Whether one of `matches` still has the moves of `old`, even if they have been undone.
fn is_preserved(old: &Match, matches: &[Match]) -> bool {
    matches.iter().any(|new| {
        new.options().seed == old.options().seed
            && new.first_seats().recorded() == old.first_seats().recorded()
            && redone(new).moves().starts_with(old.moves())
    })
}

/// Does one random thing, and returns its description.
fn random_action(player: &mut Player, links: &mut Vec<String>, rng: &mut Rng) -> String {
    match rng.u8(..100) {
        0..35 => {
            let mut controls = player.session.panel().controls;
            controls.retain(|(_, state)| state.enabled);
            let (control, _) = rng.choice(controls).expect("a screen with no way out");
            player.send(Intent::Use(control));
            format!("{control:?}")
        }
        35..60 => {
            let board = player.session.layout().board().clone();
            let cell = board.cell_name(rng.choice(Vec::from_iter(board.cells())).unwrap());
            player.click(&cell);
            cell
        }
        60..70 => {
            let key = rng.choice(Vec::from_iter(KEYS.split(' '))).unwrap();
            player.keys(key);
            format!("key {key}")
        }
        70..76 => {
            let link = rng.choice(links.iter()).unwrap();
            player.follow(link);
            link.clone()
        }
        76..80 => {
            player.send(Intent::Back);
            "back".into()
        }
        80..90 => {
            player.send(Intent::StoreChanged);
            "store changed".into()
        }
        90..93 => {
            let address = player.session.address().fragment.unwrap_or_default();
            *player = player.next_run();
            player.computer_answers = false;
            player.follow_address(&address);
            links.extend(player.session.link());
            format!("reload {address}")
        }
        _ => {
            // Only the computer's own moves are waited for, since a review's searches are slow.
            if player.screen() == Screen::Match
                && player.position().board().cell_count() < 30
                && player.question.is_some()
            {
                player.finish_search();
            }
            "answer".into()
        }
    }
}

#[test]
fn no_move_vanishes_but_by_delete_or_by_another_move_after_an_undo() {
    for seed in 0..SEEDS {
        let mut rng = Rng::with_seed(seed);
        let first = Player::at_menu();
        let (store, second) = (first.store.clone(), first.next_run());
        let (mut players, mut links) = ([first, second], LINKS.map(String::from).to_vec());
        let (mut who, mut history, mut before) = (0, Vec::new(), Vec::new());
        // An Undo and another move may reach the store in one write, long after they were made.
        let (mut is_full, mut is_behind) = (false, [false; 2]);
        for _ in 0..STEPS {
            who ^= usize::from(rng.u8(..8) == 0);
            is_full = seed % 2 == 1 && rng.u8(..100) < if is_full { 85 } else { 3 };
            store.fail_writes(is_full);
            let player = &mut players[who];
            player.computer_answers = false;
            let action = random_action(player, &mut links, &mut rng);
            player.now += 1.5;
            player.wait(0.04);
            player.session.picture();
            history.push(format!("{who}: {action}"));

            let after = stored(&store);
            let is_excused = action.contains("Delete") || is_behind[who];
            let is_changed = |old: &&Match| !is_excused && !after.contains(old);
            for old in before.iter().filter(is_changed) {
                let last = &history[history.len().saturating_sub(25)..];
                assert!(
                    is_preserved(old, &after),
                    "seed {seed} lost\n{}after {last:#?}",
                    old.record()
                );
            }
            is_behind[who] = is_full || is_behind[who] && action != "store changed";
            before = after;
        }
    }
}

//! Damages sound input, as people, programs and networks do, and worse.

use fastrand::Rng;
use std::{env, panic};

const SCRAPS: &[&str] = &[
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    ",",
    ":",
    "\"",
    "'",
    "\\",
    "//",
    "/*",
    "*/",
    "r#\"",
    "#",
    "#!",
    "\n",
    "\r",
    "\t",
    " ",
    "\0",
    "\u{feff}",
    "\u{a0}",
    "”",
    "é",
    "花",
    "🌱",
    "İ",
    "-",
    ".",
    "0",
    "1",
    "-1",
    "255",
    "4294967296",
    "1e99",
    "NaN",
    "inf",
    "18446744073709551615",
    "%",
    "%2",
    "&",
    "=",
    "/",
    "../",
    "Some(",
    "None",
    "swap",
    "end",
    "row",
    "x",
    "o",
];

fn setting(name: &str, usual: u64) -> u64 {
    env::var(name).map_or(usual, |number| number.parse().expect(name))
}

pub fn damage(sample: &[u8], dice: &mut Rng) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..dice.choice([1, 1, 1, 2, 3, 8]).unwrap() {
        let start = dice.usize(..=bytes.len());
        let longest = dice.choice([0, 1, 1, 4, 40, 400]).unwrap();
        let end = bytes.len().min(start + dice.usize(..=longest));
        let from = dice.usize(..=sample.len());
        let new = match dice.u8(..8) {
            0 => Vec::new(),
            1 => (start..end).map(|_| dice.u8(..)).collect(),
            2 => (start..end).map(|_| dice.digit(10) as u8).collect(),
            3 => bytes[start..end].repeat(dice.usize(2..40)),
            4 => sample[from..sample.len().min(from + dice.usize(..40))].to_vec(),
            5 => dice
                .choice(SCRAPS)
                .unwrap()
                .repeat(dice.usize(1..300))
                .into(),
            _ => dice.choice(SCRAPS).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(start..end, new);
    }
    bytes
}

/// Runs `round`, which says whether its input was accepted, and names the seed of one that fails.
pub fn fuzz(rounds: u64, round: impl Fn(&mut Rng) -> bool) {
    let (first, rounds) = (
        setting("BLOOM_FUZZ_SEED", 0),
        rounds * setting("BLOOM_FUZZ_TIMES", 1),
    );
    let mut accepted = 0;
    for seed in first..first + rounds {
        let outcome =
            panic::catch_unwind(panic::AssertUnwindSafe(|| round(&mut Rng::with_seed(seed))));
        accepted +=
            u64::from(outcome.unwrap_or_else(|_| panic!("it fails at BLOOM_FUZZ_SEED={seed}")));
    }
    println!("{accepted} of {rounds} inputs were accepted");
    assert!((1..rounds).contains(&accepted), "the damage tests nothing");
}

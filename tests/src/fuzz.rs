//! Damages valid input at random, and runs fuzz tests from fixed seeds.

use fastrand::Rng;
use std::{env, panic, time::Instant};

/// Pieces of syntax and awkward values that [`damage`] inserts.
#[rustfmt::skip]
const TOKENS: &[&str] = &[
    "(", ")", "[", "]", "{", "}", ",", ":", "\"", "'", "\\", "//", "/*", "*/", "r#\"", "#", "#!",
    "\n", "\r", "\t", " ", "\0", "\u{feff}", "\u{a0}", "”", "é", "花", "🌱", "İ", "-", ".",
    "0", "1", "-1", "255", "4294967296", "1e99", "NaN", "inf", "18446744073709551615",
    "%", "%2", "&", "=", "/", "../", "Some(", "None", "swap", "end", "row", "x", "o",
];

const FLOATS: &str = "0 0 -1 1 0.0001 1e-30 -40 900 1e5 1e9 -1e9 3e38 NaN inf";
const COUNTS: &str = "0 0 1 1 2 3 5 9 44 255 6000 2000000 4294967295";
/// The text that starts each type of field in a scene, and the values to try in that field.
const FIELDS: &[(&str, &str)] = &[
    ("<f32:", FLOATS),
    ("<f32:", FLOATS),
    ("<f64:", FLOATS),
    ("<vec2f32:", FLOATS),
    ("<vec3f32:", FLOATS),
    ("<quat:", FLOATS),
    ("<mat3:", FLOATS),
    ("<mat3:", "0 0 0 1"),
    ("<u32:", COUNTS),
    ("Id<u32:", "0 1 2 3 4 5"),
    ("Index<u32:", "0 1 2 3 5 9 44"),
    ("<u64:", COUNTS),
    ("<u8:", "0 1 2 255"),
    ("<bool:", "true false"),
    (
        "<uuid:",
        "00000000-0000-0000-0000-000000000000 01234567-89ab-4def-8123-456789abcdef",
    ),
    ("[Uuid<uuid:", "01234567-89ab-4def-8123-456789abcdef"),
    (
        "<str:",
        r#""" "Stage" "Back" "Notice" "Tiles" "花" "M0,0C1e30,0,0,1e30,9,9" "M0,0A9999,.001,0,1,1,9,9""#,
    ),
];

const IN_RANGE: &str = "0 0 0 1 1 0.5 0.0001 1e-30 40 900 1e5 1e9 -1 -40 -1e9";
/// Fields as in [`FIELDS`], with values that mostly pass the checks.
const IN_RANGE_FIELDS: &[(&str, &str)] = &[
    ("<f32:", IN_RANGE),
    ("<f32:", IN_RANGE),
    ("Position[Value<vec2f32:", IN_RANGE),
    ("MaxSize[Value<vec2f32:", "1e5 1e9 900"),
    ("<vec3f32:", IN_RANGE),
    ("<quat:", IN_RANGE),
    ("Value<bool:", "true false"),
    ("Value<u64:", "0 1 2 9 4000000000"),
    ("[Id<u32:", "0 1"),
];

fn env_number(name: &str, usual: u64) -> u64 {
    env::var(name).map_or(usual, |number| number.parse().expect(name))
}

/// Deletes, repeats, overwrites or inserts a few runs of bytes.
pub fn damage(sample: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..rng.choice([1, 1, 1, 2, 3, 8]).unwrap() {
        let start = rng.usize(..=bytes.len());
        let longest = rng.choice([0, 1, 1, 4, 40, 400]).unwrap();
        let end = bytes.len().min(start + rng.usize(..=longest));
        let from = rng.usize(..=sample.len());
        let new = match rng.u8(..8) {
            0 => Vec::new(),
            1 => (start..end).map(|_| rng.u8(..)).collect(),
            2 => (start..end).map(|_| rng.digit(10) as u8).collect(),
            3 => bytes[start..end].repeat(rng.usize(2..40)),
            4 => sample[from..sample.len().min(from + rng.usize(..40))].to_vec(),
            5 => rng.choice(TOKENS).unwrap().repeat(rng.usize(1..300)).into(),
            _ => rng.choice(TOKENS).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(start..end, new);
    }
    bytes
}

/// Changes a few values or lines of a scene or a widget tree, usually so that it still parses.
pub fn damage_fields(sample: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut text = String::from_utf8_lossy(sample).into_owned();
    // Many changes pass the checks together only if each is to a number that is in range.
    let (changes, fields) = match rng.bool() {
        true => (rng.usize(10..150), IN_RANGE_FIELDS),
        false => (rng.choice([1, 1, 2, 3, 6]).unwrap(), FIELDS),
    };
    for _ in 0..changes {
        let random_value = |rng: &mut Rng, kind: &str| {
            let places = Vec::from_iter(text.match_indices(kind).map(|(at, _)| at + kind.len()));
            let start = rng.choice(places)?;
            Some(start..start + text[start..].find('>')?)
        };
        let &(kind, values) = rng.choice(fields).unwrap();
        let Some(old) = random_value(rng, kind) else {
            continue;
        };
        match rng.u8(..12) {
            0 if changes < 10 => {
                let start = text[..old.start].rfind('\n').unwrap_or(0);
                let end = text[old.end..]
                    .find('\n')
                    .map_or(old.end, |at| old.end + at);
                let lines = text[start..end].repeat(rng.usize(..2) * 2);
                text.replace_range(start..end, &lines);
            }
            1..4 if changes < 10 => {
                let other = text[random_value(rng, kind).unwrap_or(old.clone())].to_owned();
                text.replace_range(old, &other);
            }
            _ => {
                let values = Vec::from_iter(values.split(' '));
                let parts = text[old.clone()].split(';');
                let new = Vec::from_iter(parts.map(|_| *rng.choice(&values).unwrap())).join(";");
                text.replace_range(old, &new);
            }
        }
    }
    text.into_bytes()
}

/// Overwrites a few bytes of a binary file, which keeps its offsets valid. Most fall in its header.
pub fn damage_in_place(sample: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..rng.choice([1, 1, 2, 4, 16]).unwrap() {
        let reach = rng.choice([64, 400, 4000, usize::MAX]).unwrap();
        let start = rng.usize(..bytes.len().min(reach));
        let length = rng.choice([1, 1, 2, 4]).unwrap();
        let new = rng
            .choice([None, None, Some(0), Some(0x7f), Some(0xff)])
            .unwrap();
        for byte in bytes[start..].iter_mut().take(length) {
            *byte = new.unwrap_or_else(|| rng.u8(..));
        }
    }
    bytes
}

/// Runs `round` with each seed, and names the seeds that panic. `round` returns whether its input
/// was accepted. A long run prints each seed, since a stack overflow ends the whole program.
pub fn fuzz(rounds: u64, round: impl Fn(&mut Rng) -> bool) {
    let (first, times) = (
        env_number("BLOOM_FUZZ_SEED", 0),
        env_number("BLOOM_FUZZ_TIMES", 1),
    );
    let (rounds, mut accepted, mut failed) = (rounds * times, 0, Vec::new());
    for seed in first..first + rounds {
        let start = Instant::now();
        match panic::catch_unwind(panic::AssertUnwindSafe(|| round(&mut Rng::with_seed(seed)))) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(_) => failed.push(seed),
        }
        if times > 1 {
            println!("seed {seed} took {} ms", start.elapsed().as_millis());
        }
    }
    println!("{accepted} of {rounds} inputs were accepted");
    assert!(
        failed.is_empty(),
        "it fails with BLOOM_FUZZ_SEED at {failed:?}"
    );
    assert!((1..rounds).contains(&accepted), "the damage tests nothing");
}

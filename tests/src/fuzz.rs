//! Damages sound input, as people, programs and networks do, and worse.

use fastrand::Rng;
use std::{env, panic, time::Instant};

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

const FLOATS: &str = "0 0 -1 1 0.0001 1e-30 -40 900 1e5 1e9 -1e9 3e38 NaN inf";
const COUNTS: &str = "0 0 1 1 2 3 5 9 44 255 6000 2000000 4294967295";
/// How each type of field opens, with the values that it is given.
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

const TAME: &str = "0 0 0 1 1 0.5 0.0001 1e-30 40 900 1e5 1e9 -1 -40 -1e9";
const TAME_FIELDS: &[(&str, &str)] = &[
    ("<f32:", TAME),
    ("<f32:", TAME),
    ("Position[Value<vec2f32:", TAME),
    ("MaxSize[Value<vec2f32:", "1e5 1e9 900"),
    ("<vec3f32:", TAME),
    ("<quat:", TAME),
    ("Value<bool:", "true false"),
    ("Value<u64:", "0 1 2 9 4000000000"),
    ("[Id<u32:", "0 1"),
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

/// Changes a few values or lines of a scene's or a widget tree's text, mostly so that it still reads.
pub fn damage_fields(sample: &[u8], dice: &mut Rng) -> Vec<u8> {
    let mut text = String::from_utf8_lossy(sample).into_owned();
    // Many changes pass the checks together only if each is to a number that is in range.
    let (changes, fields) = match dice.bool() {
        true => (dice.usize(10..150), TAME_FIELDS),
        false => (dice.choice([1, 1, 2, 3, 6]).unwrap(), FIELDS),
    };
    for _ in 0..changes {
        let opening = |dice: &mut Rng, kind: &str| {
            let places = Vec::from_iter(text.match_indices(kind).map(|(at, _)| at + kind.len()));
            let start = dice.choice(places)?;
            Some(start..start + text[start..].find('>')?)
        };
        let &(kind, values) = dice.choice(fields).unwrap();
        let Some(old) = opening(dice, kind) else {
            continue;
        };
        match dice.u8(..12) {
            0 if changes < 10 => {
                let start = text[..old.start].rfind('\n').unwrap_or(0);
                let end = text[old.end..]
                    .find('\n')
                    .map_or(old.end, |at| old.end + at);
                let lines = text[start..end].repeat(dice.usize(..2) * 2);
                text.replace_range(start..end, &lines);
            }
            1..4 if changes < 10 => {
                let other = text[opening(dice, kind).unwrap_or(old.clone())].to_owned();
                text.replace_range(old, &other);
            }
            _ => {
                let values = values.split(' ');
                let values = Vec::from_iter(values);
                let parts = text[old.clone()].split(';');
                let new = Vec::from_iter(parts.map(|_| *dice.choice(&values).unwrap())).join(";");
                text.replace_range(old, &new);
            }
        }
    }
    text.into_bytes()
}

/// Overwrites a few bytes of a binary file, which keeps its offsets sound. Headers get the most.
pub fn damage_in_place(sample: &[u8], dice: &mut Rng) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..dice.choice([1, 1, 2, 4, 16]).unwrap() {
        let reach = dice.choice([64, 400, 4000, usize::MAX]).unwrap();
        let start = dice.usize(..bytes.len().min(reach));
        let length = dice.choice([1, 1, 2, 4]).unwrap();
        let new = dice
            .choice([None, None, Some(0), Some(0x7f), Some(0xff)])
            .unwrap();
        for byte in bytes[start..].iter_mut().take(length) {
            *byte = new.unwrap_or_else(|| dice.u8(..));
        }
    }
    bytes
}

/// Runs `round`, which says whether its input was accepted, and names the seeds that fail. A long
/// run prints each seed with its time, since a stack that overflows ends the whole program.
pub fn fuzz(rounds: u64, round: impl Fn(&mut Rng) -> bool) {
    let (first, times) = (
        setting("BLOOM_FUZZ_SEED", 0),
        setting("BLOOM_FUZZ_TIMES", 1),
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

//! Tokens and invites: random when they are made, and only ever stored as hashes.

use bloom_content::online::INVITE_LETTERS;
use sha2::{Digest, Sha256};

const TOKEN_LETTERS: usize = 64;

fn random(letters: usize) -> String {
    let mut bytes = vec![0; letters / 2];
    getrandom::fill(&mut bytes).expect("the system has randomness");
    hex::encode(bytes)
}

pub fn number() -> u64 {
    getrandom::u64().expect("the system has randomness")
}

pub fn token() -> String {
    random(TOKEN_LETTERS)
}

pub fn invite() -> String {
    random(INVITE_LETTERS)
}

pub fn is_token(text: &str) -> bool {
    text.len() == TOKEN_LETTERS && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// The secrets are too random to guess, so they need neither a salt nor a slow hash.
pub fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

//! The arguments of `go`.

use bloom_rules::{Position, Side};
use std::{str::FromStr, time::Duration};

const WORDS: &str = "depth, nodes, movetime, p1time, p2time, p1inc, p2inc, movestogo, infinite";
/// What is kept on the clock for the pipe and the scheduler, in milliseconds.
const CLOCK_RESERVE: u64 = 30;
/// No count this deep ends on a real board, and a deeper one could exhaust the stack.
const DEEPEST_PERFT: u32 = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Go {
    Think(Bounds),
    Perft(u32),
    Solve,
}

/// What ends a search. With none of them, the tier's budget does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    /// The move is held back until `stop`.
    pub infinite: bool,
}

impl Go {
    pub fn parse(words: &[&str], position: &Position) -> Result<Self, String> {
        match words {
            ["solve"] => Ok(Self::Solve),
            ["perft", depth] => match depth.parse() {
                Ok(depth) if depth <= DEEPEST_PERFT => Ok(Self::Perft(depth)),
                _ => Err(format!(
                    "perft needs a depth from 0 to {DEEPEST_PERFT}, not `{depth}`"
                )),
            },
            ["solve" | "perft", ..] => Err("write `go solve` or `go perft DEPTH` alone".to_owned()),
            _ => Bounds::parse(words, position).map(Self::Think),
        }
    }
}

impl Bounds {
    fn parse(words: &[&str], position: &Position) -> Result<Self, String> {
        let mut bounds = Self::default();
        let (mut clocks, mut increments, mut move_time, mut moves_left) =
            ([None; 2], [0; 2], None, None);
        let mut words = words.iter().copied();
        while let Some(word) = words.next() {
            let side = if word.starts_with("p1") {
                Side::Amber
            } else {
                Side::Azure
            }
            .index();
            match word {
                "infinite" => bounds.infinite = true,
                "depth" => bounds.depth = Some(at_least(1, word, words.next())?),
                "nodes" => bounds.nodes = Some(at_least(1, word, words.next())?),
                "movetime" => move_time = Some(at_least(0, word, words.next())?),
                // A count that has run out says nothing of the moves to come.
                "movestogo" => {
                    moves_left = Some(remainder(word, words.next())?).filter(|&moves| moves > 0)
                }
                "p1inc" | "p2inc" => increments[side] = remainder(word, words.next())?,
                "p1time" | "p2time" => clocks[side] = Some(remainder(word, words.next())?),
                _ => {
                    return Err(format!(
                        "go has no `{word}`: the choices are {WORDS}, perft, solve"
                    ));
                }
            }
        }
        let mover = position.turn().index();
        if clocks[mover].is_none() && (clocks != [None; 2] || increments != [0; 2]) {
            return Err(format!(
                "p{}time, the clock of the side to move, is missing",
                mover + 1
            ));
        }
        let moves_left =
            moves_left.unwrap_or((position.legal_moves().len() as u64 / 2).clamp(8, 30));
        let share = clocks[mover].map(|left| share_of_clock(left, increments[mover], moves_left));
        bounds.time = move_time
            .into_iter()
            .chain(share)
            .min()
            .map(Duration::from_millis);
        Ok(bounds)
    }
}

/// An even share and most of the increment, but never over half of what is left.
fn share_of_clock(left: u64, increment: u64, moves_left: u64) -> u64 {
    let usable = left.saturating_sub(CLOCK_RESERVE);
    (usable / moves_left)
        .saturating_add(increment / 4 * 3)
        .min(usable / 2)
}

/// A runner works these out by subtracting, and may send one that has gone below zero.
fn remainder(name: &str, word: Option<&str>) -> Result<u64, String> {
    let number = word.and_then(|word| word.parse::<i128>().ok());
    let number = number.ok_or_else(|| format!("{name} needs a whole number"))?;
    Ok(u64::try_from(number.max(0)).unwrap_or(u64::MAX))
}

fn at_least<T: FromStr + PartialOrd + From<u8>>(
    least: u8,
    name: &str,
    word: Option<&str>,
) -> Result<T, String> {
    let number = word
        .and_then(|word| word.parse().ok())
        .filter(|number| *number >= least.into());
    number.ok_or_else(|| format!("{name} needs a whole number from {least} up"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use bloom_content::Library;

    fn milliseconds(arguments: &str) -> u128 {
        let start = Library::new(&[])
            .board("classic")
            .unwrap()
            .value
            .board
            .start();
        let words: Vec<_> = arguments.split(' ').collect();
        Bounds::parse(&words, &start)
            .unwrap()
            .time
            .unwrap()
            .as_millis()
    }

    #[test]
    fn the_movers_clock_is_shared_out_and_never_emptied() {
        assert_eq!(milliseconds("p1time 29030 p2time 5"), 1000);
        assert_eq!(
            milliseconds("p1time 29030 p2time 5 p1inc 400 p2inc 9000"),
            1300
        );
        assert_eq!(milliseconds("p1time 130 p1inc 9000"), 50);
        assert_eq!(milliseconds("p1time 29030 movetime 70"), 70);
        assert_eq!(milliseconds("p1time 4030 movestogo 4"), 1000);
        assert_eq!(milliseconds("p1time -3"), 0);
        for spent in ["movestogo -5", "movestogo 0", "p1inc -1"] {
            assert_eq!(milliseconds(&format!("p1time 29030 {spent}")), 1000);
        }
    }
}

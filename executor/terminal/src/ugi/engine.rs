//! Carries out UGI commands. One that fails changes nothing.

use super::{go::Go, search::SearchJob};
use crate::{catalogue::Catalogue, failure::Failure};
use bloom_ai::{Player, Thinker};
use bloom_content::library::DEFAULT_BOARD;
use bloom_matches::online::ugi_result;
use bloom_rules::{Position, Side, Wave};

const DEFAULT_TIER: &str = "oracle";
const DEFAULT_SEED: u64 = 0;
const COMMANDS: &str = "ugi, isready, uginewgame, setoption, position, go, stop, query, quit";

pub enum Reply {
    Nothing,
    Text(String),
    Search(Box<SearchJob>),
}

pub struct Engine {
    catalogue: Catalogue,
    player: Player,
    seed: u64,
    /// `None` while a search has the thinker, unless a command has made a new one since.
    thinker: Option<Thinker>,
    position: Position,
    /// The waves of the move that led to the position.
    waves: Vec<Wave>,
}

impl Engine {
    pub fn new(catalogue: Catalogue) -> Result<Self, Failure> {
        Ok(Self {
            player: Player::Tier(catalogue.tier(DEFAULT_TIER, &[])?.value.plays_by()),
            seed: DEFAULT_SEED,
            thinker: Some(Thinker::new(DEFAULT_SEED)),
            position: catalogue.board(DEFAULT_BOARD)?.value.board.start(),
            waves: Vec::new(),
            catalogue,
        })
    }

    /// Takes back the thinker of a finished search, unless a command has made a new one.
    pub fn restore_thinker(&mut self, thinker: Thinker) {
        self.thinker.get_or_insert(thinker);
    }

    pub fn execute(&mut self, line: &str, is_searching: bool) -> Result<Reply, String> {
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            [] | ["stop" | "quit", ..] => {}
            ["ugi"] => return Ok(Reply::Text(introduction())),
            ["isready"] => return Ok(Reply::Text("readyok".to_owned())),
            ["uginewgame"] => {
                self.thinker = Some(Thinker::new(self.seed));
                self.set_position(&["startpos"])?;
            }
            ["setoption", ..] => self.set_option(line, &words)?,
            ["position", ref rest @ ..] => self.set_position(rest)?,
            ["query", ref rest @ ..] => {
                return Ok(Reply::Text(format!("response {}", self.query(rest)?)));
            }
            ["go", ref rest @ ..] => {
                let go = Go::parse(rest, &self.position)?;
                let thinker = self.thinker.take_if(|_| !is_searching);
                let thinker = thinker.ok_or("a search is running: send `stop` first")?;
                let (position, player) = (self.position.clone(), self.player.clone());
                return Ok(Reply::Search(Box::new(SearchJob {
                    go,
                    position,
                    player,
                    thinker,
                })));
            }
            _ => {
                return Err(format!(
                    "`{line}` is not a command: the choices are {COMMANDS}"
                ));
            }
        }
        Ok(Reply::Nothing)
    }

    fn set_option(&mut self, line: &str, words: &[&str]) -> Result<(), String> {
        let [_, "name", name, rest @ ..] = words else {
            return Err("write `setoption name NAME value VALUE`".to_owned());
        };
        // Taken from the line itself, since the spaces in a path matter.
        let value = match (rest, line.split_once("value")) {
            (["value", _, ..], Some((_, value))) => Ok(value.trim()),
            _ => Err(format!("write `setoption name {name} value VALUE`")),
        };
        // Words before `value` belong to the name, and no known option has several.
        let is_one_word = rest.first() == Some(&"value") || !rest.contains(&"value");
        match &*name.to_lowercase() {
            "board" if is_one_word => {
                let board = self.catalogue.board(value?).map_err(|it| it.to_string())?;
                self.move_to(board.value.board.start(), Vec::new());
            }
            "tier" if is_one_word => {
                let tier = self.catalogue.tier(value?, &[]);
                let tier = tier.map_err(|it| it.to_string())?;
                self.player = Player::Tier(tier.value.plays_by());
            }
            "seed" if is_one_word => {
                let bad = |_| format!("Seed needs a whole number from 0 to {}", u64::MAX);
                self.seed = value?.parse().map_err(bad)?;
                self.thinker = Some(Thinker::new(self.seed));
            }
            // Match runners send options such as `Hash` to every engine.
            _ => {}
        }
        Ok(())
    }

    fn set_position(&mut self, words: &[&str]) -> Result<(), String> {
        let board = self.position.board();
        let (start, moves) = match words.iter().position(|&word| word == "moves") {
            Some(at) => (&words[..at], &words[at + 1..]),
            None => (words, &[][..]),
        };
        let position = match start {
            ["startpos"] => board.start(),
            ["fen", text @ ..] => board
                .parse_position(&text.join(" "))
                .map_err(|error| error.to_string())?,
            _ => return Err("write `position startpos|fen POSITION [moves ...]`".to_owned()),
        };
        let mut played = position.replay(moves).map_err(|error| error.to_string())?;
        match played.pop() {
            Some(last) => self.move_to(last.after, last.waves),
            None => self.move_to(position, Vec::new()),
        }
        Ok(())
    }

    fn move_to(&mut self, position: Position, waves: Vec<Wave>) {
        self.position = position;
        self.waves = waves;
    }

    fn query(&self, words: &[&str]) -> Result<String, String> {
        let position = &self.position;
        let names = |wave: &Wave| {
            let name = |&cell| position.board().cell_name(cell);
            Vec::from_iter(wave.cells.iter().map(name)).join(",")
        };
        Ok(match words {
            ["p1turn"] => (position.turn() == Side::Amber).to_string(),
            ["gameover"] => position.winner().is_some().to_string(),
            ["result"] => ugi_result(position.winner()).to_owned(),
            ["fen"] => position.to_string(),
            ["waves"] if self.waves.is_empty() => "none".to_owned(),
            ["waves"] => self.waves.iter().map(names).collect::<Vec<_>>().join(" "),
            _ => return Err("query one of p1turn, gameover, result, fen, waves".to_owned()),
        })
    }
}

fn introduction() -> String {
    format!(
        "id name Bloom {}\n\
         id author The Bloom contributors\n\
         option name Board type string default {DEFAULT_BOARD}\n\
         option name Tier type string default {DEFAULT_TIER}\n\
         option name Seed type spin default {DEFAULT_SEED} min 0 max {}\n\
         ugiok",
        env!("CARGO_PKG_VERSION"),
        i32::MAX,
    )
}

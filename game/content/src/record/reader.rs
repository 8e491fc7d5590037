//! Reads a record as people pass it on: in any case, with any spacing, quoted or typeset.

use super::error::{Refusal, quoted};
use super::{
    GRIDS, HEADING, LONGEST_ID, MatchRecord, Record, Seat, Swap, VERSION, grid_id, written_id,
};
use crate::library::built_in_board;
use crate::outline::LONGEST_STRING;
use crate::schema::{check_version, choose};
use crate::text::{self, Unreadable, single_spaced};
use crate::{BoardDesign, Message, NamedBoard, Schema};
use bloom_rules::{Board, Game, Position, Side};
use std::{fmt::Display, iter::Peekable, str::FromStr, vec};

pub(super) fn read(bytes: &[u8]) -> Result<MatchRecord, Refusal> {
    let text = text::plain(bytes).map_err(unreadable)?;
    let lines: Vec<&str> = (text.lines().map(unquoted))
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .collect();
    let mut reader = Reader {
        text: &text,
        lines: lines.into_iter().peekable(),
    };
    reader.heading()?;
    let mut id = reader.id("board", "record-long-board-id")?;
    if with_hyphens(&id) != id && built_in_board(&with_hyphens(&id)).is_some() {
        id = with_hyphens(&id);
    }
    let mut board = reader.board()?;
    // Only the name's case matters, and a built-in board's can be looked up.
    if text.contains(&HEADING.to_uppercase())
        && let Some(known) = built_in_board(&id)
        && known.name.to_uppercase() == board.name
    {
        board.name = known.name;
    }
    let seats = [reader.seat("amber")?, reader.seat("azure")?];
    let seed = reader.value("seed")?;
    let seed = reader.number(seed, u64::MAX)?;
    let swap = reader.swap()?;
    board.board = reader.head_start(board.board)?;
    let resigned = reader.optional("resigned");
    let record = Record {
        id,
        board,
        seats,
        seed,
        moves: Vec::new(),
    };
    let mut whole = MatchRecord {
        record,
        swap,
        resigned: None,
    };
    let position = reader.moves(&mut whole)?;
    whole.resigned = resigned
        .map(|side| reader.resigner(side, &position))
        .transpose()?;
    Ok(whole)
}

fn unreadable(cause: Unreadable) -> Refusal {
    let refusal = match &cause {
        Unreadable::TooLarge => Refusal::new("record-too-large"),
        Unreadable::Empty => Refusal::after("", "record-empty"),
        Unreadable::NotText { before } => Refusal::after(before, "record-not-text"),
    };
    refusal.with_detail(cause)
}

/// A line without the marks with which a reply quotes it.
fn unquoted(line: &str) -> &str {
    line.trim_start_matches(|c: char| c == '>' || c.is_whitespace())
        .trim_end()
}

/// Undoes a word processor's dashes and minus signs.
fn with_hyphens(text: &str) -> String {
    text.replace(|c| matches!(c, '\u{2010}'..='\u{2015}' | '\u{2212}'), "-")
}

/// A word without a move number such as `1.`, `1...` or `1)`. No cell's name starts with a digit.
fn unnumbered(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_mark = after_digits.trim_start_matches(['.', '…', ')']);
    if word.len() > after_digits.len() && after_digits.len() > after_mark.len() {
        after_mark
    } else {
        word
    }
}

/// Whether a save could hold an id's line, in which RON spells some characters in ten bytes.
fn fits_a_save(key: &str, id: &str) -> bool {
    let line = format!("{key} {}", written_id(id));
    ron::to_string(&line).is_ok_and(|spelt| spelt.len() <= LONGEST_STRING)
}

/// Every `&str` here is a part of `text`, and so knows its own place.
struct Reader<'a> {
    text: &'a str,
    lines: Peekable<vec::IntoIter<&'a str>>,
}

impl<'a> Reader<'a> {
    fn heading(&mut self) -> Result<(), Refusal> {
        let not_a_record = Message::new("record-not-a-record").with("heading", HEADING);
        let first = self.lines.peek().copied().unwrap_or(self.text);
        let Some(word) = self.optional(HEADING).filter(|word| !word.is_empty()) else {
            return Err(self.refuse(first, not_a_record));
        };
        let version = self.number(word, u32::MAX)?;
        check_version(version, VERSION).map_err(|fault| {
            let message = match version {
                0 => not_a_record,
                _ => Message::new("record-newer"),
            };
            self.refuse(word, message).with_detail(fault)
        })
    }

    fn id(&mut self, key: &str, too_long: &'static str) -> Result<String, Refusal> {
        let value = self.value(key)?;
        let id = text::id(value);
        if id.chars().count() > LONGEST_ID || !fits_a_save(key, &id) {
            return Err(self.refuse(value, Message::new(too_long).with("most", LONGEST_ID)));
        }
        Ok(id)
    }

    fn seat(&mut self, side: &str) -> Result<Seat, Refusal> {
        Ok(Seat::from(&*self.id(side, "record-long-tier-id")?))
    }

    fn board(&mut self) -> Result<NamedBoard, Refusal> {
        let name = self.value("name")?;
        let game = self.choice("game", &Game::ALL, Game::id, "record-unknown-game")?;
        let grid = self.choice("grid", &GRIDS, grid_id, "record-unknown-grid")?;
        let margin = self.value("margin")?;
        let chain_margin = self.optional("chain-margin");
        let mut rows = vec![self.value("row")?];
        while let Some(row) = self.optional("row") {
            rows.push(row);
        }
        if self.lines.peek().is_none() {
            return Err(self.cut_short());
        }
        let file = BoardDesign {
            theme: String::new(),
            opponent: String::new(),
            version: BoardDesign::VERSION,
            name: single_spaced(name),
            game,
            grid,
            margin: self.number(margin, u8::MAX)?,
            chain_margin: chain_margin
                .map(|margin| self.number(margin, u8::MAX))
                .transpose()?,
            rows: rows.iter().map(|row| with_hyphens(row)).collect(),
        };
        file.named().map_err(|fault| {
            let row = (0..rows.len()).find(|index| fault.field == format!("rows[{index}]"));
            let (place, cause) = match &*fault.field {
                // Its cause speaks only of "it".
                "name" => (name, fault.to_string()),
                "margin" => (margin, fault.cause.clone()),
                "chain_margin" => (chain_margin.unwrap_or(margin), fault.cause.clone()),
                _ => (rows[row.unwrap_or(0)], fault.cause.clone()),
            };
            let message = Message::new("record-bad-board").with("cause", cause);
            self.refuse(place, message).with_detail(fault)
        })
    }

    fn swap(&mut self) -> Result<Swap, Refusal> {
        match self.optional("swap") {
            None | Some("0") => Ok(Swap::Off),
            Some("1") => Ok(Swap::Allowed),
            Some(value) => Err(self.refuse(
                value,
                Message::new("record-bad-swap").with("value", quoted(value)),
            )),
        }
    }

    fn head_start(&mut self, board: Board) -> Result<Board, Refusal> {
        let Some(value) = self.optional("head") else {
            return Ok(board);
        };
        let cells = with_hyphens(value).parse().ok();
        cells
            .and_then(|cells| board.with_head_start(cells).ok())
            .ok_or_else(|| {
                let message = Message::new("record-bad-head-start").with("value", quoted(value));
                self.refuse(
                    value,
                    message.with("most", board.largest_head_start() as usize),
                )
            })
    }

    fn resigner(&self, value: &str, position: &Position) -> Result<Side, Refusal> {
        if position.winner().is_some() {
            return Err(self.refuse(value, "record-resigned-too-late"));
        }
        let side = Side::BOTH
            .into_iter()
            .find(|side| value.eq_ignore_ascii_case(&side.to_string()));
        side.ok_or_else(|| {
            self.refuse(
                value,
                Message::new("record-bad-resigner").with("value", quoted(value)),
            )
        })
    }

    fn moves(&mut self, whole: &mut MatchRecord) -> Result<Position, Refusal> {
        let lines = std::iter::once(self.line("moves")?).chain(&mut self.lines);
        let words: Vec<&str> = lines
            .flat_map(|line| line.split(|c: char| c.is_whitespace() || c == ','))
            .map(unnumbered)
            .filter(|word| !word.is_empty())
            .collect();
        let is_end = |word: &&str| word.eq_ignore_ascii_case("end");
        let end = (words.iter().position(is_end)).ok_or_else(|| self.cut_short())?;
        if let Some(more) = words.get(end + 1) {
            return Err(self.refuse(more, "record-after-end"));
        }
        whole.set_moves(&words[..end]).map_err(|error| {
            let word = words[error.number - 1 + usize::from(whole.swap == Swap::Taken)];
            self.refuse(word, &error).with_detail(error)
        })
    }

    /// The rest of the next line, if it starts with `key`.
    fn optional(&mut self, key: &str) -> Option<&'a str> {
        let line = *self.lines.peek()?;
        let (word, rest) = line.split_at(line.find(char::is_whitespace).unwrap_or(line.len()));
        with_hyphens(word).eq_ignore_ascii_case(key).then(|| {
            self.lines.next();
            rest.trim_start()
        })
    }

    /// The rest of the next line, which must start with `key`.
    fn line(&mut self, key: &str) -> Result<&'a str, Refusal> {
        self.optional(key).ok_or_else(|| match self.lines.next() {
            Some(line) => self
                .refuse(line, Message::new("record-line-expected").with("key", key))
                .with_detail(format!("expected a line that starts with `{key}`")),
            None => self.cut_short(),
        })
    }

    fn value(&mut self, key: &str) -> Result<&'a str, Refusal> {
        let value = self.line(key)?;
        if value.is_empty() {
            return Err(self.refuse(value, Message::new("record-value-missing").with("key", key)));
        }
        Ok(value)
    }

    fn choice<T: Copy>(
        &mut self,
        key: &str,
        choices: &[T],
        id: fn(T) -> &'static str,
        unknown: &'static str,
    ) -> Result<T, Refusal> {
        let value = self.value(key)?;
        let choices = choices.iter().copied();
        let found = (choices.clone()).find(|&choice| id(choice).eq_ignore_ascii_case(value));
        found.ok_or_else(|| {
            let advice = choose(value, &choices.map(id).collect::<Vec<_>>());
            self.refuse(value, Message::new(unknown).with("value", quoted(value)))
                .with_detail(format!("unknown {key} `{value}`: {advice}"))
        })
    }

    fn number<T: FromStr + Display>(&self, value: &str, most: T) -> Result<T, Refusal> {
        value.parse().map_err(|_| {
            let message = Message::new("record-bad-number")
                .with("value", quoted(value))
                .with("most", most.to_string());
            self.refuse(value, message)
        })
    }

    fn refuse(&self, place: &str, message: impl Into<Message>) -> Refusal {
        let offset = place.as_ptr().addr() - self.text.as_ptr().addr();
        Refusal::after(&self.text[..offset], message)
    }

    fn cut_short(&self) -> Refusal {
        Refusal::after(self.text.trim_end(), "record-cut-short")
    }
}

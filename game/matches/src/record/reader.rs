//! Reads a record as people pass it on: in any case, with any spacing, quoted or typeset.

use super::{
    GRIDS, HEADING, MAX_RECORD_ID_CHARS, Record, VERSION, explain, grid_id, quoted, written_id,
};
use crate::{Step, seats::PlayerKind, seats::side_named};
use bloom_content::board::{BoardFile, NamedBoard};
use bloom_content::diagnostic::{Diagnostic, Rejection};
use bloom_content::schema::{MAX_STRING_BYTES, Schema, check_version, choose};
use bloom_content::text::{self, Unreadable, single_spaced};
use bloom_content::{library::built_in_board, words::Message};
use bloom_rules::{Board, Game, Position, Side};
use std::{fmt::Display, iter::Peekable, str::FromStr, vec};

pub(super) fn read(file: &str, bytes: &[u8]) -> Result<Record, Rejection> {
    let text = text::plain(bytes).map_err(|cause| unreadable(file, &cause))?;
    let lines: Vec<&str> = (text.lines().map(unquoted))
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .collect();
    let mut reader = Reader {
        file,
        text: &text,
        lines: lines.into_iter().peekable(),
    };
    reader.heading()?;
    let mut id = reader.id("board", "record-long-board-id")?;
    if with_hyphens(&id) != id && built_in_board(&with_hyphens(&id)).is_some() {
        id = with_hyphens(&id);
    }
    let mut board = reader.board()?;
    // In a record that has been put in capitals, a built-in board gets its name's case back.
    if text.contains(&HEADING.to_uppercase())
        && let Some(known) = built_in_board(&id)
        && known.name.to_uppercase() == board.name
    {
        board.name = known.name;
    }
    let seats = [reader.seat("amber")?, reader.seat("azure")?];
    let seed = reader.value("seed")?;
    let seed = reader.number(seed, u64::MAX)?;
    let has_swap_rule = reader.swap_rule()?;
    board.board = reader.head_start(board.board)?;
    let resigned = reader.optional("resigned");
    let mut record = Record {
        id,
        board,
        seats,
        seed,
        has_swap_rule,
        steps: Vec::new(),
    };
    let position = reader.moves(&mut record)?;
    if let Some(side) = resigned {
        let side = reader.resigner(side, &position)?;
        record.steps.push(Step::Resignation(side));
    }
    Ok(record)
}

fn unreadable(file: &str, cause: &Unreadable) -> Rejection {
    let message = Message::new(match cause {
        Unreadable::TooLarge => "record-too-large",
        Unreadable::Empty => "record-empty",
        Unreadable::NotText { .. } => "record-not-text",
    });
    let problems = vec![cause.in_file(file)];
    Rejection { message, problems }
}

fn bad_value(id: &'static str, value: &str) -> Message {
    Message::new(id).with("value", quoted(value))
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

/// Undoes a word processor's forms of the terrain's marks, and the escapes that a chat puts before
/// them.
fn with_plain_marks(row: &str) -> String {
    let plain = |mark| match mark {
        '\\' => None,
        '\u{2217}' => Some('*'),
        '\u{02dc}' | '\u{223c}' => Some('~'),
        '\u{02c6}' => Some('^'),
        _ => Some(mark),
    };
    with_hyphens(row).chars().filter_map(plain).collect()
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
    ron::to_string(&line).is_ok_and(|spelt| spelt.len() <= MAX_STRING_BYTES)
}

/// Reads a record's lines in order. Every `&str` here is a slice of `text`, from which a
/// diagnostic gets its line and column.
struct Reader<'a> {
    file: &'a str,
    text: &'a str,
    lines: Peekable<vec::IntoIter<&'a str>>,
}

impl<'a> Reader<'a> {
    fn heading(&mut self) -> Result<(), Rejection> {
        let not_a_record = Message::new("record-not-a-record").with("heading", HEADING);
        let first = self.lines.peek().copied().unwrap_or(self.text);
        let Some(word) = self.optional(HEADING).filter(|word| !word.is_empty()) else {
            return Err(self.reject(first, not_a_record));
        };
        let version = self.number(word, u32::MAX)?;
        check_version(version, VERSION).map_err(|fault| {
            let message = match version {
                0 => not_a_record,
                _ => Message::new("record-newer"),
            };
            self.reject_with_cause(word, message, fault)
        })
    }

    fn id(&mut self, key: &str, too_long: &'static str) -> Result<String, Rejection> {
        let value = self.value(key)?;
        let id = text::id(value);
        if id.chars().count() > MAX_RECORD_ID_CHARS || !fits_a_save(key, &id) {
            let message = Message::new(too_long).with("most", MAX_RECORD_ID_CHARS);
            return Err(self.reject(value, message));
        }
        Ok(id)
    }

    fn seat(&mut self, side: &str) -> Result<PlayerKind, Rejection> {
        Ok(PlayerKind::from(&*self.id(side, "record-long-tier-id")?))
    }

    fn board(&mut self) -> Result<NamedBoard, Rejection> {
        let name = self.value("name")?;
        let game = self.choice("game", &Game::ALL, Game::id, "record-unknown-game")?;
        let grid = self.choice("grid", &GRIDS, grid_id, "record-unknown-grid")?;
        let margin = self.value("margin")?;
        let chain_margin = self.optional("chain-margin");
        let mut rows = vec![self.value("row")?];
        rows.extend(std::iter::from_fn(|| self.optional("row")));
        let terrain = Vec::from_iter(std::iter::from_fn(|| self.optional("terrain")));
        if self.lines.peek().is_none() {
            return Err(self.cut_short());
        }
        let file = BoardFile {
            theme: String::new(),
            opponent: String::new(),
            line: String::new(),
            group: None,
            version: BoardFile::VERSION,
            name: single_spaced(name),
            game,
            grid,
            margin: self.number(margin, u8::MAX)?,
            chain_margin: chain_margin
                .map(|margin| self.number(margin, u8::MAX))
                .transpose()?,
            rows: rows.iter().map(|row| with_hyphens(row)).collect(),
            terrain: terrain.iter().map(|row| with_plain_marks(row)).collect(),
        };
        file.named().map_err(|fault| {
            let (list, lines) = match fault.field.starts_with("terrain") {
                true => ("terrain", &terrain),
                false => ("rows", &rows),
            };
            let row = (0..lines.len()).find(|index| fault.field == format!("{list}[{index}]"));
            let (place, cause) = match &*fault.field {
                // This cause doesn't name its field.
                "name" => (name, fault.to_string()),
                "margin" => (margin, fault.cause.clone()),
                "chain_margin" => (chain_margin.unwrap_or(margin), fault.cause.clone()),
                _ => (lines[row.unwrap_or(0)], fault.cause.clone()),
            };
            let message = Message::new("record-bad-board").with("cause", cause);
            self.reject_with_cause(place, message, fault)
        })
    }

    fn swap_rule(&mut self) -> Result<bool, Rejection> {
        match self.optional("swap") {
            None | Some("0") => Ok(false),
            Some("1") => Ok(true),
            Some(value) => Err(self.reject(value, bad_value("record-bad-swap", value))),
        }
    }

    fn head_start(&mut self, board: Board) -> Result<Board, Rejection> {
        let Some(value) = self.optional("head") else {
            return Ok(board);
        };
        let cells = with_hyphens(value).parse().ok();
        let changed = cells.and_then(|cells| board.with_head_start(cells).ok());
        let most = board.largest_head_start() as usize;
        let message = bad_value("record-bad-head-start", value).with("most", most);
        changed.ok_or_else(|| self.reject(value, message))
    }

    fn resigner(&self, value: &str, position: &Position) -> Result<Side, Rejection> {
        if position.winner().is_some() {
            return Err(self.reject(value, "record-resigned-too-late"));
        }
        let side = side_named(&value.to_ascii_lowercase());
        side.ok_or_else(|| self.reject(value, bad_value("record-bad-resigner", value)))
    }

    fn moves(&mut self, record: &mut Record) -> Result<Position, Rejection> {
        let lines = std::iter::once(self.line("moves")?).chain(&mut self.lines);
        let words: Vec<&str> = lines
            .flat_map(|line| line.split(|c: char| c.is_whitespace() || c == ','))
            .map(unnumbered)
            .filter(|word| !word.is_empty())
            .collect();
        let is_end = |word: &&str| word.eq_ignore_ascii_case("end");
        let end = (words.iter().position(is_end)).ok_or_else(|| self.cut_short())?;
        if let Some(more) = words.get(end + 1) {
            return Err(self.reject(more, "record-after-end"));
        }
        record.set_moves(&words[..end]).map_err(|error| {
            // A failed replay leaves only the swap, which is a word but no move.
            let word = words[error.number - 1 + record.steps.len()];
            self.reject_with_cause(word, explain(&error), error)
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
    fn line(&mut self, key: &str) -> Result<&'a str, Rejection> {
        self.optional(key).ok_or_else(|| match self.lines.next() {
            Some(line) => self.reject_with_cause(
                line,
                Message::new("record-line-expected").with("key", key),
                format!("expected a line that starts with `{key}`"),
            ),
            None => self.cut_short(),
        })
    }

    fn value(&mut self, key: &str) -> Result<&'a str, Rejection> {
        let value = self.line(key)?;
        if value.is_empty() {
            return Err(self.reject(value, Message::new("record-value-missing").with("key", key)));
        }
        Ok(value)
    }

    fn choice<T: Copy>(
        &mut self,
        key: &str,
        choices: &[T],
        id: fn(T) -> &'static str,
        unknown: &'static str,
    ) -> Result<T, Rejection> {
        let value = self.value(key)?;
        let choices = choices.iter().copied();
        let found = (choices.clone()).find(|&choice| id(choice).eq_ignore_ascii_case(value));
        found.ok_or_else(|| {
            let advice = choose(value, &choices.map(id).collect::<Vec<_>>());
            let message = bad_value(unknown, value);
            self.reject_with_cause(value, message, format!("unknown {key} `{value}`: {advice}"))
        })
    }

    fn number<T: FromStr + Display>(&self, value: &str, most: T) -> Result<T, Rejection> {
        value.parse().map_err(|_| {
            let message = bad_value("record-bad-number", value).with("most", most.to_string());
            self.reject(value, message)
        })
    }

    /// Rejects the record at `place`. The diagnostic has the player's sentence, as a clause.
    fn reject(&self, place: &str, message: impl Into<Message>) -> Rejection {
        let message = message.into();
        let mut clause = message.to_string().trim_end_matches('.').to_owned();
        if let Some(first) = clause.get_mut(..1) {
            first.make_ascii_lowercase();
        }
        self.reject_with_cause(place, message, clause)
    }

    /// Rejects the record at `place`, with a more exact `cause` for whoever repairs the file.
    fn reject_with_cause(&self, place: &str, message: Message, cause: impl ToString) -> Rejection {
        let before = &self.text[..place.as_ptr().addr() - self.text.as_ptr().addr()];
        let problems = vec![Diagnostic::after(self.file, before, cause.to_string())];
        Rejection { message, problems }
    }

    fn cut_short(&self) -> Rejection {
        self.reject(&self.text[self.text.trim_end().len()..], "record-cut-short")
    }
}

//! Reads a record as people pass it on: in any case, and with any spacing.

use super::{GAMES, GRIDS, HEADING, Record, Seat, VERSION};
use crate::library::built_in_board;
use crate::schema::{check_version, choose};
use crate::text::{id, single_spaced};
use crate::{BoardFile, NamedBoard, Problem, Schema};
use bloom_rules::{Board, Cell};
use std::{fmt::Display, iter::Peekable, str::FromStr, vec};

const CUT_SHORT: &str = "the record is cut short";

pub(super) fn read(file: &str, text: &str) -> Result<Record, Problem> {
    let lines = text.lines().map(str::trim);
    let lines: Vec<&str> = lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .collect();
    let mut reader = Reader {
        file,
        text,
        lines: lines.into_iter().peekable(),
    };
    reader.heading()?;
    let id = id(reader.value("board")?);
    let mut board = reader.board()?;
    // Only the name's case matters, and a built-in board's can be looked up.
    if text.contains(&HEADING.to_uppercase())
        && let Some(known) = built_in_board(&id)
        && known.name.to_uppercase() == board.name
    {
        board.name = known.name;
    }
    let seats = [
        Seat::from(reader.value("amber")?),
        Seat::from(reader.value("azure")?),
    ];
    let seed = reader
        .value("seed")
        .and_then(|seed| reader.number(seed, u64::MAX))?;
    let moves = reader.moves(&board.board)?;
    Ok(Record {
        id,
        board,
        seats,
        seed,
        moves,
    })
}

/// Every `&str` here is a part of `text`, and so knows its own place.
struct Reader<'a> {
    file: &'a str,
    text: &'a str,
    lines: Peekable<vec::IntoIter<&'a str>>,
}

impl<'a> Reader<'a> {
    fn heading(&mut self) -> Result<(), Problem> {
        let version = self.value(HEADING).map_err(|problem| Problem {
            cause: format!("this is not a record, which starts with `{HEADING} {VERSION}`"),
            ..problem
        })?;
        check_version(self.number(version, u32::MAX)?, VERSION)
            .map_err(|fault| self.problem(version, fault))
    }

    fn board(&mut self) -> Result<NamedBoard, Problem> {
        let name = self.value("name")?;
        let game = self.choice("game", &GAMES)?;
        let grid = self.choice("grid", &GRIDS)?;
        let margin = self.value("margin")?;
        let mut rows = vec![self.value("row")?];
        while let Some(row) = self.optional("row") {
            rows.push(row);
        }
        if self.lines.peek().is_none() {
            return Err(self.problem_at_end(CUT_SHORT));
        }
        let file = BoardFile {
            version: BoardFile::VERSION,
            name: single_spaced(name),
            game,
            grid,
            margin: self.number(margin, u8::MAX)?,
            rows: rows.iter().map(|&row| row.to_owned()).collect(),
        };
        file.named().map_err(|fault| {
            let row = (0..rows.len()).find(|index| fault.field == format!("rows[{index}]"));
            let place = match &*fault.field {
                "name" => name,
                "margin" => margin,
                _ => rows[row.unwrap_or(0)],
            };
            self.problem(place, fault)
        })
    }

    fn moves(&mut self, board: &Board) -> Result<Vec<Cell>, Problem> {
        let lines = std::iter::once(self.line("moves")?).chain(&mut self.lines);
        let words: Vec<&str> = lines
            .flat_map(|line| line.split(|c: char| c.is_whitespace() || c == ','))
            .filter(|word| !word.is_empty())
            .collect();
        let Some(end) = words
            .iter()
            .position(|word| word.eq_ignore_ascii_case("end"))
        else {
            return Err(self.problem_at_end(format!("{CUT_SHORT}: `end` must follow the moves")));
        };
        if let Some(more) = words.get(end + 1) {
            return Err(self.problem(more, "there is more after `end`"));
        }
        let mut position = board.start();
        let mut moves = Vec::new();
        for (number, word) in (1..).zip(&words[..end]) {
            let illegal = |cause: &dyn Display| {
                self.problem(word, format!("move {number} ({word}) is illegal: {cause}"))
            };
            let cell = board.parse_cell(word).map_err(|error| illegal(&error))?;
            position = position.play(cell).map_err(|error| illegal(&error))?.after;
            moves.push(cell);
        }
        Ok(moves)
    }

    /// The rest of the next line, if it starts with `key`.
    fn optional(&mut self, key: &str) -> Option<&'a str> {
        let line = *self.lines.peek()?;
        let (word, rest) = line.split_at(line.find(char::is_whitespace).unwrap_or(line.len()));
        word.eq_ignore_ascii_case(key).then(|| {
            self.lines.next();
            rest.trim_start()
        })
    }

    /// The rest of the next line, which must start with `key`.
    fn line(&mut self, key: &str) -> Result<&'a str, Problem> {
        self.optional(key).ok_or_else(|| match self.lines.next() {
            Some(line) => self.problem(line, format!("expected a line that starts with `{key}`")),
            None => self.problem_at_end(format!("{CUT_SHORT}: it has no `{key}` line")),
        })
    }

    fn value(&mut self, key: &str) -> Result<&'a str, Problem> {
        match self.line(key)? {
            value if value.is_empty() => Err(self.problem(value, format!("`{key}` needs a value"))),
            value => Ok(value),
        }
    }

    fn choice<T: Copy>(&mut self, key: &str, words: &[(&str, T)]) -> Result<T, Problem> {
        let value = self.value(key)?;
        let found = words
            .iter()
            .find(|(word, _)| word.eq_ignore_ascii_case(value));
        found.map(|&(_, meaning)| meaning).ok_or_else(|| {
            let words: Vec<&str> = words.iter().map(|&(word, _)| word).collect();
            self.problem(
                value,
                format!("unknown {key} `{value}`: {}", choose(value, &words)),
            )
        })
    }

    fn number<T: FromStr + Display>(&self, value: &str, most: T) -> Result<T, Problem> {
        value.parse().map_err(|_| {
            self.problem(
                value,
                format!("`{value}` is not a whole number from 0 to {most}"),
            )
        })
    }

    fn problem(&self, place: &str, cause: impl Display) -> Problem {
        let offset = place.as_ptr().addr() - self.text.as_ptr().addr();
        Problem::after(self.file, &self.text[..offset], cause.to_string())
    }

    fn problem_at_end(&self, cause: impl Into<String>) -> Problem {
        Problem::after(self.file, self.text.trim_end(), cause)
    }
}

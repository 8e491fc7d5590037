//! The text form: `FTAX:0;` and then `Name[Field<type:value>...]{Region...}`.

use super::{MAX_REGION_DEPTH, Region, Value, check_array, check_text};
use crate::Fault;

struct Reader<'a> {
    bytes: &'a [u8],
    offset: usize,
}

pub(super) fn read(bytes: &[u8]) -> Result<Region<'_>, Fault> {
    let mut reader = Reader { bytes, offset: 0 };
    let root = reader.header().and_then(|()| reader.region(0));
    root.map_err(|fault| Fault::Damaged {
        cause: fault.to_string(),
        offset: Some(reader.offset),
    })
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.bytes[self.offset..]
    }

    fn skip_spaces(&mut self) {
        self.offset = self.bytes.len() - self.rest().trim_ascii_start().len();
    }

    /// Consumes `mark` if it comes next, and returns whether it did.
    fn eat(&mut self, mark: u8) -> bool {
        self.skip_spaces();
        let is_next = self.rest().first() == Some(&mark);
        self.offset += usize::from(is_next);
        is_next
    }

    fn expect(&mut self, mark: u8) -> Result<(), Fault> {
        let cause = match self.eat(mark) {
            true => return Ok(()),
            false if self.rest().is_empty() => "it is cut short".to_owned(),
            false => format!("`{}` is missing here", char::from(mark)),
        };
        Err(Fault::damaged(cause))
    }

    /// Reads a name or a number, and the mark `end` after it.
    fn word(&mut self, end: u8) -> Result<&'a str, Fault> {
        self.skip_spaces();
        let is_in_word = |byte: &&u8| byte.is_ascii_graphic() && !b"[]{}<>:;".contains(byte);
        let word = &self.rest()[..self.rest().iter().take_while(is_in_word).count()];
        self.offset += word.len();
        self.expect(end)?;
        str::from_utf8(word).map_err(Fault::damaged)
    }

    fn parsed<T: std::str::FromStr>(&mut self, end: u8) -> Result<T, Fault> {
        let word = self.word(end)?;
        word.parse()
            .map_err(|_| Fault::damaged(format!("`{word:.40}` is not a value of its type")))
    }

    fn header(&mut self) -> Result<(), Fault> {
        self.word(b':')?;
        self.parsed::<u32>(b';').map(drop)
    }

    fn region(&mut self, depth: usize) -> Result<Region<'a>, Fault> {
        if depth > MAX_REGION_DEPTH {
            return Err(Fault::damaged("its regions are nested too deeply"));
        }
        self.skip_spaces();
        let (offset, name) = (Some(self.offset), self.word(b'[')?);
        let (mut fields, mut regions) = (Vec::new(), Vec::new());
        while !self.eat(b']') {
            fields.push((self.word(b'<')?, self.value()?));
        }
        self.expect(b'{')?;
        while !self.eat(b'}') {
            regions.push(self.region(depth + 1)?);
        }
        Ok(Region {
            name,
            offset,
            fields,
            regions,
        })
    }

    fn value(&mut self) -> Result<Value<'a>, Fault> {
        let kind = self.word(b':')?;
        Ok(match kind {
            "bool" => Value::Flag(self.parsed(b'>')?),
            "u32" => Value::U32(self.parsed(b'>')?),
            "u8" | "i8" | "u16" | "i16" | "i32" | "u64" | "i64" => Value::Whole(self.parsed(b'>')?),
            "uuid" => Value::Id(self.parsed(b'>')?),
            "str" => check_text(self.quoted()?)?,
            "data" => self.word(b'>').map(|_| Value::Other)?,
            "podarray" => {
                let (kind, each) = (self.parsed(b';')?, self.parsed(b';')?);
                let base64 = self.word(b'>')?.trim_end_matches('=');
                check_array(kind, each, base64.len() * 3 / 4)?
            }
            "f32" | "f64" => self.floats(1)?,
            "complex" => self.floats(2)?,
            "quat" | "mat2" => self.floats(4)?,
            "mat3" => self.floats(9)?,
            "mat4" => self.floats(16)?,
            _ => match *kind.as_bytes() {
                [b'v', b'e', b'c', length @ b'2'..=b'4', b'f', ..] => self.floats(length - b'0')?,
                [b'v', b'e', b'c', length @ b'2'..=b'4', _, ..] => {
                    self.floats(length - b'0').map(|_| Value::Other)?
                }
                _ => return Err(Fault::damaged(format!("`{kind:.40}` is not a type"))),
            },
        })
    }

    fn floats(&mut self, count: u8) -> Result<Value<'a>, Fault> {
        let ends = (1..=count).map(|number| if number < count { b';' } else { b'>' });
        let floats: Result<_, _> = ends.map(|end| self.parsed::<f64>(end)).collect();
        floats.map(Value::Floats)
    }

    /// Reads a quoted text. A backslash escapes the quotation mark after it, even if it follows
    /// another backslash.
    fn quoted(&mut self) -> Result<&'a [u8], Fault> {
        self.expect(b'"')?;
        let rest = self.rest();
        let is_end = |&at: &usize| rest[at] == b'"' && (at == 0 || rest[at - 1] != b'\\');
        let length = (0..rest.len()).find(is_end);
        let length = length.ok_or_else(|| Fault::damaged("a text never ends"))?;
        self.offset += length + 1;
        self.expect(b'>').map(|()| &rest[..length])
    }
}

//! The binary form: `FBAF`, a version, and then each region's name, fields and regions, counted.

use super::{DEEPEST_REGION, Region, Value, check_array, check_text};
use crate::Fault;
use uuid::Uuid;

/// The bytes that have yet to be read.
struct Reader<'a>(&'a [u8]);

pub(super) fn read(bytes: &[u8]) -> Result<Region<'_>, Fault> {
    let mut reader = Reader(bytes);
    let root = reader.take(8).and_then(|_| reader.region(0));
    root.map_err(Fault::damaged)
}

impl<'a> Reader<'a> {
    fn take(&mut self, length: u64) -> Result<&'a [u8], String> {
        let length = usize::try_from(length).unwrap_or(usize::MAX);
        let taken = self.0.split_off(..length);
        taken.ok_or_else(|| "it is cut short".into())
    }

    /// An unsigned number of so many bytes.
    fn number(&mut self, length: u64) -> Result<u64, String> {
        let bytes = self.take(length)?.iter().rev();
        Ok(bytes.fold(0, |sum, &byte| sum << 8 | u64::from(byte)))
    }

    fn counted(&mut self) -> Result<&'a [u8], String> {
        self.number(4).and_then(|length| self.take(length))
    }

    fn name(&mut self) -> Result<&'a str, String> {
        str::from_utf8(self.counted()?).map_err(|_| "a name is not text".into())
    }

    fn region(&mut self, depth: usize) -> Result<Region<'a>, String> {
        if depth > DEEPEST_REGION {
            return Err("its regions are nested too deeply".into());
        }
        let (name, mut fields, mut regions) = (self.name()?, Vec::new(), Vec::new());
        for _ in 0..self.number(4)? {
            fields.push((self.name()?, self.value()?));
        }
        for _ in 0..self.number(4)? {
            regions.push(self.region(depth + 1)?);
        }
        Ok(Region {
            name,
            offset: None,
            fields,
            regions,
        })
    }

    fn value(&mut self) -> Result<Value<'a>, String> {
        let kind = self.number(1)?;
        Ok(match kind {
            5 => Value::U32(self.number(4)? as u32),
            // Bytes, and then whole numbers of 2, 4 and 8, each unsigned and signed.
            1..=8 => Value::Whole(self.number(1 << ((kind - 1) / 2))?.into()),
            9 => self.floats(1, 4)?,
            10 => self.floats(1, 8)?,
            17 | 20 => self.floats(2, 4)?,
            11 => self.floats(3, 4)?,
            12 | 18 | 22 => self.floats(4, 4)?,
            16 => match self.floats(9, 4)? {
                // The text form has it by columns, and this by rows.
                Value::Floats(rows) => {
                    Value::Floats([0, 3, 6, 1, 4, 7, 2, 5, 8].map(|at| rows[at]).into())
                }
                other => other,
            },
            13 => self.floats(16, 4)?,
            23..=25 => self.floats(kind - 21, 8)?,
            14 => self.counted().map(|_| Value::Other)?,
            15 => Value::Flag(self.number(1)? != 0),
            19 => Value::Id(Uuid::from_slice(self.take(16)?).map_err(|error| error.to_string())?),
            21 => {
                let (kind, each, length) = (self.number(1)?, self.number(4)?, self.number(8)?);
                check_array(kind as u8, each as u32, self.take(length)?.len())?
            }
            // Vectors of 2, 3 and 4 of each of those eight whole numbers.
            26..=49 => {
                let (elements, each) = (2 + (kind - 26) % 3, 1 << ((kind - 26) / 6));
                self.take(elements * each).map(|_| Value::Other)?
            }
            50 => check_text(self.counted()?)?,
            _ => return Err(format!("{kind} is not a type")),
        })
    }

    fn floats(&mut self, count: u64, each: u64) -> Result<Value<'a>, String> {
        let float = |bits: u64| match each {
            4 => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits),
        };
        let floats: Result<_, _> = (0..count).map(|_| self.number(each).map(float)).collect();
        floats.map(Value::Floats)
    }
}

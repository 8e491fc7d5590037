//! The binary form: `FBAF`, a version, and then each region's name, fields and regions, counted.

use super::{MAX_REGION_DEPTH, Region, Value, check_array, check_text};
use crate::Fault;
use uuid::Uuid;

/// The bytes that have yet to be read.
struct Reader<'a>(&'a [u8]);

pub(super) fn read(bytes: &[u8]) -> Result<Region<'_>, Fault> {
    let mut reader = Reader(bytes);
    reader.take(8)?;
    reader.region(0)
}

impl<'a> Reader<'a> {
    fn take(&mut self, length: u64) -> Result<&'a [u8], Fault> {
        let length = usize::try_from(length).unwrap_or(usize::MAX);
        let taken = self.0.split_off(..length);
        taken.ok_or_else(|| Fault::damaged("it is cut short"))
    }

    /// Reads an unsigned little-endian number of `length` bytes.
    fn number(&mut self, length: u64) -> Result<u64, Fault> {
        let bytes = self.take(length)?.iter().rev();
        Ok(bytes.fold(0, |sum, &byte| sum << 8 | u64::from(byte)))
    }

    fn length_prefixed(&mut self) -> Result<&'a [u8], Fault> {
        self.number(4).and_then(|length| self.take(length))
    }

    fn name(&mut self) -> Result<&'a str, Fault> {
        str::from_utf8(self.length_prefixed()?).map_err(|_| Fault::damaged("a name is not text"))
    }

    fn region(&mut self, depth: usize) -> Result<Region<'a>, Fault> {
        if depth > MAX_REGION_DEPTH {
            return Err(Fault::damaged("its regions are nested too deeply"));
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

    fn value(&mut self) -> Result<Value<'a>, Fault> {
        let kind = self.number(1)?;
        Ok(match kind {
            5 => Value::U32(self.number(4)? as u32),
            // Bytes, and then whole numbers of 2, 4 and 8, each unsigned and signed.
            1..=8 => Value::Whole(self.number(1 << ((kind - 1) / 2))?.into()),
            9 => Value::Floats(self.floats(1, 4)?),
            10 => Value::Floats(self.floats(1, 8)?),
            17 | 20 => Value::Floats(self.floats(2, 4)?),
            11 => Value::Floats(self.floats(3, 4)?),
            12 | 18 | 22 => Value::Floats(self.floats(4, 4)?),
            16 => {
                // The text form has it by columns, and this by rows.
                let rows = self.floats(9, 4)?;
                Value::Floats([0, 3, 6, 1, 4, 7, 2, 5, 8].map(|at| rows[at]).into())
            }
            13 => Value::Floats(self.floats(16, 4)?),
            23..=25 => Value::Floats(self.floats(kind - 21, 8)?),
            14 => self.length_prefixed().map(|_| Value::Other)?,
            15 => Value::Flag(self.number(1)? != 0),
            19 => Value::Id(Uuid::from_slice(self.take(16)?).map_err(Fault::damaged)?),
            21 => {
                let (kind, each, length) = (self.number(1)?, self.number(4)?, self.number(8)?);
                check_array(kind as u8, each as u32, self.take(length)?.len())?
            }
            // Vectors of 2, 3 and 4 of each of those eight whole numbers.
            26..=49 => {
                let (elements, each) = (2 + (kind - 26) % 3, 1 << ((kind - 26) / 6));
                self.take(elements * each).map(|_| Value::Other)?
            }
            50 => check_text(self.length_prefixed()?)?,
            _ => return Err(Fault::damaged(format!("{kind} is not a type"))),
        })
    }

    fn floats(&mut self, count: u64, each: u64) -> Result<Vec<f64>, Fault> {
        let float = |bits: u64| match each {
            4 => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits),
        };
        (0..count).map(|_| self.number(each).map(float)).collect()
    }
}

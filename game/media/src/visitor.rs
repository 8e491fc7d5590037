//! Reads the engine's own format, as text or binary, into a tree that can be looked over.
//!
//! The engine's reader keeps its tree private, recurses without a limit and allocates whatever a
//! length claims. Whatever this one accepts means the same to that.

mod binary;
mod text;

use crate::{Fault, limits};
use uuid::Uuid;

/// How deep regions may lie. The engine reads them by recursion.
const DEEPEST_REGION: usize = 64;
/// The engine looks for each item of a list from the list's start, so its work grows with the square of a list's length.
const MOST_LOOKS: usize = 200_000_000;

/// A named group of fields and further regions.
#[derive(Debug)]
pub(crate) struct Region<'a> {
    pub name: &'a str,
    /// Where it starts, in a file of text.
    offset: Option<usize>,
    pub fields: Vec<(&'a str, Value<'a>)>,
    pub regions: Vec<Region<'a>>,
}

/// A field's value, as far as any check needs it.
#[derive(Debug, PartialEq)]
pub(crate) enum Value<'a> {
    Flag(bool),
    /// The type of lengths, handles and rates.
    U32(u32),
    /// A whole number of another type.
    Whole(i128),
    /// A number, a vector or a matrix.
    Floats(Vec<f64>),
    Id(Uuid),
    Text(&'a [u8]),
    /// So many bytes, as an array.
    Bytes(usize),
    /// So many `f32`s, as an array.
    Samples(usize),
    Other,
}

/// A record's place in a pool, and which of that place's tenants it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Handle {
    pub index: u32,
    pub generation: u32,
}

impl Handle {
    pub const NONE: Self = Self {
        index: 0,
        generation: 0,
    };
}

/// A file's outermost region.
pub(crate) fn read(bytes: &[u8]) -> Result<Region<'_>, Fault> {
    let root = match bytes.first_chunk() {
        Some(b"FTAX") => text::read(bytes),
        Some(b"FBAF") => binary::read(bytes),
        _ => Err(Fault::damaged("it is not a file that the editor has saved")),
    }?;
    match root.looks() {
        0..=MOST_LOOKS => Ok(root),
        _ => Err(root.fault("its lists are too long")),
    }
}

impl<'a> Region<'a> {
    fn looks(&self) -> usize {
        let items = self.regions.len() + self.fields.len();
        let below = self.regions.iter().map(Self::looks);
        below.fold(items.saturating_mul(items) / 2, usize::saturating_add)
    }

    /// A fault at this region's place.
    pub fn fault(&self, cause: impl ToString) -> Fault {
        Fault::Damaged {
            cause: cause.to_string(),
            offset: self.offset,
        }
    }

    fn lacks(&self, name: &str) -> Fault {
        self.fault(format!(
            "`{}` lacks `{name}`, or has it of another type",
            self.name
        ))
    }

    /// The region at a path of names, such as `Payload/Data`.
    pub fn find(&self, path: &str) -> Option<&Self> {
        path.split('/').try_fold(self, |outer, name| {
            outer.regions.iter().find(|inner| inner.name == name)
        })
    }

    /// As [`Self::find`], for a region that must be there.
    pub fn region(&self, path: &str) -> Result<&Self, Fault> {
        self.find(path).ok_or_else(|| self.lacks(path))
    }

    pub fn field(&self, name: &str) -> Option<&Value<'a>> {
        let field = self.fields.iter().find(|(its, _)| *its == name);
        field.map(|(_, value)| value)
    }

    pub fn u32(&self, name: &str) -> Result<u32, Fault> {
        match self.field(name) {
            Some(&Value::U32(number)) => Ok(number),
            _ => Err(self.lacks(name)),
        }
    }

    pub fn float(&self, name: &str) -> Result<f64, Fault> {
        match self.field(name) {
            Some(Value::Floats(numbers)) if numbers.len() == 1 => Ok(numbers[0]),
            _ => Err(self.lacks(name)),
        }
    }

    pub fn id(&self, name: &str) -> Result<Uuid, Fault> {
        match self.field(name) {
            Some(&Value::Id(id)) => Ok(id),
            _ => Err(self.lacks(name)),
        }
    }

    pub fn is_set(&self, flag: &str) -> bool {
        self.field(flag) == Some(&Value::Flag(true))
    }

    /// Whether this region is an option that holds something.
    pub fn is_some(&self) -> bool {
        !matches!(self.field("IsSome"), None | Some(Value::Whole(0)))
    }

    /// This region as a handle.
    pub fn handle(&self) -> Result<Handle, Fault> {
        Ok(Handle {
            index: self.u32("Index")?,
            generation: self.u32("Generation")?,
        })
    }

    /// This region as a list of regions. The engine finds each by its name, in whatever order they stand.
    pub fn items(&self) -> Result<Vec<&Self>, Fault> {
        let mut items = Vec::from_iter(&self.regions);
        items.sort_by_key(|item| (item.name.len(), item.name));
        let is_in_place = |(place, item): (usize, &&Self)| item.name == format!("Item{place}");
        match self.u32("Length")? as usize == items.len()
            && items.iter().enumerate().all(is_in_place)
        {
            true => Ok(items),
            false => Err(self.fault(format!("the list `{}` has lost an item", self.name))),
        }
    }
}

/// An array of `all` bytes. The engine copies one without comparing its type and its elements' size.
fn check_array(kind: u8, each: u32, all: usize) -> Result<Value<'static>, String> {
    match (kind, each) {
        (0, 1) => Ok(Value::Bytes(all)),
        (8, 4) if all.is_multiple_of(4) => Ok(Value::Samples(all / 4)),
        (0 | 8, _) => Err("an array doesn't suit its type".into()),
        _ => Ok(Value::Other),
    }
}

fn check_text(text: &[u8]) -> Result<Value<'_>, String> {
    match text.len() {
        0..=limits::TEXT_BYTES => Ok(Value::Text(text)),
        _ => Err(format!("a text has more than {} bytes", limits::TEXT_BYTES)),
    }
}

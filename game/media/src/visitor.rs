//! Parses the engine's Visitor format, as text or binary, into a tree that can be checked.
//!
//! The engine's reader keeps its tree private, recurses without a limit and allocates whatever a
//! length claims. Any file that this reader accepts means the same to the engine's.

mod binary;
mod text;

use crate::{Fault, limits::TEXT_BYTES};
use uuid::Uuid;

/// How deep regions may lie. The engine reads them by recursion.
const MAX_REGION_DEPTH: usize = 64;
/// The most name comparisons that a file may cost. The engine searches a list from its start for
/// each item, so its work grows with the square of the list's length.
const MAX_LOOKUPS: usize = 200_000_000;

/// A named group of fields and further regions.
#[derive(Debug)]
pub(crate) struct Region<'a> {
    pub name: &'a str,
    /// The region's byte offset, in a text file.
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
    /// An array of this many bytes.
    Bytes(usize),
    /// An array of this many `f32`s.
    Samples(usize),
    Other,
}

/// A record's index in a pool, and the generation of that slot.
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
    match root.lookups() {
        0..=MAX_LOOKUPS => Ok(root),
        _ => Err(root.fault("its lists are too long")),
    }
}

impl<'a> Region<'a> {
    fn lookups(&self) -> usize {
        let items = self.regions.len() + self.fields.len();
        let below = self.regions.iter().map(Self::lookups);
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
        let own = self.name;
        self.fault(format!("`{own}` lacks `{name}`, or has it of another type"))
    }

    /// The region at a path of names, such as `Payload/Data`.
    pub fn find(&self, path: &str) -> Option<&Self> {
        path.split('/').try_fold(self, |outer, name| {
            outer.regions.iter().find(|inner| inner.name == name)
        })
    }

    /// The region at a path, or a fault if it is missing.
    pub fn region(&self, path: &str) -> Result<&Self, Fault> {
        self.find(path).ok_or_else(|| self.lacks(path))
    }

    pub fn field(&self, name: &str) -> Option<&Value<'a>> {
        let field = self.fields.iter().find(|(own_name, _)| *own_name == name);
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

    pub fn handle(&self) -> Result<Handle, Fault> {
        Ok(Handle {
            index: self.u32("Index")?,
            generation: self.u32("Generation")?,
        })
    }

    /// This region as a list of regions. The engine finds each by its name, in whatever order they
    /// stand.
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

/// Checks an array of `all` bytes. The engine copies one without comparing its type with its
/// elements' size.
fn check_array(kind: u8, each: u32, all: usize) -> Result<Value<'static>, Fault> {
    match (kind, each) {
        (0, 1) => Ok(Value::Bytes(all)),
        (8, 4) if all.is_multiple_of(4) => Ok(Value::Samples(all / 4)),
        (0 | 8, _) => Err(Fault::damaged("an array doesn't suit its type")),
        _ => Ok(Value::Other),
    }
}

fn check_text(text: &[u8]) -> Result<Value<'_>, Fault> {
    let too_long = || Fault::damaged(format!("a text has more than {TEXT_BYTES} bytes"));
    let fitting = (text.len() <= TEXT_BYTES).then_some(Value::Text(text));
    fitting.ok_or_else(too_long)
}

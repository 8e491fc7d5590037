//! Checks the numbers, lists and resources anywhere in a file.

use super::{Summary, pool::Pool};
use crate::visitor::{Region, Value};
use crate::{Fault, kinds, limits};
use std::collections::BTreeSet;
use uuid::Uuid;

/// The fields in which the engine writes NaN for "automatic".
const MAY_BE_UNSET: [&str; 2] = ["Width", "Height"];
/// The fields in which the engine writes its largest number, or infinity, for "no limit".
const MAY_BE_UNLIMITED: [&str; 3] = ["MaxSize", "MaxDistance", "Constraint"];

/// Walks the regions that the engine will read.
#[derive(Default)]
pub(super) struct ValueChecker {
    uses: BTreeSet<Uuid>,
    /// The numbers of the embedded resources that the walk is inside.
    enclosing: Vec<i128>,
}

impl ValueChecker {
    pub fn add_uses(self, summary: Summary) -> Summary {
        let uses = self.uses.into_iter().collect();
        Summary { uses, ..summary }
    }

    pub fn check(&mut self, region: &Region) -> Result<(), Fault> {
        self.check_own(region)?;
        let outer = self.enclosing.len();
        if region.name == "Embedded" {
            self.enter_embedded(region)?;
        }
        (region.regions.iter()).try_for_each(|inner| self.check(inner))?;
        self.enclosing.truncate(outer);
        Ok(())
    }

    /// Checks a region, but for its child `left_out`.
    pub fn check_without(&mut self, region: &Region, left_out: &Region) -> Result<(), Fault> {
        self.check_own(region)?;
        let mut others = (region.regions.iter()).filter(|inner| !std::ptr::eq(*inner, left_out));
        others.try_for_each(|inner| self.check(inner))
    }

    fn check_own(&mut self, region: &Region) -> Result<(), Fault> {
        for &(field, ref value) in &region.fields {
            // An inheritable field is a region, with its value inside.
            let name = if field == "Value" { region.name } else { field };
            let is_valid = match *value {
                Value::Floats(ref numbers) => numbers.iter().all(|&it| is_in_range(name, it)),
                Value::U32(length) if ["Length", "Count"].contains(&field) => {
                    let is_of_bytes = region.field("Data") == Some(&Value::Other);
                    is_of_bytes || length as usize <= region.fields.len() + region.regions.len()
                }
                // A delay line's position among its samples.
                Value::U32(place) if field == "Pos" => {
                    matches!(region.field("Samples"), Some(&Value::Samples(all)) if (place as usize) < all)
                }
                Value::Id(id) if field == "Uuid" && region.find("Embedded").is_none() => {
                    self.uses.insert(id);
                    true
                }
                _ => true,
            };
            if !is_valid {
                return Err(region.fault(format!("`{name}` is out of range")));
            }
        }
        if region.find("Records").is_some() {
            Pool::read(region)?;
        }
        Ok(())
    }

    /// Checks an embedded resource. It is written out at its first use, and is only a number after
    /// that.
    fn enter_embedded(&mut self, resource: &Region) -> Result<(), Fault> {
        if let Some(data) = resource.find("ArcData") {
            match data.id("TypeUuid")? {
                kinds::PICTURE => check_picture(data.region("Data")?)?,
                kind if kinds::EMBEDDED.contains(&kind) => {}
                _ => return Err(data.fault("it holds a resource that must be a file of its own")),
            }
        }
        match resource.field("Id") {
            Some(&Value::Whole(number)) if !self.enclosing.contains(&number) => {
                self.enclosing.push(number);
                Ok(())
            }
            _ => Err(resource.fault("a resource has no number, or holds itself")),
        }
    }
}

/// Checks an embedded picture. Some of the engine's widgets embed their own icons, in RGBA.
fn check_picture(picture: &Region) -> Result<(), Fault> {
    let shape = picture.region("Kind")?;
    let (width, height) = (shape.u32("Width")?, shape.u32("Height")?);
    let levels = picture.u32("MipCount")?;
    let is_plain_rgba = picture.u32("KindId")? == 2
        && shape.field("Id") == Some(&Value::Whole(1))
        && [width, height].iter().all(|side| (1..=4096).contains(side))
        && (1..=1 + width.min(height).ilog2()).contains(&levels);
    let bytes = || (0..levels).map(|level| 4 * ((width >> level) * (height >> level)) as usize);
    match is_plain_rgba && picture.field("Data") == Some(&Value::Bytes(bytes().sum())) {
        true => Ok(()),
        false => Err(picture.fault("it holds a picture that must be a file of its own")),
    }
}

fn is_in_range(name: &str, number: f64) -> bool {
    number.abs() <= limits::NUMBER
        || number.is_nan() && MAY_BE_UNSET.contains(&name)
        || number > 0.0 && MAY_BE_UNLIMITED.contains(&name)
}

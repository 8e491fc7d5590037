//! The checks that hold wherever in a file a number, a list or a resource stands.

use super::{Holdings, pool::Pool};
use crate::{
    Fault, kinds, limits,
    visitor::{Region, Value},
};
use std::collections::{BTreeSet, HashSet};
use uuid::Uuid;

/// The engine writes NaN in these for "as it comes".
const MAY_BE_UNSET: [&str; 2] = ["Width", "Height"];
/// The engine writes its largest number, or infinity, in these for "no limit".
const MAY_BE_ENDLESS: [&str; 3] = ["MaxSize", "MaxDistance", "Constraint"];

/// Walks the regions that the engine will read, in its order.
#[derive(Default)]
pub(super) struct Values {
    uses: BTreeSet<Uuid>,
    /// The numbers of the resources inside the file that have been read to their ends.
    embedded: HashSet<i128>,
}

impl Values {
    pub fn add_uses(self, holdings: Holdings) -> Holdings {
        let uses = self.uses.into_iter().collect();
        Holdings { uses, ..holdings }
    }

    pub fn check(&mut self, region: &Region) -> Result<(), Fault> {
        self.check_own(region)?;
        (region.regions.iter()).try_for_each(|inner| self.check(inner))?;
        if region.name == "Embedded" {
            self.check_embedded(region)?;
        }
        Ok(())
    }

    /// As [`Self::check`], leaving out one of the region's own.
    pub fn check_without(&mut self, region: &Region, left_out: &Region) -> Result<(), Fault> {
        self.check_own(region)?;
        let mut others = (region.regions.iter()).filter(|inner| !std::ptr::eq(*inner, left_out));
        others.try_for_each(|inner| self.check(inner))
    }

    fn check_own(&mut self, region: &Region) -> Result<(), Fault> {
        for &(field, ref value) in &region.fields {
            // An inheritable field is a region, with its value inside.
            let name = if field == "Value" { region.name } else { field };
            let is_sound = match *value {
                Value::Floats(ref numbers) => numbers.iter().all(|&it| is_in_range(name, it)),
                Value::U32(length) if ["Length", "Count"].contains(&field) => {
                    let is_of_bytes = region.field("Data") == Some(&Value::Other);
                    is_of_bytes || length as usize <= region.fields.len() + region.regions.len()
                }
                // Only an echo has an array: its samples, with a place among them.
                Value::Array(each, all) => {
                    each == 4 && all % 4 == 0 && (region.u32("Pos")? as usize) < all / 4
                }
                Value::Id(id) if field == "Uuid" && region.find("Embedded").is_none() => {
                    self.uses.insert(id);
                    true
                }
                _ => true,
            };
            if !is_sound {
                return Err(region.fault(format!("`{name}` is out of range")));
            }
        }
        if region.find("Records").is_some() {
            Pool::read(region)?;
        }
        Ok(())
    }

    /// A resource is written out where it first stands, and is only a number after that.
    fn check_embedded(&mut self, resource: &Region) -> Result<(), Fault> {
        let Some(&Value::Whole(number)) = resource.field("Id") else {
            return Err(resource.fault("a resource has no number"));
        };
        let is_sound = match resource.find("ArcData") {
            Some(data) if !kinds::EMBEDDED.contains(&data.id("TypeUuid")?) => {
                return Err(data.fault("it holds a resource that must be a file of its own"));
            }
            Some(_) => self.embedded.insert(number),
            None => self.embedded.contains(&number),
        };
        match is_sound {
            true => Ok(()),
            false => Err(resource.fault("a resource is missing, or stands twice")),
        }
    }
}

fn is_in_range(name: &str, number: f64) -> bool {
    number.abs() <= limits::NUMBER
        || number.is_nan() && MAY_BE_UNSET.contains(&name)
        || number > 0.0 && MAY_BE_ENDLESS.contains(&name)
}

//! Rebuilds the table that function pointers index, with one slot for all copies of a function.
//!
//! Most of the engine's vtables then differ in a few entries alone, and compress far better.

use super::symbols::{Pointer, Symbol};
use std::collections::HashMap;

/// The slot of the first function. Slot 0 is the null pointer.
pub const FIRST_SLOT: u32 = 1;

/// Points the pointers in these symbols at their new slots, and returns the function in each slot.
pub fn rebuild<'a>(
    wasm: &mut [u8],
    symbols: impl Iterator<Item = &'a Symbol>,
    originals: &[usize],
) -> Vec<u32> {
    let (mut table, mut slots) = (Vec::new(), HashMap::new());
    for symbol in symbols {
        for &Pointer { at, function } in &symbol.pointers {
            let slot = *slots.entry(originals[function]).or_insert_with(|| {
                table.push(originals[function] as u32);
                FIRST_SLOT + table.len() as u32 - 1
            });
            match symbol.signature {
                Some(_) => wasm[at..at + 5].copy_from_slice(&padded_leb(slot)),
                None => wasm[at..at + 4].copy_from_slice(&slot.to_le_bytes()),
            }
        }
    }
    table
}

/// A number in code, in the five bytes that the linker leaves for it.
fn padded_leb(number: u32) -> [u8; 5] {
    [0, 1, 2, 3, 4].map(|at| (number >> (7 * at)) as u8 & 0x7f | u8::from(at < 4) << 7)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pointers_to_copies_of_a_function_share_a_slot_in_code_and_in_data() {
        let symbol = |signature, pointers: &[(usize, usize)]| Symbol {
            signature,
            pointers: Vec::from_iter(
                pointers
                    .iter()
                    .map(|&(at, function)| Pointer { at, function }),
            ),
            ..Symbol::default()
        };
        let symbols = [symbol(None, &[(0, 2), (4, 1)]), symbol(Some(0), &[(8, 0)])];
        let mut wasm = [9; 14];
        assert_eq!(rebuild(&mut wasm, symbols.iter(), &[0, 1, 0]), [0, 1]);
        assert_eq!(wasm, [1, 0, 0, 0, 2, 0, 0, 0, 0x81, 0x80, 0x80, 0x80, 0, 9]);
        assert_eq!(padded_leb(300), [0xac, 0x82, 0x80, 0x80, 0]);
    }
}

//! Lays a module out for gzip, which looks back only 32 kB.
//!
//! Copies of a function become one, similar functions go together, and long runs of zeros are left out.

use crate::functions::{Function, Functions};
use anyhow::Result;
use std::{cmp::Reverse, convert::Infallible};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, FunctionSection, Module,
    reencode::{Error, Reencode, utils},
};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, Data, DataKind, FunctionSectionReader, Operator, Parser,
};

/// A function index below this takes at most two bytes, so the most called functions get those.
const SHORT_INDICES: usize = 1 << 14;
/// Functions up to this many bytes long are sorted by their code, and longer ones by name.
const SHORT_BODY: usize = 40;
/// Data is left out in blocks of this many zeros.
const ZERO_BLOCK: usize = 4096;

struct Order {
    /// The module's own functions in their new order, each as its place in the old code section.
    sequence: Vec<usize>,
    /// Every function's new index.
    indices: Vec<u32>,
}

/// Reorders a module by its name section, and drops all its custom sections.
pub fn for_gzip(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    Order::of(wasm)?.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

impl Order {
    fn of(wasm: &[u8]) -> Result<Self> {
        let functions = Functions::read(wasm)?;
        let (originals, Functions { imports, own }) = (functions.originals(), functions);
        let is_original = |&place: &usize| originals[imports + place] == imports + place;
        let mut sequence = Vec::from_iter((0..own.len()).filter(is_original));
        let mut calls = vec![0; originals.len()];
        for &callee in sequence.iter().flat_map(|&place| &own[place].callees) {
            calls[originals[callee]] += 1;
        }
        sequence.sort_by_key(|place| Reverse(calls[imports + place]));
        let most_called = SHORT_INDICES.saturating_sub(imports).min(sequence.len());
        for group in <[_; 2]>::from(sequence.split_at_mut(most_called)) {
            group.sort_by_cached_key(|&place| {
                let Function { name, code, .. } = &own[place];
                ((code.len() > SHORT_BODY).then(|| family(name)), code)
            });
        }
        let mut indices = Vec::from_iter(0..originals.len() as u32);
        for (index, place) in (imports as u32..).zip(&sequence) {
            indices[imports + place] = index;
        }
        let indices = originals.iter().map(|&it| indices[it]).collect();
        Ok(Self { sequence, indices })
    }
}

/// The part of a function's name that it shares with those most like it: a trait's method, or else
/// its path without the hash.
fn family(name: &str) -> &str {
    let path = name.rsplit_once("::h").map_or(name, |(path, _)| path);
    path.rsplit_once(" as ").map_or(path, |(_, method)| method)
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.indices[index as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &own in &self.sequence {
            functions.function(types[own]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for own in self.sequence.clone() {
            self.parse_function_body(code, bodies[own].clone())?;
        }
        Ok(())
    }

    /// Splits a segment around the runs of zeros that cuts leave, since memory starts as zeros.
    fn parse_data(&mut self, data: &mut DataSection, segment: Data<'_>) -> Result<(), Error> {
        let DataKind::Active {
            memory_index,
            offset_expr,
        } = &segment.kind
        else {
            return utils::parse_data(self, data, segment);
        };
        let Operator::I32Const { value: mut address } =
            offset_expr.get_operators_reader().read()?
        else {
            return utils::parse_data(self, data, segment);
        };
        let blocks = Vec::from_iter(segment.data.chunks(ZERO_BLOCK));
        let is_zero = |block: &[u8]| block.iter().all(|&byte| byte == 0);
        for run in blocks.chunk_by(|one, next| is_zero(one) == is_zero(next)) {
            let bytes = run.concat();
            if !is_zero(run[0]) {
                let offset = ConstExpr::i32_const(address);
                data.active(*memory_index, &offset, bytes.iter().copied());
            }
            address += bytes.len() as i32;
        }
        Ok(())
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }
}

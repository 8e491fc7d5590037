//! Lays a module out for gzip, which looks back only 32 kB.
//!
//! Similar functions go together, and long runs of zeros are left out.

use anyhow::Result;
use std::{cmp::Reverse, collections::HashMap, convert::Infallible};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, FunctionSection, Module,
    reencode::{Error, Reencode, utils},
};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, Data, DataKind, FunctionSectionReader, KnownCustom,
    Name, Operator, Parser, Payload, TypeRef,
};

/// A function index below this takes at most two bytes, so the most called functions get those.
const SHORT_INDICES: usize = 1 << 14;
/// Functions up to this many bytes long are sorted by their code, and longer ones by name.
const SHORT_BODY: usize = 200;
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
        let (mut imports, mut bodies, mut names) = (0, Vec::new(), HashMap::new());
        let mut calls = HashMap::<usize, usize>::new();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        imports += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::CodeSectionEntry(body) => {
                    for operator in body.get_operators_reader()? {
                        if let Operator::Call { function_index } = operator? {
                            *calls.entry(function_index as usize).or_default() += 1;
                        }
                    }
                    bodies.push(body.as_bytes());
                }
                Payload::CustomSection(section) => names.extend(function_names(&section)?),
                _ => {}
            }
        }
        let mut sequence = Vec::from_iter(0..bodies.len());
        sequence.sort_by_key(|own| Reverse(calls.get(&(imports + own))));
        let most_called = SHORT_INDICES.saturating_sub(imports).min(bodies.len());
        let groups = <[_; 2]>::from(sequence.split_at_mut(most_called));
        for group in groups {
            group.sort_by_key(|&own| {
                let name = names.get(&(imports + own));
                (name.filter(|_| bodies[own].len() > SHORT_BODY), bodies[own])
            });
        }
        let mut indices = Vec::from_iter(0..(imports + bodies.len()) as u32);
        for (place, own) in sequence.iter().enumerate() {
            indices[imports + own] = (imports + place) as u32;
        }
        Ok(Self { sequence, indices })
    }
}

fn function_names<'a>(section: &CustomSectionReader<'a>) -> Result<Vec<(usize, &'a str)>> {
    let mut names = Vec::new();
    if let KnownCustom::Name(subsections) = section.as_known() {
        for subsection in subsections {
            if let Name::Function(namings) = subsection? {
                for naming in namings {
                    names.push(naming.map(|it| (it.index as usize, it.name))?);
                }
            }
        }
    }
    Ok(names)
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

//! A linked module's functions and constants, and which refer to which.
//!
//! The linker keeps that map when it is asked to, as `executor-wasm/build.rs` does.

use anyhow::{Context, Result, ensure};
use std::ops::Range;
use wasmparser::{
    ExternalKind, KnownCustom, Linking, Parser, Payload, RelocSectionReader, RelocationType,
    SymbolFlags, SymbolInfo, TypeRef,
};

#[derive(Default)]
pub struct Part {
    /// As Rust writes it.
    pub name: String,
    /// Where it lies in the module. An imported function lies nowhere.
    pub bytes: Range<usize>,
    /// The index of a function's type.
    pub signature: Option<u32>,
    pub refers_to: Vec<usize>,
}

#[derive(Default)]
pub struct Parts {
    /// The functions by their indices, and then the constants.
    pub all: Vec<Part>,
    pub exported: Vec<usize>,
    /// How many parameters and results each type has.
    pub arities: Vec<(usize, usize)>,
}

impl Parts {
    pub fn read(wasm: &[u8]) -> Result<Self> {
        let mut parts = Self::default();
        let (mut sections, mut segments, mut symbols) = (Vec::new(), Vec::new(), Vec::new());
        let mut bodies = 0;
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            sections.extend(payload.as_section().map(|(_, bytes)| bytes.start));
            match payload {
                Payload::TypeSection(types) => {
                    for each in types.into_iter_err_on_gc_types() {
                        let each = each?;
                        parts
                            .arities
                            .push((each.params().len(), each.results().len()));
                    }
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        if let TypeRef::Func(signature) = import?.ty {
                            parts.add_function(signature);
                            bodies += 1;
                        }
                    }
                }
                Payload::FunctionSection(signatures) => {
                    for signature in signatures {
                        parts.add_function(signature?);
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        if export.kind == ExternalKind::Func {
                            parts.exported.push(export.index as usize);
                        }
                    }
                }
                Payload::CodeSectionEntry(body) => {
                    parts.all[bodies].bytes = body.range();
                    bodies += 1;
                }
                Payload::DataSection(data) => {
                    for segment in data {
                        let segment = segment?;
                        segments.push(segment.range.end - segment.data.len());
                    }
                }
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Linking(linking) => {
                        for subsection in linking {
                            if let Linking::SymbolTable(table) = subsection? {
                                for symbol in table {
                                    symbols.push(parts.name(symbol?, &segments));
                                }
                            }
                        }
                    }
                    KnownCustom::Reloc(references) => {
                        parts.link(&references, &sections, &symbols)?
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        ensure!(
            parts.all.iter().any(|part| !part.refers_to.is_empty()),
            "it was linked without --emit-relocs"
        );
        Ok(parts)
    }

    fn add_function(&mut self, signature: u32) {
        self.all.push(Part {
            signature: Some(signature),
            ..Part::default()
        });
    }

    /// Returns the part that a symbol stands for, if it has bytes or is a function.
    fn name(&mut self, symbol: SymbolInfo, segments: &[usize]) -> Option<usize> {
        let (index, name) = match symbol {
            SymbolInfo::Func { index, name, .. } => (index as usize, name.unwrap_or_default()),
            SymbolInfo::Data {
                flags,
                name,
                symbol: Some(place),
            } if !flags.contains(SymbolFlags::ABSOLUTE) && place.size > 0 => {
                let start = segments.get(place.index as usize)? + place.offset as usize;
                self.all.push(Part {
                    bytes: start..start + place.size as usize,
                    ..Part::default()
                });
                (self.all.len() - 1, name)
            }
            _ => return None,
        };
        self.all[index].name = format!("{:#}", rustc_demangle::demangle(name));
        Some(index)
    }

    fn link(
        &mut self,
        references: &RelocSectionReader,
        sections: &[usize],
        symbols: &[Option<usize>],
    ) -> Result<()> {
        let mut by_place = Vec::from_iter(0..self.all.len());
        by_place.sort_by_key(|&index| self.all[index].bytes.start);
        let section = sections[references.section_index() as usize];
        for reference in references.entries() {
            let reference = reference?;
            if reference.ty == RelocationType::TypeIndexLeb {
                continue;
            }
            let place = section + reference.offset as usize;
            let after = by_place.partition_point(|&index| self.all[index].bytes.start <= place);
            let holder = after.checked_sub(1).map(|at| by_place[at]);
            let holder = holder.filter(|&index| self.all[index].bytes.contains(&place));
            let holder = holder.with_context(|| format!("no symbol holds its byte {place}"))?;
            self.all[holder]
                .refers_to
                .extend(symbols[reference.index as usize]);
        }
        Ok(())
    }
}

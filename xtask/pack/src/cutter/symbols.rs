//! A linked module's functions and constants, and which refer to which.
//!
//! The linker keeps these references under `--emit-relocs`, which `executor-wasm/build.rs` passes.

use anyhow::{Context, Result, ensure};
use std::ops::Range;
use wasmparser::{
    ExternalKind, KnownCustom, Linking, Parser, Payload, RelocSectionReader, RelocationType,
    SymbolFlags, SymbolInfo, TypeRef,
};

/// Converts a range of the parser's for indexing a module in memory.
pub fn to_usize(range: Range<u64>) -> Range<usize> {
    range.start as usize..range.end as usize
}

/// A function or a constant.
#[derive(Default)]
pub struct Symbol {
    /// The demangled name.
    pub name: String,
    /// The symbol's range in the module, which is empty for an imported function.
    pub bytes: Range<usize>,
    /// The index of a function's type. A constant has none.
    pub signature: Option<u32>,
    pub refers_to: Vec<usize>,
    pub pointers: Vec<Pointer>,
}

/// A place in the module that holds a function's slot in the table.
pub struct Pointer {
    pub at: usize,
    pub function: usize,
}

#[derive(Default)]
pub struct Symbols {
    /// The functions by their indices, and then the constants.
    pub all: Vec<Symbol>,
    pub exported: Vec<usize>,
    /// How many parameters and results each type has.
    pub arities: Vec<(usize, usize)>,
}

impl Symbols {
    pub fn read(wasm: &[u8]) -> Result<Self> {
        let mut symbols = Self::default();
        let (mut sections, mut segments, mut indices) = (Vec::new(), Vec::new(), Vec::new());
        let mut bodies = 0;
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            sections.extend(payload.as_section().map(|(_, bytes)| bytes.start as usize));
            match payload {
                Payload::TypeSection(types) => {
                    for each in types.into_iter_err_on_gc_types() {
                        let arity = each.map(|it| (it.params().len(), it.results().len()))?;
                        symbols.arities.push(arity);
                    }
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        if let TypeRef::Func(signature) = import?.ty {
                            symbols.add_function(signature);
                            bodies += 1;
                        }
                    }
                }
                Payload::FunctionSection(signatures) => {
                    for signature in signatures {
                        symbols.add_function(signature?);
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        if export.kind == ExternalKind::Func {
                            symbols.exported.push(export.index as usize);
                        }
                    }
                }
                Payload::CodeSectionEntry(body) => {
                    symbols.all[bodies].bytes = to_usize(body.range());
                    bodies += 1;
                }
                Payload::DataSection(data) => {
                    for segment in data {
                        let segment = segment?;
                        segments.push(segment.range.end as usize - segment.data.len());
                    }
                }
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Linking(linking) => {
                        for subsection in linking {
                            if let Linking::SymbolTable(table) = subsection? {
                                for entry in table {
                                    indices.push(symbols.define(entry?, &segments));
                                }
                            }
                        }
                    }
                    KnownCustom::Reloc(references) => {
                        symbols.link(&references, &sections, &indices)?
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        let is_linked = symbols.all.iter().any(|it| !it.refers_to.is_empty());
        ensure!(is_linked, "it was linked without --emit-relocs");
        Ok(symbols)
    }

    fn add_function(&mut self, signature: u32) {
        self.all.push(Symbol {
            signature: Some(signature),
            ..Symbol::default()
        });
    }

    /// Records an entry of the linker's table. Returns its index, if it is a function or has bytes.
    fn define(&mut self, entry: SymbolInfo, segments: &[usize]) -> Option<usize> {
        let (index, name) = match entry {
            SymbolInfo::Func { index, name, .. } => (index as usize, name.unwrap_or_default()),
            SymbolInfo::Data {
                flags,
                name,
                symbol: Some(place),
            } if !flags.contains(SymbolFlags::ABSOLUTE) && place.size > 0 => {
                let start = segments.get(place.index as usize)? + place.offset as usize;
                self.all.push(Symbol {
                    bytes: start..start + place.size as usize,
                    ..Symbol::default()
                });
                (self.all.len() - 1, name)
            }
            _ => return None,
        };
        self.all[index].name = format!("{:#}", rustc_demangle::demangle(name));
        Some(index)
    }

    /// Adds each relocation to the references of the symbol that contains it.
    fn link(
        &mut self,
        references: &RelocSectionReader,
        sections: &[usize],
        indices: &[Option<usize>],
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
            let (holder, target) = (&mut self.all[holder], indices[reference.index as usize]);
            holder.refers_to.extend(target);
            if let RelocationType::TableIndexSleb | RelocationType::TableIndexI32 = reference.ty {
                let function = target.context("a pointer leads to no function")?;
                holder.pointers.push(Pointer {
                    at: place,
                    function,
                });
            }
        }
        Ok(())
    }
}

//! A module's own functions, and which of them are copies of another.
//!
//! A generic function often compiles to the same code for many types, and the linker keeps each copy.

use anyhow::Result;
use std::{collections::HashMap, hash::Hash};
use wasmparser::{
    CustomSectionReader, FunctionBody, KnownCustom, Name, Operator, Parser, Payload, TypeRef,
};

pub struct Functions<'a> {
    /// How many functions the module imports. Their indices come before those of its own.
    pub imports: usize,
    pub own: Vec<Function<'a>>,
}

pub struct Function<'a> {
    pub name: &'a str,
    signature: u32,
    /// The function's body, without the indices of the functions that it calls.
    pub code: Vec<u8>,
    pub callees: Vec<usize>,
}

impl<'a> Functions<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Self> {
        let (mut imports, mut signatures, mut own) = (0, Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        imports += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(section) => {
                    signatures = section.into_iter().collect::<Result<_, _>>()?;
                }
                Payload::CodeSectionEntry(body) => {
                    own.push(Function::read(&body, signatures[own.len()])?);
                }
                Payload::CustomSection(section) => {
                    for (index, name) in function_names(&section)? {
                        if let Some(function) = index.checked_sub(imports) {
                            own[function].name = name;
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(Self { imports, own })
    }

    /// Returns, for every function's index, the index of the first function that does the same.
    ///
    /// Functions with the same code count as equal until their callees turn out to differ, so
    /// copies that call themselves are found too.
    pub fn originals(&self) -> Vec<usize> {
        let mut originals = self.first_alike(|_, it| (it.signature, &it.code));
        loop {
            let refined = self.first_alike(|index, it| {
                let callees = it.callees.iter().map(|&callee| originals[callee]);
                (originals[index], Vec::from_iter(callees))
            });
            if refined == originals {
                return originals;
            }
            originals = refined;
        }
    }

    /// Returns, for every function's index, the first index with the same key. Each import is unique.
    fn first_alike<'s, Key: Hash + Eq>(
        &'s self,
        key: impl Fn(usize, &'s Function) -> Key,
    ) -> Vec<usize> {
        let mut firsts = HashMap::new();
        let own = (self.imports..).zip(&self.own);
        let own = own.map(|(index, function)| *firsts.entry(key(index, function)).or_insert(index));
        (0..self.imports).chain(own).collect()
    }
}

impl Function<'_> {
    fn read(body: &FunctionBody, signature: u32) -> Result<Self> {
        let (bytes, start) = (body.as_bytes(), body.range().start);
        let (mut code, mut callees, mut copied) = (Vec::new(), Vec::new(), 0);
        let mut operators = body.get_operators_reader()?;
        while !operators.eof() {
            if let (Operator::Call { function_index }, at) = operators.read_with_offset()? {
                code.extend(&bytes[copied..=(at - start) as usize]);
                copied = (operators.original_position() - start) as usize;
                callees.push(function_index as usize);
            }
        }
        code.extend(&bytes[copied..]);
        Ok(Self {
            name: "",
            signature,
            code,
            callees,
        })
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

#[cfg(test)]
mod tests {
    use super::*;
    use wasm_encoder::{CodeSection, FunctionSection, Module, TypeSection, ValType};

    /// The originals in a module whose functions have these signatures, and each call one function.
    fn originals(functions: &[(u32, u32)]) -> Vec<usize> {
        let (mut types, mut signatures) = (TypeSection::new(), FunctionSection::new());
        types.ty().function([], []);
        types.ty().function([ValType::I32], []);
        let mut code = CodeSection::new();
        for &(signature, callee) in functions {
            let mut body = wasm_encoder::Function::new([]);
            body.instructions()
                .i32_const(0)
                .call(callee)
                .unreachable()
                .end();
            signatures.function(signature);
            code.function(&body);
        }
        let mut module = Module::new();
        module.section(&types).section(&signatures).section(&code);
        Functions::read(&module.finish()).unwrap().originals()
    }

    #[test]
    fn functions_are_copies_only_if_all_that_they_lead_to_is_the_same() {
        assert_eq!(originals(&[(0, 0), (0, 2), (0, 1)]), [0, 0, 0]);
        assert_eq!(originals(&[(0, 0), (1, 0)]), [0, 1]);
        let chains = [(0, 1), (0, 2), (1, 2), (0, 4), (0, 5), (0, 5), (0, 2)];
        assert_eq!(originals(&chains), [0, 1, 2, 3, 3, 3, 1]);
    }
}

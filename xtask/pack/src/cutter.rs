//! Removes named functions and constants from a module, and all that only they refer to.
//!
//! The linker can't, since it doesn't know which entries of a vtable are never called.

mod symbols;
mod table;

use crate::functions::Functions;
use anyhow::{Context, Result, ensure};
use std::collections::HashMap;
use symbols::{Symbols, to_usize};
use wasm_encoder::{
    CodeSection, ConstExpr, ElementSection, Elements, Function, Module, RawSection,
};
use wasmparser::{Parser, Payload};
use wildmatch::WildMatch;

/// What a cut does to each symbol that it names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Makes a function trap. If it is ever called, the page says that the game has stopped.
    Trap,
    /// Makes a function without a result do nothing.
    Skip,
    /// Makes a function call the named one, which has the same signature.
    StandIn(&'static str),
    /// Fills a constant with zeros.
    Blank,
}

/// An action and the names of its symbols, in which `*` stands for any text.
pub type Cut = (Action, &'static [&'static str]);

/// A function's new body, and the function that it calls.
struct Stub {
    body: Function,
    calls: Option<usize>,
}

/// Applies the cuts, and fails if one names nothing or doesn't suit what it names.
pub fn cut(mut wasm: Vec<u8>, cuts: &[Cut]) -> Result<Vec<u8>> {
    let symbols = Symbols::read(&wasm)?;
    let (mut stubs, mut blanks) = (HashMap::new(), Vec::new());
    for &(action, names) in cuts {
        for name in names {
            for index in find(&symbols, name, action != Action::Blank)? {
                match action {
                    Action::Blank => blanks.push(index),
                    _ => {
                        let stub = stub(&symbols, index, action);
                        let name = &symbols.all[index].name;
                        stubs.insert(index, stub.with_context(|| format!("can't cut {name}"))?);
                    }
                }
            }
        }
    }
    let mut is_kept = reachable(&symbols, &stubs);
    blanks.into_iter().for_each(|index| is_kept[index] = false);

    // Two constants may share bytes, so those that stay are put back afterwards.
    let original = wasm.clone();
    let constants = symbols.all.iter().zip(&is_kept);
    let constants = constants.filter(|(symbol, _)| symbol.signature.is_none());
    for (symbol, _) in constants.clone() {
        wasm[symbol.bytes.clone()].fill(0);
    }
    for (symbol, _) in constants.filter(|(_, is_kept)| **is_kept) {
        wasm[symbol.bytes.clone()].copy_from_slice(&original[symbol.bytes.clone()]);
    }

    let without_table = rewrite(&wasm, &symbols, &stubs, &is_kept, &[])?;
    let originals = Functions::read(&without_table)?.originals();
    let whole = (symbols.all.iter().enumerate())
        .filter(|(index, _)| is_kept[*index] && !stubs.contains_key(index));
    let table = table::rebuild(&mut wasm, whole.map(|(_, symbol)| symbol), &originals);
    rewrite(&wasm, &symbols, &stubs, &is_kept, &table)
}

/// Returns the indices of the functions, or of the constants, that match a name.
fn find(symbols: &Symbols, name: &str, is_function: bool) -> Result<Vec<usize>> {
    let pattern = WildMatch::new(name);
    // Searching for this word is far quicker than matching, and rules out nearly every symbol.
    let longest_word = name.split('*').max_by_key(|word| word.len());
    let found = Vec::from_iter((0..symbols.all.len()).filter(|&index| {
        let symbol = &symbols.all[index];
        symbol.signature.is_some() == is_function
            && symbol.name.contains(longest_word.unwrap_or_default())
            && pattern.matches(&symbol.name)
    }));
    ensure!(!found.is_empty(), "nothing in the module is named {name}");
    Ok(found)
}

fn stub(symbols: &Symbols, index: usize, action: Action) -> Result<Stub> {
    let signature = symbols.all[index].signature;
    let (parameters, results) = symbols.arities[signature.context("it is no function")? as usize];
    let (mut body, mut calls) = (Function::new([]), None);
    match action {
        Action::Skip => ensure!(results == 0, "it has a result"),
        Action::StandIn(name) => {
            let stand_in = find(symbols, name, true)?[0];
            let fits = symbols.all[stand_in].signature == signature;
            ensure!(fits, "{name} has another signature");
            for parameter in 0..parameters {
                body.instructions().local_get(parameter as u32);
            }
            body.instructions().call(stand_in as u32);
            calls = Some(stand_in);
        }
        Action::Trap | Action::Blank => {
            body.instructions().unreachable();
        }
    }
    body.instructions().end();
    Ok(Stub { body, calls })
}

fn trap() -> Function {
    let mut body = Function::new([]);
    body.instructions().unreachable().end();
    body
}

/// Returns, for each symbol, whether an export still leads to it.
fn reachable(symbols: &Symbols, stubs: &HashMap<usize, Stub>) -> Vec<bool> {
    let (mut is_reached, mut pending) = (vec![false; symbols.all.len()], symbols.exported.clone());
    while let Some(index) = pending.pop() {
        if !std::mem::replace(&mut is_reached[index], true) {
            match stubs.get(&index) {
                Some(stub) => pending.extend(stub.calls),
                None => pending.extend(&symbols.all[index].refers_to),
            }
        }
    }
    is_reached
}

/// Writes the module with its new bodies and table. Every function keeps its index, and wasm-bindgen later
/// drops those that nothing refers to.
fn rewrite(
    wasm: &[u8],
    symbols: &Symbols,
    stubs: &HashMap<usize, Stub>,
    is_kept: &[bool],
    table: &[u32],
) -> Result<Vec<u8>> {
    let bodies = symbols.all.iter().enumerate();
    let bodies =
        bodies.filter(|(_, symbol)| symbol.signature.is_some() && !symbol.bytes.is_empty());
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ElementSection(_) => {
                let start = ConstExpr::i32_const(table::FIRST_SLOT as i32);
                let functions = Elements::Functions(table.into());
                module.section(ElementSection::new().active(None, &start, functions));
            }
            Payload::CodeSectionStart { .. } => {
                let mut code = CodeSection::new();
                for (index, symbol) in bodies.clone() {
                    match (is_kept[index], stubs.get(&index)) {
                        (false, _) => code.function(&trap()),
                        (true, Some(stub)) => code.function(&stub.body),
                        (true, None) => code.raw(&wasm[symbol.bytes.clone()]),
                    };
                }
                module.section(&code);
            }
            Payload::CustomSection(section)
                if matches!(section.name(), "linking" | "reloc.CODE" | "reloc.DATA") => {}
            other => {
                if let Some((id, bytes)) = other.as_section() {
                    let data = &wasm[to_usize(bytes)];
                    module.section(&RawSection { id, data });
                }
            }
        }
    }
    Ok(module.finish())
}

#[cfg(test)]
mod tests;

//! Takes functions and constants out of a module, and with them all that only they lead to.
//!
//! The linker can't, since it doesn't know which entries of a vtable are never called.

mod parts;

use anyhow::{Context, Result, bail, ensure};
use parts::Parts;
use std::{borrow::Cow, collections::HashMap};
use wasm_encoder::{
    CodeSection, ConstExpr, ElementSection, Elements, Function, Module, RawSection,
};
use wasmparser::{ElementItems, ElementKind, ElementSectionReader, Operator, Parser, Payload};
use wildmatch::WildMatch;

/// What becomes of the parts with a name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// A function that is never called. If it is after all, the page says that the game has stopped.
    Trap,
    /// A function with no result, which then does nothing.
    Skip,
    /// A function that calls this one instead.
    StandIn(&'static str),
    /// A constant, which becomes zeros.
    Blank,
}

/// In a name, `*` stands for any text.
pub type Cut = (Fate, &'static [&'static str]);

/// A function's new body, and what that calls.
struct Stub {
    body: Function,
    calls: Option<usize>,
}

pub fn cut(mut wasm: Vec<u8>, cuts: &[Cut]) -> Result<Vec<u8>> {
    let parts = Parts::read(&wasm)?;
    let (mut stubs, mut blanks) = (HashMap::new(), Vec::new());
    for &(fate, names) in cuts {
        for name in names {
            for index in find(&parts, name, fate != Fate::Blank)? {
                match fate {
                    Fate::Blank => blanks.push(index),
                    _ => {
                        let stub = stub(&parts, index, fate);
                        let name = &parts.all[index].name;
                        stubs.insert(index, stub.with_context(|| format!("can't cut {name}"))?);
                    }
                }
            }
        }
    }
    let mut is_kept = reach(&parts, &stubs);
    blanks.into_iter().for_each(|index| is_kept[index] = false);

    // Two constants may share bytes, so those that stay are put back afterwards.
    let original = wasm.clone();
    let constants = parts.all.iter().zip(&is_kept);
    let constants = constants.filter(|(part, _)| part.signature.is_none());
    for (part, _) in constants.clone() {
        wasm[part.bytes.clone()].fill(0);
    }
    for (part, _) in constants.filter(|(_, is_kept)| **is_kept) {
        wasm[part.bytes.clone()].copy_from_slice(&original[part.bytes.clone()]);
    }
    rewrite(&wasm, &parts, &stubs, &is_kept)
}

fn find(parts: &Parts, name: &str, is_function: bool) -> Result<Vec<usize>> {
    let pattern = WildMatch::new(name);
    // Far quicker than the pattern, and it rules out nearly all.
    let longest_word = name.split('*').max_by_key(|word| word.len());
    let found = Vec::from_iter((0..parts.all.len()).filter(|&index| {
        let part = &parts.all[index];
        part.signature.is_some() == is_function
            && part.name.contains(longest_word.unwrap_or_default())
            && pattern.matches(&part.name)
    }));
    ensure!(!found.is_empty(), "nothing in the module is named {name}");
    Ok(found)
}

fn stub(parts: &Parts, index: usize, fate: Fate) -> Result<Stub> {
    let signature = parts.all[index].signature;
    let (parameters, results) = parts.arities[signature.context("it is no function")? as usize];
    let (mut body, mut calls) = (Function::new([]), None);
    match fate {
        Fate::Skip => ensure!(results == 0, "it has a result"),
        Fate::StandIn(name) => {
            let stand_in = find(parts, name, true)?[0];
            ensure!(
                parts.all[stand_in].signature == signature,
                "{name} has another signature"
            );
            for parameter in 0..parameters {
                body.instructions().local_get(parameter as u32);
            }
            body.instructions().call(stand_in as u32);
            calls = Some(stand_in);
        }
        Fate::Trap | Fate::Blank => {
            return Ok(Stub {
                body: trap(),
                calls,
            });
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

/// Whether the exports still lead to each part.
fn reach(parts: &Parts, stubs: &HashMap<usize, Stub>) -> Vec<bool> {
    let (mut is_reached, mut pending) = (vec![false; parts.all.len()], parts.exported.clone());
    while let Some(index) = pending.pop() {
        if !std::mem::replace(&mut is_reached[index], true) {
            match stubs.get(&index) {
                Some(stub) => pending.extend(stub.calls),
                None => pending.extend(&parts.all[index].refers_to),
            }
        }
    }
    is_reached
}

/// Every function keeps its index. Binding the module later drops those that nothing names.
fn rewrite(
    wasm: &[u8],
    parts: &Parts,
    stubs: &HashMap<usize, Stub>,
    is_kept: &[bool],
) -> Result<Vec<u8>> {
    let bodies = parts.all.iter().enumerate();
    let bodies = bodies.filter(|(_, part)| part.signature.is_some() && !part.bytes.is_empty());
    let any_dropped = bodies.clone().find(|&(index, _)| !is_kept[index]);
    let in_table = |index: u32| match any_dropped {
        Some((dropped, _)) if !is_kept[index as usize] => dropped as u32,
        _ => index,
    };
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ElementSection(table) => {
                module.section(&map_table(table, in_table)?);
            }
            Payload::CodeSectionStart { .. } => {
                let mut code = CodeSection::new();
                for (index, part) in bodies.clone() {
                    match (is_kept[index], stubs.get(&index)) {
                        (false, _) => code.function(&trap()),
                        (true, Some(stub)) => code.function(&stub.body),
                        (true, None) => code.raw(&wasm[part.bytes.clone()]),
                    };
                }
                module.section(&code);
            }
            Payload::CustomSection(section)
                if matches!(section.name(), "linking" | "reloc.CODE" | "reloc.DATA") => {}
            other => {
                if let Some((id, bytes)) = other.as_section() {
                    let data = &wasm[bytes];
                    module.section(&RawSection { id, data });
                }
            }
        }
    }
    Ok(module.finish())
}

fn map_table(table: ElementSectionReader, map: impl Fn(u32) -> u32) -> Result<ElementSection> {
    let mut section = ElementSection::new();
    for segment in table {
        let segment = segment?;
        let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(functions)) =
            (segment.kind, segment.items)
        else {
            bail!("its table is no plain list of functions");
        };
        let Operator::I32Const { value } = offset_expr.get_operators_reader().read()? else {
            bail!("its table has no fixed place");
        };
        let functions = functions.into_iter().map(|index| Ok(map(index?)));
        let functions = Elements::Functions(Cow::Owned(functions.collect::<Result<_>>()?));
        section.active(None, &ConstExpr::i32_const(value), functions);
    }
    Ok(section)
}

#[cfg(test)]
mod tests;

use super::{Action::*, *};
use crate::layout;
use wasm_encoder::{
    CustomSection, DataSection, DataSymbolDefinition, Encode, ExportKind, ExportSection,
    FunctionSection, LinkingSection, MemorySection, MemoryType, RefType, SymbolTable, TableSection,
    TableType, TypeSection, ValType,
};
use wasmparser::{ElementItems, Operator};

/// Each symbol's name, and what it refers to. The first is exported, and the last two are constants.
const SYMBOLS: [(&str, Option<u32>); 7] = [
    ("main", Some(1)),
    ("codecs::decode", Some(2)),
    ("codecs::inner", Some(5)),
    ("plain", Some(6)),
    ("count", None),
    ("TABLE", None),
    ("WORDS", None),
];
const FUNCTIONS: u32 = 5;

/// Returns a linked module of the symbols. Each function holds its own index, and a pointer.
fn linked() -> Vec<u8> {
    let (mut types, mut functions) = (TypeSection::new(), FunctionSection::new());
    types.ty().function([], []);
    types.ty().function([], [ValType::I32]);
    let (mut code, mut symbols, mut references) =
        (CodeSection::new(), SymbolTable::new(), Vec::new());
    for (index, (name, target)) in (0..FUNCTIONS).zip(SYMBOLS) {
        let mut body = Function::new([]);
        body.instructions().i32_const(index as i32).drop();
        // A placeholder that takes five bytes, as a relocated number does.
        body.instructions().i32_const(i32::MAX);
        match name {
            "count" => body.instructions().nop().end(),
            _ => body.instructions().drop().end(),
        };
        functions.function((name == "count").into());
        code.function(&body);
        symbols.function(0, index, Some(name));
        references.extend(target.map(|target| {
            [
                u8::from(target < FUNCTIONS),
                7 + 13 * index as u8,
                target as u8,
            ]
        }));
    }
    for (offset, (name, _)) in [0, 5].into_iter().zip(&SYMBOLS[FUNCTIONS as usize..]) {
        let place = DataSymbolDefinition {
            index: 0,
            offset,
            size: 5,
        };
        symbols.data(0, name, Some(place));
    }
    let (zero, all) = (ConstExpr::i32_const(0), Vec::from_iter(0..FUNCTIONS));
    // The code is the seventh section.
    let mut relocations = vec![6];
    references.len().encode(&mut relocations);
    relocations.extend(references.concat());

    let mut module = Module::new();
    module
        .section(&types)
        .section(&functions)
        .section(TableSection::new().table(TableType {
            element_type: RefType::FUNCREF,
            table64: false,
            minimum: FUNCTIONS.into(),
            maximum: None,
            shared: false,
        }))
        .section(MemorySection::new().memory(MemoryType {
            minimum: 1,
            maximum: None,
            memory64: false,
            shared: false,
            page_size_log2: None,
        }))
        .section(ExportSection::new().export("main", ExportKind::Func, 0))
        .section(ElementSection::new().active(None, &zero, Elements::Functions(all.into())))
        .section(&code)
        .section(DataSection::new().active(0, &zero, *b"tablewords"))
        .section(LinkingSection::new().symbol_table(&symbols))
        .section(&CustomSection {
            name: "reloc.CODE".into(),
            data: relocations.into(),
        });
    module.finish()
}

/// Describes each function in the table by its first instruction, and returns the data as text.
fn contents(wasm: &[u8]) -> (String, String) {
    wasmparser::validate(wasm).unwrap();
    let (mut table, mut bodies, mut data) = (Vec::new(), Vec::new(), ".".repeat(10));
    for payload in Parser::new(0).parse_all(wasm) {
        match payload.unwrap() {
            Payload::ElementSection(section) => {
                for segment in section {
                    if let ElementItems::Functions(functions) = segment.unwrap().items {
                        table.extend(functions.into_iter().map(Result::unwrap));
                    }
                }
            }
            Payload::CodeSectionEntry(body) => {
                bodies.push(match body.get_operators_reader().unwrap().read().unwrap() {
                    Operator::I32Const { value } => SYMBOLS[value as usize].0,
                    Operator::Call { .. } => "call",
                    Operator::End => "nothing",
                    _ => "trap",
                });
            }
            Payload::DataSection(section) => {
                for segment in section {
                    data = String::from_utf8_lossy(segment.unwrap().data).replace('\0', ".");
                }
            }
            _ => {}
        }
    }
    let table = Vec::from_iter(table.into_iter().map(|index| bodies[index as usize]));
    (table.join(" "), data)
}

#[test]
fn a_cut_also_removes_what_only_its_symbol_refers_to() {
    let whole = "codecs::decode codecs::inner";
    let check = |cut_made: Cut, table: &str, data: &str| {
        let left = cut(linked(), &[cut_made]).unwrap();
        let expected = (table.to_owned(), data.to_owned());
        assert_eq!(contents(&left), expected, "{cut_made:?}");
        assert_eq!(contents(&layout::for_gzip(&left).unwrap()), expected);
    };
    let blank = "..........";
    check((Trap, &[]), whole, "table.....");
    check((Blank, &["TAB*"]), whole, blank);
    check((Trap, &["*::decode"]), "trap", blank);
    let skipped = "codecs::decode nothing";
    check((Skip, &["*::inner"]), skipped, blank);
    let replaced = "call";
    check((StandIn("plain"), &["*::decode"]), replaced, ".....words");
}

#[test]
fn a_cut_that_no_longer_fits_the_module_fails_and_says_why() {
    let check = |cut_made: Cut, cause| {
        let error = cut(linked(), &[cut_made]).unwrap_err();
        assert_eq!(format!("{error:#}"), cause);
    };
    check((Trap, &["*::enc"]), "nothing in the module is named *::enc");
    check((Blank, &["plain"]), "nothing in the module is named plain");
    check((Skip, &["count"]), "can't cut count: it has a result");
    let cause = "can't cut plain: count has another signature";
    check((StandIn("count"), &["plain"]), cause);
}

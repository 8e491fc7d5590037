use super::{Fate::*, *};
use crate::ordering;
use wasm_encoder::{
    CustomSection, DataSection, DataSymbolDefinition, Encode, ExportKind, ExportSection,
    FunctionSection, LinkingSection, MemorySection, MemoryType, RefType, SymbolTable, TableSection,
    TableType, TypeSection, ValType,
};

/// Each part's name, and the part that it refers to. The first is exported, and the last two are constants.
const PARTS: [(&str, Option<u32>); 7] = [
    ("main", Some(1)),
    ("codecs::decode", Some(2)),
    ("codecs::inner", Some(5)),
    ("plain", Some(6)),
    ("count", None),
    ("TABLE", None),
    ("WORDS", None),
];
const FUNCTIONS: u32 = 5;

/// Every function's body holds its own index, and is five bytes long.
fn linked() -> Vec<u8> {
    let (mut types, mut functions) = (TypeSection::new(), FunctionSection::new());
    types.ty().function([], []);
    types.ty().function([], [ValType::I32]);
    let (mut code, mut symbols, mut references) =
        (CodeSection::new(), SymbolTable::new(), Vec::new());
    for (index, (name, target)) in (0..FUNCTIONS).zip(PARTS) {
        let mut body = Function::new([]);
        body.instructions().i32_const(index as i32);
        match name {
            "count" => body.instructions().nop().end(),
            _ => body.instructions().drop().end(),
        };
        functions.function((name == "count").into());
        code.function(&body);
        symbols.function(0, index, Some(name));
        references.extend(target.map(|target| [0, 3 + 6 * index as u8, target as u8]));
    }
    for (offset, (name, _)) in [0, 5].into_iter().zip(&PARTS[FUNCTIONS as usize..]) {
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

/// How each function in the table begins, and the constants.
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
                    Operator::I32Const { value } => PARTS[value as usize].0,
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
fn a_cut_takes_with_it_all_that_only_it_leads_to() {
    let whole = "main codecs::decode codecs::inner trap trap";
    for (cut_made, table, data) in [
        ((Trap, &[][..]), whole, "table....."),
        ((Blank, &["TAB*"]), whole, ".........."),
        (
            (Trap, &["*::decode"]),
            "main trap trap trap trap",
            "..........",
        ),
        (
            (Skip, &["*::inner"]),
            "main codecs::decode nothing trap trap",
            "..........",
        ),
        (
            (StandIn("plain"), &["*::decode"]),
            "main call trap plain trap",
            ".....words",
        ),
    ] {
        let left = cut(linked(), &[cut_made]).unwrap();
        let expected = (table.to_owned(), data.to_owned());
        assert_eq!(contents(&left), expected, "{cut_made:?}");
        assert_eq!(contents(&ordering::for_gzip(&left).unwrap()), expected);
    }
}

#[test]
fn a_cut_that_no_longer_fits_the_module_fails_and_says_why() {
    for (cut_made, cause) in [
        (
            (Trap, &["*::encode"][..]),
            "nothing in the module is named *::encode",
        ),
        ((Blank, &["plain"]), "nothing in the module is named plain"),
        ((Skip, &["count"]), "can't cut count: it has a result"),
        (
            (StandIn("count"), &["plain"]),
            "can't cut plain: count has another signature",
        ),
    ] {
        assert_eq!(
            format!("{:#}", cut(linked(), &[cut_made]).unwrap_err()),
            cause
        );
    }
}

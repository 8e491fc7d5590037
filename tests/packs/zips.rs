//! Reading a pack's zip: clutter, limits and faults.

use bloom_content::{files::DataFile, pack::Pack};
use bloom_tests::assert_contains;
use bloom_tests::pack::{data_file, edited, picture_header, winter, zip};

fn paths(pack: &Pack) -> Vec<&str> {
    pack.files.iter().map(|file| &*file.path).collect()
}

fn renamed(rename: impl Fn(&str) -> String) -> Vec<DataFile> {
    let files = winter().into_iter();
    files
        .map(|file| data_file(&rename(&file.path), file.bytes))
        .collect()
}

#[track_caller]
fn refusal(zip: &[u8]) -> String {
    Pack::read(zip).unwrap_err().to_string()
}

#[track_caller]
fn refusal_with(extra: impl IntoIterator<Item = DataFile>) -> String {
    refusal(&zip(&Vec::from_iter(winter().into_iter().chain(extra))))
}

#[test]
fn a_zip_made_by_hand_reads_like_a_clean_one() {
    let clean = Pack::read(&zip(&winter())).unwrap();
    assert_eq!(clean.manifest.as_ref().unwrap().author, "A designer");
    let clutter = [
        "Winter/",
        "__MACOSX/Winter/themes/._polar.theme",
        "Winter/.DS_Store",
        "Winter/Icon\r",
        "Winter/talk.key",
        "Winter/Thumbs.db",
        "Winter/desktop.ini",
        "Winter/.git/config",
        "Winter/themes/polar.theme~",
    ];
    let clutter =
        clutter.map(|path| data_file(path, if path.ends_with('/') { "" } else { "\0\u{5}" }));
    let notes = ["README.md", "Winter/licence.txt", "Winter/art/snow.psd"]
        .map(|path| data_file(path, "Mine"));
    for files in [
        renamed(|path| format!("Winter/{path}")),
        renamed(|path| format!("Зима (1)/data/{path}")),
        renamed(|path| format!("./{path}")),
        renamed(|path| format!("Winter/{path}").replace('/', "\\")),
        [
            renamed(|path| format!("Winter/{path}")),
            clutter.into(),
            notes.into(),
        ]
        .concat(),
    ] {
        let pack = Pack::read(&zip(&files)).unwrap();
        assert_eq!(
            (paths(&pack), &pack.manifest),
            (paths(&clean), &clean.manifest),
            "{files:?}"
        );
    }
}

#[test]
fn screenshots_and_sources_may_lie_beside_the_data_folder() {
    let beside = [
        data_file("Winter/shots/one.png", picture_header(9, 9)),
        data_file("Winter/src/take.wav", ""),
    ];
    let files = [renamed(|path| format!("Winter/data/{path}")), beside.into()].concat();
    assert!(paths(&Pack::read(&zip(&files)).unwrap()).contains(&"scenes/polar.rgs"));
}

#[test]
fn a_zip_of_one_folder_or_one_design_needs_no_manifest() {
    for path in ["boards/lake.board", "lake.board", "Mine/Lake.BOARD"] {
        let board = edited("boards/small.board", "Small", "Lake");
        let pack = Pack::read(&zip(&[data_file(path, board.bytes)])).unwrap();
        assert_eq!((pack.files[0].id(), pack.manifest), ("lake".into(), None));
    }
}

#[test]
fn a_pack_is_written_the_same_each_time_and_reads_back() {
    let pack = Pack::read(&zip(&winter())).unwrap();
    let written = pack.write().unwrap();
    assert_eq!(Pack::read(&written).unwrap(), pack);
    assert_eq!(pack.write().unwrap(), written);
}

#[test]
fn a_path_that_leads_outside_is_refused_by_name() {
    for path in [
        "../evil.board",
        "boards/../../evil.txt",
        "/etc/evil.board",
        "C:\\evil.board",
        "..\\evil.board",
    ] {
        let refusal = refusal_with([data_file(path, "")]);
        assert_eq!(refusal, format!("Its {path} leads outside the pack."));
    }
}

#[test]
fn what_is_past_a_limit_is_refused_with_that_limit() {
    assert_eq!(
        refusal(&vec![0; Pack::MAX_BYTES + 1]),
        "A pack is at most 16 MB."
    );
    let bomb = data_file("sounds/long.wav", vec![0; 32_000_001]);
    assert_eq!(refusal_with([bomb]), "A pack unpacks to at most 32 MB.");
    let notes = |count| (0..count).map(|number| data_file(&format!("{number}.txt"), ""));
    assert!(refusal_with(notes(1001 - winter().len())).starts_with("A pack holds at most 1"));
    Pack::read(&zip(
        &[winter(), notes(1000 - winter().len()).collect()].concat()
    ))
    .unwrap();
    let picture = |name: &str, width, height| data_file(name, picture_header(width, height));
    assert!(
        refusal_with([picture("wide.png", 4097, 1)]).starts_with("Its wide.png is more than 4")
    );
    let two = ["a.png", "b.png"].map(|name| picture(name, 4096, 4096));
    assert!(refusal_with(two).contains("24 million pixels"));
    let page = [b"OggS\0\0", &14_400_001_u64.to_le_bytes()[..]].concat();
    assert!(refusal_with([data_file("song.ogg", page)]).contains("5 minutes"));
}

#[test]
fn a_file_that_unpacks_to_more_than_it_claims_is_not_unpacked() {
    let size = 5_000_000_u32;
    let mut bytes = zip(&[winter(), vec![data_file("a.wav", vec![0; size as usize])]].concat());
    let claims = (0..bytes.len() - 4).filter(|&at| bytes[at..at + 4] == size.to_le_bytes());
    for at in Vec::from_iter(claims) {
        bytes[at..at + 4].copy_from_slice(&9_u32.to_le_bytes());
    }
    assert!(refusal(&bytes).starts_with("It is damaged"));
}

#[test]
fn a_pack_with_any_fault_is_refused_whole_with_the_cause() {
    let whole = zip(&winter());
    for bytes in [&whole[..whole.len() / 2], b"", b"a letter"] {
        assert_eq!(
            refusal(bytes),
            "It is damaged, cut short, or not a zip file."
        );
    }
    assert!(refusal(&zip(&[data_file("README.md", "Hello")])).starts_with("It holds no board"));
    for (extra, cause) in [
        (
            data_file("boards/bad.board", "(version: 1, nmae: 1)"),
            "boards/bad.board:1:14: unknown field",
        ),
        (
            data_file("BOARDS/lake.board", ""),
            "It holds BOARDS/lake.board twice.",
        ),
        (data_file("boards/tarn.board.txt", ""), "tarn.board.txt"),
        (
            data_file("moon.png", "a letter"),
            "Its moon.png is not a PNG or JPEG picture.",
        ),
        (data_file("other.pack", ""), "a pack has one manifest"),
    ] {
        let refusal = refusal_with([extra]);
        assert_contains(&refusal, cause);
    }
    let mut lacking = winter();
    lacking.retain(|file| file.path != "scenes/polar.rgs");
    assert!(refusal(&zip(&lacking)).ends_with("it names scenes/polar.rgs, which the pack lacks"));
}

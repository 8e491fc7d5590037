//! Feeds our own parsers damaged input. None may panic, and what one accepts must be sound.

mod media;

use bloom_content::*;
use bloom_session::{Host, Session};
use bloom_tests::{
    fuzz::{damage, fuzz},
    pack::{winter, zip},
};
use fastrand::Rng;

const RECORDS: [&str; 2] = [
    include_str!("../../game/content/tests/samples/v1.record"),
    include_str!("../../game/content/tests/samples/v2.record"),
];

#[test]
fn records() {
    let library = Library::new(&[]);
    fuzz(5000, |dice| {
        let bytes = damage(dice.choice(RECORDS).unwrap().as_bytes(), dice);
        let Ok(record) = MatchRecord::parse("file", &bytes) else {
            return false;
        };
        let again = MatchRecord::read(record.to_string().as_bytes()).unwrap();
        assert_eq!(again.to_string(), record.to_string());
        let mut session = Session::new(library.clone(), Host::DESKTOP, 0).unwrap();
        let link = record.to_link(&library);
        session.follow_link(&link);
        let panel = session.panel();
        assert_ne!(
            panel.screen,
            bloom_session::Screen::Menu,
            "{link}: {:?}",
            panel.labels
        );
        true
    });
}

#[test]
fn links() {
    let library = Library::new(&[]);
    let links = [
        include_str!("../../game/content/tests/samples/v1.link"),
        "https://example.org/bloom/#board=small&amber=human&azure=calm&seed=5&theme=dawn&moves=c3,c2,b5",
        "https://example.org/#server=https%3A%2F%2Fplay.example.org%2F&online=00000000000000aa&invite=0123456789abcdef0123456789abcdef",
        "#friend=azure&azure=human&swap=1&head=-4&moves=e2,swap,e8",
        "board=blocks-4&amber=sharp&azure=ruthless&moves=a1%2Cd4,a1",
    ];
    fuzz(2000, |dice| {
        let link = damage(dice.choice(links).unwrap().as_bytes(), dice);
        let mut session = Session::new(library.clone(), Host::DESKTOP, 0).unwrap();
        session.paste(&String::from_utf8_lossy(&link));
        session.follow_link(&String::from_utf8_lossy(&link));
        session.advance(1.0);
        session.panel().screen != bloom_session::Screen::Menu
    });
}

/// A file that reads can be rewritten in place with its first value, and an error lies in the file.
fn outline<F: Schema + Clone>(sample: &DataFile, dice: &mut Rng) -> bool {
    let (original, bytes): (F, _) = (
        read("", &sample.bytes).unwrap(),
        damage(&sample.bytes, dice),
    );
    let value: F = match read_unchecked("file", &bytes) {
        Ok(value) => value,
        Err(problem) => {
            let breaks = bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
            assert!(
                problem.line <= breaks + 1 && !problem.cause.is_empty(),
                "{problem}"
            );
            return false;
        }
    };
    let restored: F = read("", &rewrite(&bytes, &original)).unwrap();
    assert_eq!(write(&restored), write(&original));
    assert_eq!(write(&merge(&original, &value, &original)), write(&value));
    assert_eq!(read::<F>("", &bytes).is_ok(), value.check().is_ok());
    true
}

#[test]
fn outlines() {
    let mut samples = winter();
    samples.retain(|file| !is_asset(&file.path));
    let is_other_kind =
        |file: &DataFile| [KeyMap::EXTENSION, Guide::EXTENSION].contains(&&*file.extension());
    samples.extend(built_in().into_iter().filter(is_other_kind));
    fuzz(3000, |dice| {
        let sample = dice.choice(&samples).unwrap();
        match &*sample.extension() {
            BoardDesign::EXTENSION => outline::<BoardDesign>(sample, dice),
            Theme::EXTENSION => outline::<Theme>(sample, dice),
            TierFile::EXTENSION => outline::<TierFile>(sample, dice),
            LessonDesign::EXTENSION => outline::<LessonDesign>(sample, dice),
            PuzzleDesign::EXTENSION => outline::<PuzzleDesign>(sample, dice),
            KeyMap::EXTENSION => outline::<KeyMap>(sample, dice),
            Guide::EXTENSION => outline::<Guide>(sample, dice),
            _ => outline::<Manifest>(sample, dice),
        }
    });
}

#[test]
fn packs() {
    let (sample, shipped) = (winter(), built_in());
    fuzz(150, |dice| {
        // A checksum catches most damage to a zip, so its files and their names are damaged too.
        let (mut files, part) = (sample.clone(), dice.u8(..4));
        let file = &mut files[dice.usize(..sample.len())];
        match part {
            0 => {
                file.path = String::from_utf8_lossy(&damage(file.path.as_bytes(), dice))
                    .chars()
                    .take(9999)
                    .collect()
            }
            1 => file.bytes = damage(&file.bytes, dice).into(),
            2 => file.path.clone_from(&dice.choice(&shipped).unwrap().path),
            _ => {}
        }
        let bytes = if part == 3 {
            damage(&zip(&files), dice)
        } else {
            zip(&files)
        };
        let store = MemoryStore::default();
        let Ok((key, _)) = Vault::new(Box::new(store.clone())).add_pack("a.zip", &bytes) else {
            assert_eq!(store.names(), [""; 0]);
            return false;
        };
        assert!(
            store.names() == [&*key] && key.starts_with("packs/") && key.matches('/').count() == 1
        );
        let mounted = Additions::packs(&store).files;
        assert_eq!(Library::new(&mounted).problems(), []);
        for file in &mounted {
            assert!(
                !shipped.iter().any(|known| file.replaces(known)),
                "{file:?}"
            );
            assert!(
                !is_asset(&file.path) || file.path.starts_with(&key),
                "{file:?}"
            );
            assert!(!file.path.split('/').any(|part| part == ".."), "{file:?}");
        }
        true
    });
}

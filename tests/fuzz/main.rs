//! Feeds our own parsers damaged input. None may panic, and whatever one accepts must be valid.

mod media;

use bloom_content::files::{DataFile, built_in, is_asset};
use bloom_content::schema::{Schema, merge, read, read_unchecked, rewrite, write};
use bloom_content::{board::BoardFile, guide::Guide, keys::KeyMap, lesson::Lesson};
use bloom_content::{library::Library, pack::Manifest, pack::Pack, puzzle::PuzzleFile};
use bloom_content::{theme::Theme, tier::TierFile};
use bloom_matches::{link, record::Record};
use bloom_session::{Session, SessionConfig, screens::Screen};
use bloom_storage::{Storage, addons::MountedPacks, store::MemoryStore};
use bloom_tests::fuzz::{damage, fuzz};
use bloom_tests::pack::{winter, zip};
use fastrand::Rng;

const RECORDS: [&str; 2] = [
    include_str!("../../game/content/tests/samples/v1.record"),
    include_str!("../../game/content/tests/samples/v2.record"),
];

#[test]
fn a_record_that_reads_round_trips_and_opens_as_a_link() {
    let library = Library::new(&[]);
    fuzz(5000, |rng| {
        let bytes = damage(rng.choice(RECORDS).unwrap().as_bytes(), rng);
        let Ok(record) = Record::read("file", &bytes) else {
            return false;
        };
        let again = Record::read("", record.to_string().as_bytes()).unwrap();
        assert_eq!(again.to_string(), record.to_string());
        let mut session = Session::new(library.clone(), SessionConfig::default()).unwrap();
        let link = link::record_fragment(&record, &library);
        session.follow_link(&link);
        let panel = session.panel();
        assert_ne!(panel.screen, Screen::Menu, "{link}: {:?}", panel.labels);
        true
    });
}

#[test]
fn no_link_crashes_the_session() {
    let library = Library::new(&[]);
    let links = [
        include_str!("../../game/content/tests/samples/v1.link"),
        "https://example.org/bloom/#board=small&amber=human&azure=calm&seed=5&theme=dawn&moves=c3,c2,b5",
        "https://example.org/#server=https%3A%2F%2Fplay.example.org%2F&online=00000000000000aa&invite=0123456789abcdef0123456789abcdef",
        "#friend=azure&azure=human&swap=1&head=-4&moves=e2,swap,e8",
        "board=blocks-4&amber=sharp&azure=ruthless&moves=a1%2Cd4,a1",
    ];
    fuzz(2000, |rng| {
        let link = damage(rng.choice(links).unwrap().as_bytes(), rng);
        let mut session = Session::new(library.clone(), SessionConfig::default()).unwrap();
        session.paste(&String::from_utf8_lossy(&link));
        session.follow_link(&String::from_utf8_lossy(&link));
        session.advance(1.0);
        session.panel().screen != Screen::Menu
    });
}

/// Damages a design and returns whether it reads. If so, it must rewrite and merge back to the
/// original. If not, the diagnostic must point into the file.
fn check_design<F: Schema + Clone>(sample: &DataFile, rng: &mut Rng) -> bool {
    let (original, bytes): (F, _) = (read("", &sample.bytes).unwrap(), damage(&sample.bytes, rng));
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
fn a_design_that_reads_can_be_rewritten_and_merged() {
    let mut samples = winter();
    samples.retain(|file| !is_asset(&file.path));
    let is_other_kind =
        |file: &DataFile| [KeyMap::EXTENSION, Guide::EXTENSION].contains(&&*file.extension());
    samples.extend(built_in().into_iter().filter(is_other_kind));
    fuzz(3000, |rng| {
        let sample = rng.choice(&samples).unwrap();
        match &*sample.extension() {
            BoardFile::EXTENSION => check_design::<BoardFile>(sample, rng),
            Theme::EXTENSION => check_design::<Theme>(sample, rng),
            TierFile::EXTENSION => check_design::<TierFile>(sample, rng),
            Lesson::EXTENSION => check_design::<Lesson>(sample, rng),
            PuzzleFile::EXTENSION => check_design::<PuzzleFile>(sample, rng),
            KeyMap::EXTENSION => check_design::<KeyMap>(sample, rng),
            Guide::EXTENSION => check_design::<Guide>(sample, rng),
            _ => check_design::<Manifest>(sample, rng),
        }
    });
}

#[test]
fn a_pack_that_is_added_stays_in_its_folder_and_replaces_nothing() {
    let (sample, shipped) = (winter(), built_in());
    fuzz(150, |rng| {
        // A checksum catches most damage to a zip, so its files and their names are damaged too.
        let (mut files, part) = (sample.clone(), rng.u8(..4));
        let file = &mut files[rng.usize(..sample.len())];
        match part {
            0 => {
                let path = damage(file.path.as_bytes(), rng);
                file.path = String::from_utf8_lossy(&path).chars().take(9999).collect();
            }
            1 => file.bytes = damage(&file.bytes, rng).into(),
            2 => file.path.clone_from(&rng.choice(&shipped).unwrap().path),
            _ => {}
        }
        let bytes = if part == 3 {
            damage(&zip(&files), rng)
        } else {
            zip(&files)
        };
        let store = MemoryStore::default();
        let add = |pack| {
            Storage::new(store.clone())
                .addons
                .add_pack("a.zip", &bytes, &pack)
        };
        let Ok(Ok((key, _))) = Pack::read(&bytes).map(add) else {
            assert_eq!(store.names(), [""; 0]);
            return false;
        };
        assert!(
            store.names() == [&*key] && key.starts_with("packs/") && key.matches('/').count() == 1
        );
        let mounted = MountedPacks::read(&store).files;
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

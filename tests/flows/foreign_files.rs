//! Files that aren't the game's, exports under other names, and links with invisible characters.

use crate::prelude::*;
use bloom_content::text::MAX_FILE_BYTES;
use bloom_tests::pack::picture_header;

const INVISIBLE: [char; 10] = [
    '\u{ad}', '\u{61c}', '\u{200b}', '\u{200d}', '\u{200e}', '\u{202c}', '\u{2060}', '\u{2069}',
    '\u{fe0f}', '\u{feff}',
];

fn percent_encoded(character: char) -> String {
    let text = character.to_string();
    text.bytes().map(|byte| format!("%{byte:02X}")).collect()
}

#[test]
fn any_binary_file_gets_one_plain_sentence() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut noise = |length| Vec::from_iter((0..length).map(|_| rng.u8(..)));
    let photo = [b"\xff\xd8\xff\xe0\0\x10JFIF\0#a=\x01\x02", &noise(500)[..]].concat();
    let document = zip(&[data_file("word/document.xml", "<a/>")]);
    let mut files = vec![
        ("photo.jpg", photo.clone()),
        ("photo.matches", photo),
        ("picture.png", picture_header(8, 8)),
        ("song.mp3", [b"\xff\xfe", &noise(5000)[..]].concat()),
        ("lucky", b"\0\x01 #board=small".to_vec()),
        (
            "paper.pdf",
            b"%PDF-1.7\n%\xe2\xe3\n#x=\x9c\xed\xbd".to_vec(),
        ),
        ("letter.docx", document),
        ("film.mp4", noise(MAX_FILE_BYTES + 1)),
    ];
    files.extend((0..20).map(|_| ("noise", noise(2000))));
    let mut player = Player::following(LINK);
    for (name, bytes) in files {
        player.import(name, &bytes);
        assert_eq!(
            player.notice(),
            format!("{name} is not a match, an export or a pack.")
        );
        assert_eq!(player.screen(), Screen::Match);
    }
    player.import("old.record", b"bloom-record 1\nboard caf\xe9\n");
    assert_contains(player.notice(), "because of line 2");
    player.paste("\0\u{1}#a=\u{2}");
    assert_eq!(
        player.notice(),
        "What you pasted is neither a link to a match nor a record."
    );
}

#[test]
fn a_link_opens_with_an_invisible_character_anywhere_raw_or_percent_encoded() {
    let own_board = smaller_board();
    let mut designer = Player::with_files(&[own_board]);
    designer.follow("board=small&azure=human");
    designer.play("c3");
    let named = "board=small&azure=human&friend=azure&seed=5&swap=1&head=-2&moves=c3,swap,c2";
    for (fragment, step) in [(named, 1), (&designer.link(), 11)] {
        let link = format!("https://example.org/#{fragment}");
        let mut player = Player::following(&link);
        let expected = player.record.take().unwrap();
        let hidden = INVISIBLE.into_iter().cycle();
        for (place, character) in (0..=link.len()).step_by(step).zip(hidden) {
            let encoded = percent_encoded(character);
            for mark in [character.to_string(), encoded.to_lowercase(), encoded] {
                let text = format!("{}{mark}{}", &link[..place], &link[place..]);
                player.paste(&text);
                assert_eq!(player.record.take().as_ref(), Some(&expected), "{text:?}");
            }
        }
    }
}

#[test]
fn a_record_opens_with_invisible_characters_and_a_name_keeps_its_own() {
    let mut player = Player::following(LINK);
    let record = player.record.take().unwrap();
    player.paste(&record.to_string().replace("c3", "c\u{200b}3\u{200e}"));
    assert_eq!(player.record, Some(record));

    let mut tier = edited("tiers/calm.tier", "\"Calm\"", "\"Joined\"");
    tier.path = "tiers/a\u{200c}b.tier".into();
    let mut player = Player::with_files(&[tier]);
    player.follow("board=small&azure=a%E2%80%8Cb&seed=1&moves=c3,c2");
    assert_eq!(player.text("AzureName"), "Joined");
    let mut friend = Player::following(&player.link());
    assert_eq!(friend.record.take(), player.record);
}

#[test]
fn a_large_export_is_imported_under_any_name_and_when_pasted() {
    let padded = Player::following(LINK).export() + &" ".repeat(MAX_FILE_BYTES);
    let folder = tempfile::tempdir().unwrap();
    for name in ["bloom.matches.txt", "download", "bloom.zip", "bloom.board"] {
        let path = folder.path().join(name);
        std::fs::write(&path, &padded).unwrap();
        let file = bloom_disk::read_offered(&path).unwrap();
        assert!(!file.is_design());
        let mut player = Player::at_menu();
        player.import(&file.path, &file.bytes);
        assert_eq!(player.stored(), ["c3"], "{name}");
    }
    let mut player = Player::at_menu();
    player.paste(&format!("\n\u{200e}{padded}"));
    assert_eq!(player.stored(), ["c3"]);
}

use crate::{Client, grey, show, start};
use bloom_content::Library;
use bloom_remote::{ToPage, limits};
use bloom_session::{Cue, Voice};
use std::time::Instant;

const SHOWN: &str = r#"{"type":"shown"}"#;

impl Client {
    /// The tiles of the next frame, which is then called shown.
    fn tiles(&mut self) -> Vec<u16> {
        let packet = self.hear().into_data();
        let number = |index: usize| u16::from_le_bytes([packet[2 * index], packet[2 * index + 1]]);
        assert_eq!([number(0), number(1), number(2)], [70, 40, 32]);
        let count = usize::from(number(3));
        assert!(
            packet[8 + 2 * count..].starts_with(&[0xff, 0xd8]),
            "no JPEG follows"
        );
        self.say(SHOWN);
        (4..4 + count).map(number).collect()
    }
}

#[test]
fn only_tiles_that_have_changed_are_sent_and_faint_changes_wait_for_the_rest() {
    let mut server = start();
    let mut client = Client::join(&mut server);
    let mut frame = grey(100);
    show(&mut server, &frame);
    assert_eq!(client.tiles(), [0, 1, 2, 3, 4, 5]);

    for _ in 0..=limits::FRAMES_IN_FLIGHT {
        show(&mut server, &frame);
    }
    // The first pixel is the bottom left one, and the last the top right.
    frame.pixels[0] = 200;
    frame.pixels[70 * 40 * 4 - 4] = 101;
    show(&mut server, &frame);
    assert_eq!(client.tiles(), [3]);
    frame.is_resting = true;
    show(&mut server, &frame);
    assert_eq!(client.tiles(), [2]);
}

#[test]
fn a_slow_client_skips_frames() {
    let mut server = start();
    let mut client = Client::join(&mut server);
    let sent = (0..25).filter(|level| server.show(grey(level * 10), Instant::now()));
    assert_eq!(sent.count(), limits::FRAMES_IN_FLIGHT);
    assert_eq!(server.next_frame(), None);

    server.tell(ToPage::Paste);
    (0..limits::FRAMES_IN_FLIGHT).for_each(|_| drop(client.tiles()));
    assert_eq!(client.hear().to_text().unwrap(), r#"{"type":"paste"}"#);
    show(&mut server, &grey(255));
    assert_eq!(client.tiles().len(), 6);
}

#[test]
fn a_tone_is_sent_before_it_first_sounds_and_again_when_it_changes() {
    let mut server = start();
    let mut client = Client::join(&mut server);
    let mut sound = Library::new(&[]).themes()[0].value.sound.clone();
    let cue = Cue {
        voice: Voice::Flip,
        pitch: 1.5,
    };
    server.play(cue, &sound);
    server.play(cue, &sound);
    sound.flip.hertz += 1.0;
    server.play(cue, &sound);
    let kinds = [(); 5].map(|()| {
        let words: serde_json::Value = serde_json::from_slice(&client.hear().into_data()).unwrap();
        words["type"].as_str().unwrap().to_owned()
    });
    assert_eq!(kinds, ["tone", "sound", "sound", "tone", "sound"]);
}

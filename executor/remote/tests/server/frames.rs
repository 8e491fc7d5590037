//! The frames and sounds that a page is sent.

use crate::{Client, grey, show, start};
use bloom_remote::{ToPage, limits};
use bloom_view::sound::{Clip, RemoteSound};
use std::time::Instant;

const SHOWN: &str = r#"{"type":"shown"}"#;

impl Client {
    /// Receives a frame, reports it as shown, and returns its tiles' indices.
    fn tiles(&mut self) -> Vec<u16> {
        let packet = self.receive().into_data();
        let number = |index: usize| u16::from_le_bytes([packet[2 * index], packet[2 * index + 1]]);
        assert_eq!([number(0), number(1), number(2)], [70, 40, 32]);
        let count = usize::from(number(3));
        assert!(
            packet[8 + 2 * count..].starts_with(&[0xff, 0xd8]),
            "no JPEG follows"
        );
        self.send(SHOWN);
        (4..4 + count).map(number).collect()
    }
}

#[test]
fn only_tiles_that_have_changed_are_sent_and_faint_changes_wait_until_the_picture_rests() {
    let mut server = start();
    let mut client = Client::join(&mut server);
    let mut frame = grey(100);
    show(&mut server, &frame);
    assert_eq!(client.tiles(), [0, 1, 2, 3, 4, 5]);

    for _ in 0..=limits::MAX_FRAMES_IN_FLIGHT {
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
    let sent = (0..25).filter(|level| server.send_frame(grey(level * 10), Instant::now()));
    assert_eq!(sent.count(), limits::MAX_FRAMES_IN_FLIGHT);
    assert_eq!(server.time_to_next_frame(), None);

    server.send(ToPage::Paste);
    (0..limits::MAX_FRAMES_IN_FLIGHT).for_each(|_| drop(client.tiles()));
    assert_eq!(client.receive().to_text().unwrap(), r#"{"type":"paste"}"#);
    show(&mut server, &grey(255));
    assert_eq!(client.tiles().len(), 6);
}

#[test]
fn a_clip_is_sent_before_it_first_plays_and_again_when_it_changes() {
    let mut server = start();
    let mut client = Client::join(&mut server);
    for sample in [0.5, 0.5, 0.25] {
        server.play_sound(RemoteSound::Play {
            channel: 0,
            clip: Clip::new("flip", 8000, 1, &[sample]),
            pitch: 1.5,
            gain: 1.0,
            is_looped: false,
        });
    }
    let kinds = [(); 5].map(|()| {
        let message: serde_json::Value =
            serde_json::from_slice(&client.receive().into_data()).unwrap();
        message["type"].as_str().unwrap().to_owned()
    });
    assert_eq!(kinds, ["tone", "sound", "sound", "tone", "sound"]);
}

//! Damaged pictures and sounds in the decoders alone. `bloom-game` gives such files to the engine.

use bloom_media::{Checker, picture, sound};
use bloom_tests::{
    fuzz::fuzz,
    media::{damaged_picture, damaged_sound},
    pack::data_file,
};

#[test]
fn a_picture_that_passes_the_check_is_one_that_the_game_can_prepare() {
    fuzz(1000, |rng| {
        let (extension, bytes) = damaged_picture(rng);
        let file = data_file(&format!("a.{extension}"), bytes);
        // A pack's limits refuse a larger picture before it is decoded.
        if imagesize::blob_size(&file.bytes).is_ok_and(|it| it.width.max(it.height) > 4096) {
            return false;
        }
        let passes = Checker::new([]).check(&file).is_ok();
        assert!(picture::for_engine(&file.bytes).is_ok() || !passes);
        passes
    });
}

#[test]
fn a_sound_that_decodes_is_one_that_the_mixer_can_play() {
    fuzz(600, |rng| {
        let Ok(sound) = sound::decode(damaged_sound(rng).1) else {
            return false;
        };
        assert!(sound.rate >= 1000 && sound.samples.len() >= 2 * sound.channels);
        assert!(sound.samples.iter().all(|sample| sample.is_finite()));
        true
    });
}

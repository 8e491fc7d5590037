//! The samples that reach the sound device, for which ALSA writes to a pipe.

use crate::home::{Home, still_theme};
use crate::screen::{Cells, still_picture};
use bloom_content::theme::Theme;
use bloom_tests::{Program, built_in_text, eventually};
use bloom_view::sound::SAMPLE_RATE;
use fyrox::scene::{
    Scene,
    base::BaseBuilder,
    sound::{SoundBuffer, SoundBuilder, Status},
};
use std::fs::{self, File};
use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};
use std::time::{Duration, Instant};
use std::{io::Read, process::Command, thread};

/// Moves after which amber's c5 takes twelve cells in ten waves.
const BEFORE_A_CASCADE: &str =
    "f1,f8,c8,g7,c9,e5,d8,e8,e7,d6,f2,e6,g1,e3,f3,c4,d2,e4,g3,b4,f4,i3,d9,h3,e2,d4,d7,d5";
const AUDIBLE: i16 = 200;

/// What the game has done with the sound device.
#[derive(Default)]
struct Device {
    /// The left channel so far.
    samples: Mutex<Vec<i16>>,
    is_open: AtomicBool,
}

/// Starts the game with a pipe for its sound device.
fn start_and_listen<'a>(home: &'a Home, theme: &Theme, flags: &str) -> (Program<'a>, Arc<Device>) {
    home.set_theme(theme);
    let (pipe, device) = (home.path("pipe"), Arc::<Device>::default());
    let made = Command::new("mkfifo").arg(&pipe).status();
    assert!(made.unwrap().success());
    let config =
        r#"pcm.!default { type file; format raw; file "../pipe"; slave.pcm { type null } }"#;
    fs::write(home.path("alsa.conf"), config).unwrap();
    let mut command = home.command(flags);
    // ALSA would take the space in the whole path for its end.
    command.env("ALSA_CONFIG_PATH", "../alsa.conf");
    let shared = device.clone();
    thread::spawn(move || {
        while let Ok(pipe) = File::open(&pipe) {
            listen(pipe, &shared);
        }
    });
    (Program::start(&home.display, &mut command, "Bloom"), device)
}

fn listen(mut pipe: File, device: &Device) {
    let (mut block, mut due) = ([0; SAMPLE_RATE / 50 * 4], Instant::now());
    device.is_open.store(true, Ordering::Relaxed);
    while pipe.read_exact(&mut block).is_ok() {
        let left = block
            .chunks(4)
            .map(|frame| i16::from_le_bytes([frame[0], frame[1]]));
        device.samples.lock().unwrap().extend(left);
        // Only this paces the mixer. It follows the clock, so that a busy machine doesn't slow it.
        due += Duration::from_millis(20);
        thread::sleep(due.saturating_duration_since(Instant::now()));
    }
    device.is_open.store(false, Ordering::Relaxed);
}

/// Adds a mono WAV file of one steady level.
fn add_wav(home: &Home, path: &str, milliseconds: usize, level: i16) {
    let samples = level
        .to_le_bytes()
        .repeat(SAMPLE_RATE * milliseconds / 1000);
    let word = |number: usize| (number as u32).to_le_bytes();
    let format = [16, 1 << 16 | 1, SAMPLE_RATE, 2 * SAMPLE_RATE, 16 << 16 | 2].map(word);
    let parts: [&[u8]; 7] = [
        b"RIFF",
        &word(36 + samples.len()),
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &word(samples.len()),
        &samples,
    ];
    home.add(path, parts.concat());
}

fn looping(home: &Home, path: &str) -> SoundBuilder {
    SoundBuilder::new(BaseBuilder::new())
        .with_buffer(Some(home.register(path)))
        .with_looping(true)
        .with_status(Status::Playing)
}

fn count(device: &Device, fits: impl Fn(i16) -> bool) -> usize {
    let samples = device.samples.lock().unwrap();
    samples.iter().filter(|&&sample| fits(sample)).count()
}

/// Returns when each sound that follows a silence starts, in milliseconds from the first.
fn onsets(device: &Device) -> Vec<f32> {
    let samples = device.samples.lock().unwrap();
    let loud = Vec::from_iter((0..samples.len()).filter(|&index| samples[index].abs() > AUDIBLE));
    let later = loud
        .windows(2)
        .filter(|pair| pair[1] - pair[0] > SAMPLE_RATE / 50);
    let starts = loud
        .first()
        .copied()
        .into_iter()
        .chain(later.map(|pair| pair[1]));
    starts
        .map(|start| (start - loud[0]) as f32 * 1000.0 / SAMPLE_RATE as f32)
        .collect()
}

#[test]
fn a_cascades_notes_reach_the_device_within_10_ms_of_their_places() {
    let (home, mut theme) = (Home::new(), still_theme());
    home.set_theme(&theme);
    let cells = Cells::find(&still_picture(&home.start("--azure human")));
    theme.sound.flip.seconds = 0.07;
    theme.motion.longest_cascade = 9.0;
    let (game, device) = start_and_listen(
        &home,
        &theme,
        &format!("--azure human --moves {BEFORE_A_CASCADE}"),
    );
    still_picture(&game);
    game.click(cells.centre("c5"));

    let onsets = eventually("eleven notes", || {
        Some(onsets(&device)).filter(|all| all.len() == 11)
    });
    let motion = &theme.motion;
    let wave = motion.spark_travel + motion.wave_gap;
    let place =
        |index: usize| 1000.0 * (0.4 * motion.pop + motion.spark_travel + index as f32 * wave);
    let errors = onsets[1..]
        .iter()
        .enumerate()
        .map(|(index, onset)| (onset - place(index)).abs());
    let worst = errors.fold(0.0, f32::max);
    println!("the worst note is {worst:.2} ms from its place");
    assert!(worst < 10.0, "{onsets:?}");
}

#[test]
fn a_scenes_looping_ogg_is_heard_and_the_device_is_closed_at_rest_and_while_muted() {
    let (home, mut scene, mut theme) = (Home::new(), Scene::new(), still_theme());
    home.add("wind.ogg", include_bytes!("../../data/sounds/chime.ogg"));
    looping(&home, "wind.ogg").build(&mut scene.graph);
    home.add_scene("mine.rgs", scene);
    theme.scenes.scenery = "mine.rgs".into();
    theme.motion.rest_after = 5.0;
    let (game, device) = start_and_listen(&home, &theme, "");
    eventually("it to loop", || (onsets(&device).len() > 1).then_some(()));
    let is_closed = || (!device.is_open.load(Ordering::Relaxed)).then_some(());
    eventually("the device to close at rest", is_closed);

    let before = onsets(&device).len();
    game.xdotool("key Tab");
    eventually("it to sound again", || {
        (onsets(&device).len() > before).then_some(())
    });
    game.xdotool("key m");
    eventually("the device to close while the game is kept awake", || {
        game.xdotool("key Tab");
        is_closed()
    });
    assert_eq!(game.errors(), "");
}

#[test]
fn a_very_short_file_is_heard_on_a_bus_that_the_main_scene_lacks() {
    let (home, mut scene, mut theme) = (Home::new(), Scene::new(), still_theme());
    add_wav(&home, "click.wav", 20, 9000);
    looping(&home, "click.wav")
        .with_audio_bus("Ambience".into())
        .build(&mut scene.graph);
    home.add_scene("mine.rgs", scene);
    theme.scenes.scenery = "mine.rgs".into();
    theme.motion.rest_after = 30.0;
    let (game, device) = start_and_listen(&home, &theme, "");
    eventually("the click", || onsets(&device).pop());
    assert_eq!(game.errors(), "");
}

#[test]
fn a_file_that_is_marked_for_streaming_is_heard_whole() {
    let (home, mut theme) = (Home::new(), still_theme());
    add_wav(&home, "long.wav", 2000, 9000);
    home.add("long.wav.options", "(stream: true)");
    theme.sound.place.file = "long.wav".into();
    theme.motion.rest_after = 5.0;
    let (game, device) = start_and_listen(&home, &theme, "--azure human");
    game.click(Cells::find(&still_picture(&game)).centre("e5"));
    eventually("more than a block of it", || {
        (count(&device, |sample| sample > AUDIBLE) > 3 * SAMPLE_RATE / 2).then_some(())
    });
}

#[test]
fn the_main_scenes_music_can_be_swapped_for_a_shorter_one_as_it_plays() {
    let (home, mut theme) = (Home::new(), still_theme());
    add_wav(&home, "music.wav", 60_000, 9000);
    let id = home.register::<SoundBuffer>("music.wav").resource_uuid();
    let main = built_in_text("scenes/main.rgs");
    let (before, after) = main.split_at(main.find("Name<str:\"Win\">").unwrap());
    let (node, rest) = after.split_at(after.find("Buffer[").unwrap());
    let buffer = format!("Value[IsSome<u8:1>]{{Data[Uuid<uuid:{id}>]{{}}}}");
    let rest = rest
        .replacen("Value[IsSome<u8:0>]{}", &buffer, 1)
        .replacen("Value[Id<u32:0>]", "Value[Id<u32:1>]", 1)
        .replacen("Looping[Value<bool:false>", "Looping[Value<bool:true>", 1);
    home.add("scenes/main.rgs", [before, node, &rest].concat());
    theme.motion.rest_after = 60.0;

    let (game, device) = start_and_listen(&home, &theme, "");
    eventually("a second of music", || {
        (count(&device, |sample| sample > AUDIBLE) > SAMPLE_RATE).then_some(())
    });
    add_wav(&home, "music.wav", 100, -9000);
    eventually("a second of the new music", || {
        (count(&device, |sample| sample < -AUDIBLE) > SAMPLE_RATE).then_some(())
    });
    assert!(!game.errors().contains("panicked"), "{}", game.errors());
}

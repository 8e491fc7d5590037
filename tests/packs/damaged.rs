//! Scenes, widget trees, pictures, sounds and fonts that the engine must never be given.

use bloom_content::files::{DataFile, built_in};
use bloom_content::{fonts::FontSet, pack::Pack};
use bloom_media::{Checker, check_pack, font, picture, sound};
use bloom_tests::built_in_text;
use bloom_tests::media::{BOTTOM, TOP, deep_png, turned_photo, wav};
use bloom_tests::pack::{data_file, edited, id_of, winter, zip};
use bloom_tests::{assert_contains, assert_ends, assert_starts};

const CHILD: &str = "Item0[Index<u32:1>Generation<u32:1>]";

/// The player's message and the designer's diagnostic for the pack Winter with `extra` added.
#[track_caller]
fn refusal(extra: impl IntoIterator<Item = DataFile>) -> (String, String) {
    let files = Vec::from_iter(winter().into_iter().chain(extra));
    let error = check_pack(&Pack::read(&zip(&files)).unwrap()).unwrap_err();
    (error.to_string(), error.problems[0].to_string())
}

fn sparks(old: &str, new: &str) -> DataFile {
    data_file("mine.rgs", edited("prefabs/sparks.rgs", old, new).bytes)
}

/// A scene that holds `copies` instances of the scene `prefab`, and a `.meta` that gives it `id`.
fn scene_with_prefabs(id: u32, prefab: u32, copies: u32) -> [DataFile; 2] {
    let uuid = |number: u32| format!("{number:08x}-0000-4000-8000-000000000000");
    let handle = |name: &str, index: u32, generation: u32| {
        format!("{name}[Index<u32:{index}>Generation<u32:{generation}>]{{}}")
    };
    let node = |index: u32| {
        let is_root = index == 0;
        let children = (1..=copies).filter(|_| is_root);
        let children = Vec::from_iter(children.map(|it| handle(&format!("Item{}", it - 1), it, 1)));
        format!(
            "Item{index}[Generation<u32:1>]{{Payload[IsSome<u8:1>]{{\
             Data[TypeUuid<uuid:dd2ecb96-b1f4-4ee0-943b-2a4d1844e3bb>]{{\
             NodeData[IsResourceInstance<bool:{}>]{{{}Children[Length<u32:{}>]{{{}}}\
             Resource[IsSome<u8:{}>]{{Data[Uuid<uuid:{}>]{{}}}}}}}}}}}}",
            !is_root,
            handle("Parent", 0, u32::from(!is_root)),
            children.len(),
            children.concat(),
            u8::from(!is_root),
            uuid(prefab),
        )
    };
    let sample = built_in_text("prefabs/ring.rgs");
    let (start, end) = (
        sample.find("Records[").unwrap(),
        sample.find("FreeStack[").unwrap(),
    );
    let records = String::from_iter((0..=copies).map(node));
    let records = format!("Records[Length<u32:{}>]{{{records}}}", copies + 1);
    [
        data_file(
            &format!("{id}.rgs"),
            [&sample[..start], &records, &sample[end..]].concat(),
        ),
        data_file(
            &format!("{id}.rgs.meta"),
            format!("(resource_id: \"{}\")", uuid(id)),
        ),
    ]
}

#[test]
fn every_built_in_file_passes() {
    let files = built_in();
    let mut checker = Checker::new(&files);
    for file in &files {
        assert_eq!(checker.check(file), Ok(()), "{file:?}");
    }
    assert!(font::for_engine(FontSet::spare(false)).is_ok());
}

#[test]
fn a_tree_whose_handles_are_wrong_is_refused_with_the_file_the_line_and_the_cause() {
    for (new, cause) in [
        ("Item0[Index<u32:44>Generation<u32:1>]", "isn't there"),
        ("Item0[Index<u32:1>Generation<u32:2>]", "isn't there"),
        (
            "Item0[Index<u32:0>Generation<u32:1>]",
            "belongs elsewhere in the tree",
        ),
    ] {
        let line = built_in_text("prefabs/sparks.rgs")
            .lines()
            .position(|it| it.contains(CHILD));
        let (told, problem) = refusal([sparks(CHILD, new)]);
        assert_eq!(
            told,
            "Its mine.rgs is damaged. Ask its maker for a new copy."
        );
        assert_starts(&problem, &format!("mine.rgs:{}:", line.unwrap() + 1));
        assert_ends(&problem, &format!("`Sparks` has a child that {cause}"));
        let (told, problem) = refusal([edited("ui/overlay.ui", CHILD, new)]);
        assert!(
            told.contains("ui/overlay.ui") && problem.ends_with(cause),
            "{problem}"
        );
    }
}

#[test]
fn other_damage_that_the_engine_would_trust_is_refused() {
    let deep = format!("FTAX:0;{}", "A[]{".repeat(50_000));
    let endless_name = [&b"FBAF\0\0\0\0"[..], &u32::MAX.to_le_bytes()].concat();
    for (file, cause) in [
        (
            sparks("Root[Index<u32:0>", "Root[Index<u32:9>"),
            "its root is missing",
        ),
        (
            sparks("Start<f32:0.42>", "Start<f32:NaN>"),
            "`Start` is out of range",
        ),
        (
            sparks(
                "FreeStack[Length<u32:0>",
                "FreeStack[Length<u32:1>Item0<u32:1>",
            ),
            "listed as free",
        ),
        (
            sparks(
                "FreeParticles[Length<u32:0>",
                "FreeParticles[Length<u32:1>Item0<u32:7>",
            ),
            "listed as free",
        ),
        (
            sparks("\"Ring\"", &format!("\"{}\"", "o".repeat(10_001))),
            "more than 10000 bytes",
        ),
        (
            sparks("uuid:8b210eff", "uuid:00000000"),
            "`Ring` is of a kind that",
        ),
        (
            edited("ui/overlay.ui", "inf; inf", "-1; inf"),
            "`MinSize` is above its `MaxSize`",
        ),
        (
            edited(
                "ui/overlay.ui",
                "RenderTransform<mat3:1;",
                "RenderTransform<mat3:900;",
            ),
            "scaled up more than 8",
        ),
        (
            edited(
                "ui/overlay.ui",
                "PickedNode[Index<u32:0>",
                "PickedNode[Index<u32:44>",
            ),
            "`PickedNode` isn't there",
        ),
        (data_file("mine.rgs", deep), "nested too deeply"),
        (data_file("mine.rgs", endless_name), "it is cut short"),
        (
            data_file("mine.material", "a letter"),
            "not a file that the editor has saved",
        ),
        (data_file("a.wav", wav(1, 1, 0, 16)), "a.wav: "),
        (
            data_file("a.wav", wav(1, 6, 44_100, 16)),
            "not a mono or stereo sound",
        ),
        (
            data_file("a.ogg", "ID3, as an MP3 file begins"),
            "Ogg Vorbis or WAV",
        ),
        (data_file("a.png", &deep_png()[..90]), "a.png: "),
        (
            data_file("a.ttf", &FontSet::spare(false)[..90]),
            "not a TrueType",
        ),
        (
            data_file("a.ttf.options", "(page_size: 900000)"),
            "page_size",
        ),
        (
            edited("themes/dawn.theme", "scenes/dawn.rgs", "pictures/moon.png"),
            "where a scene belongs",
        ),
    ] {
        let (path, (told, problem)) = (file.path.clone(), refusal([file]));
        assert!(told.contains(&path) && problem.contains(cause), "{problem}");
    }
}

#[test]
fn particles_are_counted_as_the_engine_makes_them() {
    let burst = "SpawnRate<u32:6000>AliveParticles<u32:0>ResurrectParticles<bool:false>";
    let passes = |rate: u32, again: bool| {
        let new = burst.replace("6000", &rate.to_string());
        Checker::new([])
            .check(&sparks(burst, &new.replace("false", &again.to_string())))
            .is_ok()
    };
    // Each particle lives for 0.42 s, and `MaxParticles` holds back only a single burst.
    assert!(passes(2_000_000, false) && passes(45_000, true) && !passes(47_000, true));
    let flood = edited(
        "scenes/winter.rgs",
        "SpawnRate<u32:22>",
        "SpawnRate<u32:2000000>",
    );
    let told = refusal([flood]).0;
    assert_contains(
        &told,
        "scenes/winter.rgs is too large: a scene shows at most 20",
    );
}

#[test]
fn prefabs_count_once_per_instance_and_may_not_hold_themselves() {
    let nested = |copies| {
        [
            scene_with_prefabs(1, 2, copies),
            scene_with_prefabs(2, 3, copies),
            scene_with_prefabs(3, 9, 0),
        ]
        .concat()
    };
    assert!(check_pack(&Pack::read(&zip(&[winter(), nested(70)].concat())).unwrap()).is_ok());
    assert!(
        refusal(nested(71))
            .1
            .starts_with("1.rgs: it has more than 5000 nodes")
    );
    for files in [
        scene_with_prefabs(1, 1, 1).to_vec(),
        [scene_with_prefabs(1, 2, 1), scene_with_prefabs(2, 1, 1)].concat(),
    ] {
        assert!(refusal(files).1.contains("holds a copy of itself"));
    }
    let night = edited(
        "scenes/night.rgs",
        &id_of("scenes/garden.rgs"),
        &id_of("scenes/night.rgs"),
    );
    assert!(refusal([night]).1.contains("holds a copy of itself"));
}

#[test]
fn the_depth_of_prefabs_is_limited_alike_in_whichever_order_files_are_checked() {
    // Scene 17 holds nothing, so scene 1 is 16 deep and scene 0 is 17.
    let chain = (0..=17).map(|id| scene_with_prefabs(id, id + 1, u32::from(id < 17)));
    let files = Vec::from_iter(chain.flatten());
    for order in [Vec::from_iter(&files), Vec::from_iter(files.iter().rev())] {
        let mut checker = Checker::new(&files);
        let refused = order
            .into_iter()
            .filter(|file| checker.check(file).is_err());
        assert_eq!(Vec::from_iter(refused.map(|file| &*file.path)), ["0.rgs"]);
    }
}

#[test]
fn a_photo_is_upright_and_a_16_bit_picture_gets_eight_bits() {
    for bytes in [turned_photo(), deep_png()] {
        let shown = image::load_from_memory(&picture::for_engine(&bytes).unwrap()).unwrap();
        let colour = shown.color();
        assert_eq!(colour.bytes_per_pixel(), colour.channel_count());
        assert_eq!((shown.width(), shown.height()), (32, 48));
        for (y, wanted) in [(4, TOP), (44, BOTTOM)] {
            let found = shown.to_rgb8().get_pixel(16, y).0;
            assert!(
                (0..3).all(|it| found[it].abs_diff(wanted[it]) < 4),
                "{found:?}"
            );
        }
    }
}

#[test]
fn each_usual_form_of_wav_decodes_whole() {
    for (format, channels, bits) in [(1, 1, 8), (1, 2, 16), (1, 2, 24), (3, 1, 32)] {
        let sound = sound::decode(wav(format, channels, 22_050, bits)).unwrap();
        assert_eq!(sound.rate, 22_050);
        assert_eq!(sound.samples.len(), 500 * usize::from(channels));
    }
}

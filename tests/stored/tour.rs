//! A walk through every screen that shows something stored, written down as text.

use crate::device::Device;
use serde_json::Value;

/// Describes all that a player finds on a device. The walk changes its language and its settings.
pub fn tour(device: &mut Device) -> String {
    let parts = [settings, choices, results, puzzles, packs, matches, ids];
    let mut lines = Vec::new();
    for part in parts {
        device.restart();
        assert_eq!(device.text("Notice"), "");
        lines.extend(part(device));
        lines.push(String::new());
    }
    lines.join("\n")
}

/// The texts of the shown labels among `labels`, on one line.
fn shown(device: &Device, labels: &str) -> String {
    let texts = labels.split(' ').map(|name| device.text(name));
    let texts = Vec::from_iter(texts.filter(|text| !text.is_empty()));
    texts.join(" | ").replace('\n', "; ")
}

/// Steps through a circular list until a label reads `wanted`.
fn choose(device: &mut Device, button: &str, label: &str, wanted: &str) {
    for _ in 0..30 {
        if device.text(label) == wanted {
            return;
        }
        device.press(button);
    }
    panic!("{label} is never {wanted}");
}

fn settings(device: &mut Device) -> Vec<String> {
    let offers_lessons = device.try_press("Learn");
    device.restart();
    device.press("Settings");
    let language = device.text("LanguageName");
    choose(device, "NextLanguage", "LanguageName", "English");
    let (names, switches) = (shown(device, "ThemeName VolumeName"), device.chosen());
    // Changing the volume ends muting, which hides it.
    device.press("PreviousVolume NextVolume");
    let volume = device.text("VolumeName");
    vec![
        format!("settings: {language} | {names} | {volume} | {switches:?}"),
        format!("offers lessons: {offers_lessons}"),
    ]
}

fn choices(device: &mut Device) -> Vec<String> {
    let mut lines = Vec::new();
    for screen in ["Options", "Friend"] {
        device.press(screen);
        let (names, mut switches) = (shown(device, "BoardName TierName"), device.chosen());
        // The gallery's group and row follow from the board.
        let of_gallery = ["Quick", "Strategic", "Explosive", "Row"];
        switches.retain(|name| !of_gallery.iter().any(|it| name.starts_with(it)));
        device.press("Fairness");
        let terms = format!("{} | {:?}", shown(device, "HeadStartName"), device.chosen());
        lines.push(format!("{screen}: {names} | {switches:?} | {terms}"));
        device.restart();
    }
    lines
}

fn results(device: &mut Device) -> Vec<String> {
    device.press("Matches Tally");
    let mut lines = Vec::new();
    for game in ["ChooseBlocks", "ChooseBloom"] {
        device.press(game);
        lines.push(format!("tally: {}", shown(device, "Total Results Earlier")));
    }
    device.press("Ladder");
    lines.push(format!(
        "ladder: {}",
        shown(device, "Climbed Line1 Line2 Line3 Line4")
    ));
    lines
}

fn puzzles(device: &mut Device) -> Vec<String> {
    device.press("Puzzles");
    let progress = shown(
        device,
        "ChapterName PathLine DailyLine BloomLevel BlocksLevel",
    );
    vec![format!("puzzles: {progress}")]
}

/// Opens each row of a list in turn, and collects what `read` makes of it.
fn rows(device: &mut Device, read: impl Fn(&mut Device) -> String) -> Vec<String> {
    let mut lines = Vec::new();
    for _ in 0..10 {
        for row in 1..=8 {
            if device.try_press(&format!("Row{row}")) {
                let line = read(device);
                lines.extend((!lines.contains(&line)).then_some(line));
                device.press("Back");
            }
        }
        if !device.try_press("Older") {
            return lines;
        }
    }
    panic!("the list has no end");
}

fn packs(device: &mut Device) -> Vec<String> {
    device.press("More Packs");
    rows(device, |device| {
        let about = shown(device, "PackName PackLine PackContents ChangeLine");
        format!("added: {about} | {:?}", device.chosen())
    })
}

/// A record's lines between its heading and `end`, joined by commas.
pub fn one_line(record: &str) -> String {
    let lines = Vec::from_iter(record.lines().skip(1).filter(|&line| line != "end"));
    Vec::from_iter(lines.join(",").split_whitespace()).join(" ")
}

fn matches(device: &mut Device) -> Vec<String> {
    device.press("Matches");
    rows(device, |device| {
        let summary = shown(device, "Players Status Date");
        device.press("Files CopyRecord");
        device.try_press("Back");
        format!("match: {summary}\n    {}", one_line(&device.take_text()))
    })
}

/// Each match's file name, with its seed and moves and the token of an online seat.
fn ids(device: &mut Device) -> Vec<String> {
    let describe = |(name, bytes): (String, Vec<u8>)| {
        let file: Value = serde_json::from_slice(&bytes).unwrap();
        let record = one_line(file["record"].as_str().unwrap());
        let token = file["online"]["token"].as_str().unwrap_or_default();
        let line = format!(
            "{name}: seed {} {token}",
            record.split_once(",seed ").unwrap().1
        );
        line.trim_end().to_owned()
    };
    let files = device.files().into_iter();
    files
        .filter(|(name, _)| name.ends_with(".match"))
        .map(describe)
        .collect()
}

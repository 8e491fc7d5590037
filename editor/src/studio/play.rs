//! Makes the editor's Play button start the game on the designs in hand.

use super::{
    panel::Tab,
    shelf::{DATA, Designs, Exercise},
};
use bloom_content::Schema;
use fyrox::{
    graph::SceneGraph,
    gui::{widget::WidgetMessage, window::Window},
};
use fyroxed_base::{Editor, Mode};
use std::env;

/// The game reads the data folder as it runs, so one that lies beside the editor needs no build.
fn command(designs: &Designs, tab: Tab) -> Vec<String> {
    let built = env::current_exe()
        .ok()
        .map(|editor| editor.with_file_name(format!("bloom{}", env::consts::EXE_SUFFIX)));
    let mut words: Vec<String> = match built.filter(|game| game.is_file()) {
        Some(game) => vec![game.display().to_string()],
        None => "cargo run --package executor --"
            .split(' ')
            .map(str::to_owned)
            .collect(),
    };
    words.extend(["--data".into(), DATA.into()]);
    // What can't be played is left out, so that the game opens and says why.
    let exercise = designs.exercise.as_ref().filter(|_| tab == Tab::Puzzle);
    let is_match = exercise.is_none() && designs.board.value().check().is_ok();
    let flags = [
        (
            "--theme",
            designs.theme.id(),
            designs.theme.value().check().is_ok(),
        ),
        ("--board", designs.board.id(), is_match),
        (
            "--azure",
            designs.tier.id(),
            is_match && designs.tier.value().check().is_ok(),
        ),
        (
            "--puzzle",
            exercise.map(Exercise::name).unwrap_or_default(),
            exercise.is_some_and(Exercise::is_sound),
        ),
    ];
    words.extend(
        flags
            .into_iter()
            .filter(|&(_, _, is_sound)| is_sound)
            .map(|(flag, id, _)| format!("{flag}={id}")),
    );
    words
}

/// Keeps the first build profile up to date. The others are the user's own.
pub fn aim(editor: &mut Editor, designs: &Designs, tab: Tab) {
    let words = command(designs, tab);
    let run = editor
        .settings
        .build
        .profiles
        .first()
        .map(|profile| &profile.run_command);
    // Merely borrowing the settings to change them has them written out.
    if run.is_some_and(|run| (&run.command, &run.args[..]) != (&words[0], &words[1..])) {
        let profile = &mut editor.settings.build.profiles[0];
        let run = &mut profile.run_command;
        run.command = words[0].clone();
        run.args = words[1..].to_vec();
        run.skip_passthrough_marker = true;
        // The editor plays only after a build step, so the game is asked for its version.
        let mut build = run.clone();
        build.args.push("--version".into());
        profile.build_commands = vec![build];
    }
}

/// While the game runs, the editor greys out what a designer needs in order to tune it.
pub fn keep_editing(editor: &Editor) {
    let (Mode::Play { .. }, ui) = (&editor.mode, editor.engine.user_interfaces.first()) else {
        return;
    };
    for name in ["Inspector", "AssetBrowser"] {
        let is_it = |widget: &&fyrox::gui::UiNode| widget.name() == name;
        let contents = ui
            .linear_iter()
            .filter(is_it)
            .filter_map(|widget| widget.cast::<Window>())
            .map(|window| window.content);
        contents
            .filter(|&content| !ui.node(content).enabled())
            .for_each(|content| ui.send(content, WidgetMessage::Enabled(true)));
    }
}

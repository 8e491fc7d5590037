//! Makes the editor's Play button start the game on the current designs.

use crate::editing::CurrentDesigns;
use crate::{panel::Tab, project::DATA_FOLDER};
use bloom_content::schema::Schema;
use fyroxed_base::Editor;
use std::env;

/// The program and arguments that start the game. A game binary beside the editor needs no
/// rebuild, since it reads the data folder as it runs.
fn command_line(designs: &CurrentDesigns, tab: Tab) -> Vec<String> {
    let built = env::current_exe()
        .ok()
        .map(|editor| editor.with_file_name(format!("bloom{}", env::consts::EXE_SUFFIX)));
    let mut line: Vec<String> = match built.filter(|game| game.is_file()) {
        Some(game) => vec![game.display().to_string()],
        None => "cargo run --package executor --"
            .split(' ')
            .map(str::to_owned)
            .collect(),
    };
    line.extend(["--data".into(), DATA_FOLDER.into()]);
    // An invalid design is left out, so that the game opens and says why.
    let exercise = designs.exercise.as_ref().filter(|_| tab == Tab::Puzzle);
    let is_match = exercise.is_none() && designs.board.value().check().is_ok();
    if designs.theme.value().check().is_ok() {
        line.push(format!("--theme={}", designs.theme.id()));
    }
    if is_match {
        line.push(format!("--board={}", designs.board.id()));
    }
    if is_match && designs.tier.value().check().is_ok() {
        line.push(format!("--azure={}", designs.tier.id()));
    }
    if let Some(exercise) = exercise.filter(|it| it.check().is_ok()) {
        line.push(format!("--puzzle={}", exercise.file_name()));
    }
    line
}

/// Makes the first build profile run the game. The other profiles are left to the user.
pub fn update_build_profile(editor: &mut Editor, designs: &CurrentDesigns, tab: Tab) {
    let line = command_line(designs, tab);
    let profiles = &editor.settings.build.profiles;
    let run = profiles.first().map(|profile| &profile.run_command);
    // Any mutable borrow of the settings makes FyroxEd write them to disk.
    if run.is_some_and(|run| (&run.command, &run.args[..]) != (&line[0], &line[1..])) {
        let profile = &mut editor.settings.build.profiles[0];
        let run = &mut profile.run_command;
        run.command = line[0].clone();
        run.args = line[1..].to_vec();
        run.skip_passthrough_marker = true;
        // The editor plays only after a build step, so the game is asked for its version.
        let mut build = run.clone();
        build.args.push("--version".into());
        profile.build_commands = vec![build];
    }
}

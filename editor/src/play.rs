//! Starts the game, which is this same program: on the project, or as a player would meet the pack.

use crate::editing::CurrentDesigns;
use crate::panel::{AfterSaving, Tab};
use crate::project::{DATA_FOLDER, Home, about, file_name};
use bloom_content::{diagnostic::Diagnostic, schema::Schema};
use std::process::{Child, Command, Stdio};
use std::{env, fs, io, path::Path};
use tempfile::{NamedTempFile, TempDir};

/// As the first argument, makes the program the game, which reads the rest.
pub const GAME_FLAG: &str = "--game";

/// A running game, which ends when this is dropped.
pub struct Game {
    process: Child,
    errors: NamedTempFile,
    _fresh_profile: Option<TempDir>,
}

/// The flag that opens the campaign in hand, or its chosen stage, unless the campaign is invalid.
fn campaign_flag(designs: &CurrentDesigns, action: AfterSaving) -> Option<String> {
    let design = designs.campaign.as_ref()?;
    let (id, campaign) = (design.id(), design.value());
    designs.folder.library.campaign(&id).ok()?;
    Some(match campaign.stages().nth(design.part()) {
        Some((_, stage)) if action == AfterSaving::TryStage => {
            format!("--campaign={id}.{}", stage.id)
        }
        _ => format!("--campaign={id}"),
    })
}

/// The flags that open the designs in hand. An invalid one is left out, so that the game opens and
/// says why.
pub fn flags_for(designs: &CurrentDesigns, tab: Tab, action: AfterSaving) -> Vec<String> {
    if tab == Tab::Campaign && designs.campaign.is_some() {
        return Vec::from_iter(campaign_flag(designs, action));
    }
    let exercise = match tab {
        Tab::Puzzle => designs.exercise.as_ref().map(|it| it.path()),
        Tab::Set => designs.set.as_ref().map(|it| it.path()),
        _ => None,
    };
    let library = &designs.folder.library;
    let exercise = exercise.map(|path| file_name(&path));
    let exercise = exercise.filter(|name| library.find_exercise(name).is_some());
    let is_match = exercise.is_none() && designs.board.value().check().is_ok();
    let flags = [
        (
            "theme",
            Some(designs.theme.id()).filter(|id| library.theme(id).is_ok()),
        ),
        (
            "board",
            Some(designs.board.id()).filter(|id| is_match && library.board(id).is_ok()),
        ),
        (
            "azure",
            Some(designs.tier.id()).filter(|id| is_match && library.tier(id).is_ok()),
        ),
        ("puzzle", exercise),
    ];
    let flag = |(name, value): (&str, Option<String>)| Some(format!("--{name}={}", value?));
    flags.into_iter().filter_map(flag).collect()
}

/// A command that runs this program.
pub fn own_command() -> Result<Command, Diagnostic> {
    let program = env::current_exe().map_err(|error| about("bloom-studio".as_ref(), error))?;
    Ok(Command::new(program))
}

impl Game {
    /// Plays the project as it stands. The studio has a profile of its own, so that the designer's
    /// own matches and packs stay out of it.
    pub fn on_project(flags: &[String], home: &Home) -> Result<Self, Diagnostic> {
        let mut command = own_command()?;
        command.args([GAME_FLAG, "--data", DATA_FOLDER]).args(flags);
        Self::start(&mut command, &home.0.join("profile"), None).map_err(cannot_start)
    }

    /// Adds an exported pack to a game that has never been played.
    pub fn as_a_player(zip: &Path) -> Result<Self, Diagnostic> {
        let mut command = own_command()?;
        command.args([GAME_FLAG, "--add"]).arg(zip);
        let profile = TempDir::with_prefix("bloom-player-").map_err(cannot_start)?;
        Self::start(&mut command, &profile.path().join("home"), Some(profile)).map_err(cannot_start)
    }

    fn start(
        command: &mut Command,
        home: &Path,
        fresh_profile: Option<TempDir>,
    ) -> io::Result<Self> {
        let errors = NamedTempFile::new()?;
        command
            .env("BLOOM_HOME", home)
            .env_remove("RUST_BACKTRACE")
            .stdout(Stdio::null());
        Ok(Self {
            process: command.stderr(errors.reopen()?).spawn()?,
            errors,
            _fresh_profile: fresh_profile,
        })
    }

    /// Empties `game` if it has ended. Returns its last words if it has failed.
    pub fn take_failure(game: &mut Option<Self>) -> Option<String> {
        let status = game.as_mut()?.process.try_wait().ok()??;
        let errors = fs::read_to_string(game.take()?.errors.path()).unwrap_or_default();
        let last = errors
            .lines()
            .rfind(|line| !line.starts_with("note:"))
            .unwrap_or_default();
        (!status.success()).then(|| format!("The game has stopped. {last}"))
    }
}

fn cannot_start(error: io::Error) -> Diagnostic {
    Diagnostic::new("", format!("The game can't be started: {error}"))
}

impl Drop for Game {
    fn drop(&mut self) {
        if self.process.kill().is_ok() {
            drop(self.process.wait());
        }
    }
}

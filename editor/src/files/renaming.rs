//! Makes the designs follow a file that has been renamed or moved, as one undo step with that.

use crate::history::{Change, Direction, History, Obstacle, Place};
use crate::project::{Move, about, file_name, in_data, in_project, own_files, write_or_remove};
use bloom_content::diagnostic::Diagnostic;
use bloom_content::references::{Reference, redirect};
use fyrox::core::futures::executor::block_on;
use fyroxed_base::{Editor, Message};
use std::fs;

struct Rename(Vec<Move>);

/// Points the designs and the open scenes at the files' new places. Returns the names of the
/// designs that have changed.
fn follow(moves: &[Move], editor: &mut Editor) -> Result<Vec<String>, Diagnostic> {
    for entry in editor.scenes.iter_mut() {
        let moved = moves
            .iter()
            .find(|it| Some(&it.from) == entry.path.as_ref());
        entry.path = moved.map(|it| it.to.clone()).or(entry.path.take());
    }
    editor.message_sender.send(Message::ForceSync);
    let name_of = |path| Reference::to(&in_data(path));
    let new = |old: &Reference| {
        let moved = moves.iter().find(|it| name_of(&it.from) == *old)?;
        Some(name_of(&moved.to).written())
    };
    let mut followers = Vec::new();
    for file in own_files()? {
        if let Some(bytes) = redirect(&file, new) {
            write_or_remove(&in_project(&file.path), Some(&bytes))?;
            followers.push(file_name(file.path.as_ref()));
        }
    }
    Ok(followers)
}

/// Follows files that the Asset Browser has moved, and returns what to tell the designer.
pub fn record(
    moves: Vec<Move>,
    editor: &mut Editor,
    history: &History,
) -> Result<String, Diagnostic> {
    let [from, to] = [&moves[0].from, &moves[0].to].map(|path| in_data(path));
    let followers = follow(&moves, editor);
    history.record(format!("renaming {from}"), Rename(moves));
    Ok(match &followers?[..] {
        [] => format!("{from} is now {to}."),
        [one] => format!("{from} is now {to}, and {one} follows."),
        several => format!("{from} is now {to}, and {} follow.", several.join(", ")),
    })
}

impl Change for Rename {
    fn apply(&mut self, _: Direction, editor: &mut Editor) -> Result<Place, Obstacle> {
        let back = self.0.iter().rev().filter(|it| it.to.exists());
        let back = Vec::from_iter(back.map(|it| Move {
            from: it.to.clone(),
            to: it.from.clone(),
        }));
        let shown = back.first().ok_or(Obstacle::Gone)?.to.clone();
        for Move { from, to } in &back {
            to.parent()
                .map(fs::create_dir_all)
                .transpose()
                .map_err(|error| about(to, error))?;
            let moving = editor
                .engine
                .resource_manager
                .move_resource_by_path(from, to, true);
            block_on(moving).map_err(|error| about(from, error))?;
        }
        self.0 = back;
        follow(&self.0, editor)?;
        Ok(Place::File(shown, String::new()))
    }
}

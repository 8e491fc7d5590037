//! Bloom on the desktop.

mod arguments;
mod bench;
mod desktop;
mod thinker;
mod window;

use arguments::Arguments;
use bloom_content::{DataFile, Library, Problem};
use bloom_game::Assets;
use bloom_session::{Host, Session};
use clap::Parser;
use desktop::Desktop;
use std::process::ExitCode;

/// Why the game didn't start.
enum Failure {
    Arguments(String),
    Machine(String),
}

fn main() -> ExitCode {
    let (message, code) = match play(Arguments::parse()) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Arguments(message)) => (message, 2),
        Err(Failure::Machine(message)) => (message, 1),
    };
    eprintln!("bloom: {message}");
    ExitCode::from(code)
}

fn play(mut arguments: Arguments) -> Result<(), Failure> {
    let (overlay, mut problems) =
        read_overlay(&mut arguments).map_err(|problem| Failure::Arguments(problem.to_string()))?;
    let library = Library::new(&overlay);
    problems.extend_from_slice(library.problems());

    let session = Session::new(library, Host::DESKTOP, bloom_disk::fresh_seed());
    let mut session = session.map_err(|error| Failure::Machine(error.to_string()))?;
    if let Err(error) = session.launch(&if arguments.bench {
        bench::launch()
    } else {
        arguments.launch()
    }) {
        // The id that is unknown may be that of a file that was left out.
        problems
            .iter()
            .for_each(|problem| eprintln!("bloom: {problem}"));
        return Err(Failure::Arguments(error.to_string()));
    }
    problems.iter().for_each(|problem| session.report(problem));

    let (assets, event_loop) = (
        Assets::new(&overlay),
        window::event_loop().map_err(Failure::Machine)?,
    );
    let graphics = window::graphics(arguments.size, !arguments.bench);
    let executor = if arguments.bench {
        bench::executor(event_loop, graphics, assets, session)
    } else {
        bloom_game::executor(
            event_loop,
            graphics,
            assets,
            session,
            Desktop::new(arguments.record),
        )
    };
    executor
        .map_err(|error| Failure::Machine(error.to_string()))?
        .run();
    Ok(())
}

/// The files of `--data`, and those that other flags give by path, which the flags then give by id.
fn read_overlay(arguments: &mut Arguments) -> Result<(Vec<DataFile>, Vec<Problem>), Problem> {
    let (mut files, problems) = arguments
        .data
        .as_deref()
        .map(bloom_disk::read_folder)
        .transpose()?
        .unwrap_or_default();
    for (name, extension) in arguments.ids() {
        if name.to_lowercase().ends_with(&format!(".{extension}")) {
            let file = bloom_disk::read_file(name.as_ref())?;
            if let Some(problem) = Library::new(std::slice::from_ref(&file)).problems().first() {
                return Err(problem.clone());
            }
            *name = file.id();
            files.retain(|other| (other.id(), other.extension()) != (file.id(), file.extension()));
            files.push(file);
        }
    }
    Ok((files, problems))
}

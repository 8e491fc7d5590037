//! Bloom on the desktop.

mod access;
mod alarm;
mod arguments;
mod ballast;
mod clipboard;
mod console;
mod data_watcher;
mod desktop;
mod frame_bench;
mod remote;
mod sharing;
mod sockets;
mod speaker;
mod store_watcher;
mod thinker;
mod window;
mod window_size;

use arguments::Arguments;
use bloom_content::{MemoryStore, Store};
use bloom_disk::FolderStore;
use bloom_game::Assets;
use bloom_session::{Host, Intent, Session};
use clap::Parser;
use data_watcher::{Contents, DataWatcher};
use desktop::{Desktop, Devices};
use remote::Remote;
use sharing::Sharing;
use std::process::ExitCode;
use window_size::WindowSize;

/// Why the game didn't start.
enum Failure {
    Arguments(String),
    Machine(String),
}

/// Reads the command line, and plays.
pub fn main() -> ExitCode {
    console::attach();
    let (message, code) = match play(Arguments::parse()) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Arguments(message)) => (message, 2),
        Err(Failure::Machine(message)) => (message, 1),
    };
    console::complain(&message);
    ExitCode::from(code)
}

fn play(mut arguments: Arguments) -> Result<(), Failure> {
    let sources = arguments
        .take_sources()
        .map_err(|problem| Failure::Arguments(problem.to_string()))?;
    // The benchmark is the same for everyone, whatever they have added or chosen.
    let home = bloom_disk::home().filter(|_| !arguments.bench);
    let mut data = DataWatcher::new(
        bloom_disk::home_data().filter(|_| !arguments.bench),
        sources,
    );
    let has_left_out_packs = data.recover();
    data.set_trial(true);
    let Contents {
        library,
        files,
        problems,
    } = data.read();

    let launch = if arguments.bench {
        Ok(frame_bench::launch())
    } else {
        arguments.launch()
    };
    let launch = launch.map_err(|problem| Failure::Arguments(problem.to_string()))?;
    let folder = home.map(FolderStore::new);
    folder.iter().for_each(FolderStore::sweep);
    if let Some(record) = &arguments.record {
        bloom_disk::sweep_beside(record);
    }
    let store: Box<dyn Store> = match folder.clone() {
        Some(folder) => Box::new(folder),
        None => Box::new(MemoryStore::default()),
    };
    let host = arguments.serve.map_or(Host::DESKTOP, |_| Host::BROWSER);
    let host = host.at(desktop::date());
    let languages = Vec::from_iter(sys_locale::get_locales().filter(|_| !arguments.bench));
    let seed = bloom_disk::fresh_seed();
    let session = Session::with_languages(library, host, seed, store, languages);
    let session = session.and_then(|mut session| session.launch(&launch).map(|()| session));
    let mut session = session.map_err(|error| {
        // The id that is unknown may be that of a file that was left out.
        problems
            .iter()
            .for_each(|problem| eprintln!("bloom: {problem}"));
        Failure::Arguments(error.to_string())
    })?;
    problems.iter().for_each(|problem| session.report(problem));
    if let Some(server) = arguments.server {
        session.handle(Intent::Server(server));
    }
    if let Some(link) = &arguments.link {
        session.follow_link(link);
    }
    if has_left_out_packs {
        session.offer_to_remove_packs();
    }
    // A window that won't open is no fault of theirs.
    data.set_trial(false);

    let (assets, event_loop) = (
        Assets::new(&files),
        window::event_loop(arguments.serve.is_some()).map_err(Failure::Machine)?,
    );
    let size = WindowSize::new(arguments.size, folder.clone());
    let graphics = window::graphics(size.get(), !arguments.bench);
    let executor = if arguments.bench {
        frame_bench::executor(event_loop, graphics, assets, session)
    } else {
        let is_served = arguments.serve.is_some();
        let (sharing, (speaker, wire)) = (Sharing::new(&event_loop), speaker::new());
        session.handle(Intent::CanTakeDrops(is_served || sharing.takes_drops()));
        let desktop = Desktop::new(
            arguments.record,
            folder,
            data,
            problems,
            event_loop.create_proxy(),
            Devices {
                sharing,
                speaker,
                size,
            },
        );
        match arguments.serve {
            None => {
                let graphics = desktop.access.hide_until_attached(graphics);
                bloom_game::executor(event_loop, graphics, assets, session, desktop)
            }
            Some(address) => {
                let remote = Remote::start(address, desktop, &event_loop.create_proxy());
                let remote = remote.map_err(|error| Failure::Machine(error.to_string()))?;
                bloom_game::executor(event_loop, window::backstage(), assets, session, remote)
            }
        }
        .inspect(|executor| wire.connect(&executor.scenes, is_served))
        .map(ballast::shed)
    };
    executor
        .map_err(|error| Failure::Machine(error.to_string()))?
        .run();
    Ok(())
}

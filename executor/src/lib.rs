//! The desktop executor, `bloom`: the game's command line, window, files, clipboard and sockets.
//!
//! [`main`] makes a session and runs the plugin with one of three platforms: `Desktop` for a
//! window, `Remote` for `--serve`, or the benchmark's for `--bench`.
//!
//! ```sh
//! bloom --board small --azure sharp --record match.record
//! ```

mod alarm;
mod arguments;
mod clipboard;
pub mod console;
mod desktop;
mod frame_bench;
mod notifications;
mod remote;
mod screen_reader;
mod search;
mod sharing;
mod sockets;
mod user_data;
mod window;
mod window_size;

pub use window::ICON;

use arguments::Arguments;
use bloom_disk::FolderStore;
use bloom_game::{assets::Assets, plugin, workarounds};
use bloom_session::{ProblemSource, Session, SessionConfig, host::Host, input::Intent};
use bloom_storage::{Storage, store::MemoryStore};
use clap::Parser;
use desktop::Desktop;
use remote::Remote;
use sharing::Sharing;
use std::{ffi::OsString, fmt::Display, process::ExitCode};
use user_data::{LoadedData, UserData};
use window_size::WindowSize;

/// Why the game didn't start.
struct Failure {
    message: String,
    exit_code: u8,
}

impl Failure {
    /// A mistake on the command line, or in a file that it names.
    fn usage(error: impl Display) -> Self {
        Self {
            message: error.to_string(),
            exit_code: 2,
        }
    }

    /// Something that the machine lacks, such as a display or a free port.
    fn system(error: impl Display) -> Self {
        Self {
            message: error.to_string(),
            exit_code: 1,
        }
    }
}

/// Reads a command line, whose first word is the program, and runs the game until it is closed.
pub fn main(command_line: impl IntoIterator<Item = OsString>) -> ExitCode {
    console::attach();
    match run(Arguments::parse_from(command_line)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            console::show_error(&failure.message);
            ExitCode::from(failure.exit_code)
        }
    }
}

fn run(mut arguments: Arguments) -> Result<(), Failure> {
    if let Some(file) = &arguments.add {
        bloom_disk::read_offered(file).map_err(Failure::usage)?;
    }
    let sources = arguments.take_sources().map_err(Failure::usage)?;
    // The benchmark is the same for everyone, whatever they have added or chosen.
    let home = bloom_disk::home().filter(|_| !arguments.bench);
    let store = home.clone().map(FolderStore::new);
    let mut data = UserData::new(home, sources);
    let has_left_out_packs = data.leave_out_packs_after_crash();
    data.set_crash_marker(true);
    let loaded = data.load();
    let assets = Assets::new(data.files());
    let mut session = start_session(&arguments, loaded, store.clone())?;
    if has_left_out_packs {
        session.offer_to_remove_packs();
    }
    // A window that won't open is no fault of the packs.
    data.set_crash_marker(false);

    let is_served = arguments.serve.is_some();
    let event_loop = window::event_loop(is_served).map_err(Failure::system)?;
    let size = WindowSize::new(arguments.size, store.clone());
    let mut graphics = window::graphics(size.get(), !arguments.bench);
    let executor = if arguments.bench {
        frame_bench::executor(event_loop, graphics, assets, session)
    } else {
        let (sharing, proxy) = (Sharing::new(&event_loop), event_loop.create_proxy());
        session.handle(Intent::CanTakeDrops(is_served || sharing.takes_drops()));
        let mut desktop = Desktop::new(arguments.record, store, data, sharing, size, &proxy);
        desktop.add_once_started(arguments.add);
        match arguments.serve {
            None => {
                desktop.hide_until_attached(&mut graphics);
                plugin::executor(event_loop, graphics, assets, session, desktop)
            }
            Some(address) => {
                let remote = Remote::start(address, desktop, &proxy).map_err(Failure::system)?;
                let graphics = window::graphics_for_serving();
                plugin::executor(event_loop, graphics, assets, session, remote)
            }
        }
        .map(workarounds::install_for_desktop)
    };
    executor.map_err(Failure::system)?.run();
    Ok(())
}

/// Makes a session, and opens what the command line asks for.
fn start_session(
    arguments: &Arguments,
    LoadedData { library, problems }: LoadedData,
    store: Option<FolderStore>,
) -> Result<Session, Failure> {
    let launch = match arguments.bench {
        true => frame_bench::launch(arguments.theme.clone()),
        false => arguments.launch().map_err(Failure::usage)?,
    };
    store.iter().for_each(FolderStore::sweep);
    if let Some(record) = &arguments.record {
        bloom_disk::sweep_beside(record);
    }
    let host = arguments.serve.map_or(Host::DESKTOP, |_| Host::REMOTE);
    let config = SessionConfig {
        host: host.at(desktop::date()),
        storage: store.map_or_else(|| Storage::new(MemoryStore::default()), Storage::new),
        languages: Vec::from_iter(sys_locale::get_locales().filter(|_| !arguments.bench)),
        seed: bloom_disk::fresh_seed(),
    };
    let launched = Session::new(library, config)
        .map_err(Into::into)
        .and_then(|mut session| session.launch(&launch).map(|()| session));
    let mut session = launched.map_err(|error| {
        // An unknown id may be that of a file that was left out.
        for problem in &problems {
            eprintln!("bloom: {problem}");
        }
        Failure::usage(error)
    })?;
    session.set_problems(ProblemSource::Designs, &problems);
    if let Some(server) = &arguments.server {
        session.handle(Intent::Server(server.clone()));
    }
    if let Some(link) = &arguments.link {
        session.follow_link(link);
    }
    Ok(session)
}

//! Runs each group of rows at both sizes.

mod cli;
mod desktop;
mod game;
mod inputs;
mod page;
mod server;
mod stopwatch;
mod studio;
mod table;

// The tests' drivers. The benchmark uses a part of each.
#[allow(dead_code)]
#[path = "../../window/bus.rs"]
mod bus;
#[allow(dead_code)]
#[path = "../../editor/desk.rs"]
mod desk;
#[allow(dead_code)]
#[path = "../../editor/driver.rs"]
mod driver;
#[path = "../../editor/dropping.rs"]
mod dropping;

use game::Host;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::{env, process::ExitCode, time::Instant};
use table::{Rows, Table};

/// An interface, the name of a group of its rows, and what times them.
type Group = (&'static str, &'static str, fn(&mut Rows));

const GROUPS: &[Group] = &[
    ("desktop", "matches", |rows| {
        game::kept_matches(Host::Desktop, rows)
    }),
    ("desktop", "boards", |rows| {
        game::boards(Host::Desktop, rows)
    }),
    ("desktop", "packs", |rows| game::packs(Host::Desktop, rows)),
    ("desktop", "files", |rows| game::files(Host::Desktop, rows)),
    ("page", "matches", |rows| {
        game::kept_matches(Host::Page, rows)
    }),
    ("page", "boards", |rows| game::boards(Host::Page, rows)),
    ("page", "packs", |rows| game::packs(Host::Page, rows)),
    ("page", "files", |rows| game::files(Host::Page, rows)),
    ("studio", "boards", studio::boards),
    ("studio", "jobs", studio::jobs),
    ("cli", "files", cli::files),
    ("cli", "jobs", cli::jobs),
    ("server", "moves", server::moves),
    ("server", "matches", server::matches),
];

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The folder that an environment variable names.
fn folder_in(variable: &str) -> PathBuf {
    let folder = env::var_os(variable);
    workspace().join(folder.unwrap_or_else(|| panic!("set {variable}, or run `cargo xtask bench`")))
}

fn program(name: &str) -> PathBuf {
    let path = folder_in("BLOOM_PROGRAMS").join(name);
    assert!(path.is_file(), "there is no {}", path.display());
    path
}

/// The program that [`desk::Desk`] starts.
fn studio_program() -> PathBuf {
    program("bloom-studio")
}

pub fn main() -> ExitCode {
    // Cargo adds the flag `--bench`.
    let filter = Vec::from_iter(env::args().skip(1).filter(|it| !it.starts_with('-')));
    let is_wanted = |group: &&Group| filter.iter().zip([group.0, group.1]).all(|(a, b)| a == b);
    let groups = Vec::from_iter(GROUPS.iter().filter(is_wanted));
    assert!(!groups.is_empty(), "no rows are called {filter:?}");

    let (mut table, mut failures) = (Table::default(), Vec::new());
    for (interface, group, time) in groups {
        for scale in [1, 10] {
            let (name, start) = (format!("{interface} {group} ×{scale}"), Instant::now());
            let mut rows = table.rows(interface, scale);
            let outcome = catch_unwind(AssertUnwindSafe(|| time(&mut rows)));
            eprintln!("{name} took {:.0?}", start.elapsed());
            if outcome.is_err() {
                failures.push(name);
                break;
            }
        }
    }
    println!("{table}");
    if failures.is_empty() {
        return ExitCode::SUCCESS;
    }
    eprintln!("these failed, and lack rows: {}", failures.join(", "));
    ExitCode::FAILURE
}

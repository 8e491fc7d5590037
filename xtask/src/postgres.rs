//! A temporary PostgreSQL for one run of tests. Only its own user can connect to it.

use crate::packages::{self, Need};
use crate::shell::{self, Outcome, run};
use std::process::{self, Command, Stdio};
use std::{env, fs, path::PathBuf};

/// Debian keeps the programs off the path, in a folder for each version.
const VERSIONS: &str = "/usr/lib/postgresql";

/// A running cluster. Dropping it stops the cluster and deletes its files.
pub struct Postgres {
    folder: PathBuf,
}

impl Postgres {
    pub fn start() -> Outcome<Self> {
        packages::ensure(&[Need::Postgres])?;
        let folder = env::temp_dir().join(format!("bloom-postgres-{}", process::id()));
        let options =
            "--auth=trust --username=bloom --no-sync --no-locale --encoding=UTF8 --pgdata";
        run(program("initdb").args(options.split(' ')).arg(&folder))?;
        let postgres = Self { folder };
        let socket = format!("-h '' -p 5432 -k '{}'", postgres.folder.display());
        let mut start = postgres.pg_ctl("start");
        start.args(["--options", &socket, "--log"]);
        run(start.arg(postgres.folder.join("log")))?;
        Ok(postgres)
    }

    /// Runs a command with `BLOOM_POSTGRES` set to the cluster's URL.
    pub fn run_with_url(&self, command: &mut Command) -> Outcome {
        let folder = self.folder.display();
        let url = format!("postgres://bloom@localhost:5432/postgres?host={folder}");
        run(command.env("BLOOM_POSTGRES", url))
    }

    fn pg_ctl(&self, action: &str) -> Command {
        let mut command = program("pg_ctl");
        command.args([action, "--pgdata"]).arg(&self.folder);
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        if run(self.pg_ctl("stop").arg("--mode=immediate")).is_ok() {
            let _ = fs::remove_dir_all(&self.folder);
        }
    }
}

/// Returns the command for one of PostgreSQL's programs.
fn program(name: &str) -> Command {
    let versions = fs::read_dir(VERSIONS).into_iter().flatten().flatten();
    let paths = versions.map(|version| version.path().join("bin").join(name));
    let newest = paths.filter(|path| path.exists()).max();
    let path = newest.unwrap_or(name.into());
    // PostgreSQL refuses to run as root.
    let mut command = if shell::is_root() {
        let mut command = shell::command("setpriv --reuid=65534 --regid=65534 --clear-groups");
        command.arg(path);
        command
    } else {
        Command::new(path)
    };
    command.current_dir(env::temp_dir()).stdout(Stdio::null());
    command
}

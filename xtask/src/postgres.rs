//! A PostgreSQL of its own for one run of tests, which only its user can reach.

use crate::{
    packages::{self, Need},
    shell::{Outcome, output, run},
};
use std::{
    env, fs,
    path::PathBuf,
    process::{self, Command, Stdio},
};

/// Debian keeps the programs off the path, in a folder for each version.
const VERSIONS: &str = "/usr/lib/postgresql";

/// It stops, and its files go, when it is dropped.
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
        let log = postgres.folder.join("log");
        run(postgres
            .control("start")
            .args(["--options", &socket, "--log"])
            .arg(log))?;
        Ok(postgres)
    }

    /// Runs a command with `BLOOM_POSTGRES` set to its URL.
    pub fn lend_to(&self, command: &mut Command) -> Outcome {
        let url = format!(
            "postgres://bloom@localhost:5432/postgres?host={}",
            self.folder.display()
        );
        run(command.env("BLOOM_POSTGRES", url))
    }

    fn control(&self, action: &str) -> Command {
        let mut command = program("pg_ctl");
        command.args([action, "--pgdata"]).arg(&self.folder);
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        if run(self.control("stop").arg("--mode=immediate")).is_ok() {
            let _ = fs::remove_dir_all(&self.folder);
        }
    }
}

fn program(name: &str) -> Command {
    let versions = fs::read_dir(VERSIONS).into_iter().flatten().flatten();
    let paths = versions.map(|version| version.path().join("bin").join(name));
    let path = paths
        .filter(|path| path.exists())
        .max()
        .unwrap_or(name.into());
    // PostgreSQL refuses to run as root.
    let mut command = if output(Command::new("id").arg("-u")) == "0" {
        let mut command = Command::new("setpriv");
        command
            .args(["--reuid=65534", "--regid=65534", "--clear-groups"])
            .arg(path);
        command
    } else {
        Command::new(path)
    };
    command.current_dir(env::temp_dir()).stdout(Stdio::null());
    command
}

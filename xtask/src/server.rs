//! Runs, tests and benchmarks `bloom-server`.
//!
//! It is built on its own, because it would change the features of crates under the engine.

use crate::{
    packages::{self, Need},
    postgres::Postgres,
    shell::{Outcome, cargo, exec, root, run_cargo},
    web,
};

/// The two servers share most of their dependencies, which one command builds once.
const TESTED: &str = "--locked --package bloom-server --package bloom-serve";

/// Builds `bloom-server` with the features that its tests have, so that nothing is compiled twice.
pub fn build_as_tested() -> Outcome {
    run_cargo(&format!("build {TESTED} --bins --tests"))
}

pub fn serve(flags: &[&str]) -> Outcome {
    packages::ensure(&[Need::Tls])?;
    web::build()?;
    let mut command = cargo("run --locked --package bloom-server -- --site");
    exec(command.arg(root().join("dist/web")).args(flags))
}

pub fn test() -> Outcome {
    // Most of these tests wait for the server's timers, and use no core meanwhile.
    with_postgres(&format!("test {TESTED} -- --test-threads=6"))
}

pub fn bench() -> Outcome {
    with_postgres("bench --locked --profile dev --package bloom-server --bench crowd")
}

fn with_postgres(arguments: &str) -> Outcome {
    if !cfg!(target_os = "linux") {
        println!("The server's tests and its benchmark run on Linux only.");
        return Ok(());
    }
    packages::ensure(&[Need::Tls])?;
    Postgres::start()?.run_with_url(&mut cargo(arguments))
}

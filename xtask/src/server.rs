//! Runs, tests and benchmarks `bloom-server`.

use crate::{
    packages::{self, Need},
    postgres::Postgres,
    shell::{Outcome, cargo, exec, root},
    tools, web,
};
use std::process::Command;

pub fn serve(flags: &[&str]) -> Outcome {
    packages::ensure(&[Need::Tls])?;
    web::build()?;
    let mut server = tools::build("bloom-server")?;
    exec(
        server
            .arg("--site")
            .arg(root().join("dist/web"))
            .args(flags),
    )
}

pub fn test() -> Outcome {
    // Most of these tests wait for the server's timers, and use no core meanwhile.
    let targets = "--bin bloom-server --test online_server -- --test-threads=6";
    with_postgres(tools::test(targets))
}

pub fn bench() -> Outcome {
    let arguments = "bench --locked --profile dev --workspace --bench crowd";
    with_postgres(cargo(arguments))
}

fn with_postgres(mut command: Command) -> Outcome {
    if !cfg!(target_os = "linux") {
        println!("The server's tests and its benchmark run on Linux only.");
        return Ok(());
    }
    packages::ensure(&[Need::Tls])?;
    Postgres::start()?.run_with_url(&mut command)
}

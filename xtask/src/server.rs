//! Starts, tests and measures `bloom-server`. It is built on its own, so that the engine's features stay as they are.

use crate::{
    packages::{self, Need},
    postgres::Postgres,
    shell::{Outcome, cargo, hand_over, root},
    web,
};

pub fn serve(flags: &[&str]) -> Outcome {
    packages::ensure(&[Need::Tls])?;
    web::build()?;
    let mut command = cargo("run --locked --package bloom-server -- --site");
    hand_over(command.arg(root().join("dist/web")).args(flags))
}

pub fn test() -> Outcome {
    // Most of these tests wait for the server's timers, and use no core meanwhile.
    with_postgres("test --locked --package bloom-server -- --test-threads=6")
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
    Postgres::start()?.lend_to(&mut cargo(arguments))
}

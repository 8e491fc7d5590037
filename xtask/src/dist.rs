//! Packs the game, with the data folder as it stands, for other people.

use crate::{
    packages::{self, Need},
    shell::{Outcome, cargo, root, run, target_folder},
    web,
};
use std::{env::consts, process::Command};

pub fn build() -> Outcome {
    packages::ensure(&[Need::Build])?;
    // A bad file would greet every player with its error.
    run(&mut cargo(
        "run --locked --quiet --package bloom-cli -- check data",
    ))
    .map_err(|_| "mend or remove the files named above, and then try again")?;
    run(&mut cargo(
        "build --locked --release --package executor --bin bloom",
    ))?;
    web::build()?;

    let archive = root().join(format!("dist/bloom-{}-{}.tar.gz", consts::OS, consts::ARCH));
    let mut tar = Command::new("tar");
    tar.arg("-czf").arg(&archive);
    tar.arg("-C")
        .arg(target_folder().join("release"))
        .arg(format!("bloom{}", consts::EXE_SUFFIX));
    run(tar.arg("-C").arg(root()).arg("LICENSE"))?;
    println!("Wrote {}", archive.display());
    Ok(())
}

//! Type-checks the workspace for the desktops that can't be built for from here.

use crate::{
    shell::{Outcome, run, target_folder},
    toolchain::Toolchain,
};

const TOOLCHAIN: Toolchain = Toolchain {
    targets: &["x86_64-pc-windows-msvc", "aarch64-apple-darwin"],
    folder: "cross-toolchain",
};

/// Type-checks the game, the editor, the tools and their tests. Nothing is linked, so no SDK is
/// needed. The server and the site's packer are left out, since their C libraries need each
/// system's compiler.
pub fn check() -> Outcome {
    let mut cargo = TOOLCHAIN.cargo(
        "check --locked --keep-going --all-targets --workspace --exclude executor-wasm --exclude bloom-worker --exclude bloom-server --exclude bloom-pack",
    )?;
    for target in TOOLCHAIN.targets {
        cargo.args(["--target", target]);
    }
    // The real coreaudio-sys generates its bindings from Apple's SDK.
    cargo.args(["--config", "paths=['xtask/coreaudio-stand-in']"]);
    // With this, mac-notification-sys doesn't compile its Objective-C.
    cargo.env("DOCS_RS", "1");
    // In the desktop's target folder, another toolchain would discard the compiled build scripts.
    run(cargo.arg("--target-dir").arg(target_folder().join("cross")))?;
    println!("It type-checks for {}.", TOOLCHAIN.targets.join(" and "));
    Ok(())
}

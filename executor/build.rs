//! Puts the icon and the name into the program for Windows.

use std::{env, io};

const ICON: &str = "launcher/bloom.ico";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    // The resource compiler comes with Windows's own tools, which a type check from elsewhere lacks.
    if !cfg!(windows) || env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Bloom")
        .set("FileDescription", "Bloom")
        .compile()
}

//! Embeds the icon and the product's name in the Windows executable.

use std::{env, io};

const ICON: &str = "launcher/bloom.ico";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    // The resource compiler is one of Windows's tools, which a cross-compiled check lacks.
    if !cfg!(windows) || env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Bloom")
        .set("FileDescription", "Bloom")
        .compile()
}

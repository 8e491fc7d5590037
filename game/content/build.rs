//! Rebuilds the built-in copies whenever a data file changes.

fn main() {
    println!("cargo::rerun-if-changed=../../data");
}

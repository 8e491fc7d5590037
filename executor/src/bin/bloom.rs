//! The game.

fn main() -> std::process::ExitCode {
    bloom_desktop::main()
}

//! The game again, under the one name that the editor's export looks for.

fn main() -> std::process::ExitCode {
    bloom_desktop::main()
}

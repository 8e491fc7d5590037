//! Packs the desktop game, with the data folder as it stands, for other people.

use crate::{
    packages::{self, Need},
    shell::{Outcome, cargo, root, run, target_folder},
};
use std::{env::consts, fs, io, path::Path, process::Command};

const LAUNCHER: &str = "executor/launcher";
/// The site's icon, 512 pixels a side.
const ICON: &str = "executor-wasm/page/icons/icon-512.png";

pub fn desktop() -> Outcome {
    packages::ensure(&[Need::Build])?;
    // A bad file would greet every player with its error.
    run(&mut cargo(
        "run --locked --quiet --package bloom-cli -- check data",
    ))
    .map_err(|_| "mend or remove the files named above, and then try again")?;
    run(&mut cargo(
        "build --locked --release --package executor --bin bloom",
    ))?;

    let name = format!("bloom-{}-{}", consts::OS, consts::ARCH);
    let (dist, archive) = (root().join("dist"), format!("{name}.tar.gz"));
    let folder = dist.join(&name);
    let program = target_folder().join(format!("release/bloom{}", consts::EXE_SUFFIX));
    let entries = lay_out(consts::OS, &program, &folder)
        .map_err(|error| format!("can't fill {}: {error}", folder.display()))?;
    match consts::OS {
        "macos" => run(&mut seal(&folder))?,
        "windows" => check_runtime(&program)?,
        _ => {}
    }
    // Relative paths, since GNU tar takes a drive's letter for a host.
    let mut tar = Command::new("tar");
    tar.current_dir(&dist).args(["-czf", &archive, "-C", &name]);
    // Apple's tar would add `._` files to the app, which its seal doesn't list.
    run(tar.env("COPYFILE_DISABLE", "1").args(entries))?;
    println!("Wrote {}", dist.join(archive).display());
    Ok(())
}

/// Fills a folder anew with what a system's archive holds, and returns the names at its top.
fn lay_out(system: &str, program: &Path, folder: &Path) -> io::Result<Vec<std::ffi::OsString>> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    let place = |name: &str| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder)).map(|()| path)
    };
    let (launcher, icon) = (root().join(LAUNCHER), root().join(ICON));
    fs::copy(root().join("LICENSE"), place("LICENSE")?)?;
    match system {
        // Its icon is inside it.
        "windows" => fs::copy(program, place("bloom.exe")?).map(drop)?,
        "macos" => {
            let inside = |name| place(&format!("Bloom.app/Contents/{name}"));
            let about = fs::read_to_string(launcher.join("Info.plist"))?;
            let about = about.replace("{{version}}", env!("CARGO_PKG_VERSION"));
            fs::write(inside("Info.plist")?, about)?;
            fs::write(inside("Resources/bloom.icns")?, icns(&fs::read(icon)?))?;
            fs::copy(program, inside("MacOS/bloom")?)?;
        }
        _ => {
            fs::copy(program, place("bloom")?)?;
            fs::copy(icon, place("bloom.png")?)?;
            for name in ["bloom.desktop", "install.sh"] {
                fs::copy(launcher.join(name), place(name)?)?;
            }
        }
    }
    let entries = fs::read_dir(folder)?;
    entries.map(|entry| Ok(entry?.file_name())).collect()
}

/// Signs the app with no identity. The linker signs only the program, and Apple Silicon calls an
/// app around such a program damaged.
fn seal(folder: &Path) -> Command {
    let mut codesign = Command::new("codesign");
    codesign.args(["--force", "--sign", "-"]);
    codesign.arg(folder.join("Bloom.app"));
    codesign
}

/// Refuses a program for Windows that needs a library which Windows doesn't come with.
fn check_runtime(program: &Path) -> Outcome {
    const RUNTIME: &[u8] = b"VCRUNTIME140.dll";
    let name = program.display();
    let bytes = fs::read(program).map_err(|error| format!("can't read {name}: {error}"))?;
    if (bytes.windows(RUNTIME.len())).any(|part| part.eq_ignore_ascii_case(RUNTIME)) {
        let advice = "unset RUSTFLAGS, or add `-C target-feature=+crt-static` to it";
        return Err(format!("{name} needs VCRUNTIME140.dll: {advice}").into());
    }
    Ok(())
}

/// Apple's icon file: a chunk around a chunk around a PNG, whose tag says that it has 512 pixels a side.
fn icns(png: &[u8]) -> Vec<u8> {
    let chunk =
        |tag: &[u8; 4], body: &[u8]| [tag, &(8 + body.len() as u32).to_be_bytes(), body].concat();
    chunk(b"icns", &chunk(b"ic09", png))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A folder that has been laid out around a stand-in for the game.
    fn laid_out(system: &str) -> std::path::PathBuf {
        let folder = target_folder().join("tmp/dist").join(system);
        let program = root().join(LAUNCHER).join("install.sh");
        lay_out(system, &program, &folder).unwrap();
        folder
    }

    #[test]
    fn the_app_for_macos_holds_the_program_and_the_icon_that_it_names() {
        let contents = laid_out("macos").join("Bloom.app/Contents");
        let about = fs::read_to_string(contents.join("Info.plist")).unwrap();
        let value = |key: &str| {
            let after = about.split_once(&format!("<key>{key}</key>")).unwrap().1;
            after.split(['<', '>']).nth(2).unwrap()
        };
        assert!(
            contents
                .join("MacOS")
                .join(value("CFBundleExecutable"))
                .is_file()
        );
        assert_eq!(value("CFBundleVersion"), env!("CARGO_PKG_VERSION"));
        let icon = fs::read(contents.join("Resources").join(value("CFBundleIconFile"))).unwrap();
        let number = |at: usize| u32::from_be_bytes(icon[at..at + 4].try_into().unwrap()) as usize;
        let (file, chunk, png_width) = (number(4), number(12), number(32));
        assert_eq!((file, chunk, png_width), (icon.len(), icon.len() - 8, 512));
    }

    #[test]
    fn a_program_for_windows_that_needs_the_c_runtime_is_refused() {
        let program = laid_out("windows").join("bloom.exe");
        assert!(check_runtime(&program).is_ok());
        fs::write(&program, b"MZ\0KERNEL32.dll\0vcruntime140.dll\0").unwrap();
        assert!(check_runtime(&program).is_err());
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn on_linux_the_script_installs_a_launcher_entry_and_takes_it_away() {
        let folder = laid_out("linux");
        let home = folder.join("Zoë's $100%");
        let script = |flags: &[&str]| {
            let mut script = Command::new(folder.join("install.sh"));
            script.env("HOME", &home).env_remove("XDG_DATA_HOME");
            assert!(script.args(flags).output().unwrap().status.success());
        };
        let files = [
            "share/applications/bloom.desktop",
            "share/icons/hicolor/512x512/apps/bloom.png",
            "bin/bloom",
        ]
        .map(|name| home.join(".local").join(name));

        script(&[]);
        assert!(files.iter().all(|file| file.is_file()));
        let entry = fs::read_to_string(&files[0]).unwrap();
        let command = entry.lines().find(|line| line.starts_with("Exec="));
        let is_escaped = |line: &str| line.ends_with(r#"/Zoë's \\$100%%/.local/bin/bloom""#);
        assert!(command.is_some_and(is_escaped), "{entry}");
        script(&["--remove"]);
        assert!(!files.iter().any(|file| file.exists()));
    }
}

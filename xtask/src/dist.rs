//! Packages the desktop game, with the current data folder built in, as an archive.

use crate::packages::{self, Need};
use crate::shell::{Outcome, root, run, run_cargo, target_folder};
use std::{env::consts, fs, io, path::Path, process::Command};

const LAUNCHER: &str = "executor/launcher";
/// The site's icon, 512 pixels a side.
const ICON: &str = "executor-wasm/page/icons/icon-512.png";

/// Writes `dist/bloom-OS-ARCH.tar.gz`.
pub fn desktop() -> Outcome {
    packages::ensure(&[Need::Build])?;
    // Every player would see the error of a bad data file.
    run_cargo("run --locked --quiet --package bloom-cli -- check data")
        .map_err(|_| "mend or remove the files named above, and then try again")?;
    run_cargo("build --locked --release --package executor --bin bloom")?;

    let name = format!("bloom-{}-{}", consts::OS, consts::ARCH);
    let (dist, archive) = (root().join("dist"), format!("{name}.tar.gz"));
    let folder = dist.join(&name);
    let program = target_folder().join(format!("release/bloom{}", consts::EXE_SUFFIX));
    let entries = stage(consts::OS, &program, &folder)
        .map_err(|error| format!("can't fill {}: {error}", folder.display()))?;
    match consts::OS {
        "macos" => run(&mut codesign(&folder))?,
        "windows" => check_static_runtime(&program)?,
        _ => {}
    }
    // The paths are relative, since GNU tar takes a drive's letter for a host.
    let mut tar = Command::new("tar");
    tar.current_dir(&dist).args(["-czf", &archive, "-C", &name]);
    // Apple's tar would add `._` files to the app, which its signature doesn't list.
    run(tar.env("COPYFILE_DISABLE", "1").args(entries))?;
    println!("Wrote {}", dist.join(archive).display());
    Ok(())
}

/// Replaces `folder` with the contents of a system's archive, and returns its top-level names.
fn stage(system: &str, program: &Path, folder: &Path) -> io::Result<Vec<std::ffi::OsString>> {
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
        // The icon is embedded in the program.
        "windows" => fs::copy(program, place("bloom.exe")?).map(drop)?,
        "macos" => {
            let inside = |name| place(&format!("Bloom.app/Contents/{name}"));
            let plist = fs::read_to_string(launcher.join("Info.plist"))?;
            let plist = plist.replace("{{version}}", env!("CARGO_PKG_VERSION"));
            fs::write(inside("Info.plist")?, plist)?;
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

/// Returns the command that signs the app ad hoc. The linker signs only the program, and Apple
/// Silicon reports an unsigned app around a signed program as damaged.
fn codesign(folder: &Path) -> Command {
    let mut codesign = Command::new("codesign");
    codesign.args(["--force", "--sign", "-"]);
    codesign.arg(folder.join("Bloom.app"));
    codesign
}

/// Refuses a Windows program that links the C runtime's DLL, which Windows doesn't come with.
fn check_static_runtime(program: &Path) -> Outcome {
    const RUNTIME: &[u8] = b"VCRUNTIME140.dll";
    let name = program.display();
    let bytes = fs::read(program).map_err(|error| format!("can't read {name}: {error}"))?;
    if (bytes.windows(RUNTIME.len())).any(|part| part.eq_ignore_ascii_case(RUNTIME)) {
        let advice = "unset RUSTFLAGS, or add `-C target-feature=+crt-static` to it";
        return Err(format!("{name} needs VCRUNTIME140.dll: {advice}").into());
    }
    Ok(())
}

/// Wraps a PNG as an Apple icon file. The tag `ic09` means 512 pixels a side.
fn icns(png: &[u8]) -> Vec<u8> {
    let chunk =
        |tag: &[u8; 4], body: &[u8]| [tag, &(8 + body.len() as u32).to_be_bytes(), body].concat();
    chunk(b"icns", &chunk(b"ic09", png))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stages a system's archive with a script in place of the game, and returns its folder.
    fn staged(system: &str) -> std::path::PathBuf {
        let folder = target_folder().join("tmp/dist").join(system);
        let program = root().join(LAUNCHER).join("install.sh");
        stage(system, &program, &folder).unwrap();
        folder
    }

    #[test]
    fn the_app_for_macos_holds_the_program_and_the_icon_that_it_names() {
        let contents = staged("macos").join("Bloom.app/Contents");
        let plist = fs::read_to_string(contents.join("Info.plist")).unwrap();
        let value = |key: &str| {
            let after = plist.split_once(&format!("<key>{key}</key>")).unwrap().1;
            after.split(['<', '>']).nth(2).unwrap()
        };
        let program = contents.join("MacOS").join(value("CFBundleExecutable"));
        assert!(program.is_file());
        assert_eq!(value("CFBundleVersion"), env!("CARGO_PKG_VERSION"));
        let icon = fs::read(contents.join("Resources").join(value("CFBundleIconFile"))).unwrap();
        let number = |at: usize| u32::from_be_bytes(icon[at..at + 4].try_into().unwrap()) as usize;
        let (file, chunk, png_width) = (number(4), number(12), number(32));
        assert_eq!((file, chunk, png_width), (icon.len(), icon.len() - 8, 512));
    }

    #[test]
    fn a_program_for_windows_that_needs_the_c_runtime_is_refused() {
        let program = staged("windows").join("bloom.exe");
        assert!(check_static_runtime(&program).is_ok());
        fs::write(&program, b"MZ\0KERNEL32.dll\0vcruntime140.dll\0").unwrap();
        assert!(check_static_runtime(&program).is_err());
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn on_linux_the_script_installs_a_launcher_entry_and_removes_it() {
        let folder = staged("linux");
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

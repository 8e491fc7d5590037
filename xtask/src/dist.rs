//! Packages the desktop game, the studio and `bloom-cli`, with the current data folder built in.

use crate::packages::{self, Need};
use crate::shell::{Outcome, root, run, run_cargo, target_folder};
use std::path::{Path, PathBuf};
use std::{env::consts, fs, io, process::Command};

const LAUNCHER: &str = "executor/launcher";
/// The site's icon, 512 pixels a side.
const ICON: &str = "executor-wasm/page/icons/icon-512.png";

/// The programs that have a window, each with its name in a launcher.
const APPS: [(&str, &str); 2] = [("bloom", "Bloom"), ("bloom-studio", "Bloom Studio")];
const PROGRAMS: [&str; 3] = [APPS[0].0, APPS[1].0, "bloom-cli"];

/// Writes `dist/bloom-OS-ARCH.tar.gz`.
pub fn desktop() -> Outcome {
    packages::ensure(&[Need::Build])?;
    // Every player would see the error of a bad data file.
    run_cargo("run --locked --quiet --package bloom-cli -- check data")
        .map_err(|_| "mend or remove the files named above, and then try again")?;
    let packages = "--package executor --package editor --package bloom-cli";
    run_cargo(&format!(
        "build --locked --release {packages} --bin {}",
        PROGRAMS.join(" --bin ")
    ))?;

    let name = format!("bloom-{}-{}", consts::OS, consts::ARCH);
    let (dist, archive) = (root().join("dist"), format!("{name}.tar.gz"));
    let folder = dist.join(&name);
    let built = |name: &str| target_folder().join(format!("release/{name}{}", consts::EXE_SUFFIX));
    let entries = stage(consts::OS, built, &folder)
        .map_err(|error| format!("can't fill {}: {error}", folder.display()))?;
    match consts::OS {
        "macos" => APPS
            .iter()
            .try_for_each(|(_, title)| run(&mut codesign(&folder.join(format!("{title}.app")))))?,
        "windows" => PROGRAMS
            .iter()
            .try_for_each(|it| check_static_runtime(&built(it)))?,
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
fn stage(
    system: &str,
    built: impl Fn(&str) -> PathBuf,
    folder: &Path,
) -> io::Result<Vec<std::ffi::OsString>> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    let place = |name: &str| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder)).map(|()| path)
    };
    let (launcher, icon) = (root().join(LAUNCHER), root().join(ICON));
    fs::copy(root().join("LICENSE"), place("LICENSE")?)?;
    for program in PROGRAMS {
        let path = match (system, APPS.iter().find(|(name, _)| *name == program)) {
            ("windows", _) => format!("{program}.exe"),
            ("macos", Some((_, title))) => format!("{title}.app/Contents/MacOS/{program}"),
            _ => program.into(),
        };
        fs::copy(built(program), place(&path)?)?;
    }
    match system {
        // The icon is embedded in the program.
        "windows" => {}
        "macos" => {
            for (program, title) in APPS {
                let inside = |name| place(&format!("{title}.app/Contents/{name}"));
                let plist = fs::read_to_string(launcher.join("Info.plist"))?
                    .replace("{{program}}", program)
                    .replace("{{title}}", title)
                    .replace("{{version}}", env!("CARGO_PKG_VERSION"));
                fs::write(inside("Info.plist")?, plist)?;
                fs::write(inside("Resources/bloom.icns")?, icns(&fs::read(&icon)?))?;
            }
        }
        _ => {
            fs::copy(icon, place("bloom.png")?)?;
            for name in ["bloom.desktop", "bloom-studio.desktop", "install.sh"] {
                fs::copy(launcher.join(name), place(name)?)?;
            }
        }
    }
    let entries = fs::read_dir(folder)?;
    entries.map(|entry| Ok(entry?.file_name())).collect()
}

/// Returns the command that signs the app ad hoc. The linker signs only the program, and Apple
/// Silicon reports an unsigned app around a signed program as damaged.
fn codesign(app: &Path) -> Command {
    let mut codesign = Command::new("codesign");
    codesign.args(["--force", "--sign", "-"]);
    codesign.arg(app);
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

    /// Stages a system's archive with a script in place of each program, and returns its folder.
    fn staged(system: &str) -> PathBuf {
        let folder = target_folder().join("tmp/dist").join(system);
        let program = root().join(LAUNCHER).join("install.sh");
        stage(system, |_| program.clone(), &folder).unwrap();
        folder
    }

    #[test]
    fn each_app_for_macos_holds_the_program_and_the_icon_that_it_names() {
        let folder = staged("macos");
        assert!(folder.join("bloom-cli").is_file());
        check_app(&folder.join("Bloom.app/Contents"), "game.bloom.desktop");
        check_app(
            &folder.join("Bloom Studio.app/Contents"),
            "game.bloom-studio.desktop",
        );
    }

    fn check_app(contents: &Path, identifier: &str) {
        let plist = fs::read_to_string(contents.join("Info.plist")).unwrap();
        let value = |key: &str| {
            let after = plist.split_once(&format!("<key>{key}</key>")).unwrap().1;
            after.split(['<', '>']).nth(2).unwrap()
        };
        let program = contents.join("MacOS").join(value("CFBundleExecutable"));
        assert!(program.is_file());
        assert_eq!(value("CFBundleIdentifier"), identifier);
        assert_eq!(value("CFBundleVersion"), env!("CARGO_PKG_VERSION"));
        let icon = fs::read(contents.join("Resources").join(value("CFBundleIconFile"))).unwrap();
        let number = |at: usize| u32::from_be_bytes(icon[at..at + 4].try_into().unwrap()) as usize;
        let (file, chunk, png_width) = (number(4), number(12), number(32));
        assert_eq!((file, chunk, png_width), (icon.len(), icon.len() - 8, 512));
    }

    #[test]
    fn a_program_for_windows_that_needs_the_c_runtime_is_refused() {
        let program = staged("windows").join("bloom-studio.exe");
        assert!(check_static_runtime(&program).is_ok());
        fs::write(&program, b"MZ\0KERNEL32.dll\0vcruntime140.dll\0").unwrap();
        assert!(check_static_runtime(&program).is_err());
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn on_linux_the_script_installs_the_programs_and_their_launcher_entries_and_removes_them() {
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
            "bin/bloom-studio",
            "bin/bloom-cli",
            "share/applications/bloom-studio.desktop",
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

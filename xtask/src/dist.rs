//! Packages the desktop's programs, and the server with its site, with the current data folder
//! built in.

use crate::packages::{self, Need};
use crate::shell::{Outcome, root, run, run_cargo, target_folder};
use crate::{archive::Archive, licences, web};
use std::path::{Path, PathBuf};
use std::{env::consts, fs, io, process::Command};

const LAUNCHER: &str = "executor/launcher";
/// The site's icon, 512 pixels a side.
const ICON: &str = "executor-wasm/page/icons/icon-512.png";

/// The programs that have a window, each with its name in a launcher.
const APPS: [(&str, &str); 2] = [("bloom", "Bloom"), ("bloom-studio", "Bloom Studio")];
const PROGRAMS: [&str; 3] = [APPS[0].0, APPS[1].0, "bloom-cli"];
const PACKAGES: [&str; 3] = ["executor", "editor", "bloom-cli"];
const SERVER: &str = "bloom-server";

/// Writes `dist/bloom-OS-ARCH.tar.gz`.
pub fn desktop() -> Outcome {
    packages::ensure(&[Need::Build])?;
    // Every player would see the error of a bad data file.
    run_cargo("run --locked --quiet --package bloom-cli -- check data")
        .map_err(|_| "mend or remove the files named above, and then try again")?;
    run_cargo(&format!(
        "build --locked --release --package {} --bin {}",
        PACKAGES.join(" --package "),
        PROGRAMS.join(" --bin ")
    ))?;

    let archive = Archive::new("bloom")?;
    let folder = &archive.folder();
    licences::write(folder, licences::HOST, &PACKAGES)?;
    archive.fill(|folder| stage(consts::OS, built, folder))?;
    match consts::OS {
        "macos" => APPS
            .iter()
            .try_for_each(|(_, title)| run(&mut codesign(&folder.join(format!("{title}.app")))))?,
        "windows" => PROGRAMS
            .iter()
            .try_for_each(|it| check_static_runtime(&built(it)))?,
        _ => {}
    }
    archive.pack()
}

/// Builds the browser game, and writes `dist/bloom-server-OS-ARCH.tar.gz`.
pub fn server() -> Outcome {
    packages::ensure(&[Need::Tls])?;
    web::build()?;
    // Built along with the desktop's programs, the server would change the engine's features.
    run_cargo(&format!("build --locked --release --package {SERVER}"))?;
    let archive = Archive::new(SERVER)?;
    licences::write(&archive.folder(), licences::HOST, &[SERVER])?;
    archive.fill(|folder| stage_server(&built(SERVER), &root().join("dist/web"), folder))?;
    archive.pack()
}

/// Returns where the release build puts a program.
fn built(program: &str) -> PathBuf {
    target_folder().join(format!("release/{program}{}", consts::EXE_SUFFIX))
}

/// Puts the server in `folder`, and beside it the site as `web`, where the server looks for it.
fn stage_server(program: &Path, site: &Path, folder: &Path) -> io::Result<()> {
    fs::copy(
        program,
        folder.join(format!("{SERVER}{}", consts::EXE_SUFFIX)),
    )?;
    copy_folder(site, &folder.join("web"))
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

/// Puts a system's programs and launchers in `folder`, which holds their licences already.
fn stage(system: &str, built: impl Fn(&str) -> PathBuf, folder: &Path) -> io::Result<()> {
    let place = |name: &str| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder)).map(|()| path)
    };
    let (launcher, icon) = (root().join(LAUNCHER), root().join(ICON));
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
                // An app is dragged out of the archive by itself.
                fs::copy(
                    folder.join(licences::FILE),
                    inside("Resources/licences.txt")?,
                )?;
            }
        }
        _ => {
            fs::copy(icon, place("bloom.png")?)?;
            for name in ["bloom.desktop", "bloom-studio.desktop", "install.sh"] {
                fs::copy(launcher.join(name), place(name)?)?;
            }
        }
    }
    Ok(())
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

    fn folder_with_licences(name: &str) -> PathBuf {
        let folder = target_folder().join("tmp/dist").join(name);
        crate::archive::empty_folder(&folder).unwrap();
        fs::write(folder.join(licences::FILE), name).unwrap();
        folder
    }

    /// Stages a system's archive with a script in place of each program, and returns its folder.
    fn staged(system: &str) -> PathBuf {
        let folder = folder_with_licences(system);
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
        assert!(program.is_file() && contents.join("Resources/licences.txt").is_file());
        assert_eq!(value("CFBundleIdentifier"), identifier);
        assert_eq!(value("CFBundleVersion"), env!("CARGO_PKG_VERSION"));
        let icon = fs::read(contents.join("Resources").join(value("CFBundleIconFile"))).unwrap();
        let number = |at: usize| u32::from_be_bytes(icon[at..at + 4].try_into().unwrap()) as usize;
        let (file, chunk, png_width) = (number(4), number(12), number(32));
        assert_eq!((file, chunk, png_width), (icon.len(), icon.len() - 8, 512));
    }

    #[test]
    fn the_server_has_the_whole_site_beside_it_and_each_keeps_its_own_licences() {
        let (site, folder) = (folder_with_licences("site"), folder_with_licences("server"));
        fs::create_dir(site.join("later")).unwrap();
        fs::write(site.join("later/art"), "art").unwrap();
        stage_server(&root().join("LICENSE"), &site, &folder).unwrap();
        let read = |name| fs::read_to_string(folder.join(name)).unwrap();
        let files = ["licences.txt", "web/licences.txt", "web/later/art"];
        assert_eq!(files.map(read), ["server", "site", "art"]);
        assert!(
            folder
                .join(SERVER)
                .with_extension(consts::EXE_EXTENSION)
                .is_file()
        );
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

//! Reading and writing in a real, temporary folder.

use bloom_disk::{
    fresh_seed, read_file, read_folder, read_offered, sweep_beside, write_atomically,
};
use std::{fs, io};

#[test]
fn a_folder_with_spaces_and_accents_is_read_without_its_clutter() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join(".mes données");
    for path in [
        "boards/île.board",
        "boards/île.board~",
        ".git/config",
        "a.tier",
    ] {
        fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        fs::write(folder.join(path), path).unwrap();
    }
    fs::write(folder.join("huge.board"), vec![b' '; 1_000_001]).unwrap();
    let (files, problems) = read_folder(&folder).unwrap();
    let paths: Vec<_> = files.iter().map(|file| &*file.path).collect();
    assert_eq!(paths, ["a.tier", "boards/île.board"]);
    for file in &files {
        assert_eq!(fs::read(&file.origin).unwrap(), *file.bytes);
    }
    assert_eq!(problems.len(), 1);
    let problem = problems[0].to_string();
    assert!(problem.ends_with("huge.board: the file is larger than 1 MB"));
}

#[test]
fn a_missing_folder_is_named() {
    let root = tempfile::tempdir().unwrap();
    let missing = root.path().join("missing");
    assert!(read_folder(&missing).unwrap_err().file.ends_with("missing"));
    let problem = write_atomically(&missing.join("save"), b"").unwrap_err();
    assert_eq!(problem.cause, "can't write it: its folder does not exist");
}

#[test]
fn writing_never_touches_the_old_bytes_and_leaves_nothing_behind() {
    let root = tempfile::tempdir().unwrap();
    let path = root.path().join("save");
    write_atomically(&path, b"old").unwrap();
    let opened_before = fs::File::open(&path).unwrap();
    write_atomically(&path, b"new").unwrap();
    assert_eq!(io::read_to_string(opened_before).unwrap(), "old");
    assert_eq!(fs::read(&path).unwrap(), b"new");
    assert_eq!(root.path().read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let root = tempfile::tempdir().unwrap();
    let real = root.path().join("real");
    let link = root.path().join("link");
    fs::write(&real, "old").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    write_atomically(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);

    fs::set_permissions(&real, fs::Permissions::from_mode(0o440)).unwrap();
    let problem = write_atomically(&link, b"newer").unwrap_err();
    assert!(problem.cause.contains("read-only"));
    assert_eq!(fs::read(&real).unwrap(), b"new");

    symlink(root.path(), root.path().join("loop")).unwrap();
    let (files, problems) = read_folder(root.path()).unwrap();
    assert_eq!((files.len(), problems.len()), (2, 1));
}

#[test]
fn a_sweep_of_any_folder_leaves_other_programs_files() {
    let root = tempfile::tempdir().unwrap();
    let ours = root.path().join(".bloom-writing-abc123");
    let theirs = root.path().join(".tmpAbC123");
    fs::write(&ours, "").unwrap();
    fs::write(&theirs, "").unwrap();
    sweep_beside(&root.path().join("game.record"));
    sweep_beside(&root.path().join("missing/game.record"));
    assert_eq!((ours.exists(), theirs.exists()), (false, true));
}

#[test]
fn a_files_limit_follows_from_its_content_and_not_from_its_name() {
    let root = tempfile::tempdir().unwrap();
    for (name, start, megabytes) in [
        ("all.matches.txt", "{\"bloom-matches\":2", 64),
        ("all.zip", "\u{feff}{\"bloom-matches\":2", 64),
        ("pack.zip.bin", "PK\x03\x04", 16),
        ("film.matches", "\0\0\0 ftyp", 1),
    ] {
        let (path, limit) = (root.path().join(name), megabytes * 1_000_000);
        fs::write(&path, start).unwrap();
        let file = fs::File::options().write(true).open(&path).unwrap();
        file.set_len(limit as u64).unwrap();
        assert_eq!(read_file(&path).unwrap().bytes.len(), limit);
        file.set_len(2 * limit as u64).unwrap();
        let cause = format!("the file is larger than {megabytes} MB");
        assert_eq!(read_file(&path).unwrap_err().cause, cause);
        assert_eq!(read_offered(&path).unwrap().bytes.len(), limit + 1);
    }
}

#[test]
fn seeds_differ() {
    assert_ne!(fresh_seed(), fresh_seed());
}

#[test]
fn a_folder_is_read_up_to_its_limit_and_refused_past_it() {
    let folder = tempfile::tempdir().unwrap();
    let add = |number| fs::write(folder.path().join(format!("{number}.board")), "").unwrap();
    (0..5_000).for_each(add);
    assert_eq!(read_folder(folder.path()).unwrap().0.len(), 5_000);
    add(5_000);
    let refusal = read_folder(folder.path()).unwrap_err().cause;
    assert_eq!(refusal, "a data folder holds at most 5000 files and 256 MB");
}

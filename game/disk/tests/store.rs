//! Saves and settings in a real folder.

use bloom_content::Vault;
use bloom_disk::FolderStore;
use std::{fs, path::Path, thread};

fn vault(folder: &Path) -> Vault {
    Vault::new(Box::new(FolderStore::new(folder.into())))
}

#[test]
fn the_folder_is_made_at_the_first_write() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("mes données/bloom");
    assert_eq!(vault(&folder).load_match(), Ok(None));
    assert!(!folder.exists());
    vault(&folder)
        .change_settings(|settings| settings.volume = 3)
        .unwrap();
    assert_eq!(vault(&folder).load_settings().unwrap().volume, 3);
}

#[test]
fn windows_that_count_at_once_lose_no_result() {
    let folder = tempfile::tempdir().unwrap();
    let win = || {
        vault(folder.path())
            .change_settings(|settings| settings.tally.entry("calm".into()).or_default().wins += 1)
    };
    let counted: u32 = thread::scope(|scope| {
        let windows = [(); 3].map(|()| scope.spawn(|| (0..10).filter(|_| win().is_ok()).count()));
        windows
            .map(|window| window.join().unwrap() as u32)
            .iter()
            .sum()
    });
    assert_eq!(
        vault(folder.path()).load_settings().unwrap().tally["calm"].wins,
        counted
    );
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_stays() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(Vault::SETTINGS);
    fs::write(&path, vec![b' '; 1_000_001]).unwrap();
    let problem = vault(folder.path()).change_settings(|_| {}).unwrap_err();
    assert_eq!(problem.file, path.display().to_string());
    assert_eq!(fs::metadata(&path).unwrap().len(), 1_000_001);

    let problem = vault(&path).change_settings(|_| {}).unwrap_err();
    assert!(
        problem.cause.starts_with("can't make its folder"),
        "{problem}"
    );
}

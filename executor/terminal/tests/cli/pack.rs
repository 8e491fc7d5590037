use crate::{Folder, assert_contains, square_board};
use bloom_content::{files::DataFile, pack::Pack};
use bloom_tests::pack::{data_file, winter, zip};

#[test]
fn pack_gathers_what_a_design_refers_to_and_check_takes_the_zip() {
    let folder = Folder::with_data(&winter());
    let line = "pack data/boards/lake.board data/puzzles -o a.zip --name Lake --author Me";
    let packed = folder.run(line, "");
    assert_eq!((packed.status, &*packed.err), (0, ""));
    let pack = Pack::read(&folder.read("a.zip")).unwrap();
    let has = |path: &str| pack.files.iter().any(|file| file.path == path);
    assert!(has("pictures/floe.png") && has("puzzles/ice-2.puzzle") && !has("lessons/thaw.lesson"));
    assert_eq!(pack.manifest.as_ref().unwrap().author, "Me");
    let is_read = |file: &&DataFile| !["meta", "options"].contains(&&*file.extension());
    let count = 1 + pack.files.iter().filter(is_read).count();
    let checked = folder.run("check a.zip", "").out;
    assert_eq!(checked, format!("{count} files checked, no problems\n"));
}

#[test]
fn a_faulty_folder_gives_no_pack_and_a_faulty_zip_is_named_to_the_line() {
    let files = [winter(), vec![data_file("boards/bad.board", "(\nnmae: 1)")]].concat();
    let folder = Folder::with_data(&files);
    let packed = folder.run("pack data -o a.zip", "");
    assert_eq!(packed.status, 1);
    assert_contains(&packed.err, "bad.board:2:1");
    assert!(!folder.path("a.zip").exists());
    folder.write("a.zip", zip(&files));
    let checked = folder.run("check a.zip", "");
    assert!(checked.status == 1 && checked.out.starts_with("a.zip/boards/bad.board:2:1: "));
}

#[test]
fn a_pack_of_one_file_is_counted_in_the_singular() {
    let folder = Folder::with_file("mine.board", square_board(3));
    let packed = folder.run("pack mine.board -o a.zip", "");
    assert_eq!(packed.out, "a.zip: 1 file, 1 kB\n");
}

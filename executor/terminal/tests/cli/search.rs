use crate::Folder;
use bloom_tests::pack::data_file;

#[test]
fn search_writes_boards_that_play_and_overwrites_none() {
    let folder = Folder::with_data(&[data_file("small-1.board", "mine")]);
    let line = "search small --effort 0.003 --out data --json";
    let found = folder.run(line, "").json();
    assert_eq!(found["boards"][0]["file"], "data/small-2.board");
    assert_eq!(folder.read("data/small-1.board"), b"mine");
    assert_eq!(folder.run("check data/small-2.board", "").status, 0);
}

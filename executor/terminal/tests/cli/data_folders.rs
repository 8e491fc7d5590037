//! `--data` and the user's own data folder.

use crate::{Folder, finish, square_board};

const QUERY_MINE: &str = "setoption name Board value mine\nquery fen\n";

#[test]
fn a_data_folder_adds_boards_and_a_bad_file_in_it_only_warns() {
    let folder = Folder::with_file("mine.board", square_board(2));
    folder.write("classic.board", "(");
    let outcome = folder.run("ugi --data .", QUERY_MINE);
    assert_eq!((outcome.status, &*outcome.out), (0, "response ../.. x\n"));
    assert!(outcome.err.starts_with("warning: ") && outcome.err.contains("classic.board:1:"));
}

#[test]
fn a_data_folder_overrides_the_users_own() {
    let home = Folder::with_file("data/mine.board", square_board(2));
    let data = Folder::with_file("Mine.board", square_board(3));
    for (line, position) in [("ugi", "../.."), ("ugi --data .", ".../.../...")] {
        let mut command = data.command(line);
        let outcome = finish(command.env("BLOOM_HOME", home.path("")), QUERY_MINE);
        assert_eq!(outcome.out, format!("response {position} x\n"));
        assert_eq!(outcome.err, "");
    }
}

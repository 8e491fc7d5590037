use super::*;
use bloom_tests::built_in_text;

#[test]
fn the_whole_path_is_solved_by_its_lines_and_leads_to_more() {
    let mut player = Player::in_first_puzzle();
    let mut chapters: Vec<_> = PuzzleSet::shipped().iter().map(|set| &set.value).collect();
    chapters.retain(|set| set.chapter.is_some());
    chapters.sort_by_key(|set| set.chapter.as_ref().map(|chapter| chapter.rank));
    let mut praise = Vec::new();
    for set in chapters {
        for puzzle in &set.puzzles {
            assert_eq!(
                player.text("PuzzleText"),
                set.chapter.as_ref().unwrap().teaches
            );
            player.solve(puzzle);
            praise.push(player.text("PuzzleText"));
            player.tap("NextPuzzle");
        }
    }
    assert_eq!(praise.len(), 60);
    assert_eq!(
        praise[0],
        "You end with 10 cells to 9. That makes 1 of 6 in this chapter."
    );
    assert!(praise[5].ends_with("That completes the chapter."));
    assert!(praise[59].contains("the whole path"));
    assert!(player.text("PuzzleStep").starts_with("LEVEL"));
    assert!(
        player
            .announced
            .iter()
            .all(|text| !text.contains(['{', '$']))
    );
    player.tap("Back Path");
    player.solve(&set("path-block")[0]);
    player.tap("NextPuzzle");
    assert_eq!(
        player.text("PuzzleStep"),
        "CHAPTER 1 · 2 OF 6",
        "a replay goes in order"
    );
}

#[test]
fn any_chapter_can_be_opened_and_the_path_goes_on_from_there() {
    let mut player = Player::at_menu();
    player.tap("Puzzles PreviousChapter PreviousChapter PreviousChapter Path Back");
    assert_eq!(player.text("ChapterName"), "Load the chain");
    player.tap("Path Skip");
    player.solve(&set("path-load")[1]);
    let mut later = player.next_run();
    later.tap("Puzzles");
    assert_eq!(
        [later.text("ChapterLine"), later.text("PathLine")],
        ["Chapter 8 of 10", "1 of 6 solved"]
    );
    later.tap("Path");
    later.solve(&set("path-load")[0]);
    later.tap("NextPuzzle");
    assert_eq!(later.text("PuzzleStep"), "CHAPTER 8 · 3 OF 6");
}

#[test]
fn more_at_my_level_follows_how_i_have_done() {
    let mut player = Player::in_puzzle(
        set("bloom")
            .iter()
            .find(|each| each.grade.level() == 6)
            .unwrap(),
    );
    player.solve(
        set("bloom")
            .iter()
            .find(|each| each.grade.level() == 6)
            .unwrap(),
    );
    assert!(player.text("PuzzleText").ends_with("You are at level 5."));
    let mut player = player.next_run();
    player.tap("Puzzles");
    assert_eq!(
        [player.text("BloomLevel"), player.text("BlocksLevel")],
        ["Level 5", "Level 1"]
    );
    player.tap("MoreBloom");
    assert_eq!(player.text("PuzzleStep"), "LEVEL 5");
    player.solve_by_hints();
    player.tap("NextPuzzle");
    assert_eq!(player.text("PuzzleStep"), "LEVEL 4");
    player.tap("Skip Skip");
    assert_eq!(player.text("PuzzleStep"), "LEVEL 3");
}

#[test]
fn a_puzzle_keeps_its_board_when_a_designer_replaces_that() {
    let larger = file("small.board", built_in_text("boards/medium.board"));
    let mut player = Player::with(Host::DESKTOP, &[larger]);
    player.tap("Puzzles Path");
    player.solve(&set("path-block")[0]);
}

#[test]
fn a_game_without_spare_puzzles_says_so() {
    let mut player = Player::in_puzzle(&set("bloom")[0]);
    player.tap("Skip MoreBlocks");
    assert_eq!(
        player.text("Notice"),
        "There are no more puzzles of this kind."
    );
}

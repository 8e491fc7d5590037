//! Adding a pack, playing what is in it, and taking it away.

mod strangers;

use crate::player::Player;
use bloom_content::{Additions, DataFile, Library};
use bloom_session::{Control, Intent, Launch, Output, Screen};
use bloom_tests::pack::{data_file, edited, winter, zip};

impl Player {
    /// As a host does when it is told to, and when another window has changed the store.
    fn read_packs(&mut self) {
        self.library = Library::new(&Additions::packs(&self.store).files);
        self.session.reload(self.library.clone());
        self.wait(1.0);
    }

    fn obey(&mut self) {
        assert!(matches!(self.errands.pop(), Some(Output::DesignsAdded)));
        self.read_packs();
    }

    fn drop_pack(&mut self, files: &[DataFile]) {
        self.session.import("winter.zip", &zip(files));
        self.collect();
        self.obey();
    }

    fn with_winter() -> Self {
        let mut player = Self::at_menu();
        player.drop_pack(&winter());
        player
    }

    fn theme_name(&self) -> &str {
        &self.session.theme().name
    }
}

#[test]
fn a_dropped_pack_says_what_is_new_and_one_tap_plays_it() {
    let mut player = Player::with_winter();
    let shown = ["PackState", "PackName", "PackLine", "PackContents"].map(|name| player.text(name));
    let contents = "Board: Lake\nTheme: Polar\nOpponent: Frost\n2 puzzles, 1 lesson";
    assert_eq!(
        shown,
        ["PACK ADDED", "Winter", "By A designer · CC0", contents]
    );
    assert!(player.announced.contains(&format!("Winter\n{contents}")));
    assert!(!player.can(Control::named("Change")));
    player.tap("Play");
    let record = player.record.clone().unwrap();
    assert_eq!(
        (&*record.board.name, record.seats[1].to_string()),
        ("Lake", "frost".into())
    );
    assert_eq!(player.theme_name(), "Polar");
    player.play_to_the_end();
}

#[test]
fn its_puzzles_are_played_in_order_and_its_lessons_stay_out_of_the_beginners() {
    let mut player = Player::with_winter();
    player.tap("Puzzles");
    assert_eq!(
        ["PuzzleStep", "PuzzleText"].map(|name| player.text(name)),
        ["1 OF 2 · Ice 1", "Break the ice."]
    );
    player.solve_by_hints();
    player.tap("NextPuzzle");
    assert_eq!(player.text("PuzzleStep"), "2 OF 2 · Ice 2");
    player.tap("Back Lessons");
    assert_eq!(player.text("LessonName"), "Thaw");

    let (mut later, mut plain) = (player.next_run(), Player::at_menu());
    later.read_packs();
    for each in [&mut later, &mut plain] {
        each.tap("Learn");
    }
    assert_eq!(later.text("LessonStep"), plain.text("LessonStep"));
    later.tap("Leave Puzzles PreviousChapter PreviousChapter");
    assert_eq!(
        ["ChapterName", "PathLine"].map(|name| later.text(name)),
        ["Winter", "1 of 2 solved"]
    );
}

#[test]
fn the_editor_opens_the_game_on_one_exercise() {
    let mut player = Player::with_winter();
    let mut launch = Launch::default();
    launch.puzzle = Some("ice-2.puzzle".into());
    player.session.launch(&launch).unwrap();
    assert_eq!(player.text("PuzzleStep"), "2 OF 2 · Ice 2");
    launch.puzzle = Some("ice-3".into());
    assert!(
        player
            .session
            .launch(&launch)
            .unwrap_err()
            .to_string()
            .contains("ice-3")
    );
}

#[test]
fn a_boards_suggestions_hold_for_that_board_and_leave_the_players_own_choices() {
    let mut player = Player::with_winter();
    player.tap("Back Options NextTier");
    let chosen = |player: &Player| [player.text("TierName"), player.theme_name().to_owned()];
    assert_eq!(chosen(&player), ["Frost", "Night"]);
    player.tap("NextTier");
    let own = chosen(&player);
    while player.text("BoardName") != "Lake" {
        player.tap("NextBoard");
    }
    assert_eq!(chosen(&player), ["Frost", "Polar"]);
    player.tap("NextBoard");
    assert_eq!(chosen(&player), own);
}

#[test]
fn a_removed_pack_can_be_brought_back_and_its_matches_still_open() {
    let mut player = Player::with_winter();
    player.tap("Play");
    player.play("c3");
    player.wait(5.0);
    player.tap("Menu More Packs");
    let row = player.session.panel().rows.remove(0).labels;
    assert_eq!(
        [&row[0].1, &row[1].1],
        [
            "Winter",
            "1 board, 1 theme, 1 opponent, 2 puzzles, 1 lesson"
        ]
    );
    player.tap("Row1 Remove");
    player.obey();
    assert!(player.text("Remark").starts_with("Nothing is added"));

    let mut later = player.next_run();
    later.tap("Continue");
    assert_eq!((later.moves().len(), later.theme_name()), (2, "Night"));
    later.play_to_the_end();

    player.tap("Restore");
    player.obey();
    assert!(player.library.board("lake").is_ok() && !player.can(Control::named("Restore")));
}

#[test]
fn a_pack_dropped_twice_or_in_a_match_loses_nothing() {
    let mut player = Player::following(crate::player::LINK);
    player.drop_pack(&winter());
    player.drop_pack(&winter());
    assert_eq!(player.text("PackState"), "PACK UP TO DATE");
    player.tap("Back More Packs");
    assert_eq!(player.session.panel().rows.len(), 1);
    player.tap("Back Back Continue");
    assert_eq!(player.moves(), ["c3"]);
}

#[test]
fn a_pack_that_another_window_removes_leaves_this_one_too() {
    let mut player = Player::with_winter();
    let mut other = player.next_run();
    other.tap("More Packs Row1 Remove");
    player.send(Intent::StoreChanged);
    player.read_packs();
    assert_eq!(
        (player.session.screen(), player.theme_name()),
        (Screen::Packs, "Night")
    );
}

#[test]
fn a_change_to_the_games_own_waits_for_the_players_word() {
    let mut player = Player::at_menu();
    player.drop_pack(&[edited("themes/night.theme", "Night", "Dusk")]);
    let night = |player: &Player| player.library.theme("night").unwrap().value.name.clone();
    assert_eq!(
        [player.text("ChangeLine"), night(&player)],
        ["Off · night.theme", "Night"]
    );
    player.tap("Change");
    player.obey();
    assert_eq!(
        [player.text("ChangeLine"), night(&player)],
        ["On · night.theme", "Dusk"]
    );
}

#[test]
fn a_refused_pack_gets_a_sentence_and_the_match_goes_on() {
    let mut player = Player::following(crate::player::LINK);
    player
        .session
        .import("winter.zip", &zip(&[data_file("../a.board", "")]));
    let notice = player.text("Notice");
    assert!(
        notice.contains("winter.zip") && notice.ends_with("leads outside the pack."),
        "{notice}"
    );
    assert_eq!(player.session.screen(), Screen::Match);
}

//! The gallery of boards on the setup screen.

use crate::prelude::*;

const GROUPS: [&str; 3] = ["Quick", "Strategic", "Explosive"];

fn chosen_group(player: &Player) -> &'static str {
    let chosen = GROUPS.into_iter().find(|&it| player.control(it).chosen);
    chosen.unwrap()
}

/// The name in the chosen row, if that is on view.
fn chosen_row(player: &Player) -> Option<String> {
    let panel = player.session.panel();
    let mut rows = panel.rows.iter();
    let row = rows.find(|row| panel.control(row.control).unwrap().chosen)?;
    Some(row.labels[0].1.clone())
}

/// A board of the user's with 19 cells, and these further fields.
fn own_board(id: &str, fields: &str) -> DataFile {
    let rows = r#"["- - x . .", " - . . . .", "  . . . . .", "   . . . . -", "    . . o - -"]"#;
    let text =
        format!(r#"(version: 1, name: "{id}", game: Bloom, grid: Hex, {fields} rows: {rows})"#);
    data_file(&format!("{id}.board"), text)
}

#[test]
fn a_group_shows_its_boards_and_a_row_picks_one() {
    let mut player = Player::at_menu();
    player.press("Options Strategic");
    assert_eq!(
        player.row_names(),
        [
            "Window",
            "Butterfly",
            "Hourglass",
            "Flower",
            "Orchard",
            "Classic",
            "Keep",
            "Large"
        ]
    );
    assert_eq!(chosen_row(&player).unwrap(), "Classic");
    player.press("Explosive");
    assert_eq!(
        player.row_names(),
        [
            "Star",
            "Pond",
            "Coast",
            "Fuse",
            "Gold mine",
            "Thicket",
            "Wildfire",
            "Quilt"
        ]
    );
    assert_eq!(player.text("BoardName"), "Star");

    player.press("Row7");
    let row = player.session.panel().rows.remove(6);
    let sentence = "A cascade is hard to start, and hard to stop.";
    assert_eq!(
        [&row.labels[1].1, &player.text("BoardAbout")],
        [sentence; 2]
    );
    player.press("Play");
    assert_eq!(player.record().id, "wildfire");
    assert_eq!(row.position, Some(player.position()));
}

#[test]
fn the_arrows_go_through_the_gallery_in_order_and_keep_the_chosen_row_on_view() {
    let mut player = Player::at_menu();
    player.press("Options");
    player.fit_list(2, 1);
    assert_eq!(player.row_names(), ["Orchard", "Classic"]);
    assert!(!player.can("Newer") && player.label("Page").is_none());
    player.send(Intent::Scroll(-1));
    assert_eq!(player.row_names(), ["Hourglass", "Flower"]);
    player.press("NextTier");
    assert_eq!(chosen_row(&player), None);

    let steps = (0..14).map(|_| {
        player.press("NextBoard");
        format!("{} {}", chosen_group(&player), chosen_row(&player).unwrap())
    });
    assert_eq!(
        Vec::from_iter(steps).join(", "),
        "Strategic Keep, Strategic Large, Explosive Star, Explosive Pond, Explosive Coast, \
         Explosive Fuse, Explosive Gold mine, Explosive Thicket, Explosive Wildfire, \
         Explosive Quilt, Quick Small, Quick Cove, Quick Medium, Strategic Window"
    );
}

#[test]
fn every_shipped_board_has_a_short_sentence_and_a_group_of_at_most_eight() {
    let (mut player, mut sizes) = (Player::at_menu(), Vec::new());
    player.press("Options");
    for game in ["ChooseBloom", "ChooseBlocks"] {
        player.press(game);
        for group in GROUPS {
            player.press(group);
            sizes.push(player.row_names().len());
        }
    }
    assert_eq!(sizes, [3, 8, 8, 3, 2, 1]);
    for board in player.library.boards() {
        let length = player.library.line_of(board).chars().count();
        assert!((20..=55).contains(&length), "{}", board.id);
    }
}

#[test]
fn a_designers_board_has_its_own_group_and_sentence_or_those_that_suit_it() {
    let mut player = Player::with_files(&[
        own_board("Bare", ""),
        own_board("Chain", "chain_margin: 0,"),
        own_board("Deep", r#"line: "Think twice.", group: Strategic,"#),
    ]);
    player.press("Options");
    let firsts = GROUPS.map(|group| {
        player.press(group);
        player.press("Row1");
        player.texts(["BoardName", "BoardAbout"]).join(": ")
    });
    assert_eq!(
        firsts,
        [
            "Bare: A board of 19 cells.",
            "Deep: Think twice.",
            "Chain: 19 cells, and big cascades."
        ]
    );
}

#[test]
fn a_group_without_boards_is_not_offered() {
    let cross = edited("boards/blocks-cross.board", "Explosive", "Quick");
    let mut player = Player::with_files(&[cross]);
    player.press("Options ChooseBlocks");
    assert_eq!(GROUPS.map(|group| player.can(group)), [true, true, false]);
}

#[test]
fn a_sentence_and_a_group_are_no_part_of_a_match() {
    let [plain, described] = ["", r#"line: "Think twice.", group: Explosive,"#].map(|fields| {
        let mut player = Player::with_files(&[own_board("mine", fields)]);
        player.launch("board=mine&azure=human&seed=1&moves=c3");
        let names = player.store.list("matches").unwrap();
        (player.link(), player.record().to_string(), names)
    });
    assert_eq!(plain, described);
}

#[test]
fn thousands_of_boards_give_no_more_rows_than_the_limit() {
    let boards = Vec::from_iter((0..4000).map(|n| own_board(&format!("b{n:04}"), "")));
    let mut player = Player::with_files(&boards);
    player.press("Options Quick");
    player.fit_list(7, 20);
    player.send(Intent::Scroll(2));
    assert_eq!(player.row_names().len(), 56);
    player.press("Row56");
    assert_eq!(player.text("BoardName"), "b0069");
}

#[test]
fn browsing_the_groups_loses_neither_the_chosen_board_nor_the_match_to_continue() {
    let mut player = Player::in_match("azure=human&moves=e2");
    let position = player.position();
    player.press("Menu Options Explosive Row2 Quick Strategic");
    assert_eq!(player.text("BoardName"), "Classic");
    player.press("Explosive");
    assert_eq!(player.text("BoardName"), "Pond");
    player.press("Back");
    assert_eq!(player.control("Continue").is_main, Some(true));
    assert_eq!(player.position(), position);
}

#[test]
fn a_board_that_is_dropped_on_the_game_is_offered_before_the_match_to_continue() {
    let mut player = Player::in_match("azure=human&moves=e2");
    let board = own_board("Mine", "");
    player.reload(std::slice::from_ref(&board));
    player.session.present(&board);
    assert_eq!(player.control("NewMatch").is_main, Some(true));
    player.keys("Enter");
    assert_eq!(player.record().id, "mine");
    player.play("c3");
    player.press("Menu");
    assert_eq!(player.control("Continue").is_main, Some(true));
}

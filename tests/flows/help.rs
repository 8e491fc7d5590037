//! The help screen, which states and demonstrates the rule of the current board.

use crate::prelude::*;
use bloom_rules::{Board, Position};
use bloom_session::accessibility::{Item, ItemKind, ReadableWidget, Reader};

const V1_GUIDE: &str = include_str!("../../game/content/tests/samples/v1.guide");

fn help_on(board: &str, overlay: &[DataFile]) -> Player {
    let mut player = Player::with_files(overlay);
    player.follow(&format!("board={board}&azure=human"));
    player.press("Help");
    player
}

/// The demo's position and its marked move, read as a screen reader would.
fn demo_position(player: &Player) -> Option<(Position, String)> {
    let (session, board) = (&player.session, player.session.layout().board().clone());
    let reading =
        Reader::default().follow(session, &session.panel(), || vec![ReadableWidget::Stage])?;
    let ItemKind::Board { rows, .. } = &reading.items[0].kind else {
        panic!("no board in {reading:?}");
    };
    let shown = rows
        .iter()
        .flatten()
        .find(|it| it.name.contains("the move shown"))?;
    let mark = |item: &Item| match item.name.split(", ").nth(1) {
        Some("amber") => 'x',
        Some("azure") => 'o',
        _ => '.',
    };
    let rows = Vec::from_iter(
        rows.iter()
            .map(|row| String::from_iter(row.iter().map(mark))),
    );
    let position = board.parse_position(&format!("{} x", rows.join("/")));
    Some((position.unwrap(), shown.id.clone()))
}

/// Each caption of one loop of the demo, with the position and the move that it is about.
fn demo(player: &mut Player) -> Vec<(String, Position, String)> {
    let mut scenes: Vec<(String, _, _)> = Vec::new();
    let deadline = player.now + 60.0;
    loop {
        assert!(player.now < deadline, "the demo doesn't loop");
        // Long steps, since only each scene's pause matters.
        player.advance(0.4);
        let caption = player.text("Caption");
        if scenes.last().is_some_and(|last| last.0 == caption) {
            continue;
        }
        if scenes.first().is_some_and(|first| first.0 == caption) {
            return scenes;
        }
        scenes.extend(demo_position(player).map(|(position, cell)| (caption, position, cell)));
    }
}

fn rules(board: &Board) -> impl PartialEq + std::fmt::Debug + use<> {
    (board.grid(), board.margin(), board.chain_margin())
}

#[test]
fn on_wildfire_the_rule_is_wildfires_and_on_the_usual_boards_the_guides() {
    let player = help_on("wildfire", &[]);
    assert_eq!(
        player.text("Rule"),
        "Plant a seed in any empty cell. An enemy cell beside it flips if at least 2 more of \
         your cells touch it than its own. A flipped cell attacks its neighbours, wave after \
         wave, and then even a tie flips."
    );
    let mut player = help_on("classic", &[]);
    assert_contains(player.text("Rule"), "Ties hold.");
    assert!(demo(&mut player)[1].0.ends_with("ties hold."));
}

#[test]
fn for_any_margins_each_caption_counts_what_the_demo_shows_and_is_the_least_that_does_it() {
    let mut all = Vec::new();
    for (grid, most) in [("Hex", 6), ("Square", 4)] {
        for first in 1..=most {
            all.extend((0..=most).map(|later| (grid, most, first, later)));
        }
    }
    // These are the margins of the built-in guide, which has its own captions.
    all.retain(|&it| it != ("Hex", 6, 1, 1));
    let board = |&(grid, _, first, later): &(&str, usize, usize, usize)| {
        let rules = format!("game: Bloom, grid: {grid}, margin: {first}, chain_margin: {later}");
        let text = format!("(version: 1, name: \"Mine\", {rules}, rows: [\"x . o\"])");
        data_file(&format!("{grid}-{first}-{later}.board"), text)
    };
    let mut player = Player::with_files(&Vec::from_iter(all.iter().map(board)));
    for (grid, most, first, later) in all {
        let id = format!("{grid}-{first}-{later}");
        player.follow(&format!("board={id}&azure=human"));
        player.press("Help");
        let rule = player.text("Rule");
        assert_eq!(
            rule.contains(&format!("at least {first} more")),
            first > 1,
            "{rule}"
        );
        assert_eq!(rule.contains("even a tie flips"), later == 0, "{rule}");
        let names_later =
            rule.contains(&format!("takes {later} more")) || rule.contains("one more");
        assert_eq!(names_later, later > 0 && later != first, "{rule}");

        let scenes = demo(&mut player);
        // With a higher margin, no cell that falls has a friend beside it.
        assert_eq!(scenes.len(), if first + 2 <= most { 3 } else { 2 }, "{id}");
        for (index, (caption, before, cell)) in scenes.into_iter().enumerate() {
            assert_eq!(rules(before.board()), rules(player.position().board()));
            let played = before.replay([cell]).unwrap().remove(0);
            let (contest, waves) = (before.contests(played.cell)[0], &played.waves);
            let [attackers, defenders] = match index {
                0 | 1 => [contest.attackers, contest.defenders],
                _ => {
                    let around = before.board().neighbours(waves[1].cells[0]);
                    let now = |&cell| match waves[0].cells.contains(&cell) {
                        true => Some(played.side),
                        false => before.tile(cell).owner,
                    };
                    [played.side, played.side.other()]
                        .map(|side| around.iter().filter(|it| now(it) == Some(side)).count())
                }
            };
            let counts = format!("{attackers} against {defenders} ");
            assert!(caption.contains(&counts), "{id}: {caption} in {before}");
            assert_eq!(
                attackers - defenders,
                [first, first - 1, later][index],
                "{id}"
            );
            assert_eq!(
                waves.is_empty(),
                caption.ends_with("the cell holds."),
                "{id}"
            );
        }
    }
}

#[test]
fn a_guide_serves_the_boards_whose_margins_its_own_has() {
    let fire = edited(
        "guides/bloom.guide",
        "margin: 1,",
        "margin: 2, chain_margin: 0,",
    );
    let fire = String::from_utf8_lossy(&fire.bytes).replace("Ties hold.", "Fire spreads.");
    let old = V1_GUIDE.replacen("rule: \"", "rule: \"Mine. ", 1);
    let overlay = [data_file("fire.guide", fire), data_file("bloom.guide", old)];
    let mut player = help_on("thicket", &overlay);
    assert_contains(player.text("Rule"), "Fire spreads.");
    let (caption, before, _) = demo(&mut player).remove(0);
    assert_starts(&caption, "One against none");
    assert_eq!(rules(before.board()), rules(player.position().board()));

    assert!(help_on("small", &overlay).text("Rule").starts_with("Mine."));
    assert!(
        help_on("pond", &overlay)
            .text("Rule")
            .ends_with("even a tie flips.")
    );
}

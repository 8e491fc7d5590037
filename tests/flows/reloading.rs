//! Reloading the page during a puzzle or a lesson.

use crate::player::{CHRISTMAS, Player, set_calendar};
use bloom_session::*;
use bloom_tests::pack::winter;

const DAY: i64 = 86_400_000;

/// A new run, at the address that this one shows.
fn reloaded(player: &Player) -> Player {
    let address = player.session.address().fragment.expect("an address");
    let mut next = player.next_run_with_additions();
    next.session.follow_address(&format!("#{address}"));
    next.collect();
    next
}

fn seen(player: &mut Player) -> impl PartialEq + std::fmt::Debug + use<> {
    player.wait(2.0);
    let session = &player.session;
    let picture = session.layout().board().clone();
    (
        session.screen(),
        session.panel().labels,
        picture,
        session.address().fragment,
    )
}

#[test]
fn a_reload_leads_back_to_the_puzzle_or_the_lesson() {
    let mut addresses = Vec::new();
    for (buttons, below) in [
        ("Puzzles Daily", Screen::Puzzles),
        ("Puzzles Path", Screen::Puzzles),
        ("Puzzles NextChapter Path Skip Skip", Screen::Puzzles),
        ("Puzzles MoreBloom Skip", Screen::Puzzles),
        ("Puzzles MoreBlocks", Screen::Puzzles),
        (
            "Puzzles PreviousChapter PreviousChapter Path Skip",
            Screen::Puzzles,
        ),
        ("Puzzles PreviousChapter Path", Screen::Puzzles),
        ("Learn", Screen::Menu),
    ] {
        let mut player = Player::at_menu();
        player.import_pack(&winter());
        player.tap("Back");
        player.tap(buttons);
        let mut next = reloaded(&player);
        assert_eq!(seen(&mut next), seen(&mut player), "{buttons}");
        assert_eq!(next.session.address(), player.session.address());
        assert!(!addresses.contains(&next.session.address()), "{buttons}");
        addresses.push(next.session.address());
        next.send(Intent::Back);
        assert_eq!(next.session.screen(), below);
    }
}

#[test]
fn a_reload_keeps_the_place_among_the_lessons_even_over_a_match() {
    let mut player = Player::following("board=blocks-4&azure=human&moves=a1");
    player.tap("Help Learn");
    let first = player.text("LessonName");
    let cells = player.session.layout().board().clone();
    for cell in cells.start().legal_moves() {
        player.play(&cells.cell_name(cell));
        if player.can(Control::named("Retry")) {
            player.tap("Retry");
        }
    }
    player.tap("NextLesson");
    assert_ne!(player.text("LessonName"), first);
    assert_eq!(seen(&mut reloaded(&player)), seen(&mut player));
}

#[test]
fn a_reloaded_puzzle_counts_as_it_would_have_and_leads_on_to_the_next() {
    let mut player = Player::at_menu();
    player.tap("Puzzles Path Skip Help");
    let mut next = reloaded(&player);
    next.solve_by_hints();
    next.tap("NextPuzzle");
    player.tap("Back Skip");
    assert_eq!(next.text("PuzzleStep"), player.text("PuzzleStep"));
    next.tap("Back");
    assert_eq!(next.text("PathLine"), "1 of 6 solved");
}

#[test]
fn a_daily_puzzle_outlasts_midnight_in_its_own_tab_and_is_todays_for_anyone_else() {
    let mut player = Player::at_menu();
    player.tap("Puzzles Daily");
    let yesterdays = seen(&mut player);
    set_calendar(CHRISTMAS + DAY);
    assert_eq!(seen(&mut reloaded(&player)), yesterdays);

    let mut friend = Player::following(&player.session.address().fragment.unwrap());
    let mut today = Player::at_menu();
    today.tap("Puzzles Daily");
    assert_eq!(seen(&mut friend), seen(&mut today));
}

#[test]
fn the_address_of_a_puzzle_that_is_not_here_says_so() {
    let mut player = Player::at_menu();
    player.import_pack(&winter());
    player.tap("Puzzles");
    let gone = player.session.address().fragment.unwrap();
    for address in [
        &gone,
        "puzzle=daily.x",
        "puzzle=",
        "puzzle=path.none",
        "lesson=none",
    ] {
        let mut other = Player::at_menu();
        other.session.follow_address(&format!("#{address}"));
        assert_eq!(other.session.screen(), Screen::Menu);
        assert_eq!(
            other.text("Notice"),
            "This link can't be opened. Its puzzle or lesson isn't here."
        );
    }
}

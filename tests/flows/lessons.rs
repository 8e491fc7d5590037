//! The lessons, and the counts that explain a capture.

use crate::prelude::*;
use bloom_content::lesson::Lesson;
use bloom_rules::Game;
use bloom_view::tags::TagKind;

/// The first cell that meets a lesson's task, or the first that fails it.
fn answer(lesson: &Lesson, is_right: bool) -> String {
    let start = lesson.start().unwrap();
    let mut cells = start.legal_moves().into_iter();
    let cell = cells.find(|&cell| lesson.is_met(&start.play(cell).unwrap()) == is_right);
    start.board().cell_name(cell.unwrap())
}

#[test]
fn a_first_time_player_is_offered_each_games_lessons_once_and_can_play_them_through() {
    let (library, mut player) = (Library::new(&[]), Player::at_menu());
    for (control, game) in [("ChooseBloom", Game::Bloom), ("ChooseBlocks", Game::Blocks)] {
        player.press(control);
        player.press("Learn");
        let lessons = Vec::from_iter(library.beginners_lessons(game).map(|it| &it.value));
        assert!((3..=5).contains(&lessons.len()));
        for lesson in lessons {
            for (is_right, words) in [(false, &lesson.retry), (true, &lesson.praise)] {
                assert_eq!(player.text("LessonText"), lesson.task);
                assert!(!player.can("NextLesson") && !player.can("Finish"));
                player.click(&answer(lesson, is_right));
                let ending = match (player.can("FirstMatch"), game) {
                    (false, _) => "",
                    (true, Game::Bloom) => " When the board is full, whoever has more cells wins.",
                    (true, Game::Blocks) => " To win a match, make every cell yours.",
                };
                assert_eq!(player.text("LessonText"), format!("{words}{ending}"));
                let marks = ["Right", "Wrong"].map(|name| player.label(name).is_some());
                assert_eq!(marks, [is_right, !is_right]);
                let onward = ["Retry", "NextLesson", "Finish"]
                    .into_iter()
                    .find(|&control| player.can(control));
                player.press(onward.unwrap());
            }
        }
        assert_eq!(player.screen(), Screen::Menu);
        assert!(!player.can("Learn"));
    }
    let mut next = player.next_run();
    assert!(!next.can("Learn"));
    next.press("Help Learn");
    assert_eq!(next.screen(), Screen::Lesson);
}

#[test]
fn the_last_lesson_leads_to_a_match_that_a_beginner_can_win() {
    let mut player = Player::at_menu();
    player.press("Learn");
    let library = player.library.clone();
    for lesson in library.beginners_lessons(Game::Bloom) {
        player.play(&answer(&lesson.value, true));
        if player.can("NextLesson") {
            player.press("NextLesson");
        }
    }
    assert_eq!(player.text("FirstMatchName"), "Play Seedling");
    player.press("FirstMatch");
    assert_eq!(
        player.link(),
        "board=small&amber=human&azure=seedling&seed=1&moves="
    );
}

#[test]
fn while_aiming_in_bloom_a_touched_enemy_shows_its_count() {
    let counts = |link, cell| {
        let mut player = Player::in_match(link);
        player.wait(1.0);
        player.point_at(Mouse, Move, cell);
        let tags = player.session.panel().tags.into_iter();
        Vec::from_iter(tags.map(|tag| (tag.text, tag.kind)))
    };
    assert_eq!(
        counts("moves=e2,e4", "e5"),
        [("1 v 0".into(), TagKind::Falls)]
    );
    assert_eq!(
        counts("moves=e2,e8", "e7"),
        [("1 v 1".into(), TagKind::Holds)]
    );
    // Two of these hold against the first wave, and fall to later ones.
    let cascade = "moves=e8,c7,c6,e6,f5,g5,g4,e2,f1,b9,d3,a9,g7,g3,b8,b7,f4,\
        h6,i5,i4,b4,a5,h4,h5,h3,h1,c4,d4,h2,e3,f2,i2,e4,d5";
    assert_eq!(
        counts(cascade, "c3"),
        ["3 v 2", "2 v 1", "3 v 1"].map(|text| (text.into(), TagKind::Falls))
    );
    assert_eq!(counts("board=blocks-4&moves=a1,b2", "b1"), []);
}

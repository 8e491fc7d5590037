//! Learning by playing.

use crate::player::Player;
use bloom_content::Library;
use bloom_rules::Game;
use bloom_session::*;

#[test]
fn a_first_time_player_is_offered_each_game_s_lessons_once_and_can_play_them_through() {
    let (library, mut player) = (Library::new(&[]), Player::at_menu());
    for (control, game) in [
        (Control::ChooseBloom, Game::Bloom),
        (Control::ChooseBlocks, Game::Blocks),
    ] {
        player.press_all(&[control, Control::Learn]);
        let lessons: Vec<_> = library
            .lessons()
            .iter()
            .map(|entry| &entry.value)
            .filter(|lesson| lesson.game() == game)
            .collect();
        assert!((3..=5).contains(&lessons.len()));
        for lesson in lessons {
            let start = lesson.start().unwrap();
            for (is_right, words) in [(false, &lesson.retry), (true, &lesson.praise)] {
                assert_eq!(player.label(Label::LessonText).as_ref(), Some(&lesson.task));
                assert!(!player.can(Control::NextLesson) && !player.can(Control::Finish));
                let cell = start
                    .legal_moves()
                    .into_iter()
                    .find(|&cell| lesson.is_met(&start.play(cell).unwrap()) == is_right);
                player.click(&start.board().cell_name(cell.unwrap()));
                assert_eq!(player.label(Label::LessonText).as_ref(), Some(words));
                let marks =
                    ["Right", "Wrong"].map(|name| player.label(Label::named(name)).is_some());
                assert_eq!(marks, [is_right, !is_right]);
                let onward = [Control::Retry, Control::NextLesson, Control::Finish]
                    .into_iter()
                    .find(|&control| player.can(control));
                player.press(onward.unwrap());
            }
        }
        assert_eq!(
            (player.session.screen(), player.can(Control::Learn)),
            (Screen::Menu, false)
        );
    }
    let mut next = player.next_run();
    assert!(!next.can(Control::Learn));
    next.press_all(&[Control::Help, Control::Learn]);
    assert_eq!(next.session.screen(), Screen::Lesson);
}

#[test]
fn the_last_lesson_leads_to_a_match_that_a_beginner_can_win() {
    let mut player = Player::at_menu();
    player.tap("Learn");
    let lessons = player.library.lessons().to_vec();
    for lesson in lessons
        .iter()
        .filter(|lesson| lesson.value.game() == Game::Bloom)
    {
        let start = lesson.value.start().unwrap();
        let solves = |&cell: &_| lesson.value.is_met(&start.play(cell).unwrap());
        player.play(
            &start
                .board()
                .cell_name(start.legal_moves().into_iter().find(solves).unwrap()),
        );
        if player.can(Control::NextLesson) {
            player.tap("NextLesson");
        }
    }
    assert_eq!(player.text("FirstMatchName"), "Play Seedling");
    player.tap("FirstMatch");
    assert_eq!(
        player.session.link().unwrap(),
        "board=small&amber=human&azure=seedling&seed=1&moves="
    );
}

#[test]
fn while_aiming_in_bloom_a_touched_enemy_shows_its_count() {
    let counts = |link, cell| {
        let mut player = Player::in_match(link);
        player.wait(1.0);
        player.point_at(Source::Mouse, Phase::Move, cell);
        player
            .session
            .panel()
            .tags
            .into_iter()
            .map(|tag| (tag.text, tag.kind))
            .collect::<Vec<_>>()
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

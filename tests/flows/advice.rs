//! Hints, and the review of a finished match.

use crate::player::Player;
use bloom_session::*;

#[test]
fn a_hint_names_the_best_move_and_its_gain_and_then_shades_every_legal_cell() {
    for link in ["board=small&moves=c2,c3", "board=blocks-4&moves=a1,b1"] {
        let mut player = Player::in_match(link);
        player.wait(1.0);
        let outlines = |player: &Player| player.session.picture().shapes(Layer::Outlines).len();
        let before = outlines(&player);
        player.press(Control::Hint);
        assert_eq!(player.label(Label::Turn).unwrap(), "Looking...");
        let best = player
            .question
            .clone()
            .unwrap()
            .answer(&|| false)
            .cell
            .unwrap();
        player.wait(0.1);

        let position = player.position();
        let gain = position.play(best).unwrap().after.count(position.turn())
            - position.count(position.turn());
        assert_eq!(
            player.label(Label::Turn).unwrap(),
            format!("Try {}, for +{gain}", position.board().cell_name(best))
        );
        player.press(Control::Hint);
        assert_eq!(outlines(&player), before + 1 + position.legal_moves().len());
        player.press(Control::Hint);
        assert_eq!((outlines(&player), player.moves().len()), (before, 2));
    }
}

#[test]
fn a_move_drops_a_hint_that_is_still_being_looked_for() {
    let mut player = Player::in_match("board=small");
    player.computer_answers = false;
    player.key("t");
    let late = player.question.clone().unwrap().answer(&|| false);
    player.click("c3");
    player.send(Intent::Answer(late));
    player.wait(3.0);
    assert_eq!(
        (player.moves().len(), player.can(Control::Hint)),
        (1, false)
    );
}

fn reviewing(link: &str) -> Player {
    let mut player = Player::in_match(link);
    player.play_to_the_end();
    player.press(Control::Review);
    player
}

#[test]
fn a_review_fills_in_off_the_frame_marks_the_costly_moves_and_ends_exact() {
    for link in [
        "board=medium&azure=ruthless",
        "board=blocks-4&azure=ruthless",
    ] {
        let mut player = reviewing(link);
        assert!(
            player
                .label(Label::MoveLine)
                .unwrap()
                .ends_with("0% weighed")
                && !player.session.is_resting()
        );
        player.wait(2.0);
        let (chart, moves) = (player.session.panel().chart, player.moves());
        assert!(chart.leads.len() == moves.len() && chart.leads.iter().all(Option::is_some));
        let winner = player.position().winner().unwrap();
        assert_eq!(
            chart.leads[moves.len() - 1].unwrap() > 0.0,
            winner == bloom_rules::Side::Amber
        );

        player.press(Control::NextMistake);
        let shown = player.session.panel().chart.shown;
        assert!(
            chart.marks.contains(&shown)
                && player.label(Label::Verdict).unwrap().contains("was better")
        );
        assert!(
            player
                .label(Label::MoveName)
                .unwrap()
                .ends_with(&moves[shown])
        );
        (0..moves.len()).for_each(|_| player.key("ArrowRight"));
        assert!(
            player
                .label(Label::Verdict)
                .unwrap()
                .contains(&format!("Exact: with best play {winner} now wins"))
        );
    }
}

#[test]
fn the_chart_scrubs_and_play_goes_on_from_any_move() {
    let mut player = reviewing("board=small");
    let whole = player.moves();
    let chart = Rect {
        corner: Vec2::new(100.0, 0.0),
        size: Vec2::new(160.0, 50.0),
    };
    player.send(Intent::Arrange(Places {
        controls: vec![(Control::Chart, chart)],
        ..Places::default()
    }));
    let (source, phase, over) = (Source::Mouse, Phase::Down, Some(Control::Chart));
    player.send(Intent::Pointer(Pointer {
        source,
        phase,
        at: Vec2::new(140.0, 9.0),
        over,
    }));
    player.press(Control::PlayFromHere);
    assert_eq!(
        (player.session.screen(), player.moves()),
        (Screen::Match, whole[..4].to_vec())
    );
    assert!(player.question.is_none() && player.can(Control::Redo));
}

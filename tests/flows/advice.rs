//! Hints, and the review of a finished match.

mod help;
mod truth;

use crate::player::{Player, file};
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
        player.wait(0.1);
        let headline = player.text("Turn");
        let best = player
            .position()
            .board()
            .parse_cell(&headline[4..6])
            .unwrap();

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

/// Each legal cell's name, and how brightly the hint shades it.
fn shades(player: &Player) -> Vec<(String, f32)> {
    let (layout, picture) = (player.session.layout(), player.session.picture());
    // They are drawn last, but for the best move's ring.
    let outlines = picture.shapes(Layer::Outlines).iter().rev().skip(1);
    let shades = outlines.take(player.position().legal_moves().len());
    let shade = |shape: &Shape| {
        let cell = layout.cell_at(shape.centre).unwrap();
        (layout.board().cell_name(cell), shape.colour.max_element())
    };
    shades.map(shade).collect()
}

/// The hint's headline and reason, after one more press.
fn next_hint(player: &mut Player) -> [String; 2] {
    player.tap("Hint");
    player.wait_until(|player| player.text("Turn") != "Looking...");
    [player.text("Turn"), player.text("Advice")]
}

#[test]
fn on_the_small_board_the_first_moves_that_win_are_the_brightest() {
    let mut player = Player::in_match("board=small");
    player.wait(1.0);
    next_hint(&mut player);
    let [_, reason] = next_hint(&mut player);
    assert_eq!(reason, "The brighter a cell, the better the move.");
    let shades = std::collections::BTreeMap::from_iter(shades(&player));
    let brightest = shades.values().copied().fold(0.0, f32::max);
    for winning in ["d1", "b2", "d4"] {
        assert_eq!(shades[winning], brightest, "{shades:?}");
    }
    for losing in ["c2", "c4"] {
        assert!(shades[losing] < brightest / 4.0, "{shades:?}");
    }
}

#[test]
fn under_the_swap_rule_a_first_move_that_would_win_loses() {
    let mut player = Player::in_match("board=small&swap=1");
    let [_, reason] = next_hint(&mut player);
    assert_eq!(reason, "With best play, Calm still wins, by one cell.");

    let mut player = Player::in_match("board=small&swap=1&moves=b5,swap");
    player.tap("More Resign");
    let verdict = "A best move. With best play, Calm now wins by one cell.";
    assert_eq!(
        titled_verdicts(&mut player),
        [("You play b5".into(), verdict.into())]
    );
}

#[test]
fn where_nothing_is_proved_the_advice_says_only_how_things_look() {
    let oracle = bloom_tests::built_in_text("tiers/oracle.tier");
    let quick = [file("oracle.tier", oracle.replace("10000000", "300000"))];
    let is_hedged = |text: &str| text.contains("look") || text.contains("seems");
    for (link, reason) in [
        ("azure=human", "It saves a cell"),
        ("azure=human&swap=1", "It looks even"),
        ("board=blocks-5&azure=human&swap=1", "It looks even"),
    ] {
        let mut player = Player::with(Host::DESKTOP, &quick);
        player.follow(link);
        let [_, first] = next_hint(&mut player);
        assert!(first.contains(reason), "{link}: {first}");
        assert!(next_hint(&mut player)[1].starts_with("An estimate"));
        for _ in 0..6 {
            player.wait(2.0);
            player.click_any_legal_cell();
        }
        player.tap("More Resign");
        for verdict in verdicts(&mut player) {
            let quality = verdict.split(". ").next().unwrap();
            let claims_more = verdict.contains("best play") || verdict.contains("best reply");
            assert!(is_hedged(quality) && !claims_more, "{link}: {verdict}");
        }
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
        player.wait_until(|player| !player.text("MoveLine").contains("weighed"));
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
        let outlook = [
            "With best play, you now win",
            "With best play, Ruthless now wins",
        ];
        assert!(player.text("Verdict").contains(outlook[winner.index()]));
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

    player.resize(900.0, 700.0, 1.0);
    let position = player.position();
    let mut others = position
        .legal_moves()
        .into_iter()
        .map(|cell| position.board().cell_name(cell));
    player.play(&others.find(|name| *name != whole[4]).unwrap());
    assert_eq!(
        player.stored()[1..],
        [whole.join(" ")],
        "the finished match stays whole"
    );
}

const LOST: &str =
    "#board=small&amber=human&azure=calm&moves=c2,a3,b5,a4,d1,b3,c4,b2,c3,d4,e1,e3,a5,b4,e2,d2,d3";

/// The verdict on each move, once all are in.
fn verdicts(player: &mut Player) -> Vec<String> {
    Vec::from_iter(titled_verdicts(player).into_iter().map(|(_, it)| it))
}

/// Each move's heading and verdict, once all are in.
fn titled_verdicts(player: &mut Player) -> Vec<(String, String)> {
    player.wait_until(|player| player.session.screen() == Screen::Result);
    player.tap("Review");
    player.wait_until(|player| !player.text("MoveLine").contains("weighed"));
    let count = player.moves().len();
    let verdict = |_| {
        let text = (player.text("MoveName"), player.text("Verdict"));
        player.key("ArrowRight");
        text
    };
    (0..count).map(verdict).collect()
}

#[test]
fn a_review_is_exact_wherever_a_second_can_solve_the_position() {
    let verdicts = verdicts(&mut Player::following(LOST));
    assert!(
        verdicts[0].starts_with("This throws away a win"),
        "{}",
        verdicts[0]
    );
    assert!(verdicts[4].starts_with("A best move."), "{}", verdicts[4]);
    assert!(
        verdicts[6].contains("was better, by 8 cells."),
        "{}",
        verdicts[6]
    );
    assert!(
        verdicts
            .iter()
            .all(|verdict| verdict.contains("With best play"))
    );
}

#[test]
fn a_review_shows_the_better_move_and_the_reply_that_punishes_mine() {
    let mut player = Player::following(LOST);
    player.wait(1.0);
    player.tap("Review");
    player.wait_until(|player| player.can(Control::named("ShowReply")));
    let verdict = player.text("Verdict");
    assert_eq!(player.text("MoveName"), "You play c2");
    let mut previewed = |view| {
        player.wait(1.0);
        player.tap(view);
        let (layout, picture) = (player.session.layout(), player.session.picture());
        // The aimed cell's outline is drawn last.
        let outline = picture.shapes(Layer::Outlines).last().unwrap();
        layout
            .board()
            .cell_name(layout.cell_at(outline.centre).unwrap())
    };
    let [better, reply, played] = ["ShowBetter", "ShowReply", "ShowPlayed"].map(&mut previewed);
    assert!(
        verdict.contains(&format!(
            "{better} was better. Calm's best reply is {reply}."
        )),
        "{verdict}"
    );
    assert_eq!(played, "c2");
}

#[test]
fn no_review_blames_a_move_that_the_hint_gave() {
    for board in ["medium", "blocks-4"] {
        let mut player = Player::in_match(&format!("board={board}&azure=sharp&seed=3"));
        while player.position().winner().is_none() {
            assert!(player.moves().len() < 200);
            player.key("t");
            player.wait_until(|player| player.text("Turn").starts_with("Try"));
            let advice = player.text("Advice");
            assert!(advice.ends_with('.'), "a hint gives its reason: {advice:?}");
            player.click(&player.text("Turn")[4..6]);
            player.wait_until(|player| {
                player.can(Control::Hint) || player.position().winner().is_some()
            });
            player.wait(4.0);
        }
        for verdict in verdicts(&mut player).iter().step_by(2) {
            assert!(!verdict.contains("better"), "{board}: {verdict}");
        }
    }
}

#[test]
fn a_weak_tier_with_a_high_rank_weakens_no_advice() {
    let weak = bloom_tests::built_in_text("tiers/seedling.tier").replace("rank: 10", "rank: 99");
    let [usual, beside_it] = [&[][..], &[file("weak.tier", weak)]].map(|overlay| {
        let mut player = Player::with(Host::DESKTOP, overlay);
        player.follow("moves=e2,e8");
        player.computer_answers = false;
        player.key("t");
        let proof = player.question.take().unwrap();
        player.send(Intent::Answer(proof.answer(&|| false)));
        let hint = player.question.clone().unwrap();
        player.follow(LOST);
        player.wait(1.0);
        player.tap("Review");
        (
            player.library.tiers().last().unwrap().id.clone(),
            hint,
            player.question.unwrap(),
        )
    });
    assert_eq!([usual.0, beside_it.0], ["oracle", "weak"]);
    assert_eq!((usual.1, usual.2), (beside_it.1, beside_it.2));
}

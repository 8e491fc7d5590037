//! What a move looks and sounds like.

use crate::player::Player;
use bloom_session::*;

/// A match of two people, one move before a cascade of at least this many waves, and that move.
fn before_a_cascade(board: &str, waves: usize) -> (Player, String, usize) {
    let board_entry = bloom_content::Library::new(&[])
        .board(board)
        .unwrap()
        .value
        .board
        .clone();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..1000 {
        let (mut position, mut moves) = (board_entry.start(), Vec::new());
        while let Some(cell) = random.choice(position.legal_moves()) {
            let played = position.play(cell).unwrap();
            if played.waves.len() >= waves && played.after.winner().is_none() {
                let mut player = Player::in_match(&format!(
                    "board={board}&azure=human&moves={}",
                    moves.join(",")
                ));
                player.wait(1.0);
                return (player, board_entry.cell_name(cell), played.waves.len());
            }
            moves.push(board_entry.cell_name(cell));
            position = played.after;
        }
    }
    panic!("no random match on {board} has a cascade of {waves} waves");
}

#[test]
fn a_cascade_counts_up_wave_by_wave_in_rising_tones() {
    let (mut player, cell, waves) = before_a_cascade("classic", 4);
    player.click(&cell);
    let mut scores = Vec::new();
    for _ in 0..180 {
        scores.push(player.label(Label::AmberScore));
        player.wait(1.0 / 60.0);
    }
    scores.dedup();
    assert_eq!(scores.len(), waves + 1);
    let pitches: Vec<_> = player
        .sounds
        .iter()
        .filter(|cue| cue.voice == Voice::Flip)
        .map(|cue| cue.pitch)
        .collect();
    assert_eq!(pitches.len(), waves);
    let semitones = pitches.iter().map(|pitch| (12.0 * pitch.log2()).round());
    assert_eq!(
        Vec::from_iter(semitones),
        [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0]
    );
}

#[test]
fn a_cascade_is_one_phrase_of_evenly_spaced_notes_that_a_skip_hushes() {
    let (mut player, cell, waves) = before_a_cascade("classic", 4);
    player.click(&cell);
    let [notes] = &player.phrases.clone()[..] else {
        panic!("{:?}", player.phrases);
    };
    assert_eq!((notes[0].cue.voice, notes.len()), (Voice::Place, waves + 1));
    let gaps = Vec::from_iter(
        notes[1..]
            .windows(2)
            .map(|pair| pair[1].after - pair[0].after),
    );
    assert!(
        gaps.iter()
            .all(|gap| (gap - gaps[0]).abs() < 1e-4 && *gap > 0.25),
        "{gaps:?}"
    );

    player.wait(0.5);
    player.point(Source::Mouse, Phase::Down, Vec2::ONE);
    assert_eq!(player.phrases[1..], [[]]);
}

#[test]
fn each_wave_comes_from_its_attackers_outgrows_the_last_and_leaves_its_count() {
    let (mut player, cell, waves) = before_a_cascade("classic", 4);
    let before = player.position();
    let stems = player.session.picture().shapes(Layer::Stems).len();
    player.click(&cell);
    player.wait(0.2);
    assert!(
        player.session.picture().shapes(Layer::Stems).len() > stems + 1,
        "sparks fly"
    );

    let (mut sizes, mut counts) = (vec![0.0; waves], Vec::new());
    for _ in 0..200 {
        for burst in player.session.picture().scene.bursts {
            if burst.happening.moment == Moment::Flip {
                assert_eq!(burst.happening.side, before.turn());
                sizes[burst.happening.wave] = burst.unit;
            }
        }
        let tags = player.session.panel().tags.into_iter();
        let count = |text: &str| text.strip_prefix('×').unwrap().parse::<usize>().unwrap();
        counts.extend(tags.map(|tag| count(&tag.text)));
        player.wait(1.0 / 60.0);
    }
    assert!(sizes[..4].is_sorted_by(|a, b| a < b), "{sizes:?}");
    let enemy = before.turn().other();
    let taken = before.count(enemy) - player.position().count(enemy);
    assert!(
        counts.iter().filter(|&&count| count == taken).count() > 30,
        "it lingers"
    );
    counts.dedup();
    assert!(counts.len() == waves && counts.is_sorted(), "{counts:?}");
}

#[test]
fn what_the_opponent_took_stays_marked_and_a_press_replays_it_with_its_counts() {
    let mut player = Player::in_match("azure=human&moves=a5,e4");
    let outlines = |player: &Player| player.session.picture().shapes(Layer::Outlines).to_vec();
    player.wait(1.0);
    player.click("f4");
    assert_eq!(player.text("Advice"), "", "not before it has been seen");
    player.wait(20.0);
    assert_eq!(
        player.text("Advice"),
        "Amber took 1 cell. Press it to see how."
    );
    let marked = outlines(&player);
    assert_eq!(
        Vec::from_iter(marked.iter().map(|line| line.centre)),
        ["e4", "f4"].map(|cell| player.centre(cell))
    );

    player.click("e4");
    player.wait(0.5);
    let counts = player.session.panel().tags;
    assert_eq!(
        (counts[0].text.as_str(), counts[0].at),
        ("1 v 0", player.centre("e4"))
    );
    assert_eq!(player.text("AzureScore"), "2");
    player.wait(4.0);
    assert_eq!((outlines(&player), player.moves().len()), (marked, 3));

    player.play("a9");
    player.wait(2.0);
    assert_eq!(
        (outlines(&player).len(), player.text("Advice").as_str()),
        (1, "")
    );
    player.press(Control::Undo);
    assert!(player.text("Advice").starts_with("Amber took 1"));
}

#[test]
fn a_long_cascade_speeds_up_to_fit_three_seconds_and_its_pips_travel() {
    let (mut player, cell, _) = before_a_cascade("blocks-8", 20);
    player.click(&cell);
    player.wait(0.17);
    let (layout, picture) = (player.session.layout(), player.session.picture());
    let is_between_tiles = |pip: &Shape| {
        layout
            .board()
            .cells()
            .all(|cell| layout.centre(cell).distance(pip.centre) > 0.6 * layout.radius())
    };
    assert!(picture.shapes(Layer::Cores).iter().any(is_between_tiles));

    player.wait(3.0);
    let end = player.position();
    assert_eq!(
        player.label(Label::AmberScore).unwrap(),
        end.count(bloom_rules::Side::Amber).to_string()
    );
    let pips: usize = end
        .board()
        .cells()
        .map(|cell| usize::from(end.tile(cell).pips))
        .sum();
    assert_eq!(player.session.picture().shapes(Layer::Cores).len(), pips);
    assert!(player.sounds.iter().all(|cue| cue.pitch <= 4.0));
}

#[test]
fn a_tile_about_to_spill_has_a_lit_rim() {
    let mut player = Player::in_match("board=blocks-4&azure=human&moves=a1,b2,c3");
    player.wait(1.0);
    let picture = player.session.picture();
    let has_rim = |cell| {
        picture
            .shapes(Layer::Outlines)
            .iter()
            .any(|line| line.centre == player.centre(cell))
    };
    assert!(has_rim("a1") && !has_rim("b2"));
}

#[test]
fn the_win_sweep_swells_the_bloom_and_pulses_once_before_the_card() {
    let mut player = Player::in_match("board=small&amber=calm&seed=1");
    let (mut blooms, mut aberrations) = (Vec::new(), Vec::new());
    player.wait_until(|player| {
        let effects = player.session.picture().effects;
        assert!(effects.aberration == 0.0 || player.position().winner().is_some());
        blooms.push(effects.bloom);
        aberrations.push(effects.aberration > 0.0);
        player.session.screen() != Screen::Match
    });
    let post = &player.session.theme().post;
    assert!((blooms.into_iter().fold(0.0, f32::max) - post.bloom.swell).abs() < 0.01);
    assert_eq!(player.session.picture().effects.bloom, post.bloom.intensity);
    aberrations.dedup();
    assert_eq!(aberrations, [false, true, false]);
}

#[test]
fn at_rest_only_cores_are_brighter_than_the_threshold() {
    let (mut player, cell, _) = before_a_cascade("classic", 3);
    player.point_at(Source::Mouse, Phase::Move, &cell);
    let picture = player.session.picture();
    let glows = |shape: &Shape| {
        shape.colour.max(shape.second).truncate().max_element() > picture.effects.threshold
    };
    assert!(picture.shapes(Layer::Cores).iter().all(glows));
    for layer in [Layer::Sky, Layer::Tiles, Layer::Outlines, Layer::Strokes] {
        assert!(!picture.shapes(layer).iter().any(glows), "{layer:?}");
    }
}

#[test]
fn a_winning_cascade_names_no_winner_until_its_last_wave() {
    let mut player = Player::in_match("board=blocks-5&amber=sharp&azure=sharp&seed=4");
    player.wait_until(|player| player.position().winner().is_some());
    let winner = player.position().winner().unwrap();
    let score = [Label::AmberScore, Label::AzureScore][winner.index()];
    let (mut headlines, mut counts) = (Vec::new(), Vec::new());
    player.wait_until(|player| {
        let (panel, headline) = (player.session.panel(), player.text("Turn"));
        let count: f32 = panel.label(score).unwrap().parse().unwrap();
        let has_won = headline.ends_with("wins");
        assert!(
            panel.shares[winner.index()] <= count / 25.0 + 1e-4,
            "the bar is ahead"
        );
        assert!(!has_won || count == 25.0, "{headline} with {count}");
        assert!(player.announced.iter().all(|text| !text.contains("wins")));
        headlines.push(headline);
        counts.push(count);
        has_won
    });
    headlines.dedup();
    counts.dedup();
    assert!(counts.len() > 3 && counts.is_sorted(), "{counts:?}");
    let taken = headlines
        .iter()
        .filter(|headline| headline.contains(" takes "));
    assert!(taken.count() > 2, "{headlines:?}");

    player.wait_until(|player| player.session.screen() == Screen::Result);
    assert!(player.announced.last().unwrap().ends_with(" wins."));
}

#[test]
fn the_garden_and_a_cascade_move_at_every_frame_of_a_60_or_144_hz_display() {
    for rate in [60.0, 144.0] {
        let (mut player, cell, _) = before_a_cascade("classic", 4);
        player.click(&cell);
        let pictures = Vec::from_iter((0..(0.4 * rate) as usize).map(|_| {
            player.now += 1.0 / rate;
            player.session.advance(player.now);
            player.session.picture()
        }));
        for pair in pictures.windows(2) {
            let frames = (pair[1].scene.time - pair[0].scene.time) * rate;
            assert!((frames - 1.0).abs() < 1e-6, "{frames} at {rate} Hz");
            assert_ne!(pair[0].shapes(Layer::Tiles), pair[1].shapes(Layer::Tiles));
        }
    }
}

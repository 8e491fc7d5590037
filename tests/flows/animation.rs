//! What a move looks and sounds like.

use crate::prelude::*;
use bloom_view::paint::{Moment, Shape};
use bloom_view::sound::SoundCommand;

/// Finds a move that starts a cascade of at least `waves` waves. Returns a player who is about to
/// make that move, its cell, and the number of waves.
fn before_a_cascade(board: &str, waves: usize) -> (Player, String, usize) {
    let shape = Library::shipped_board(board).unwrap().value.board;
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..1000 {
        let (mut position, mut moves) = (shape.start(), Vec::new());
        while let Some(cell) = rng.choice(position.legal_moves()) {
            let played = position.play(cell).unwrap();
            if played.waves.len() >= waves && played.after.winner().is_none() {
                let link = format!("board={board}&azure=human&moves={}", moves.join(","));
                let mut player = Player::in_match(&link);
                player.wait(1.0);
                return (player, shape.cell_name(cell), played.waves.len());
            }
            moves.push(shape.cell_name(cell));
            position = played.after;
        }
    }
    panic!("no rng match on {board} has a cascade of {waves} waves");
}

#[test]
fn a_cascade_counts_up_wave_by_wave_in_rising_tones() {
    let (mut player, cell, waves) = before_a_cascade("classic", 4);
    player.click(&cell);
    let mut scores = Vec::new();
    for _ in 0..180 {
        scores.push(player.label("AmberScore"));
        player.wait(1.0 / 60.0);
    }
    scores.dedup();
    assert_eq!(scores.len(), waves + 1);
    let mut flips = player.notes();
    flips.retain(|note| note.cue.voice == Voice::Flip);
    assert_eq!(flips.len(), waves);
    let semitones = flips.iter().map(|it| (12.0 * it.cue.pitch.log2()).round());
    assert_eq!(
        Vec::from_iter(semitones),
        [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0]
    );
}

#[test]
fn a_cascade_is_one_command_of_evenly_spaced_notes_and_a_skip_stops_them() {
    let (mut player, cell, waves) = before_a_cascade("classic", 4);
    player.click(&cell);
    let [SoundCommand::Play(notes)] = &player.sounds.clone()[..] else {
        panic!("{:?}", player.sounds);
    };
    assert_eq!((notes[0].cue.voice, notes.len()), (Voice::Place, waves + 1));
    let gaps = Vec::from_iter(notes[1..].windows(2).map(|it| it[1].after - it[0].after));
    let is_even = |gap: &f32| (gap - gaps[0]).abs() < 1e-4 && *gap > 0.25;
    assert!(gaps.iter().all(is_even), "{gaps:?}");

    player.wait(0.5);
    player.point(Mouse, Down, Vec2::ONE);
    assert_eq!(player.sounds[1..], [SoundCommand::Stop]);
}

#[test]
fn each_wave_comes_from_its_attackers_is_larger_than_the_last_and_shows_its_count() {
    let (mut player, cell, waves) = before_a_cascade("classic", 4);
    let before = player.position();
    let stems = player.shapes(Layer::Stems).len();
    player.click(&cell);
    player.wait(0.2);
    assert!(player.shapes(Layer::Stems).len() > stems + 1, "sparks fly");

    let (mut sizes, mut counts) = (vec![0.0; waves], Vec::new());
    for _ in 0..200 {
        for burst in player.session.picture().scene.bursts {
            if burst.event.moment == Moment::Flip {
                assert_eq!(burst.event.side, before.turn());
                sizes[burst.event.wave] = burst.unit;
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
    let outlines = |player: &Player| player.shapes(Layer::Outlines);
    player.wait(1.0);
    player.click("f4");
    assert_eq!(player.text("Advice"), "", "not before it has been seen");
    player.wait(20.0);
    assert_eq!(
        player.text("Advice"),
        "Amber flipped 1 cell. Press it to see how."
    );
    let marked = outlines(&player);
    assert_eq!(
        Vec::from_iter(marked.iter().map(|line| line.centre)),
        ["e4", "f4"].map(|cell| player.centre(cell))
    );

    player.click("e4");
    player.wait(0.5);
    let counts = player.session.panel().tags;
    assert_eq!(counts[0].text, "1 v 0");
    assert_eq!(counts[0].at, player.centre("e4"));
    assert_eq!(player.text("AzureScore"), "2");
    player.wait(4.0);
    assert_eq!((outlines(&player), player.moves().len()), (marked, 3));

    player.play("a9");
    player.wait(2.0);
    assert_eq!(outlines(&player).len(), 1);
    assert_eq!(player.text("Advice"), "");
    player.press("Undo");
    assert_starts(player.text("Advice"), "Amber flipped 1");
}

#[test]
fn a_long_cascade_speeds_up_to_fit_three_seconds_and_its_pips_travel() {
    let (mut player, cell, _) = before_a_cascade("blocks-8", 20);
    player.click(&cell);
    player.wait(0.17);
    let (layout, picture) = (player.session.layout(), player.session.picture());
    let is_between_tiles = |pip: &Shape| {
        let distance = |cell| layout.centre(cell).distance(pip.centre);
        (layout.board().cells()).all(|cell| distance(cell) > 0.6 * layout.radius())
    };
    assert!(picture.shapes(Layer::Cores).iter().any(is_between_tiles));

    player.wait(3.0);
    let end = player.position();
    assert_eq!(
        player.text("AmberScore"),
        end.count(bloom_rules::Side::Amber).to_string()
    );
    let pips = |cell| usize::from(end.tile(cell).pips);
    let pips: usize = end.board().cells().map(pips).sum();
    assert_eq!(player.shapes(Layer::Cores).len(), pips);
    assert!(player.notes().iter().all(|note| note.cue.pitch <= 4.0));
}

#[test]
fn a_tile_about_to_spill_has_a_lit_rim() {
    let mut player = Player::in_match("board=blocks-4&azure=human&moves=a1,b2,c3");
    player.wait(1.0);
    let has_rim = |cell| player.has_shape(Layer::Outlines, cell);
    assert!(has_rim("a1") && !has_rim("b2"));
}

#[test]
fn the_mark_of_a_cell_just_taken_leaves_its_lit_rim_in_view() {
    // Azure's corner spills onto amber's b1, which fills it.
    let mut player = Player::in_match("board=blocks-4&azure=human&moves=b1,a1,d4,a1");
    player.wait(1.0);
    let outlines = player.shapes(Layer::Outlines).into_iter();
    let lines = Vec::from_iter(outlines.filter(|it| it.centre == player.centre("b1")));
    let [rim, mark] = lines[..] else {
        panic!("{lines:?}");
    };
    let gap = (mark.form.z - mark.form.w) - (rim.form.z + rim.form.w);
    assert!(gap > 0.05, "{gap}");
}

#[test]
fn the_losers_stems_stay_light_in_a_light_theme() {
    let moves = "c2,a3,b5,a4,d1,b3,c4,b2,c3,d4,e1,e3,a5,b4,e2,d2,d3";
    let mut player = Player::in_match(&format!("theme=dawn&board=small&azure=human&moves={moves}"));
    player.wait(5.0);
    let stems = player.shapes(Layer::Stems);
    assert!(!stems.is_empty());
    assert!(
        stems
            .iter()
            .all(|it| it.colour.truncate().max_element() > 0.7)
    );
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
        player.screen() != Screen::Match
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
    player.point_at(Mouse, Move, &cell);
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
    let score = ["AmberScore", "AzureScore"][winner.index()];
    let (mut headlines, mut counts) = (Vec::new(), Vec::new());
    player.wait_until(|player| {
        let (panel, headline) = (player.session.panel(), player.text("Turn"));
        let count: f32 = player.text(score).parse().unwrap();
        let has_won = headline.ends_with("wins");
        assert!(
            panel.shares[winner.index()] <= count / 25.0 + 1e-4,
            "the bar is ahead"
        );
        assert!(!has_won || count == 25.0, "{headline} with {count}");
        assert!(!player.has_announced("wins"));
        headlines.push(headline);
        counts.push(count);
        has_won
    });
    headlines.dedup();
    counts.dedup();
    assert!(counts.len() > 3 && counts.is_sorted(), "{counts:?}");
    let taken = headlines
        .iter()
        .filter(|headline| headline.contains(" flips "));
    assert!(taken.count() > 2, "{headlines:?}");

    player.wait_until(|player| player.screen() == Screen::Result);
    assert!(player.announced.last().unwrap().ends_with(" wins."));
}

#[test]
fn the_garden_and_a_cascade_move_at_every_frame_of_a_60_or_144_hz_display() {
    for rate in [60.0, 144.0] {
        let (mut player, cell, _) = before_a_cascade("classic", 4);
        player.click(&cell);
        let pictures = Vec::from_iter((0..(0.4 * rate) as usize).map(|_| {
            player.advance(1.0 / rate);
            player.session.picture()
        }));
        for pair in pictures.windows(2) {
            let frames = (pair[1].scene.time - pair[0].scene.time) * rate;
            assert!((frames - 1.0).abs() < 1e-6, "{frames} at {rate} Hz");
            assert_ne!(pair[0].shapes(Layer::Tiles), pair[1].shapes(Layer::Tiles));
        }
    }
}

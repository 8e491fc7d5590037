//! Invalid Fluent files: a mistake loses one message, and no file can crash or stall the game.

use crate::prelude::*;
use bloom_content::pack::Pack;
use bloom_content::words::{Message, Words};
use fastrand::Rng;

/// A French file whose third line is `middle`.
fn french(middle: &str) -> [DataFile; 1] {
    let text =
        format!("language-name = Français\nmenu-play = Jouer\n{middle}\nmenu-quit = Quitter");
    [data_file("fr.ftl", text)]
}

fn turn() -> Message {
    Message::new("turn").with("who", "you").with("name", "Sam")
}

#[test]
fn a_message_with_a_mistake_shows_in_english_and_is_remarked_on_and_the_rest_is_used() {
    for (middle, remark) in [
        (
            "trun = Va",
            "3:1: there is no message `trun`: the nearest is `turn`",
        ),
        (
            "turn = { $nmae }",
            "3:11: `turn` has no variable `$nmae`: did you mean `name`?",
        ),
        (
            "turn = { $name",
            "3:15: Expected a token starting with \"}\"",
        ),
        ("turn = {", "3:9: Expected an inline expression"),
        ("turn Va", "3:6: Expected a token starting with \"=\""),
        ("turn =\n .title = Va", "3:1: `turn` has no text"),
        (
            "turn =\n\tVa",
            "4:1: this line is indented with a tab, where Fluent needs spaces",
        ),
        (
            "turn = { \"\\u00é\" }",
            "3:11: `\\u` needs 4 hexadecimal digits",
        ),
        (
            "turn = { NUMBER($name) }",
            "3:10: there is no function `NUMBER`",
        ),
        (
            "turn = { -brand }",
            "3:11: `turn` refers to `-brand`, which is missing",
        ),
        (
            "turn = À { turn }",
            "3:12: `turn` refers to `turn`, which leads in a circle",
        ),
        (
            "turn = { -a(b: turn) }\n-a = A",
            "3:11: a term takes only arguments such as",
        ),
        (
            "turn = { 100000000000000000000000 ->\n [one] Un\n *[other] Va\n }",
            "3:10: a number may have 15 digits",
        ),
    ] {
        let files = french(middle);
        let library = Library::new(&Pack::read(&zip(&files)).unwrap().files);
        let [said] = library.skipped_messages() else {
            panic!("{middle}: {:?}", library.skipped_messages());
        };
        assert!(
            said.to_string().starts_with(&format!("fr.ftl:{remark}")),
            "{said}"
        );
        let words = library.words().in_language(&["fr"]);
        let said = ["menu-play".into(), turn(), "menu-quit".into()].map(|it| words.say(it));
        assert_eq!(said, ["Jouer", "Your turn", "Quitter"], "{middle}");
    }
}

#[test]
fn a_pack_with_a_message_that_the_game_no_longer_has_is_added() {
    let mut player = Player::at_menu();
    let pack = zip(&french("menu-of-long-ago = Jadis"));
    player.import("french.zip", &pack);
    let library = Library::new(&MountedPacks::read(&player.store).files);
    assert_eq!(
        library.words().in_language(&["fr"]).say("menu-play"),
        "Jouer"
    );
}

#[test]
fn a_language_whose_name_does_not_parse_goes_by_its_tag_and_leaves_english_alone() {
    let files = [data_file(
        "fr.ftl",
        "language-name = Fran}ais\nmenu-play = Jouer",
    )];
    assert_eq!(Pack::read(&zip(&files)).unwrap().changes().count(), 0);
    let english = Library::new(&files).words().clone();
    let french = english.in_language(&["fr"]);
    let said = [
        english.say("menu-play"),
        french.say("menu-play"),
        french.say("language-name"),
    ];
    assert_eq!(said, ["Play", "Jouer", "fr"]);
}

#[test]
fn an_empty_file_of_words_changes_nothing() {
    for text in ["", "\u{feff}", " \r\n\t\n", "# Still to do.\n"] {
        let library = Library::new(&[data_file("words/en/mine.ftl", text)]);
        assert_eq!(
            [library.problems(), library.skipped_messages()].concat(),
            []
        );
        assert_eq!(library.words(), &Words::default());
    }
}

#[test]
fn terms_and_references_work_across_files_up_to_the_limit() {
    let terms = format!(
        "-half = {}\n-go = {{ $form ->\n [polite] Allez\n *[other] Va\n }}",
        "é".repeat(500)
    );
    let [messages] = french(
        "menu-motto = { -half }{ -half }\nturn = { -go(form: \"polite\") }, { $name } : { menu-play }",
    );
    let library = Library::new(&[messages, data_file("fr/terms.ftl", terms)]);
    assert_eq!(
        [library.problems(), library.skipped_messages()].concat(),
        []
    );
    let words = library.words().in_language(&["fr"]);
    assert_eq!(words.say("menu-motto").chars().count(), 1000);
    assert_eq!(words.say(turn()), "Allez, Sam : Jouer");
}

#[test]
fn a_pack_whose_message_would_grow_past_a_limit_is_refused_with_the_file_named() {
    let doubling = |seed: &str| {
        let level = |n| format!("-t{n} = {{ -t{} }}{{ -t{} }}\n", n - 1, n - 1);
        format!(
            "-t0 = {seed}\n{}turn = {{ -t60 }}",
            String::from_iter((1..=60).map(level))
        )
    };
    let [a101, a501, a1001] = [101, 501, 1001].map(|count| "a".repeat(count));
    let too_long = [
        format!("turn = {a1001}"),
        format!("turn = {}", "word ".repeat(150_000)),
        format!("-a = {a101}\nturn = {}", "{ -a }".repeat(10)),
        format!("menu-motto = {a501}\nturn = {{ menu-motto }}{{ menu-motto }}"),
        format!("turn = {{ $who ->\n [friend] {a1001}\n *[other] Va\n }}"),
        format!(
            "-a = {}\nturn = {{ -a(b: \"{a101}\") }}",
            "{ $b }".repeat(10)
        ),
        format!("turn = {}", "{ page-needs-javascript }".repeat(99)),
        doubling(&"a".repeat(100)),
    ];
    let too_long = too_long.map(|it| (it, "is too long: a message may show 1000 characters"));
    let too_complex = [
        (
            doubling("{ \"\" }"),
            "fills in more than 100 pairs of braces",
        ),
        (
            format!("turn = {{ 1 ->\n *[a] {}\n }}", "{ $name }".repeat(100)),
            "more than 100 pairs",
        ),
        (
            format!("turn = {}", "{".repeat(99_999)),
            "brackets nest more than 16 deep",
        ),
        (
            format!("turn = {}", "{ 1 ->\n *[a] )".repeat(1000)),
            "more than 200 brackets",
        ),
        (
            "-a = a\n".repeat(50_000),
            "hold more than 50000 messages or 4 MB",
        ),
    ];
    for (middle, cause) in too_long.into_iter().chain(too_complex) {
        let files = french(&middle);
        let refusal = Pack::read(&zip(&files)).unwrap_err().to_string();
        assert!(
            refusal.contains("fr.ftl") && refusal.contains(cause),
            "{refusal}"
        );
        assert_eq!(Library::new(&files).words(), &Words::default());
    }
}

#[test]
fn a_long_chain_of_references_is_left_out_with_a_few_remarks() {
    let chain = (0..500).map(|n| format!("-t{n} = {{ -t{} }}\n", n + 1));
    let library = Library::new(&french(&format!(
        "turn = {{ -t0 }}\n{}-t500 = Va",
        String::from_iter(chain)
    )));
    assert_eq!(library.problems().len(), 0);
    assert_eq!(library.skipped_messages().len(), 21);
    assert_eq!(
        library.words().in_language(&["fr"]).say(turn()),
        "Your turn"
    );
}

#[test]
fn a_message_that_repeats_a_long_variable_is_cut_short() {
    let library = Library::new(&french(&format!("wins = {}", "{ $name }".repeat(100))));
    let wins = Message::new("wins").with("name", "é".repeat(1000));
    let said = library.words().in_language(&["fr"]).say(wins);
    assert_eq!(said, "é".repeat(2000) + "...");
}

/// A random Fluent pattern, which is sometimes invalid.
fn any_pattern(rng: &mut Rng, depth: u8) -> String {
    #[rustfmt::skip]
    const INLINE: [&str; 16] = [
        "$name", "$who", "-a", "-a", "-b", "-b(n: 2.50)", "-c(n: \"é\")", "$n", "wins", "wins.x",
        "menu-play", "{ -c }", "\"\\u00e9\"", "1.000000000000", "-99999999999999", "F(turn)",
    ];
    const SELECTORS: [&str; 6] = ["$who", "$n", "3", "0.000000000001", "\"one\"", "-a.x"];
    const SCRAPS: [&str; 12] = [
        "{", "}", "(", ")", "\"", "\\u", "\\U0", "é", "\n", "\n .x = ", "\n#", "*[",
    ];
    let part = |rng: &mut Rng| match rng.u8(..12) {
        0 => rng.choice(SCRAPS).unwrap().to_owned(),
        1..=3 if depth < 3 => {
            let [one, other] = [(); 2].map(|()| any_pattern(rng, depth + 1));
            let selector = rng.choice(SELECTORS).unwrap();
            format!("{{ {selector} ->\n [one] {one}\n *[other] {other}\n }}")
        }
        4..=7 => {
            let times = rng.choice([1, 1, 1, 12]).unwrap();
            format!("{{ {} }}", rng.choice(INLINE).unwrap()).repeat(times)
        }
        _ => "mot ".repeat(rng.usize(1..20)),
    };
    (0..rng.u8(1..3)).map(|_| part(rng)).collect()
}

#[test]
fn every_random_message_that_is_accepted_can_be_formatted() {
    let mut outcomes = [0; 3];
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        // One library holds many files, since it is slow to make.
        let tags = ["fr", "pl", "ar", "cy", "tlh", "de", "en"];
        let files = tags.map(|tag| {
            let ids = ["-a", "-b", "-c", "turn", "wins"];
            let entries = ids.map(|id| format!("{id} = {}\n", any_pattern(&mut rng, 0)));
            let entries = entries.into_iter().filter(|_| rng.u8(..3) == 0);
            let text = format!("language-name = {tag}\n{}", String::from_iter(entries));
            data_file(&format!("words/{tag}/mine.ftl"), text)
        });
        let library = Library::new(&files);
        outcomes[0] += library.problems().len();
        outcomes[1] += library.skipped_messages().len();
        for tag in tags {
            let words = library.words().in_language(&[tag]);
            for id in ["turn", "wins"] {
                let said = words.say(Message::new(id).with("who", 1).with("name", ""));
                // A variable that is not given shows as its name.
                let text = said.replace("{$", "").replace("name}", "");
                assert!(text.chars().count() < 1500, "seed {seed}: {said}");
                outcomes[2] += usize::from(said.contains("mot"));
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 0), "{outcomes:?}");
}

//! The translations, the choice among them, and a designer's own.

use crate::prelude::*;
use bloom_content::words::{Message, Words};
use bloom_content::{files::built_in, fonts::FontSet};
use bloom_session::{Session, SessionConfig, panel::Label};
use bloom_storage::Storage;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use std::collections::{BTreeMap, BTreeSet};

const FRENCH: &str = "language-name = Français\nmenu-play = Jouer\n\
    board-cells = { $cells ->\n [one] { $cells } case\n *[other] { $cells } cases\n}";

fn shipped(language: &str) -> Vec<DataFile> {
    let folder = format!("words/{language}/");
    let mut files = built_in();
    files.retain(|it| it.path.starts_with(&folder));
    files
}

fn translations() -> Vec<String> {
    Words::default().languages().split_off(1)
}

fn words(overlay: &[DataFile], language: &str) -> Words {
    let library = Library::new(overlay);
    assert_eq!(library.problems(), []);
    library.words().in_language(&[language])
}

fn set_system_languages(player: &mut Player, languages: &[&str]) {
    let languages = languages.iter().map(ToString::to_string);
    player.send(Intent::Languages(languages.collect()));
}

/// The variables that a message shows, as `$name`, and the keywords that it chooses by.
fn placeholders(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                found.insert(format!("${}", id.name));
            }
            Expression::Inline(_) => {}
            Expression::Select { variants, .. } => {
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key
                        && !["one", "few", "many", "other"].contains(&name)
                    {
                        found.insert(name.to_owned());
                    }
                    placeholders(&variant.value, found);
                }
            }
        }
    }
}

/// Each message of a language with its placeholders. No id may occur twice.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for file in shipped(language) {
        let source = str::from_utf8(&file.bytes).unwrap();
        for entry in fluent_syntax::parser::parse(source).unwrap().body {
            if let Entry::Message(message) = entry {
                let (id, mut found) = (message.id.name, BTreeSet::new());
                placeholders(&message.value.unwrap(), &mut found);
                assert!(messages.insert(id.to_owned(), found).is_none(), "{id}");
            }
        }
    }
    messages
}

#[test]
fn each_translation_has_every_message_and_design_with_the_placeholders_of_the_english() {
    assert_eq!(translations(), ["de", "es", "ru"]);
    let (english, all) = (messages("en"), Words::default());
    for language in translations() {
        let words = words(&shipped(&language), &language);
        assert_eq!(words.untranslated(), [""; 0], "{language} lacks these");
        assert_ne!(words.say("language-note"), "");
        for (id, found) in messages(&language) {
            assert!(all.translatable().contains(&&*id), "{language}: {id}");
            let wanted = english.get(&id).cloned().unwrap_or_default();
            assert_eq!(found, wanted, "{language}: {id}");
        }
    }
}

#[test]
fn every_letter_of_every_language_can_be_drawn() {
    let fonts = FontSet::new(&[]);
    let languages = Words::default().languages();
    for file in languages.iter().flat_map(|it| shipped(it)) {
        let lines = str::from_utf8(&file.bytes).unwrap().lines();
        // The marks of a shared puzzle result are emoji, which the game never draws.
        for line in lines.filter(|line| !line.starts_with("puzzle-mark-")) {
            assert_eq!(fonts.check(&file.path, line), Ok(()));
        }
    }
}

#[test]
fn russian_counts_by_its_own_plurals() {
    let words = words(&[], "ru");
    let said = [21, 22, 25, 11].map(|it| words.say(Message::new("board-cells").with("cells", it)));
    assert_eq!(said, ["21 клетка", "22 клетки", "25 клеток", "11 клеток"]);
}

#[test]
fn the_first_preferred_language_that_exists_is_used_however_it_is_spelt() {
    for (preferred, language) in [
        (&["de-AT"][..], "de"),
        (&["es_MX.UTF-8"], "es"),
        (&["es-419"], "es"),
        (&["de_DE@euro"], "de"),
        (&["RU-ru"], "ru"),
        (&["de-DE-u-co-phonebk"], "de"),
        (&["fr-FR", "", "???", "ru", "de"], "ru"),
        (&["en-GB", "de"], "en"),
        (&["C.UTF-8", "de"], "en"),
        (&["ja"], "en"),
        (&[], "en"),
    ] {
        assert_eq!(
            Words::default().language_for(preferred),
            language,
            "{preferred:?}"
        );
    }
}

#[test]
fn a_preferred_language_gets_its_own_script_first_and_then_the_nearest_region() {
    for (tags, preferred) in [
        ("zh-CN zh-TW", "zh-HK=zh-TW zh_MO.UTF-8=zh-TW"),
        ("zh-CN zh-TW", "zh-Hant=zh-TW zh-Hant-CN=zh-TW"),
        ("zh-CN zh-TW", "zh=zh-CN zh-SG=zh-CN"),
        ("zh-CN zh-TW", "zh-Hans=zh-CN zh-Hans-HK=zh-CN"),
        ("zh zh-Hant", "zh-TW=zh-Hant zh-HK=zh-Hant"),
        ("zh zh-Hant", "zh-CN=zh zh-Hans-TW=zh"),
        ("zh-CN zh-HK zh-TW", "zh-MO=zh-HK zh-Hant-HK=zh-HK"),
        ("zh-CN zh-HK zh-TW", "zh-Hant=zh-TW"),
        ("zh-CN", "zh-HK=zh-CN"),
        ("sr sr-Latn", "sr-RS=sr sr-Latn-RS=sr-Latn sr-ME=sr-Latn"),
        ("sr sr-Latn", "sr_RS.UTF-8@latin=sr-Latn"),
        ("sr-Cyrl sr-Latn", "sr=sr-Cyrl sr-Cyrl-ME=sr-Cyrl"),
        ("pt-AO pt-BR pt-PT", "pt=pt-BR pt-MZ=pt-PT pt-AO=pt-AO"),
        ("pt pt-PT", "pt-BR=pt pt-AO=pt-PT"),
        ("es-419 en-GB", "es-MX=es-419 es-ES=es es=es"),
        ("es-419 en-GB", "en-AU=en-GB en-US=en"),
        ("uz-Arab uz-Latn", "uz=uz-Latn uz-AF=uz-Arab"),
    ] {
        let named = |tag| data_file(&format!("words/{tag}.ftl"), "language-name = Mine");
        let words = words(&Vec::from_iter(tags.split(' ').map(named)), "en");
        for (wanted, tag) in preferred.split(' ').filter_map(|it| it.split_once('=')) {
            assert_eq!(words.language_for(&[wanted]), tag, "{wanted} among {tags}");
        }
    }
}

#[test]
fn a_region_takes_what_it_lacks_from_its_own_script_first() {
    let overlay = [
        data_file(
            "zh.ftl",
            "language-name = A\nmenu-play = Simplified\nmenu-quit = Only here",
        ),
        data_file("zh-Hant.ftl", "language-name = B\nmenu-play = Traditional"),
        data_file("zh-HK.ftl", "language-name = C"),
    ];
    let words = words(&overlay, "zh-HK");
    let said = ["language-name", "menu-play", "menu-quit"].map(|id| words.say(id));
    assert_eq!(said, ["C", "Traditional", "Only here"]);
}

#[test]
fn the_game_follows_the_system_until_a_language_is_chosen_which_shows_at_once_and_is_kept() {
    let mut player = Player::in_match("board=small&moves=c3,c2");
    set_system_languages(&mut player, &["de-CH"]);
    assert_eq!(
        player.texts(["Turn", "AzureName"]),
        ["Du bist dran", "Ruhepol"]
    );
    player.press("More Settings");
    assert_eq!(player.text("LanguageName"), "Auto: Deutsch");
    assert_eq!(player.text("LanguageLine"), "KI-Übersetzung");
    let mut other_window = player.next_run();

    player.press("NextLanguage");
    assert_eq!(
        player.texts(["LanguageName", "ThemeName"]),
        ["Español", "Noche"]
    );
    player.press("Back Back");
    assert_eq!(player.text("Turn"), "Te toca");
    other_window.send(Intent::StoreChanged);
    assert_eq!(other_window.session.words().language(), "es");

    let mut player = player.next_run();
    set_system_languages(&mut player, &["ru"]);
    player.reload(&[]);
    player.press("Settings");
    let names = [(); 5].map(|()| {
        let name = player.text("LanguageName");
        player.press("NextLanguage");
        name
    });
    assert_eq!(
        names,
        ["Español", "Русский", "Авто: Русский", "English", "Deutsch"]
    );
}

#[test]
fn a_problem_at_the_start_is_told_in_the_systems_language() {
    let store = store_with(&[("player.language", b"(version: 1, lang")]);
    let config = SessionConfig {
        storage: Storage::new(store),
        languages: vec!["es".into()],
        ..SessionConfig::default()
    };
    let panel = Session::new(Library::new(&[]), config).unwrap().panel();
    let notice = panel.label(Label::NOTICE).unwrap();
    assert_starts(notice, "Tus ajustes");
}

#[test]
fn a_file_adds_a_language_and_what_it_lacks_stays_english_with_english_plurals() {
    for path in [
        "words/fr/menus.ftl",
        "words/fr/all.ftl",
        "FR.ftl",
        "mod/fr.ftl",
    ] {
        let overlay = [
            data_file(path, FRENCH),
            data_file("words/en/menus.ftl", "menu-quit = Bye"),
        ];
        assert_eq!(words(&overlay, "en").say("menu-play"), "Play", "{path}");
        let words = words(&overlay, "fr-CA");
        assert_eq!(words.languages(), ["en", "de", "es", "fr", "ru"], "{path}");
        assert_eq!(
            [words.say("menu-play"), words.say("menu-quit")],
            ["Jouer", "Bye"]
        );
        let none = |id| words.say(Message::new(id).with("cells", 0).with("name", "X"));
        assert_eq!(
            [none("board-cells"), none("hint-takes")],
            ["0 case", "It flips 0 of X's cells."]
        );
    }
    let problem = Library::new(&[data_file("french.ftl", FRENCH)]).problems()[0].to_string();
    assert_ends(&problem, "as in `fr.ftl`");
}

#[test]
fn a_regional_language_lies_over_its_parent() {
    let overlay = [data_file(
        "words/de-AT/mine.ftl",
        "language-name = Österreichisch",
    )];
    let words = words(&overlay, "de_AT.UTF-8");
    assert_eq!(
        [words.say("language-name"), words.say("menu-play")],
        ["Österreichisch", "Spielen"]
    );
    assert_eq!(words.language_for(&["de-DE"]), "de");
}

#[test]
fn a_designers_names_and_words_are_never_replaced_by_our_translations() {
    // A data folder is often a whole copy of the game's, in which only some things are changed.
    let mut overlay = [shipped("en"), shipped("de")].concat();
    let changes = vec![
        edited("words/en/menus.ftl", "menu-play = Play", "menu-play = Sow"),
        edited("words/de/menus.ftl", "= Optionen", "= Auswahl"),
        edited("tiers/calm.tier", "Calm", "Zen"),
        data_file(
            "old/mine.ftl",
            "design-board-classic-name = Old Garden\nmenu-options = Choices",
        ),
    ];
    DataFile::lay_over(&mut overlay, changes);
    let mut player = Player::with_files(&overlay);
    set_system_languages(&mut player, &["de"]);
    let said = ["menu-play", "menu-options", "menu-quit"].map(|id| player.session.words().say(id));
    assert_eq!(said, ["Sow", "Auswahl", "Beenden"]);
    player.press("Options");
    assert_eq!(
        player.texts(["BoardName", "TierName"]),
        ["Old Garden", "Zen"]
    );
    assert_starts(player.text("TierLine"), "Nimmt");
}

#[test]
fn a_pack_adds_a_language_and_its_font_but_changes_one_of_ours_only_when_allowed() {
    let files = [
        data_file("words/fr/menus.ftl", FRENCH),
        data_file("words/fr/more.ftl", "menu-quit = Quitter"),
        data_file("words/fr/not-begun.ftl", ""),
        data_file("words/de/menus.ftl", "menu-play = Los"),
        data_file("fonts/mine.ttf", FontSet::spare(true)),
    ];
    let player = Player::with_pack(&files);
    let overlay = MountedPacks::read(&player.store).files;

    assert_eq!(player.text("PackContents"), "Language: Français");
    assert_eq!(player.text("ChangeLine"), "Off · menus.ftl");
    let french = words(&overlay, "fr");
    assert_eq!(
        [french.say("menu-play"), french.say("menu-quit")],
        ["Jouer", "Quitter"]
    );
    assert_eq!(french.fonts().len(), 1);
    assert_eq!(words(&overlay, "de").say("menu-play"), "Spielen");
}

#[test]
fn a_file_that_is_no_font_is_named() {
    let library = Library::new(&[data_file("fonts/mine.ttf", "<html>")]);
    let remark = library.remarks()[0].to_string();
    assert_starts(&remark, "fonts/mine.ttf: it is not a TrueType");
}

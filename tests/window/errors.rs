//! What the game prints when the machine, the command line or a data file is at fault.

use crate::home::{Home, expect_errors};
use crate::screen::still_picture;
use bloom_storage::profile::SETTINGS_FILE;
use bloom_tests::{Display, Program, built_in_text};
use std::{fs, process::Command};

/// Runs a command that must exit with this code, and returns its standard error.
fn failure(command: &mut Command, code: i32) -> String {
    let output = command.output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(code), "{errors}");
    errors
}

#[test]
fn with_no_display_or_no_opengl_it_says_so_in_a_sentence() {
    let mut home = Home::new();
    let no_display = failure(home.command("").env_remove("DISPLAY"), 1);
    assert!(
        no_display.contains("no display") && no_display.lines().count() == 1,
        "{no_display}"
    );

    home.display = Display::start(&["-extension", "GLX"]);
    let no_opengl = failure(
        home.command("")
            .env("__EGL_VENDOR_LIBRARY_FILENAMES", home.path("none.json")),
        1,
    );
    assert!(
        no_opengl.contains("OpenGL") && no_opengl.lines().count() == 1,
        "{no_opengl}"
    );
}

#[test]
fn bad_arguments_exit_2_with_the_valid_choices() {
    let home = Home::new();
    for (flags, choices) in [
        ("--board huge", "classic"),
        ("--azure god", "oracle"),
        ("--amber god", "human"),
        ("--theme neon", "night"),
        ("--size 900", "900x700"),
        ("--moves e2,e2", "move 2"),
        ("--board missing.board", "missing.board"),
        ("--serve everywhere", "127.0.0.1:8080"),
        ("--fast", "--help"),
    ] {
        let errors = failure(&mut home.command(flags), 2);
        assert!(errors.contains(choices), "{flags}: {errors}");
    }
}

#[test]
fn bad_data_files_of_every_kind_are_named_and_the_rest_still_plays() {
    let home = Home::still();
    home.add(
        "boards/mine.board",
        "(\n    version: 1,\n    nmae: \"Mine\",\n)",
    );
    home.add("ui/match.ui", &built_in_text("ui/match.ui")[..2000]);
    home.add("ui/menu.ui", "");
    home.add("scenes/main.rgs", "not a scene");
    home.add(
        "shaders/post.shader",
        built_in_text("shaders/post.shader").replace("HEADROOM =", "HEADROOM = ="),
    );
    home.add("shaders/shapes.shader", "(name: ");

    let game = home.start("--azure human");
    expect_errors(
        &game,
        &[
            "mine.board:3:5: unknown field `nmae`",
            "match.ui: ",
            "menu.ui: ",
            "main.rgs: ",
            "post.shader: ",
            "shapes.shader: ",
        ],
    );
    home.assert_still_plays(&game, 6);
}

#[test]
fn a_post_shader_that_compiles_and_cannot_be_run_is_named() {
    for (old, new, cause) in [
        ("pool", "lake", "it asks for the texture `lake`"),
        ("\"Stage\"", "\"Mine\"", "it has no pass named Stage"),
    ] {
        let home = Home::still();
        let shader = built_in_text("shaders/post.shader").replace(old, new);
        home.add("shaders/post.shader", &shader);
        expect_errors(&home.start("--azure human"), &[cause]);
    }
}

#[test]
fn a_widget_that_the_game_needs_and_cannot_find_is_named() {
    let home = Home::still();
    home.add(
        "ui/match.ui",
        built_in_text("ui/match.ui").replace("\"Undo\"", "\"Odnu\""),
    );
    let game = home.start("--azure human");
    still_picture(&game);
    assert_eq!(
        game.errors(),
        "bloom: data/ui/match.ui: it has no widget named Undo\n"
    );
}

#[test]
fn serving_on_a_taken_port_is_a_plain_error() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let flags = format!("--serve {}", taken.local_addr().unwrap().port());
    let errors = failure(&mut Home::new().command(&flags), 1);
    assert!(
        errors.contains("another program") && errors.lines().count() == 1,
        "{errors}"
    );
}

#[test]
fn a_problem_is_reported_in_the_systems_language() {
    let home = Home::new();
    fs::create_dir(home.path("home")).unwrap();
    fs::write(home.path("home").join(SETTINGS_FILE), "(").unwrap();
    let mut command = home.command("--size 320x568");
    command.env_remove("LANGUAGE").env("LC_ALL", "ru_UA.UTF-8");
    let game = Program::start(&home.display, &mut command, "Bloom");
    expect_errors(&game, &["Настройки не читаются"]);
}

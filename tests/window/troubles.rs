use crate::game::{Cells, Home, settled, still_theme};
use bloom_tests::{Display, Program, built_in_text, eventually};
use std::{fs, process::Command};

fn complaint(command: &mut Command, code: i32) -> String {
    let output = command.output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(code), "{complaint}");
    complaint
}

#[test]
fn with_no_display_or_no_opengl_it_says_so_in_a_sentence() {
    let mut home = Home::new();
    let no_display = complaint(home.command("").env_remove("DISPLAY"), 1);
    assert!(
        no_display.contains("no display") && no_display.lines().count() == 1,
        "{no_display}"
    );

    home.display = Display::start(&["-extension", "GLX"]);
    let no_opengl = complaint(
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
        let complaint = complaint(&mut home.command(flags), 2);
        assert!(complaint.contains(choices), "{flags}: {complaint}");
    }
}

#[test]
fn bad_data_files_of_every_kind_are_named_and_the_rest_still_plays() {
    let home = Home::new();
    home.set_theme(&still_theme());
    home.add(
        "boards/mine.board",
        "(\n    version: 1,\n    nmae: \"Mine\",\n)",
    );
    home.add("ui/match.ui", &built_in_text("ui/match.ui")[..2000]);
    home.add("ui/menu.ui", "");
    home.add("scenes/main.rgs", "not a scene");
    home.add(
        "shaders/post.shader",
        &built_in_text("shaders/post.shader").replace("HEADROOM =", "HEADROOM = ="),
    );
    home.add("shaders/shapes.shader", "(name: ");

    let game = home.start("--azure human");
    settled(&game);
    let errors = game.errors();
    for named in [
        "mine.board:3:5: unknown field `nmae`",
        "match.ui: ",
        "menu.ui: ",
        "main.rgs: ",
        "post.shader: ",
        "shapes.shader: ",
    ] {
        assert!(errors.contains(named), "{named} is not in {errors}");
    }
    game.xdotool("key Escape Escape Escape Escape Escape Escape");
    game.click(Cells::find(&settled(&game)).centre("e5"));
    home.record(|record| record.moves.len() == 1);
}

#[test]
fn a_post_shader_that_compiles_and_cannot_be_run_is_named() {
    for (old, new, cause) in [
        ("pool", "lake", "it asks for the texture `lake`"),
        ("\"Stage\"", "\"Mine\"", "it has no pass named Stage"),
    ] {
        let home = Home::new();
        home.set_theme(&still_theme());
        let shader = built_in_text("shaders/post.shader").replace(old, new);
        home.add("shaders/post.shader", &shader);
        let game = home.start("--azure human");
        settled(&game);
        assert!(game.errors().contains(cause), "{}", game.errors());
    }
}

#[test]
fn a_widget_that_the_game_needs_and_cannot_find_is_named() {
    let home = Home::new();
    home.set_theme(&still_theme());
    home.add(
        "ui/match.ui",
        &built_in_text("ui/match.ui").replace("\"Undo\"", "\"Odnu\""),
    );
    let game = home.start("--azure human");
    settled(&game);
    assert_eq!(
        game.errors(),
        "bloom: data/ui/match.ui: it has no widget named Undo\n"
    );
}

#[test]
fn serving_on_a_taken_port_is_a_plain_error() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let flags = format!("--serve {}", taken.local_addr().unwrap().port());
    let complaint = complaint(&mut Home::new().command(&flags), 1);
    assert!(
        complaint.contains("another program") && complaint.lines().count() == 1,
        "{complaint}"
    );
}

#[test]
fn a_trouble_is_told_in_the_systems_language() {
    let home = Home::new();
    fs::create_dir(home.path("home")).unwrap();
    fs::write(home.path("home/player.settings"), "(").unwrap();
    let mut command = home.command("--size 320x568");
    command.env_remove("LANGUAGE").env("LC_ALL", "ru_UA.UTF-8");
    let game = Program::start(&home.display, &mut command, "Bloom");
    eventually("the Russian words", || {
        game.errors().find("Настройки не читаются")
    });
}

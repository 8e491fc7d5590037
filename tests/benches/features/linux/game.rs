//! The game's rows. The desktop and the page go through the same steps.

use super::inputs::{self, Folder, MATCH_LENGTHS};
use super::stopwatch::{ANY_CHANGE, Stopwatch};
use super::table::{Job, Rows};
use super::{desktop::Desktop, page::Browser};

#[derive(Clone, Copy, PartialEq)]
pub enum Host {
    Desktop,
    Page,
}

const BACK: &str = "(Back|Done|Got it)$";
const MENU: &str = r"\ABloom$";
const MATCHES: &str = r"\AMatches$";
const VERDICT: &str = "best move|good move\\.|was better|throws away";

/// Starts the game on a home folder's files, and takes `steps` from its first screen.
fn play(host: Host, rows: &mut Rows, home: &Folder, steps: impl FnOnce(&mut Stopwatch)) {
    match host {
        Host::Desktop => {
            let desktop = Desktop::new();
            steps(&mut Stopwatch::start(rows, MENU, || {
                desktop.launch(home.path())
            }));
        }
        Host::Page => {
            let browser = Browser::new(home.path());
            steps(&mut Stopwatch::start(rows, MENU, || browser.launch()));
        }
    }
}

/// Every screen and a match, beside many kept matches.
pub fn kept_matches(host: Host, rows: &mut Rows) {
    // A browser's storage holds about 7,000 finished matches.
    let count = rows.input(if host == Host::Page { 700 } else { 1000 }, "kept matches");
    play(
        host,
        rows,
        &Folder::home(inputs::kept_matches(count)),
        |game| {
            game.note("start", Job::Fixed);
            lists_of_matches(host, game, count);
            other_screens(game);
            a_match(game);
            // The export comes last, since its notice covers buttons.
            game.press("open Files", "Files", r"\AFiles$");
            game.press("export", "Export everything", ANY_CHANGE);
            game.until("  until it is saved", Job::Linear, r"^Saved .*\.matches$");
        },
    );
}

/// A pattern for a number, which the game may write with commas.
fn number(value: usize) -> String {
    Vec::from_iter(value.to_string().chars().map(String::from)).join(",?")
}

fn lists_of_matches(host: Host, game: &mut Stopwatch, count: usize) {
    game.press("open Matches", "Matches", MATCHES);
    game.until(
        "  until all are listed",
        Job::Linear,
        &format!("of {}$", number(count)),
    );
    game.press("turn its page", "Page down", MATCHES);
    game.press("open Results", "Results", r"^In all: [1-9]");
    game.press("open Ladder", "Ladder", "opponents beaten");
    game.go(BACK, r"\AResults$");
    game.press("go back to Matches", BACK, MATCHES);
    // The page's host is static, and so it has no online play.
    if host == Host::Desktop {
        game.press("open You", "You$", r"\AYou and your devices$");
        game.press("link a device", "Link a device", ANY_CHANGE);
        game.until("  until its code shows", Job::Linear, "^Scan this");
        game.go(BACK, r"\AYou and your devices$");
        game.go(BACK, MATCHES);
    }
    game.press("open a kept match", ".*Calm", r"\AKept match$");
    game.go(BACK, MATCHES);
    game.go(BACK, MENU);
}

fn other_screens(game: &mut Stopwatch) {
    game.press("open Settings", "Settings", r"\ASettings$");
    game.go(BACK, MENU);
    game.press("open the map", "Map", r"\ACampaign map$");
    game.go(BACK, MENU);
    game.press("open Puzzles", "Puzzles", r"\APuzzles$");
    game.press("open the daily puzzle", "Daily puzzle", r"\APuzzle$");
    game.go(BACK, r"\APuzzles$");
    game.press(
        "set up a position",
        "Analysis board",
        r"\ASet up a position$",
    );
    game.press("open the analysis board", "Analyse", "^Your position$");
    game.press("try a move on it", "e5,", "^Move 1 of this line");
    game.until("  until it is judged", Job::Fixed, "Best now");
    game.go(BACK, r"\APuzzles$");
    game.go(BACK, MENU);
}

fn a_match(game: &mut Stopwatch) {
    game.press("open Free play", "Free play", r"\ANew match$");
    game.press("start a match", "Play", r"\AMatch$");
    game.press("move", "e5,", "amber: 2$|azure: [2-9]");
    game.until(
        "  until Calm has replied",
        Job::Fixed,
        "^Your turn(?s:.*)azure: [2-9]",
    );
    game.press("hint", "Hint", "Looking…|Try ");
    game.until("  until it is given", Job::Fixed, "Try ");
    game.press("undo", "Undo", "azure: 1$");
    game.press("open Help", "Help", r"\AHow to play$");
    game.go(BACK, r"\AMatch$");
    game.go("Menu", MENU);
}

/// The screens that list boards, beside many that were added singly.
pub fn boards(host: Host, rows: &mut Rows) {
    let count = rows.input(400, "boards");
    play(host, rows, &Folder::home(inputs::boards(count)), |game| {
        game.note("start", Job::Linear);
        game.press("open Free play", "Free play", r"\ANew match$");
        game.press("choose the next board", "Next board", r"\ANew match$");
        game.go(BACK, MENU);
        game.go("Files", r"\AFiles$");
        game.press("open Packs", "Packs", &format!("of {}$", number(count)));
    });
}

/// The screens that list packs or their themes, beside large packs that aren't in use.
pub fn packs(host: Host, rows: &mut Rows) {
    let count = rows.input(3, "large packs");
    play(
        host,
        rows,
        &Folder::home(inputs::large_packs(count)),
        |game| {
            game.note("start", Job::Fixed);
            game.go("Files", r"\AFiles$");
            game.press("open Packs", "Packs", r"\APacks$");
            game.press("open a pack", "Pack 1", "^Themes: Sky");
            game.press("remove it", "Remove", r"\APacks$");
            game.go("Pack ", "^Pack 2$");
        },
    );
}

/// Dropping an export, a pack and a record, each on a game that has nothing yet, and a review.
pub fn files(host: Host, rows: &mut Rows) {
    let folder = Folder::new();
    play(host, rows, &Folder::home([]), |game| {
        let count = game.rows.input(80, "matches of one seed");
        let export = folder.write("all.matches", inputs::export_of_one_start(count));
        game.drop_file("import", &export, ANY_CHANGE);
        game.until(
            "  until all are added",
            Job::Linear,
            &format!("of {count}$"),
        );
    });
    play(host, rows, &Folder::home([]), |game| {
        let count = game.rows.input(2, "themes in a pack");
        game.drop_file(
            "add the pack",
            &folder.write("skies.zip", inputs::pack(count)),
            ANY_CHANGE,
        );
        game.until("  until it is added", Job::Linear, "^PACK ADDED$");
    });
    play(host, rows, &Folder::home([]), |game| {
        let moves = game.rows.input_of(MATCH_LENGTHS, "moves of Blocks");
        let record = inputs::blocks_match(moves).0.record().to_string();
        game.drop_file(
            "open its record",
            &folder.write("long.record", record),
            r"\AResult$",
        );
        game.press("review", "Review", r"\AReview$");
        game.press(
            "step to the last move",
            "Previous move",
            &format!("^Move {moves} of {moves}"),
        );
        game.until("  until it has a verdict", Job::Fixed, VERDICT);
        game.until(
            "  until all have one",
            Job::Linear,
            &format!("^Move {moves} of {moves}$"),
        );
    });
}

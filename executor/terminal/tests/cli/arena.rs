use crate::{command, finish, run};
use serde_json::Value;

fn report(line: &str) -> Value {
    serde_json::from_str(&run(line, "").out).unwrap()
}

#[test]
fn the_first_players_wins_are_counted_inside_their_interval() {
    let strong = report("arena calm random --games 40 --json");
    assert_eq!(
        (&strong["games"], &strong["openings"]),
        (&40.into(), &20.into())
    );
    let share = strong["wins"].as_f64().unwrap() / 40.0;
    let bound = |end: usize| strong["interval"][end].as_f64().unwrap();
    assert!(
        0.5 < bound(0) && bound(0) < share && share <= bound(1),
        "{strong}"
    );
    assert!(
        report("arena random calm --games 40 --json")["wins"]
            .as_u64()
            .unwrap()
            < 20
    );
}

#[test]
fn the_seed_decides_the_result_and_the_cores_do_not() {
    let with = |threads, seed| {
        let line = [
            "arena", "coin", "random", "--board", "blocks-4", "--seed", seed,
        ];
        finish(command(&line).env("RAYON_NUM_THREADS", threads), "").out
    };
    assert!(with("1", "1").contains("of 200 games against random on blocks-4"));
    assert_eq!(with("1", "1"), with("3", "1"));
    assert!(
        ["2", "3", "4"]
            .iter()
            .any(|seed| with("1", seed) != with("1", "1"))
    );
}

#[test]
fn repeated_openings_are_owned_up_to() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("tiny.board"), crate::squares(2)).unwrap();
    let line = [
        "arena",
        "calm",
        "calm",
        "--board",
        "tiny.board",
        "--games",
        "20",
    ];
    let outcome = finish(command(&line).current_dir(&folder), "");
    assert!(
        outcome.err.contains("10 pairs share 4 openings"),
        "{}",
        outcome.err
    );
}

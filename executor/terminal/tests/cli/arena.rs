use crate::{Folder, assert_contains, run, run_on_cores, square_board};

#[test]
fn the_first_players_wins_are_counted_inside_their_interval() {
    let strong = run("arena calm random --games 40 --json", "").json();
    assert_eq!([&strong["games"], &strong["openings"]], [40, 20]);
    let share = strong["wins"].as_f64().unwrap() / 40.0;
    let [low, high] = [0, 1].map(|end| strong["interval"][end].as_f64().unwrap());
    assert!(0.5 < low && low < share && share <= high, "{strong}");
    let weak = run("arena random calm --games 40 --json", "").json();
    assert!(weak["wins"].as_u64().unwrap() < 20);
}

#[test]
fn the_seed_decides_the_result_and_the_cores_do_not() {
    let line = "arena coin random --board blocks-4 --seed";
    let report = |seed, cores| run_on_cores(&format!("{line} {seed}"), cores).out;
    let first = report(1, 1);
    assert_contains(&first, "of 200 games against random on blocks-4");
    assert_eq!(first, report(1, 3));
    assert!((2..=4).any(|seed| report(seed, 1) != first));
}

#[test]
fn repeated_openings_give_a_warning() {
    let folder = Folder::with_file("tiny.board", square_board(2));
    let outcome = folder.run("arena calm calm --board tiny.board --games 20", "");
    assert_contains(&outcome.err, "10 pairs share 4 openings");
}

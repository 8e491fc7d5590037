use crate::{run, run_on_cores};

#[test]
fn the_report_ends_with_a_heat_map_in_the_boards_shape() {
    let outcome = run("balance small --games 4", "");
    assert_eq!((outcome.status, &*outcome.err), (0, ""));
    let (report, map) = outcome.out.split_once("(best):\n").unwrap();
    assert!(report.starts_with("Small: Bloom, 19 cells\nToo few games"));
    for name in ["Calm", "Sharp", "Ruthless"] {
        assert!(report.contains(&format!("{name}: amber, first, won ")));
    }
    let shape = map.replace(|mark: char| mark.is_ascii_digit(), "#");
    assert_eq!(shape, "  x # #\n # # # #\n# # # # #\n # # # #\n  # # o\n");
}

#[test]
fn json_gives_the_chosen_tiers_and_is_the_same_on_any_number_of_cores() {
    let line = "balance blocks-4 --tier sharp --tier seedling --games 50 --seed 3 --json";
    let [one, three] = [1, 3].map(|cores| run_on_cores(line, cores));
    assert_eq!(one.out, three.out);
    let report = one.json();
    assert_eq!(report["strengths"][1]["tier"], "seedling");
    assert_eq!(report["strengths"][0]["games"], 50);
    assert_eq!(report["first_moves"].as_object().unwrap().len(), 16);
    assert!(report["first_moves"]["a1"].as_f64() > report["first_moves"]["a2"].as_f64());
}

#[test]
fn the_second_player_takes_whichever_side_a_head_start_favours() {
    let wins = |flags: &str| {
        let line = format!("balance medium --tier sharp --games 100 --json --head-start {flags}");
        let report = run(&line, "").json();
        ["wins", "swaps"].map(|key| report["strengths"][0][key].as_u64().unwrap())
    };
    assert_eq!(wins("-36"), [100, 0]);
    assert_eq!(wins("-36 --swap"), [0, 100]);
    assert_eq!(wins("36 --swap"), [0, 0]);
}

use crate::{command, finish};
use serde_json::Value;

#[test]
fn a_tuned_tier_is_the_same_on_any_number_of_cores_and_beats_the_one_that_it_came_from() {
    let folder = tempfile::tempdir().unwrap();
    let in_folder = |line: &str, cores| {
        let mut command = command(&line.split(' ').collect::<Vec<_>>());
        let outcome = finish(
            command.current_dir(&folder).env("RAYON_NUM_THREADS", cores),
            "",
        );
        assert_eq!((outcome.status, &*outcome.err), (0, ""), "{line}");
        outcome.out
    };
    let [one, three] = ["1", "3"].map(|cores| {
        let training = "--board medium --rounds 2 --games 300 --nodes 1024";
        in_folder(
            &format!("tune ruthless --out {cores}.tier {training}"),
            cores,
        );
        std::fs::read(folder.path().join(format!("{cores}.tier"))).unwrap()
    });
    assert!(one == three);
    let duel = in_folder(
        "arena 1.tier ruthless --board medium --games 200 --json",
        "2",
    );
    let duel: Value = serde_json::from_str(&duel).unwrap();
    assert!(duel["wins"].as_u64() > Some(120), "{duel}");
}

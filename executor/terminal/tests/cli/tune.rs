use crate::{Folder, finish};

#[test]
fn a_tuned_tier_is_the_same_on_any_number_of_cores_and_beats_the_original() {
    let folder = Folder::new();
    let run = |line: &str, cores| {
        let outcome = finish(folder.command(line).env("RAYON_NUM_THREADS", cores), "");
        assert_eq!((outcome.status, &*outcome.err), (0, ""), "{line}");
        outcome
    };
    let tune = "tune ruthless --board medium --rounds 4 --games 500 --nodes 256 --vary 10";
    run(&format!("{tune} --out 1.tier"), "1");
    run(&format!("{tune} --out 3.tier"), "3");
    assert!(folder.read("1.tier") == folder.read("3.tier"));
    let arena = "arena 1.tier ruthless --board medium --games 200 --json";
    let duel = run(arena, "2").json();
    assert!(duel["wins"].as_u64() > Some(120), "{duel}");
}

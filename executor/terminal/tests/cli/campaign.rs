use crate::{Folder, assert_contains, finish, square_board};
use bloom_content::pack::Pack;
use serde_json::json;

/// A campaign of one chapter whose stages play these, each on its own line from the second on.
fn campaign(plays: &[&str]) -> String {
    let stage = |(index, play)| format!("\n(id: \"s{index}\", name: \"S{index}\", play: {play}),");
    let stages = String::from_iter(plays.iter().enumerate().map(stage));
    format!(
        "(version: 1, name: \"Trip\", ending: \"Done.\", chapters: [(name: \"One\", stages: [{stages}])])"
    )
}

#[test]
fn json_rates_the_matches_and_names_the_findings_on_any_number_of_cores() {
    let plays = [
        r#"Lesson("bloom-capture")"#,
        r#"Match((board: "small", opponent: "400"))"#,
        r#"PuzzleOfSet("path-block", 1)"#,
        r#"Match((board: "blocks-4", opponent: "900", swap: true))"#,
        r#"Match((board: "small", opponent: "1400", side: Azure, head_start: -18))"#,
    ];
    let folder = Folder::with_file("trip.campaign", campaign(&plays));
    let [one, three] = ["1", "3"].map(|cores| {
        let mut command = folder.command("campaign trip.campaign --games 100 --seed 4 --json");
        finish(command.env("RAYON_NUM_THREADS", cores), "")
    });
    assert_eq!(one.out, three.out);
    let report = one.json();
    let all = |list: &str, key: &str| {
        let items = report[list].as_array().unwrap().iter();
        json!(Vec::from_iter(items.map(|item| &item[key])))
    };
    let kinds = json!(["lesson", "match", "puzzle", "match", "match"]);
    assert_eq!(all("stages", "kind"), kinds);
    assert_eq!(report["stages"][3]["board"], "blocks-4");
    let rating = report["stages"][3]["rating"].as_i64().unwrap();
    assert!((700..1100).contains(&rating), "{rating}");
    assert_eq!(all("findings", "kind"), json!(["cliff", "unwinnable"]));
    assert_eq!(all("findings", "stage"), json!(["s3", "s4"]));
}

#[test]
fn a_file_finds_its_designs_in_its_data_folder_and_a_pack_gathers_them() {
    let text = campaign(&[r#"Match((board: "mine", opponent: "calm"))"#]);
    let folder = Folder::with_file("data/campaigns/trip.campaign", text);
    let file = "data/campaigns/trip.campaign";
    for line in ["campaign FILE", "check FILE", "pack FILE -o a.zip"] {
        let refused = folder.run(&line.replace("FILE", file), "");
        let said = refused.out + &refused.err;
        assert_eq!(refused.status, 1, "{line}");
        assert_contains(&said, "trip.campaign:2:");
        assert_contains(&said, "there is no board `mine`");
    }
    folder.write("data/boards/mine.board", square_board(3));
    let checked = folder.run(&format!("check {file}"), "");
    assert_eq!(checked.out, "1 file checked, no problems\n");
    let [by_path, by_id] = [file, "trip --data data"]
        .map(|name| folder.run(&format!("campaign {name} --games 20"), "").out);
    assert_contains(&by_path, "mine against calm");
    assert_eq!(by_path, by_id);
    assert_eq!(folder.run(&format!("pack {file} -o a.zip"), "").status, 0);
    let pack = Pack::read(&folder.read("a.zip")).unwrap();
    assert!(pack.files.iter().any(|it| it.path == "boards/mine.board"));
}

#[test]
fn an_unknown_campaign_is_refused_with_the_choices() {
    let refused = Folder::new().run("campaign jungle", "");
    assert_eq!(refused.status, 2);
    assert_contains(&refused.err, "the choices are garden");
}

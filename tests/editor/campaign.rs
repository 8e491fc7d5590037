//! A campaign, from its first stage to its pack.

use crate::desk::Desk;
use bloom_content::campaign::{Campaign, Play};
use bloom_content::schema::read;

const CAMPAIGN: &str = "data/campaigns/trip.campaign";

#[test]
fn a_designer_makes_a_campaign_reorders_it_and_exports_it() {
    let desk = Desk::new();
    desk.write("data/about.pack", "(version: 1, name: \"Tour\")");
    let editor = desk.open();
    editor.click("Tab > Campaign");
    editor.make("New campaign", "Trip");
    editor.pick("Inspector > stage.play.Match@board", "Small");
    editor.click("Add > Lesson");
    editor.find("Inspector > A lesson");
    editor.set_property("stage.name", "Learn");
    editor.click("Stage > Up");
    editor.click("Stage > Remove");
    editor.undo("removing a stage");
    editor.click("Measure the stages");
    editor.wait_for_text("Verdict", "every stage can be won");

    editor.click("Tab > Pack");
    editor.click("Export the pack");
    editor.wait_for_text("Task", "Wrote");
    let packed = desk.packed("dist/tour.zip", "campaigns/trip.campaign");
    assert_eq!(packed, desk.read(CAMPAIGN));
    let campaign: Campaign = read("", packed.as_bytes()).unwrap();
    let [lesson, last] = &campaign.chapters[0].stages[..] else {
        panic!("{packed}");
    };
    assert_eq!((&*lesson.name, lesson.play.kind()), ("Learn", "lesson"));
    assert_eq!(last.name, "Small");
    assert!(matches!(&last.play, Play::Match(terms) if terms.board == "small"));
    assert!(
        !desk
            .packed("dist/tour.zip", "boards/small.board")
            .is_empty()
    );
}

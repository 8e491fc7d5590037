//! Lists make as many rows as the window has room for.

use super::{SIZES, rig::Rig};
use crate::ui::List;
use bloom_content::library::Library;
use bloom_session::input::Intent;
use bloom_tests::{built_in_text, pack::data_file};

fn count(rig: &Rig, stem: &str) -> usize {
    let rows = (1..).map(|number| rig.bounds_of(&format!("{stem}{number}")));
    rows.take_while(Option::is_some).count()
}

pub(super) fn with_matches(mut rig: Rig, matches: usize) -> Rig {
    let cells = ('b'..='h').flat_map(|column| (4..=7).map(move |row| format!("{column}{row}")));
    for cell in cells.take(matches) {
        rig.session
            .follow_link(&format!("board=blocks-8&azure=human&moves={cell}"));
    }
    rig.settle();
    rig.act("Menu");
    rig.act("Matches");
    rig
}

#[test]
fn a_long_list_fills_each_window_and_the_wheel_reaches_its_end() {
    for (size, rows) in SIZES.into_iter().zip([5, 9, 6, 12, 21]) {
        let mut rig = with_matches(Rig::new(size), 28);
        assert_eq!(count(&rig, "Row"), rows, "{size:?}");
        let list = rig.bounds_of("List").unwrap().size;
        assert!(
            list.x > 0.85 * size[0] && list.y > 0.55 * size[1],
            "{list} of {size:?}"
        );
        rig.session.handle(Intent::Scroll(30));
        rig.settle();
        assert_eq!(rig.session.panel().scrolled.unwrap()[1], 1.0);
        assert_eq!(rig.faults(), [""; 0], "{size:?}");
    }
}

#[test]
fn a_short_list_keeps_its_buttons_near() {
    let rig = with_matches(Rig::new(SIZES[4]), 2);
    let [last, back] = ["Row2", "Back"].map(|name| rig.bounds_of(name).unwrap());
    let gap = back.corner.y - last.corner.y - last.size.y;
    assert!((0.0..30.0).contains(&gap), "{gap}");
}

#[test]
fn at_least_six_boards_of_a_group_and_a_sixth_tier_are_on_view_at_every_size() {
    let sixth = data_file("sixth.tier", built_in_text("tiers/calm.tier"));
    for size in SIZES {
        let mut rig = Rig::new(size);
        rig.restart(Library::new(std::slice::from_ref(&sixth)));
        rig.act("Options");
        assert!(count(&rig, "Row") >= 6, "{size:?}");
        for step in ["Back", "Matches", "Tally", "Ladder"] {
            rig.act(step);
        }
        assert_eq!(count(&rig, "Rung"), 6, "{size:?}");
        let [lowest, highest] = ["Rung1", "Rung6"].map(|name| rig.bounds_of(name).unwrap());
        assert!(highest.corner.y < lowest.corner.y);
    }
}

#[test]
fn the_gallery_is_tight_only_on_a_phone_without_height_to_spare() {
    for (size, gap) in [
        ([320.0, 568.0], 4.0),
        ([375.0, 667.0], 6.0),
        ([390.0, 844.0], 8.0),
    ] {
        let mut rig = Rig::new(size);
        rig.restart(Library::new(&[]));
        rig.act("Options");
        let [groups, first, second] =
            ["Groups", "Row1", "Row2"].map(|name| rig.bounds_of(name).unwrap());
        let between_tiles = second.corner.x - first.corner.x - first.size.x;
        let above_tiles = first.corner.y - groups.corner.y - groups.size.y;
        for found in [between_tiles, above_tiles] {
            assert!((found - gap).abs() <= 1.0, "{found} at {size:?}");
        }
    }
}

#[test]
fn the_scroll_bar_of_a_long_ladder_begins_at_its_foot() {
    let tier = |number| {
        data_file(
            &format!("{number}.tier"),
            built_in_text("tiers/oracle.tier"),
        )
    };
    let mut rig = Rig::new(SIZES[0]);
    rig.restart(Library::new(&Vec::from_iter((1..=12).map(tier))));
    for step in ["Matches", "Tally", "Ladder"] {
        rig.act(step);
    }
    let gaps = |rig: &Rig| {
        let list = rig.widget("List").cast::<List>().unwrap();
        let thumb = list.thumb().unwrap();
        let below = list.actual_local_size().y - thumb.y() - thumb.h();
        [thumb.y(), below].map(|gap| gap > 0.5)
    };
    assert_eq!(gaps(&rig), [true, false]);
    rig.session.handle(Intent::Scroll(-30));
    rig.settle();
    assert_eq!(gaps(&rig), [false, true]);
}

#[test]
fn only_a_wide_window_lists_the_moves() {
    for (size, rows) in SIZES.into_iter().zip([0, 0, 0, 2, 2]) {
        let mut rig = Rig::new(size);
        rig.act("azure=human&moves=e2,e8,f2");
        assert_eq!(count(&rig, "Row"), rows, "{size:?}");
    }
}

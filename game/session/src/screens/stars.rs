//! The three stars of a stage's match, on the map and on a result.

use crate::panel::{Label, Panel};
use bloom_content::{campaign::ClearWin, words::Message};
use bloom_storage::stars::Stars;

/// For each star, the text that is shown while it is still to earn, and the one once it is earned.
pub(crate) const LABELS: [[&str; 2]; 3] = [
    ["WinAim", "WinStar"],
    ["ClearAim", "ClearStar"],
    ["UnaidedAim", "UnaidedStar"],
];

pub(super) fn describe(stars: Stars, clear: ClearWin, panel: &mut Panel) {
    let clear = match clear {
        ClearWin::By(margin) => Message::new("star-clear-by").with("margin", margin),
        ClearWin::Within(moves) => Message::new("star-clear-within").with("moves", moves),
    };
    let aims = [
        Message::new("star-win"),
        clear,
        Message::new("star-unaided"),
    ];
    for ((labels, aim), is_earned) in LABELS.into_iter().zip(aims).zip(stars.each()) {
        panel.say(Label::named(labels[usize::from(is_earned)]), aim);
    }
}

//! Adds, removes and reorders a campaign's chapters and stages.

use crate::design::campaign::new_chapter;
use bloom_content::campaign::{Campaign, Place, Stage};

/// A change to the outline, at the chosen stage.
#[derive(Clone, Debug)]
pub enum OutlineEdit {
    AddStage(Stage),
    MoveStage(Way),
    RemoveStage,
    /// Adds a chapter that has this stage.
    AddChapter(Stage),
    MoveChapter(Way),
    RemoveChapter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Up,
    Down,
}

impl Way {
    /// The neighbour of `index` in a list of `count`.
    fn next(self, index: usize, count: usize) -> Option<usize> {
        match self {
            Self::Up => index.checked_sub(1),
            Self::Down => Some(index + 1).filter(|&next| next < count),
        }
    }
}

impl OutlineEdit {
    /// The edit's name as an undo step, which the file's name follows.
    pub fn name(&self) -> &'static str {
        match self {
            Self::AddStage(_) => "adding a stage to",
            Self::MoveStage(_) => "moving a stage in",
            Self::RemoveStage => "removing a stage from",
            Self::AddChapter(_) => "adding a chapter to",
            Self::MoveChapter(_) => "moving a chapter in",
            Self::RemoveChapter => "removing a chapter from",
        }
    }

    /// Makes the edit at a stage, and returns the place of the stage to choose next. An edit that
    /// would leave a chapter empty or too full is not made. A stage moves past its chapter's end into
    /// the next chapter.
    pub fn apply(self, campaign: &mut Campaign, at: Place) -> Option<Place> {
        let chapters = &mut campaign.chapters;
        let (count, stages) = (chapters.len(), chapters.get(at.chapter)?.stages.len());
        (at.stage < stages).then_some(())?;
        let (chapter, stage) = match self {
            Self::AddStage(new) if stages < Campaign::MAX_STAGES => {
                chapters[at.chapter].stages.insert(at.stage + 1, new);
                (at.chapter, at.stage + 1)
            }
            Self::MoveStage(way) if let Some(to) = way.next(at.stage, stages) => {
                chapters[at.chapter].stages.swap(at.stage, to);
                (at.chapter, to)
            }
            Self::MoveStage(way) if stages > 1 => {
                let to = way.next(at.chapter, count)?;
                let there = chapters[to].stages.len();
                (there < Campaign::MAX_STAGES).then_some(())?;
                let index = if way == Way::Up { there } else { 0 };
                let moved = chapters[at.chapter].stages.remove(at.stage);
                chapters[to].stages.insert(index, moved);
                (to, index)
            }
            Self::RemoveStage if stages > 1 => {
                chapters[at.chapter].stages.remove(at.stage);
                (at.chapter, at.stage.min(stages - 2))
            }
            Self::AddChapter(stage) if count < Campaign::MAX_CHAPTERS => {
                let mut new = new_chapter(count + 1, stage);
                new.theme.clone_from(&chapters[at.chapter].theme);
                chapters.insert(at.chapter + 1, new);
                (at.chapter + 1, 0)
            }
            Self::MoveChapter(way) => {
                let to = way.next(at.chapter, count)?;
                chapters.swap(at.chapter, to);
                (to, at.stage)
            }
            Self::RemoveChapter if count > 1 => {
                chapters.remove(at.chapter);
                (at.chapter.min(count - 2), 0)
            }
            _ => return None,
        };
        Some(Place { chapter, stage })
    }
}

/// The index of the stage that shows how a campaign has changed: a new one, the `chosen` one if it
/// has moved or changed, or else the first that has. A stage changes with its chapter's fields too.
pub fn changed_stage(before: &Campaign, after: &Campaign, chosen: usize) -> Option<usize> {
    fn heading(campaign: &Campaign, place: Place) -> (&str, &str, bool) {
        let chapter = &campaign.chapters[place.chapter];
        (&chapter.name, &chapter.theme, chapter.threats)
    }
    let has_changed = |(place, stage): (Place, &Stage)| {
        before.find(&stage.id) != Some((place, stage))
            || heading(before, place) != heading(after, place)
    };
    let chosen = before.stages().nth(chosen).map(|(_, stage)| &stage.id);
    (after
        .stages()
        .position(|it| before.find(&it.1.id).is_none()))
    .or_else(|| {
        after
            .stages()
            .position(|it| Some(&it.1.id) == chosen && has_changed(it))
    })
    .or_else(|| after.stages().position(has_changed))
}

#[cfg(test)]
mod tests {
    use super::{OutlineEdit::*, *};
    use crate::design::{self, Design};

    /// A campaign whose stages' ids are these letters, with a space between its chapters.
    fn campaign(letters: &str) -> Campaign {
        let mut campaign = design::Campaign::template();
        let chapter = campaign.chapters.remove(0);
        for letters in letters.split(' ') {
            let stage = |letter: char| Stage {
                id: letter.into(),
                ..chapter.stages[0].clone()
            };
            campaign.chapters.push_mut(chapter.clone()).stages =
                letters.chars().map(stage).collect();
        }
        campaign
    }

    /// The letters after an edit at the stage `id`, with the stage that is then chosen in capitals.
    fn edited(letters: &str, id: &str, edit: OutlineEdit) -> Option<String> {
        let mut campaign = campaign(letters);
        let at = campaign.find(id).unwrap().0;
        let chosen = edit.apply(&mut campaign, at)?;
        let stages = &mut campaign.chapters[chosen.chapter].stages;
        stages[chosen.stage].id.make_ascii_uppercase();
        let chapters = campaign.chapters.iter();
        let ids = chapters.map(|it| String::from_iter(it.stages.iter().map(|it| &*it.id)));
        Some(Vec::from_iter(ids).join(" "))
    }

    #[test]
    fn an_undone_edit_shows_the_stage_that_it_was_about() {
        let shown =
            |before, after, chosen| changed_stage(&campaign(before), &campaign(after), chosen);
        assert_eq!(shown("ac d", "abc d", 1), Some(1));
        assert_eq!(shown("abc d", "bac d", 0), Some(1));
        assert_eq!(shown("abc d", "acb d", 3), Some(1));
        assert_eq!(shown("abc d", "abc d", 3), None);
    }

    #[test]
    fn edits_keep_every_chapter_within_its_limits() {
        let new = || campaign("n").chapters.remove(0).stages.remove(0);
        for (before, id, edit, after) in [
            ("ab c", "b", MoveStage(Way::Up), Some("Ba c")),
            ("ab c", "b", MoveStage(Way::Down), Some("a Bc")),
            ("a bc", "b", MoveStage(Way::Up), Some("aB c")),
            ("ab c", "a", MoveStage(Way::Up), None),
            ("ab c", "c", MoveStage(Way::Up), None),
            ("abcdefghij kl", "k", MoveStage(Way::Up), None),
            ("abcdefghij", "a", AddStage(new()), None),
            ("ab c", "a", AddStage(new()), Some("aNb c")),
            ("ab c", "b", RemoveStage, Some("A c")),
            ("ab c", "c", RemoveStage, None),
            ("ab c", "a", AddChapter(new()), Some("ab N c")),
            ("ab c", "b", MoveChapter(Way::Down), Some("c aB")),
            ("ab c", "c", RemoveChapter, Some("Ab")),
            ("ab", "a", RemoveChapter, None),
        ] {
            assert_eq!(edited(before, id, edit).as_deref(), after, "{before}, {id}");
        }
    }
}

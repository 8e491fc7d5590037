//! The ways into the puzzles: the path by its chapters, designers' sets after those, the daily one,
//! and more at the player's level.

use super::puzzle::{Assignment, PuzzlePath, PuzzleScreen, solved_in};
use super::{arrange::Arrange, exercises, prelude::*};
use bloom_content::library::{Exercises, OwnSet};
use bloom_content::{keys::Action, words::Message};
use bloom_rules::{Game, Position};

widgets! {
    buttons: [PreviousChapter, NextChapter, Path, Daily, MoreBloom, MoreBlocks, Analysis, Back],
    texts: [ChapterName, ChapterLine, PathName, PathLine, DailyLine, BloomLevel, BlocksLevel],
    optional: [Analysis],
}

#[derive(Debug, Default)]
pub(crate) struct Puzzles {
    /// The chapter or set that the player has turned to, and how much of the path was solved then.
    /// It holds only until more is solved.
    turned_to: Option<(usize, usize)>,
}

fn more_of(game: Game) -> (Button, Text) {
    match game {
        Game::Bloom => (Button::MoreBloom, Text::BloomLevel),
        Game::Blocks => (Button::MoreBlocks, Text::BlocksLevel),
    }
}

fn pages(path: &PuzzlePath, context: &Context) -> usize {
    path.len() + context.library.own_sets().len()
}

/// A puzzle's position, and the theme that it suggests.
fn shown(next: Assignment) -> (Position, Option<String>) {
    let theme = next.own().map(|own| own.theme.clone());
    (next.puzzle.challenge.position().clone(), theme)
}

impl Puzzles {
    fn chapter(&self, path: &PuzzlePath, context: &Context) -> usize {
        match self.turned_to {
            Some((page, solved)) if solved == path.solved() && page < pages(path, context) => page,
            _ => path.current_chapter(),
        }
    }

    fn turn(&mut self, by: isize, context: &mut Context) -> Option<()> {
        let path = PuzzlePath::new(context);
        let chapter = self.chapter(&path, context) as isize + by;
        let chapter = chapter.checked_rem_euclid(pages(&path, context) as isize)?;
        self.turned_to = Some((chapter as usize, path.solved()));
        self.refresh(context);
        Some(())
    }

    fn on_the_path(&self, context: &Context) -> Option<Assignment> {
        let path = PuzzlePath::new(context);
        path.entrance(self.chapter(&path, context))
    }

    fn own_set<'a>(&self, context: &'a Context) -> Option<&'a OwnSet> {
        let path = PuzzlePath::new(context);
        let index = self.chapter(&path, context).checked_sub(path.len())?;
        context.library.own_sets().get(index)
    }

    fn describe_own_set(&self, panel: &mut Panel, context: &Context) -> Option<()> {
        let set = self.own_set(context)?;
        let (kind, way, progress) = match &set.exercises {
            Exercises::Lessons(all) => {
                let count = Message::new("pack-counted").with("kind", "lesson");
                (
                    "puzzles-own-lessons",
                    "puzzles-own-start",
                    count.with("count", all.len()),
                )
            }
            Exercises::Puzzles(all) => {
                let solved = solved_in(all, context);
                let way = match solved {
                    0 => "puzzles-own-start",
                    _ if solved < all.len() => "puzzles-own-continue",
                    _ => "puzzles-replay",
                };
                let progress = Message::new("puzzles-solved").with("solved", solved);
                (
                    "puzzles-own-puzzles",
                    way,
                    progress.with("puzzles", all.len()),
                )
            }
        };
        match &*set.name {
            "" => panel.say(Text::ChapterName, "puzzles-own-unnamed"),
            name => panel.write(Text::ChapterName, name),
        }
        panel.say(Text::ChapterLine, kind);
        panel.say(Text::PathName, way);
        panel.say(Text::PathLine, progress);
        Some(())
    }

    fn describe_chapter(
        &self,
        path: &PuzzlePath,
        panel: &mut Panel,
        context: &Context,
    ) -> Option<()> {
        let index = self.chapter(path, context);
        let (chapter, (solved, puzzles)) = (path.chapter(index)?, path.solved_in(index));
        let line = Message::new("puzzles-chapter")
            .with("number", index + 1)
            .with("chapters", path.len());
        let progress = Message::new("puzzles-solved").with("solved", solved);
        let name = match solved {
            0 => "puzzles-start",
            _ if solved < puzzles => "puzzles-continue",
            _ => "puzzles-replay",
        };
        panel.write(Text::ChapterName, chapter.name);
        panel.say(Text::ChapterLine, line);
        panel.say(Text::PathName, name);
        panel.say(Text::PathLine, progress.with("puzzles", puzzles));
        Some(())
    }
}

impl Controller for Puzzles {
    fn screen(&self) -> Screen {
        Screen::Puzzles
    }

    fn refresh(&mut self, context: &mut Context) {
        let next = match self.own_set(context).map(|set| &set.exercises) {
            Some(Exercises::Lessons(all)) => {
                let first = &all[0].value;
                (first.start().ok()).map(|start| (start, Some(first.board.theme.clone())))
            }
            Some(Exercises::Puzzles(all)) => Assignment::in_own_set(all, None, context).map(shown),
            None => self.on_the_path(context).map(shown),
        };
        if let Some((position, theme)) = next {
            context.board.show(&position, None);
            context.suggest_theme(theme);
        }
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let (path, progress) = (PuzzlePath::new(context), context.saves.puzzle_progress());
        let is_daily_solved =
            Assignment::daily(context).is_some_and(|daily| daily.effort(context).solved);
        let is_finished = path.is_finished() && self.own_set(context).is_none();
        let main = match (is_finished, is_daily_solved) {
            (true, false) => Button::Daily,
            (true, true) => Button::MoreBloom,
            (false, _) => Button::Path,
        };
        let mut buttons = vec![Button::Daily];
        let described = self.describe_chapter(&path, panel, context);
        if described
            .or_else(|| self.describe_own_set(panel, context))
            .is_some()
        {
            panel.offer_all([Button::PreviousChapter, Button::NextChapter]);
            buttons.push(Button::Path);
        }
        let daily = match is_daily_solved {
            true => "puzzles-daily-solved",
            false => "puzzles-daily-open",
        };
        let streak = progress.streak(context.host.date.day());
        panel.say(Text::DailyLine, Message::new(daily).with("streak", streak));
        for game in Game::ALL {
            let (button, text) = more_of(game);
            let level = Message::new("puzzles-level").with("level", progress.level(game));
            panel.say(text, level);
            buttons.push(button);
        }
        for button in buttons {
            panel.offer(button, true).is_main = Some(button == main);
        }
        panel.offer_all([Button::Analysis, Button::Back]);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        let assignment = match Button::of(control)? {
            Button::PreviousChapter => return self.turn(-1, context).and(None),
            Button::NextChapter => return self.turn(1, context).and(None),
            Button::Back => return Some(Transition::Pop),
            Button::Analysis => {
                let board = context.choices.board(&context.library).clone();
                return Some(Transition::push(Arrange::new(
                    board.value.board.start(),
                    board,
                )));
            }
            Button::Path if let Some(set) = self.own_set(context).cloned() => {
                return exercises::open(&set, None, context).map(Transition::Push);
            }
            Button::Path => self.on_the_path(context),
            Button::Daily => Assignment::daily(context),
            Button::MoreBloom => Assignment::at_level(Game::Bloom, None, context),
            Button::MoreBlocks => Assignment::at_level(Game::Blocks, None, context),
        };
        let Some(assignment) = assignment else {
            context.tip(context.say("puzzles-none"));
            return None;
        };
        Some(Transition::push(PuzzleScreen::new(assignment, context)))
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        match action {
            Action::Left => Some(Button::PreviousChapter.into()),
            Action::Right => Some(Button::NextChapter.into()),
            _ => None,
        }
    }
}

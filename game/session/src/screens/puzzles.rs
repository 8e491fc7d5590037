//! The ways into the puzzles: the path by its chapters, the daily one, and more at the player's level.

use super::prelude::*;
use super::puzzle::{Assignment, Path, Solving};
use bloom_content::{Action, Message};
use bloom_rules::Game;

widgets! {
    buttons: [PreviousChapter, NextChapter, Path, Daily, MoreBloom, MoreBlocks, Back],
    texts: [ChapterName, ChapterLine, PathName, PathLine, DailyLine, BloomLevel, BlocksLevel],
}

#[derive(Debug, Default)]
pub(crate) struct Puzzles {
    /// The chapter that the player has turned to, and how much of the path was solved then. With
    /// more solved, the path has moved on.
    turned_to: Option<(usize, usize)>,
}

fn more_of(game: Game) -> (Button, Text) {
    match game {
        Game::Bloom => (Button::MoreBloom, Text::BloomLevel),
        Game::Blocks => (Button::MoreBlocks, Text::BlocksLevel),
    }
}

impl Puzzles {
    fn chapter(&self, path: &Path) -> usize {
        match self.turned_to {
            Some((chapter, solved)) if solved == path.solved() && chapter < path.len() => chapter,
            _ => path.current_chapter(),
        }
    }

    fn turn(&mut self, by: isize, context: &mut Context) -> Option<()> {
        let path = Path::new(context);
        let chapter = (self.chapter(&path) as isize + by).checked_rem_euclid(path.len() as isize)?;
        self.turned_to = Some((chapter as usize, path.solved()));
        self.refresh(context);
        Some(())
    }

    fn on_the_path(&self, context: &Context) -> Option<Assignment> {
        let path = Path::new(context);
        path.entrance(self.chapter(&path))
    }

    fn describe_chapter(&self, path: &Path, panel: &mut Panel) -> Option<()> {
        let index = self.chapter(path);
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
        panel.offer_all([Button::PreviousChapter, Button::NextChapter]);
        Some(())
    }
}

impl Controller for Puzzles {
    fn screen(&self) -> Screen {
        Screen::Puzzles
    }

    fn refresh(&mut self, context: &mut Context) {
        if let Some(next) = self.on_the_path(context) {
            context.board.show(next.puzzle.challenge.position(), None);
        }
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let (path, progress) = (Path::new(context), context.puzzle_progress());
        let is_daily_solved =
            Assignment::daily(context).is_some_and(|daily| daily.effort(context).solved);
        let main = match (path.is_finished(), is_daily_solved) {
            (true, false) => Button::Daily,
            (true, true) => Button::MoreBloom,
            (false, _) => Button::Path,
        };
        let mut buttons = vec![Button::Daily];
        buttons.extend(self.describe_chapter(&path, panel).map(|()| Button::Path));
        let daily = match is_daily_solved {
            true => "puzzles-daily-solved",
            false => "puzzles-daily-open",
        };
        let streak = progress.streak(context.today());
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
        panel.offer(Button::Back, true);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        let assignment = match Button::of(control)? {
            Button::PreviousChapter => return self.turn(-1, context).and(None),
            Button::NextChapter => return self.turn(1, context).and(None),
            Button::Back => return Some(Transition::Pop),
            Button::Path => self.on_the_path(context),
            Button::Daily => Assignment::daily(context),
            Button::MoreBloom => Assignment::at_level(Game::Bloom, None, context),
            Button::MoreBlocks => Assignment::at_level(Game::Blocks, None, context),
        };
        let Some(assignment) = assignment else {
            context.tip(context.say("puzzles-none"));
            return None;
        };
        Some(Transition::push(Solving::new(assignment, context)))
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        match action {
            Action::Left => Some(Button::PreviousChapter.into()),
            Action::Right => Some(Button::NextChapter.into()),
            _ => None,
        }
    }
}

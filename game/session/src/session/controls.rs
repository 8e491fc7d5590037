//! What each control does.

use super::Session;
use crate::{
    Control, Output, course::Course, demo::Demo, review::Review, sheet::Sheet, table::History,
};
use bloom_content::Entry;

impl Session {
    pub(super) fn use_control(&mut self, control: Control) {
        if !self
            .panel()
            .control(control)
            .is_some_and(|state| state.enabled)
        {
            return;
        }
        match control {
            Control::Play | Control::NewMatch => {
                let (board, seats) = (
                    self.menu.board(&self.library).clone(),
                    self.menu.seats(&self.library),
                );
                let seed = self.next_seed();
                self.start(History::new(board, seats, seed));
            }
            Control::Continue => self.in_menu = false,
            Control::Menu => self.in_menu = true,
            Control::Rematch | Control::Restart => self.play_again(),
            Control::Quit => self.outputs.push(Output::Quit),
            Control::Dismiss => self.notices.dismiss(),
            Control::Undo => {
                self.notices.drop_tip();
                self.at_table(|table, context| table.undo(context));
            }
            Control::Redo => self.at_table(|table, context| table.redo(context)),
            Control::Pace => self.at_table(|table, _| table.change_pace()),
            Control::Hint => self.at_table(|table, _| table.request_hint()),

            Control::Help => self.open_help(),
            Control::Settings => self.set_sheet(Some(Sheet::Settings)),
            Control::More => self.set_sheet(Some(Sheet::More)),
            Control::Review => self.set_sheet(
                self.table
                    .as_ref()
                    .and_then(|table| Review::new(table.history()))
                    .map(Sheet::Review),
            ),
            Control::Learn => self.open_lessons(),
            Control::Back | Control::Leave | Control::Finish => self.set_sheet(None),
            Control::PlayFromHere => self.play_from_review(),
            Control::CopyLink
            | Control::CopyRecord
            | Control::SaveRecord
            | Control::Paste
            | Control::Open => self.share(control),
            _ => self.choose(control),
        }
    }

    /// The controls that belong to the screen in front.
    fn choose(&mut self, control: Control) {
        if let Some(change) = self.preferences.change(control, &self.library) {
            return self.change_settings(change);
        }
        let (_, sheet, mut context) = self.parts();
        match sheet {
            Some(Sheet::Lesson(course)) => course.go_on(&mut context),
            Some(Sheet::Review(review)) => {
                review.choose(control);
                context
                    .outputs
                    .push(Output::Announce(review.words().join(". ")));
            }
            _ => {
                let shown = self.menu.board(&self.library).id.clone();
                self.menu.choose(control, &self.library);
                if self.menu.board(&self.library).id != shown {
                    self.show_menu_board();
                }
            }
        }
    }

    /// A restart keeps the sides, and a rematch swaps them.
    pub(super) fn play_again(&mut self) {
        let Some(table) = &self.table else { return };
        let mut record = table.history().record().clone();
        if !table.is_unfinished() {
            record.seats.reverse();
        }
        let seed = self.next_seed();
        self.start(History::new(
            Entry {
                id: record.id,
                value: record.board,
            },
            record.seats,
            seed,
        ));
    }

    fn play_from_review(&mut self) {
        if let (Some(Sheet::Review(review)), Some(table)) = (&self.sheet, &self.table) {
            self.start(table.history().rewound(review.shown()));
        }
    }

    pub(super) fn open_help(&mut self) {
        let game = self.look().board.game();
        let guide = self
            .library
            .guides()
            .iter()
            .find(|guide| guide.value.game() == game);
        match guide.map(|guide| Demo::new(&guide.value, &self.theme, self.clock.now)) {
            Some(Ok(demo)) => self.set_sheet(Some(Sheet::Help(Box::new(demo)))),
            Some(Err(fault)) => self.report(format!("The help's demo can't play: {}", fault.cause)),
            None => self.report("No .guide file explains this game."),
        }
    }

    fn open_lessons(&mut self) {
        let game = self.look().board.game();
        let course = Course::new(game, &mut self.parts().2);
        self.set_sheet(course.map(|course| Sheet::Lesson(Box::new(course))));
        self.stop_offering_lessons(game);
    }
}

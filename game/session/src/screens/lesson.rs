//! Lessons, each a single move. Those for beginners lead to a first match.

mod find_the_move;

pub(crate) use find_the_move::FindTheMove;

use super::{enter_match, enter_stage, prelude::*};
use crate::campaign::{self, CampaignStage};
use crate::{board_in_play::Access, choices::boards_of, wording::tier_name};
use bloom_content::{keys::Action, lesson::Lesson, library::Entry, words::Message};
use bloom_matches::seats::{PlayerKind, Seats};
use bloom_matches::{Match, StageId, link, link::Exercise};
use bloom_rules::{Board, Cell, Game, Played, Position};
use bloom_storage::stars::Stars;
use bloom_view::motion::choreography;

widgets! {
    buttons: [Leave, Retry, NextLesson, Finish, FirstMatch],
    texts: [LessonStep, LessonName, LessonText, Right, Wrong, FirstMatchName],
    optional: [FirstMatch, Right, Wrong, FirstMatchName],
}

#[derive(Debug)]
pub(crate) struct Lessons {
    /// Each lesson with its position. There is at least one.
    lessons: Vec<(Entry<Lesson>, Position)>,
    index: usize,
    attempt: Option<Played>,
    is_for_beginners: bool,
    /// The campaign's stage that the one lesson is played for.
    stage: Option<StageId>,
}

fn weakest_tier(context: &Context) -> &str {
    &context.library.tiers()[0].id
}

fn describe_verdict(is_right: Option<bool>, panel: &mut Panel) {
    match is_right {
        Some(true) => panel.say(Text::Right, "lesson-right"),
        Some(false) => panel.say(Text::Wrong, "lesson-wrong"),
        None => {}
    }
}

/// Shows the position to solve, or the move that has been made in it.
fn show_attempt(start: &Position, attempt: Option<&Played>, is_right: bool, context: &mut Context) {
    let (board, cell) = (&mut context.board, attempt.map(|played| played.cell));
    board.show(attempt.map_or(start, |played| &played.after), cell);
    board.access = attempt.map_or(Access::Open, |_| Access::Shown);
    board.marks.recommended = cell.filter(|_| is_right);
}

impl Lessons {
    pub fn exist(game: Game, context: &Context) -> bool {
        context.library.beginners_lessons(game).next().is_some()
    }

    pub fn new(game: Game, context: &mut Context) -> Option<Self> {
        Self::for_beginners(game, 0, context)
    }

    /// A game's own lessons, from one of them on.
    pub fn for_beginners(game: Game, index: usize, context: &mut Context) -> Option<Self> {
        let lessons = Vec::from_iter(context.library.beginners_lessons(game).cloned());
        let mut new = Self::own(&lessons, index, context)?;
        new.is_for_beginners = true;
        context.change_settings(move |settings| settings.note_lessons_offered(game));
        Some(new)
    }

    /// The lessons on the kinds of terrain that `board` has, if there are any.
    pub fn on_terrain(board: &Board, context: &mut Context) -> Option<Self> {
        let shares_a_kind = |lesson: &&Entry<Lesson>| {
            let start = lesson.value.start();
            start.is_ok_and(|it| {
                it.board()
                    .terrains()
                    .any(|kind| board.terrains().any(|own| own == kind))
            })
        };
        let lessons = context
            .library
            .terrain_lessons()
            .iter()
            .filter(shares_a_kind);
        Self::own(&Vec::from_iter(lessons.cloned()), 0, context)
    }

    pub fn of_stage(lesson: Entry<Lesson>, stage: &StageId, context: &mut Context) -> Option<Self> {
        let game = lesson.value.game();
        context.change_settings(move |settings| settings.note_lessons_offered(game));
        Some(Self {
            stage: Some(stage.clone()),
            ..Self::own(&[lesson], 0, context)?
        })
    }

    /// A designer's set, from one of its lessons on.
    pub fn own(set: &[Entry<Lesson>], index: usize, context: &mut Context) -> Option<Self> {
        let with_start =
            |lesson: &Entry<Lesson>| Some((lesson.clone(), lesson.value.start().ok()?));
        let lessons: Vec<_> = set.iter().filter_map(with_start).collect();
        lessons.get(index)?;
        let new = Self {
            lessons,
            index,
            attempt: None,
            is_for_beginners: false,
            stage: None,
        };
        context.announce(new.text(context));
        Some(new)
    }

    fn stage<'a>(&self, context: &'a Context) -> Option<CampaignStage<'a>> {
        CampaignStage::find(self.stage.as_ref()?, &context.library)
    }

    fn start(&self) -> &Position {
        &self.lessons[self.index].1
    }

    /// Whether the move that has been made solves the lesson.
    fn is_right(&self) -> Option<bool> {
        let lesson = &self.lessons[self.index].0.value;
        self.attempt.as_ref().map(|played| lesson.is_met(played))
    }

    fn field(&self, field: &str, own: &str, context: &Context) -> String {
        let id = &self.lessons[self.index].0.id;
        context
            .library
            .words()
            .of_design(["lesson", id, field], own)
    }

    fn text(&self, context: &Context) -> String {
        let lesson = &self.lessons[self.index].0.value;
        match self.is_right() {
            None => self.field("task", &lesson.task, context),
            // A beginner goes on to a match, and must know how that is won.
            Some(true) if self.is_for_beginners && self.index + 1 == self.lessons.len() => {
                let goal = Message::new("lesson-how-to-win").with("game", lesson.game().id());
                [
                    self.field("praise", &lesson.praise, context),
                    context.say(goal),
                ]
                .join(" ")
            }
            Some(true) => self.field("praise", &lesson.praise, context),
            Some(false) => self.field("retry", &lesson.retry, context),
        }
    }

    fn begin(&mut self, index: usize, context: &mut Context) {
        self.index = index.min(self.lessons.len() - 1);
        self.attempt = None;
        context.board.open(self.start(), None);
        context.announce(self.text(context));
        self.refresh(context);
    }

    /// Starts a match against the weakest tier, on the game's smallest board.
    fn first_match(&self, context: &mut Context) -> Option<Transition> {
        let board = (*boards_of(self.start().board().game(), &context.library).first()?).clone();
        let seats = Seats::new([PlayerKind::Human, weakest_tier(context).into()], None);
        let new = Match::new(board, seats, context.next_seed());
        Some(enter_match::start(new, context))
    }
}

impl Controller for Lessons {
    fn screen(&self) -> Screen {
        Screen::Lesson
    }

    fn refresh(&mut self, context: &mut Context) {
        let own = Some(self.lessons[self.index].0.value.board.theme.clone());
        context.suggest_theme(self.stage(context).map_or(own, CampaignStage::theme));
        show_attempt(
            self.start(),
            self.attempt.as_ref(),
            self.is_right() == Some(true),
            context,
        );
    }

    fn choose(&mut self, cell: Cell, context: &mut Context) {
        self.attempt = self.start().play(cell).ok();
        if let Some((played, is_right)) = self.attempt.as_ref().zip(self.is_right()) {
            let verdict = choreography::verdict(cell, is_right, context.theme());
            context.board.play_then(played, verdict);
            if let Some(stage) = self.stage.as_ref().filter(|_| is_right) {
                campaign::award(stage, Stars::WON, context);
            }
            context.announce(self.text(context));
            self.refresh(context);
        }
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let (number, count) = (self.index + 1, self.lessons.len());
        let step = Message::new("lesson-step").with("number", number);
        let name = &self.lessons[self.index].0.value.name;
        panel.say(
            Text::LessonStep,
            self.stage(context)
                .map_or(step.with("lessons", count), CampaignStage::step),
        );
        panel.write(Text::LessonName, self.field("name", name, context));
        panel.write(Text::LessonText, self.text(context));
        panel.in_focus = Some(self.start().turn());
        let is_right = self.is_right();
        describe_verdict(is_right, panel);
        let is_finished = is_right == Some(true) && number == count && self.stage.is_none();
        if is_finished && !self.is_for_beginners {
            return panel.offer_main(Button::Finish, true);
        }
        if is_finished {
            let opponent = tier_name(weakest_tier(context), &context.library);
            panel.offer_main(Button::FirstMatch, true);
            panel.say(
                Text::FirstMatchName,
                Message::new("lesson-play").with("name", opponent),
            );
            panel.offer(Button::Finish, true);
            return;
        }
        panel.offer(Button::Leave, true);
        match is_right {
            Some(false) => panel.offer_main(Button::Retry, true),
            _ => panel.offer_main(Button::NextLesson, is_right.is_some()),
        }
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        match Button::of(control)? {
            Button::Retry => self.begin(self.index, context),
            Button::NextLesson | Button::Leave if let Some(stage) = &self.stage => {
                return Some(enter_stage::leave(
                    stage,
                    self.is_right() == Some(true),
                    context,
                ));
            }
            Button::NextLesson => self.begin(self.index + 1, context),
            Button::FirstMatch => return self.first_match(context),
            Button::Leave | Button::Finish => return Some(Transition::Pop),
        }
        None
    }

    fn address(&self) -> Option<String> {
        Some(match &self.stage {
            Some(id) => link::campaign_fragment(&id.campaign, Some(&id.stage)),
            None => Exercise::Lesson(self.lessons[self.index].0.id.clone()).fragment(),
        })
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        matches!(action, Action::Undo | Action::Restart).then_some(Button::Retry.into())
    }
}

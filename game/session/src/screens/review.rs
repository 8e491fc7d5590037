//! The analysis board: a match move by move, on which any other move can be tried.

mod best_line;
mod card;
mod cursor;
mod judgement;
mod study;
mod tree;
mod verdict;

use super::puzzle::{PuzzlePath, PuzzleScreen};
use super::{arrange::Arrange, enter_match, lesson::Lessons, prelude::*};
use super::{scrolling::Scrolling, side_panel, side_panel::MoveList};
use crate::board_in_play::Access;
use crate::output::{Output, Shared};
use best_line::BestLine;
use bloom_content::keys::Action;
use bloom_matches::{Match, Variation, link};
use bloom_rules::{Cell, Position};
use bloom_view::{Vec2, layout::Rect};
use cursor::{Cursor, View};
use std::collections::BTreeSet;
use {card::Card, study::Study, tree::NodeId};

widgets! {
    buttons: [
        Chart, PreviousMove, NextMove, ShowPlayed, ShowBetter, ShowReply, NextMistake, PlayFromHere,
        ShowLine, Return, Learn, SetUp, Share, Back, List, Row1,
    ],
    texts: [
        MoveName, MoveLine, Verdict, ReturnName, ShowLineName, BoardName, Rule, NoMoves, MoveNumber,
        AmberMove, AzureMove,
    ],
    optional: [
        ShowPlayed, ShowBetter, ShowReply, ShowLine, Return, Learn, SetUp, Share, ReturnName,
        ShowLineName, BoardName, Rule, List, Row1, NoMoves, MoveNumber, AmberMove, AzureMove,
    ],
}

#[derive(Debug)]
pub(crate) struct Review {
    study: Study,
    cursor: Cursor,
    /// The best line, while the cursor is at the end of as much as has been shown of it.
    line: Option<BestLine>,
    /// The mistakes whose better move has been found or shown.
    answered: BTreeSet<NodeId>,
    moves: MoveList,
    /// A match that has the moves up to a tried position, unless that follows one that was set up.
    branch: Option<Match>,
    /// The link to the cursor's position, for a board that no stored match leads back to.
    address: Option<String>,
    /// Whether the board has yet to show the cursor or a new finding.
    is_stale: bool,
    /// Whether the verdict on the cursor's move has yet to be read out.
    owes_verdict: bool,
}

impl Review {
    /// The review of a match that has moves, which opens on its summary.
    pub fn new(finished: &Match) -> Option<Self> {
        finished.moves().first()?;
        Some(Self::of(Study::new(finished, None), finished.moves().len()))
    }

    /// The board that a link or the setting up of a position leads to, unless its line is illegal.
    pub fn shared(subject: &Match, set_up: Option<Position>, line: &Variation) -> Option<Self> {
        let mut study = Study::new(subject, set_up);
        let end = study.tree.try_line(line)?;
        Some(Self {
            address: Some(String::new()),
            ..Self::of(study, end)
        })
    }

    fn of(study: Study, position: NodeId) -> Self {
        let cursor = Cursor::on(position, &study.tree);
        Self {
            cursor,
            branch: Self::branch_at(cursor, &study),
            study,
            line: None,
            answered: BTreeSet::new(),
            moves: MoveList::pressable(),
            address: None,
            is_stale: true,
            owes_verdict: true,
        }
    }

    fn branch_at(cursor: Cursor, study: &Study) -> Option<Match> {
        match cursor {
            Cursor::Tried(node) => study.branch(node, 0),
            Cursor::Summary | Cursor::Played(..) => None,
        }
    }

    fn position(&self) -> NodeId {
        self.cursor.position(&self.study.tree)
    }

    fn go_to(&mut self, cursor: Cursor) {
        (self.cursor, self.line) = (cursor, None);
        (self.is_stale, self.owes_verdict) = (true, true);
        self.branch = Self::branch_at(cursor, &self.study);
    }

    /// Makes a move from the position on the board, and keeps it in the tree.
    fn try_move(&mut self, cell: Cell, context: &mut Context) -> Option<()> {
        let from = self.position();
        let played = self.study.tree[from].position.play(cell).ok()?;
        let tried = self.study.tree.try_move(from, cell)?;
        self.study.save(context);
        context.board.show(&self.study.tree[from].position, None);
        context.board.play(&played);
        self.go_to(Cursor::Tried(tried));
        context.announce(self.card().title(context));
        Some(())
    }

    /// The mistake that the cursor is on or has left, if there is a better move to find.
    fn mistake(&self) -> Option<NodeId> {
        let judgement = self.study.judgement();
        self.cursor
            .played(judgement.tree)
            .filter(|&it| judgement.better(it).is_some())
    }

    /// Whether the player is being asked for the better move. A computer's mistakes are simply shown.
    fn is_asking(&self) -> bool {
        let (judgement, own) = (
            self.study.judgement(),
            self.study.subject.seats().own_side(),
        );
        self.mistake().is_some_and(|node| {
            let is_there = self
                .cursor
                .node()
                .is_some_and(|it| judgement.tree[it].depth == node);
            is_there
                && !self.answered.contains(&node)
                && own.is_none_or(|own| own == judgement.mover(node))
        })
    }

    fn is_playing_line(&self) -> bool {
        self.line
            .is_some_and(|line| !line.ends_at(self.position(), self.study.judgement()))
    }

    fn card(&self) -> Card<'_> {
        Card {
            study: &self.study,
            cursor: self.cursor,
            position: self.position(),
            is_at_mistake: self.mistake().is_some(),
            is_asking: self.is_asking(),
            has_line: self.line.is_some(),
            is_playing_line: self.is_playing_line(),
            can_branch: !self.study.is_set_up,
        }
    }

    /// Opens the chapter of puzzles that teaches what a mistake overlooks, or else the game's lessons.
    fn learn(&self, context: &mut Context) -> Option<Transition> {
        let (judgement, path) = (self.study.judgement(), PuzzlePath::new(context));
        let chapter = judgement
            .overlooked(self.mistake()?)
            .and_then(|idea| path.chapter_on(idea));
        Some(match chapter.and_then(|chapter| path.entrance(chapter)) {
            Some(puzzle) => Transition::push(PuzzleScreen::new(puzzle, context)),
            None => Transition::push(Lessons::new(judgement.board().game(), context)?),
        })
    }

    /// Where a button that only moves the cursor takes it.
    fn destination(&mut self, button: Button, control: Control) -> Option<Cursor> {
        let (tree, played) = (&self.study.tree, self.cursor.played(&self.study.tree));
        match button {
            Button::PreviousMove => self.cursor.previous(tree),
            Button::NextMove => self.cursor.next(tree),
            Button::Return if self.cursor == Cursor::Summary => self.cursor.next(tree),
            Button::Return => Some(Cursor::on(tree.line_to(self.position()).0, tree)),
            Button::NextMistake => {
                let marks = self.study.judgement().costliest();
                let later = marks.iter().find(|&&it| Some(it) > played);
                Some(Cursor::Played(*later.or(marks.first())?, View::Played))
            }
            Button::ShowPlayed => Some(Cursor::Played(played?, View::Played)),
            Button::ShowReply => Some(Cursor::Played(played?, View::Reply)),
            Button::ShowBetter => {
                self.answered.extend(played);
                Some(Cursor::Played(played?, View::Better))
            }
            Button::Row1 => {
                let (index, (fork, line)) =
                    (self.moves.press(control)?, tree.line_to(self.position()));
                match index.checked_sub(fork).filter(|_| !line.is_empty()) {
                    Some(tried) => line.get(tried).copied().map(Cursor::Tried),
                    None => Some(Cursor::on(index.min(tree.end.saturating_sub(1)), tree)),
                }
            }
            _ => None,
        }
    }
}

impl Controller for Review {
    fn screen(&self) -> Screen {
        Screen::Review
    }

    fn refresh(&mut self, context: &mut Context) {
        self.is_stale = false;
        let (judgement, shown) = (self.study.judgement(), self.position());
        let depth = self.cursor.node().map(|node| judgement.tree[node].depth);
        let listed = match self.cursor {
            Cursor::Tried(_) => depth.unwrap_or_default(),
            _ => judgement.tree.end,
        };
        self.moves
            .show(listed, depth.and_then(|it| it.checked_sub(1)));
        let (last_move, mut marks) = self.cursor.marks(judgement, self.is_asking());
        marks.recommended.take_if(|_| self.line.is_some());
        context
            .board
            .show(&judgement.tree[shown].position, last_move);
        context.suggest_theme_for(&self.study.subject);
        (context.board.marks, context.board.access) = (marks, Access::Offered);
        if let Some(address) = &mut self.address {
            *address = self.study.fragment(shown, &context.library);
        }
    }

    fn advance(&mut self, context: &mut Context) -> Option<Transition> {
        self.is_stale |= self.study.learn(context);
        if let Some(mut line) = self.line {
            let best = line.next_move(self.position(), self.study.judgement(), context);
            best.and_then(|cell| self.try_move(cell, context));
            self.line = Some(line);
        }
        let judgement = self.study.judgement();
        let urgent = match self.line {
            Some(_) => judgement.wanted_at(self.position()).or_else(|| {
                judgement.wanted_for(*judgement.tree.line_to(self.position()).1.first()?)
            }),
            None => self.cursor.wanted(judgement),
        };
        if urgent.is_none()
            && self.is_asking()
            && matches!(self.cursor, Cursor::Tried(it) if !judgement.is_mistake(it))
        {
            self.answered.extend(self.mistake());
        }
        let is_settled = match self.cursor {
            Cursor::Summary => judgement.percent_done() == 100,
            _ => urgent.is_none() && !self.is_playing_line(),
        };
        if is_settled && std::mem::take(&mut self.owes_verdict) {
            context.announce(self.card().verdict(context));
        }
        if self.is_stale {
            self.refresh(context);
        }
        self.study.ask(urgent, context);
        None
    }

    fn is_still(&self, _: &Context) -> bool {
        !self.is_playing_line()
    }

    fn choose(&mut self, cell: Cell, context: &mut Context) {
        self.try_move(cell, context);
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let card = self.card();
        panel.write(Text::MoveName, card.title(context));
        panel.write(Text::MoveLine, card.subtitle(context));
        panel.write(Text::Verdict, card.verdict(context));
        panel.in_focus = Some(self.study.tree[self.position()].position.turn());
        panel.chart = self.study.chart(self.cursor.node(), context);
        side_panel::describe_board(&self.study.subject, panel, context);
        let listed = match self.cursor {
            Cursor::Tried(_) => self.branch.as_ref(),
            _ => Some(&self.study.subject),
        };
        if let Some(listed) = listed {
            self.moves.describe(listed, panel, context);
        }
        card.offer_buttons(panel);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        // Rows after the first are copies, which have no button of their own.
        match Button::of(control).unwrap_or(Button::Row1) {
            Button::Back => return Some(Transition::Pop),
            Button::Learn => return self.learn(context),
            Button::PlayFromHere => {
                let from = self
                    .cursor
                    .played(&self.study.tree)
                    .filter(|_| matches!(self.cursor, Cursor::Played(..)));
                let branch = self.study.branch(
                    from.map_or(self.position(), |it| it - 1),
                    context.next_seed(),
                )?;
                return Some(enter_match::try_out(branch, context));
            }
            Button::SetUp => {
                let position = self.study.tree[self.position()].position.clone();
                let arrange = Arrange::new(position, self.study.subject.board().clone());
                return Some(Transition::push(arrange));
            }
            Button::Share => {
                let url = link::url(
                    &self.study.fragment(self.position(), &context.library),
                    &context.library,
                );
                context.outputs.push(Output::Share(Shared::Link, url));
            }
            Button::ShowLine if self.is_playing_line() => self.go_to(self.cursor),
            Button::ShowLine => {
                self.answered
                    .extend(self.mistake().filter(|&it| it == self.position() + 1));
                self.line = Some(BestLine::NEW);
            }
            button => {
                let destination = self.destination(button, control)?;
                self.go_to(destination);
                context.announce(self.card().title(context));
            }
        }
        None
    }

    fn list(&mut self) -> Option<&mut Scrolling> {
        Some(&mut self.moves.scrolling)
    }

    fn drag(&mut self, control: Control, place: Rect, from: Vec2, at: Vec2) -> bool {
        let tree = &self.study.tree;
        if control == Button::Chart.into() && tree.end > 0 {
            let share =
                crate::panel::Chart::share_at((at.x - place.corner.x) / place.size.x.max(1.0));
            self.go_to(Cursor::on(
                ((share * tree.end as f32) as usize).min(tree.end - 1),
                tree,
            ));
        }
        self.moves.drag(control, place, from, at)
    }

    fn subject(&self) -> Option<&Match> {
        Some(&self.study.subject)
    }

    fn address(&self) -> Option<String> {
        self.address.clone()
    }

    fn scroll(&mut self, notches: i32) {
        let step = |cursor: Cursor, _| match cursor {
            _ if notches > 0 => cursor.next(&self.study.tree).unwrap_or(cursor),
            Cursor::Summary => cursor,
            _ => cursor.previous(&self.study.tree).unwrap_or(cursor),
        };
        if notches != 0 {
            self.go_to((0..notches.unsigned_abs().min(100)).fold(self.cursor, step));
        }
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        Some(match action {
            Action::Left | Action::Undo => Button::PreviousMove.into(),
            Action::Right | Action::Redo => Button::NextMove.into(),
            Action::Hint => Button::ShowLine.into(),
            Action::Restart => Button::Return.into(),
            Action::Copy if matches!(self.cursor, Cursor::Tried(_)) => Button::Share.into(),
            _ => return None,
        })
    }
}

//! Keeps a screen reader up with a session.

use super::Session;
use crate::{
    Control, Item, ItemKind, Label, Layout, Legible, Panel, Places, Reading, Row, Screen,
    focus::Target,
    reading::{cells::Cells, names},
};
use bloom_content::{Message, Words};
use glam::Affine2;

/// Makes a [`Reading`] only when there is something new to read.
#[derive(Debug, Default)]
pub struct Reader {
    last: Option<Facts>,
}

/// All that a reading follows from, which leaves out what only moves or fades.
#[derive(Debug, PartialEq)]
struct Facts {
    screen: Screen,
    /// With whether each is enabled, and chosen.
    controls: Vec<(Control, bool, bool)>,
    /// None while a move unfolds, when the scores change with every wave.
    labels: Vec<(Label, String)>,
    rows: Vec<Row>,
    words: Words,
    places: Places,
    focus: Option<Target>,
    cells: Option<Cells>,
    /// A scene may move the board, which is followed once it has come to rest.
    placement: Affine2,
}

impl Reader {
    /// Whether it has read anything yet.
    pub fn has_begun(&self) -> bool {
        self.last.is_some()
    }

    /// Takes the panel that the widgets have just shown, and a way to list those.
    pub fn follow(
        &mut self,
        session: &Session,
        panel: &Panel,
        widgets: impl FnOnce() -> Vec<Legible>,
    ) -> Option<Reading> {
        // The session has gone on to another screen since the panel was made.
        if panel.screen != session.screen() {
            return None;
        }
        let placement = match &self.last {
            Some(last) if !session.is_resting() => last.placement,
            _ => session.context.placement,
        };
        let facts = Facts::of(session, panel, placement);
        if self.last.as_ref() == Some(&facts) {
            return None;
        }
        Some(session.read(self.last.insert(facts), panel, widgets()))
    }
}

impl Facts {
    fn of(session: &Session, panel: &Panel, placement: Affine2) -> Self {
        let controls = panel.controls.iter();
        let is_settled = session.context.board.move_under_way().is_none();
        let is_read = |(label, _): &&(Label, String)| is_settled && *label != Label::Gain;
        let is_backdrop = matches!(
            panel.screen,
            Screen::Menu | Screen::Settings | Screen::More | Screen::Puzzles | Screen::Pack
        );
        Self {
            screen: panel.screen,
            controls: Vec::from_iter(
                controls.map(|&(it, state)| (it, state.enabled, state.chosen)),
            ),
            labels: Vec::from_iter(panel.labels.iter().filter(is_read).cloned()),
            rows: panel.rows.clone(),
            words: panel.words.clone(),
            places: session.context.places.clone(),
            focus: session.shown_focus(panel),
            cells: (!is_backdrop).then(|| Cells::on_show(&session.context)),
            placement,
        }
    }
}

/// Wherever the tree has the stage, nobody should go through every cell to get to the task. So a
/// board to play on comes after the texts, and a picture of one last.
fn place_board(items: &mut Vec<Item>) {
    let is_board = |item: &Item| matches!(item.kind, ItemKind::Board { .. });
    let Some(index) = items.iter().position(is_board) else {
        return;
    };
    let board = items.remove(index);
    let is_played = matches!(board.kind, ItemKind::Board { entry: Some(_), .. });
    let last_text = items.iter().rposition(|item| item.kind == ItemKind::Text);
    let place = last_text.filter(|_| is_played).map(|last| last + 1);
    items.insert(place.unwrap_or(items.len()), board);
}

impl Session {
    fn read(&self, facts: &Facts, panel: &Panel, widgets: Vec<Legible>) -> Reading {
        let screen = panel.screen.as_ref();
        let title = Message::new("reader-title").with("screen", screen);
        let title = self.context.say(title);
        let mut items: Vec<Item> = Vec::new();
        for widget in widgets {
            let Some(mut item) = self.item(widget, facts, panel) else {
                continue;
            };
            let is_repeat = items.iter().any(|earlier| earlier.id == item.id);
            match item.kind {
                ItemKind::Text if item.name == title => continue,
                ItemKind::Text if is_repeat => item.id = format!("{} {}", item.id, items.len()),
                _ if is_repeat => continue,
                _ => {}
            }
            items.push(item);
        }
        place_board(&mut items);
        let mut reading = Reading {
            screen: screen.to_owned(),
            title,
            language: panel.words.language().to_owned(),
            size: self.context.viewport.size.as_uvec2().to_array(),
            items,
            focus: None,
        };
        let focus = facts.focus.map(|target| self.id_of(target));
        reading.focus = focus.filter(|id| reading.all().any(|item| item.id == *id));
        reading
    }

    fn item(&self, widget: Legible, facts: &Facts, panel: &Panel) -> Option<Item> {
        match widget {
            Legible::Caption { name, text, place } => Some(Item {
                name: names::of_caption(&name, &text, panel, &self.context)?,
                // A designer may call a caption anything, even a cell's name.
                id: format!("text {name}"),
                place,
                kind: ItemKind::Text,
            }),
            Legible::Button {
                control,
                captions,
                place,
            } => {
                let state = panel.control(control).filter(|state| !state.is_area)?;
                Some(Item {
                    id: self.id_of(Target::Control(control)),
                    name: names::of_button(control, &captions, panel),
                    place,
                    kind: ItemKind::Button {
                        enabled: state.enabled,
                        chosen: state.is_choice.then_some(state.chosen),
                    },
                })
            }
            Legible::Stage => facts.cells.as_ref().map(|cells| self.board_item(cells)),
        }
    }

    fn board_item(&self, cells: &Cells) -> Item {
        let context = &self.context;
        let (board, stage) = (self.position().board(), self.stage_beside_the_notice());
        let layout = Layout::fit(board, stage).placed(context.placement);
        let entry = self.cursor().filter(|_| self.has_cursor());
        Item {
            id: crate::Widgets::STAGE.to_owned(),
            name: context.say(Message::new("reader-board").with("cells", board.cell_count())),
            place: stage.placed(context.placement),
            kind: ItemKind::Board {
                rows: cells.rows(&layout, context),
                entry: entry.map(|cell| board.cell_name(cell)),
            },
        }
    }

    fn id_of(&self, target: Target) -> String {
        match target {
            Target::Cell(cell) => self.position().board().cell_name(cell),
            Target::Control(control) => control.as_ref().to_owned(),
        }
    }

    /// An item that has gone since it was read is nothing.
    fn target_of(&self, id: &str) -> Option<Target> {
        let mut controls = self.panel().controls.into_iter();
        match controls.find(|(control, state)| control.as_ref() == id && !state.is_area) {
            Some((control, _)) => Some(Target::Control(control)),
            None if self.has_cursor() => self
                .position()
                .board()
                .parse_cell(id)
                .ok()
                .map(Target::Cell),
            None => None,
        }
    }

    pub(super) fn focus_item(&mut self, id: Option<&str>) {
        match id.map(|id| self.target_of(id)) {
            Some(Some(target)) => self.put_focus(target),
            Some(None) => {}
            None => self.hide_focus(),
        }
    }

    pub(super) fn activate_item(&mut self, id: &str) {
        let Some(target) = self.target_of(id) else {
            return;
        };
        self.has_had_gesture = true;
        self.put_focus(target);
        // The reader has told of the opponent's move already, so there is no waiting to see it.
        if matches!(target, Target::Cell(_)) && self.context.board.is_busy() {
            self.context.board.stand_still();
        }
        self.confirm();
    }
}

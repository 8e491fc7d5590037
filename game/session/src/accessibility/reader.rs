//! Makes a screen reader's view of a session.

use super::{Item, ItemKind, ReadableWidget, Reading, cells::Cells, names};
use crate::panel::{Control, Label, Panel, Row};
use crate::screens::{Screen, Widgets};
use crate::{Session, input::focus::Target, stage::Places};
use bloom_content::words::{Message, Words};
use bloom_view::Affine2;

/// The item that begins the list of moves, which is read after the board.
const MOVES_HEADING: &str = "text moves-title";

/// Makes a [`Reading`] only when there is something new to read.
#[derive(Debug, Default)]
pub struct Reader {
    last: Option<ReadState>,
}

/// The state that a reading is made from, without what only moves or fades.
#[derive(Debug, PartialEq)]
struct ReadState {
    screen: Screen,
    /// Each button, with whether it is enabled and whether it is chosen.
    controls: Vec<(Control, bool, bool)>,
    /// The texts, left empty while a move unfolds and the scores change with every wave.
    labels: Vec<(Label, String)>,
    rows: Vec<Row>,
    words: Words,
    places: Places,
    focus: Option<Target>,
    cells: Option<Cells>,
    /// Where the scene had moved the board when it last came to rest.
    placement: Affine2,
}

impl Reader {
    /// Whether the reader has made a reading yet.
    pub fn has_begun(&self) -> bool {
        self.last.is_some()
    }

    /// Makes a new reading if anything has changed. `panel` is the one that the widgets have just
    /// shown, and `widgets` lists them.
    pub fn follow(
        &mut self,
        session: &Session,
        panel: &Panel,
        widgets: impl FnOnce() -> Vec<ReadableWidget>,
    ) -> Option<Reading> {
        // The session has gone on to another screen since the panel was made.
        if panel.screen != session.screen() {
            return None;
        }
        let placement = match &self.last {
            Some(last) if !session.is_resting() => last.placement,
            _ => session.flow.context.stage.placement(),
        };
        let read_state = ReadState::of(session, panel, placement);
        if self.last.as_ref() == Some(&read_state) {
            return None;
        }
        Some(read(
            session,
            self.last.insert(read_state),
            panel,
            widgets(),
        ))
    }
}

impl ReadState {
    fn of(session: &Session, panel: &Panel, placement: Affine2) -> Self {
        let (context, controls) = (&session.flow.context, panel.controls.iter());
        let is_settled = context.board.move_under_way().is_none();
        let is_read = |(label, _): &&(Label, String)| is_settled && *label != Label::GAIN;
        let is_backdrop = matches!(
            panel.screen,
            Screen::Menu
                | Screen::Settings
                | Screen::Fairness
                | Screen::Ladder
                | Screen::Tally
                | Screen::Connecting
                | Screen::More
                | Screen::Files
                | Screen::Puzzles
                | Screen::Pack
                | Screen::Map
        );
        Self {
            screen: panel.screen,
            controls: Vec::from_iter(
                controls.map(|&(it, state)| (it, state.enabled, state.chosen)),
            ),
            labels: Vec::from_iter(panel.labels.iter().filter(is_read).cloned()),
            rows: panel.rows.clone(),
            words: panel.words.clone(),
            places: context.stage.places().clone(),
            focus: session.input.focus().shown_target(panel, context),
            cells: (!is_backdrop).then(|| Cells::on_show(context)),
            placement,
        }
    }
}

/// Moves a playable board to after the texts, and a picture of one to the end, so that nobody has
/// to go through every cell to reach the task.
fn place_board(items: &mut Vec<Item>) {
    let is_board = |item: &Item| matches!(item.kind, ItemKind::Board { .. });
    let Some(index) = items.iter().position(is_board) else {
        return;
    };
    let board = items.remove(index);
    let is_played = matches!(board.kind, ItemKind::Board { entry: Some(_), .. });
    let moves = items.iter().position(|item| item.id == MOVES_HEADING);
    let before_moves = &items[..moves.unwrap_or(items.len())];
    let last_text = before_moves
        .iter()
        .rposition(|item| item.kind == ItemKind::Text);
    let place = last_text.filter(|_| is_played).map(|last| last + 1);
    items.insert(place.unwrap_or(items.len()), board);
}

fn read(
    session: &Session,
    read_state: &ReadState,
    panel: &Panel,
    widgets: Vec<ReadableWidget>,
) -> Reading {
    let context = &session.flow.context;
    let screen = panel.screen.as_ref();
    let title = Message::new("reader-title").with("screen", screen);
    let title = context.say(title);
    let mut items: Vec<Item> = Vec::new();
    for widget in widgets {
        let Some(mut item) = item(session, widget, read_state, panel) else {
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
        size: context.stage.viewport().size.as_uvec2().to_array(),
        items,
        focus: None,
    };
    let focus = read_state
        .focus
        .map(|target| target.id(context.board.position().board()));
    reading.focus = focus.filter(|id| reading.all().any(|item| item.id == *id));
    reading
}

fn item(
    session: &Session,
    widget: ReadableWidget,
    read_state: &ReadState,
    panel: &Panel,
) -> Option<Item> {
    match widget {
        ReadableWidget::Caption { name, text, place } => Some(Item {
            name: names::of_caption(&name, &text, panel, &session.flow.context)?,
            // A designer may call a caption anything, even a cell's name.
            id: format!("text {name}"),
            place,
            kind: ItemKind::Text,
        }),
        ReadableWidget::Button {
            control,
            captions,
            place,
        } => {
            let state = panel.control(control)?;
            if state.is_area {
                // A row that is only to read, such as a pair of moves.
                return (!captions.is_empty()).then(|| Item {
                    id: format!("text {}", control.name()),
                    name: captions.join(", "),
                    place,
                    kind: ItemKind::Text,
                });
            }
            Some(Item {
                id: control.name().to_owned(),
                name: names::of_button(control, &captions, panel),
                place,
                kind: ItemKind::Button {
                    enabled: state.enabled,
                    chosen: state.is_choice.then_some(state.chosen),
                },
            })
        }
        ReadableWidget::Stage => read_state
            .cells
            .as_ref()
            .map(|cells| board_item(session, cells)),
    }
}

fn board_item(session: &Session, cells: &Cells) -> Item {
    let context = &session.flow.context;
    let board = context.board.position().board();
    let stage = context.stage.target_rect(board);
    let layout = context.layout_in(stage).placed(context.stage.placement());
    let entry = session.input.focus().cursor(context);
    let size = context.say(Message::new("reader-board").with("cells", board.cell_count()));
    Item {
        id: Widgets::STAGE.to_owned(),
        name: match crate::wording::terrain_in_full(board, context) {
            rules if rules.is_empty() => size,
            rules => format!("{size}. {}", context.sentences(rules)),
        },
        place: stage.placed(context.stage.placement()),
        kind: ItemKind::Board {
            rows: cells.rows(&layout, context),
            entry: entry.map(|cell| board.cell_name(cell)),
        },
    }
}

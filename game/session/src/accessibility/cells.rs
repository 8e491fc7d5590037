//! The board in words: no more than its picture and the preview of each move would show.

use super::{Item, ItemKind};
use crate::{
    board_in_play::Access,
    context::Context,
    wording::{about_terrain, side_word},
};
use bloom_content::words::Message;
use bloom_rules::{Cell, Position, Side, Terrain};
use bloom_view::{layout::Layout, motion::Threats};

/// A move that takes more cells than this is read with a count instead of their names.
const MOST_NAMED: usize = 8;
/// A hint's shades are read as marks out of this many.
const BEST_MARK: u8 = 10;

/// The state of the board that the cells' descriptions are made from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cells {
    position: Position,
    access: Access,
    last_move: Option<Cell>,
    taken: Vec<Cell>,
    previewed: Option<Cell>,
    recommended: Option<Cell>,
    shades: Vec<(Cell, f32)>,
    threats: Option<Threats>,
    line: Vec<(Cell, Side)>,
}

impl Cells {
    pub fn on_show(context: &Context) -> Self {
        let (board, marks) = (&context.board, &context.board.marks);
        let answering = marks.answering.as_ref();
        Self {
            position: board.position().clone(),
            access: board.access,
            last_move: board.last_move(),
            taken: answering.map(|last| last.taken.clone()).unwrap_or_default(),
            previewed: marks.preview.as_ref().map(|aim| aim.cell),
            recommended: marks.recommended,
            shades: marks.shades.clone(),
            threats: marks.threats.clone(),
            line: marks.line.clone(),
        }
    }

    pub fn rows(&self, layout: &Layout, context: &Context) -> Vec<Vec<Item>> {
        let (board, legal) = (self.position.board(), self.position.legal_moves());
        let item = |&cell: &Cell| {
            let is_playable = self.access.takes_moves() && legal.contains(&cell);
            Item {
                id: board.cell_name(cell),
                name: self.name(cell, is_playable, context),
                place: layout.place(cell),
                kind: match self.access {
                    Access::Shown => ItemKind::Text,
                    access => ItemKind::Button {
                        enabled: is_playable || access == Access::Editing,
                        chosen: None,
                    },
                },
            }
        };
        let cells = Vec::from_iter(board.cells());
        let rows = cells.chunk_by(|&a, &b| board.coord(a).row == board.coord(b).row);
        rows.map(|row| row.iter().map(item).collect()).collect()
    }

    fn name(&self, cell: Cell, is_playable: bool, context: &Context) -> String {
        let (board, tile) = (self.position.board(), self.position.tile(cell));
        let owner = match tile.owner {
            Some(side) => side_word(side, context),
            None if board.game().has_pips() => context.say("reader-neutral"),
            None => context.say("reader-empty"),
        };
        let is_previewed = self.previewed == Some(cell);
        let is_suggested = self.recommended == Some(cell) || is_previewed && is_playable;
        let shade = self.shades.iter().find(|&&(each, _)| each == cell);
        let pips = Message::new("reader-pips").with("pips", tile.pips);
        let kind = board.terrain(cell);
        let remark = |is_so: bool, id| is_so.then(|| Message::new(id));
        let remarks = [
            (kind != Terrain::Plain).then(|| about_terrain("reader-terrain", kind, board)),
            board.game().has_pips().then_some(pips),
            remark(tile.brimming, "reader-brimming"),
            remark(self.last_move == Some(cell), "reader-last-move"),
            remark(self.taken.contains(&cell), "reader-just-taken"),
            remark(
                self.threats
                    .as_ref()
                    .is_some_and(|it| it.cells.contains(&cell)),
                "reader-threatened",
            ),
            (self.line.iter().rposition(|&(it, _)| it == cell))
                .map(|index| Message::new("reader-line-move").with("number", index + 1)),
            remark(is_suggested, "reader-suggested"),
            remark(is_previewed && !is_playable, "reader-previewed"),
            shade.map(|&(_, worth)| {
                Message::new("reader-shade")
                    .with("mark", (worth * f32::from(BEST_MARK)).round() as u8)
                    .with("best", BEST_MARK)
            }),
            self.capture(cell, is_playable || is_previewed),
            self.best_reply(cell).filter(|_| is_playable),
        ];
        let remarks = remarks.into_iter().flatten().map(|it| context.say(it));
        Vec::from_iter([board.cell_name(cell), owner].into_iter().chain(remarks)).join(", ")
    }

    /// The reply that takes most after a move at `cell`, while threats are shown.
    fn best_reply(&self, cell: Cell) -> Option<Message> {
        self.threats.as_ref()?;
        let (reply, lost) = Threats::of(&self.position.play(cell).ok()?.after).worst?;
        let message = Message::new("reader-best-reply").with("lost", lost);
        Some(message.with("cell", self.position.board().cell_name(reply)))
    }

    /// Names the other cells that a move at `cell` would win.
    fn capture(&self, cell: Cell, has_preview: bool) -> Option<Message> {
        let (before, board) = (&self.position, self.position.board());
        let played = has_preview.then(|| before.play(cell))?.ok()?;
        let is_won = |&other: &Cell| {
            let is_movers = |position: &Position| position.tile(other).owner == Some(played.side);
            other != cell && is_movers(&played.after) && !is_movers(before)
        };
        let names = Vec::from_iter(board.cells().filter(is_won).map(|it| board.cell_name(it)));
        let id = match names.len() {
            0 => "reader-takes-none",
            1..=MOST_NAMED => "reader-takes",
            _ => "reader-takes-many",
        };
        let message = Message::new(id).with("cells", names.len());
        Some(message.with("names", names.join(" ")))
    }
}

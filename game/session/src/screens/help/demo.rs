//! Bloom's rule and a demo of it, for a board whose margins no guide explains.

use bloom_content::words::Message;
use bloom_rules::{Board, BoardSpec, Coord, Grid, Played, Position, Terrain};

/// A column and a row, counted from the middle of the demo's board.
type Place = (i32, i32);

const MIDDLE: Place = (0, 0);
/// Where each of the demo's moves is made.
const SEED: Place = (-1, 0);
/// The cell opposite the seed, which only a second wave reaches.
const BEYOND: Place = (1, 0);
const RADIUS: i32 = 2;

/// One move of a demo.
#[derive(Debug)]
pub(super) struct DemoMove {
    pub before: Position,
    pub played: Played,
}

/// The other neighbours of [`MIDDLE`] and [`BEYOND`].
struct Neighbours {
    of_middle: &'static [Place],
    of_both: &'static [Place],
    of_beyond: &'static [Place],
}

impl Neighbours {
    fn on(grid: Grid) -> Self {
        match grid {
            Grid::Hex => Self {
                of_middle: &[(0, -1), (-1, 1)],
                of_both: &[(1, -1), (0, 1)],
                of_beyond: &[(2, 0), (2, -1), (1, 1)],
            },
            Grid::Square => Self {
                of_middle: &[(0, -1), (0, 1)],
                of_both: &[],
                of_beyond: &[(2, 0), (1, -1), (1, 1)],
            },
        }
    }
}

/// What a move does on a board, in two sentences.
pub(super) fn rule(board: &Board) -> [Message; 2] {
    let later_waves = match board.chain_margin() {
        later if later == board.margin() => Message::new("help-rule-same-waves"),
        later => Message::new("help-rule-later-waves").with("later", later),
    };
    let first_wave = Message::new("help-rule-first-wave").with("first", board.margin());
    [first_wave, later_waves]
}

/// The demo for the grid and the margins of `rules`, with captions: the least that flips a cell,
/// one less, and the least that carries a cascade on, where one can.
pub(super) fn demo_moves(rules: &Board) -> Vec<(DemoMove, Message)> {
    let (board, around) = (
        board_like(rules, Terrain::Plain),
        Neighbours::on(rules.grid()),
    );
    let [first, later] = [rules.margin(), rules.chain_margin()].map(usize::from);
    let beside_middle = [around.of_middle, around.of_both, &[BEYOND]].concat();
    let caption = |id, attackers: usize, defenders: usize| {
        let message = Message::new(id).with("attackers", attackers);
        message.with("defenders", defenders)
    };
    let contest = |id, attackers: usize, defenders: usize| {
        let demo_move = demo_move(
            &board,
            &beside_middle[..attackers - 1],
            &[BEYOND][..defenders],
        );
        (demo_move, caption(id, attackers, defenders))
    };
    let has_room_for_a_defender = first <= beside_middle.len();
    let mut demo_moves = vec![
        contest("help-demo-flips", first, 0),
        match has_room_for_a_defender {
            true => contest("help-demo-holds", first, 1),
            false => contest("help-demo-holds", first - 1, 0),
        },
    ];
    // A cascade goes on only from a cell that has fallen in spite of a defender.
    if first < beside_middle.len() {
        let mut amber = beside_middle[..first].to_vec();
        let (shared, free) =
            (around.of_both).split_at(first.saturating_sub(around.of_middle.len()));
        let attackers = later.max(1 + shared.len());
        let helpers = around.of_beyond.iter().chain(free);
        amber.extend(helpers.take(attackers - 1 - shared.len()));
        let defenders = &around.of_beyond[..attackers - later];
        demo_moves.push((
            demo_move(&board, &amber, &[&[BEYOND], defenders].concat()),
            caption("help-demo-cascade", attackers, defenders.len()),
        ));
    }
    demo_moves
}

/// A move against each kind of terrain that `rules` has, with its caption: on a dry cell the least
/// that flips it, and on the others the least that flips a plain one.
pub(super) fn terrain_moves(rules: &Board) -> impl Iterator<Item = (DemoMove, Message)> {
    let around = Neighbours::on(rules.grid());
    let helpers = [around.of_middle, around.of_both, &[BEYOND]].concat();
    rules.terrains().map(move |kind| {
        let lead = usize::from(kind.margin(rules.margin()).min(rules.margin()));
        let (attackers, defenders) = (lead.max(1), usize::from(lead == 0));
        let board = board_like(rules, kind);
        let caption = Message::new("terrain-demo").with("kind", kind.to_string());
        (
            demo_move(&board, &helpers[..attackers - 1], &[BEYOND][..defenders]),
            caption
                .with("attackers", attackers)
                .with("defenders", defenders),
        )
    })
}

/// A small board with the grid and the margins of `rules`, whose middle is of this terrain.
fn board_like(rules: &Board, middle: Terrain) -> Board {
    let span = || -RADIUS..=RADIUS;
    let square = span().flat_map(|row| span().map(move |column| Coord { column, row }));
    let is_inside =
        |at: &Coord| rules.grid() == Grid::Square || span().contains(&(at.column + at.row));
    let spec = BoardSpec {
        cells: square.filter(is_inside).map(|at| (at, None)).collect(),
        terrain: vec![(
            Coord {
                column: MIDDLE.0,
                row: MIDDLE.1,
            },
            middle,
        )],
        ..rules.spec()
    };
    Board::new(spec).expect("its margins are a board's")
}

/// A move in which amber plants at [`SEED`], beside an azure cell in the middle.
fn demo_move(board: &Board, amber: &[Place], azure: &[Place]) -> DemoMove {
    let cells = Vec::from_iter(board.cells());
    let middle = board.coord(cells[cells.len() / 2]);
    let place = |cell| {
        let Coord { column, row } = board.coord(cell);
        (column - middle.column, row - middle.row)
    };
    let mark = |&cell: &_| match place(cell) {
        at if amber.contains(&at) => 'x',
        at if azure.contains(&at) || at == MIDDLE => 'o',
        _ => '.',
    };
    let rows = cells.chunk_by(|&a, &b| place(a).1 == place(b).1);
    let rows = Vec::from_iter(rows.map(|row| String::from_iter(row.iter().map(mark))));
    let before = board.parse_position(&format!("{} x", rows.join("/")));
    let before = before.expect("each cell has a mark");
    let seed = board.cells().find(|&cell| place(cell) == SEED);
    let played = before.play(seed.expect("the board has that cell"));
    let played = played.expect("no demo_move fills the seed's cell");
    DemoMove { before, played }
}

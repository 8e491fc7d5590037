//! Makes matches, boards, packs and exports from seeds.

use bloom_content::board::BoardFile;
use bloom_content::{files::DataFile, library::Library, pack::Manifest, schema};
use bloom_matches::Match;
use bloom_matches::seats::{PlayerKind, Seats};
use bloom_storage::store::{MemoryStore, Store};
use bloom_storage::{Storage, export::export, profile::Profile};
use bloom_tests::media::{built_in, wav_of_length};
use bloom_tests::pack::{data_file, zip};
use fastrand::Rng;
use image::{Rgb, RgbImage, codecs::png::PngEncoder};
use std::path::{Path, PathBuf};
use std::{fs, io::Cursor, io::Write, sync::LazyLock};
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

/// The moves of an ordinary match of Blocky Blocks, and of a very long one.
pub const MATCH_LENGTHS: [usize; 2] = [50, 838];
/// The pictures in a large pack. They come close to the limit of 24 million pixels.
const LARGE_PACK_PICTURES: usize = 20;

/// A temporary folder of inputs.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A game's home folder with these files and reduced motion, so that only answers change pixels.
    pub fn home(files: impl IntoIterator<Item = DataFile>) -> Self {
        let (folder, store) = (Self::new(), MemoryStore::default());
        let profile = Storage::new(store.clone()).profile;
        profile
            .change_settings(|settings| settings.reduced_motion = Some(true))
            .unwrap();
        for file in files_of(&store).into_iter().chain(files) {
            folder.write(&file.path, &file.bytes);
        }
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }
}

fn files_of(store: &MemoryStore) -> Vec<DataFile> {
    let file = |name: String| data_file(&name, store.read(&name).unwrap().unwrap());
    store.names().into_iter().map(file).collect()
}

fn against_calm() -> Seats {
    Seats::new([PlayerKind::Human, PlayerKind::from("calm")], None)
}

/// Stores random matches on `classic`, of which every other one is finished.
fn store_matches(count: usize) -> MemoryStore {
    let board = Library::new(&[]).board("classic").unwrap().clone();
    let store = MemoryStore::default();
    let mut matches = Storage::new(store.clone()).matches;
    for number in 0..count as u64 {
        let mut rng = Rng::with_seed(number);
        let mut played = Match::new(board.clone(), against_calm(), number);
        for _ in 0..[30, 59][number as usize % 2] {
            let cell = rng.choice(played.position().legal_moves()).unwrap();
            played.play(cell).unwrap();
        }
        played.played_at = number as i64;
        matches.save(&mut played).unwrap();
    }
    // Listing them leaves the store as a game that has been in use would.
    assert_eq!(matches.all().matches.len(), count);
    store
}

/// A home folder's files for this many kept matches.
pub fn kept_matches(count: usize) -> Vec<DataFile> {
    files_of(&store_matches(count))
}

/// An export of different matches that all have the same board, seats and seed.
pub fn export_of_one_start(count: usize) -> String {
    // They get their common seed only in the text, since storing them with it is the work to be timed.
    let store = store_matches(count);
    let text = export(&Storage::new(store), Profile::default())
        .unwrap()
        .text;
    let seed = regex::Regex::new(r"\\nseed \d+").unwrap();
    assert_eq!(seed.find_iter(&text).count(), count);
    seed.replace_all(&text, r"\nseed 7").into()
}

/// A board of `side` by `side` cells, with the game and the grid of a built-in one.
pub fn square_board(like: &str, side: usize) -> BoardFile {
    let mut board: BoardFile =
        schema::read("", &built_in(&format!("boards/{like}.board"))).unwrap();
    board.rows = vec![vec!["."; side].join(" "); side];
    board.name = format!("{side} by {side}");
    board
}

/// A Bloom board with two starting seeds, placed at random in its first and its last row.
pub fn bloom_board(side: usize, seed: u64) -> BoardFile {
    let mut board = square_board("classic", side);
    let column = Rng::with_seed(seed).usize(..side);
    for (row, column, mark) in [(0, column, "x"), (side - 1, side - 1 - column, "o")] {
        board.rows[row].replace_range(2 * column..=2 * column, mark);
    }
    board
}

/// A data folder's files for this many boards, called `Field 0` and so on.
pub fn boards(count: usize) -> impl Iterator<Item = DataFile> {
    (0..count).map(|number| {
        let mut board = bloom_board(7 + number % 3, number as u64);
        board.name = format!("Field {number}");
        data_file(&format!("data/field-{number}.board"), schema::write(&board))
    })
}

/// A match of Blocky Blocks with this many random moves, which the player to move then resigns.
/// Returns its board too.
pub fn blocks_match(moves: usize) -> (Match, BoardFile) {
    let board = square_board("blocks-hex", if moves < 100 { 5 } else { 16 });
    let library = Library::new(&[data_file("long.board", schema::write(&board))]);
    let mut played = Match::new(library.board("long").unwrap().clone(), against_calm(), 1);
    let mut rng = Rng::with_seed(1);
    for _ in 0..moves {
        let mut cells = played.position().legal_moves();
        rng.shuffle(&mut cells);
        // A move that takes over half of the opponent's cells would soon end the match.
        let opponent = played.position().turn().other();
        let fewest = played.position().count(opponent).div_ceil(2);
        let goes_on = |cell| {
            let mut next = played.clone();
            next.play(cell).unwrap();
            (next.position().count(opponent) >= fewest).then_some(next)
        };
        played = cells
            .into_iter()
            .find_map(goes_on)
            .expect("every move ends the match");
    }
    assert!(played.resign(played.position().turn()));
    (played, board)
}

/// A picture of a million pixels and some 100 kB, as a painted backdrop might be.
fn picture(seed: u64) -> Vec<u8> {
    let mut rng = Rng::with_seed(seed);
    let colours = Vec::from_iter((0..64 * 64).map(|_| Rgb([rng.u8(..), rng.u8(..), rng.u8(..)])));
    let picture = RgbImage::from_fn(1024, 1024, |x, y| colours[(y / 16 * 64 + x / 16) as usize]);
    let mut png = Vec::new();
    picture
        .write_with_encoder(PngEncoder::new(&mut png))
        .unwrap();
    png
}

/// A pack's files without its manifest: this many themes, each with a backdrop and a long sound.
pub fn themes(count: usize) -> Vec<DataFile> {
    let theme = |number: usize| {
        let (picture_path, sound_path) = (
            format!("pictures/{number}.png"),
            format!("sounds/{number}.wav"),
        );
        let mut theme = Library::new(&[]).theme("night").unwrap().value.clone();
        theme.name = format!("Sky {number}");
        theme.backdrop.picture = picture_path.as_str().into();
        theme.sound.win.file = sound_path.as_str().into();
        [
            data_file(&format!("themes/sky-{number}.theme"), schema::write(&theme)),
            data_file(&picture_path, picture(number as u64)),
            data_file(&sound_path, wav_of_length(340_000, 1, 2, 44_100, 16)),
        ]
    };
    (0..count).flat_map(theme).collect()
}

/// Adds a manifest to a pack's zip.
fn named(zip: Vec<u8>, name: &str) -> Vec<u8> {
    let manifest = Manifest::new(name, "A designer", "CC0").file();
    let mut zip = ZipWriter::new_append(Cursor::new(zip)).unwrap();
    zip.start_file(&manifest.path, SimpleFileOptions::default())
        .unwrap();
    zip.write_all(&manifest.bytes).unwrap();
    zip.finish().unwrap().into_inner()
}

/// The zip of the pack `Skies`, with this many [`themes`].
pub fn pack(theme_count: usize) -> Vec<u8> {
    named(zip(&themes(theme_count)), "Skies")
}

/// A home folder's files for this many packs, each close to the limits when unpacked.
pub fn large_packs(count: usize) -> impl Iterator<Item = DataFile> {
    static ZIP: LazyLock<Vec<u8>> = LazyLock::new(|| zip(&themes(LARGE_PACK_PICTURES)));
    (1..=count).map(|number| {
        let name = format!("Pack {number}");
        data_file(
            &format!("packs/{number} {name}.zip"),
            named(ZIP.clone(), &name),
        )
    })
}

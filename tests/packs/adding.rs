//! What adding, updating and removing a pack does to the store and to the library.

use bloom_content::files::{DataFile, built_in};
use bloom_content::{diagnostic::Rejection, library::Library, pack::Manifest, pack::Pack};
use bloom_content::{schema::write, theme::Theme};
use bloom_rules::Game;
use bloom_storage::addons::{AddonStore, MountedPacks};
use bloom_storage::{Storage, store::MemoryStore};
use bloom_tests::media::deep_png;
use bloom_tests::pack::{FLOE_ID, data_file, edited, scene_showing, winter, zip};

#[derive(Default)]
struct Home(MemoryStore);

impl Home {
    fn addons(&self) -> AddonStore {
        Storage::new(self.0.clone()).addons
    }

    fn try_add(&self, name: &str, zip: &[u8]) -> Result<(String, bool), Rejection> {
        Ok(self.addons().add_pack(name, zip, &Pack::read(zip)?)?)
    }

    fn add(&self, name: &str, files: &[DataFile]) -> (String, bool) {
        self.try_add(name, &zip(files)).unwrap()
    }

    fn files(&self) -> Vec<DataFile> {
        MountedPacks::read(&self.0).files
    }

    fn library(&self) -> Library {
        let library = Library::new(&self.files());
        assert_eq!((library.problems(), library.remarks()), (&[][..], &[][..]));
        library
    }

    fn board_name(&self, id: &str) -> Option<String> {
        Some(self.library().board(id).ok()?.value.name.clone())
    }
}

#[test]
fn a_packs_assets_get_a_folder_and_ids_of_their_own_and_its_designs_follow_them() {
    let home = Home::default();
    let (key, _) = home.add("download (1).zip", &winter());
    assert_eq!(home.0.names(), ["packs/1 Winter.zip"]);
    let (library, files) = (home.library(), home.files());
    let theme = &library.suggested_theme("lake").unwrap().value;
    let scenery = &theme.scenes.scenery;
    assert_eq!(*scenery, format!("{key}/scenes/polar.rgs"));
    let text = |path: &str| {
        let file = files.iter().find(|file| file.path == path).unwrap();
        String::from_utf8(file.bytes.to_vec()).unwrap()
    };
    let meta = text(&format!("{key}/pictures/floe.png.meta"));
    let id = meta.split('"').nth(1).unwrap();
    assert!(id != FLOE_ID && text(scenery) == scene_showing(id));
}

#[test]
fn a_packs_exercises_form_sets_of_their_own() {
    let home = Home::default();
    home.add("winter.zip", &winter());
    let (library, plain) = (home.library(), Library::new(&[]));
    assert_eq!(
        Vec::from_iter(library.own_sets().iter().map(|set| &set.name)),
        ["Winter"; 2]
    );
    assert!(
        library
            .beginners_lessons(Game::Bloom)
            .eq(plain.beginners_lessons(Game::Bloom))
    );
    assert_eq!(library.graded_puzzle_sets(), plain.graded_puzzle_sets());
}

#[test]
fn nothing_built_in_changes_until_the_player_allows_it_and_an_update_asks_again() {
    let home = Home::default();
    let mut files = vec![
        edited("boards/classic.board", "Classic", "Mine"),
        edited("ui/menu.ui", "Motto", "Saying"),
        data_file("mine.ftl", "menu-play = Go"),
    ];
    let (key, _) = home.add("mine.zip", &files);
    let replaced = || {
        let files = home.files();
        let is_replaced = |known: &&DataFile| files.iter().any(|it| it.replaces(known));
        built_in().iter().filter(is_replaced).count()
    };
    assert_eq!(
        home.addons().all()[0].changes,
        ["classic.board", "mine.ftl", "menu.ui"]
    );
    assert_eq!((replaced(), home.files().len()), (0, 1));
    assert_eq!(home.board_name("classic-mine").unwrap(), "Mine");

    home.addons().let_change(&key, true).unwrap();
    assert_eq!(replaced(), 2);
    assert_eq!(home.board_name("classic").unwrap(), "Mine");
    files.pop();
    assert_eq!(home.add("mine (2).zip", &files), (key, true));
    assert_eq!(replaced(), 0);
}

#[test]
fn a_screen_keeps_a_prefab_of_the_packs_own_and_a_built_in_prefab_needs_the_players_leave() {
    let home = Home::default();
    let card = bloom_tests::pack::id_of("ui/prefabs/card.ui");
    let own = DataFile {
        path: "ui/prefabs/mine.ui".into(),
        ..edited("ui/prefabs/card.ui", "Card", "Mine")
    };
    let screen = bloom_tests::built_in_text("ui/menu.ui").replace(&card, FLOE_ID);
    let (key, _) = home.add(
        "mine.zip",
        &[
            own,
            data_file(
                "ui/prefabs/mine.ui.meta",
                format!("(resource_id: \"{FLOE_ID}\")"),
            ),
            data_file("ui/menu.ui", screen),
            edited("ui/prefabs/button.ui", "Label", "Word"),
        ],
    );
    assert_eq!(home.addons().all()[0].changes, ["menu.ui", "button.ui"]);
    home.addons().let_change(&key, true).unwrap();
    let text = |path: &str| {
        let file = home
            .files()
            .into_iter()
            .find(|file| file.path == path)
            .unwrap();
        String::from_utf8(file.bytes.to_vec()).unwrap()
    };
    let meta = text(&format!("{key}/ui/prefabs/mine.ui.meta"));
    assert!(text("ui/menu.ui").contains(meta.split('"').nth(1).unwrap()));
    assert!(text("ui/prefabs/button.ui").contains("Word"));
}

#[test]
fn a_whole_data_folder_adds_only_what_is_new_in_it() {
    let home = Home::default();
    home.add("data.zip", &[built_in(), winter()].concat());
    let added = home.addons().all().remove(0);
    assert_eq!(added.changes.len(), 0);
    assert_eq!(added.contents.boards.len(), 1);
    assert_eq!(added.contents.puzzles, 2);
    assert_eq!(
        home.library().themes().len(),
        Library::new(&[]).themes().len() + 1
    );
}

#[test]
fn the_same_pack_twice_is_kept_once_and_clashing_designs_of_another_pack_get_new_ids() {
    let home = Home::default();
    let (key, _) = home.add("winter.zip", &winter());
    assert_eq!(home.add("winter (1).zip", &winter()), (key, true));
    let mut other = winter();
    other[0] = Manifest::new("Arctic", "", "").file();
    assert!(!home.add("winter.zip", &other).1);
    let library = home.library();
    assert_eq!(library.suggested_tier("lake").unwrap().id, "frost");
    assert_eq!(
        library.suggested_tier("lake-arctic").unwrap().id,
        "frost-arctic"
    );
}

#[test]
fn a_pack_that_fails_leaves_nothing_and_its_older_version_whole() {
    let home = Home::default();
    let faulty = zip(&[winter(), vec![data_file("bad.board", "(")]].concat());
    assert!(home.try_add("winter.zip", &faulty).is_err());
    assert_eq!(home.0.names(), [""; 0]);
    home.add("winter.zip", &winter());
    let before = home.files();
    assert!(home.try_add("winter.zip", &faulty).is_err());
    home.0.fail_writes(true);
    let refusal = home
        .try_add("winter.zip", &zip(&winter()[..7]))
        .unwrap_err();
    assert_eq!(refusal.to_string(), "The storage is full or read-only.");
    assert_eq!(home.files(), before);
}

#[test]
fn no_name_leads_a_pack_out_of_its_folder() {
    for (manifest, file) in [
        (Some("../../settings"), "a.zip"),
        (None, "..\\..\\x/../y.zip"),
        (None, ".zip"),
    ] {
        let (home, mut files) = (Home::default(), winter());
        files.splice(..1, manifest.map(|name| Manifest::new(name, "", "").file()));
        let (key, _) = home.add(file, &files);
        let name = key.strip_prefix("packs/1 ").unwrap();
        let name = name.strip_suffix(".zip").unwrap();
        assert!(name.chars().all(char::is_alphanumeric), "{key}");
    }
}

#[test]
fn a_removed_pack_leaves_nothing_and_can_be_brought_back() {
    let home = Home::default();
    home.add("winter.zip", &winter());
    let board = edited("boards/small.board", "Small", "Mere").bytes;
    home.add("other.zip", &[data_file("lake.board", board)]);
    let (added, before) = (home.addons().all().remove(0), home.files());
    home.addons().remove(&added).unwrap();
    assert_eq!(home.0.names().len(), 1);
    assert_eq!(home.board_name("lake").unwrap(), "Mere");
    for _ in 0..2 {
        home.addons().restore(&added).unwrap();
        assert_eq!(home.files(), before);
    }
}

#[test]
fn two_zips_of_one_name_that_share_only_built_in_files_are_two_packs() {
    let home = Home::default();
    for name in ["one", "two"] {
        let board = edited("boards/small.board", "Small", name).bytes;
        let files = [
            data_file(&format!("{name}.board"), board),
            edited("tiers/calm.tier", "Calm", "Calm"),
        ];
        assert!(!home.add("pack.zip", &files).1);
    }
    assert!(home.board_name("one").and(home.board_name("two")).is_some());
}

#[test]
fn a_packs_chapter_leaves_the_path_as_it_is() {
    let home = Home::default();
    let chapter = edited("puzzles/path-lure.puzzles", "version", "version").bytes;
    home.add("mine.zip", &[data_file("mine.puzzles", chapter)]);
    let chapters = |library: Library| {
        let sets = library.puzzle_sets();
        sets.iter().filter(|it| it.value.chapter.is_some()).count()
    };
    assert_eq!(chapters(home.library()), chapters(Library::new(&[])));
    assert_eq!(home.library().own_sets().len(), 1);
}

#[test]
fn a_backdrop_weather_and_a_portrait_are_gathered_and_followed_to_the_packs_folder() {
    let mut theme: Theme = edited("themes/night.theme", "Night", "Polar")
        .parse()
        .unwrap();
    (theme.backdrop.picture, theme.weather.prefab) =
        ("pictures/floe.png".into(), "scenes/polar.rgs".into());
    let tier = edited("tiers/calm.tier", "rank:", "portrait: \"face.png\", rank:");
    let mut files = winter();
    files.retain(|file| !["theme", "tier"].contains(&&*file.extension()));
    files.extend([
        data_file("themes/polar.theme", write(&theme)),
        data_file("tiers/frost.tier", tier.bytes),
        data_file("face.png", deep_png()),
    ]);
    let pack = Pack::gather(&["boards/lake.board".into()], &files, None).unwrap();
    let home = Home::default();
    let (key, _) = home.add("winter.zip", &pack.files);
    let (library, files) = (home.library(), home.files());
    let theme = &library.theme("polar").unwrap().value;
    let portrait = &library.tier("frost").unwrap().value.portrait;
    for path in [&theme.backdrop.picture, &theme.weather.prefab, portrait] {
        assert!(
            path.starts_with(&key) && files.iter().any(|it| it.path == *path),
            "{path}"
        );
    }
}

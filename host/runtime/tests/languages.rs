//! What the window is given in another language, while the files stay English.

use std::fs;

use pegboard_runtime::package::Manifest;
use pegboard_runtime::play::{Keeper, Launch, Player};
use pegboard_runtime::players::{Member, Players};
use pegboard_runtime::scoreboard::{Sheet, Wanted};
use pegboard_runtime::storage::phrasebook::Phrasebook;
use pegboard_runtime::{Home, Id, Package};
use pegboard_sdk::controls::Controls;
use pegboard_sdk::host::{Change, Saved, Store};
use pegboard_sdk::language::{Language, english};
use pegboard_sdk::score::{Board, Score};
use pegboard_sdk::settings::Settings;
use tempfile::TempDir;

const MANIFEST: &str = "format = 1\nprotocol = 1\nid = 'lamps'\nname = 'Lamps'\n\
                        version = '1.0.0'\ndescription = 'Light them.'\n";

fn speaking<T>(tag: &str, work: impl FnOnce() -> T) -> T {
    Language::parse(tag).unwrap().speak(work)
}

fn manifest(translations: &str) -> Manifest {
    Manifest::parse(format!("{MANIFEST}{translations}").as_bytes()).unwrap()
}

#[test]
fn a_manifest_is_in_the_nearest_language_that_it_has() {
    let long = "я".repeat(70);
    let manifest = manifest(&format!(
        "[translations.de]\nname = \"Die\\nLampen\"\ndescription = 'Mach Licht.'\n\
         [translations.de-AT]\nname = 'Lamperl'\n[translations.ru]\nname = '{long}'\n"
    ));
    manifest.proofread().unwrap();
    for (tag, name, description) in [
        ("de", "Die Lampen", "Mach Licht."),
        ("de-AT", "Lamperl", "Mach Licht."),
        ("ru", &"я".repeat(60), "Light them."),
        ("es", "Lamps", "Light them."),
        ("en-XA", "Lamps", "Light them."),
    ] {
        let words = speaking(tag, || {
            (manifest.local_name(), manifest.local_description())
        });
        assert_eq!(words, (name, description));
    }
    assert_eq!(manifest.name, "Lamps");
}

#[test]
fn a_malformed_translation_is_left_out_and_its_author_is_told() {
    for (table, cause) in [
        ("de = 'Lampen'", "`translations.de` should have a `name`"),
        ("de = { nmae = 'Lampen' }", "should have a `name`"),
        ("de = { name = 1979-05-27 }", "a `name` that is not text"),
        ("d = { name = 'Lampen' }", "a language's tag"),
        ("en-GB = { name = 'Lampen' }", "is English"),
    ] {
        let manifest = manifest(&format!("[translations]\n{table}\nes.name = 'Luces'"));
        let names = ["en", "de", "es"].map(|tag| speaking(tag, || manifest.local_name()));
        assert_eq!(names, ["Lamps", "Lamps", "Luces"]);
        let mistake = manifest.proofread().unwrap_err().to_string();
        assert!(mistake.contains(cause), "{mistake}");
    }
    assert!(manifest("translations = nan").proofread().is_err());
}

struct Game {
    folder: TempDir,
    home: Home,
    id: Id,
    member: Member,
}

impl Game {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let library = folder.path().join("package/lib/portable");
        fs::create_dir_all(&library).unwrap();
        fs::write(library.join("lamps.wasm"), "").unwrap();
        fs::write(folder.path().join("package/plugin.toml"), MANIFEST).unwrap();
        let home = Home::under(folder.path().join("home"));
        Self {
            member: Players::of(&home).current().unwrap(),
            id: "lamps".parse().unwrap(),
            folder,
            home,
        }
    }

    /// Plays and wins two floors, as a session in German would.
    fn play(&self) -> Keeper {
        let package = Package::read(&self.folder.path().join("package")).unwrap();
        let member = self.member.clone();
        let player = Player {
            member,
            ..Player::default()
        };
        let mut keeper = Keeper::new(&self.home, &Launch::new(package, player));
        for floor in [1, 2] {
            keeper.phrasebook.learn(&controls(floor));
            let board = Board::new(floor.to_string(), format!("Floor {floor}"));
            let (title, text, dealt) =
                (format!("On floor {floor}"), String::new(), Settings::new());
            (&mut keeper).keep(Change::Finished(Score::won(board)));
            (&mut keeper).keep(Change::Game(Saved { title, text, dealt }));
        }
        assert!(keeper.flush());
        keeper
    }
}

fn controls(floor: usize) -> Controls {
    let worded = |title, label| {
        let board = Board::new(floor.to_string(), format!("{label} {floor}"));
        Controls::new()
            .title(format!("{title} {floor}"), "")
            .board(board)
    };
    let mut controls = worded("Auf Etage", "Etage");
    controls.english = Some(worded("On floor", "Floor").captions());
    controls
}

#[test]
fn the_launcher_has_a_title_as_it_was_last_shown_or_else_in_english() {
    let game = Game::new();
    speaking("de", || game.play());
    let title = |tag| {
        speaking(tag, || {
            game.member.in_progress(&game.home, &game.id).unwrap()
        })
    };
    assert_eq!(
        ["de", "es", "en"].map(title),
        ["Auf Etage 2", "On floor 2", "On floor 2"]
    );
    fs::write(
        game.home.cache("phrases-1").join("lamps.de"),
        b"\xdd\xff\xff\xff\xff",
    )
    .unwrap();
    assert_eq!(title("de"), "On floor 2");
}

#[test]
fn results_are_listed_and_deleted_in_the_language_but_exported_in_english() {
    let game = Game::new();
    speaking("de", || {
        let mut keeper = game.play();
        let mut label = |steps| {
            let (playing, metrics) = (Some(Board::new("2", "Floor 1")), Vec::new());
            keeper
                .scoreboard(&Wanted {
                    playing,
                    steps,
                    metrics,
                })
                .label
        };
        // The board in play is left as the controls have it, whatever that looks like.
        assert_eq!([label(0), label(1)], ["Floor 1", "Etage 1"]);

        let log = keeper.log().unwrap();
        assert_eq!(
            [&log.latest[0].label, &log.summary[0].label],
            ["Etage 2", "Etage 1"]
        );
        for sheet in [Sheet::Results, Sheet::Summary] {
            let export = || {
                let path = game.folder.path().join("export.csv");
                log.history.export(sheet, &path).unwrap();
                fs::read_to_string(path).unwrap()
            };
            assert!(export().contains("Floor 2"));
            assert_eq!(export(), english(export));
        }

        keeper.delete(&log.latest[0]).unwrap();
        let left = english(|| keeper.log()).unwrap().latest;
        assert_eq!(Vec::from_iter(left.iter().map(|it| &it.label)), ["Floor 1"]);
    });
}

#[test]
fn a_phrasebook_forgets_its_oldest_phrases_and_those_that_are_english_again() {
    let game = Game::new();
    speaking("de", || {
        let mut phrasebook = Phrasebook::of(&game.home, &game.id);
        (1..=1001).for_each(|floor| phrasebook.learn(&controls(floor)));
        phrasebook.learn(&Controls::new().title("Floor 3", ""));
        let mut labels = ["Floor 1", "Floor 2", "Floor 3"].map(String::from);
        let mut later = Phrasebook::of(&game.home, &game.id);
        labels.iter_mut().for_each(|it| later.translate(it));
        assert_eq!(labels, ["Floor 1", "Etage 2", "Floor 3"]);
    });
}

//! Work that must not be lost, whatever the player does next.

use pegboard_sdk::prelude::*;
use pegboard_sdk::protocol::Setup;
use pegboard_sokoban::Driver;

use crate::editor::{corridor, finished, paint, start};
use crate::sample::{SQUARES, SampleGame, on_every_tiling};

on_every_tiling!(
    a_save_made_in_the_editor_holds_the_drawing,
    opening_a_saved_drawing_overwrites_no_other,
);

type Squares = SampleGame<SQUARES>;

const SAVE: &str = include_str!("../fixtures/save-1.toml");
const LEVEL: &str = "#####\n#@$.#\n#####";

fn a_save_made_in_the_editor_holds_the_drawing<const N: usize>() {
    let mut game = finished::<N>();
    for keys in ["", "T Right"] {
        game.press(keys);
        let mut other = SampleGame::<N>::new();
        other.restore(game.save()).unwrap();
        assert_eq!(other.controls().subtitle, "Editor");
        assert_eq!(other.drafts(), game.drafts());
        assert_eq!(SampleGame(game.relaunch()).drafts(), game.drafts());
    }
}

fn opening_a_saved_drawing_overwrites_no_other<const N: usize>() {
    let mut game = corridor::<N>();
    game.press("K");
    let early = game.save().to_owned();
    paint(&mut game, "crate", 0);
    game.press("K");
    paint(&mut game, "crate", 1);
    game.restore(&early).unwrap();
    assert_eq!(game.status("Crates"), "0");
    game.press("K");
    let kept = game.shared_records("level/").into_values();
    let kept = Vec::from_iter(kept.map(|text| text.matches('$').count()));
    assert_eq!(kept, [1, 2, 0]);
}

#[test]
fn the_first_versions_save_brings_the_editor_back_from_the_store() {
    let save = SAVE.replace("collection =", "editing = true\ncollection =");
    let mut setup = Setup::default();
    setup.store.insert(
        "draft".into(),
        include_str!("../fixtures/draft-1.toml").into(),
    );
    let game = Driver::launch(setup, Some(&save));
    assert_eq!(SampleGame::<SQUARES>(game.unwrap()).status("Crates"), "1");
}

#[test]
fn a_drawing_never_outgrows_what_the_editor_opens() {
    let mut game = Squares::on("400#|#@$.395-#|400#");
    start(&mut game, "current");
    game.command("wall");
    game.tap(1, 400);
    game.tap(3, 0);
    let draft = &SampleGame(game.relaunch()).drafts()[0];
    assert_eq!(draft.matches('#').count(), 803);
}

/// A random level with moves made on it.
fn random() -> Squares {
    let mut game = SampleGame(Driver::with(Settings::new().with("difficulty", "easy"), 5).unwrap());
    game.press("Up Down Left Right");
    assert_ne!(game.moves(), "");
    game
}

fn state(game: &Squares) -> [String; 3] {
    let id = &game.controls().board.as_ref().unwrap().id;
    [id, game.moves(), game.status("Par")].map(Into::into)
}

#[test]
fn a_random_level_is_kept_by_every_way_of_leaving_it() {
    let ways: [fn(&mut Squares); 8] = [
        |game| game.press("G"),
        |game| game.press("Shift+G"),
        |game| game.paste(LEVEL),
        |game| game.open(Some(File::new("a.xsb", LEVEL)), None).unwrap(),
        |game| game.open(None, Some(3)).unwrap(),
        |game| game.restore(SAVE).unwrap(),
        |game| {
            game.press("L");
            game.choose(0, 2, None);
        },
        |game| {
            start(game, "nothing");
            game.restore(SAVE).unwrap();
        },
    ];
    for (number, leave) in ways.into_iter().enumerate() {
        let mut game = random();
        let left = state(&game);
        leave(&mut game);
        game.finish_jobs();
        assert!(game.form().is_none() && game.moves() != left[1], "{number}");
        for _ in 0..2 {
            game.press("L");
            let section = &game.list().unwrap().sections[1];
            assert_eq!((&*section.title, section.len), ("Played levels", 1));
            game.choose(1, 0, None);
            assert_eq!(state(&game), left, "{number}");
            game.0 = game.relaunch();
        }
    }
}

#[test]
fn a_seed_goes_on_with_the_game_that_was_left_on_its_level() {
    let mut game = random();
    let left = state(&game);
    game.restore(SAVE).unwrap();
    game.deal(5);
    assert_eq!(state(&game), left);
}

#[test]
fn a_played_level_stays_away_once_removed_and_one_only_looked_at_is_not_kept() {
    let mut game = random();
    game.press("G");
    game.finish_jobs();
    game.press("L");
    game.choose(1, 0, None);
    game.press("L");
    assert_eq!(game.list().unwrap().sections[1].len, 1);
    game.choose(1, 0, Some("remove"));
    game.answer(Settings::new());
    game.choose(0, 2, None);
    game.press("L");
    assert_eq!(game.list().unwrap().sections.len(), 1);
}

/// The game as it starts on a store with one collection of the first release's.
fn inheriting(stored: &str) -> Squares {
    let mut setup = Setup::default();
    setup.store.insert("collection/1".into(), stored.into());
    SampleGame(Driver::launch(setup, None).unwrap())
}

#[test]
fn a_collection_of_the_first_release_is_reported_if_cut_unless_that_leaves_a_whole_file() {
    let stored = include_str!("../fixtures/collection-1.txt");
    let board = stored.find("#@$.#").unwrap();
    assert!(!inheriting(stored).message().contains("damaged"));
    for end in (board + 1..stored.len()).chain([stored.find("+++").unwrap()]) {
        let mut game = inheriting(&stored[..end]);
        assert!(game.message().contains("kept.txt is damaged"), "{end}");
        game.press("L");
        assert!(game.sections()[1].ends_with("Damaged"), "{end}");
    }
}

#[test]
fn opening_its_file_again_makes_a_cut_collection_whole() {
    let text = format!("A\n{LEVEL}\n\nB\n######\n#@$ .#\n######\n");
    let label = "version = 1\n[game]\nname = 'a.txt'\nflipped = false\n\n+++\n";
    let mut game = inheriting(&format!("{label}{}", &text[..text.len() - 9]));
    assert!(game.message().contains("a.txt is damaged"));
    game.open(Some(File::new("a.txt", text)), None).unwrap();
    game.press("L");
    assert_eq!(game.sections()[1..], ["a: 0 of 2 solved"]);
}

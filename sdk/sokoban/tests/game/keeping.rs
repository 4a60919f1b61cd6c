//! Work that must not be lost, whatever the player does next.

use pegboard_sdk::__private::Slot;
use pegboard_sdk::prelude::*;
use pegboard_sdk::protocol::{Call, Effect, Reply, Request, Setup, decode, encode};
use pegboard_sokoban::{Driver, Sokoban};

use crate::editor::{corridor, finished, paint, start};
use crate::sample::{SQUARES, Sample, SampleGame, on_every_tiling};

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
        assert_eq!(other.setup().store, game.setup().store);
        assert_eq!(game.relaunch().setup().store, game.setup().store);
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
    let crates = |(key, text): (&String, &String)| {
        key.starts_with("level/").then(|| text.matches('$').count())
    };
    let kept = Vec::from_iter(game.setup().store.iter().filter_map(crates));
    assert_eq!(kept, [1, 2, 0]);
}

#[test]
fn the_first_versions_save_brings_the_editor_back_from_the_store() {
    let save = SAVE.replace("collection =", "editing = true\ncollection =");
    let game = Driver::launch(finished::<SQUARES>().setup().clone(), Some(&save));
    assert_eq!(SampleGame::<SQUARES>(game.unwrap()).status("Crates"), "1");
}

#[test]
fn a_drawing_never_outgrows_what_the_editor_opens() {
    let mut game = Squares::on("400#|#@$.395-#|400#");
    start(&mut game, "current");
    game.command("wall");
    game.tap(1, 400);
    game.tap(3, 0);
    let draft = &game.relaunch().setup().store["draft"].clone();
    assert_eq!(draft.matches('#').count(), 803);
}

#[test]
fn a_displaced_draft_is_in_the_library_before_its_place_is_taken() {
    let slot = Slot::new::<Sokoban<Sample<SQUARES>>>("id = 'sample'");
    let call = |call| {
        let reply = slot.call(&encode(&Request::new(0, 0, call)));
        decode::<Reply>(&reply.unwrap()).unwrap().effects
    };
    let mut game = finished::<SQUARES>();
    game.press("Ctrl+E Ctrl+E");
    let nothing = Settings::new().with("source", "nothing");
    let input = Input::Answer(game.form().unwrap().answer(nothing));
    call(Call::Prepare(game.setup().clone()));
    call(Call::Begin { save: None });
    let effects = call(Call::Input { input });
    let keys = effects.iter().filter_map(|effect| match effect {
        Effect::Store { key, .. } => key.split('/').next(),
        _ => None,
    });
    assert_eq!(Vec::from_iter(keys), ["level", "draft"]);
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
    let again = SampleGame(Driver::launch(game.setup().clone(), None).unwrap());
    assert_eq!(state(&again), left);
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

/// Launches on a store with one collection, and says whether the list calls that damaged.
fn is_reported(stored: &str) -> bool {
    let mut setup = Setup::default();
    setup.store.insert("collection/1".into(), stored.into());
    let mut game = SampleGame::<SQUARES>(Driver::launch(setup.clone(), None).unwrap());
    game.press("L");
    assert_eq!(game.setup().store, setup.store);
    let section = &game.list().unwrap().sections[1];
    section.description.contains("damaged")
}

#[test]
fn a_collection_cut_anywhere_is_reported_as_damaged() {
    let game = Squares::on(&format!("A\n{LEVEL}\n\nB\n{LEVEL}\n"));
    let stored = game.setup().store.values().next().unwrap();
    for end in 0..=stored.len() {
        assert_eq!(is_reported(&stored[..end]), end < stored.len(), "{end}");
    }
}

#[test]
fn so_is_one_of_the_first_version_unless_the_cut_leaves_a_whole_file() {
    let stored = include_str!("../fixtures/collection-1.txt");
    let board = stored.find("#@$.#").unwrap();
    assert!(!is_reported(stored));
    for end in (board + 1..stored.len()).chain([stored.find("+++").unwrap()]) {
        assert!(is_reported(&stored[..end]), "{end}");
    }
}

#[test]
fn a_damaged_collection_is_named_at_the_start_and_its_file_opens_afresh() {
    let text = format!("A\n{LEVEL}\n\nB\n{LEVEL}\n");
    let mut setup = Squares::on(&text).setup().clone();
    setup.store.values_mut().for_each(|it| _ = it.pop());
    let mut game = SampleGame::<SQUARES>(Driver::launch(setup.clone(), None).unwrap());
    assert!(game.message().contains("test.txt is damaged"));
    game.open(Some(File::new("test.txt", text)), None).unwrap();
    let store = &game.setup().store;
    assert!(store.len() == 2 && setup.store.iter().all(|(key, text)| store[key] == *text));
}

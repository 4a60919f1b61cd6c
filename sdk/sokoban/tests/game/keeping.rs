//! Work that must not be lost, whatever the player does next.

use pegboard_sdk::__private::Slot;
use pegboard_sdk::prelude::*;
use pegboard_sdk::protocol::{Call, Effect, Reply, Request, Setup, decode, encode};
use pegboard_sokoban::{Driver, Sokoban};

use crate::editor::{corridor, finished, paint, start};
use crate::table::{SQUARES, Sample, Table, on_every_tiling};

on_every_tiling!(
    a_save_made_in_the_editor_holds_the_drawing,
    opening_a_saved_drawing_overwrites_no_other,
);

type Squares = Table<SQUARES>;

const SAVE: &str = include_str!("../fixtures/save-1.toml");
const LEVEL: &str = "#####\n#@$.#\n#####";

fn a_save_made_in_the_editor_holds_the_drawing<const N: usize>() {
    let mut table = finished::<N>();
    for keys in ["", "T Right"] {
        table.press(keys);
        let mut other = Table::<N>::new();
        other.restore(table.save()).unwrap();
        assert_eq!(other.controls().subtitle, "Editor");
        assert_eq!(other.setup().store, table.setup().store);
        assert_eq!(table.relaunch().setup().store, table.setup().store);
    }
}

fn opening_a_saved_drawing_overwrites_no_other<const N: usize>() {
    let mut table = corridor::<N>();
    table.press("K");
    let early = table.save().to_owned();
    paint(&mut table, "crate", 0);
    table.press("K");
    paint(&mut table, "crate", 1);
    table.restore(&early).unwrap();
    assert_eq!(table.status("Crates"), "0");
    table.press("K");
    let crates = |(key, text): (&String, &String)| {
        key.starts_with("level/").then(|| text.matches('$').count())
    };
    let kept = Vec::from_iter(table.setup().store.iter().filter_map(crates));
    assert_eq!(kept, [1, 2, 0]);
}

#[test]
fn the_first_versions_save_brings_the_editor_back_from_the_store() {
    let save = SAVE.replace("collection =", "editing = true\ncollection =");
    let table = Driver::launch(finished::<SQUARES>().setup().clone(), Some(&save));
    assert_eq!(Table::<SQUARES>(table.unwrap()).status("Crates"), "1");
}

#[test]
fn a_drawing_never_outgrows_what_the_editor_opens() {
    let mut table = Squares::on("400#|#@$.395-#|400#");
    start(&mut table, "current");
    table.command("wall");
    table.tap(1, 400);
    table.tap(3, 0);
    let draft = &table.relaunch().setup().store["draft"].clone();
    assert_eq!(draft.matches('#').count(), 803);
}

#[test]
fn a_displaced_draft_is_in_the_library_before_its_place_is_taken() {
    let slot = Slot::<Sokoban<Sample<SQUARES>>>::new("id = 'sample'");
    let call = |call| {
        let reply = slot.call(&encode(&Request::new(0, 0, call)));
        decode::<Reply>(&reply.unwrap()).unwrap().effects
    };
    let mut table = finished::<SQUARES>();
    table.press("Ctrl+E Ctrl+E");
    let nothing = Settings::new().with("source", "nothing");
    let input = Input::Answer(table.form().unwrap().answer(nothing));
    call(Call::Prepare(table.setup().clone()));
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
    let mut table = Table(Driver::with(Settings::new().with("difficulty", "easy"), 5).unwrap());
    table.press("Up Down Left Right");
    assert_ne!(table.moves(), "");
    table
}

fn game(table: &Squares) -> [String; 3] {
    let id = &table.controls().board.as_ref().unwrap().id;
    [id, table.moves(), table.status("Par")].map(Into::into)
}

#[test]
fn a_random_level_is_kept_by_every_way_of_leaving_it() {
    let ways: [fn(&mut Squares); 8] = [
        |table| table.press("G"),
        |table| table.press("Shift+G"),
        |table| table.paste(LEVEL),
        |table| table.open(Some(File::new("a.xsb", LEVEL)), None).unwrap(),
        |table| table.open(None, Some(3)).unwrap(),
        |table| table.restore(SAVE).unwrap(),
        |table| {
            table.press("L");
            table.choose(0, 2, None);
        },
        |table| {
            start(table, "nothing");
            table.restore(SAVE).unwrap();
        },
    ];
    for (number, leave) in ways.into_iter().enumerate() {
        let mut table = random();
        let left = game(&table);
        leave(&mut table);
        table.finish_jobs();
        assert!(
            table.form().is_none() && table.moves() != left[1],
            "{number}"
        );
        for _ in 0..2 {
            table.press("L");
            let section = &table.list().unwrap().sections[1];
            assert_eq!((&*section.title, section.len), ("Played levels", 1));
            table.choose(1, 0, None);
            assert_eq!(game(&table), left, "{number}");
            table.0 = table.relaunch();
        }
    }
}

#[test]
fn a_seed_goes_on_with_the_game_that_was_left_on_its_level() {
    let mut table = random();
    let left = game(&table);
    table.restore(SAVE).unwrap();
    let again = Table(Driver::launch(table.setup().clone(), None).unwrap());
    assert_eq!(game(&again), left);
}

#[test]
fn a_played_level_stays_away_once_removed_and_one_only_looked_at_is_not_kept() {
    let mut table = random();
    table.press("G");
    table.finish_jobs();
    table.press("L");
    table.choose(1, 0, None);
    table.press("L");
    assert_eq!(table.list().unwrap().sections[1].len, 1);
    table.choose(1, 0, Some("remove"));
    table.answer(Settings::new());
    table.choose(0, 2, None);
    table.press("L");
    assert_eq!(table.list().unwrap().sections.len(), 1);
}

/// Launches on a store with one collection, and says whether the list calls that damaged.
fn is_reported(stored: &str) -> bool {
    let mut setup = Setup::default();
    setup.store.insert("collection/1".into(), stored.into());
    let mut table = Table::<SQUARES>(Driver::launch(setup.clone(), None).unwrap());
    table.press("L");
    assert_eq!(table.setup().store, setup.store);
    let section = &table.list().unwrap().sections[1];
    section.description.contains("damaged")
}

#[test]
fn a_collection_cut_anywhere_is_reported_as_damaged() {
    let table = Squares::on(&format!("A\n{LEVEL}\n\nB\n{LEVEL}\n"));
    let stored = table.setup().store.values().next().unwrap();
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
    let mut table = Table::<SQUARES>(Driver::launch(setup.clone(), None).unwrap());
    assert!(table.message().contains("test.txt is damaged"));
    table.open(Some(File::new("test.txt", text)), None).unwrap();
    let store = &table.setup().store;
    assert!(store.len() == 2 && setup.store.iter().all(|(key, text)| store[key] == *text));
}

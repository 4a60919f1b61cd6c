//! Saved games and what is stored between them.

use pegboard_sdk::prelude::*;
use pegboard_sdk::protocol::Setup;
use pegboard_sokoban::Driver;

use crate::sample::{SQUARES, SampleGame, TRIANGLES, on_every_tiling};

on_every_tiling!(
    a_save_holds_the_level_the_history_and_the_place,
    a_won_game_is_not_recorded_again
);

const SAVE: &str = include_str!("../fixtures/save-1.toml");

fn a_save_holds_the_level_the_history_and_the_place<const N: usize>() {
    let mut game = SampleGame::<N>::hall();
    game.press("Right Right Right Right U");
    // Another player's Pegboard, whose library does not have the level.
    let mut other = SampleGame::<N>::new();
    other.restore(game.save()).unwrap();
    assert_eq!((other.moves(), other.figures()), ("rrR*R", game.figures()));
    other.press("Y");
    assert!(other.has_piece(2, 7));
}

fn a_won_game_is_not_recorded_again<const N: usize>() {
    let mut game = SampleGame::<N>::new();
    game.press("Right Right");
    let mut again = game.relaunch();
    again.press("U Y");
    assert!(again.scores().is_empty() && again.message().starts_with("Solved"));
}

#[test]
fn a_bad_save_is_refused_and_the_game_goes_on() {
    let mut game = SampleGame::<SQUARES>::hall();
    game.press("Right");
    for (from, to, reason) in [
        ("version = 1", "version = 3", "newer version"),
        ("R*R", "RU", "Move 2 ('U') is illegal"),
        ("@", " ", "there is no player"),
        ("@", "?", "'?' is not a level symbol"),
        ("\"Sokoban\"", "\"Hexoban\"", "a game of Hexoban"),
        ("moves", "steps", "damaged"),
    ] {
        let error = game.restore(&SAVE.replace(from, to)).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
        assert_eq!(game.moves(), "r");
    }
}

/// A store with a sample of everything that the first version keeps.
/// The keys pin the first level's identity, which must never change.
fn stored(version: &str) -> Setup {
    let mut setup = Setup::default();
    for (key, text) in [
        ("draft", include_str!("../fixtures/draft-1.toml")),
        ("level/000001-0", include_str!("../fixtures/draft-1.toml")),
        ("collection/1", include_str!("../fixtures/collection-1.txt")),
        (
            "solutions/77b6a0dc5e4241cf",
            include_str!("../fixtures/solutions-1.toml"),
        ),
        (
            "unfinished/77b6a0dc5e4241cf",
            include_str!("../fixtures/unfinished-1.toml"),
        ),
    ] {
        setup
            .store
            .insert(key.into(), text.replace("version = 1", version));
    }
    setup
}

#[test]
fn the_first_versions_formats_still_open() {
    let mut game =
        SampleGame::<SQUARES>(Driver::launch(stored("version = 1"), Some(SAVE)).unwrap());
    assert_eq!((game.moves(), &*game.controls().title), ("R*R", "1. One"));
    assert!(game.setup().store.is_empty());
    assert!(game.records("board/")["board/77b6a0dc5e4241cf"].contains("#@$ .#"));
    assert_eq!(game.records("progress")["progress"], "1");
    game.command("watch");
    game.answer(Settings::new());
    assert_eq!(game.moves(), "R*lrR");
    game.press("L");
    assert_eq!(
        [1, 2].map(|section| game.entry(section, 0).title),
        ["1. Mine", "1. Kept"]
    );
    let elsewhere = SAVE.replace("#@$ .#", "#.$ @#").replace("R*R", "");
    game.0 = Driver::launch(stored("version = 1"), Some(&elsewhere)).unwrap();
    game.press("L");
    game.choose(0, 0, None);
    assert_eq!(game.moves(), "Rl");
    game.press("Ctrl+E");
    game.answer(Settings::new());
    assert_eq!(game.message(), "The level is solved in 1 push.");
}

#[test]
fn a_level_and_its_flipped_twin_have_different_results() {
    let id = |rows| {
        SampleGame::<TRIANGLES>::on(rows)
            .controls()
            .board
            .clone()
            .unwrap()
            .id
    };
    assert_ne!(
        id("######\n#@$ .#\n######"),
        id(" ######\n #@$ .#\n ######")
    );
}

#[test]
fn what_cannot_be_read_is_set_aside_whole_and_play_goes_on() {
    for version in ["version =", "version = 2"] {
        let setup = stored(version);
        let mut game = SampleGame::<SQUARES>(Driver::launch(setup.clone(), Some(SAVE)).unwrap());
        assert!(game.message().contains("set aside"));
        let aside = setup
            .store
            .into_iter()
            .map(|(key, text)| (format!("damaged/{key}"), text));
        assert_eq!(game.records("damaged/"), aside.collect());
        game.press("N P");
        assert_eq!(game.moves(), "R*R");
        assert!(!game.relaunch().message().contains("set aside"));
    }
}

#[test]
fn an_unfinished_level_outlasts_a_save_opened_over_it_and_a_fresh_look() {
    let mut game = SampleGame::<SQUARES>::new();
    game.press("Right Home");
    let elsewhere = SAVE.replace("#@$ .#", "#.$ @#").replace("R*R", "");
    game.restore(&elsewhere).unwrap();
    game.open(None, Some(1)).unwrap();
    assert_eq!(game.moves(), "");
    game.press("N P");
    assert_eq!(game.moves(), "*R");
}

#[test]
fn a_file_opened_again_goes_on_from_the_same_move() {
    let level = "#######\n#@$  .#\n#######";
    let mut game = SampleGame::<SQUARES>::on(level);
    game.press("Right");
    game.open(Some(File::new("again.xsb", level)), None)
        .unwrap();
    assert_eq!(game.moves(), "R");
}

#[test]
fn a_win_counts_again_only_when_it_is_played_again() {
    let mut game = SampleGame::<SQUARES>::new();
    game.paste("RRl");
    game.press("U Y R End");
    assert_eq!(game.scores().len(), 1);
    game.press("R Right Right");
    assert_eq!(game.scores().len(), 2);
}

#[test]
fn what_the_first_version_kept_for_a_numbered_level_belongs_to_the_plain_one() {
    let mut setup = stored("version = 1");
    let collection = setup.store.get_mut("collection/1").unwrap();
    let numbered = "######\n#@$ .#\n######\nboxorder 1\ngoalorder 1\n";
    *collection = collection.replace("#####\n#@$.#\n#####\n", numbered);
    let elsewhere = SAVE.replace("#@$ .#", "#.$ @#").replace("R*R", "");
    let mut game = SampleGame::<SQUARES>(Driver::launch(setup, Some(&elsewhere)).unwrap());
    game.press("L");
    assert!(!game.entry(2, 0).done);
    game.choose(2, 0, None);
    assert_eq!((game.moves(), game.rows().len()), ("", 0));
    game.command("plain");
    assert_eq!((game.moves(), &*game.controls().title), ("Rl", "1. Kept"));
    assert!(game.rows()[0].starts_with("Solution: 4 moves"));
}

//! The data in `tests/release-1/data`, as its player finds it after an upgrade.
//!
//! These tests go by what a user can see, so that they hold wherever the data is moved to.

use std::fs;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::support::{User, Window, assert_contains, copy, project, wait_until};

/// The colour of the dark theme's toolbar, panels and menu.
const SURFACE: u32 = 0x2A2C31;
/// The level browser's Edit button.
const EDIT: (i32, i32) = (758, 708);

fn upgraded() -> User {
    let user = User::new();
    copy(&project("tests/release-1/data"), &user.path(""));
    // Git keeps no times, and the second window was closed first.
    for (name, age) in [("autosave-2", 60), ("autosave", 30)] {
        let save = user.path(&format!("home/games/sokoban/{name}.pegsave"));
        let save = fs::File::options().write(true).open(save).unwrap();
        save.set_modified(SystemTime::now() - Duration::from_secs(age))
            .unwrap();
    }
    user
}

#[track_caller]
fn open(user: &User, arguments: &[&str], title: &str) -> Window {
    let window = Window::open(user, arguments);
    window.wait_for_title(title);
    window.wait_for_dialog(false);
    window
}

fn sokoban(user: &User) -> Window {
    open(user, &["play", "sokoban"], "6. Shaft")
}

/// Presses `keys`, and waits for the page or the menu that then covers `place`.
#[track_caller]
fn bring_up(window: &Window, keys: &str, place: (usize, usize)) {
    window.keys(keys);
    wait_until("a page", || window.pixel(place) == SURFACE);
}

/// A result as one line: its label, player and outcome, whether it had help, and its metrics.
fn describe(result: &Value, metrics: &[&str]) -> String {
    let facts = ["label", "player", "outcome", "assisted"].map(|key| &result[key]);
    let metrics = Vec::from_iter(metrics.iter().map(|&key| &result["metrics"][key]));
    format!("{} {}", json!(facts), json!(metrics)).replace('"', "")
}

/// Presses `keys`, which must finish the game, and returns its result.
#[track_caller]
fn finish(user: &User, window: &Window, game: &str, keys: &str) -> String {
    let earlier = user.json(&["scores", game]).len();
    window.keys(keys);
    let metrics: &[&str] = match game {
        "codebreaker" => &["guesses"],
        _ => &["moves", "pushes"],
    };
    describe(&user.scores(game, earlier + 1)[earlier], metrics)
}

/// Exports the level in the editor, and returns that file's name.
fn exported(user: &User, window: &Window) -> &'static str {
    window.give_path("ctrl+shift+e", "export.sok");
    wait_until("the export", || !user.read("export.sok").is_empty());
    "export.sok"
}

#[test]
fn every_result_is_there() {
    let user = upgraded();
    user.run(&["plugin", "enable", "trioban"]);
    for game in ["codebreaker", "sokoban", "hexoban", "trioban"] {
        let printed = fs::read_to_string(project(&format!("tests/release-1/scores/{game}.jsonl")));
        let (printed, results) = (printed.unwrap(), user.json(&["scores", game]));
        assert_eq!(results.len(), printed.lines().count(), "{game}");
        for (result, line) in results.iter().zip(printed.lines()) {
            let then: serde_json::Map<_, _> = serde_json::from_str(line).unwrap();
            for (key, value) in then {
                assert_eq!(result[&key], value, "`{key}` of {line}");
            }
        }
    }
}

#[test]
fn the_preferences_hold() {
    let user = upgraded();
    assert_contains(
        &user.fail(1, &["trioban", "generate"]),
        "It is switched off",
    );
    let window = Window::open(&user, &[]);
    wait_until("a dark window of 1000 by 740", || {
        window.pixel((2, 2)) == SURFACE && window.size() == Some((1000, 740))
    });
    window.keys("Return");
    window.wait_for_title("3. Back comb – Hexoban");
    assert_eq!(window.log(), "");
    drop(window);

    let window = open(&user, &["play", "codebreaker"], "Challenge");
    wait_until("the scoreboard", || window.pixel((633, 400)) == SURFACE);
}

#[test]
fn the_settings_hold() {
    let user = upgraded();
    let picture = |game, setting: &[&str]| {
        user.run(&[&["render", game, "--seed", "1", "--out", "a.png"], setting].concat());
        fs::read(user.path("a.png")).unwrap()
    };
    for (game, kept, default) in [
        ("codebreaker", "colours=8", "colours=6"),
        ("sokoban", "difficulty=easy", "difficulty=medium"),
        ("sokoban", "dead_cells=true", "dead_cells=false"),
    ] {
        let shown = picture(game, &[]);
        assert!(shown == picture(game, &["--set", kept]), "{kept}");
        assert!(shown != picture(game, &["--set", default]), "{default}");
    }
}

#[test]
fn a_game_of_the_code_breaker_goes_on_and_a_code_that_was_seen_counts_as_help() {
    let user = upgraded();
    let win = |arguments, keys| {
        let mut window = open(&user, arguments, "Challenge");
        let result = finish(&user, &window, "codebreaker", keys);
        // A kill could fall between the result and the save, and leave the game unfinished.
        window.keys("ctrl+q");
        wait_until("it to quit", || !window.is_running());
        result
    };
    assert_eq!(
        win(&["play", "codebreaker"], "4 3 2 4 Return"),
        "[Challenge,Player two,won,false] [4]"
    );
    // This game was given up.
    assert_eq!(
        win(&["play", "codebreaker", "--seed", "3"], "6 5 5 1 Return"),
        "[Challenge,Player two,won,true] [1]"
    );
    // This one went on for a guess after it was saved.
    assert_eq!(
        win(&["One guess in.pegsave"], "7 1 7 3 Return"),
        "[Challenge,Player two,won,true] [2]"
    );
}

#[test]
fn the_games_of_both_windows_go_on() {
    let user = upgraded();
    let first = sokoban(&user);
    let second = open(&user, &["play", "sokoban"], "5. Westward");
    assert_eq!(
        finish(&user, &first, "sokoban", "Down"),
        "[Small rooms · 6. Shaft,Player two,won,false] [3,2]"
    );
    assert_eq!(
        finish(&user, &second, "sokoban", "Left Left Left"),
        "[Small rooms · 5. Westward,Player two,won,false] [4,3]"
    );
    assert_eq!(first.log() + &second.log(), "");
}

#[test]
fn a_named_save_opens_at_its_place_in_its_collection() {
    let user = upgraded();
    let save = "Half way west.pegsave";
    let window = open(&user, &[save], &format!("{save} – 5. Westward"));
    assert_eq!(
        finish(&user, &window, "sokoban", "Left Left"),
        "[Small rooms · 5. Westward,Player two,won,false] [4,3]"
    );
    window.keys("p");
    window.wait_for_title("4. Côté");
}

#[test]
fn unfinished_levels_wait_with_their_undone_moves() {
    let user = upgraded();
    let window = sokoban(&user);
    assert_eq!(
        finish(&user, &window, "sokoban", "p y y Left Left"),
        "[Small rooms · 5. Westward,Player two,won,false] [4,3]"
    );
    assert_eq!(
        finish(&user, &window, "sokoban", "p p y Right"),
        "[Small rooms · 3. Long hall,Player two,won,false] [5,4]"
    );
    drop(window);

    let window = open(&user, &["play", "hexoban"], "3. Back comb");
    assert_eq!(
        finish(&user, &window, "hexoban", "p Right Right"),
        "[Small combs · 2. Long comb,Player two,won,false] [4,3]"
    );
}

#[test]
fn a_flipped_collection_stays_flipped_and_its_results_stay_with_its_level() {
    let user = upgraded();
    user.run(&["plugin", "enable", "trioban"]);
    let window = open(&user, &["play", "trioban", "--level", "1"], "1. Wedge");
    window.keys("Right Right Right");
    assert_eq!(user.scores("trioban", 2)[1]["board"], "4b1bca09a4199564");
}

#[test]
fn the_best_solutions_are_exported() {
    let user = upgraded();
    user.write("all.sok", user.run(&["sokoban", "export"]));
    let mut solutions = user.json(&["sokoban", "verify", "all.sok"]);
    solutions.retain(|it| it["solved"] == true);
    solutions.sort_by_key(|it| it["moves"].as_u64());
    assert_eq!(
        Vec::from_iter(solutions.iter().map(|it| &it["path"])),
        ["RR", "drUluRRurD", "uurrrrdddlllluRR"]
    );
}

#[test]
fn the_last_draft_is_in_the_editor() {
    let user = upgraded();
    let window = sokoban(&user);
    window.open_dialog("ctrl+e");
    window.keys("Return");
    window.wait_for_title("Last draft");
    window.wait_for_dialog(false);
    let file = exported(&user, &window);
    assert_contains(&user.read(file), "#######\n#@$  .#\n#######");
    assert_eq!(
        user.json(&["sokoban", "levels", file])[0]["author"],
        "Player two"
    );
}

#[test]
fn my_levels_are_there_with_their_solutions_playable_or_not() {
    let edit = |user, keys, title| {
        let window = sokoban(user);
        bring_up(&window, "l", (2, 300));
        window.keys(keys);
        window.click(EDIT);
        window.wait_for_title(title);
        window
    };
    let (one, other) = (upgraded(), upgraded());
    edit(&other, "ctrl+Up Right", "No crate yet");
    let window = edit(&one, "ctrl+Up", "Kept level");
    let file = exported(&one, &window);
    assert_contains(&one.read(file), "######\n#@$ .#\n######");
    assert_eq!(one.json(&["sokoban", "verify", file])[0]["path"], "RR");
}

#[test]
fn another_player_who_comes_first_has_the_library_and_none_of_the_solutions() {
    let user = upgraded();
    let found = user.json(&["--player", "New", "sokoban", "find", "Westward"]);
    assert_eq!(found[0]["collection"], "Small rooms");
    assert_eq!(user.run(&["--player", "New", "sokoban", "export"]), "");
    assert_contains(&user.run(&["sokoban", "export"]), "drUluRRurD");
}

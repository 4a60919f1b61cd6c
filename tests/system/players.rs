//! Players, on the command line and in the window.

use std::fs;
use std::process::Stdio;
use std::time::Instant;

use pegboard_sdk::rand::rngs::ChaCha8Rng;
use pegboard_sdk::rand::{RngExt, SeedableRng};

use crate::support::{User, Window, assert_contains, wait_until};

/// A user of the counting game, which has a win for each of `names`.
fn with_wins(names: &[&str]) -> User {
    let user = User::with("unruly");
    let line = |name| {
        let rest = r#""board":"counting","outcome":"won","assisted":false,"metrics":{},"time":0"#;
        format!("{{\"format\":1,\"player\":\"{name}\",{rest}}}\n")
    };
    user.write(
        "home/games/unruly/results.jsonl",
        names.iter().map(line).collect::<String>(),
    );
    user
}

/// The players' names, with a star for the current one.
fn listed(user: &User) -> String {
    let players = user.json(&["player", "list"]).into_iter();
    let star = |it: &serde_json::Value| if it["current"] == true { "*" } else { "" };
    let names = players.map(|it| format!("{}{}", it["name"].as_str().unwrap(), star(&it)));
    names.collect::<Vec<_>>().join(" ")
}

/// Who has each result, once there are `count`.
fn winners(user: &User, count: usize) -> String {
    let scores = user.scores("unruly", count);
    let names: Vec<_> = scores
        .iter()
        .filter_map(|it| it["player"].as_str())
        .collect();
    names.join(" ")
}

fn play(user: &User, more: &[&str]) -> Window {
    let window = Window::open(
        user,
        &[&["play", "unruly", "--set", "step=5"], more].concat(),
    );
    window.wait_for_title("Count");
    window
}

/// Whether the dialog has the list's buttons, which reach further left than a question's.
fn shows_list(window: &Window) -> bool {
    const BUTTON: u32 = 0xEBEBEB;
    let pixels = window.pixels();
    (380..520)
        .filter(|y| pixels[y * 1024 + 366] == BUTTON)
        .count()
        > 20
}

#[test]
fn players_are_added_chosen_renamed_and_removed_by_command() {
    let user = with_wins(&["Ann", "tester", "ann"]);
    user.run(&["plugin", "list", "--player", "Bo"]);
    user.run(&["player", "add", "Cy"]);
    assert_eq!(listed(&user), "tester* Bo Ann Cy");
    assert_contains(
        &user.fail(1, &["player", "add", " ANN "]),
        "already a player called Ann",
    );
    assert_contains(
        &user.fail(1, &["player", "choose", "Di"]),
        "no player called Di",
    );
    assert_contains(&user.fail(2, &["player", "add", ""]), "empty");
    assert_contains(
        &user.fail(2, &["unruly", "wins", "--player", "a\tb"]),
        "U+0009",
    );

    user.run(&["player", "choose", "ann"]);
    user.run(&["player", "rename", "Ann", "Di"]);
    assert_contains(&user.read("home/pegboard.toml"), "player = \"Di\"");
    assert_eq!(winners(&user, 3), "Di tester Di");
    assert_contains(&user.fail(1, &["player", "remove", "Di"]), "--yes");
    assert_eq!(listed(&user), "tester Bo Di* Cy");
    assert_contains(
        &user.run(&["player", "remove", "di", "--yes"]),
        "tester is now current",
    );
    assert_eq!(
        [listed(&user), winners(&user, 1)],
        ["tester* Bo Cy", "tester"]
    );
}

#[test]
fn a_tool_acts_as_the_player_named_and_keeps_an_option_of_its_own() {
    let user = with_wins(&["Ann", "tester", "ann"]);
    for (command, printed) in [
        ("unruly wins", "1"),
        ("--player ANN unruly wins", "2"),
        ("unruly --player Ann wins", "2"),
        ("unruly wins --player=Ann", "2"),
        ("unruly greet --player X", "X 1"),
        ("--player Ann unruly greet --player X", "X 2"),
    ] {
        assert_eq!(
            user.run(&command.split(' ').collect::<Vec<_>>()),
            printed,
            "{command}"
        );
    }
    assert_eq!(listed(&user), "tester* ANN");

    let key = user.run(&["unruly", "add", "1", "--player", "Ann"]);
    assert_eq!(user.run(&["unruly", "keys"]), "");
    assert_eq!(user.run(&["plugin", "store", "unruly"]), "");
    user.run(&["player", "choose", "Ann"]);
    assert_eq!(user.run(&["unruly", "keys"]), key);
    assert_contains(&user.run(&["plugin", "store", "unruly"]), key.trim());
}

#[test]
fn a_game_whose_id_is_player_keeps_its_tools() {
    let user = User::new();
    let library = user.fixture("unruly", "home/plugins/player", "library");
    // The library knows its id too, and the two ids are of one length.
    let mut bytes = fs::read(user.path(&library)).unwrap();
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(b"unruly") {
            bytes[at..][..6].copy_from_slice(b"player");
        }
    }
    user.write(&library, bytes);
    user.edit(
        "home/plugins/player/plugin.toml",
        "\"unruly\"",
        "\"player\"",
    );
    assert_eq!(user.run(&["player", "wins"]), "0");
    assert_contains(&user.run(&["--", "player", "--help"]), "greet");
    assert_contains(&user.run(&["completions", "bash"]), "rename");
}

#[test]
fn a_roster_that_cannot_be_used_stops_no_tool_and_lends_nobody_its_data() {
    let user = with_wins(&["tester"]);
    user.run(&["plugin", "list"]);
    assert!(!user.path("home/players.toml").exists());
    // Permissions would not stop root.
    fs::create_dir(user.path("home/.players.toml.lock")).unwrap();
    assert_eq!(user.fail(0, &["unruly", "wins"]), "");
    assert_eq!(
        [listed(&user), user.run(&["unruly", "wins"])],
        ["tester*", "1"]
    );
    assert_contains(
        &user.fail(0, &["unruly", "wins", "--player", "Ann"]),
        "Ann is a guest",
    );

    user.write("home/players.toml", "format = 2");
    assert_contains(&user.fail(0, &["unruly", "wins"]), "newer Pegboard");
    assert_eq!(
        [user.run(&["unruly", "wins"]), winners(&user, 1)],
        ["0", "tester"]
    );
}

#[test]
fn a_kill_at_any_moment_leaves_a_change_whole_or_not_made() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (command, changed) in [
        (
            &["player", "rename", "tester", "Di"],
            ["Di* Ann", "Ann Di Ann"],
        ),
        (
            &["player", "remove", "tester", "--yes"],
            ["Ann*", "Ann Ann"],
        ),
    ] {
        // The first command unpacks the bundled games, which would take up most of the time.
        let warm = || {
            let user = with_wins(&["Ann", "tester", "Ann"]);
            user.run(&["scores", "unruly"]);
            user
        };
        let (user, start) = (warm(), Instant::now());
        user.run(command);
        let whole = start.elapsed();
        for _ in 0..15 {
            let user = warm();
            let mut process = user.command(command).stdout(Stdio::null()).spawn().unwrap();
            std::thread::sleep(whole.mul_f64(rng.random()));
            process.kill().and_then(|()| process.wait()).unwrap();
            let (winners, listed) = (winners(&user, 2), listed(&user));
            let found = [listed.as_str(), &winners];
            assert!(
                [changed, ["tester* Ann", "Ann tester Ann"]].contains(&found),
                "{found:?}"
            );
        }
    }
}

#[test]
fn a_window_goes_on_winning_for_its_player_through_a_rename_and_bars_their_removal() {
    let user = User::with("unruly");
    let window = play(&user, &["--kiosk", "--player", "Ann"]);
    window.keys("Right");
    assert_eq!(winners(&user, 1), "Ann");
    user.run(&["player", "rename", "Ann", "Bo"]);
    user.run(&["player", "add", "Ann"]);
    window.keys("Right");
    assert_eq!(
        [winners(&user, 2), listed(&user)],
        ["Bo Bo", "tester* Bo Ann"]
    );
    assert_contains(
        &user.fail(1, &["player", "remove", "Bo", "--yes"]),
        "Bo is playing",
    );
    window.wait_for_title("Count 10 ");
    drop(window);
    play(&user, &["--player", "Ann"]).wait_for_title("Count 0 ");
    play(&user, &["--player", "Bo"]).wait_for_title("Count 10 ");
}

#[test]
fn the_keyboard_adds_chooses_renames_and_removes_in_mid_game() {
    let user = User::with("unruly");
    let window = play(&user, &[]);
    // Opens a question from the list, answers it, and waits for the list to come back.
    let answer = |key, text, names: &str| {
        wait_until("the list", || shows_list(&window));
        window.keys(key);
        wait_until("the question", || !shows_list(&window));
        window.type_text(text);
        window.keys("Return");
        wait_until(names, || shows_list(&window) && listed(&user) == names);
    };
    window.keys("Right Right");
    window.open_dialog("F9");
    answer("ctrl+n", "Ann", "tester* Ann");
    window.keys("Return");
    window.wait_for_title("Count 0 ");
    window.keys("Right");
    assert_eq!(winners(&user, 3), "tester tester Ann");

    window.open_dialog("F9");
    answer("F2", "Bo", "tester Bo*");
    answer("Delete", "remove", "tester*");
    assert_eq!(
        [window.title(), winners(&user, 2)],
        ["Pegboard", "tester tester"]
    );
    assert!(!user.path("home/games/unruly/player-2").exists());
    window.keys("Escape");
    window.wait_for_dialog(false);
    window.keys("Return");
    window.wait_for_title("Count 10 ");
}

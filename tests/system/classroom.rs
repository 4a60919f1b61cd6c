//! A class that takes turns at a kiosk.

use serde_json::json;

use crate::support::{User, Window, assert_contains, wait_until};

const PUPILS: [&str; 12] = [
    "Ada",
    "Björn",
    "Chloé Dubois",
    "Dmitri",
    "Eun-ji",
    "Farah",
    "Gus",
    "Hana",
    "Maria de los Ángeles Fernández Ortega",
    "Jo",
    "Kwame",
    "Łucja",
];
const ASKING: &str = "Who is playing?";
/// The code of game 2718, and a guess that misses it.
const CODE: &str = "6 2 5 5 Return";
const MISS: &str = "1 1 2 3 Return";

fn open(user: &User, game: &str, more: &[&str]) -> Window {
    let arguments = ["play", game, "--kiosk", "--players", "class.txt"];
    let window = Window::open(user, &[&arguments[..], more].concat());
    window.wait_for_title(ASKING);
    window.resize((800, 600));
    window
}

fn begin_turn(window: &Window, keys: &str, title: &str) {
    window.wait_for_title(ASKING);
    window.keys(keys);
    window.wait_for_title(title);
}

#[test]
fn twelve_pupils_break_one_code_under_the_same_rules() {
    let user = User::new();
    let list = format!("\u{feff}{}\r\n\r\nADA\r\n", PUPILS.join("\r\n"));
    user.write(
        "class.txt",
        Vec::from_iter(list.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    let mut window = open(
        &user,
        "codebreaker",
        &["--seed", "2718", "--set", "repeats=yes"],
    );
    window.picture("class-asking");
    for (turn, name) in PUPILS.into_iter().enumerate() {
        begin_turn(&window, "Return", "Classic");
        match name {
            // The rules are not theirs to change, for themselves or for the next.
            "Björn" => window.keys("g 2 x 2 minus y e s minus 2 0 minus 5 c m w ctrl+d"),
            "Dmitri" => {
                window.keys(MISS);
                window.picture("class-turn");
                window.open_dialog("F9");
                window.picture("class-unfinished");
                window.keys("Return");
                continue;
            }
            "Gus" => window.keys(MISS),
            _ => {}
        }
        window.keys(CODE);
        user.scores("codebreaker", turn + 1);
        if name == "Łucja" {
            window.keys("F2");
            window.picture("class-scoreboard");
            window.open_dialog("F12");
            window.picture("class-results");
            // Nothing can be deleted here.
            window.keys("Delete Return");
        }
        window.keys("F9");
    }
    window.wait_for_title(ASKING);
    window.picture("class-done");
    window.open_dialog("ctrl+q");
    window.picture("class-leaving");
    window.keys("Return");
    wait_until("it to quit", || !window.is_running());

    let results = user.scores("codebreaker", 12);
    assert_eq!(results.len(), 12);
    for (result, name) in results.iter().zip(PUPILS) {
        let (outcome, guesses) = match name {
            "Dmitri" => ("gave_up", None),
            "Gus" => ("won", Some(2)),
            _ => ("won", Some(1)),
        };
        let facts = ["player", "board", "number", "outcome", "assisted"].map(|key| &result[key]);
        assert_eq!(
            json!(facts),
            json!([name, "4x6-yes-10", "2718", outcome, false])
        );
        assert_eq!(result["metrics"]["guesses"].as_u64(), guesses);
    }
    assert_eq!(user.read("home/settings/codebreaker.toml"), "");
}

#[test]
fn a_turn_starts_afresh_and_leaves_the_players_own_game_alone() {
    let user = User::with("unruly");
    let own = Window::open(&user, &["play", "unruly"]);
    own.wait_for_title("Count 0 ");
    own.keys("Right Right Right");
    own.wait_for_title("Count 3 ");
    drop(own);
    let saved = user.autosave("unruly");

    user.write("class.txt", "Ann\ntester\n");
    let mut window = open(&user, "unruly", &[]);
    // A turn without a move has no result.
    begin_turn(&window, "Return", "Count 0 ");
    window.keys("F9");
    begin_turn(&window, "t Return", "Count 0 ");
    window.keys("Right");
    window.wait_for_title("Count 1 ");
    window.open_dialog("ctrl+q");
    window.keys("Return");
    wait_until("it to quit", || !window.is_running());
    assert_eq!(user.autosave("unruly"), saved);
    assert!(
        user.json(&["scores", "unruly"])
            .iter()
            .all(|it| it["player"] != "Ann")
    );
}

#[test]
fn a_puzzle_on_the_kit_and_a_level_are_given_up_by_the_next_player_and_by_quitting() {
    for (game, title, keys, is_numbered) in [
        ("nonogram", "10", "Right space", true),
        ("sokoban", "Level 1", "Right", false),
    ] {
        let user = User::new();
        user.write("class.txt", "Ann\nBo\n");
        user.write("Row.xsb", "#######\n#@$  .#\n#######");
        let more: &[&str] = if is_numbered {
            &["--seed", "7"]
        } else {
            &["Row.xsb"]
        };
        let window = open(&user, game, more);
        for last in ["F9", "ctrl+q"] {
            begin_turn(&window, "Return", title);
            window.keys(keys);
            window.wait_for_dialog(false);
            window.open_dialog(last);
            window.keys("Return");
        }
        let results = user.scores(game, 2);
        let facts = results.iter().map(|it| [&it["player"], &it["outcome"]]);
        assert_eq!(
            json!(Vec::from_iter(facts)),
            json!([["Ann", "gave_up"], ["Bo", "gave_up"]])
        );
        assert_eq!(results[0]["number"], results[1]["number"]);
        assert_eq!(results[0]["number"].is_string(), is_numbered);
    }
}

#[test]
fn one_click_does_not_leave_a_kiosk() {
    let user = User::with("unruly");
    let mut window = Window::open(&user, &["play", "unruly", "--kiosk"]);
    window.wait_for_dialog(false);
    window.click((25, 25));
    window.wait_for_dialog(true);
    window.keys("Escape");
    window.wait_for_dialog(false);
    window.click((25, 25));
    window.wait_for_dialog(true);
    window.keys("Return");
    wait_until("it to quit", || !window.is_running());
}

#[test]
fn what_is_wrong_is_said_before_a_window_opens() {
    let user = User::with("unruly");
    user.write("class.txt", "Ann\n");
    user.write("blank.txt", "\r\n");
    for (status, more, cause) in [
        (2, "--players class.txt", "--kiosk"),
        (2, "--kiosk --players class.txt --player Bo", "not both"),
        (2, "--kiosk --players class.txt --set step=99", "99"),
        (1, "--kiosk --players blank.txt", "has no names"),
        (
            1,
            "--kiosk --players missing.txt",
            "missing.txt cannot be read",
        ),
    ] {
        let arguments = Vec::from_iter(["play", "unruly"].into_iter().chain(more.split(' ')));
        assert_contains(&user.fail(status, &arguments), cause);
    }
}

#[test]
fn a_new_game_ends_a_turn_and_one_that_fails_is_given_up() {
    let user = User::new();
    user.write("class.txt", "Ann\n");
    let window = open(
        &user,
        "codebreaker",
        &["--seed", "2718", "--set", "repeats=yes"],
    );
    begin_turn(&window, "Return", "Classic");
    window.keys("n");
    begin_turn(&window, "Return", "Classic");
    window.keys(MISS);
    window.open_dialog("F9");
    window.keys("Escape");
    window.wait_for_dialog(false);
    window.kill_runner();
    window.wait_for_failure("");
    window.keys("F9");
    window.wait_for_title(ASKING);
    assert_eq!(user.scores("codebreaker", 1)[0]["outcome"], "gave_up");
}

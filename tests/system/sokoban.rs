//! The Sokoban family, in a real window and on the command line.

use serde_json::{Value, json};

use crate::support::{User, Window, assert_contains, project, wait_until};

const BUNDLED: [&str; 3] = ["sokoban", "hexoban", "trioban"];

/// The keys that make some moves. On squares they are the arrows.
fn keys(game: &str, path: &str) -> String {
    let key = |letter: char| match (letter.to_ascii_lowercase(), game) {
        ('l', _) => "Left",
        ('r', _) => "Right",
        ('u', "hexoban" | "trioban") => "q",
        ('d', "hexoban" | "trioban") => "c",
        ('u', _) => "Up",
        ('d', _) => "Down",
        ('n', _) => "e",
        ('s', _) => "z",
        _ => "o",
    };
    Vec::from_iter(path.chars().map(key)).join(" ")
}

fn campaign(game: &str) -> String {
    project(&format!("levels/{game}/campaign.sok"))
        .display()
        .to_string()
}

/// Plays half of a solution, kills the window, and finishes the game in a new one.
pub fn win_across_a_kill(user: &User, start: &[&str], path: &str) -> Value {
    let (game, (first, rest)) = (start[0], path.split_at(path.len() / 2));
    let window = Window::open(user, &[&["play"], start].concat());
    window.keys(&keys(game, first));
    wait_until("the autosave", || {
        user.autosave(game).contains(&format!("\"{first}\""))
    });
    drop(window);

    let window = Window::open(user, &["play", game]);
    window.picture(&format!("{game}-resumed"));
    window.keys(&keys(game, rest));
    let score = user.scores(game, 1).remove(0);
    window.picture(&format!("{game}-won"));
    score
}

#[test]
fn a_level_of_each_game_is_won_by_keys_across_a_kill() {
    for game in BUNDLED {
        let user = User::new();
        let stored = user
            .json(&[game, "verify", &campaign(game), "--level", "4"])
            .remove(0);
        let score = win_across_a_kill(
            &user,
            &[game, "--level", "4"],
            stored["path"].as_str().unwrap(),
        );
        assert_eq!(
            json!([score["outcome"], score["assisted"]]),
            json!(["won", false])
        );
        for metric in ["moves", "pushes", "runs", "focus"] {
            assert_eq!(score["metrics"][metric], stored[metric], "{game}");
        }
    }
}

#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn a_corpus_level_is_won_by_keys_across_a_kill() {
    let file = std::env::var("PEGBOARD_CORPUS").unwrap() + "/square/Microban.txt";
    let file = std::fs::canonicalize(file).unwrap().display().to_string();
    let path = "dlUrrrdLullddrUluRuulDrddrruLdlUU";
    let score = win_across_a_kill(&User::new(), &["sokoban", &file, "--level", "1"], path);
    assert_eq!(
        score["metrics"],
        json!({"moves": 33, "pushes": 8, "runs": 7, "focus": 4})
    );
}

#[test]
fn a_level_of_each_game_is_won_by_hints_alone() {
    for game in BUNDLED {
        let user = User::new();
        // Without its stored solution, so that the hints come from a search in the sandbox.
        user.write(
            "bare.slc",
            user.run(&[game, "convert", &campaign(game), "--to", "slc"]),
        );
        let window = Window::open(&user, &["play", game, "bare.slc", "--level", "4"]);
        wait_until("a win", || {
            window.keys("h h h h");
            !user.json(&["scores", game]).is_empty()
        });
        assert_eq!(user.scores(game, 1)[0]["assisted"], true);
    }
}

#[test]
fn a_crate_is_sent_by_mouse_and_its_moves_go_through_the_clipboard() {
    let user = User::new();
    // The crate is in the middle of the board, and a cell is about 80 pixels wide.
    user.write("hall.xsb", "#######\n#@    #\n#  $ .#\n#     #\n#######");
    let window = Window::open(&user, &["hall.xsb"]);
    wait_until("the board", || window.pixels().contains(&0xF3ECDF));
    window.click((391, 391));
    window.click((551, 391));
    let sent = user.scores("sokoban", 1).remove(0);
    assert_eq!(
        json!([sent["metrics"]["moves"], sent["metrics"]["pushes"]]),
        json!([4, 2])
    );

    window.keys("ctrl+shift+c r ctrl+v");
    assert_eq!(user.scores("sokoban", 2)[1]["metrics"], sent["metrics"]);
}

#[test]
fn a_hexagonal_level_is_drawn_solved_exported_and_opened_again() {
    let user = User::new();
    let window = Window::open(&user, &["play", "hexoban"]);
    window.open_dialog("ctrl+e");
    window.keys("Return");
    window.wait_for_title("Untitled level");
    // A corridor that climbs to the right, and then a goal, a crate and the player in it.
    window.keys("space shift+e shift+e shift+e g space b z z space p z space");
    window.open_dialog("n");
    window.type_text("Drawn here");
    window.keys("Return");
    window.wait_for_title("Drawn here");
    window.keys("t e e t");
    window.give_path("ctrl+shift+e", "drawn.hsb");
    wait_until("the export", || !user.read("drawn.hsb").is_empty());
    drop(window);

    let stored = user.json(&["hexoban", "verify", "drawn.hsb"]).remove(0);
    assert_eq!(
        json!([stored["solved"], stored["path"]]),
        json!([true, "NN"])
    );
    let window = Window::open(&user, &["drawn.hsb"]);
    window.wait_for_title("1. Drawn here – Hexoban");
    window.keys("e e");
    assert_eq!(user.scores("hexoban", 1)[0]["metrics"]["pushes"], 2);
}

#[test]
fn a_file_opens_in_the_game_that_it_is_for() {
    let user = User::new();
    let row = "#####\n#@$.#\n#####\n";
    for (name, text, game) in [
        ("a.txt", row.to_owned(), "Sokoban"),
        ("b.txt", " # # # #\n# @ $ . #\n # # # #".into(), "Hexoban"),
        ("c.sok", format!("{row}Game: Trioban"), "Trioban"),
        ("É D.TSB", row.into(), "Trioban"),
    ] {
        user.write(name, text);
        Window::open(&user, &[name]).wait_for_title(&format!("Level 1 – {game}"));
    }
}

#[test]
fn the_tools_exit_with_the_right_status() {
    let user = User::new();
    user.write("a.xsb", "######\n#@$ .#\n######");
    user.write("letter.txt", "Dear reader");
    let route = [
        "sokoban", "route", "a.xsb", "--level", "1", "--crate", "1,2", "--to", "1,4",
    ];
    assert_eq!(user.run(&route), "RR\n");
    assert_eq!(user.json(&["sokoban", "solve", "a.xsb"])[0]["path"], "RR");
    assert_contains(
        &user.run(&["trioban", "levels", "a.xsb"]),
        "a level for Sokoban",
    );
    assert_contains(
        &user.fail(1, &["sokoban", "verify", "a.xsb", "--moves", "ru"]),
        "move 2",
    );
    assert_contains(
        &user.fail(1, &["sokoban", "levels", "letter.txt"]),
        "no level in it",
    );
    assert_contains(
        &user.fail(2, &["sokoban", "solve", "a.xsb", "--level", "one"]),
        "level",
    );
}

#[test]
fn two_windows_keep_both_wins_and_both_unfinished_games_for_their_player_alone() {
    let user = User::new();
    let room = "Room\n#########\n#       #\n#  @$  .#\n#       #\n#########\n";
    user.write(
        "a.sok",
        format!("{room}\nHall\n######\n#@$ .#\n#    #\n######\n"),
    );
    let mut windows = [(); 2].map(|()| Window::open(&user, &["play", "sokoban", "a.sok"]));
    windows
        .iter()
        .for_each(|window| window.wait_for_title("Room"));
    let games = [
        "Right Right Right n Right",
        "Up Left Down Right Right Right Right n u Down",
    ];
    for (window, keys) in windows.iter_mut().zip(games) {
        window.keys(&format!("{keys} ctrl+q"));
        wait_until("it to quit", || !window.is_running());
    }
    user.write("all.sok", user.run(&["sokoban", "export"]));
    let lines = user.json(&["sokoban", "verify", "all.sok"]);
    let paths = Vec::from_iter(lines.iter().map(|it| &it["path"]));
    assert_eq!(paths, ["RRR", "uldrRRR", "R", "d"]);

    let found = |player| {
        user.json(&["--player", player, "sokoban", "find", "Room"])
            .pop()
    };
    assert_eq!(found("Bob").unwrap()["solved"], false);
    user.run(&["sokoban", "import", "all.sok", "--player", "bob"]);
    assert_eq!(found("BOB").unwrap()["solved"], true);
}

#[test]
fn a_numbered_level_and_a_teams_are_won_in_the_window() {
    let user = User::new();
    let swap = "#######\n#     #\n#@$.  #\n#     #\n# $.  #\n#     #\n#######\nboxorder 1 2\ngoalorder 2 1\n";
    user.write("swap.txt", swap);
    let score = win_across_a_kill(&user, &["sokoban", "swap.txt"], "RurDDllddrUUluR");
    assert_eq!(score["metrics"]["moves"].as_f64(), Some(15.0));

    let user = User::new();
    user.write("relay.sok", "#########\n#@$.#.$@#\n#########\n");
    let window = Window::open(&user, &["play", "sokoban", "relay.sok"]);
    window.keys("Right o");
    wait_until("the change", || {
        user.autosave("sokoban").contains("R{rrrrr}")
    });
    window.picture("team");
    window.keys("Left");
    assert_eq!(
        user.scores("sokoban", 1)[0]["metrics"]["moves"].as_f64(),
        Some(2.0)
    );
}

#[test]
fn a_turned_level_is_won_in_reverse() {
    let user = User::new();
    user.write("room.sok", "#######\n#@$ . #\n#     #\n#######\n");
    let window = Window::open(&user, &["play", "sokoban", "room.sok"]);
    window.keys("ctrl+t v Down Down Up");
    wait_until("a pull", || user.autosave("sokoban").contains("[]rrL"));
    window.picture("reverse");
    window.keys("Up");
    assert_eq!(user.scores("sokoban", 1)[0]["metrics"]["moves"], 2);
}

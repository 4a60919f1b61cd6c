//! A player's work goes from one system to another, in the folder that `PEGBOARD_LUGGAGE` names.
//!
//! `tests/systems/wine` runs the first test on Linux, and the second on Windows.

use std::path::PathBuf;

use crate::support::{User, Window, copy, project, wait_until};

const HALL: &str = "Hall\n########\n#      #\n# @$  .#\n#      #\n########\n";

fn luggage() -> PathBuf {
    std::env::var_os("PEGBOARD_LUGGAGE").unwrap().into()
}

#[test]
#[ignore = "needs PEGBOARD_LUGGAGE, and a target for WebAssembly"]
fn departure() {
    let user = User::new();
    let source = project("plugins/octoban").display().to_string();
    user.run(&["plugin", "pack", &source, "--target", "portable"]);
    user.write("hall.sok", HALL);
    let window = Window::open(&user, &["--player", "Zoë", "hall.sok"]);
    window.keys("Right Right Right");
    user.scores("sokoban", 1);
    window.give_path("r Right ctrl+s", "begun");
    window.wait_for_title("begun.pegsave");
    window.keys("Right");
    let autosave = "home/games/sokoban/player-2/autosave.pegsave";
    wait_until("the move", || user.read(autosave).contains("RR*R"));
    // Killed, it leaves its last writes in the store's log.
    drop(window);
    std::fs::remove_dir_all(user.path("home/cache")).unwrap();
    copy(&user.path(""), &luggage());
}

#[test]
#[ignore = "needs PEGBOARD_LUGGAGE"]
fn arrival() {
    let user = User::new();
    copy(&luggage(), &user.path(""));
    assert!(
        user.run(&["--player", "Zoë", "sokoban", "export"])
            .contains("RRR")
    );
    for (arguments, keys, wins) in [
        (["play", "sokoban"].as_slice(), "Right", 2),
        (&["begun.pegsave"], "Right Right", 3),
    ] {
        let window = Window::open(&user, &[&["--player", "Zoë"], arguments].concat());
        window.wait_for_title("Hall");
        window.picture(&format!("travel-{wins}"));
        window.keys(keys);
        let win = &user.scores("sokoban", wins)[wins - 1];
        assert_eq!([&win["player"], &win["outcome"]], ["Zoë", "won"]);
        assert_eq!(win["metrics"]["moves"], 3);
        assert_eq!(window.log(), "");
    }

    let window = Window::open(&user, &["octoban.pegboard"]);
    window.wait_for_dialog(true);
    window.picture("travel-consent");
    window.keys("shift+Tab Return");
    wait_until("the plugin", || user.listing("octoban").is_some());
    drop(window);
    assert_eq!(user.listing("octoban").unwrap()["runs"], "portable");
    let window = Window::open(&user, &["play", "octoban"]);
    wait_until("a win", || {
        window.keys("h");
        !user.json(&["scores", "octoban"]).is_empty()
    });
    window.picture("travel-portable");
}

//! A plugin's way from nothing to installed, outside the checkout.

use crate::support::{User, Window, assert_contains, project, wait_until};

/// Checks and installs the package of `id`, and plays it until a move is saved.
fn installs_and_plays(user: &User, id: &str, keys: &str) {
    let package = format!("{id}.pegboard");
    user.run(&["plugin", "check", &package]);
    user.run(&["plugin", "install", &package, "--yes"]);
    let window = Window::open(user, &["play", id]);
    wait_until("the game", || !user.autosave(id).is_empty());
    let start = user.autosave(id);
    window.keys(keys);
    wait_until("a move", || user.autosave(id) != start);
    user.run(&["plugin", "remove", id]);
    assert_eq!(user.listing(id), None);
}

#[test]
fn both_templates_are_made_packed_checked_installed_played_and_removed() {
    let user = User::new();
    for (id, options) in [("my-game", &[][..]), ("my-tiling", &["--tiling"])] {
        user.run(&[&["plugin", "new", id], options].concat());
        user.run(&["plugin", "pack", id]);
        // The tiles are dealt at random, and with the gap at the top left only the last key moves one.
        installs_and_plays(&user, id, "Right Down Down Left");
    }
    assert_contains(
        &user.fail(1, &["plugin", "new", "my-game"]),
        "already exists",
    );
    assert_contains(&user.fail(2, &["plugin", "new", "My Game"]), "is not an id");
}

#[test]
fn the_games_that_ship_separately_install_from_their_packages() {
    let user = User::new();
    for (id, keys) in [("octoban", "Right Down Down"), ("lanterns", "Right Return")] {
        assert_eq!(user.listing(id), None);
        user.run(&[
            "plugin",
            "pack",
            project(&format!("plugins/{id}")).to_str().unwrap(),
        ]);
        installs_and_plays(&user, id, keys);
    }
}

#[test]
fn a_failed_check_says_how_to_repeat_it() {
    let user = User::with("trespasser");
    let report = user.fail(1, &["plugin", "check", "trespasser", "--seed", "7"]);
    assert_contains(&report, "no bounds");
    assert_contains(&report, "pegboard plugin check trespasser --seed 7");

    let user = User::with("unruly");
    let report = user.fail(1, &["plugin", "check", "unruly"]);
    assert_contains(&report, "That was input");
    assert_eq!(
        user.fail(1, &["plugin", "check", "unruly", "--seed", "1"]),
        report
    );
}

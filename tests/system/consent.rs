//! In a folder that the player has added, only what they have agreed to runs.

use std::fs;
use std::path::MAIN_SEPARATOR;

use crate::support::{User, Window, assert_contains, wait_until};

const WAITS: &str = "will not run until you agree";

/// A user who has added the folder `shelf`, while it was empty.
fn with_shelf(user: User) -> User {
    fs::create_dir(user.path("shelf")).unwrap();
    user.run(&["plugin", "folders", "--add", "shelf"]);
    user
}

fn error(user: &User, id: &str) -> String {
    let listing = user.listing(id).unwrap();
    listing["error"].as_str().unwrap_or_default().into()
}

#[test]
fn a_package_that_appears_is_listed_and_none_of_its_code_runs() {
    let user = with_shelf(User::new());
    // Every attempt to load this library leaves a log.
    let library = user.fixture("unruly", "shelf/new", "library");
    user.write(&library, "no library");
    user.edit(
        "shelf/new/plugin.toml",
        "version",
        "extensions = ['xyz']\nversion",
    );
    user.write("file.xyz", "private");

    assert_contains(&error(&user, "unruly"), WAITS);
    for command in [
        "unruly count",
        "render unruly --out x.png",
        "play unruly",
        "plugin check unruly",
    ] {
        let words: Vec<&str> = command.split(' ').collect();
        assert_contains(&user.fail(1, &words), "pegboard plugin enable unruly");
    }
    Window::open(&user, &["file.xyz"]).wait_for_notice("No game here opens");
    assert!(!user.run(&["completions", "bash"]).contains("unruly"));
    let asked = user.fail(1, &["plugin", "enable", "unruly"]);
    for fact in [
        "any .xyz file",
        "Clipboard",
        &format!("shelf{MAIN_SEPARATOR}new"),
        "native code",
    ] {
        assert_contains(&asked, fact);
    }
    assert_eq!(user.read("home/cache/logs/unruly.log"), "");

    user.fail(1, &["plugin", "enable", "unruly", "--yes"]);
    assert_contains(&user.read("home/cache/logs/unruly.log"), "cannot be loaded");
}

#[test]
fn it_hides_the_installed_copy_only_once_it_is_agreed_to() {
    let user = with_shelf(User::with("unruly"));
    user.fixture("unruly", "shelf/new", "library");
    let playable = || {
        let listings = user.json(&["plugin", "list"]).into_iter();
        let mut sound = listings.filter(|it| it["id"] == "unruly" && it["error"].is_null());
        sound.next().unwrap()["source"].clone()
    };
    assert_eq!(playable(), "installed");
    user.run(&["plugin", "folders", "--add", "shelf"]);
    user.run(&["plugin", "disable", "unruly"]);
    user.run(&["plugin", "enable", "unruly"]);
    assert_eq!(playable(), "installed");
    user.run(&["plugin", "enable", "unruly", "--yes"]);
    assert_eq!(playable(), "folder");
}

#[test]
fn another_library_or_a_wider_claim_needs_consent_again() {
    let user = User::new();
    let library = user.fixture("unruly", "shelf/old", "library");
    user.run(&["plugin", "folders", "--add", "shelf"]);
    assert_eq!(error(&user, "unruly"), "");

    user.edit(
        "shelf/old/plugin.toml",
        "version",
        "extensions = ['txt']\nversion",
    );
    assert_contains(&error(&user, "unruly"), WAITS);
    user.run(&["plugin", "enable", "unruly", "--yes"]);

    let window = Window::open(&user, &["play", "unruly"]);
    window.wait_for_title("Count 0");
    let swapped = [fs::read(user.path(&library)).unwrap(), vec![0]].concat();
    user.write(&library, swapped);
    assert_contains(&error(&user, "unruly"), WAITS);
    window.keys("p");
    window.wait_for_failure("as asked");
    window.keys("Return");
    window.wait_for_log("has changed since");

    user.run(&[
        "--plugin-dir",
        "shelf",
        "render",
        "unruly",
        "--out",
        "x.png",
    ]);
}

#[test]
fn a_folder_of_the_first_release_keeps_its_games_and_gains_none() {
    let user = User::new();
    user.fixture("unruly", "shelf/old", "library");
    let shelf = user.path("shelf");
    let preferences = format!("format = 1\n\n[settings]\nplugin_folders = [{shelf:?}]\n");
    user.write("home/pegboard.toml", &preferences);
    assert_eq!(error(&user, "unruly"), "");

    user.fixture("trespasser", "shelf/new", "library");
    assert_contains(&error(&user, "trespasser"), WAITS);
    assert_eq!(error(&user, "unruly"), "");
    assert_eq!(user.read("home/pegboard.toml"), preferences);
}

#[test]
fn a_damaged_record_agrees_to_nothing() {
    let user = with_shelf(User::new());
    user.fixture("unruly", "shelf/one", "library");
    user.fixture("trespasser", "shelf/two", "library");
    user.write("home/agreed.json", "{");
    assert_contains(&error(&user, "unruly"), WAITS);
    user.run(&["plugin", "enable", "unruly", "--yes"]);
    assert_eq!(error(&user, "unruly"), "");
    assert_contains(&error(&user, "trespasser"), WAITS);
}

#[test]
fn the_window_asks_before_a_new_package_in_an_added_folder_runs() {
    let user = User::new();
    user.write("shelf/readme.txt", "");
    user.run(&["plugin", "folders", "--add", "shelf"]);
    user.fixture("unruly", "shelf/new", "library");
    let window = Window::open(&user, &[]);
    window.keys("ctrl+p");
    window.wait_for_title("Plugins");
    window.open_dialog("Tab Tab Tab Tab Return");
    assert!(user.listing("unruly").unwrap()["error"].is_string());
    window.keys("shift+Tab Return");
    wait_until("consent", || {
        user.listing("unruly").unwrap()["error"].is_null()
    });
}

//! The file chooser, with a script in the place of zenity.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::{User, Window, assert_contains, wait_until};

/// A chooser that stays open until the file `close` is there, and then runs `ending`.
fn with_chooser(ending: &str) -> (User, Window) {
    let user = User::with("unruly");
    let script =
        ": >>open; for _ in $(/usr/bin/seq 600); do [ -e close ] && break; /bin/sleep 0.1; done";
    user.write("bin/zenity", format!("#!/bin/sh\n{script}\n{ending}\n"));
    fs::set_permissions(user.path("bin/zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    let window = Window::open(&user, &["play", "unruly"]);
    window.keys("Right ctrl+s");
    wait_until("the chooser", || user.path("open").exists());
    (user, window)
}

#[test]
fn the_game_that_asked_is_saved_whatever_is_played_by_then() {
    let (user, window) = with_chooser("echo \"$PWD/kept.pegsave\"");
    window.keys("ctrl+w Home Return");
    window.wait_for_title("Code");
    user.write("close", "");
    wait_until("the save", || user.path("kept.pegsave").exists());
    assert_contains(&user.read("kept.pegsave"), "game = \"unruly\"");
    assert_contains(&user.read("kept.pegsave"), "game = 1");
    assert!(!window.title().contains("kept"));
}

#[test]
fn a_chooser_that_fails_however_late_gives_way_to_a_question() {
    let (user, window) = with_chooser("/bin/sleep 0.8; exit 255");
    user.write("close", "");
    window.wait_for_dialog(true);
    // Neither no path nor a folder closes the question.
    window.keys("ctrl+a BackSpace Return slash Return ctrl+a");
    window.type_text("typed");
    window.keys("Return");
    window.wait_for_title("typed.pegsave");
    assert!(!user.path(".pegsave").exists());
}

#[test]
fn a_chooser_that_is_cancelled_however_soon_asks_nothing() {
    let (user, window) = with_chooser("/bin/rm open; exit 1");
    user.write("close", "");
    wait_until("it to close", || !user.path("open").exists());
    fs::remove_file(user.path("close")).unwrap();
    // The question about a path would swallow this shortcut.
    wait_until("another chooser", || {
        window.keys("ctrl+s");
        user.path("open").exists()
    });
    user.write("close", "");
}

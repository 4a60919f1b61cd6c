//! What happens to a game in progress when the player, or its plugin, goes elsewhere.

use crate::support::{User, Window, wait_until};

const GUESS: &str = "\"1234=";

/// A code-breaker game with one guess made, whose start is saved as `start.pegsave`.
fn under_way(user: &User) -> Window {
    let window = Window::open(user, &["play", "codebreaker", "--seed", "1"]);
    wait_until("a game", || !user.autosave("codebreaker").is_empty());
    user.write("start.pegsave", user.autosave("codebreaker"));
    window.keys("1 2 3 4 Return");
    wait_until("the guess", || user.autosave("codebreaker").contains(GUESS));
    window
}

/// Declines the open question, and sees that the same game goes on.
fn stay(user: &User, window: &Window, digit: &str) {
    window.wait_for_dialog(true);
    window.keys(&format!("Escape c {digit}"));
    let draft = format!("draft = \"{digit}...\"");
    wait_until("a peg", || user.autosave("codebreaker").contains(&draft));
    assert!(user.autosave("codebreaker").contains(GUESS));
}

#[test]
fn the_command_line_asks_before_it_replaces_a_game_under_way() {
    let user = User::new();
    drop(under_way(&user));
    let ways: [&[&str]; 3] = [&["--set", "pegs=5"], &["--seed", "2"], &["start.pegsave"]];
    for (way, digit) in ways.into_iter().zip(["1", "2", "3"]) {
        let window = Window::open(&user, &[&["play", "codebreaker"], way].concat());
        stay(&user, &window, digit);
    }
    let window = Window::open(&user, &["play", "codebreaker", "--set", "pegs=5"]);
    window.wait_for_dialog(true);
    window.keys("Return");
    wait_until("five holes", || {
        user.autosave("codebreaker").contains("draft = \".....\"")
    });
}

#[test]
fn opening_a_save_asks_before_it_replaces_a_game_under_way() {
    let user = User::new();
    let window = under_way(&user);
    window.give_path("ctrl+o", "start.pegsave");
    // Only the question about leaving is this short: the one about the path reaches further up.
    wait_until("the second question", || {
        [(512, 275), (512, 310)].map(|at| window.pixel(at) == 0xFFFFFF) == [false, true]
    });
    stay(&user, &window, "1");
}

#[test]
fn the_launcher_follows_the_command_line() {
    let user = User::with("unruly");
    let green = "<rect width='1' height='1' fill='#0f0'/>";
    let icon = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'>{green}</svg>");
    user.write("home/plugins/unruly/icon.svg", icon);
    user.run(&["plugin", "disable", "trioban"]);
    let window = Window::open(&user, &[]);
    let shows_card = || window.pixels().contains(&0x00FF00);
    wait_until("its card", shows_card);
    for (command, is_there) in [("disable", false), ("enable", true), ("remove", false)] {
        user.run(&["plugin", command, "unruly"]);
        wait_until(command, || shows_card() == is_there);
    }
}

#[test]
fn a_game_in_play_offers_to_reopen_in_its_new_version() {
    let user = User::with("unruly");
    let window = Window::open(&user, &["play", "unruly"]);
    window.keys("Right");
    window.wait_for_title("Count 1");
    let (first, before) = (window.runner(), window.pixel((820, 170)));
    user.fixture("unruly", "next", "renamed");
    user.edit(
        "next/plugin.toml",
        "version = \"1.0.0\"",
        "version = \"2.0.0\"",
    );
    user.run(&["plugin", "install", "next", "--yes"]);
    wait_until("the offer", || window.pixel((820, 170)) != before);
    window.click((820, 170));
    wait_until("a new runner", || window.runner() != first);
    window.keys("Right");
    window.wait_for_title("Count 2");
}

#[test]
fn a_file_that_cannot_be_opened_is_refused_in_a_window() {
    let user = User::new();
    user.write("empty.xsb", "No level here.");
    let window = Window::open(&user, &["empty.xsb"]);
    window.wait_for_notice("empty.xsb cannot be opened");
    assert_eq!(window.title(), "Pegboard");
}

#[test]
fn a_drawing_and_a_game_never_share_a_file() {
    let user = User::new();
    let window = Window::open(&user, &["play", "sokoban"]);
    window.give_path("ctrl+s", "game");
    window.wait_for_title("game.pegsave");
    window.open_dialog("ctrl+e");
    window.keys("Return");
    wait_until("no name", || !window.title().contains(".pegsave"));
    window.wait_for_dialog(false);
    window.give_path("space ctrl+s", "drawing");
    window.wait_for_title("drawing.pegsave");
    window.keys("ctrl+e");
    wait_until("no name", || !window.title().contains(".pegsave"));
}

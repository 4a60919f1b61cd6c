//! A plugin that goes wrong costs only its own game.

use crate::support::system::{self, ABORTED};
use crate::support::{User, Window, assert_contains, wait_until};

const MIDDLE: (usize, usize) = (390, 300);
const GREEN: u32 = 0x00FF00;

fn counted_twice(user: &User) -> Window {
    let window = Window::open(user, &["play", "unruly"]);
    window.keys("Right Right");
    window.wait_for_title("Count 2");
    wait_until("the board", || window.pixel(MIDDLE) == GREEN);
    window
}

fn recovers_from(key: &str, explanation: &str) {
    let user = User::with("unruly");
    let window = counted_twice(&user);
    window.keys(key);
    window.wait_for_failure(&format!("Unruly stopped. {explanation}"));
    wait_until("the explanation to replace the board", || {
        window.pixel(MIDDLE) != GREEN
    });
    window.keys("Return Right");
    window.wait_for_title("Count 3");
    assert_contains(&user.read("home/cache/logs/unruly.log"), explanation);
}

#[test]
fn a_panic() {
    recovers_from("p", "It panicked: as asked");
}

#[test]
fn an_abort() {
    recovers_from("a", &format!("It crashed ({ABORTED}"));
}

#[test]
fn an_exit() {
    recovers_from("e", "It exited with status 3");
}

#[test]
fn a_stack_overflow() {
    recovers_from("s", "It crashed");
}

#[test]
fn taking_too_much_memory() {
    recovers_from("m", "It crashed");
}

#[test]
fn a_number_that_is_not_finite() {
    recovers_from(
        "n",
        "It sent something that makes no sense: a number is not finite",
    );
}

#[test]
fn rubbish_on_the_pipe() {
    recovers_from("g", "It sent something that makes no sense");
}

#[test]
fn a_hang() {
    recovers_from("h", "It did not answer for 5 seconds");
}

#[test]
fn the_window_answers_during_a_hang_and_takes_the_plugin_with_it() {
    let user = User::with("unruly");
    let window = counted_twice(&user);
    let has_ended = system::end_of(window.runner());
    window.open_dialog("h F1");
    assert_eq!(window.log(), "", "help came only after the deadline");
    drop(window);
    wait_until("the runner to end", has_ended);
}

#[test]
fn printing_does_no_harm() {
    let user = User::with("unruly");
    let window = counted_twice(&user);
    window.keys("o Right");
    window.wait_for_title("Count 3");
    assert_eq!(window.log(), "");
}

#[test]
fn the_clipboard_is_reached_only_by_the_paste_shortcut_or_with_consent() {
    let user = User::with("unruly");
    let window = counted_twice(&user);
    // The fixture asks for the clipboard on a tick, and adds 1000 whenever it gets it.
    window.keys("t Right");
    window.wait_for_title("Count 3");
    window.keys("ctrl+v");
    window.wait_for_title("Count 1003 ");

    // The keys that a player would be pressing anyway do not agree to it.
    window.open_dialog("v");
    window.keys("Left Return space Escape Right");
    window.wait_for_title("Count 1004 ");
    window.wait_for_dialog(false);
    window.open_dialog("v");
    window.keys("shift+Tab Return");
    window.wait_for_title("Count 2004 ");
}

#[test]
fn a_killed_game_is_reported_without_another_key() {
    let user = User::with("unruly");
    let window = counted_twice(&user);
    window.kill_runner();
    wait_until("the explanation", || window.pixel(MIDDLE) != GREEN);
    window.wait_for_failure("It crashed (");
}

#[test]
fn broken_packages_are_listed_with_their_reasons_and_the_rest_load() {
    let user = User::with("unruly");
    let library = user.fixture("catalogue", "home/plugins/cut", "library");
    user.write(&library, "This is no library.");
    user.write("home/plugins/typo/plugin.toml", "format = 1\nid = typo\n");
    let library = user.fixture("trespasser", "home/plugins/stranger", "library");
    user.write(&library, std::fs::read(system::other_library()).unwrap());

    let error = |id| {
        user.listing(id).unwrap()["error"]
            .as_str()
            .map(String::from)
    };
    assert_contains(&error("catalogue").unwrap(), "Its library cannot be loaded");
    assert_contains(&error("typo").unwrap(), "Its plugin.toml is wrong: line 2");
    assert_contains(&error("trespasser").unwrap(), "not a Pegboard plugin");
    assert_eq!((error("unruly"), error("sokoban")), (None, None));
    counted_twice(&user);
}

#[test]
fn an_icon_that_crashes_its_decoder_costs_only_the_picture() {
    let svg = |content: &str| {
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'>{content}</svg>")
    };
    let user = User::with("unruly");
    user.fixture("catalogue", "home/plugins/catalogue", "library");
    user.write(
        "home/plugins/catalogue/icon.svg",
        svg(&"<g>".repeat(600_000)),
    );
    user.write(
        "home/plugins/unruly/icon.svg",
        svg("<rect width='1' height='1' fill='#0f0'/>"),
    );
    let window = Window::open(&user, &[]);
    window.keys("End");
    wait_until("the other icon", || window.pixels().contains(&0x00FF00));
    window.keys("Return");
    window.wait_for_title("Count");
}

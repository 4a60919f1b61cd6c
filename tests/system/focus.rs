//! Where the keys go.

use crate::support::{User, Window, wait_until};

#[track_caller]
fn wait_for_save(user: &User, part: &str) {
    wait_until(part, || user.autosave("codebreaker").contains(part));
}

#[test]
fn typing_takes_the_focus_back_to_the_board() {
    let user = User::new();
    let window = Window::open(&user, &["play", "codebreaker"]);
    window.wait_for_title("Code");
    window.keys("Tab 1 2 3 4 Return");
    wait_for_save(&user, "\"1234=");
}

#[test]
fn keys_that_come_with_a_dialogs_enter_reach_the_game() {
    let user = User::new();
    let window = Window::open(&user, &["play", "codebreaker"]);
    window.wait_for_title("Code");
    window.open_dialog("g");
    window.type_text("77");
    window.typist(0)("Return 1 2 3 4");
    wait_for_save(&user, "number = \"77\"");
    wait_for_save(&user, "draft = \"1234\"");
}

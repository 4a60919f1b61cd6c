//! Folders that are given to a game or to its tools.

use crate::support::{User, Window, assert_contains};

/// A user whose folder `shelf` has three files that the game opens, among others.
pub fn collector() -> User {
    let user = User::with("unruly");
    let manifest = "home/plugins/unruly/plugin.toml";
    user.write(
        manifest,
        user.read(manifest) + "extensions = ['one', 'two']",
    );
    for name in "c.one b/deep/é.TWO a.two .hidden.one .git/x.one other.txt".split(' ') {
        user.write(&format!("shelf/{name}"), "");
    }
    user
}

#[test]
fn a_folder_without_the_games_files_is_refused() {
    let user = collector();
    user.write("bare/other.txt", "");
    for command in [["unruly", "files", "bare"], ["play", "unruly", "bare"]] {
        assert_contains(
            &user.fail(1, &command),
            "bare has no file that ends in .one or .two",
        );
    }
    Window::open(&user, &["shelf"]).wait_for_notice("Start a game");
}

#[test]
fn a_window_opens_a_folder_that_is_named_or_chosen() {
    let user = collector();
    let window = Window::open(&user, &["play", "unruly", "shelf"]);
    window.wait_for_title("Count 3");
    window.give_path("f", "shelf/b");
    window.wait_for_title("Count 1");
}

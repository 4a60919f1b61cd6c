//! Folders that are given to a game or to its tools.

use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use crate::support::{User, Window, assert_contains};

/// A user whose folder `shelf` has three files that the game opens, among others.
fn collector() -> User {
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
fn a_tool_gets_each_file_of_its_kinds_once_and_in_order() {
    let user = collector();
    for (target, link) in [
        ("..", "b/loop"),
        ("b", "link"),
        ("gone", "d.one"),
        ("gone", "e"),
    ] {
        symlink(target, user.path(&format!("shelf/{link}"))).unwrap();
    }
    let made = Command::new("mkfifo")
        .arg(user.path("shelf/pipe.one"))
        .status();
    assert!(made.unwrap().success());
    user.write("more/z.one", "");
    let printed = user.run(&["unruly", "files", "shelf/other.txt", "shelf", "more"]);
    let names: Vec<&str> = printed
        .lines()
        .flat_map(|it| it.split(' ').next())
        .collect();
    assert_eq!(
        names,
        ["other.txt", "a.two", "é.TWO", "c.one", "d.one", "z.one"]
    );
    assert_contains(&printed, "d.one cannot be read");
}

#[test]
fn a_source_is_the_same_by_any_path_and_a_pipe_has_none() {
    let user = collector();
    let source = |path| {
        let printed = user.run(&["unruly", "files", path]);
        printed.split([' ', '\n']).nth(1).unwrap().to_owned()
    };
    let first = source("shelf/a.two");
    user.write("shelf/a.two", "changed");
    symlink("shelf/a.two", user.path("link")).unwrap();
    assert_eq!(
        ["link", "shelf/b/../a.two", "shelf"].map(source),
        [&*first; 3]
    );
    assert_ne!(source("shelf/c.one"), first);

    let mut piped = user.command(&["unruly", "files", "/dev/stdin"]);
    assert_eq!(
        piped.stdin(Stdio::piped()).output().unwrap().stdout,
        b"stdin None\n"
    );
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
    assert_contains(&user.fail(1, &["shelf"]), "Start a game");
}

#[test]
fn a_window_opens_a_folder_that_is_named_or_chosen() {
    let user = collector();
    let window = Window::open(&user, &["play", "unruly", "shelf"]);
    window.wait_for_title("Count 3");
    window.give_path("f", "shelf/b");
    window.wait_for_title("Count 1");
}

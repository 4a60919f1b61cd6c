//! Files that several copies of Pegboard change, and a cache that cannot be relied on.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use pegboard_runtime::package::{self, archive};

use crate::support::{User, Window, assert_contains, tree, wait_until};

const AUTOSAVE: &str = "home/games/unruly/autosave.pegsave";

fn library(user: &User, id: &str) -> String {
    let listing = user.listing(id).unwrap();
    assert_eq!(listing["error"].as_str(), None);
    listing["library"].as_str().unwrap().into()
}

/// Zips the fixture as `shelf/unruly.pegboard`.
fn zip(user: &User) {
    archive::pack(&user.path("package"), &user.path("shelf/unruly.pegboard")).unwrap();
}

#[test]
fn changes_to_the_preferences_at_one_moment_all_hold() {
    let ids = ["codebreaker", "hexoban", "sokoban", "trioban"];
    let user = User::new();
    for _ in 0..10 {
        user.write("home/pegboard.toml", "");
        let start = |id| {
            user.command(&["plugin", "disable", id])
                .stdout(Stdio::null())
                .spawn()
        };
        for child in ids.map(start) {
            assert!(child.unwrap().wait().unwrap().success());
        }
        ids.iter()
            .for_each(|id| assert_contains(&user.read("home/pegboard.toml"), id));
    }
}

#[test]
fn an_autosave_that_a_power_cut_empties_goes_on_from_its_flushed_copy() {
    let user = User::with("unruly");
    let window = Window::open(&user, &["play", "unruly"]);
    window.keys("Right Right Right");
    let copy = "home/games/unruly/.autosave.pegsave.flushed";
    wait_until("the flush", || user.read(copy).contains("game = 3"));
    drop(window);

    user.write(AUTOSAVE, "");
    let mut window = Window::open(&user, &["play", "unruly"]);
    window.wait_for_title("Count 3");
    window.wait_for_notice("set aside");
    window.keys("Right ctrl+q");
    wait_until("the end", || !window.is_running());
    assert!(user.read(AUTOSAVE).contains("game = 4") && !user.path(copy).exists());
}

#[test]
fn a_save_that_was_set_aside_opens() {
    let user = User::with("unruly");
    for name in ["autosave.pegsave.damaged", "autosave.pegsave.damaged-2"] {
        user.write(
            name,
            "format = 1\ngame = 'unruly'\nsave = \"version = 1\\ngame = 7\"",
        );
        Window::open(&user, &[name]).wait_for_title("Count 7");
    }
}

#[test]
fn a_damaged_library_in_the_cache_is_unpacked_again() {
    let user = User::new();
    user.fixture("unruly", "package", "library");
    zip(&user);
    user.run(&["plugin", "folders", "--add", "shelf"]);
    for id in ["sokoban", "unruly"] {
        let path = library(&user, id);
        let sound = fs::read(&path).unwrap();
        fs::write(&path, vec![0; sound.len()]).unwrap();
        assert!(fs::read(library(&user, id)).unwrap() == sound);
    }
}

#[test]
fn a_cache_that_is_deleted_under_a_window_is_unpacked_again() {
    let user = User::new();
    user.fixture("unruly", "package", "library");
    zip(&user);
    user.run(&["plugin", "folders", "--add", "shelf"]);
    for id in ["sokoban", "unruly"] {
        let (path, window) = (library(&user, id), Window::open(&user, &["play", id]));
        wait_until("the game", || !user.autosave(id).is_empty());
        fs::remove_dir_all(user.path("home/cache")).unwrap();
        window.kill_runner();
        window.keys("Right");
        window.wait_for_failure("It crashed");
        window.keys("Return");
        wait_until("the library", || Path::new(&path).exists());
    }
}

#[test]
fn a_zipped_package_that_changes_has_one_copy_in_the_cache() {
    let user = User::new();
    for name in ["one", "two", "three"] {
        let packed = user.fixture("unruly", "package", name);
        zip(&user);
        fs::remove_file(user.path(&packed)).unwrap();
        let listed = user.json(&["--plugin-dir", "shelf", "plugin", "list"]);
        assert_contains(listed[0]["library"].as_str().unwrap(), name);
    }
    let copies = tree(&user.path("home/cache/unzipped"));
    assert_eq!(
        copies
            .iter()
            .filter(|it| it.ends_with("plugin.toml"))
            .count(),
        1
    );
}

#[test]
fn a_zip_is_a_package_only_if_it_has_a_manifest() {
    let user = User::new();
    user.fixture("unruly", "package", "library");
    user.write("levels/one.xsb", "#####\n#@$.#\n#####\n");
    let is_package = |folder: &str| {
        archive::pack(&user.path(folder), &user.path("x.zip")).unwrap();
        package::looks_like_one(&user.path("x.zip"))
    };
    assert_eq!(["package", "levels"].map(is_package), [true, false]);
}

#[test]
fn an_unwritable_home_leaves_nothing_among_the_temporary_files() {
    let user = User::new();
    user.write("home", "");
    fs::create_dir(user.path("tmp")).unwrap();
    for (flag, status) in [("--help", 0), ("--wrong", 2)] {
        let mut command = user.command(&["sokoban", flag]);
        let variables = ["TMPDIR", "TMP"].map(|name| (name, user.path("tmp")));
        let output = command.envs(variables).output().unwrap();
        assert_eq!(
            (output.status.code(), tree(&user.path("tmp"))),
            (Some(status), vec![])
        );
    }
}

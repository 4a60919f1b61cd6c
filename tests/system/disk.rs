//! What reaches the disk, and when; and a cache that cannot be relied on.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use pegboard_runtime::package::{self, archive};

use crate::support::{User, Window, assert_contains, wait_until};

const AUTOSAVE: &str = "home/games/unruly/autosave.pegsave";

/// Runs `pegboard ARGUMENTS` under strace with `options`, and returns the trace.
fn traced(user: &User, options: &[&str], arguments: &[&str]) -> String {
    user.traced(options, arguments);
    user.read("trace")
}

/// Everything under `folder`.
fn tree(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| [tree(&path), vec![path]].concat())
        .collect()
}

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
fn new_folders_are_private_but_for_those_that_the_user_names() {
    let user = User::new();
    user.fixture("unruly", "package", "library");
    user.run(&["plugin", "install", "package", "--yes"]);
    let window = Window::open(&user, &["play", "unruly"]);
    window.keys("Right Right Right Right Right");
    window.wait_for_title("Count 5");
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    for folder in [tree(&user.path("home")), vec![user.path("home")]].concat() {
        assert!(!folder.is_dir() || mode(&folder) == 0o700, "{folder:?}");
    }
    user.run(&["desktop", "install", "--share", "usr"]);
    assert_eq!(mode(&user.path("usr/mime")), mode(&user.path("package")));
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
fn a_file_is_flushed_before_its_rename_and_its_folder_after() {
    let user = User::new();
    user.run(&["plugin", "folders"]);
    let options = ["-e", "trace=fsync,fdatasync,/rename"];
    let trace = traced(&user, &options, &["plugin", "disable", "hexoban"]);
    let calls: Vec<&str> = trace.lines().collect();
    assert!(
        calls[0].starts_with("fdatasync") && calls[1].contains("pegboard.toml"),
        "{trace}"
    );
    assert!(
        calls[2].starts_with("fsync") && calls[2].contains("/home>"),
        "{trace}"
    );
}

#[test]
fn a_file_system_without_locks_is_written_all_the_same() {
    let user = User::new();
    let options = ["-e", "trace=flock", "-e", "inject=flock:error=ENOLCK"];
    assert_contains(
        &traced(&user, &options, &["plugin", "disable", "hexoban"]),
        "ENOLCK",
    );
    assert_contains(&user.read("home/pegboard.toml"), "hexoban");
}

#[test]
fn what_a_kill_leaves_unfinished_goes_at_the_next_start() {
    let user = User::new();
    user.fixture("unruly", "package", "library");
    let unfinished = || {
        let paths = tree(&user.path("home"));
        paths
            .iter()
            .any(|path| path.to_string_lossy().contains("scratch"))
    };
    for command in [
        "plugin list",
        "plugin disable hexoban",
        "plugin install package --yes",
    ] {
        let words: Vec<&str> = command.split(' ').collect();
        traced(&user, &["-e", "inject=/rename:signal=KILL"], &words);
        assert!(unfinished());
        user.run(&["plugin", "folders"]);
        assert!(!unfinished());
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
        let killed = Command::new("kill")
            .args(["-KILL", &window.runner()])
            .status();
        assert!(killed.unwrap().success());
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
        let output = command.env("TMPDIR", user.path("tmp")).output().unwrap();
        assert_eq!(
            (output.status.code(), tree(&user.path("tmp"))),
            (Some(status), vec![])
        );
    }
}

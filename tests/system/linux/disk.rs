//! What reaches the disk and when, as strace sees it and disturbs it.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::store::{ADD, DATABASE, DUMP, GAME, KEYS, OLD, write_old_store};
use crate::support::{User, Window, assert_contains, tree};

/// Runs `pegboard ARGUMENTS` under strace with `options`, and returns the trace.
fn traced(user: &User, options: &[&str], arguments: &[&str]) -> String {
    user.traced(options, arguments);
    user.read("trace")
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
    user.run(&["index", "key", "secret"]);
    assert_eq!(mode(&user.path("secret")), 0o600);
    user.run(&["desktop", "install", "--share", "usr"]);
    assert_eq!(mode(&user.path("usr/mime")), mode(&user.path("package")));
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
fn a_kill_at_any_step_of_the_migration_loses_nothing() {
    let user = User::with("unruly");
    user.run(KEYS);
    for call in ["/^rename", "/^mkdir", "/^unlink", "fsync", "pwrite64"] {
        for nth in 1.. {
            write_old_store(&user);
            let kill = format!("inject={call}:signal=KILL:when={nth}");
            let has_survived = user.traced(&["-e", &kill], DUMP).status.success();
            assert_eq!(user.run(DUMP), OLD, "{kill}");
            assert!(!user.path(GAME).join("store-1").exists());
            fs::remove_dir_all(user.path(GAME)).unwrap();
            if has_survived {
                assert!(nth > 1, "{call} is never called");
                break;
            }
        }
    }
}

#[test]
fn a_full_disk_is_named_and_what_is_on_it_can_be_read() {
    let user = User::with("unruly");
    let full = |command| user.traced(&["-e", "inject=pwrite64:error=ENOSPC"], command);
    let holds = |expected: &str| {
        let refused = full(ADD);
        assert_eq!((refused.status.code(), refused.stdout.len()), (Some(1), 0));
        assert_contains(
            &String::from_utf8_lossy(&refused.stderr),
            "the disk is full",
        );
        assert_eq!(String::from_utf8_lossy(&full(KEYS).stdout), expected);
    };
    write_old_store(&user);
    holds("stored/A b\nstored/c\n");
    user.run(ADD);
    holds(&user.run(KEYS));

    // A window that is killed leaves its last write in the log.
    let window = Window::open(&user, &["play", "unruly"]);
    let before = user.run(KEYS);
    window.keys("Right Right Right Right Right");
    window.wait_for_title("Count 5");
    drop(window);
    holds(&(before + "stored/last win\n"));
}

#[test]
fn a_file_system_without_locks_has_a_store_all_the_same() {
    let user = User::with("unruly");
    user.run(ADD);
    let [lock, database] = [GAME, DATABASE].map(|it| user.path(it).display().to_string());
    let options = [
        "-P",
        &lock,
        "-P",
        &database,
        "-e",
        "inject=flock,fcntl:error=ENOLCK",
    ];
    assert!(user.traced(&options, ADD).status.success());
    assert_contains(&user.read("trace"), "ENOLCK");
    let keys = user.traced(&options, KEYS).stdout;
    assert_eq!(String::from_utf8_lossy(&keys).lines().count(), 2);
}

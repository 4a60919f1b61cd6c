//! Installing, upgrading and removing, and every kind of package that is refused.

use std::env::consts::DLL_SUFFIX;
use std::fs;
use std::io::{Cursor, Write};

use pegboard_runtime::package::{Runs, archive};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{User, assert_contains};

/// A user with version 1.0.0 installed, and an unpacked version 2.0.0 in `new`.
fn upgrading() -> User {
    let user = User::with("unruly");
    user.fixture("unruly", "new", "library");
    user.edit("new/plugin.toml", "1.0.0", "2.0.0");
    user
}

#[track_caller]
fn assert_works(user: &User, version: &str) {
    let listing = user.listing("unruly").unwrap();
    assert_eq!(
        (listing["version"].as_str(), listing["error"].as_str()),
        (Some(version), None)
    );
}

#[track_caller]
fn assert_refused(user: &User, package: &str, cause: &str) {
    assert_contains(
        &user.fail(1, &["plugin", "install", package, "--yes"]),
        cause,
    );
    assert_works(user, "1.0.0");
}

/// Writes `new.pegboard`: the package in `new`, and whatever `add` adds.
fn zip(user: &User, add: impl FnOnce(&mut ZipWriter<Cursor<Vec<u8>>>)) {
    archive::pack(&user.path("new"), &user.path("new.pegboard")).unwrap();
    let packed = Cursor::new(fs::read(user.path("new.pegboard")).unwrap());
    let mut zip = ZipWriter::new_append(packed).unwrap();
    add(&mut zip);
    user.write("new.pegboard", zip.finish().unwrap().into_inner());
}

#[test]
fn an_upgrade_and_a_removal_keep_saves_and_results() {
    let user = upgrading();
    let result = r#"{"format":1,"board":"b","player":"p","outcome":"won","assisted":false,"metrics":{},"time":0}"#;
    user.write("home/games/unruly/results.jsonl", result);
    user.write("home/games/unruly/autosave.pegsave", "kept");
    zip(&user, |_| ());
    user.run(&["plugin", "install", "new.pegboard", "--yes"]);
    assert_works(&user, "2.0.0");

    user.run(&["plugin", "remove", "unruly"]);
    assert_eq!(user.listing("unruly"), None);
    assert_eq!(
        (user.scores("unruly", 1).len(), user.autosave("unruly")),
        (1, "kept".into())
    );
    assert_contains(
        &user.fail(1, &["plugin", "remove", "sokoban"]),
        "plugin disable sokoban",
    );
}

#[test]
fn a_wrong_manifest_is_refused() {
    for (from, to, cause) in [
        ("protocol = 1", "protocol = 2", "needs a newer Pegboard"),
        ("format = 1", "format = 2", "needs a newer Pegboard"),
        ("\"unruly\"", "\"play\"", "the id `play` is reserved"),
        ("\"unruly\"", "\"../up\"", "`../up` is not an id"),
        (
            "\"unruly\"",
            "\"other\"",
            "id is `other`, but its library's is `unruly`",
        ),
        ("2.0.0", "two", "`version`"),
    ] {
        let user = upgrading();
        user.edit("new/plugin.toml", from, to);
        assert_refused(&user, "new", cause);
    }
}

#[test]
fn a_wrong_library_is_refused() {
    let user = upgrading();
    user.write(
        &format!("new/lib/{}/library{DLL_SUFFIX}", Runs::Native.platform()),
        "no library",
    );
    assert_refused(&user, "new", "cannot be loaded");
    fs::rename(
        user.path(&format!("new/lib/{}", Runs::Native.platform())),
        user.path("new/lib/plan9-mips"),
    )
    .unwrap();
    assert_refused(&user, "new", "another platform: it has plan9-mips");
}

#[test]
fn a_truncated_zip_is_refused() {
    let user = upgrading();
    zip(&user, |_| ());
    let whole = fs::read(user.path("new.pegboard")).unwrap();
    user.write("new.pegboard", &whole[..whole.len() / 2]);
    assert_refused(&user, "new.pegboard", "truncated");
}

#[test]
fn links_and_paths_that_leave_the_package_are_refused() {
    let (user, options) = (upgrading(), SimpleFileOptions::default());
    let absolute = user.path("escaped");
    for name in [
        "../../../../escaped",
        "..\\escaped",
        absolute.to_str().unwrap(),
    ] {
        zip(&user, |zip| zip.start_file(name, options).unwrap());
        assert_refused(&user, "new.pegboard", "leaves its folder");
    }
    assert!(!absolute.exists());
    zip(&user, |zip| {
        zip.add_symlink("icon.svg", "../secret", options).unwrap();
    });
    assert_refused(&user, "new.pegboard", "contains a link");
}

#[test]
fn a_package_that_unpacks_too_large_is_refused() {
    let user = upgrading();
    zip(&user, |zip| {
        zip.start_file(
            "zeros",
            SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
        (0..=archive::MAX_SIZE >> 20).for_each(|_| zip.write_all(&vec![0; 1 << 20]).unwrap());
    });
    assert_refused(&user, "new.pegboard", "too large");
}

#[test]
fn an_upgrade_interrupted_between_its_two_renames_leaves_the_old_version() {
    let user = upgrading();
    fs::rename(
        user.path("home/plugins/unruly"),
        user.path("home/plugins/.replaced-unruly"),
    )
    .unwrap();
    assert_works(&user, "1.0.0");
}

#[test]
fn the_first_package_with_an_id_wins_and_any_can_be_switched_off() {
    let user = upgrading();
    zip(&user, |_| ());
    user.write(
        "shelf/unruly.PEGBOARD",
        fs::read(user.path("new.pegboard")).unwrap(),
    );
    user.run(&["plugin", "folders", "--add", "shelf"]);
    assert_works(&user, "2.0.0");
    assert_contains(&user.run(&["plugin", "list"]), "It is hidden by");

    user.run(&["plugin", "folders", "--remove", "shelf"]);
    user.run(&["plugin", "disable", "unruly"]);
    assert_contains(&user.fail(1, &["play", "unruly"]), "switched off");
    user.run(&["plugin", "enable", "unruly"]);
    assert_works(&user, "1.0.0");
}

//! Packages with several libraries.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::process::Command;

use super::{MODULE, lamp};
use crate::support::{User, assert_contains};

/// Makes `folder` a package of Unruly that has only a portable library, which is another game's.
fn portable_unruly(user: &User, folder: &str) {
    lamp(user, folder, &[("\\a4lamp", "\\a6unruly")]);
    user.fixture("unruly", "spare", "library");
    let manifest = user.read("spare/plugin.toml");
    // As git writes it on Windows.
    user.write(
        &format!("{folder}/plugin.toml"),
        manifest.replace('\n', "\r\n"),
    );
}

pub fn merged(user: &User) {
    user.fixture("unruly", "native", "library");
    portable_unruly(user, "portable");
    user.write("portable/icon.png", "The first picture.");
    portable_unruly(user, "other");
    user.write("other/icon.svg", "A later one.");
    user.write("other/lib/haiku-x86_64/library.so", "For another system.");
    user.run(&[
        "plugin",
        "merge",
        "native",
        "portable",
        "--out",
        "all.pegboard",
    ]);
    user.run(&[
        "plugin",
        "merge",
        "all.pegboard",
        "other",
        "--out",
        "all.pegboard",
    ]);
}

#[test]
fn packages_are_merged() {
    let user = User::new();
    merged(&user);
    let zip = zip::ZipArchive::new(fs::File::open(user.path("all.pegboard")).unwrap()).unwrap();
    let mut names = Vec::from_iter(zip.file_names().map(|it| it.unwrap().to_string()));
    names.retain(|name| !name.starts_with(&format!("lib/{OS}-{ARCH}/")));
    names.sort();
    let others = [
        "icon.png",
        "lib/haiku-x86_64/library.so",
        MODULE,
        "plugin.toml",
    ];
    assert_eq!((names, zip.len()), (others.map(String::from).into(), 5));
}

#[test]
fn packages_that_disagree_are_not_merged() {
    let user = User::new();
    for (file, from, to, cause) in [
        (
            "plugin.toml",
            "1.0.0",
            "1.0.1",
            "It is lamp 1.0.1, and one is lamp 1.0.0.",
        ),
        ("plugin.toml", "\"lamp\"", "\"torch\"", "It is torch 1.0.0"),
        ("plugin.toml", "switches", "lights", "another `description`"),
        (
            "plugin.toml",
            "format = 1",
            "format = one",
            "plugin.toml is wrong",
        ),
        (MODULE, "", "", "another library for portable"),
    ] {
        lamp(&user, "one", &[]);
        lamp(&user, "two", &[("Lit", "New")]);
        if file != MODULE {
            user.edit(&format!("two/{file}"), from, to);
        }
        let refusal = user.fail(1, &["plugin", "merge", "one", "two", "--out", "x.pegboard"]);
        assert_contains(&refusal, "two cannot be merged");
        assert_contains(&refusal, cause);
        assert!(!user.path("x.pegboard").exists());
    }
}

#[test]
fn a_target_that_is_missing_or_unknown_is_named() {
    let user = User::new();
    user.run(&["plugin", "new", "mine"]);
    let pack = |status, target| user.fail(status, &["plugin", "pack", "mine", "--target", target]);
    assert_contains(&pack(2, "windows"), "say `portable`, `native` or a triple");
    assert_contains(&pack(2, "wasm32-wasip1"), "say `portable`");
    assert_contains(&pack(2, "x86_64-pc-window"), "Rust has no target");

    // Nobody is likely to have this one, but a test must not fail if they do.
    let rare = "x86_64-unknown-illumos";
    let asked = ["--print", "target-libdir", "--target", rare];
    let folder = Command::new("rustc").args(asked).output().unwrap().stdout;
    if !fs::exists(String::from_utf8(folder).unwrap().trim()).unwrap() {
        assert_contains(&pack(1, rare), &format!("rustup target add {rare}"));
    }
}

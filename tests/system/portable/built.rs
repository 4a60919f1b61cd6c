//! Rust's games as portable plugins. These need the target wasm32-unknown-unknown.

use std::path::Path;
use std::{env, fs};

use serde_json::Value;

use crate::support::{User, Window, assert_contains, project, wait_until};

const PACKAGE: &str = "portable.pegboard";

/// A user who has packed the crate at `source` as portable, and installed it.
fn with_portable(source: &str) -> User {
    let user = User::new();
    pack(&user, project(source).to_str().unwrap());
    user.run(&["plugin", "install", PACKAGE, "--yes"]);
    user
}

fn pack(user: &User, source: &str) {
    user.run(&[
        "plugin", "pack", source, "--target", "portable", "--out", PACKAGE,
    ]);
}

/// Checks both libraries of a crate, and that they are one game.
fn is_one_game_both_ways(user: &User, source: &str) {
    pack(user, source);
    // The toolchain of the tests has built the dependencies already, if another is on the PATH.
    let toolchain = Path::new(env!("CARGO")).parent().map(Path::to_owned);
    let path = env::var_os("PATH").unwrap();
    let path = env::join_paths(toolchain.into_iter().chain(env::split_paths(&path))).unwrap();
    let mut native = user.command(&["plugin", "pack", source, "--out", "native.pegboard"]);
    assert!(native.env("PATH", path).output().unwrap().status.success());
    user.run(&[
        "plugin",
        "merge",
        "native.pegboard",
        PACKAGE,
        "--out",
        "both.pegboard",
    ]);
    let report = user.run(&["plugin", "check", "both.pegboard"]);
    assert_contains(&report, "ok      is the same game as the other library");
    // Unoptimised, the engine can be too slow for a random level.
    let ends = [
        " library:",
        "its deal takes too long",
        "give it the same game",
    ];
    let is_well = |line: &str| line.starts_with("ok ") || ends.iter().any(|it| line.ends_with(it));
    assert!(report.lines().all(is_well), "{source}:\n{report}");
}

#[test]
#[ignore = "needs the portable target"]
fn the_templates_are_one_game_both_ways() {
    let user = User::new();
    let sdk = project("sdk");
    for (id, options) in [
        ("my-game", &[][..]),
        ("my-tiling", &["--tiling"]),
        ("my-rules", &["--rules"]),
    ] {
        user.run(
            &[
                &["plugin", "new", id, "--sdk", sdk.to_str().unwrap()],
                options,
            ]
            .concat(),
        );
        is_one_game_both_ways(&user, id);
    }
}

#[test]
#[ignore = "needs the portable target"]
fn every_game_and_the_first_release_s_templates_are_too() {
    let user = User::new();
    for folder in fs::read_dir(project("plugins")).unwrap() {
        is_one_game_both_ways(&user, folder.unwrap().path().to_str().unwrap());
    }
    for template in ["game", "tiling"] {
        let kept = project(&format!("tests/release-1/templates/{template}"));
        for file in ["Cargo.toml", "plugin.toml", "levels.sok", "src/lib.rs"] {
            if let Ok(text) = fs::read(kept.join(file)) {
                user.write(&format!("{template}/{file}"), text);
            }
        }
        user.run(&["plugin", "sdk", template]);
        is_one_game_both_ways(&user, template);
    }
}

#[test]
#[ignore = "needs the portable target"]
fn a_seed_gives_the_same_puzzles_as_natively_and_no_seed_others() {
    for (game, arguments) in [
        ("mines", &["generate", "--count", "20"][..]),
        ("nonogram", &["generate", "--count", "20"]),
        (
            "hexoban",
            &["generate", "--count", "2", "--difficulty", "easy"],
        ),
    ] {
        let portable = with_portable(&format!("plugins/{game}"));
        assert_eq!(portable.listing(game).unwrap()["runs"], "portable");
        let seeded = [&[game], arguments, &["--seed", "5000000000"]].concat();
        assert_eq!(portable.run(&seeded), User::new().run(&seeded));
        let unseeded = [&[game], arguments].concat();
        assert_ne!(portable.run(&unseeded), portable.run(&unseeded));
    }
}

#[test]
#[ignore = "needs the portable target"]
fn a_level_is_won_by_hints_and_keys_are_answered_during_a_search() {
    let user = with_portable("plugins/octoban");
    let campaign = project("plugins/octoban/levels/campaign.sok");
    // Without its stored solutions, so that the hints come from a search.
    let bare = user.run(&[
        "octoban",
        "convert",
        campaign.to_str().unwrap(),
        "--to",
        "slc",
    ]);
    user.write("bare.slc", bare);
    let window = Window::open(&user, &["play", "octoban", "bare.slc", "--level", "4"]);
    wait_until("a win", || {
        window.keys("h h h h");
        !user.json(&["scores", "octoban"]).is_empty()
    });
    drop(window);

    // A search of this floor outlasts the deadline for a key.
    let (wall, gap) = ("#".repeat(42), format!("#{:40}#\n", ""));
    let crowd = format!("# {} #\n{gap}", " $$ ..$ $  .$$. .$ .$ $ ..$. $$ .$ ...");
    user.write(
        "hard.osb",
        format!(
            "Game: Octoban\n\n{wall}\n#@{:39}#\n{gap}{}{wall}",
            "",
            crowd.repeat(15)
        ),
    );
    let searched = user.json(&["octoban", "solve", "hard.osb", "--time", "6"]);
    assert_eq!(searched[0]["status"], "timeout");
    let window = Window::open(&user, &["play", "octoban", "hard.osb"]);
    wait_until("the level", || user.autosave("octoban").contains("hard"));
    let progress = window.pixels();
    window.keys("h");
    wait_until("the search", || window.pixels() != progress);
    window.keys("Right Right");
    wait_until("two moves", || user.autosave("octoban").contains("\"rr\""));
    assert_eq!(window.log(), "");
}

#[test]
#[ignore = "needs the portable target"]
fn a_job_gives_way_reads_records_and_is_stopped() {
    let user = with_portable("tests/fixtures/unruly");
    user.run(&["unruly", "add", "3"]);
    let window = Window::open(&user, &["play", "unruly"]);
    window.wait_for_title("Count 0");
    // One job that never ends, a brief one on top of it, and keys all the while.
    window.keys("j Right r");
    window.wait_for_title("Count 301");
    window.keys("y k");
    window.wait_for_title("Count 10302");
}

#[test]
#[ignore = "needs the portable target"]
fn a_panic_shows_its_message_and_other_ends_their_causes() {
    let user = with_portable("tests/fixtures/unruly");
    let window = Window::open(&user, &["play", "unruly"]);
    for (count, (key, cause)) in [
        ("p", "It panicked: as asked"),
        ("s", "It overflowed its stack"),
        ("m", "It needs more than its 2048 MB of memory"),
    ]
    .into_iter()
    .enumerate()
    {
        window.keys("Right");
        window.wait_for_title(&format!("Count {}", count + 1));
        window.keys(key);
        window.wait_for_failure(cause);
        window.keys("Return");
    }
}

#[test]
#[ignore = "needs the portable target"]
fn tools_print_and_keep_records() {
    let user = with_portable("tests/fixtures/unruly");
    let added = user.run(&["unruly", "add", "1000"]);
    assert_eq!(added.lines().count(), 1000);
    assert_eq!(user.run(&["unruly", "keys"]), added);

    let user = with_portable("plugins/codebreaker");
    let total = |user: &User| -> Value {
        user.json(&["codebreaker", "strategy", "--method", "knuth"])[0]["total"].clone()
    };
    assert_eq!(total(&user), 5801);
    assert_eq!(user.listing("codebreaker").unwrap()["runs"], "portable");
}

#[test]
#[cfg(unix)]
#[ignore = "needs the portable target"]
fn the_workflow_of_a_new_plugin_makes_a_package_that_passes_the_check() {
    let (user, sdk) = (User::new(), project("sdk"));
    user.run(&["plugin", "new", "by-hub", "--sdk", sdk.to_str().unwrap()]);
    let workflow = user.read("by-hub/.github/workflows/pack.yml");
    let step = workflow.split_once("name: Pack\n        run: |").unwrap().1;
    let script = step.split_once("- uses").unwrap().0;
    let mut bash = std::process::Command::new("bash");
    user.adopt(bash.args(["-ec", script]))
        .current_dir(user.path("by-hub"));
    let output = bash.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let report = user.run(&["plugin", "check", "by-hub/by-hub.pegboard"]);
    assert!(report.lines().all(|it| it.starts_with("ok ")), "{report}");
}

//! A plugin's way from nothing to installed, outside the checkout.

use std::fs;
use std::process::Command;

use crate::sokoban::win_across_a_kill;
use crate::support::{User, Window, assert_contains, project, wait_until};

/// Checks a plugin, which must be won and draw no warning.
#[track_caller]
fn is_faultless(user: &User, arguments: &[&str]) {
    let report = user.run(&[&["plugin", "check"], arguments].concat());
    assert!(
        report.lines().all(|line| line.starts_with("ok ")),
        "{arguments:?}:\n{report}"
    );
}

/// Runs another program as `user`, in `folder`.
#[track_caller]
fn run_in(user: &User, folder: &str, line: &str) {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    let output = user
        .adopt(command.args(words))
        .current_dir(user.path(folder))
        .output()
        .unwrap();
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(output.status.success(), "{line}:\n{stdout}{stderr}");
}

/// Checks and installs the package of `id`, and plays it until a move is saved.
fn installs_and_plays(user: &User, id: &str, keys: &str) {
    let package = format!("{id}.pegboard");
    is_faultless(user, &[&package]);
    user.run(&["plugin", "install", &package, "--yes"]);
    let window = Window::open(user, &["play", id]);
    wait_until("the game", || !user.autosave(id).is_empty());
    let start = user.autosave(id);
    window.keys(keys);
    wait_until("a move", || user.autosave(id) != start);
    user.run(&["plugin", "remove", id]);
    assert_eq!(user.listing(id), None);
}

#[test]
fn the_templates_are_made_cloned_packed_checked_installed_played_and_removed() {
    let user = User::new();
    for (id, options) in [
        ("my-game", &[][..]),
        ("my-tiling", &["--tiling"]),
        ("my-rules", &["--rules"]),
    ] {
        let (original, clone) = (format!("author/{id}"), format!("clone-of-{id}"));
        user.run(&[&["plugin", "new", &original], options].concat());
        run_in(&user, &original, "git init");
        run_in(&user, &original, "git add .");
        run_in(
            &user,
            &original,
            "git -c user.name=tester -c user.email=tester@example.org commit -m First",
        );
        run_in(&user, "", &format!("git clone {original} {clone}"));
        fs::remove_dir_all(user.path("author")).unwrap();
        user.run(&["plugin", "pack", &clone]);
        // The tiles are dealt at random, and with the gap at the top left only the last key moves one.
        installs_and_plays(&user, id, "Right Down Down Left");
    }
    assert_contains(
        &user.fail(1, &["plugin", "new", "clone-of-my-game"]),
        "already exists",
    );
    assert_contains(&user.fail(2, &["plugin", "new", "My Game"]), "is not an id");
    let others = [
        "plugin",
        "check",
        "my-game.pegboard",
        "--against",
        "my-tiling.pegboard",
    ];
    assert_contains(&user.fail(1, &others), "one of `my-tiling`");
}

#[test]
fn the_guide_gives_a_sudoku_that_passes_its_test_and_the_check() {
    let user = User::new();
    user.run(&["plugin", "new", "sudoku"]);
    let guide = fs::read_to_string(project("docs/writing-a-plugin.md")).unwrap();
    let examples = guide.split("```").filter_map(|it| it.strip_prefix("rust"));
    user.write("sudoku/src/lib.rs", String::from_iter(examples));
    run_in(&user, "sudoku", "cargo test --release --lib");

    user.edit("sudoku/plugin.toml", "0.1.0", "0.3.0");
    let packed = user.output(&["plugin", "pack", "sudoku"]);
    assert_contains(
        &String::from_utf8_lossy(&packed.stderr),
        "warning plugin.toml has the version 0.3.0, which players see, but Cargo.toml has 0.1.0",
    );
    is_faultless(&user, &["sudoku.pegboard", "--against", "sudoku.pegboard"]);
}

#[test]
fn a_tiling_is_named_after_its_id() {
    let user = User::new();
    user.run(&["plugin", "new", "torus", "--tiling"]);
    for (file, parts) in [
        ("src/lib.rs", &["\"Torus\"", "&[\"torus\"]"][..]),
        ("levels.sok", &["Game: Torus\n"]),
        ("plugin.toml", &["name = \"Torus\"", "[\"torus\", "]),
    ] {
        let text = user.read(&format!("torus/{file}"));
        parts.iter().for_each(|part| assert_contains(&text, part));
        assert!(
            !text.contains("Kingoban") && !text.contains("ksb"),
            "{text}"
        );
    }
}

#[test]
fn a_crate_moves_to_this_sdk_from_a_checkout_or_an_older_copy() {
    let user = User::new();
    user.run(&["plugin", "new", "fresh/mine"]);
    user.run(&[
        "plugin",
        "new",
        "mine",
        "--sdk",
        project("sdk").to_str().unwrap(),
    ]);
    assert!(!user.path("mine/pegboard-sdk").exists());
    user.run(&["plugin", "sdk", "mine"]);
    user.write("mine/pegboard-sdk/sdk/src/bygone.rs", "");
    user.run(&["plugin", "sdk", "mine"]);
    assert!(!user.path("mine/pegboard-sdk/sdk/src/bygone.rs").exists());
    for file in ["Cargo.toml", "pegboard-sdk/sdk/puzzle/src/lib.rs"] {
        assert_eq!(
            user.read(&format!("mine/{file}")),
            user.read(&format!("fresh/mine/{file}"))
        );
    }

    fs::remove_dir_all(user.path("mine/pegboard-sdk/sdk")).unwrap();
    assert_contains(&user.fail(1, &["plugin", "sdk", "mine"]), "in the way");
    assert!(user.path("mine/pegboard-sdk/Cargo.toml").exists());
}

#[test]
fn no_bundled_game_draws_a_warning() {
    let user = User::new();
    for plugin in user.json(&["plugin", "list"]) {
        is_faultless(&user, &[plugin["id"].as_str().unwrap()]);
    }
}

#[test]
fn each_shipped_game_has_one_version() {
    for folder in fs::read_dir(project("plugins")).unwrap() {
        let file = folder.unwrap().path().join("plugin.toml");
        if let Ok(manifest) = fs::read_to_string(file) {
            assert_contains(
                &manifest,
                concat!("\nversion = \"", env!("CARGO_PKG_VERSION"), "\""),
            );
        }
    }
}

#[test]
fn the_games_that_ship_separately_install_from_their_packages() {
    let user = User::new();
    for (id, keys) in [("octoban", "Right Down Down"), ("lanterns", "Right Return")] {
        assert_eq!(user.listing(id), None);
        user.run(&[
            "plugin",
            "pack",
            project(&format!("plugins/{id}")).to_str().unwrap(),
        ]);
        installs_and_plays(&user, id, keys);
    }
}

#[test]
fn the_variants_are_installed_and_won_in_the_window() {
    for id in ["iceoban", "toroban"] {
        let (user, source) = (User::new(), project(&format!("plugins/{id}")));
        let (package, levels) = (format!("{id}.pegboard"), source.join("levels/campaign.sok"));
        user.run(&["plugin", "pack", source.to_str().unwrap()]);
        is_faultless(&user, &[&package]);
        user.run(&["plugin", "install", &package, "--yes"]);
        let levels = levels.to_str().unwrap();
        let solved = user.json(&[id, "solve", levels, "--level", "8"]).remove(0);
        let score = win_across_a_kill(
            &user,
            &[id, "--level", "8"],
            solved["path"].as_str().unwrap(),
        );
        assert_eq!(score["outcome"], "won");
        let refused = user.json(&["sokoban", "levels", levels]).remove(0);
        assert_contains(refused["error"].as_str().unwrap(), "open it in that game");
    }
}

#[test]
fn a_failed_check_says_how_to_repeat_it() {
    let user = User::with("unruly");
    let report = user.fail(1, &["plugin", "check", "unruly"]);
    assert_contains(&report, "That was input");
    assert_contains(&report, "pegboard plugin check unruly --seed 1");
    assert_eq!(
        user.fail(1, &["plugin", "check", "unruly", "--seed", "1"]),
        report
    );
}

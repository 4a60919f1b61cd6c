//! The host's commands, as a script sees them.

use std::ffi::OsStr;
use std::fs;
use std::io::Read;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::Stdio;

use resvg::tiny_skia::Pixmap;

use crate::support::{User, assert_contains};

const BUNDLED: [&str; 6] = [
    "codebreaker",
    "hexoban",
    "mines",
    "nonogram",
    "sokoban",
    "trioban",
];

#[test]
fn each_bundled_game_is_a_real_library() {
    let user = User::new();
    for id in BUNDLED {
        let listing = user.listing(id).unwrap();
        assert!(
            listing["error"].is_null() && Path::new(listing["library"].as_str().unwrap()).is_file()
        );
    }
}

#[test]
fn render_draws_a_board_without_a_display_and_saves_nothing() {
    let user = User::with("unruly");
    user.run(&["render", "unruly", "--out", "x.png", "--size", "100"]);
    let picture = Pixmap::load_png(user.path("x.png")).unwrap();
    let color = |x, y| {
        picture
            .pixel(x, y)
            .map(|it| (it.red(), it.green(), it.blue()))
    };
    assert_eq!(
        (color(50, 50), color(1, 1), picture.width()),
        (Some((0, 255, 0)), Some((0xF4, 0xF3, 0xF1)), 100)
    );
    assert_eq!(user.autosave("unruly"), "");
}

#[test]
fn wrong_usage_exits_with_2_and_failure_with_1() {
    let user = User::with("unruly");
    let render =
        |more: &'static [&'static str]| [&["render", "unruly", "--out", "x.png"], more].concat();
    assert_contains(
        &user.fail(2, &["sokobun"]),
        "There are: unruly, codebreaker",
    );
    assert_contains(&user.fail(2, &["unruly", "juggle"]), "juggle");
    assert_contains(
        &user.fail(2, &render(&["--set", "step=10"])),
        "`step` must be a whole number from 1 to 9",
    );
    assert_contains(
        &user.fail(2, &render(&["--set", "stride=1"])),
        "There is no setting `stride`",
    );
    assert_contains(&user.fail(1, &render(&["--level", "2"])), "no levels");
    assert_contains(&user.fail(1, &["scores", "sokobun"]), "There is no game");
    assert_contains(
        &user.fail(1, &["missing.sok"]),
        "missing.sok cannot be read",
    );
    assert_contains(&user.fail(1, &["play", "unruly"]), "no display");
}

#[test]
fn an_output_never_replaces_a_file_of_another_kind() {
    let (user, level) = (User::new(), "#####\n#@$.#\n#####\n");
    user.write("level.xsb", level);
    user.write("level.png", level);
    std::os::unix::fs::symlink("level.xsb", user.path("link.png")).unwrap();
    for (command, cause) in [
        ("render sokoban level.xsb --out level.xsb", "being read"),
        ("render sokoban level.png --out ./level.png", "being read"),
        ("render sokoban level.xsb --out link.png", "being read"),
        ("render sokoban --out link.png", ".png file"),
        ("render sokoban --out x.svg", ".png file"),
        ("plugin pack . --out level.xsb", ".pegboard"),
    ] {
        assert_contains(&user.fail(2, &Vec::from_iter(command.split(' '))), cause);
    }
    assert_eq!([user.read("level.xsb"), user.read("level.png")], [level; 2]);
    let piped = user.output(&["render", "sokoban", "--out", "/dev/stdout"]);
    assert!(piped.stdout.starts_with(b"\x89PNG"));
}

#[test]
fn a_broken_package_on_the_command_line_is_not_passed_over_for_another_copy() {
    let user = User::with("unruly");
    let library = user.fixture("unruly", "work/copy", "library");
    let render = |folder| {
        user.fail(
            1,
            &["--plugin-dir", folder, "render", "unruly", "--out", "x.png"],
        )
    };
    fs::remove_file(user.path(&library)).unwrap();
    assert_contains(&render("work"), "It should have one .so file");
    user.edit("work/copy/plugin.toml", "id = ", "id ");
    assert_contains(&render("work/copy"), "plugin.toml is wrong");
    assert_contains(&render("missing"), "missing cannot be read");
    assert_contains(
        &user.run(&["--plugin-dir", "work/copy", "plugin", "list"]),
        "is wrong",
    );
}

#[test]
fn a_file_opens_whatever_its_name_is_encoded_in() {
    let (user, name) = (User::new(), OsStr::from_bytes(b"caf\xe9.xsb"));
    fs::write(user.path("").join(name), "#####\n#@$.#\n#####\n").unwrap();
    let output = user.command(&[]).arg(name).output().unwrap();
    assert_contains(&String::from_utf8_lossy(&output.stderr), "no display");
}

#[test]
fn the_variable_that_names_a_silent_display_is_named() {
    let user = User::new();
    let mut launcher = user.command(&[]);
    launcher
        .env("WAYLAND_DISPLAY", user.path("stale"))
        .env("DISPLAY", user.path("unused"));
    let said = String::from_utf8(launcher.output().unwrap().stderr).unwrap();
    assert_contains(&said, "unset WAYLAND_DISPLAY");
}

#[test]
fn a_tool_streams_and_a_closed_pipe_ends_it_quietly() {
    let user = User::with("unruly");
    let mut command = user.command(&["unruly", "count"]);
    let mut counter = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut start = [0; 6];
    counter
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut start)
        .unwrap();
    let output = counter.wait_with_output().unwrap();
    assert_eq!(
        (&start, output.status.code(), output.stderr),
        (b"0\n1\n2\n", Some(0), Vec::new())
    );
}

#[test]
fn completions_know_the_games_and_their_tools() {
    let script = User::new().run(&["completions", "bash"]);
    ["--kiosk", "hexoban", "verify", "--max-guesses"]
        .iter()
        .for_each(|word| assert_contains(&script, word));
}

#[test]
fn desktop_install_writes_an_entry_an_icon_and_file_types_and_remove_deletes_them() {
    let user = User::new();
    let files = [
        "applications/pegboard.desktop",
        "icons/hicolor/scalable/apps/pegboard.svg",
        "mime/packages/pegboard.xml",
    ];
    let read = || files.map(|file| user.read(&format!("share/{file}")));
    user.run(&["desktop", "install"]);
    let [entry, icon, types] = read();
    assert_contains(&entry, "pegboard\" %f");
    assert_contains(&icon, "<svg");
    assert!(types.contains("*.hsb") && types.contains("*.pegsave") && !types.contains("*.txt"));
    user.run(&["desktop", "remove"]);
    assert_eq!(read(), ["", "", ""]);
}

#[test]
fn a_tool_without_a_seed_deals_other_puzzles_each_time() {
    let generate = || User::new().run(&["mines", "generate", "--count", "2"]);
    assert_ne!(generate(), generate());
}

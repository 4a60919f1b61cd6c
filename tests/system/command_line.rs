//! The host's commands, as a script sees them.

use std::env::consts::DLL_SUFFIX;
use std::fs;
use std::io::Read;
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
}

#[test]
fn an_output_never_replaces_a_file_of_another_kind() {
    let (user, level) = (User::new(), "#####\n#@$.#\n#####\n");
    user.write("level.xsb", level);
    user.write("level.png", level);
    for (command, cause) in [
        ("render sokoban level.xsb --out level.xsb", "being read"),
        ("render sokoban level.png --out ./level.png", "being read"),
        ("render sokoban --out x.svg", ".png file"),
        ("plugin pack . --out level.xsb", ".pegboard"),
    ] {
        assert_contains(&user.fail(2, &Vec::from_iter(command.split(' '))), cause);
    }
    assert_eq!([user.read("level.xsb"), user.read("level.png")], [level; 2]);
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
    assert_contains(
        &render("work"),
        &format!("It should have one {DLL_SUFFIX} file"),
    );
    user.edit("work/copy/plugin.toml", "id = ", "id ");
    assert_contains(&render("work/copy"), "plugin.toml is wrong");
    assert_contains(&render("missing"), "missing cannot be read");
    assert_contains(
        &user.run(&["--plugin-dir", "work/copy", "plugin", "list"]),
        "is wrong",
    );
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
fn a_tool_without_a_seed_deals_other_puzzles_each_time() {
    let generate = || User::new().run(&["mines", "generate", "--count", "2"]);
    assert_ne!(generate(), generate());
}

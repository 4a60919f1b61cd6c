//! The menu entry, file types and the display.

use std::fs;
use std::process::Command;

use crate::support::{Display, User, Window, assert_contains, wait_for, wait_until};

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
fn files_that_have_a_type_keep_it() {
    let user = User::with("unruly");
    let claims =
        r#"extensions = ["log", "lua", "zip", "gz", "txt", "OWNED", "pegsave", "a\"/>", "mine"]"#;
    user.edit(
        "home/plugins/unruly/plugin.toml",
        "version",
        &format!("{claims}\nversion"),
    );
    user.write("system/mime/globs2", "50:text/x-other:*.owned\n");
    // The second time, the database has Pegboard's own types in it.
    for _ in 0..2 {
        let mut install = user.command(&["desktop", "install"]);
        assert!(
            install
                .env("XDG_DATA_DIRS", user.path("system"))
                .output()
                .unwrap()
                .status
                .success()
        );
        let types = user.read("share/mime/packages/pegboard.xml");
        let count = |extension: &str| types.matches(&format!("\"*.{extension}\"")).count();
        assert_eq!(
            ["log", "lua", "zip", "gz", "txt", "owned", "a"].map(count),
            [0; 7]
        );
        assert_eq!(["pegsave", "mine", "xsb"].map(count), [1; 3]);
    }
}

#[test]
fn the_menu_entry_runs_a_program_with_any_path() {
    for folder in ["100% = $5", "a \"b\" `c` \\d\te"] {
        let (user, program) = (User::new(), format!("{folder}/pegboard"));
        fs::create_dir(user.path(folder)).unwrap();
        let mut copy = Command::new("cp");
        copy.args([env!("CARGO_BIN_EXE_pegboard"), &program]);
        let mut install = Command::new(user.path(&program));
        install.args(["desktop", "install"]);
        for command in [&mut copy, &mut install] {
            assert!(user.adopt(command).output().unwrap().status.success());
        }

        user.write(
            &program,
            "#!/bin/sh\necho \"$1\" >\"$PEGBOARD_HOME/opened\"\n",
        );
        let mut launch = Command::new("gio");
        launch.args([
            "launch",
            "share/applications/pegboard.desktop",
            "a level.xsb",
        ]);
        assert!(user.adopt(&mut launch).status().unwrap().success());
        wait_until("the program", || {
            user.read("home/opened").ends_with("a level.xsb\n")
        });
    }
}

#[test]
fn a_package_that_waits_for_consent_gets_no_file_type() {
    let user = User::new();
    fs::create_dir(user.path("shelf")).unwrap();
    user.run(&["plugin", "folders", "--add", "shelf"]);
    user.fixture("unruly", "shelf/new", "library");
    user.edit(
        "shelf/new/plugin.toml",
        "version",
        "extensions = ['xyz']\nversion",
    );
    user.run(&["desktop", "install"]);
    let types = user.read("share/mime/packages/pegboard.xml");
    assert!(types.contains("xsb") && !types.contains("xyz"));
}

#[test]
fn the_lack_of_a_display_is_named_unless_the_file_is_at_fault() {
    let user = User::new();
    assert_contains(&user.fail(1, &["play", "sokoban"]), "no display");
    assert_contains(
        &user.fail(1, &["missing.sok"]),
        "missing.sok cannot be read",
    );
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
fn the_window_fits_a_screen_that_its_least_size_would_not() {
    let user = User::with("unruly");
    let mut command = user.command(&["play", "unruly"]);
    command.env("WINIT_X11_SCALE_FACTOR", "2");
    let window = Window::start(Display::start(), &user, command);
    let size = wait_for("a smaller window", || {
        window.size().filter(|it| it.0 <= 1024)
    });
    assert!(
        (900..=1024).contains(&size.0) && (680..=700).contains(&size.1),
        "{size:?}"
    );
    window.keys("Right");
    window.wait_for_title("Count 1");
}

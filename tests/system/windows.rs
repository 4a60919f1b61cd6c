//! What is particular to Windows.

use std::fs::{self, File};
use std::io::Write;
use std::os::windows::fs::OpenOptionsExt;

use windows_registry::CURRENT_USER;
use windows_sys::Win32::Storage::FileSystem::FILE_SHARE_READ;

use crate::support::{User, Window, assert_contains, system, wait_until};

/// Holds a file open as an editor or a backup does, with others allowed only what is `shared`.
fn hold(user: &User, name: &str, shared: u32) -> File {
    let mut options = File::options();
    options.read(true).share_mode(shared);
    options.open(user.path(name)).unwrap()
}

#[test]
fn the_program_brings_no_console_and_has_an_icon() {
    const GRAPHICAL: u8 = 2;
    let program = fs::read(env!("CARGO_BIN_EXE_pegboard")).unwrap();
    let header = u32::from_le_bytes(*program[0x3C..].first_chunk().unwrap()) as usize;
    assert_eq!(program[header + 92], GRAPHICAL);
    let icon = include_bytes!("../../host/assets/pegboard.ico");
    let last = icon.last_chunk::<64>().unwrap();
    assert!(program.windows(last.len()).any(|it| it == last));
}

/// This is for Wine. On Windows, cargo has put everything in a job, and the test of memory tells.
#[test]
fn a_game_runs_in_a_job() {
    let user = User::with("unruly");
    let window = Window::open(&user, &["play", "unruly"]);
    window.wait_for_title("Count 0");
    assert!(system::is_in_job(window.runner()));
}

#[test]
fn a_plugin_in_the_folder_that_any_user_can_write_is_not_found() {
    let user = User::new();
    user.fixture("unruly", "data/pegboard/plugins/unruly", "library");
    let mut list = user.command(&["plugin", "list"]);
    let listed = list.env("ProgramData", user.path("data")).output().unwrap();
    let listed = String::from_utf8(listed.stdout).unwrap();
    assert!(listed.contains("sokoban") && !listed.contains("unruly"));
}

#[test]
fn a_library_that_does_not_load_has_a_cause() {
    let user = User::new();
    user.write(&user.fixture("unruly", "package", "library"), "No library.");
    let refusal = user.fail(1, &["plugin", "install", "package", "--yes"]);
    assert_contains(&refusal, "Its library cannot be loaded: ");
    assert!(
        !refusal.contains("LoadLibrary") && !refusal.contains('%'),
        "{refusal}"
    );
}

#[test]
fn a_package_cannot_write_to_a_device() {
    let user = User::new();
    let mut zip = zip::ZipWriter::new(File::create(user.path("x.pegboard")).unwrap());
    zip.start_file("lib/NUL", zip::write::SimpleFileOptions::default())
        .unwrap();
    zip.write_all(b"text").unwrap();
    zip.finish().unwrap();
    let refusal = user.fail(1, &["plugin", "install", "x.pegboard", "--yes"]);
    assert_contains(&refusal, "leaves its folder");
}

#[test]
fn moves_and_wins_wait_for_files_that_another_program_holds() {
    let user = User::with("unruly");
    let window = Window::open(&user, &["play", "unruly", "--set", "step=5"]);
    window.keys("Right");
    user.scores("unruly", 1);
    window.wait_for_title("Count 5");
    let held = ["autosave.pegsave", "results.jsonl"]
        .map(|name| hold(&user, &format!("home/games/unruly/{name}"), FILE_SHARE_READ));
    window.keys("Right");
    window.wait_for_notice("another program has it open");
    window.picture("held");
    assert_contains(&user.autosave("unruly"), "game = 5");

    drop(held);
    window.keys("Right");
    window.wait_for_title("Count 15");
    assert_contains(&user.autosave("unruly"), "game = 15");
    assert_eq!(user.scores("unruly", 3).len(), 3);
}

#[test]
fn a_file_that_cannot_be_read_for_now_is_not_taken_for_damaged_or_missing() {
    let user = User::with("unruly");
    let window = Window::open(&user, &["play", "unruly"]);
    window.keys("Right Right");
    window.wait_for_title("Count 2");
    drop(window);
    user.run(&["plugin", "disable", "hexoban"]);
    let stored = user.run(&["unruly", "add", "1"]);

    let held = [
        "home/games/unruly/autosave.pegsave",
        "home/games/unruly/store.sqlite",
        "home/pegboard.toml",
    ];
    let held = held.map(|name| hold(&user, name, 0));
    assert_contains(
        &user.fail(1, &["plugin", "disable", "trioban"]),
        "another program has it open",
    );
    assert_contains(
        &user.fail(1, &["unruly", "add", "1"]),
        "another program has it open",
    );
    let window = Window::open(&user, &["play", "unruly"]);
    window.wait_for_notice("autosave.pegsave cannot be read: another program has it open");
    drop(held);
    window.keys("Right");
    // Its own move, and the record that it now hears of.
    wait_until("a move", || !window.title().contains("Count 0"));
    drop(window);

    assert_contains(&user.autosave("unruly"), "game = 2");
    assert_contains(&user.read("home/pegboard.toml"), "hexoban");
    assert_eq!(user.run(&["unruly", "keys"]), stored);
}

#[test]
fn an_upgrade_that_a_held_file_bars_leaves_the_old_version() {
    let user = User::with("unruly");
    user.fixture("unruly", "new", "library");
    user.edit("new/plugin.toml", "1.0.0", "2.0.0");
    let held = hold(&user, "home/plugins/unruly/plugin.toml", FILE_SHARE_READ);
    let upgrade = user.output(&["plugin", "install", "new", "--yes"]);
    drop(held);
    // Windows will not move the old folder, but Wine will.
    let mut version = "2.0.0";
    if !upgrade.status.success() {
        assert_contains(
            &String::from_utf8_lossy(&upgrade.stderr),
            "another program has it open",
        );
        version = "1.0.0";
    }
    let listing = user.listing("unruly").unwrap();
    assert_eq!(
        (&listing["version"], listing["error"].as_str()),
        (&version.into(), None)
    );
}

#[test]
#[ignore = "changes the user's Start menu and registry"]
fn desktop_install_adds_an_entry_and_file_types_and_remove_takes_them_back() {
    let (user, classes) = (
        User::new(),
        CURRENT_USER.create(r"Software\Classes").unwrap(),
    );
    let value = |key: &str, name: &str| classes.open(key).and_then(|it| it.get_string(name)).ok();
    classes
        .create(".hsb")
        .unwrap()
        .set_string("", "Other.Program")
        .unwrap();

    let said = user.run(&["desktop", "install"]);
    let menu = said
        .split_once("under ")
        .unwrap()
        .1
        .trim_end()
        .trim_end_matches('.');
    let entry = std::path::Path::new(menu).join("Pegboard.lnk");
    assert_contains(
        &String::from_utf8_lossy(&fs::read(&entry).unwrap()),
        "pegboard.exe",
    );
    let owners = || [".pegsave", ".tsb", ".hsb"].map(|it| value(it, "").unwrap_or_default());
    assert_eq!(
        owners(),
        ["Pegboard.Save", "Pegboard.Puzzles", "Other.Program"]
    );
    let offered = |it| value(&format!(r"{it}\OpenWithProgids"), "Pegboard.Puzzles").is_some();
    assert_eq!([".hsb", ".txt"].map(offered), [true, false]);
    let command = || value(r"Pegboard.Save\shell\open\command", "");
    assert!(command().unwrap().ends_with(r#"pegboard.exe" "%1""#));

    user.run(&["desktop", "remove"]);
    assert_eq!(owners(), ["", "", "Other.Program"]);
    assert!(!entry.exists() && !offered(".hsb") && command().is_none());
    classes.remove_tree(".hsb").unwrap();
}

//! The window as a screen reader finds it, over AT-SPI.

use atspi::{Role, State};

use crate::portable::lamp;
use crate::support::system::{Control, Reader};
use crate::support::{User, Window, assert_contains, wait_until};

mod games;

/// Checks that all in the window has a name, and that the keyboard is somewhere.
#[track_caller]
fn check(reader: &Reader) {
    reader.wait_for("the focus", |it| it.is(State::Focused));
    let controls = reader.controls();
    let is_icon = |it: char| ('\u{E000}'..='\u{F8FF}').contains(&it);
    for control in &controls {
        let is_named = !control.name.trim().is_empty() && !control.name.contains(is_icon);
        assert!(
            is_named,
            "{control:?} has no name, in {:#?}",
            reader.names()
        );
    }
    assert_eq!(
        controls.iter().filter(|it| it.is(State::Focused)).count(),
        1
    );
}

/// Opens the dialog called `name` with `keys`, and checks it and that it hides the rest.
#[track_caller]
fn open(reader: &Reader, window: &Window, keys: &str, name: &str) {
    window.keys(keys);
    assert!(reader.find(Role::Dialog, name).is(State::Modal));
    check(reader);
    let controls = reader.controls();
    assert_eq!(controls[1].role, Role::Dialog, "{:#?}", reader.names());
}

#[track_caller]
fn visit(reader: &Reader, window: &Window, keys: &str, name: &str) {
    open(reader, window, keys, name);
    window.keys("Escape");
    let is_it = |it: &Control| it.role == Role::Dialog && it.name.starts_with(name);
    wait_until("it to close", || !reader.controls().iter().any(is_it));
}

fn press(reader: &Reader, name: &str) {
    reader.click(&reader.find(Role::Button, name));
}

#[test]
fn every_control_round_the_launcher_has_a_name() {
    let user = User::with("unruly");
    lamp(&user, "lamp", &[]);
    let key = user.run(&["index", "key", "secret"]);
    std::fs::create_dir(user.path("site")).unwrap();
    let archive = user.path("site/lamp.pegboard");
    pegboard_runtime::package::archive::pack(&user.path("lamp"), &archive).unwrap();
    user.run(&["index", "build", "site", "--key", "secret"]);
    let reader = Reader::start(&user);
    let window = reader.open(&user, &[]);
    let first = reader.wait_for_focus("Code");
    assert!(first.role == Role::ListItem && first.is(State::Selected));
    check(&reader);
    window.keys("Right");
    reader.wait_for_focus("Hexoban");
    reader.focus(&first);
    reader.wait_for_focus("Code");
    visit(&reader, &window, "ctrl+comma", "Code");
    visit(&reader, &window, "ctrl+period", "Preferences");
    visit(&reader, &window, "ctrl+o", "Open");
    open(&reader, &window, "F9", "Players");
    reader.wait_for_focus("tester, Playing");
    for (keys, name) in [("ctrl+n", "Add"), ("F2", "Rename"), ("Delete", "Remove")] {
        visit(&reader, &window, keys, name);
    }
    window.keys("Escape");

    press(&reader, "Plugins");
    reader.find(Role::CheckBox, "Unruly");
    check(&reader);
    press(&reader, "Remove");
    visit(&reader, &window, "", "Remove Unruly?");
    press(&reader, "Browse");
    reader.hear("No index yet");
    check(&reader);
    open(&reader, &window, "ctrl+i", "Indexes");
    let line = format!("{} {}", user.path("site").display(), key.trim());
    reader.set_text(&reader.wait_for_focus("Add an index"), &line);
    press(&reader, "Add");
    reader.wait_for_focus("Lamp");
    check(&reader);
    press(&reader, "Install");
    open(&reader, &window, "", "Install Lamp?");
    press(&reader, "Install");
    reader.hear("Lamp is ready to play.");
    check(&reader);
}

#[test]
fn every_control_round_a_game_has_a_name() {
    let user = User::with("unruly");
    let reader = Reader::start(&user);
    let window = reader.open(
        &user,
        &[
            "play",
            "codebreaker",
            "--seed",
            "2718",
            "--set",
            "repeats=yes",
        ],
    );
    reader.wait_for_focus("hole 1");
    window.keys("3 6 1 4 Return F2");
    reader.find(Role::Label, "tester, Games: 1, Wins: 1");
    assert!(
        reader
            .find(Role::ToggleButton, "Scoreboard")
            .is(State::Pressed)
    );
    check(&reader);
    visit(&reader, &window, "F1", "How to play");
    open(&reader, &window, "ctrl+slash", "Shortcuts");
    reader.find(Role::Label, "Explore the board, Alt+arrows");
    window.keys("Escape");
    visit(&reader, &window, "ctrl+comma", "Code");
    open(&reader, &window, "F12", "Results");
    reader.wait_for_focus("tester");
    visit(&reader, &window, "Delete", "Delete this result?");
    window.keys("Escape F10");
    reader.find(Role::Menu, "Menu");
    check(&reader);
    window.keys("End");
    assert_eq!(reader.wait_for_focus("Pegboard").role, Role::MenuItem);
    window.keys("Right End");
    reader.wait_for_focus("Quit");
    window.type_text("zoom o");
    reader.hear("Zoom out");
    assert_eq!(reader.text(&reader.wait_for_focus("Type to")), "zoom o");
    check(&reader);
    drop(window);

    let window = reader.open(&user, &["play", "unruly"]);
    let board = reader.wait_for_focus("Board");
    assert_contains(&board.description, "does not describe its board");
    visit(&reader, &window, "v", "Paste into Unruly?");
    window.keys("p");
    reader.hear("Unruly has stopped");
    check(&reader);
    drop(window);

    user.write("class.txt", "Ada\nBjörn\n");
    let window = reader.open(
        &user,
        &["play", "sokoban", "--kiosk", "--players", "class.txt"],
    );
    reader.wait_for_focus("Ada");
    check(&reader);
    visit(&reader, &window, "ctrl+q", "Leave the kiosk?");
    reader.click(&reader.find(Role::ListItem, "Björn"));
    reader.find(Role::Slider, "History");
    reader.find(Role::Label, "Björn");
    check(&reader);
}

#[test]
fn a_reader_that_starts_late_works_lists_and_forms() {
    let user = User::with("catalogue");
    let reader = Reader::start(&user);
    reader.switch(false);
    let window = reader.open(&user, &["play", "catalogue"]);
    window.wait_for_title("[]");
    window.keys("Tab");
    assert!(reader.controls().is_empty());
    reader.switch(true);
    reader.wait_for_focus("All games");
    press(&reader, "Attempt 3");
    window.wait_for_title("chose row 3");
    // Its bounds are where it is drawn.
    window.click(reader.middle(&reader.find(Role::Button, "Attempt 5")));
    window.wait_for_title("chose row 5");

    press(&reader, "List");
    let selected = |part| reader.wait_for_focus(part).is(State::Selected);
    assert!(selected("Item 0"));
    window.keys("Right");
    assert!(selected("Item 1"));
    assert!(reader.find(Role::RadioButton, "All").is(State::Checked));
    check(&reader);
    press(&reader, "More");
    reader.find(Role::Menu, "More");
    check(&reader);
    window.keys("Escape");
    reader.click(&reader.find(Role::ListItem, "Item 2"));
    window.wait_for_title("/2 of");

    open(&reader, &window, "ctrl+comma", "Catalogue settings");
    let switch = reader.find(Role::CheckBox, "Tinted");
    assert!(!switch.is(State::Checked));
    reader.focus(&switch);
    reader.click(&switch);
    reader.click(&reader.find(Role::RadioButton, "Teal"));
    assert!(reader.wait_for_focus("Tinted").is(State::Checked));
    reader.set_value(&reader.find(Role::Slider, "Share"), 0.25);
    let share = reader.find(Role::Entry, "Share");
    wait_until("the share", || reader.text(&share) == "0.25");
    check(&reader);
    reader.set_text(&share, "7");
    reader.hear("Share");
    reader.set_text(&share, "0.75");

    // It goes on where it was, for a reader that stops and starts again.
    reader.switch(false);
    wait_until("the tree to go", || reader.controls().is_empty());
    reader.switch(true);
    press(&reader, "Save");
    wait_until("the settings", || {
        let saved = user.read("home/settings/catalogue.toml");
        saved.contains("0.75") && saved.to_lowercase().contains("1f9aa3")
    });
}

//! The menu and its search, the glossary, the first-play note and the wheel, in a real window.

use crate::support::{ACCENT, User, Window, wait_until};

/// Places in the window.
const BOARD: (i32, i32) = (390, 400);
const SLIDER: (i32, i32) = (390, 750);
const FIGURE: (i32, i32) = (900, 120);

fn play(preferences: &str) -> (User, Window) {
    let user = User::with("mosaic");
    user.write("home/pegboard.toml", preferences);
    let window = Window::open(&user, &["play", "mosaic"]);
    window.wait_for_title("[0]");
    wait_until("the board", || window.pixel((390, 400)) == 0x00FF00);
    (user, window)
}

#[test]
fn the_arrows_reach_each_group_of_the_menu_and_its_commands() {
    let (_user, window) = play("");
    window.keys("F10 Down Right Down Return");
    window.wait_for_title("[10]");
    window.keys("F10 Down Return Left Up Return Up Return");
    window.wait_for_title("[9]");
    // From the first group round to the last, which is the host's, and to its last command but one.
    window.keys("F10 Up Right End Up Return");
    wait_until("the launcher", || window.title() == "Pegboard");
}

#[test]
fn a_search_runs_the_best_match_at_any_speed_or_says_why_not() {
    let (user, window) = play("");
    window.keys("F10 b a c k");
    wait_until("the reason", || window.has_warning(520..1000, 60..400));
    window.picture("menu-refusal");
    window.keys("Return");
    wait_until("the game's refusal", || window.has_warning(0..480, 50..110));
    window.keys("F10 x y z Return Escape Escape");
    window.typist(0)("F10 l e a Return Right F10 w a l k Down Return F10 l e a Return");
    window.wait_for_title("[20]");
    window.keys("F10 s c o r e Return");
    wait_until("the scoreboard", || {
        user.read("home/pegboard.toml").contains("scoreboards")
    });
}

#[test]
fn a_figure_explains_itself_under_the_pointer() {
    let (_user, window) = play("introduced = ['mosaic']");
    assert!(!window.has_tooltip(700..1024, 140..220));
    window.point(FIGURE);
    wait_until("the tooltip", || window.has_tooltip(700..1024, 140..220));
}

#[test]
fn the_first_play_note_outlasts_whatever_is_no_move() {
    let (user, window) = play("");
    let has_note = || window.count(ACCENT, 790..1024, 50..300) > 1000;
    wait_until("the note", has_note);
    window.click(BOARD);
    window.keys("x Left Escape");
    window.open_dialog("F1");
    window.keys("Escape");
    window.wait_for_dialog(false);
    assert!(has_note() && !user.read("home/pegboard.toml").contains("introduced"));
    window.keys("Right");
    wait_until("the note to go", || !has_note());
    assert!(user.read("home/pegboard.toml").contains("introduced"));
}

#[test]
fn the_wheel_steps_over_the_slider_and_with_alt_over_the_board() {
    let (_user, window) = play("");
    window.point(SLIDER);
    window.wheel(None, 40);
    window.wait_for_title("[40]");
    window.wheel(Some("ctrl"), -4);
    window.wait_for_title("[36]");
    window.point(BOARD);
    window.wheel(None, 10);
    window.wheel(Some("alt"), -6);
    window.wait_for_title("[30]");
}

#[test]
fn a_preference_has_the_wheel_alone_step_over_the_board() {
    let (user, window) = play("");
    window.open_dialog("ctrl+period");
    window.keys("shift+Tab shift+Tab shift+Tab space Tab Tab Return");
    window.wait_for_dialog(false);
    assert!(
        user.read("home/pegboard.toml")
            .contains("wheel_steps = true")
    );
    window.point(BOARD);
    window.wheel(Some("alt"), 10);
    window.wheel(None, 6);
    window.wait_for_title("[6]");
}

//! A real window under real touches, with no mouse.

use crate::support::system::Touchscreen;
use crate::support::{ACCENT, User, Window, wait_for, wait_until};

const GREEN: u32 = 0x00FF00;

fn play(user: &User, arguments: &[&str], title: &str) -> (Window, Touchscreen) {
    let screen = Touchscreen::start();
    let window = Window::open_on(
        screen.display.clone(),
        user,
        &[&["play"], arguments].concat(),
    );
    window.wait_for_title(title);
    window.wait_for_dialog(false);
    (window, screen)
}

#[track_caller]
fn wait_for_save(user: &User, part: &str) {
    wait_until(&format!("a save with `{part}`"), || {
        user.autosave("codebreaker").contains(part)
    });
}

#[test]
fn a_code_is_broken_by_taps_a_drag_and_a_long_press() {
    let user = User::new();
    let classic = ["codebreaker", "--set", "repeats=yes", "--seed", "2718"];
    let (window, screen) = play(&user, &classic, "Classic");
    let colour = |digit: i32| (177, 225 + 61 * digit);
    let hole = |place: i32| (323 + 51 * place, 685);
    wait_until("the tray", || {
        window.pixel((165, 468)) != window.pixel((20, 468))
    });

    screen.tap(colour(3));
    screen.tap(hole(0));
    wait_for_save(&user, "\"3...\"");
    screen.press(1, hole(0));
    wait_for_save(&user, "held = [1]");
    screen.lift(1, hole(0));
    for (place, digit) in [(1, 6), (2, 1), (3, 4)] {
        screen.drag([(colour(digit), hole(place))]);
    }
    wait_for_save(&user, "\"3614\"\nheld = [1]");
    // A second finger breaks off the drag that would have taken a peg away.
    screen.press(1, hole(3));
    screen.slide(1, (600, 400));
    screen.press(2, (650, 400));
    screen.lift(1, (600, 400));
    screen.lift(2, (650, 400));
    screen.tap((569, 685));
    let result = &user.scores("codebreaker", 1)[0];
    assert_eq!(
        (&result["outcome"], &result["metrics"]["guesses"]),
        (&"won".into(), &1.into())
    );
    window.picture("touch-won");
}

#[test]
fn two_fingers_zoom_and_move_the_view() {
    let user = User::with("unruly");
    let (window, screen) = play(&user, &["unruly"], "Count");
    let disc = || window.count(GREEN, 0..780, 110..768);
    let whole = wait_for("the disc", || {
        Some(disc()).filter(|&it| it > 200_000 && it == disc())
    });
    screen.drag([((190, 430), (290, 430)), ((590, 430), (490, 430))]);
    wait_until("half its width", || {
        disc().abs_diff(whole / 4) < whole / 100
    });

    screen.drag([((350, 430), (190, 430)), ((430, 430), (590, 430))]);
    let sides = || [20, 760].map(|x| window.pixel((x, 430)) == GREEN);
    wait_until("it to fill the view", || sides() == [true, true]);
    screen.drag([((100, 400), (700, 400)), ((100, 500), (700, 500))]);
    wait_until("its left edge", || sides() == [false, true]);
}

#[test]
fn a_dialog_and_the_menu_are_closed_only_by_a_tap_outside() {
    let user = User::with("unruly");
    let (window, screen) = play(&user, &["unruly"], "Count");
    screen.tap((923, 25));
    window.wait_for_dialog(true);
    window.picture("touch-settings");
    screen.tap((450, 290));
    screen.tap((760, 331));
    screen.tap((750, 480));
    wait_until("the setting", || {
        user.read("home/settings/unruly.toml").contains("step = 2")
    });
    window.wait_for_dialog(false);

    let is_menu_open = || window.pixel((520, 200)) != GREEN;
    wait_until("the board", || !is_menu_open());
    screen.tap((999, 25));
    wait_until("the menu", is_menu_open);
    window.picture("touch-menu");
    screen.tap((560, 300));
    screen.tap((560, 180));
    window.picture("touch-menu-2");
    wait_until("the group", || window.count(ACCENT, 500..690, 160..200) > 0);
    screen.tap((800, 120));
    window.wait_for_dialog(true);
    screen.tap((20, 700));
    window.wait_for_dialog(false);
}

#[test]
fn a_list_scrolls_under_a_finger_that_starts_on_a_card_and_a_long_press_unfolds_a_row() {
    let user = User::with("catalogue");
    let (window, screen) = play(&user, &["catalogue"], "[]");
    let before = window.pixels();
    screen.press(1, (900, 155));
    wait_until("the row's buttons", || {
        window.pixels()[400 * 1024..] != before[400 * 1024..]
    });
    screen.lift(1, (900, 155));
    screen.tap((830, 185));
    window.wait_for_title("rename row 1");

    window.keys("l");
    wait_until("the cards", || window.pixel((380, 167)) == GREEN);
    let before = window.pixels();
    screen.drag([((380, 620), (380, 150))]);
    wait_until("the scroll", || {
        window.pixel((380, 167)) != before[167 * 1024 + 380]
    });
    window.picture("touch-list");
    screen.tap((380, 167));
    window.wait_for_title("chose 20000/");
    assert!(!window.title().contains("chose 20000/0 "));
}

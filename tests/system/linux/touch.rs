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
#[ignore = "needs Xorg with its dummy driver"]
fn a_code_is_broken_by_taps_a_drag_and_a_long_press() {
    let user = User::new();
    let classic = ["codebreaker", "--set", "repeats=yes", "--seed", "2718"];
    let (window, screen) = play(&user, &classic, "Classic");
    let colour = |digit: i32| (177, 225 + 61 * digit);
    let hole = |place: i32| (323 + 51 * place, 685);
    wait_until("the tray", || {
        window.pixel((165, 468)) != window.pixel((20, 468))
    });

    screen.tap(colour(6));
    screen.tap(hole(0));
    wait_for_save(&user, "\"6...\"");
    screen.press(1, hole(0));
    wait_for_save(&user, "held = [1]");
    screen.lift(1, hole(0));
    for (place, digit) in [(1, 2), (2, 5), (3, 5)] {
        screen.drag([(colour(digit), hole(place))]);
    }
    wait_for_save(&user, "\"6255\"\nheld = [1]");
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
#[ignore = "needs Xorg with its dummy driver"]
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
#[ignore = "needs Xorg with its dummy driver"]
fn a_tap_in_a_dialog_is_for_the_dialog() {
    let user = User::new();
    let (window, screen) = play(&user, &["codebreaker"], "Cracker");
    window.open_dialog("g");
    // Its text, its field, and at last its button.
    screen.tap((486, 340));
    screen.tap((486, 408));
    window.type_text("2718");
    screen.tap((752, 474));
    wait_for_save(&user, "number = \"2718\"");
}

#[test]
#[ignore = "needs Xorg with its dummy driver"]
fn a_drag_scrolls_a_list_and_chooses_nothing() {
    let user = User::new();
    let (window, screen) = play(&user, &["sokoban"], "First push");
    window.keys("l");
    let selected = || window.count(ACCENT, 300..460, 110..270);
    wait_until("the first frame", || selected() > 200);
    screen.drag([((549, 600), (549, 265))]);
    wait_until("it to scroll away", || selected() < 200);
    screen.tap((549, 168));
    window.wait_for_title("Small parcel");
}

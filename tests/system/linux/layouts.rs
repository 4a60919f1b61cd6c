//! Keyboards of other layouts, driven by X's key codes.

use crate::support::{Display, User, Window, wait_until};

/// The codes of the keys that a US keyboard has these on.
const Q: &str = "24";
const W: &str = "25";
const Y: &str = "29";
const U: &str = "30";
const A: &str = "38";
const D: &str = "40";
const Z: &str = "52";
const X: &str = "53";
const COMMA: &str = "59";
const SLASH: &str = "61";
const ONE_TO_FOUR: &str = "10 11 12 13";
const CTRL: &str = "37";

const HALL: &str = "#########\n#       #\n#   @   #\n#       #\n#       #\n#     $.#\n#########\n";

fn in_hall(layout: &str, user: &User) -> Window {
    user.write("hall.xsb", HALL);
    let display = Display::with_layout(layout);
    Window::open_on(display, user, &["play", "sokoban", "hall.xsb"])
}

#[track_caller]
fn wait_for_save(user: &User, game: &str, part: &str) {
    wait_until(part, || user.autosave(game).contains(part));
}

#[test]
fn direction_keys_go_by_their_place() {
    for layout in ["us", "fr", "de", "gr", "il", "ru"] {
        let user = User::new();
        let window = in_hall(layout, &user);
        window.keys(&[W, A, A, X, D].join(" "));
        wait_for_save(&user, "sokoban", "\"ulldr\"");
        // Two steps down and left, then two up and left, whichever corner each goes round.
        window.keys(&[Z, Q, "Down"].join(" "));
        wait_until("five more steps", || {
            let save = user.autosave("sokoban");
            let moves = save.split('"').find(|it| it.starts_with("ulld"));
            moves.is_some_and(|it| it.matches('l').count() - it.matches('r').count() == 3)
        });
    }
}

#[test]
fn a_letter_command_that_a_direction_displaces_has_the_key_left_over() {
    let user = User::new();
    let window = in_hall("de", &user);
    window.keys(&[A, A, U, U, Y, X].join(" "));
    wait_for_save(&user, "sokoban", "\"ld\"");
}

#[test]
fn the_digit_row_gives_pegs() {
    for layout in ["fr", "cz"] {
        let user = User::new();
        let display = Display::with_layout(layout);
        let window = Window::open_on(display, &user, &["play", "codebreaker"]);
        window.keys(ONE_TO_FOUR);
        wait_for_save(&user, "codebreaker", "draft = \"1234\"");
    }
}

#[test]
fn shortcuts_in_another_script_are_as_on_a_us_keyboard() {
    for layout in ["gr", "il", "ru"] {
        let user = User::new();
        let mut window = in_hall(layout, &user);
        window.open_dialog(&format!("{CTRL}+{COMMA}"));
        window.keys("Escape");
        window.wait_for_dialog(false);
        // Only the list of keys is closed again by its own shortcut.
        window.open_dialog(&format!("{CTRL}+{SLASH}"));
        window.keys(&format!("{CTRL}+{SLASH}"));
        window.wait_for_dialog(false);
        window.keys(&format!("{CTRL}+{Q}"));
        wait_until("it to quit", || !window.is_running());
    }
}

#[test]
fn a_key_with_super_is_left_to_the_desktop() {
    let user = User::new();
    let window = in_hall("us", &user);
    window.keys("super+d Up");
    wait_for_save(&user, "sokoban", "\"u\"");
}

#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn a_corpus_level_from_a_zip_is_won_on_a_french_keyboard() {
    let user = User::new();
    let levels = std::env::var("PEGBOARD_CORPUS").unwrap() + "/square/Microban.txt";
    let mut zip = zip::ZipWriter::new(std::fs::File::create(user.path("levels.zip")).unwrap());
    let options = zip::write::SimpleFileOptions::default();
    zip.start_file("Microban.txt", options).unwrap();
    std::io::copy(&mut std::fs::File::open(levels).unwrap(), &mut zip).unwrap();
    zip.finish().unwrap();

    let window = Window::open_on(Display::with_layout("fr"), &user, &["levels.zip"]);
    let key = |letter| match letter {
        'l' => A,
        'r' => D,
        'u' => W,
        _ => X,
    };
    let path = "dlurrrdlullddruluruuldrddrruldluu";
    window.keys(&Vec::from_iter(path.chars().map(key)).join(" "));
    let score = user.scores("sokoban", 1).remove(0);
    assert_eq!(score["outcome"], "won");
    assert_eq!(score["metrics"]["moves"], 33);
}

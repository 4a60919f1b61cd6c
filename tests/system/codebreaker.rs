//! The code-breaker in a real window, in each role, and its tools on the real command line.

use crate::support::{User, Window, assert_contains, wait_for, wait_until};

/// Pixels between two pegs, and between two cells of the tray or the keypad, with 4 pegs and 10 rows.
const PEG: f32 = 50.6;
const CELL: f32 = 60.7;
/// The board when the player guesses, and when the keypad pushes it aside.
const GUESSING: Board = Board { left: 177.0 };
const MARKING: Board = Board { left: 101.0 };

/// Where things are in the window, from the middle of the tray.
struct Board {
    left: f32,
}

impl Board {
    fn at(&self, x: f32, y: f32) -> (i32, i32) {
        ((self.left + x) as i32, y as i32)
    }

    fn colour(&self, digit: char) -> (i32, i32) {
        self.at(0.0, 225.0 + CELL * digit.to_digit(10).unwrap() as f32)
    }

    fn hole(&self, row: usize, place: usize) -> (i32, i32) {
        self.at(146.0 + PEG * place as f32, 685.0 - PEG * row as f32)
    }

    /// A spot on the OK button, clear of its letters.
    fn ok(&self, row: usize) -> (i32, i32) {
        self.at(392.0, 685.0 - PEG * row as f32)
    }

    fn key(&self, column: usize, count: u64) -> (i32, i32) {
        self.at(519.0 + CELL * column as f32, 347.0 + CELL * count as f32)
    }
}

/// Opens the classic game and waits until it is on the screen.
fn play(user: &User, mode: &str) -> Window {
    let set = format!("mode={mode}");
    let window = Window::open(
        user,
        &["play", "codebreaker", "--set", "repeats=yes", "--set", &set],
    );
    window.wait_for_title("Classic");
    let board = if mode == "mark" { MARKING } else { GUESSING };
    let (x, y) = board.colour('4');
    wait_for_green(&window, (x - 12, y));
    window
}

#[track_caller]
fn wait_for_green(window: &Window, (x, y): (i32, i32)) {
    wait_until("something green", || {
        let [_, red, green, blue] = window.pixel((x as usize, y as usize)).to_be_bytes();
        green.saturating_sub(red.max(blue)) > 40
    });
}

/// Whether a row is outlined in yellow, as one in conflict is.
fn is_flagged(window: &Window, row: usize) -> bool {
    let (x, y) = MARKING.hole(row, 0);
    let [_, red, green, blue] = window.pixel((x as usize - 79, y as usize)).to_be_bytes();
    red > 200 && green > 160 && blue < 130
}

#[track_caller]
fn wait_for_save(user: &User, part: &str) {
    wait_until(&format!("a save with `{part}`"), || {
        user.autosave("codebreaker").contains(part)
    });
}

/// Gives `guess`, in `row`, the marks that it earns against `secret`. Returns the row as text.
fn mark(user: &User, window: &Window, row: usize, guess: &str, secret: &str) -> String {
    let marks = &user.json(&["codebreaker", "mark", secret, guess])[0];
    wait_for_green(window, MARKING.ok(row));
    for (column, kind) in ["exact", "near"].into_iter().enumerate() {
        window.click(MARKING.key(column, marks[kind].as_u64().unwrap()));
    }
    window.click(MARKING.ok(row));
    let clue = format!("{guess}={},{}", marks["exact"], marks["near"]);
    wait_for_save(user, &clue);
    clue
}

/// What the computer guesses after `clues`, according to the `next` tool.
fn next(user: &User, clues: &[String]) -> String {
    let mut arguments = vec!["codebreaker", "next"];
    arguments.extend(clues.iter().map(String::as_str));
    user.json(&arguments)[0]["guess"].as_str().unwrap().into()
}

#[test]
fn a_game_is_won_by_mouse_alone_across_a_kill() {
    let user = User::new();
    let mut window = play(&user, "break");
    let secret = wait_for("the secret", || {
        let save = user.autosave("codebreaker");
        Some(save.split_once("secret = \"")?.1[..4].to_owned())
    });
    let miss = if secret == "1234" { "4321" } else { "1234" };
    for (row, guess) in [miss, &secret].into_iter().enumerate() {
        for (place, digit) in guess.chars().enumerate() {
            window.click(GUESSING.colour(digit));
            window.click(GUESSING.hole(row, place));
        }
        window.click(GUESSING.ok(row));
        wait_for_save(&user, &format!("{guess}="));
        drop(window);
        window = play(&user, "break");
        window.picture(&format!("codebreaker-{row}"));
    }
    let score = &user.scores("codebreaker", 1)[0];
    assert_eq!([&score["outcome"], &score["player"]], ["won", "tester"]);
    assert_eq!(score["metrics"]["guesses"].as_f64(), Some(2.0));
    assert_eq!(score["assisted"], false);
}

#[test]
fn a_wrong_mark_is_found_and_corrected_and_the_computer_wins() {
    const SECRET: &str = "1211";
    let user = User::new();
    let window = play(&user, "mark");
    let first = next(&user, &[]);
    let false_clue = mark(&user, &window, 0, &first, "6666");
    let second = next(&user, &[false_clue]);
    let true_clue = mark(&user, &window, 1, &second, SECRET);
    wait_until("both rows to be flagged", || {
        is_flagged(&window, 0) && is_flagged(&window, 1)
    });

    window.click(MARKING.hole(0, 0));
    let mut clues = vec![mark(&user, &window, 0, &first, SECRET), true_clue];
    wait_until("the flags to go", || !is_flagged(&window, 0));
    while !clues.last().unwrap().ends_with("=4,0") {
        let guess = next(&user, &clues);
        clues.push(mark(&user, &window, clues.len(), &guess, SECRET));
    }
    wait_for_save(&user, "1211=4,0");
    assert!(user.json(&["scores", "codebreaker"]).is_empty());
}

#[test]
fn the_computer_breaks_a_typed_code_while_the_player_watches() {
    let user = User::new();
    let window = play(&user, "watch");
    window.keys("6 5 5 2 Return");
    wait_for_save(&user, "6552=4,0");
}

#[test]
fn the_tools_search_inside_the_sandbox_and_explain_bad_input() {
    let user = User::new();
    let found = &user.json(&[
        "codebreaker",
        "strategy",
        "--method",
        "optimal",
        "--threads",
        "4",
    ])[0];
    assert_eq!([&found["total"], &found["worst"]], [5625, 6]);
    assert_contains(
        &user.fail(2, &["codebreaker", "mark", "12x4", "1234"]),
        "'x' is not a colour",
    );
    assert_contains(
        &user.fail(1, &["codebreaker", "next", "1111=0,0", "1111=1,0"]),
        "rows 1 and 2",
    );
}

#[test]
fn a_hint_outlines_its_row_before_it_gives_a_guess_that_can_be_undone() {
    let user = User::new();
    let window = play(&user, "break");
    window.open_dialog("g");
    window.type_text("2718");
    window.keys("Return 1 1 1 1 Return 2 h");
    let (x, y) = GUESSING.hole(0, 0);
    wait_until("a cyan outline", || {
        let [_, red, green, blue] = window.pixel((x as usize - 79, y as usize)).to_be_bytes();
        red < 130 && green.min(blue) > 180
    });
    wait_for_save(&user, "assisted = true");
    wait_for_save(&user, "draft = \"2...\"");
    window.picture("codebreaker-hint");
    window.keys("h");
    wait_until("a guess", || {
        !user.autosave("codebreaker").contains("draft = \"2...\"")
    });
    window.keys("ctrl+z");
    wait_for_save(&user, "draft = \"2...\"");
}

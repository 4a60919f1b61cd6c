use pegboard_puzzle::prelude::*;

use super::{drawn, size};
use crate::line::Mark;
use crate::position::Nonogram;
use crate::sheet::Lane;

type Game = Driver<Kit<Nonogram>>;

const HOUSE: &str = "..#.. .###. ##### .#.#. .#.#.";

fn house() -> Game {
    Kit::driver(drawn(HOUSE))
}

fn at(column: i16, row: i16) -> (f32, f32) {
    (f32::from(column) + 0.5, f32::from(row) + 0.5)
}

fn pointer(at: (f32, f32), button: Button) -> Pointer {
    Pointer::new(at, button, Modifiers::NONE)
}

fn cross(game: &mut Game, from: (f32, f32), to: (f32, f32)) {
    game.input(Input::Press(pointer(from, Button::Secondary)));
    game.input(Input::Release(pointer(to, Button::Secondary)));
}

fn row(game: &Game, row: usize) -> String {
    let sheet = &game.game().position().sheet;
    let symbol = |column| match sheet.rows[row].get(column) {
        Mark::Blank => '.',
        Mark::Filled => '#',
        Mark::Crossed => 'x',
    };
    (0..sheet.width()).map(symbol).collect()
}

/// Whether each number of a clue is faded, which is to say not bold.
fn faded(game: &Game, lane: Lane) -> Vec<bool> {
    let numbers = game.shapes(game.item(("clue", lane)).unwrap());
    numbers.map(|it| *it != it.clone().bold()).collect()
}

#[test]
fn the_mouse_wins() {
    let mut game = house();
    game.click(at(2, 0));
    game.drag([at(3, 1), at(1, 1)]);
    game.drag([at(0, 2), at(2, 3), at(40, 1)]);
    game.drag([at(1, 4), at(1, 3)]);
    cross(&mut game, at(0, 0), at(1, 0));
    assert!(game.scores().is_empty() && game.item("picture").is_none());
    game.drag([at(3, 3), at(3, 4)]);
    assert!(game.scores()[0].is_ranked() && game.item("picture").is_some());
}

#[test]
fn the_keyboard_wins() {
    let mut game = house();
    game.press("Right Space Right Right Enter Down Left Shift+Right Shift+Right Enter");
    assert_eq!([row(&game, 0), row(&game, 1)], ["x.#..", ".###."]);
    game.press("Shift+Left Delete");
    assert_eq!(row(&game, 1), ".#...");
    game.press("Ctrl+Z Down Shift+Left Shift+Left Enter Right Right Right Right Enter Left");
    game.press("Shift+Down Shift+Down Enter Left Left Shift+Up Enter");
    assert!(game.scores()[0].is_ranked());
}

#[test]
fn a_drag_shows_its_length_and_is_one_move() {
    let mut game = house();
    let shows_4 = |game: &Game| game.texts().iter().filter(|it| **it == "4").count();
    let clues = shows_4(&game);
    game.input(Input::Press(pointer(at(0, 2), Button::Primary)));
    game.input(Input::Drag(pointer(at(3, 3), Button::Primary)));
    assert_eq!((shows_4(&game), &*row(&game, 2)), (clues + 1, "....."));
    game.input(Input::Release(pointer(at(3, 3), Button::Primary)));
    assert_eq!((shows_4(&game), &*row(&game, 2)), (clues, "####."));
    game.press("Ctrl+Z");
    assert_eq!(row(&game, 2), ".....");

    game.input(Input::Press(pointer(at(0, 2), Button::Primary)));
    game.press("Escape");
    game.input(Input::Release(pointer(at(3, 2), Button::Primary)));
    assert_eq!(row(&game, 2), ".....");
}

#[test]
fn a_drag_spares_other_marks_unless_it_starts_on_one() {
    let mut game = house();
    game.click(at(2, 0));
    cross(&mut game, at(0, 0), at(4, 0));
    assert_eq!(row(&game, 0), "xx#xx");
    game.drag([at(1, 0), at(3, 0)]);
    assert_eq!(row(&game, 0), "x...x");
}

#[test]
fn clues_fade_and_warn_by_the_marks_alone() {
    let (mut game, lane) = (house(), Lane::Row(3));
    game.click(at(2, 3));
    assert_eq!(faded(&game, lane), [false, false], "it may be either run");
    cross(&mut game, at(3, 3), at(4, 3));
    assert_eq!(
        faded(&game, lane),
        [false, true],
        "though that is not the solution"
    );
    game.click(at(1, 3));
    let mut warning = game.shapes(game.item(("warning", lane)).unwrap());
    assert!(warning.next().is_some() && game.texts().contains(&"!"));
    assert_eq!(game.message(), "The marks in row 4 do not fit its clue.");
}

#[test]
fn a_hint_takes_back_wrong_marks_and_then_gives_reasons() {
    let mut game = house();
    game.click(at(0, 0));
    game.press("H");
    assert_eq!(
        game.message(),
        "The filled cell in row 1, column 1 is wrong. Take it back."
    );
    cross(&mut game, at(0, 2), at(1, 2));
    game.press("H");
    assert_eq!(game.message(), "These 3 marks are wrong. Take them back.");
    game.press("H H");
    assert_eq!([row(&game, 0), row(&game, 2)], [".....", "....."]);
    assert!(game.message().starts_with("Row 3 is just long enough"));
    game.press("Enter H");
    assert!(game.message().starts_with("Column 1 has all that its clue"));
    game.press("H H H H");
    assert_eq!(
        game.message(),
        "Row 2 needs 3 filled cells, and has only 3 without a cross."
    );
    while game.scores().is_empty() {
        game = game.relaunch();
        game.press("H H");
    }
    assert!(game.scores()[0].assisted);
}

#[test]
fn little_is_sent_on_the_largest_board() {
    let mut game = Game::with(size(30, 30), 1).unwrap();
    game.finish_jobs();
    game.input(Input::Hover(pointer(at(3, 3), Button::None)));
    assert_eq!(game.items_sent(), 2);
    game.input(Input::Press(pointer(at(3, 3), Button::Primary)));
    for column in 4..20 {
        game.input(Input::Drag(pointer(at(column, 3), Button::Primary)));
        assert_eq!(game.items_sent(), 4);
    }
    game.input(Input::Release(pointer(at(19, 3), Button::Primary)));
    game.press("Down Space");
    assert!(game.items_sent() <= 5);
}

#[test]
fn a_damaged_save_is_refused_and_the_game_goes_on() {
    let mut game = house();
    game.click(at(2, 0));
    let save = game.save().to_owned();
    for (sound, damaged, cause) in [
        ("[2]}", "[25]}", "no cell 25"),
        ("filled", "painted", "moves are damaged"),
        ("#####", "####.", "row 3"),
        ("solution", "picture", "puzzle is damaged"),
    ] {
        let refusal = game.restore(&save.replace(sound, damaged)).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
        assert_eq!(row(&game, 0), "..#..");
    }
}

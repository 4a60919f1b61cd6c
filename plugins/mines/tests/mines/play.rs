//! Playing by mouse and by keyboard.

use crate::oracle::Field;
use crate::*;

type Player = Driver<Kit<Mines>>;

/// A game whose bottom row is still covered.
fn wall() -> Player {
    let mut driver = Kit::<Mines>::driver(drawn(&[".....", ".....", ".....", ".....", ".*.*."]));
    driver.click((0.5, 0.5));
    driver
}

fn flag(driver: &mut Player, at: impl Into<Point>) {
    driver.click_with(at, Button::Secondary, Modifiers::default());
}

fn pointer(x: f32, y: f32) -> Pointer {
    Pointer::new((x, y), Button::Primary, Modifiers::default())
}

fn outcomes(driver: &Player) -> Vec<Outcome> {
    driver.scores().iter().map(|it| it.outcome).collect()
}

#[test]
fn the_mouse_wins_on_every_grid_from_any_start_and_the_rest_is_flagged() {
    for grid in GRIDS {
        let (dealt, cells) = (deal(grid, [9, 9, 15], 3), geometry(grid, [9, 9, 15]));
        let field = Field::read(&begin(&dealt, cells.center(0)).1);
        let mut driver = Kit::<Mines>::driver(dealt);
        driver.click(cells.center(0));
        driver = driver.relaunch();
        for cell in cells.cells().filter(|&it| !field.mines[it]) {
            driver.click(cells.center(cell));
        }
        assert_eq!(outcomes(&driver), [Outcome::Won]);
        assert_eq!(driver.status("Mines left"), "0");
    }
}

#[test]
fn the_keyboard_wins_on_every_grid() {
    for grid in GRIDS {
        let dealt = deal(grid, [9, 9, 15], 4);
        let field = Field::read(&begin(&dealt, geometry(grid, [9, 9, 15]).center(0)).1);
        let mut driver = Kit::<Mines>::driver(dealt);
        driver.press(&"Up Left ".repeat(9));
        for row in field.mines.chunks(9) {
            for &is_mine in row {
                driver.press(if is_mine {
                    "Space Right"
                } else {
                    "Enter Right"
                });
            }
            driver.press(&format!("{}Down", "Left ".repeat(8)));
        }
        assert_eq!(outcomes(&driver), [Outcome::Won]);
    }
}

#[test]
fn keys_flag_and_open_several_cells_at_once() {
    let mut driver = wall();
    driver.press("Down Down Down Down Down Right F Right Right Shift+Up Space");
    assert_eq!(driver.status("Mines left"), "0");
    driver.press("Down Right Shift+Left Shift+Left Shift+Left Shift+Left Enter");
    assert_eq!(outcomes(&driver), [Outcome::Won]);
}

#[test]
fn a_chord_needs_its_flags_and_a_flag_guards_its_cell() {
    let mut driver = wall();
    driver.click((1.5, 3.5));
    assert_eq!(
        driver.message(),
        "This 1 opens its cells once it touches 1 flag. It touches 0."
    );
    flag(&mut driver, (1.5, 4.5));
    assert_eq!(driver.status("Mines left"), "1");
    driver.click((1.5, 4.5));
    assert_eq!(
        driver.message(),
        "That cell has a flag. Take it off to open it."
    );
    driver.click((1.5, 3.5));
    assert_eq!(driver.texts(), ["1", "1", "2", "1", "1", "1", "2"]);
}

#[test]
fn a_loss_shows_one_mine_and_can_be_undone() {
    let mut driver = wall();
    flag(&mut driver, (0.5, 4.5));
    driver.click((1.5, 3.5));
    assert_eq!(outcomes(&driver), [Outcome::Lost]);
    let looks = |x| {
        let items = driver.items().into_iter();
        let here = items.filter(|it| it.pose.at.distance(Point::new(x, 4.5)) < 0.1);
        Vec::from_iter(here.map(|it| (it.drawing.clone(), it.pose.opacity)))
    };
    assert_eq!(looks(3.5), looks(4.5));
    assert_ne!(looks(1.5), looks(4.5));
    driver.press("Ctrl+Z");
    for x in [2.5, 4.5] {
        driver.click((x, 4.5));
    }
    flag(&mut driver, (0.5, 4.5));
    driver.click((0.5, 4.5));
    assert_eq!(driver.game().position().outcome(), Some(Outcome::Won));
    assert_eq!(outcomes(&driver), [Outcome::Lost]);
}

#[test]
fn only_the_cells_that_change_are_sent() {
    let mut driver = wall();
    driver.input(Input::Hover(pointer(2.5, 4.5)));
    assert_eq!(driver.items_sent(), 0);
    driver.input(Input::Press(pointer(2.5, 4.5)));
    assert_eq!(driver.items_sent(), 1, "the tile is pressed");
    driver.input(Input::Drag(pointer(2.5, 3.5)));
    assert_eq!(driver.items_sent(), 2, "so are the others round the number");
    driver.input(Input::Release(pointer(9.0, 9.0)));
    assert_eq!(driver.items_sent(), 3, "all rise, and none opens");
    flag(&mut driver, (0.5, 4.5));
    assert_eq!(driver.items_sent(), 1);
    flag(&mut driver, (1.5, 4.5));
    assert_eq!(driver.items_sent(), 3, "two numbers have too many flags");
}

#[test]
fn an_opening_ripples_out_from_the_click() {
    let driver = wall();
    let lifted = driver
        .items()
        .into_iter()
        .filter(|it| it.pose.opacity == 0.0 && it.pose.at.y < 1.0);
    let delays = Vec::from_iter(lifted.map(|it| it.motion.delay));
    assert_eq!(delays, [0, 22, 44, 66, 88]);
}

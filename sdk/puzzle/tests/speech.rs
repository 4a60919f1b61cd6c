//! What the kit makes of the names of cells.

use pegboard_puzzle::prelude::*;
use pegboard_puzzle::sdk::speech::MAX_REGIONS;

/// Touching a lamp flips it and the one before.
#[derive(Clone)]
struct Lamps {
    grid: Grid,
    lit: Vec<bool>,
}

impl Puzzle for Lamps {
    type Deal = usize;
    type Move = usize;
    type Cursor = GridCursor;

    fn deal(_: &Settings, _: &mut impl Rng) -> Option<usize> {
        Some(4)
    }

    fn start(&side: &usize) -> Result<Self> {
        let (grid, lit) = (Grid::squares(side, side), vec![false; side * side]);
        Ok(Self { grid, lit })
    }

    fn interpret(&self, input: &Input, cursor: &mut GridCursor, _: &Settings) -> Option<usize> {
        cursor.gesture(input, &self.grid)?.click()
    }

    fn apply(&mut self, &cell: &usize) -> Result {
        self.lit[cell.checked_sub(1).ok_or("No lamp is before it.")?] ^= true;
        self.lit[cell] ^= true;
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn draw(&self, scene: &mut Scene, _: &GridCursor, _: &Settings) {
        scene.bounds(self.grid.bounds());
    }

    fn describe(&self, cursor: &GridCursor) -> Description {
        let name = |cell: usize| if self.lit[cell] { "Lit" } else { "Dark" }.into();
        Description::new(&self.grid, cursor.cell(), name)
    }

    fn hint(&self) -> Option<Hint<usize>> {
        Some(
            Hint::new(5, "Try this.")
                .at(&self.grid, [5])
                .because(&self.grid, 0..15),
        )
    }
}

fn listening(side: usize) -> Driver<Kit<Lamps>> {
    let mut game = Kit::<Lamps>::driver(side);
    game.listen();
    game
}

fn current(game: &Driver<Kit<Lamps>>) -> &str {
    &game.regions().iter().find(|it| it.current).unwrap().label
}

#[test]
fn what_changes_is_announced_but_for_the_cursor_s_cell() {
    let mut game = listening(4);
    for (keys, heard, cell) in [
        ("Left", "Dark, row 1, column 1.", "Dark, row 1, column 1"),
        ("Enter", "", "Dark, row 1, column 1"),
        ("Right", "", "Dark, row 1, column 2"),
        ("Enter", "Lit, row 1, column 1.", "Lit, row 1, column 2"),
        ("Ctrl+Z", "Dark, row 1, column 1.", "Dark, row 1, column 2"),
    ] {
        game.press(keys);
        assert_eq!((&*game.heard(), current(&game)), (heard, cell), "{keys}");
    }
    game.press(&"Enter Down ".repeat(4));
    game.heard();
    game.press("Ctrl+R");
    assert_eq!(game.heard(), "8 cells have changed.");
}

#[test]
fn a_hint_lists_its_cells_and_then_what_it_changed() {
    let mut game = listening(4);
    game.press("H");
    let heard = game.heard();
    assert!(heard.starts_with("Marked: Dark, row 2, column 2. Tinted: Dark, row 1, column 1; "));
    assert!(heard.ends_with("row 3, column 4; and 3 more."));
    game.press("H");
    assert_eq!(game.heard(), "Lit, row 2, column 1. Lit, row 2, column 2.");
}

#[test]
fn a_huge_grid_gives_the_part_round_the_cursor() {
    let mut game = listening(100);
    game.click((70.5, 60.5));
    assert_eq!(current(&game), "Lit, row 61, column 71");
    assert_eq!(game.regions().len(), MAX_REGIONS);
    let near = Rect::around((70.5, 60.5), 51.0, 51.0);
    assert!(
        game.regions()
            .iter()
            .all(|it| near.contains(it.rect.center()))
    );
}

#[test]
fn a_hidden_board_is_not_read() {
    let mut game = listening(4);
    game.press("Right");
    game.input(Input::FocusLost);
    assert_eq!((game.regions().len(), current(&game)), (1, "Paused"));
    game.input(Input::FocusGained);
    assert_eq!(game.regions().len(), 16);
}

use pegboard_puzzle::prelude::*;

use super::drawn;
use crate::position::Nonogram;

#[test]
fn a_clue_is_heard_on_entering_its_line_when_it_changes_and_on_request() {
    let mut game = Kit::<Nonogram>::driver(drawn("..#.. .###. ##### .#.#. .#.#."));
    game.listen();
    assert_eq!(game.regions().len(), 35);
    for (keys, heard) in [
        ("Right", "Blank, row 1, column 1. Row 1: 1. Column 1: 1."),
        ("Right", "Column 2: 4."),
        ("Enter", "Row 1: 1, done."),
        ("Down", "Row 2: 3."),
        ("Space", "Column 2: 4, does not fit."),
        ("Ctrl+L", "Row 2: 3. Column 2: 4, does not fit."),
        ("Ctrl+R", "Blank, row 1, column 2. Row 1: 1. Column 2: 4."),
    ] {
        game.press(keys);
        assert_eq!(game.heard(), heard, "{keys}");
    }
}

//! Sokoban with rules of its own. They are in rules.rs: change them into yours.

#![forbid(unsafe_code)]

mod rules;

use pegboard_sokoban::{Edition, Rules, Sokoban, Squares, Tiling, export};

use rules::Pits;

impl Edition for Pits {
    /// Any tiling will do.
    const TILING: &dyn Tiling = &Squares;
    const RULES: Option<&dyn Rules> = Some(&Pits);
    const COLLECTIONS: &[&str] = &[include_str!("../levels.sok")];
}

export!(Sokoban<Pits>);

#[test]
fn the_levels_are_sound() {
    pegboard_sokoban::check::<Pits>();
}

#[test]
fn the_player_cannot_walk_into_a_pit() {
    let mut driver = pegboard_sokoban::Driver::<Sokoban<Pits>>::start();
    driver.press("Down Right Right Right");
    assert_eq!(driver.message(), "You would fall into the pit.");
}

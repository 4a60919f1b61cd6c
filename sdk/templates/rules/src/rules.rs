//! Nobody can cross a pit until a crate has filled it.

use pegboard_sokoban::{Ground, Obstacle, Rules, State};

/// Its symbol in a level, its name in the editor, and its look.
const PIT: Ground = Ground::new('%', "Pit")
    .colors(0x4A4238, 0x0D0F14)
    .lines(&[&[[-0.6, 0.6], [-0.6, -0.6], [0.6, -0.6]]]);

/// A crate that is pushed into a pit is gone, and leaves floor.
pub struct Pits;

impl Rules for Pits {
    /// As a level file's `Game:` line spells it.
    fn name(&self) -> &'static str {
        "Pitoban"
    }

    fn help(&self) -> &'static str {
        "You cannot cross a pit until you have filled it with a spare crate."
    }

    /// List these in plugin.toml too.
    fn extensions(&self) -> &'static [&'static str] {
        &["psb"]
    }

    fn grounds(&self) -> &'static [Ground] {
        &[PIT]
    }

    /// Undo, the mouse, hints and the solver all follow from this.
    fn step(&self, state: &mut State, letter: char) -> Result<(), Obstacle> {
        let pushed = state.walk_or_push(letter)?;
        if state.is(state.player(), &PIT) {
            return Err(Obstacle::Rule("you would fall into the pit"));
        }
        if let Some(cell) = pushed.filter(|&cell| state.is(cell, &PIT)) {
            state.remove_crate(cell)?;
            state.set_ground(cell, None)?;
        }
        Ok(())
    }

    fn allows_spare_crates(&self) -> bool {
        true
    }
}

//! Makes a whole Pegboard game of a puzzle's rules and picture: implement [`Puzzle`], and export its [`Kit`].
//!
//! The kit does undo, redo and the timeline, restart, new game, game numbers, a puzzle of the day,
//! the clock, saves, results, hints, speech for a screen reader, dealing in a job, and a `generate` tool.
//!
//! ```
//! use pegboard_puzzle::prelude::*;
//!
//! /// A row of lamps. Touching one flips it and its neighbours; light them all.
//! #[derive(Clone)]
//! struct Lamps {
//!     grid: Grid,
//!     lit: [bool; 6],
//! }
//!
//! impl Puzzle for Lamps {
//!     type Deal = [bool; 6];
//!     type Move = usize;
//!     type Cursor = GridCursor;
//!
//!     fn deal(_: &Settings, rng: &mut impl Rng) -> Option<[bool; 6]> {
//!         Some(rng.random())
//!     }
//!
//!     fn start(&lit: &[bool; 6]) -> Result<Self> {
//!         Ok(Lamps { grid: Grid::squares(6, 1), lit })
//!     }
//!
//!     fn interpret(&self, input: &Input, cursor: &mut GridCursor, _: &Settings) -> Option<usize> {
//!         cursor.gesture(input, &self.grid)?.click()
//!     }
//!
//!     fn apply(&mut self, &lamp: &usize) -> Result {
//!         *self.lit.get_mut(lamp).ok_or("There is no such lamp.")? ^= true;
//!         self.grid.adjacent(lamp).iter().for_each(|&other| self.lit[other] ^= true);
//!         Ok(())
//!     }
//!
//!     fn outcome(&self) -> Option<Outcome> {
//!         (self.lit == [true; 6]).then_some(Outcome::Won)
//!     }
//!
//!     fn draw(&self, scene: &mut Scene, cursor: &GridCursor, _: &Settings) {
//!         scene.bounds(self.grid.bounds());
//!         for (lamp, &lit) in self.lit.iter().enumerate() {
//!             let color = if lit { Role::Accent } else { Role::Sunken };
//!             scene.add(Shape::circle(self.grid.center(lamp), 0.4).fill(color));
//!         }
//!         cursor.draw(scene, &self.grid);
//!     }
//! }
//!
//! # #[cfg(any())] // The macro reads plugin.toml, which this page does not have.
//! export!(Kit<Lamps>);
//!
//! // A test plays it without a window.
//! let mut driver = Kit::<Lamps>::driver([false; 6]);
//! driver.click((1.5, 0.5));
//! driver.click((4.5, 0.5));
//! assert_eq!(driver.scores()[0].outcome, Outcome::Won);
//! ```
//!
//! Drawing, settings and the crate's layout are as for any game: see [`sdk`].

#![forbid(unsafe_code)]

mod action;
mod clock;
mod cursor;
mod dealing;
mod description;
mod digits;
mod grid;
mod hint;
mod history;
mod kit;
mod number;
mod puzzle;
mod round;
mod saved;
mod tool;
mod worded;

pub use cursor::{Gesture, GridCursor, Stroke};
pub use description::Description;
pub use digits::digit_pad;
pub use grid::Grid;
pub use hint::Hint;
pub use kit::Kit;
pub use pegboard_sdk as sdk;
pub use puzzle::Puzzle;
pub use saved::Saved;

sdk::messages!("de", "es", "ru", "zh");

/// What most puzzles need, for a glob import.
pub mod prelude {
    pub use pegboard_sdk::Driver;
    pub use pegboard_sdk::prelude::*;
    pub use pegboard_sdk::rand::Rng;
    pub use pegboard_sdk::rand::seq::{IndexedRandom as _, SliceRandom as _};

    pub use crate::{Description, Gesture, Grid, GridCursor, Hint, Kit, Puzzle, Stroke, digit_pad};
}

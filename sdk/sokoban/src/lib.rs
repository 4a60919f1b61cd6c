//! A whole Sokoban game for Pegboard, on any tiling and under any rules you describe.
//!
//! A plugin is a [`Tiling`], some levels, and any [`Rules`] of its own. It gets the board, every way
//! to move, the level library, the aids, the editor and the command-line tools from here.
//!
//! ```
//! use pegboard_sokoban::{Compass, Direction, Driver, Edition, Sokoban, Spot, Tiling};
//!
//! /// A floor of tall tiles, on which nothing moves but sideways.
//! struct Planks;
//!
//! impl Tiling for Planks {
//!     fn name(&self) -> &'static str {
//!         "Plankoban"
//!     }
//!
//!     fn extensions(&self) -> &'static [&'static str] {
//!         &["psb"]
//!     }
//!
//!     fn directions(&self) -> &'static [Direction] {
//!         const { &[Direction::new('l', Compass::West), Direction::new('r', Compass::East)] }
//!     }
//!
//!     fn step(&self, from: Spot, letter: char) -> Option<Spot> {
//!         Some(from.offset(0, if letter == 'l' { -1 } else { 1 }))
//!     }
//!
//!     fn polygon(&self, cell: Spot) -> Vec<[f32; 2]> {
//!         let (x, y) = (cell.column as f32, 1.5 * cell.row as f32);
//!         vec![[x, y], [x + 1.0, y], [x + 1.0, y + 1.5], [x, y + 1.5]]
//!     }
//! }
//!
//! impl Edition for Planks {
//!     const TILING: &dyn Tiling = &Planks;
//!     const COLLECTIONS: &[&str] = &["First steps\n\n######\n#@$ .#\n######"];
//! }
//!
//! # #[cfg(any())] // The macro reads plugin.toml, which this page does not have.
//! pegboard_sokoban::export!(Sokoban<Planks>);
//!
//! let mut driver = Driver::<Sokoban<Planks>>::start();
//! driver.press("Right Right");
//! assert_eq!(driver.scores().len(), 1);
//! ```
//!
//! The crate is laid out as any other plugin: see [`pegboard_sdk`]. Its `plugin.toml` lists the
//! game's own extensions, and then `sok`, `slc`, `txt`, `gz` and `zip`.

#![forbid(unsafe_code)]

mod about;
mod action;
mod app;
mod art;
mod browser;
mod check;
mod dealer;
mod edition;
mod editor;
mod errand;
mod inherit;
mod library;
mod play;
mod record;
mod speech;
mod symmetry;
mod tools;
mod words;
mod work;

pegboard_sdk::messages!("de", "es", "ru", "zh");

pub use check::check;
pub use edition::{Edition, Sokoban};
pub use pegboard_sdk::language::Catalog;
pub use pegboard_sdk::{Driver, export, messages};
pub use pegboard_sokoban_rules::{
    Cell, Compass, Direction, Extent, Ground, Obstacle, Rules, Spot, Squares, State, Tile, Tiling,
};

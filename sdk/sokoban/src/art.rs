//! Drawing a board from its tiling's polygons.

mod arrow;
mod backdrop;
pub mod geometry;
mod look;
mod mark;
mod outline;
mod palette;
mod pieces;
mod porter;
mod skin;

pub use arrow::arrow;
pub use backdrop::{Backdrop, Coat, Detail, grid, preview, preview_of, selection};
pub use look::Look;
pub use mark::Mark;
pub use outline::PATCH;
pub use pieces::Pieces;
pub use skin::Skin;

/// The scene's layers, from the back.
pub mod layer {
    pub const BACKDROP: u8 = 0;
    pub const DEAD_CELLS: u8 = 1;
    pub const REACH: u8 = 2;
    pub const CRATES: std::ops::Range<u8> = 3..100;
    pub const PLAYER: u8 = 100;
    pub const TAGS: u8 = 101;
    pub const CULPRITS: u8 = 102;
    pub const OVER: u8 = 103;

    /// The editor's, over the grid that is its backdrop.
    pub mod draft {
        pub const COATS: std::ops::Range<u8> = 1..100;
        pub const PIECES: std::ops::Range<u8> = 100..250;
        pub const GATES: u8 = 250;
        pub const BLOCK: u8 = 251;
        pub const OVER: u8 = 252;
    }
}

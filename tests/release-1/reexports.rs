//! What the first release's Sokoban kit passed on from other crates.

#[expect(unused_imports, reason = "that these paths exist is the test")]
use pegboard_sokoban::{Compass, Direction, Driver, Spot, Tiling, export};

fn main() {}

//! Mines on squares, hexagons and triangles, in which no field needs a guess.

#![forbid(unsafe_code)]

mod about;
mod art;
mod deal;
mod deduce;
mod hint;
mod lay;
mod palette;
mod plan;
mod position;
mod puzzle;

pub use deal::Deal;
pub use position::{Mines, Move};

pegboard_puzzle::sdk::messages!("de", "es", "ru", "zh");
pegboard_puzzle::sdk::export!(pegboard_puzzle::Kit<Mines>);

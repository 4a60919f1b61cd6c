//! Nonogram: fill cells so that each row and column has the runs that its clue lists.

#![forbid(unsafe_code)]

mod art;
mod brush;
mod cells;
mod deal;
mod deduce;
mod hint;
mod line;
mod picture;
mod position;
mod puzzle;
mod reason;
mod sheet;
mod speech;
#[cfg(test)]
mod tests;

/// The whole game.
pub type Game = pegboard_puzzle::Kit<position::Nonogram>;

pegboard_puzzle::sdk::messages!("de", "es", "ru", "zh");
pegboard_puzzle::sdk::export!(Game);

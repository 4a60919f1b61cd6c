//! Lanterns: touching one flips it and its neighbours, and the goal is to light them all.

#![forbid(unsafe_code)]

mod art;
mod pattern;
mod puzzle;
mod solve;
#[cfg(test)]
mod tests;

pegboard_puzzle::sdk::messages!("de", "es", "ru", "zh");
pegboard_puzzle::sdk::export!(pegboard_puzzle::Kit<puzzle::Lanterns>);

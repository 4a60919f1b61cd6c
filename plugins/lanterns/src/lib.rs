//! Lanterns: touching one flips it and its neighbours, and the goal is to light them all.

#![forbid(unsafe_code)]

mod art;
mod game;
mod grid;
mod puzzle;
mod solve;
#[cfg(test)]
mod tests;

pegboard_sdk::export!(game::Lanterns);

//! The saves and the game numbers of Mines.

#![no_main]

mod kit;

libfuzzer_sys::fuzz_target!(
    |text: &str| kit::play::<pegboard_puzzle::Kit<pegboard_mines::Mines>>(text)
);

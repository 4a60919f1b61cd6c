//! The saves and the game numbers of Nonogram.

#![no_main]

mod kit;

libfuzzer_sys::fuzz_target!(|text: &str| kit::play::<pegboard_nonogram::Game>(text));

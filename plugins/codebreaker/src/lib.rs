//! The code-breaker: find a hidden row of coloured pegs from the marks that each guess earns.
//!
//! A `Round` holds what has been played. The draft, its history, the marking, the clock, the coach and
//! the pointer each own their state, and `game` hands them input and acts on their events. `view`,
//! `speech` and `controls` read them through a `Turn`. The thinking is done by the `codebreaker-search`
//! crate.

#![forbid(unsafe_code)]

mod about;
mod action;
mod clock;
mod coach;
mod controls;
mod draft;
mod game;
mod history;
mod layout;
mod level;
mod marking;
mod number;
mod options;
mod pointer;
mod round;
mod seen;
mod speech;
mod stored;
mod target;
mod terms;
mod tools;
mod turn;
mod view;
mod words;

pub use game::Codebreaker;

pegboard_sdk::messages!("de", "es", "ru", "zh");
pegboard_sdk::export!(Codebreaker);

//! The rules, routing and level files, on every tiling.

mod corpus;
mod play;
mod properties;
mod reading;
mod refusing;

//! The rules, routing and level files, on every tiling.

mod archives;
mod corpus;
mod play;
mod properties;
mod prose;
mod reading;
mod refusing;
mod reverse;
mod samples;
mod variants;
mod writing;

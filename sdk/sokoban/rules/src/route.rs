//! Finding the moves that take the player or a crate somewhere.

mod walk;

pub use walk::{through_pushes, walk};

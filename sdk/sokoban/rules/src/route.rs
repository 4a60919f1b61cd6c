//! Finding the moves that take the player or a crate somewhere.

mod haul;
mod sides;
mod steer;
mod walk;

pub use haul::{Fewest, Haul};
pub use steer::{Steering, shoves, straight_push};
pub use walk::{through_pushes, walk};

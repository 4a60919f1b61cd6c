//! `pegboard plugin`, for authors.

mod check;
mod new;
mod pack;
mod versions;

pub use check::Check;
pub use new::New;
pub use pack::Pack;

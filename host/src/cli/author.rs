//! `pegboard plugin`, for authors.

mod check;
mod merge;
mod new;
mod pack;
mod sdk;
mod target;
mod versions;

pub use check::Check;
pub use merge::Merge;
pub use new::New;
pub use pack::Pack;
pub use sdk::Sdk;

//! `pegboard plugin`, for authors.

mod check;
mod new;
mod pack;
mod sdk;
mod versions;

pub use check::Check;
pub use new::New;
pub use pack::Pack;
pub use sdk::Sdk;

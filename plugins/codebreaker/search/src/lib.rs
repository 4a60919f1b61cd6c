//! Codes, marks and strategies for the code-breaker. Nothing here knows of drawing or of the SDK.
//!
//! ```
//! use codebreaker_search::{Method, Rules, strategy};
//!
//! let tree = strategy(Rules::CLASSIC, Method::Knuth, &|| false)?;
//! let tally = tree.replay(Rules::CLASSIC)?;
//! assert_eq!((tally.total(), tally.worst()), (5801, 5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`strategy`] plans a whole game. For a game under way, a [`Field`] holds the codes that are
//! still possible, [`deduce`] finds what the marks prove, [`advise`] picks the next guess and
//! [`review`] judges the past ones.
//! Searches run on the current rayon pool, and their results do not depend on its size.

#![forbid(unsafe_code)]

mod advice;
mod claim;
mod code;
mod deduction;
mod field;
mod heuristic;
mod known;
mod lanes;
mod mark;
mod optimal;
mod outlook;
mod review;
mod rules;
mod stop;
mod strategy;
mod symmetry;
mod tree;

pub use advice::{Advice, Basis, advise};
pub use claim::{Claim, Subject};
pub use code::{Code, CodeError, Colour};
pub use deduction::{Fact, deduce};
pub use field::{Field, conflict};
pub use known::known_total;
pub use mark::{Clue, Mark, MarkError};
pub use outlook::Outlook;
pub use review::{Verdict, review};
pub use rules::{Codes, Repeats, Rules, RulesError};
pub use stop::{SearchError, Stop};
pub use strategy::{Method, strategy};
pub use tree::{ReplayError, Tally, Tree};

pegboard_language::messages!("de", "es", "ru", "zh");

//! How a search ends without an answer.

use pegboard_language::t;

/// Asked often during a search, which gives up once the answer is `true`.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// Why a search has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum SearchError {
    #[error("{}", t!("stopped"))]
    Stopped,
    #[error("this game has {0} codes, too many to plan by this method")]
    TooLarge(usize),
    #[error("no strategy finds every code within a limit of {0}")]
    TooFewGuesses(usize),
    #[error("{}", t!("no-code"))]
    NoCode,
}

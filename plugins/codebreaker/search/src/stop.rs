//! How a search ends without an answer.

/// Asked often during a search, which gives up once the answer is `true`.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// Why a search has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum SearchError {
    #[error("the search was stopped")]
    Stopped,
    #[error("this game has {0} codes, too many to plan by this method")]
    TooLarge(usize),
    #[error("no strategy finds every code within a limit of {0}")]
    TooFewGuesses(usize),
    #[error("no code fits all of these marks")]
    NoCode,
}

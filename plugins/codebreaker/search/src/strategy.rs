//! Plans a whole game.

use crate::heuristic::{Chooser, Heuristic};
use crate::optimal::Search;
use crate::{Rules, Tree};

/// The most guesses that a whole game is planned over: six pegs of eight colours. No good guess
/// leaves more of those than a vector lane can count.
pub(crate) const MAX_CODES: usize = 1 << 18;

/// Asked often during a search, which gives up once the answer is `true`.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// How a strategy picks its guesses. Heuristics break ties in favour of a code that could be the
/// secret, and then of the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The fewest guesses in total over every secret.
    Optimal {
        /// The most guesses that any one secret may take.
        max_guesses: Option<usize>,
    },
    /// The guess whose largest part is smallest.
    Knuth,
    /// The guess that can earn the most different marks.
    Parts,
}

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

/// Searches for the strategy that `method` describes.
pub fn strategy(rules: Rules, method: Method, stop: Stop) -> Result<Tree, SearchError> {
    if rules.guesses().count() > MAX_CODES {
        return Err(SearchError::TooLarge(rules.guesses().count()));
    }
    let secrets = rules.secrets().list();
    let by_heuristic = |heuristic| {
        let chooser = Chooser::new(rules, rules.guesses().list());
        Tree::grow(&secrets, &[], &|secrets, played| {
            chooser.choose_after(heuristic, secrets, played, stop)
        })
    };
    match method {
        Method::Knuth => by_heuristic(Heuristic::WorstPart),
        Method::Parts => by_heuristic(Heuristic::MostParts),
        // Every game has two secrets, and `grow` does not ask about as few as two.
        Method::Optimal {
            max_guesses: Some(limit @ ..2),
        } => Err(SearchError::TooFewGuesses(limit)),
        Method::Optimal { max_guesses } => {
            let search = Search::new(rules, &secrets, max_guesses, stop)?;
            Tree::grow(&secrets, &[], &|secrets, played| {
                search.choose(secrets, played)
            })
        }
    }
}

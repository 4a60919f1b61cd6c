//! Plans a whole game.

use crate::heuristic::{Chooser, Heuristic};
use crate::optimal::Search;
use crate::{Rules, SearchError, Stop, Tree};

/// The most guesses that a whole game is planned over: six pegs of eight colours. No good guess
/// leaves more of those than a vector lane can count.
pub(crate) const MAX_CODES: usize = 1 << 18;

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

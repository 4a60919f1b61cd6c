//! The published totals, each checked by replaying the strategy against every secret.

use codebreaker_search::Repeats::{No, Yes};
use codebreaker_search::{Method, ReplayError, Rules, SearchError, Tally, known_total, strategy};

const OPTIMAL: Method = Method::Optimal { max_guesses: None };
/// Totals from here up take seconds to confirm.
const SLOW: usize = 20_000;

fn within(limit: usize) -> Method {
    let max_guesses = Some(limit);
    Method::Optimal { max_guesses }
}

fn tally(rules: Rules, method: Method) -> Tally {
    let tree = strategy(rules, method, &|| false).unwrap();
    tree.replay(rules).unwrap()
}

/// Searches each game with a known total that `wanted` accepts, and counts them.
fn confirm_known_totals(wanted: impl Fn(usize) -> bool) -> usize {
    let mut confirmed = 0;
    for rules in Rules::all() {
        if let Some(total) = known_total(rules).filter(|&total| wanted(total)) {
            assert_eq!(tally(rules, OPTIMAL).total(), total, "{rules}");
            confirmed += 1;
        }
    }
    confirmed
}

#[test]
fn koyama_and_lai() {
    let free = tally(Rules::CLASSIC, OPTIMAL);
    assert_eq!((free.total(), free.worst()), (5625, 6));
    let capped = tally(Rules::CLASSIC, within(5));
    assert_eq!((capped.total(), capped.worst()), (5626, 5));
}

#[test]
fn heuristics() {
    let knuth = tally(Rules::CLASSIC, Method::Knuth);
    assert_eq!(knuth.solved_in, [1, 6, 62, 533, 694]);
    assert_eq!(knuth.total(), 5801);
    assert_eq!(tally(Rules::CLASSIC, Method::Parts).total(), 5668);
    let large = Rules::new(5, 8, Yes).unwrap();
    assert_eq!(tally(large, Method::Parts).total(), 181_834);
}

#[test]
fn the_known_optima() {
    assert_eq!(confirm_known_totals(|total| total < SLOW), 33);
}

#[test]
#[ignore = "takes several seconds"]
fn the_largest_known_optima() {
    assert_eq!(confirm_known_totals(|total| total >= SLOW), 2);
}

#[test]
fn a_limit_that_cannot_be_kept_is_refused() {
    let tiny = Rules::new(2, 2, No).unwrap();
    for (rules, limit) in [(Rules::CLASSIC, 4), (Rules::CLASSIC, 0), (tiny, 1)] {
        let result = strategy(rules, within(limit), &|| false);
        assert_eq!(result, Err(SearchError::TooFewGuesses(limit)));
    }
}

#[test]
fn the_tree_does_not_depend_on_the_threads() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let search = || strategy(Rules::CLASSIC, OPTIMAL, &|| false).unwrap();
        pool.unwrap().install(search)
    };
    assert_eq!(on(1), on(4));
}

#[test]
fn a_search_can_be_stopped() {
    for method in [OPTIMAL, Method::Knuth] {
        let result = strategy(Rules::CLASSIC, method, &|| true);
        assert_eq!(result, Err(SearchError::Stopped));
    }
}

#[test]
fn a_game_too_large_for_memory_is_refused() {
    for (pegs, method) in [(5, OPTIMAL), (8, Method::Knuth)] {
        let result = strategy(Rules::new(pegs, 10, Yes).unwrap(), method, &|| false);
        assert!(matches!(result, Err(SearchError::TooLarge(_))));
    }
}

#[test]
fn replay_finds_a_missing_branch_and_an_illegal_guess() {
    let mut tree = strategy(Rules::CLASSIC, Method::Knuth, &|| false).unwrap();
    let strict = Rules::new(4, 6, No).unwrap();
    assert!(matches!(tree.replay(strict), Err(ReplayError::Illegal(_))));
    tree.next.pop_first();
    let missed = ReplayError::Missed("3333".parse().unwrap());
    assert_eq!(tree.replay(Rules::CLASSIC), Err(missed));
}

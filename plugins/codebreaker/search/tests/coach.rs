//! Counting, conflicts, advice and review.

use codebreaker_search::{
    Basis, Clue, Code, Field, Mark, Repeats, Rules, SearchError, Subject, advise, conflict, deduce,
    review,
};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

fn clues(text: &str) -> Vec<Clue> {
    text.split(' ').map(|clue| clue.parse().unwrap()).collect()
}

#[test]
fn counts_equal_a_plain_filter() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (pegs, colours) in [(2, 2), (4, 6), (5, 6), (8, 3), (3, 10)] {
        let games = Repeats::ALL.map(|repeats| Rules::new(pegs, colours, repeats));
        for rules in games.into_iter().flatten().cycle().take(30) {
            let secret = rules.secrets().random(&mut rng);
            let (mut left, mut clues) = (rules.secrets().list(), Vec::new());
            for _ in 0..5 {
                assert_eq!(Field::new(rules, &clues).count(), left.len(), "{clues:?}");
                let clue = Clue::about(secret, rules.guesses().random(&mut rng));
                left.retain(|&code| clue.allows(code));
                clues.push(clue);
            }
        }
    }
}

#[test]
fn the_largest_game_is_counted_exactly() {
    let rules = Rules::new(8, 10, Repeats::Yes).unwrap();
    assert_eq!(Field::new(rules, &[]).count(), 100_000_000);
    let without_two = clues("11112222=0,0");
    assert_eq!(Field::new(rules, &without_two).count(), 8_usize.pow(8));
}

#[test]
fn a_conflict_names_only_the_rows_that_clash() {
    let rows = clues("1111=0,0 2233=1,0 4455=1,1 1111=1,0");
    assert_eq!(conflict(Rules::CLASSIC, &rows[..3]), None);
    assert_eq!(conflict(Rules::CLASSIC, &rows), Some(vec![0, 3]));
    let advice = advise(Rules::CLASSIC, &rows, None, &|| false);
    assert_eq!(advice, Err(SearchError::NoCode));
}

/// The guesses that following the advice takes, summed over `secrets`, and the most for one.
fn follow(secrets: &[Code], clues: &[Clue], limit: Option<usize>) -> (usize, usize) {
    let advice = advise(Rules::CLASSIC, clues, limit, &|| false).unwrap();
    assert_eq!(advice.remaining, secrets.len());
    let guess = advice.best.guess;
    let mut misses: Vec<_> = secrets.iter().copied().filter(|&s| s != guess).collect();
    misses.sort_by_key(|&secret| Mark::of(secret, guess));
    let parts = misses.chunk_by(|&a, &b| Mark::of(a, guess) == Mark::of(b, guess));
    parts.fold((secrets.len(), 1), |(total, worst), part| {
        let clues = [clues, &[Clue::about(part[0], guess)]].concat();
        let (rest, deepest) = follow(part, &clues, limit);
        (total + rest, worst.max(deepest + 1))
    })
}

#[test]
fn advice_move_by_move_adds_up_to_the_optimum() {
    let secrets = Rules::CLASSIC.secrets().list();
    assert_eq!(follow(&secrets, &[], Some(5)), (5626, 5));
    assert_eq!(follow(&secrets, &[], None), (5625, 6));
}

#[test]
fn a_limit_already_out_of_reach_is_dropped() {
    let wasted = clues("1111=0,0 1111=0,0 1111=0,0");
    let advice = advise(Rules::CLASSIC, &wasted, Some(5), &|| false).unwrap();
    assert_eq!(advice.basis, Basis::Optimal);
}

#[test]
fn advice_that_cannot_win_comes_with_the_best_guess_that_can() {
    let rows = clues("1112=3,0 1113=3,0");
    let advice = advise(Rules::CLASSIC, &rows, None, &|| false).unwrap();
    let rival = advice.rival.unwrap();
    assert_eq!((advice.best.possible, advice.best.worst), (false, 2));
    assert_eq!((rival.possible, rival.worst), (true, 3));
}

#[test]
fn advice_breaks_a_code_of_the_largest_game() {
    let rules = Rules::new(8, 10, Repeats::Yes).unwrap();
    let (secret, mut clues) = ("31415926".parse().unwrap(), Vec::<Clue>::new());
    while !clues.last().is_some_and(|clue| clue.wins()) {
        let advice = advise(rules, &clues, None, &|| false).unwrap();
        assert!(advice.remaining <= 2 || advice.basis == Basis::Sampled);
        clues.push(Clue::about(secret, advice.best.guess));
        assert!(clues.len() <= 12);
    }
}

#[test]
fn a_review_tells_a_weak_guess_from_bad_luck() {
    let rows = clues("1111=3,0 1112=4,0");
    let verdicts = review(Rules::CLASSIC, &rows, &|| false).unwrap();
    let first = verdicts[0];
    assert_eq!((first.before, first.after), (1296, 20));
    assert_eq!(first.best.guess.to_string(), "1123");
    assert_eq!(first.best.expected.round(), 185.0);
    assert_eq!(first.played.expected.round(), 512.0);
    assert!(first.luck() > 20.0);
    assert_eq!((verdicts[1].before, verdicts[1].after), (20, 0));
}

#[test]
fn a_fact_is_found_among_a_hundred_million_codes() {
    let rules = Rules::new(8, 10, Repeats::Yes).unwrap();
    let rows = clues("12345678=1,3 99999999=3,0");
    let fact = deduce(rules, &rows, &[], &|| false).unwrap().unwrap();
    let nine = Subject::Pegs(rows[1].guess.pegs()[0]);
    assert_eq!((fact.claim.subject, fact.claim.count), (nine, 3));
    assert_eq!((fact.claim.or_more, fact.rows), (false, vec![1]));
    assert_eq!(
        deduce(rules, &rows, &[], &|| true),
        Err(SearchError::Stopped)
    );
}

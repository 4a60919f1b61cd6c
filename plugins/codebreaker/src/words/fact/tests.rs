//! Holds the coach's sentences to brute force. They are read back from the English, and codes are
//! listed and marked here, so that nothing of the search is trusted.

use std::collections::BTreeSet;

use codebreaker_search::{Clue, Repeats, Rules, deduce};
use pegboard_sdk::rand::rngs::ChaCha8Rng;
use pegboard_sdk::rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::level::Level;

const GAMES: u64 = 10_000;
const NAMES: &str = "red blue yellow green purple white orange turquoise pink brown";
const HOLES: &str = "first second third fourth fifth sixth seventh eighth";

type Pegs = Vec<usize>;
type Test = Box<dyn Fn(&[usize]) -> bool>;

/// Every code of `rules`, with or without repeats.
fn codes(rules: Rules, repeating: bool) -> Vec<Pegs> {
    (0..rules.pegs()).fold(vec![vec![]], |starts, _| {
        let grown = starts.iter().flat_map(|start| {
            let next = (0..rules.colours()).filter(|it| repeating || !start.contains(it));
            next.map(|colour| [&start[..], &[colour]].concat())
        });
        grown.collect()
    })
}

/// The pegs in the right place, and in the wrong place.
fn mark(secret: &[usize], guess: &[usize]) -> (usize, usize) {
    let (mut exact, mut near, mut spare) = (0, 0, [0_i8; 10]);
    for place in 0..secret.len() {
        if secret[place] == guess[place] {
            exact += 1;
        } else {
            near += usize::from(spare[secret[place]] < 0);
            spare[secret[place]] += 1;
            near += usize::from(spare[guess[place]] > 0);
            spare[guess[place]] -= 1;
        }
    }
    (exact, near)
}

/// Reads a clause about a code, where “that row” is `row`. Returns its pattern, and a test of it.
fn read(clause: &str, row: Pegs) -> (String, Test) {
    let (mut pattern, mut colours, mut number, mut hole) = (Vec::new(), Vec::new(), 0, 0);
    for word in clause.split([' ', ',']) {
        let among = |words: &str| words.split(' ').position(|it| it == word);
        pattern.push(match (word, among(NAMES), among(HOLES), word.parse()) {
            ("" | "and", ..) => continue,
            ("are", ..) => "is",
            ("peg", ..) => "pegs",
            (_, Some(colour), ..) => (colours.push(colour), "COLOUR").1,
            (_, _, Some(place), _) => (hole = place, "NTH").1,
            (.., Ok(count)) => (number = count, "N").1,
            _ => word,
        });
    }
    pattern.dedup();
    let pattern = pattern.join(" ");
    let (named, colour) = (colours.len(), colours.first().copied());
    let used = move |code: &[usize]| colours.iter().filter(|it| code.contains(it)).count();
    let pegs = move |code: &[usize]| code.iter().filter(|&&it| Some(it) == colour).count();
    let marks = move |(exact, near)| exact + near;
    let test: Test = match &*pattern {
        "COLOUR is not in the code" => Box::new(move |code| used(code) == 0),
        "COLOUR is in the code" => Box::new(move |code| used(code) == named),
        "exactly N of COLOUR is in the code" => Box::new(move |code| used(code) == number),
        "at least N of COLOUR is in the code" => Box::new(move |code| used(code) >= number),
        "the code has exactly N COLOUR pegs" => Box::new(move |code| pegs(code) == number),
        "the code has at least N COLOUR pegs" => Box::new(move |code| pegs(code) >= number),
        "COLOUR is in the NTH hole" => Box::new(move |code| Some(code[hole]) == colour),
        "COLOUR is not in the NTH hole" => Box::new(move |code| Some(code[hole]) != colour),
        "exactly N of that row's pegs is in the right place"
        | "none of that row's pegs is in the right place" => {
            Box::new(move |code| mark(code, &row).0 == number)
        }
        "N of that row's pegs earned a mark" | "none of that row's pegs earned a mark" => {
            Box::new(move |code| marks(mark(code, &row)) == number)
        }
        "all of that row's pegs earned a mark" => {
            Box::new(move |code| marks(mark(code, &row)) == row.len())
        }
        "the code must have a colour that the row lacks" => {
            Box::new(move |code| code.iter().any(|it| !row.contains(it)))
        }
        _ => panic!("“{clause}” is not understood"),
    };
    (pattern, test)
}

/// Checks `sentence` against `secrets`, given a bit for each row that each of them fits. Returns
/// the patterns of its clauses.
fn check(sentence: &str, rows: &[Pegs], secrets: &[Pegs], fits: &[u32]) -> Vec<String> {
    let (source, clauses) = sentence.split_once(" that ").unwrap();
    let cited = source.split([' ', ',']).filter_map(|it| it.parse().ok());
    let cited: Vec<usize> = cited.map(|row: usize| row - 1).collect();
    let proof = cited.iter().fold(0, |bits, row| bits | 1 << row);
    let follows = |bits: u32, test: &Test| {
        let mut codes = secrets.iter().zip(fits);
        codes.all(|(code, fit)| fit & bits != bits || test(code))
    };
    let clauses = clauses.trim_end_matches('.').split(": ");
    let (patterns, tests): (_, Vec<_>) = clauses.map(|it| read(it, rows[cited[0]].clone())).unzip();
    let case = || format!("“{sentence}” after {rows:?}");
    for test in &tests {
        assert!(follows((1 << rows.len()) - 1, test), "false: {}", case());
        assert!(follows(proof, test), "not proved: {}", case());
    }
    for row in cited.iter().filter(|_| cited.len() > 1) {
        let others = proof & !(1 << row);
        assert!(!follows(others, &tests[0]), "a row to spare: {}", case());
    }
    patterns
}

/// Plays game `seed`, by turns wildly and with care, and checks a hint after every other row.
fn play(rules: Rules, secrets: &[Pegs], seed: u64) -> Vec<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let secret = &secrets[rng.random_range(0..secrets.len())];
    let (mut rows, mut clues, mut patterns) = (Vec::new(), Vec::<Clue>::new(), Vec::new());
    let (mut fits, mut told) = (vec![0_u32; secrets.len()], Vec::new());
    for row in 0..19 {
        let guess = if rng.random_bool(0.4) {
            let code = rules.guesses().random(&mut rng);
            code.pegs().iter().map(|peg| peg.index()).collect()
        } else {
            let left = (0..fits.len()).filter(|&it| fits[it] == (1 << row) - 1);
            let left: Vec<_> = left.collect();
            secrets[left[rng.random_range(0..left.len())]].clone()
        };
        if guess == *secret {
            break;
        }
        let earned = mark(secret, &guess);
        for (code, fit) in secrets.iter().zip(&mut fits) {
            *fit |= u32::from(mark(code, &guess) == earned) << row;
        }
        let digits: String = guess.iter().map(|it| ((it + 1) % 10).to_string()).collect();
        clues.push(
            format!("{digits}={},{}", earned.0, earned.1)
                .parse()
                .unwrap(),
        );
        rows.push(guess);
        if (row + seed) % 2 == 1 {
            continue;
        }
        let fact = deduce(rules, &clues, &told, &|| false).unwrap().unwrap();
        let sentence = super::fact(&fact, &clues);
        told.push(fact.claim);
        patterns.extend(check(&sentence, &rows, secrets, &fits));
    }
    patterns
}

#[test]
fn every_statement_is_true_of_each_code_left_and_follows_from_its_rows_alone() {
    let small = Rules::all().filter(|rules| rules.secrets().count() <= 7000);
    let presets = Level::ALL.map(|level| level.setup().rules);
    let weight = |rules: &Rules| (40_000 / rules.secrets().count().max(1300)).max(2);
    let shares = small.map(|rules| (rules, weight(&rules)));
    let shares: Vec<_> = shares
        .chain(presets.map(|it| (it, 30 * weight(&it))))
        .collect();
    let turns = shares.iter().enumerate();
    let turns: Vec<_> = turns.flat_map(|(at, it)| vec![at; it.1]).collect();
    let list = |&(rules, _): &(Rules, _)| codes(rules, rules.repeats() == Repeats::Yes);
    let secrets: Vec<_> = shares.iter().map(list).collect();
    let games = (0..GAMES).into_par_iter().flat_map_iter(|seed| {
        let at = turns[seed as usize % turns.len()];
        play(shares[at].0, &secrets[at], seed)
    });
    let patterns: BTreeSet<_> = games.collect();
    assert_eq!(patterns.len(), 14, "each kind is met: {patterns:#?}");
}

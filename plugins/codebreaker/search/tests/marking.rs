//! Codes, marks and rules, and what is said of bad ones.

use codebreaker_search::{Clue, Code, Mark, Repeats, Rules};

/// Marks as a person would: cross off the exact pegs, then each near peg with its partner.
fn naive(secret: Code, guess: Code) -> Mark {
    let mut mark = Mark::default();
    let (mut hidden, mut tried) = (Vec::new(), Vec::new());
    for (a, b) in secret.pegs().iter().zip(guess.pegs()) {
        if a == b {
            mark.exact += 1;
        } else {
            hidden.push(a);
            tried.push(b);
        }
    }
    for peg in tried {
        if let Some(partner) = hidden.iter().position(|&other| other == peg) {
            hidden.remove(partner);
            mark.near += 1;
        }
    }
    mark
}

#[test]
fn marking_equals_the_naive_definition_on_all_classic_pairs() {
    let codes = Rules::CLASSIC.secrets().list();
    assert_eq!(codes.len(), 1296);
    for &secret in &codes {
        for &guess in &codes {
            assert_eq!(Mark::of(secret, guess), naive(secret, guess));
        }
    }
}

#[test]
fn zero_is_the_tenth_colour() {
    let code: Code = "190".parse().unwrap();
    assert_eq!(code.pegs()[2].index(), 9);
    assert_eq!(code.to_string(), "190");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let clue = |text: &str| text.parse::<Clue>().unwrap_err().to_string();
    assert!(clue("12x4=1,0").contains("'x' is not a colour"));
    assert!(clue("123456789=1,0").contains("not 9"));
    assert!(clue("1234").contains("GUESS=EXACT,NEAR"));
    assert!(clue("1234=1").contains("not a mark"));
    assert!(clue("1234=200,200").contains("400 marks are too many for 4 pegs"));
    assert!(clue("1234=3,1").contains("cannot be in the wrong place"));

    let guesses = Rules::new(4, 6, Repeats::No).unwrap().guesses();
    let guess = |text: &str| guesses.check(text.parse().unwrap()).unwrap_err();
    assert!(guess("123").to_string().contains("has 3 pegs"));
    assert!(guess("1237").to_string().contains("colour 7"));
    assert!(guess("1232").to_string().contains("repeats colour 2"));

    let rules = Rules::new(5, 4, Repeats::No).unwrap_err();
    assert!(rules.to_string().contains("at least 5 colours, not 4"));
}

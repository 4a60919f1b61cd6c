//! `mark`, `strategy` and `next`.

use codebreaker_search::{Code, Mark, Rules};
use pegboard_sdk::tool::{Invocation, Usage};
use serde_json::{Value, json};

use super::*;

fn call(tool: &str, values: &[(&str, &str)]) -> Invocation {
    let add = |call: Invocation, &(name, value): &(&str, &str)| call.value(name, value);
    values.iter().fold(Invocation::new(tool), add)
}

fn record(call: Invocation) -> Value {
    let (printed, ended) = GameDriver::tool(call);
    ended.unwrap();
    serde_json::from_str(&printed).unwrap()
}

#[test]
fn mark_counts_exact_and_near() {
    let marked = record(call("mark", &[("secret", "10023"), ("guess", "12000")]));
    assert_eq!(marked, json!({"exact": 2, "near": 2}));
}

#[test]
fn the_printed_tree_replays_to_the_printed_total() {
    let found =
        record(call("strategy", &[("method", "optimal"), ("max-guesses", "5")]).flag("tree"));
    assert_eq!([&found["total"], &found["worst"]], [5626, 5]);
    let mut total = 0;
    for secret in Rules::CLASSIC.secrets().list() {
        let mut node = &found["tree"];
        loop {
            total += 1;
            let guess: Code = node["guess"].as_str().unwrap().parse().unwrap();
            if guess == secret {
                break;
            }
            node = &node["next"][Mark::of(secret, guess).to_string()];
        }
    }
    assert_eq!(total, 5626);
}

#[test]
fn strategy_takes_rules_and_threads() {
    let found = record(call(
        "strategy",
        &[
            ("method", "optimal"),
            ("repeats", "guesses"),
            ("threads", "1"),
        ],
    ));
    assert_eq!((&found["total"], found.get("tree")), (&json!(1435), None));
}

#[test]
fn next_helps_with_a_real_board() {
    assert_eq!(record(call("next", &[]))["remaining"], 1296);
    let advice = record(call(
        "next",
        &[
            ("row", "1111=3,0"),
            ("row", "2111=2,2"),
            ("row", "1211=2,2"),
            ("row", "1121=2,2"),
        ],
    ));
    assert_eq!(
        (&advice["guess"], &advice["remaining"]),
        (&json!("1112"), &json!(1))
    );
}

#[test]
fn bad_input_gets_a_sentence_and_the_right_status() {
    let refused = |tool, values: &[(&str, &str)], cause, usage| {
        let error = GameDriver::tool(call(tool, values)).1.unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(error.is::<Usage>(), usage, "{error}");
    };
    refused(
        "mark",
        &[("secret", "123"), ("guess", "1234")],
        "3 pegs",
        true,
    );
    refused(
        "mark",
        &[("secret", "12é4"), ("guess", "1234")],
        "not a colour",
        true,
    );
    refused(
        "next",
        &[("pegs", "5"), ("colours", "4"), ("repeats", "no")],
        "at least 5 colours",
        true,
    );
    refused("next", &[("row", "1234=3,1")], "wrong place", true);
    refused("next", &[("row", "1237=1,1")], "only 6 colours", true);
    refused("next", &[("row", "1111=0,1")], "marks of row 1.", false);
    refused(
        "next",
        &[
            ("row", "1111=0,0"),
            ("row", "2345=1,0"),
            ("row", "1111=1,0"),
        ],
        "rows 1 and 3",
        false,
    );
    refused(
        "strategy",
        &[("method", "optimal"), ("max-guesses", "4")],
        "No strategy",
        false,
    );
    refused(
        "strategy",
        &[("method", "parts"), ("max-guesses", "5")],
        "up to 6",
        false,
    );
    refused(
        "strategy",
        &[("method", "knuth"), ("pegs", "8")],
        "too many",
        false,
    );
}

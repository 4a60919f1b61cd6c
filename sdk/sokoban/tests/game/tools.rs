//! The command-line tools.

use pegboard_sdk::prelude::*;
use pegboard_sdk::tool::{Invocation, Usage};
use pegboard_sokoban::{Driver, Sokoban};
use serde_json::{Value, json};

use crate::sample::{SQUARES, Sample};

const FILE: &str = "Author: Ann\n\nOne\n#######\n#     #\n#@$ . #\n#######\n\nSolution\n2r\n\n\
    Saved game\nR*l\n\nReverse solution\n[]rr\n\nTwo\n#####\n#@$ #\n#####\n";

/// Runs a tool, written as on the command line, on some text.
pub fn run<const N: usize>(text: &str, line: &str) -> (String, Result) {
    let words: Vec<&str> = line.split(' ').collect();
    let start = Invocation::new(words[0]).file("file", File::new("a.txt", text));
    let given =
        |call: Invocation, pair: &[&str]| call.value(pair[0].trim_start_matches('-'), pair[1]);
    Driver::<Sokoban<Sample<N>>>::tool(words[1..].chunks(2).fold(start, given))
}

/// The lines of a tool that succeeds.
pub fn records<const N: usize>(text: &str, line: &str) -> Vec<Value> {
    let (printed, result) = run::<N>(text, line);
    result.unwrap();
    printed
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn levels_lists_every_level_with_its_fault() {
    let error = "line 19: crates and goals are unequal: 1 against 0";
    assert_eq!(
        records::<SQUARES>(FILE, "levels"),
        [
            json!({"level": 1, "title": "One", "author": "Ann", "crates": 1, "players": 1, "numbered": false, "error": null}),
            json!({"level": 2, "title": "Two", "author": "Ann", "crates": 1, "players": 1, "numbered": false, "error": error}),
        ]
    );
    let (_, result) = run::<SQUARES>("nothing", "levels");
    assert_eq!(
        result.unwrap_err().to_string(),
        "a.txt: there is no level in it."
    );
}

#[test]
fn verify_replays_each_stored_record() {
    let lines = records::<SQUARES>(FILE, "verify");
    let solution = json!({
        "level": 1, "title": "Solution", "solved": true, "path": "RR",
        "moves": 2, "pushes": 2, "runs": 1, "focus": 1, "error": null,
    });
    assert_eq!(
        (lines.len(), &lines[0], &lines[1]["solved"]),
        (3, &solution, &json!(false))
    );
    assert_eq!(
        (&lines[2]["path"], &lines[2]["solved"]),
        (&json!("[]rr"), &json!(false))
    );
    let reversed = &records::<SQUARES>(FILE, "verify --level 1 --moves [rr]LL")[0];
    assert_eq!(
        (&reversed["path"], &reversed["solved"]),
        (&json!("RR"), &json!(true))
    );
}

#[test]
fn verify_fails_on_an_illegal_move_but_not_on_an_unplayable_level() {
    let (printed, result) = run::<SQUARES>(FILE, "verify --level 1 --moves rd");
    assert!(printed.contains("move 2 ('d') is illegal") && result.is_err());
    assert_eq!(
        records::<SQUARES>(FILE, "verify --level 2 --moves r")[0]["solved"],
        false
    );
    assert!(run::<SQUARES>(FILE, "verify --level 3").1.is_err());
}

#[test]
fn route_gives_a_path_or_null() {
    let path = |to| {
        records::<SQUARES>(FILE, &format!("route --level 1 --crate 2,2 --to {to}"))[0]["path"]
            .clone()
    };
    assert_eq!(
        ["2,5", "1,2", "0,0"].map(path),
        [json!("RRR"), Value::Null, Value::Null]
    );
    let failure = |cell| {
        run::<SQUARES>(FILE, &format!("route --level 1 --crate {cell} --to 2,4"))
            .1
            .unwrap_err()
    };
    assert_eq!(failure("2,3").to_string(), "Level 1 has no crate at 2,3.");
    assert!(failure("two").is::<Usage>());
}

#[test]
fn convert_keeps_the_levels_in_every_format() {
    let essence = |text: &str| {
        let lines = records::<SQUARES>(text, "levels").into_iter();
        Vec::from_iter(
            lines.map(|line| json!([line["title"], line["author"], line["error"].is_null()])),
        )
    };
    for format in ["sok", "xsb", "slc"] {
        let (converted, _) = run::<SQUARES>(FILE, &format!("convert --to {format}"));
        assert_eq!(essence(&converted), essence(FILE));
        assert_eq!(converted.starts_with("<?xml"), format == "slc");
    }
}

#[test]
fn solve_gives_a_status_for_every_level() {
    let file = format!("{FILE}\nThree\n#####\n#$@.#\n#####");
    for line in ["solve --threads 1", "solve --optimal moves --time 5.5"] {
        let lines = records::<SQUARES>(&file, line);
        let statuses = Vec::from_iter(lines.iter().map(|line| &line["status"]));
        assert_eq!(statuses, ["solved", "unplayable", "unsolvable"]);
        assert_eq!(
            json!([lines[0]["path"], lines[0]["moves"], lines[0]["pushes"]]),
            json!(["RR", 2, 2])
        );
    }
    assert_eq!(
        records::<SQUARES>(FILE, "solve --level 1 --time 0")[0]["status"],
        "timeout"
    );
    for line in ["solve --time -1", "solve --time NaN", "solve --threads 0"] {
        assert!(
            run::<SQUARES>(FILE, line).1.unwrap_err().is::<Usage>(),
            "{line}"
        );
    }
}

#[test]
fn optimize_shortens_a_solution_and_refuses_anything_else() {
    let lines = records::<SQUARES>(FILE, "optimize --level 1 --moves udRlrR --for moves");
    assert_eq!(
        lines,
        [json!({"level": 1, "path": "RR", "moves": 2, "pushes": 2, "error": null})]
    );
    let (_, result) = run::<SQUARES>(FILE, "optimize --level 1 --moves R");
    assert_eq!(
        result.unwrap_err().to_string(),
        "The moves do not solve the level."
    );
}

#[test]
fn verify_fails_on_a_stored_letter_that_is_no_move() {
    let (_, result) = run::<SQUARES>("#####\n#@$.#\n#####\n\nSolution\nRxR", "verify");
    assert!(result.unwrap_err().to_string().contains("move 2 ('x')"));
}

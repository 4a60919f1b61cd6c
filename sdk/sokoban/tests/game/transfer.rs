//! Solutions coming in and going out.

use pegboard_sdk::prelude::*;
use pegboard_sdk::tool::{Invocation, Usage};
use serde_json::{Value, json};

use crate::lines::ROOM;
use crate::sample::{SQUARES, SampleGame, on_every_tiling};

on_every_tiling!(an_export_can_be_taken_as_mine_in_a_new_home);

type Squares = SampleGame<SQUARES>;

const OWN_SAVE: &str = "Mine\n\n#######\n#@$  .#\n#######\n\nSaveGame\nR*R\n";

fn file() -> File {
    let records = "\n\nLong\nudRRR\n\nShort\n3r\n\nAgain\nRRR\n\nHalf\nR*R\n\nWrong\nRRRR\n";
    File::new("a.sok", format!("Room\n{ROOM}{records}"))
}

fn counts(record: &Value) -> Value {
    json!(["levels", "solutions", "snapshots", "refused"].map(|key| &record[key]))
}

fn solutions<const N: usize>(game: &SampleGame<N>, text: &str) -> Vec<String> {
    let lines = game.run(Invocation::new("solutions").file("file", File::new("b.txt", text)));
    let describe = |it: &Value| json!([it["level"], it["name"], it["origin"], it["path"]]);
    lines
        .iter()
        .map(|it| describe(it).to_string().replace('"', ""))
        .collect()
}

#[test]
fn an_import_counts_and_names_what_does_not_replay_and_a_second_adds_nothing() {
    let mut game = Squares::new();
    let first = game.import(file());
    assert_eq!(counts(&first), json!([1, 2, 1, 1]));
    let problem = first["problems"][0].as_str().unwrap();
    assert!(
        problem.starts_with("a.sok · level 1 · Wrong: Move 4"),
        "{problem}"
    );
    assert!(
        game.export()
            .contains("Short\nRRR\nComment: Also named Again\n")
    );
    let kept = (game.records(""), game.shared_records(""));
    assert_eq!(counts(&game.import(file())), json!([0, 0, 0, 1]));
    assert_eq!((game.records(""), game.shared_records("")), kept);

    let elsewhere = format!("#####\n#@$.#\n#####\n\n  {}", ROOM.replace('\n', "\n  "));
    assert_eq!(
        solutions(&game, &elsewhere),
        ["[2,Short,imported,RRR]", "[2,Long,imported,udRRR]"]
    );
    game.open(Some(File::new("b.txt", elsewhere)), Some(2))
        .unwrap();
    assert_eq!(game.controls().status[0].note, "best 3");
    game.press("L");
    assert_eq!(
        game.sections()[1..],
        ["a: 1 of 1 solved", "b: 1 of 2 solved"]
    );
    assert_eq!(game.entry(2, 1).note, "Best 3/3");
    assert!(game.scores().is_empty());
}

#[test]
fn a_file_that_is_only_opened_solves_nothing_until_its_solutions_are_taken() {
    let mut game = Squares::new();
    game.open(Some(file()), None).unwrap();
    assert!(game.records("line/").is_empty());
    assert_eq!(
        game.controls().message.clone().unwrap().actions,
        ["take-solutions"]
    );
    game.command("take-solutions");
    game.finish_jobs();
    assert!(
        game.message().starts_with(
            "Took 2 solutions and 1 saved game as yours. 1 had the same moves as another. 1 would not replay. a.sok"
        )
    );
    assert_eq!(game.rows().len(), 3);

    let mut game = Squares::on(OWN_SAVE);
    game.command("take-solutions");
    game.finish_jobs();
    assert_eq!(game.moves(), "R*R");
}

#[test]
fn an_imported_saved_game_goes_on_and_is_won_without_help() {
    let mut game = Squares::new();
    game.import(File::new("own.sok", OWN_SAVE));
    game.open(Some(File::new("own.sok", OWN_SAVE)), None)
        .unwrap();
    assert_eq!(game.moves(), "R*R");
    game.press("Right Right");
    assert!(!game.scores()[0].assisted);
}

fn an_export_can_be_taken_as_mine_in_a_new_home<const N: usize>() {
    let mut game = SampleGame::<N>::new();
    game.paste("RlrR");
    game.command("optimize-moves");
    game.finish_jobs();
    game.press("N Left K");
    game.answer(Settings::new().with("name", "#### Half"));
    game.input(Input::FocusLost);
    let exported = game.export();

    let mut other = SampleGame::<N>::new();
    assert_eq!(
        counts(&other.import(File::new("all.sok", &*exported)))[1],
        2
    );
    assert_eq!(
        solutions(&other, &exported),
        [
            "[1,Solution 2/2,optimised,RR]",
            "[1,Solution 4/2,imported,RlrR]"
        ]
    );
    other.press("N");
    assert_eq!(
        (other.moves(), other.rows()[0].split(':').next().unwrap()),
        ("l", "#### Half")
    );
    other.press("P");
    assert_eq!(other.controls().status[0].note, "best 4");
}

#[test]
fn a_level_is_exported_after_its_collection_is_removed() {
    let mut game = Squares::on(&format!("Room\n{ROOM}"));
    game.press("Right Right Right L");
    game.choose(1, 0, Some("remove"));
    game.answer(Settings::new());
    assert!(game.export().contains(&format!("Room\n\n{ROOM}\n")));
    assert!(game.export().contains("Solution 3/3\nRRR"));
    assert_eq!(Squares::new().export(), "");
}

#[test]
fn a_few_characters_cannot_ask_for_endless_replays() {
    let huge = "\nSolution\nL4999998(rl)\n".repeat(30);
    let record = Squares::new().import(File::new("a.sok", format!("{ROOM}\n{huge}")));
    assert!(
        record["problems"][29]
            .as_str()
            .unwrap()
            .contains("which is the limit")
    );
}

#[test]
fn the_optimiser_goes_through_a_collection_and_keeps_its_gains() {
    let text = format!("{ROOM}\n\nSolution\nudRRR\n\n#####\n#@$.#\n#####\n\n{OWN_SAVE}");
    let optimize = || Invocation::new("optimize").file("file", File::new("a.sok", &*text));
    let game = Squares::new();
    let lines = game.run(optimize().value("for", "moves"));
    assert_eq!(
        lines,
        [json!({"level": 1, "path": "RRR", "moves": 3, "pushes": 3, "error": null})]
    );
    assert_eq!(solutions(&game, &text), ["[1,Solution,optimised,RRR]"]);
    assert_eq!(
        game.run(optimize().value("level", 2))[0]["error"],
        "it has no stored solution"
    );
    assert!(
        game.tool_beside(optimize().value("moves", "RRR"))
            .1
            .unwrap_err()
            .is::<Usage>()
    );

    let mut game = Squares::on(&text);
    game.command("take-solutions");
    game.finish_jobs();
    game.command("optimize-collection");
    game.answer(Settings::new().with("for", "moves"));
    assert!(game.controls().progress.is_some());
    game.finish_jobs();
    assert_eq!(
        game.message(),
        "Shortened 1 of 1 solution: 5 to 3 moves in all."
    );
    assert_eq!(game.rows()[0], "Solution: 3 moves · 3 pushes · optimised");
}

#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn corpus_solutions_import_follow_their_boards_and_survive_an_export() {
    let (original, xsokoban) = (corpus("Original_and_Extra.sok"), corpus("XSokoban.txt"));
    let paths = |game: &Squares, tool, file: &File| {
        // The first level has numbers, but its solutions are for the plain board.
        let call = Invocation::new(tool).file("file", file.clone());
        let printed = game.tool_beside(call.value("plain", "true")).0;
        let lines = printed
            .lines()
            .map(|it| serde_json::from_str::<Value>(it).unwrap());
        let wins = lines.filter(|it| it["solved"] != false);
        std::collections::BTreeSet::from_iter(
            wins.map(|it| (it["level"].as_u64(), it["path"].to_string())),
        )
    };
    let game = Squares::new();
    let accepted = paths(&game, "verify", &original);
    assert!(accepted.len() > 100);
    assert_eq!(game.import(original.clone())["solutions"], accepted.len());
    assert_eq!(paths(&game, "solutions", &original), accepted);

    let same: std::collections::BTreeSet<_> = paths(&game, "solutions", &xsokoban)
        .into_iter()
        .map(|it| it.0)
        .collect();
    game.import(xsokoban);
    let found = game.run(Invocation::new("find").value("text", "XSokoban"));
    let solved = found.iter().filter(|it| {
        it["solved"] == true && it["collection"].as_str().unwrap().contains("XSokoban")
    });
    assert!(same.len() > 10);
    assert_eq!(
        solved
            .map(|it| it["level"].as_u64())
            .collect::<std::collections::BTreeSet<_>>(),
        same
    );

    let other = Squares::new();
    assert_eq!(
        other.import(File::new("all.sok", game.export()))["refused"],
        0
    );
    assert_eq!(paths(&other, "solutions", &original), accepted);
}

#[test]
fn an_imported_solution_takes_the_place_of_the_solvers_with_the_same_moves() {
    let mut game = Squares::on(ROOM);
    game.press("Shift+H");
    game.finish_jobs();
    let helped = File::new("helped.sok", game.export());
    game.import(file());
    assert_eq!(game.import(helped)["solutions"], 0);
    assert_eq!(
        solutions(&game, ROOM),
        ["[1,Short,imported,RRR]", "[1,Long,imported,udRRR]"]
    );
}

#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn corpus_gains_are_kept_as_soon_as_they_are_shown() {
    let mut game = Squares::new();
    game.open(Some(corpus("Original_and_Extra.sok")), Some(2))
        .unwrap();
    game.command("take-solutions");
    game.finish_jobs();
    game.command("optimize-pushes");
    while !game
        .controls()
        .progress
        .as_ref()
        .unwrap()
        .label
        .contains("155 to 1")
    {
        std::thread::sleep(std::time::Duration::from_millis(20));
        game.input(Input::Tick);
    }
    let rows = SampleGame::<SQUARES>(game.relaunch()).rows();
    assert_eq!(
        rows.iter().filter(|it| it.ends_with("optimised")).count(),
        1
    );
}

fn corpus(name: &str) -> File {
    let folder = std::path::PathBuf::from(std::env::var_os("PEGBOARD_CORPUS").unwrap());
    File::new(
        name,
        std::fs::read(folder.join("square").join(name)).unwrap(),
    )
}

//! Numbered crates, teams, and games with rules of their own.

use pegboard_sdk::prelude::*;
use pegboard_sdk::tool::Invocation;
use pegboard_sokoban::{Driver, Edition, Rules, Sokoban, Squares, Tiling};
use pegboard_sokoban_testing::{Ice, Pits, Torus};

use crate::sample::{SQUARES, SampleGame, on_every_tiling};
use crate::tools::records;

on_every_tiling!(
    a_team_is_played_saved_and_undone,
    numbers_show_and_decide_the_win
);

const RELAY: &str = "##########\n#@$.#.$@ #\n##########";
const ROWS: &str = "########\n#@$ .  #\n#      #\n#  $ . #\n#      #\n########";
const SWAP: &str =
    "#######\n#     #\n#@$.  #\n#     #\n# $.  #\n#     #\n#######\nboxorder 1 2\ngoalorder 2 1\n";

fn a_team_is_played_saved_and_undone<const N: usize>() {
    let mut game = SampleGame::<N>::on(&SampleGame::<N>::spread(RELAY));
    game.press("Right");
    game.tap(1, 7);
    assert!(game.moves().starts_with("R{") && game.figures()[0] == "1");
    game.press("O");
    assert_eq!(game.moves().replace('*', "").split('{').next(), Some("R"));
    game.press("O");
    let mut game = SampleGame::<N>(game.relaunch());
    game.press("Left");
    assert_eq!(
        (game.scores().len(), game.figures()),
        (1, ["2", "2", "2", "2"])
    );
    assert!(game.rows()[0].contains("2 moves · 2 pushes"));
    game.press("U U");
    assert!(game.moves().starts_with("R*{"));
    game.input(Input::Seek { step: 2 });
    assert!(game.message().starts_with("Solved in 2 moves"));
}

fn numbers_show_and_decide_the_win<const N: usize>() {
    let rows = SampleGame::<N>::spread(ROWS);
    for (goals, wins) in [("7 8", 1), ("8 7", 0)] {
        let mut game = SampleGame::<N>::on(&format!("{rows}\nboxorder 7 8\ngoalorder {goals}"));
        assert_eq!(
            game.texts()
                .iter()
                .filter(|it| ["7", "8"].contains(it))
                .count(),
            4
        );
        for (row, from) in [(1, 2), (3, 3)] {
            game.tap(row, from);
            game.tap(row, from + 2);
        }
        assert_eq!(
            (game.scores().len(), game.status("Placed")),
            (wins, &*(2 * wins).to_string())
        );
    }
}

#[test]
fn a_numbered_level_is_also_a_plain_one_with_lines_of_its_own() {
    let mut game = SampleGame::<SQUARES>::on(SWAP);
    game.paste("RlddR");
    assert!(game.scores().is_empty());
    game.command("plain");
    assert_eq!((game.moves(), game.texts().len()), ("", 0));
    game.paste("RlddR");
    assert_eq!(game.scores().len(), 1);
    // This save is as the first release wrote it, which knew no numbers.
    assert!(!game.save().contains("boxorder"));
    let mut game = SampleGame::<SQUARES>(game.relaunch());
    assert!(game.message().starts_with("Solved"));
    game.command("plain");
    assert_eq!((game.moves(), game.status("Placed")), ("RlddR", "0"));
    assert!(game.relaunch().texts().contains(&"2"));
    let export = game.export();
    assert_eq!(
        (
            export.matches("boxorder: 1 2").count(),
            export.matches("RlddR").count()
        ),
        (1, 2)
    );
}

#[test]
fn moves_that_win_only_without_the_numbers_are_imported_for_the_plain_level() {
    let game = SampleGame::<SQUARES>::new();
    let file = File::new(
        "a.sok",
        format!("{SWAP}\nSolution\nRlddR\n\nSolution\nRurDDllddrUUluR"),
    );
    assert_eq!(game.import(file.clone())["solutions"], 2);
    let solutions = || Invocation::new("solutions").file("file", file.clone());
    let paths = |call| Vec::from_iter(game.run(call).iter().map(|it| it["moves"].clone()));
    assert_eq!(paths(solutions()), [15]);
    assert_eq!(paths(solutions().value("plain", "true")), [5]);
    let (export, _) = game.tool_beside(Invocation::new("export").value("plain", "true"));
    assert!(export.contains("RlddR") && !export.contains("boxorder"));
}

#[test]
fn the_tools_know_numbers_and_teams() {
    let run = |text: &str, line| records::<SQUARES>(text, line).remove(0);
    assert_eq!(run(SWAP, "levels")["numbered"], true);
    assert_eq!(run(RELAY, "levels")["players"], 2);
    assert_eq!(run(SWAP, "verify --moves RlddR")["solved"], false);
    assert_eq!(
        run(SWAP, "verify --moves RlddR --plain true")["solved"],
        true
    );
    assert_eq!(run(SWAP, "solve --optimal moves")["moves"], 15);
    let solved = run(RELAY, "solve");
    assert_eq!(
        (&solved["path"], &solved["moves"]),
        (&"R{rrrrr}L".into(), &2.into())
    );
    assert_eq!(
        run(RELAY, "optimize --level 1 --moves R{5r}rlL")["moves"],
        2
    );
}

#[test]
fn hints_win_a_numbered_level_and_a_teams() {
    for rows in [SWAP, RELAY] {
        win_by_hints(&mut SampleGame::<SQUARES>::on(rows));
    }
}

fn win_by_hints<E: Edition>(game: &mut Driver<Sokoban<E>>) {
    for _ in 0..20 {
        if game.scores().is_empty() {
            game.press("H");
            game.finish_jobs();
        }
    }
    assert_eq!(game.scores().len(), 1, "{}", game.message());
}

#[test]
fn a_crate_that_cannot_reach_its_own_goal_is_warned_of() {
    let mut game =
        SampleGame::<SQUARES>::on(SWAP.replace("#     #\n#@$.", "#  .  #\n#@$  ").as_str());
    game.paste("drU");
    assert!(
        game.message().contains("goal of its number"),
        "{}",
        game.message()
    );
}

#[test]
fn the_editor_paints_numbers_and_teammates() {
    let mut game = SampleGame::<SQUARES>::on(ROWS);
    game.press("Ctrl+E");
    game.answer(Settings::new().with("source", "current"));
    game.press("B 4");
    game.tap(1, 2);
    assert_eq!(
        game.message(),
        "Not playable yet: the marked crate needs a goal numbered 4."
    );
    game.press("G");
    game.tap(3, 5);
    game.press("Shift+P");
    game.tap(4, 1);
    let mut game = SampleGame::<SQUARES>(game.relaunch());
    game.press("Ctrl+Shift+E");
    let text = String::from_utf8(game.exports()[0].bytes.clone()).unwrap();
    assert!(
        text.contains("boxorder: 4 99\ngoalorder: 99 4") && text.matches('@').count() == 2,
        "{text}"
    );
}

/// The game whose rules and level are at this place in the lists below.
struct Own<const N: usize>;

impl<const N: usize> Edition for Own<N> {
    const TILING: &dyn Tiling = &Squares;
    const RULES: Option<&dyn Rules> = Some([&Ice as &dyn Rules, &Torus, &Pits][N]);
    const COLLECTIONS: &[&str] = &[[
        "########\n#@$~~. #\n#      #\n########",
        "#####\n-.#@$\n#####",
        "#######\n#@$%$.#\n#######",
    ][N]];
}

fn plays_by_mouse_and_by_hints<const N: usize>(clicks: &[i32], moves: &str) {
    let mut game = Driver::<Sokoban<Own<N>>>::start();
    for &column in clicks {
        game.click(SampleGame::<SQUARES>::at(1, column));
    }
    assert_eq!(game.scores().len(), 1, "{}", game.message());
    assert!(game.save().contains(&format!("moves = \"{moves}\"")));
    game.press("Home");
    let mut game = game.relaunch();
    game.press("End");
    assert!(game.message().starts_with("Solved"));
    assert!(game.controls().commands.iter().all(|it| it.id != "random"));
    win_by_hints(&mut Driver::<Sokoban<Own<N>>>::start());
}

#[test]
fn each_variant_is_won_by_the_mouse_and_by_hints() {
    plays_by_mouse_and_by_hints::<0>(&[2, 5], "R");
    plays_by_mouse_and_by_hints::<1>(&[4, 1], "RR");
    plays_by_mouse_and_by_hints::<2>(&[2, 3, 4, 5], "RrR");
}

#[test]
fn the_editor_paints_a_games_own_grounds() {
    let mut game = Driver::<Sokoban<Own<0>>>::start();
    game.press("Ctrl+E");
    game.answer(Settings::new().with("source", "current"));
    game.command("ground-~");
    for (row, column) in [(1, 2), (2, 2)] {
        game.click(SampleGame::<SQUARES>::at(row, column));
    }
    game.press("Ctrl+Shift+E");
    let File { name, bytes, .. } = &game.exports()[0];
    let text = String::from_utf8_lossy(bytes);
    assert!(
        name.ends_with(".isb")
            && text.contains("#@%~~. #\n# ~    #")
            && text.contains("Game: Iceoban")
    );
}

#[test]
fn a_level_whose_numbers_do_not_match_is_offered_without_them() {
    let broken = SWAP.replace("goalorder 2 1", "goalorder 2 3");
    let mut game = SampleGame::<SQUARES>::on(&format!("{RELAY}\n\n{broken}"));
    game.press("L");
    game.choose(1, 1, None);
    assert!(game.message().contains("numbers do not match"));
    game.command("as-plain");
    game.paste("RlddR");
    assert_eq!(game.scores().len(), 1);
    game.press("P");
    game.command("export-solutions");
    assert!(String::from_utf8_lossy(&game.exports()[0].bytes).contains("RlddR"));
}

#[test]
fn changing_player_and_back_leaves_no_line() {
    let mut game = SampleGame::<SQUARES>::on(RELAY);
    game.press("O O Right");
    assert_eq!((game.moves(), game.rows().len()), ("R", 0));
}

#[test]
fn a_crate_is_sent_by_whichever_player_can() {
    let mut game = SampleGame::<SQUARES>::on(RELAY);
    game.tap(1, 6);
    game.tap(1, 5);
    assert_eq!(game.moves(), "{rrrrrr}L");
}

#[test]
fn a_file_that_needs_a_games_rules_is_claimed_by_it() {
    let claim = |rows: &str| {
        let file = File::new("a.txt", rows);
        [
            Sokoban::<Own<0>>::claim(&file),
            Sokoban::<Own<1>>::claim(&file),
        ]
        .map(|it| it == Confidence::Likely)
    };
    assert_eq!(claim("######\n#@$~.#\n######"), [true, false]);
    assert_eq!(claim("#####\n-@$.-\n#####"), [false, true]);
    assert_eq!(claim("#####\n#@$.#\n#####"), [false, false]);
}

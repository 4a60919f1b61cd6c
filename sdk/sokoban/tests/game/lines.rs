//! Lines of play, snapshots and solutions.

use pegboard_sdk::prelude::*;

use crate::sample::{SQUARES, SampleGame, on_every_tiling};

on_every_tiling!(
    a_line_that_is_left_can_be_had_back,
    every_distinct_win_is_kept_with_its_origin
);

type Squares = SampleGame<SQUARES>;

pub const ROOM: &str = "#########\n#       #\n#  @$  .#\n#       #\n#########";

fn name(text: &str) -> Settings {
    Settings::new().with("name", text)
}

/// A game of 800 moves that pushes nothing.
fn long() -> Squares {
    let mut game = Squares::on(ROOM);
    game.paste("200(uldr)");
    game
}

fn a_line_that_is_left_can_be_had_back<const N: usize>() {
    let mut game = SampleGame::<N>::hall();
    game.press("Right Right Right Home Left");
    assert_eq!(game.rows(), ["Earlier line: 3 moves · 1 push · played"]);
    let mut game = SampleGame::<N>(game.relaunch());
    game.row(0, None);
    assert_eq!(game.moves(), "*rrR");
}

#[test]
fn eight_hundred_moves_outlast_every_way_of_turning_from_them() {
    let ways: [fn(&mut Squares); 6] = [
        |game| game.press("Home Left U End"),
        |game| game.press("Home Shift+H"),
        |game| game.press("R Down"),
        |game| game.open(None, Some(1)).unwrap(),
        |game| game.restore(Squares::on(ROOM).save()).unwrap(),
        |game| {
            game.press("Home");
            game.paste("RRR");
            game.command("optimize-moves");
        },
    ];
    for (number, turn) in ways.into_iter().enumerate() {
        let mut game = long();
        turn(&mut game);
        game.finish_jobs();
        let mut game = SampleGame::<SQUARES>(game.relaunch());
        let row = game.rows().iter().position(|it| it.contains("800 moves"));
        game.row(row.unwrap_or_else(|| panic!("way {number} lost it")), None);
        game.press("End");
        assert_eq!(game.status("Moves"), "800", "{number}");
    }
}

#[test]
fn opening_an_earlier_save_keeps_the_later_moves() {
    let mut game = long();
    let save = game.save().to_owned();
    game.paste("25(uldr)");
    game.restore(&save).unwrap();
    assert_eq!(game.status("Moves"), "800");
    game.press("Down");
    assert_eq!(
        game.rows(),
        ["Where you left off: 900 moves · 0 pushes · played"]
    );
}

#[test]
fn a_change_of_mind_on_a_walk_is_no_line() {
    let mut game = Squares::on(ROOM);
    game.press("Up Left U U Down Left Right Right");
    assert!(game.rows().is_empty() && game.records("").is_empty());
}

#[test]
fn tidying_spares_the_furthest_and_the_named_and_drops_small_detours_first() {
    let mut game = long();
    game.press("Home");
    game.paste("20(dlur)");
    game.press("Home Right K");
    game.answer(name("Mine"));
    for laps in 1..40 {
        game.press("Home");
        game.paste(&format!("{laps}(lurd)ldru"));
        game.paste("ldru");
    }
    game.press("Home Up Shift+L");
    let len = game.list().unwrap().sections[0].len;
    let notes = Vec::from_iter((0..len).map(|at| game.entry(0, at).note));
    assert_eq!((len, game.rows().len()), (13, 6));
    for kept in [
        "1/1 · played",
        "800/0 · played",
        "80/0 · played",
        "164/0 · played",
    ] {
        assert!(notes.contains(&kept.into()), "{kept} in {notes:?}");
    }
    assert!(game.entry(0, 0).preview.is_some());
}

fn every_distinct_win_is_kept_with_its_origin<const N: usize>() {
    let mut game = SampleGame::<N>::new();
    for moves in ["RlrlrR", "RlrR", "RlrR"] {
        game.press("R");
        game.paste(moves);
    }
    game.command("optimize-moves");
    game.finish_jobs();
    game.press("End N P");
    let solutions = [
        "2 moves · 2 pushes · optimised",
        "4 moves · 2 pushes · played",
        "6 moves · 2 pushes · played",
    ];
    assert_eq!(game.rows(), solutions.map(|it| format!("Solution: {it}")));
    assert_eq!(
        (game.moves(), &*game.controls().status[0].note),
        ("", "best 4")
    );
    game.press("Right Right");
    assert_eq!(game.rows()[0], "Solution: 2 moves · 2 pushes · played");
}

#[test]
fn the_solvers_solution_is_kept_at_once_and_its_help_marks_no_other_line() {
    let mut game = Squares::on(ROOM);
    game.paste("ldruRR");
    game.press("Home Shift+H");
    game.finish_jobs();
    assert_eq!(
        game.rows(),
        [
            "Solution: 3 moves · 3 pushes · solver",
            "Earlier line: 6 moves · 2 pushes · played"
        ]
    );
    game.row(1, None);
    game.press("End Right");
    assert!(!game.scores()[0].assisted);
}

#[test]
fn a_hint_marks_the_lines_that_go_through_its_position() {
    for (keys, is_assisted) in [
        ("Up Down", true),
        ("U Y", true),
        ("U Right", true),
        ("U Up Left Down Right Right", false),
    ] {
        let mut game = Squares::on(ROOM);
        game.press("Right H");
        game.finish_jobs();
        game.press(keys);
        let mut game = SampleGame::<SQUARES>(game.relaunch());
        game.press("Right Right");
        assert_eq!(game.scores()[0].assisted, is_assisted, "{keys}");
    }
}

#[test]
fn a_hint_at_the_start_of_a_line_leaves_that_line_as_it_was() {
    let mut game = Squares::on(ROOM);
    game.press("Right Right Home H");
    game.finish_jobs();
    game.row(0, None);
    game.press("End Right");
    assert!(!game.scores()[0].assisted);
}

#[test]
fn a_line_can_be_renamed_copied_and_deleted() {
    let mut game = Squares::on(ROOM);
    game.press("Right Right Home Left");
    game.row(0, Some("rename"));
    game.answer(name(" Nearly "));
    assert_eq!(game.rows(), ["Nearly: 2 moves · 2 pushes · played"]);
    game.row(0, Some("copy-line"));
    assert_eq!((game.clipboard(), game.moves()), ("RR", "l"));
    game.row(0, Some("delete"));
    game.answer(Settings::new());
    assert!(game.records("line/").is_empty());
}

#[test]
fn a_won_level_starts_afresh_and_the_optimiser_takes_its_best_solution() {
    let mut game = Squares::new();
    game.press("Right N P");
    game.paste("lrR");
    game.press("N P");
    assert_eq!(game.moves(), "");
    game.command("optimize-moves");
    game.finish_jobs();
    assert_eq!(game.moves(), "*RR");
}

#[test]
fn a_hint_after_a_walk_makes_no_line_and_a_saved_win_is_kept() {
    let mut game = Squares::on(ROOM);
    game.press("Right Up H");
    game.finish_jobs();
    assert!(game.rows().is_empty());
    game.press("Down Right Right");
    let mut other = Squares::on(ROOM);
    other.restore(game.save()).unwrap();
    other.open(Some(File::new("test.txt", ROOM)), None).unwrap();
    assert_eq!(
        other.rows(),
        ["Earlier line: 3 moves · 3 pushes · with help"]
    );
}

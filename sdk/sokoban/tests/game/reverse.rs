//! Playing in reverse.

use pegboard_sdk::prelude::*;

use crate::sample::{SQUARES, SampleGame, on_every_tiling};

on_every_tiling!(
    is_won_by_keys_and_gives_the_forward_solution,
    is_won_by_the_mouse,
    is_won_by_meeting_the_forward_line
);

const ROOM: &str = "#########\n#@$   . #\n#       #\n#########";

fn room<const N: usize>() -> SampleGame<N> {
    SampleGame::on(&SampleGame::<N>::spread(ROOM))
}

fn is_won_by_keys_and_gives_the_forward_solution<const N: usize>() {
    let mut game = room::<N>();
    game.press("V");
    assert_eq!(game.moves(), "[]");
    game.tap(1, 5);
    game.press("Left Shift+Left");
    assert!(game.moves().ends_with("]Ll") && game.status("Pulls") == "1");
    let mut game = SampleGame::<N>(game.relaunch());
    game.press("Right Left Left");
    assert!(game.scores().is_empty());
    game.press("Left");
    assert_eq!((game.moves(), game.scores().len()), ("RRRR", 1));
    assert!(!game.scores()[0].assisted && game.message().starts_with("Solved in reverse"));
}

fn is_won_by_the_mouse<const N: usize>() {
    let mut game = room::<N>();
    game.press("V");
    game.tap(1, 6);
    game.tap(1, 2);
    assert_eq!((game.moves(), game.scores().len()), ("RRRR", 1));
}

fn is_won_by_meeting_the_forward_line<const N: usize>() {
    let mut game = room::<N>();
    game.press("Right Right V");
    game.tap(1, 5);
    game.press("Left V");
    assert_eq!(game.moves(), "RR");
    game.press("V Left");
    assert_eq!((game.moves(), game.scores().len()), ("RRRR", 1));
    assert!(game.message().contains("met your forward line"));
}

#[test]
fn forward_play_can_take_the_rest_of_a_reverse_line() {
    let mut game = room::<SQUARES>();
    game.paste("[4r]L");
    game.press("V Right Right");
    assert!(!game.message().contains("reverse line"));
    game.press("Right");
    assert!(game.message().contains("met your reverse line"));
    game.press("J");
    assert_eq!((game.moves(), game.scores().len()), ("RRRR", 1));
}

#[test]
fn keys_jump_until_the_first_pull_and_a_refusal_says_why() {
    let mut game = room::<SQUARES>();
    game.press("V Right Right Right Right Right");
    assert_eq!(game.moves(), "[]rrrr[rr]");
    game.press("Left Left Right");
    assert_eq!(
        game.message(),
        "A crate is in the way: in reverse, crates are pulled."
    );
    game.press("H");
    assert_eq!(game.message(), "The solver only plays forwards.");
    game.press("Home");
    assert!(game.moves().starts_with("*[]"));
}

#[test]
fn reverse_games_in_a_file_are_watched_and_taken() {
    let text = format!("{ROOM}\n\nReverse solution\n[4r]4L\n\nReverse snapshot\n[4r]L*L\n");
    let mut game = SampleGame::<SQUARES>::on(&text);
    assert_eq!(game.status("Par"), "4/4");
    game.command("watch");
    game.answer(Settings::new().with("watch", "0"));
    game.wait(std::time::Duration::from_secs(2));
    assert_eq!((game.moves(), game.scores().len()), ("RRRR", 0));
    let taken = game.import(File::new("a.sok", text));
    assert_eq!(
        (&taken["solutions"], &taken["snapshots"]),
        (&1.into(), &1.into())
    );
    assert!(game.export().contains("[rrrr]L*L"));
}

#[test]
fn a_win_in_reverse_is_recorded_once() {
    let mut game = room::<SQUARES>();
    game.press("Right Right Down V");
    game.tap(1, 5);
    game.press("Left Left V");
    assert_eq!((game.scores().len(), game.status("Pulls")), (1, "2"));
    game.press("Left Left");
    for row in 0..game.rows().len() {
        game.row(row, None);
    }
    assert_eq!(game.scores().len(), 1);
}

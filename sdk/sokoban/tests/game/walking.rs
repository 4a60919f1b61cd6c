//! Moving the player.

use pegboard_sdk::prelude::*;
use pegboard_sokoban_testing::TILINGS;

use crate::sample::{HEXAGONS, OCTAGONS, SQUARES, SampleGame, TRIANGLES, on_every_tiling};

on_every_tiling!(
    a_click_walks_by_the_shortest_way,
    a_click_on_a_tile_out_of_reach_is_refused,
    a_dragged_player_follows_the_pointer,
    each_direction_has_a_button,
    a_wall_stops_the_player_and_says_so,
    a_step_sends_only_the_player,
);

fn a_click_walks_by_the_shortest_way<const N: usize>() {
    let mut game = SampleGame::<N>::hall();
    game.tap(2, 4);
    assert_eq!(game.moves(), "rr");
    game.tap(2, 7);
    assert!(game.has_piece(2, 7) && game.has_piece(2, 5));
    assert_eq!(game.status("Pushes"), "0");
}

fn a_click_on_a_tile_out_of_reach_is_refused<const N: usize>() {
    let mut game = SampleGame::<N>::hall();
    game.tap(2, 12);
    assert_eq!(game.moves(), "");
    assert!(game.message().contains("no way to walk there"));
}

fn a_dragged_player_follows_the_pointer<const N: usize>() {
    let mut game = SampleGame::<N>::hall();
    game.drag([(2, 2), (2, 3), (0, 3), (5, 8)].map(|(row, cell)| SampleGame::<N>::at(row, cell)));
    assert!(game.has_piece(5, 8) && game.moves().starts_with('r'));
    assert_eq!(game.status("Pushes"), "0");
}

fn each_direction_has_a_button<const N: usize>() {
    let is_on_pad = |command: &&Command| matches!(command.place, Place::Pad { .. });
    let hall = SampleGame::<N>::hall();
    let buttons = hall.controls().commands.iter().filter(is_on_pad);
    let press = |button: &Command| {
        let mut game = SampleGame::<N>::hall();
        game.command(&button.id);
        game.moves().to_owned()
    };
    let letters: String = TILINGS[N]
        .directions()
        .iter()
        .map(|way| way.letter)
        .collect();
    assert_eq!(buttons.map(press).collect::<String>(), letters);
}

fn a_wall_stops_the_player_and_says_so<const N: usize>() {
    let mut game = SampleGame::<N>::hall();
    game.press("Left Left");
    assert_eq!(
        (game.moves(), game.message()),
        ("l", "A wall is in the way.")
    );
}

fn a_step_sends_only_the_player<const N: usize>() {
    let mut game = SampleGame::<N>::hall();
    game.press("Right");
    assert_eq!(game.items_sent(), 1);
    assert!(!game.is_awake());
}

/// What each of some keys does from the start of the hall.
fn each<const N: usize>(keys: &str) -> String {
    let press = |key| {
        let mut game = SampleGame::<N>::hall();
        game.press(key);
        game.moves().to_owned()
    };
    Vec::from_iter(keys.split(' ').map(press)).join(" ")
}

#[test]
fn the_keypad_and_the_letters_reach_every_direction() {
    for keys in [
        "Keypad7 Keypad8 Keypad9 Keypad4 Keypad6 Keypad1 Keypad2 Keypad3",
        "Q W E A D Z X C",
    ] {
        assert_eq!(each::<SQUARES>(keys), "lu u ur l r dl d rd");
        assert_eq!(each::<HEXAGONS>(keys), "u u n l r s d d");
        assert_eq!(each::<TRIANGLES>(keys), "u u n l r s  d");
        assert_eq!(each::<OCTAGONS>(keys), "w u n l r s d e");
    }
    assert_eq!(each::<SQUARES>("Up Down Left Right"), "u d l r");
}

#[test]
fn a_diagonal_on_squares_takes_the_open_corner_and_pushes_nothing() {
    let mut game = SampleGame::<SQUARES>::on("######\n#  $.#\n#$  .#\n#@   #\n######");
    game.press("Keypad9 Keypad9");
    assert_eq!(game.moves(), "ru");
}

#[test]
fn up_and_down_on_hexagons_lean_the_way_the_player_last_went() {
    let mut game = SampleGame::<HEXAGONS>::hall();
    game.press("Right Down Left Down Up");
    assert_eq!(game.moves(), "rdlsu");
    // Against the left wall, only the other way is open.
    let mut game = SampleGame::<HEXAGONS>::hall();
    game.press("Left Up");
    assert_eq!(game.moves(), "ln");
}

#[test]
fn a_click_walks_with_the_fewest_turns() {
    let mut game = SampleGame::<SQUARES>::hall();
    game.tap(5, 4);
    assert!(["rrddd", "dddrr"].contains(&game.moves()));
}

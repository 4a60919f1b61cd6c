//! Moving crates.

use pegboard_sdk::prelude::*;

use crate::sample::{SQUARES, SampleGame, TRIANGLES, on_every_tiling};

on_every_tiling!(
    keys_and_buttons_push,
    only_one_crate_moves_at_a_time,
    a_clicked_crate_goes_to_the_clicked_tile,
    a_dragged_crate_goes_where_it_is_dropped,
    a_crate_can_be_sent_to_where_the_player_stands,
    a_dragged_player_pushes,
    a_quick_push_goes_in_a_straight_line,
    the_highlight_goes_in_six_ways,
    a_highlighted_crate_shows_where_it_can_go,
    a_win_is_recorded_once_with_four_scores,
);

fn keys_and_buttons_push<const N: usize>() {
    let mut game = SampleGame::<N>::hall();
    game.press("Right Right Right Keypad6");
    game.command("right");
    assert_eq!(game.moves(), "rrRRR");
    assert!(game.has_piece(2, 8));
}

fn only_one_crate_moves_at_a_time<const N: usize>() {
    let mut game = SampleGame::<N>::on(&SampleGame::<N>::spread("########\n#@$$ ..#\n########"));
    game.press("Right");
    assert_eq!(
        (game.moves(), game.message()),
        ("", "The crate has another crate behind it.")
    );
}

fn a_clicked_crate_goes_to_the_clicked_tile<const N: usize>() {
    let mut game = SampleGame::<N>::hall();
    game.tap(2, 5);
    assert_eq!(game.highlight(), Some(SampleGame::<N>::at(2, 5)));
    game.tap(2, 8);
    assert_eq!((game.moves(), game.highlight()), ("rrRRR", None));
}

fn a_dragged_crate_goes_where_it_is_dropped<const N: usize>() {
    let mut game = SampleGame::<N>::hall();
    game.drag([(2, 5), (1, 5), (2, 7)].map(|(row, cell)| SampleGame::<N>::at(row, cell)));
    assert_eq!((game.moves(), game.highlight()), ("rrRR", None));
    game.drag([(4, 5), (2, 12)].map(|(row, cell)| SampleGame::<N>::at(row, cell)));
    assert_eq!(
        (game.moves(), game.message()),
        ("rrRR", "That crate cannot be pushed there.")
    );
}

fn a_crate_can_be_sent_to_where_the_player_stands<const N: usize>() {
    let mut game = SampleGame::<N>::hall();
    game.tap(2, 5);
    game.tap(2, 2);
    assert!(game.has_piece(2, 2) && !game.has_piece(2, 5));
    assert_ne!(game.status("Pushes"), "0");
}

fn a_dragged_player_pushes<const N: usize>() {
    let mut game = SampleGame::<N>::hall();
    // The pointer is fast, and skips a cell at the end.
    game.drag([2, 3, 4, 5, 7].map(|cell| SampleGame::<N>::at(2, cell)));
    assert_eq!(game.moves(), "rrRRR");
}

fn a_quick_push_goes_in_a_straight_line<const N: usize>() {
    let modified =
        [Modifiers::SHIFT, Modifiers::CTRL, Modifiers::ALT].map(|held| (Button::Primary, held));
    for (button, held) in modified
        .into_iter()
        .chain([(Button::Secondary, Modifiers::NONE)])
    {
        let mut game = SampleGame::<N>::hall();
        game.click_with(SampleGame::<N>::at(4, 8), button, held);
        assert!(game.message().contains("straight line"));
        game.click_with(SampleGame::<N>::at(2, 8), button, held);
        assert_eq!(game.moves(), "rrRRR");
    }
}

fn the_highlight_goes_in_six_ways<const N: usize>() {
    let after = |act: fn(&mut SampleGame<N>)| {
        let mut game = SampleGame::<N>::hall();
        game.tap(2, 5);
        act(&mut game);
        assert_eq!(game.status("Pushes"), "0");
        game.highlight()
    };
    assert_eq!(after(|game| game.tap(2, 5)), None);
    assert_eq!(
        after(|game| game.tap(4, 5)),
        Some(SampleGame::<N>::at(4, 5))
    );
    assert_eq!(after(|game| game.tap(0, 5)), None);
    assert_eq!(after(|game| game.tap(2, 12)), None);
    assert_eq!(after(|game| game.press("Right")), None);
    assert_eq!(after(|game| game.press("Escape")), None);
}

fn a_highlighted_crate_shows_where_it_can_go<const N: usize>() {
    let mut game = SampleGame::<N>::new();
    let before = game.items().len();
    game.tap(1, 2);
    assert_eq!(game.items().len() - before, 3, "a frame and two dots");
    game.set("show_reach", false);
    assert_eq!(game.items().len() - before, 1);
}

fn a_win_is_recorded_once_with_four_scores<const N: usize>() {
    let mut game = SampleGame::<N>::new();
    game.press("Right Right Left U Y");
    assert_eq!(
        game.message(),
        "Solved in 2 moves and 2 pushes. That is par."
    );
    let [score] = game.scores() else {
        panic!("{:?}", game.scores())
    };
    assert_eq!(
        ["moves", "pushes", "runs", "focus"].map(|key| score.metrics[key]),
        [2.0, 2.0, 1.0, 1.0]
    );
    assert!(score.is_ranked());
    assert_eq!(game.controls().status[1].note, "best 2");
    game.press("R Right Right");
    assert_eq!(game.scores().len(), 2);
}

#[test]
fn runs_and_focus_are_counted_live() {
    let mut game = SampleGame::<SQUARES>::hall();
    game.press("Right Right Right Right Up Right Down");
    assert_eq!(game.figures(), ["7", "3", "2", "1"]);
    game.press("Left Down Down Left");
    assert_eq!(game.figures(), ["11", "4", "3", "2"]);
}

#[test]
fn a_setting_chooses_between_fewest_pushes_and_fewest_moves() {
    // Pushing left at once needs the long way round. One push right opens a short one.
    let rows = "\
############
#          #
# ######## #
# ######## #
#   .@$    #
######   ###
############";
    let scores = |routes: &str| {
        let mut game = SampleGame::<SQUARES>::on(rows);
        game.set("routes", routes);
        game.tap(4, 6);
        game.tap(4, 4);
        ["Moves", "Pushes"].map(|label| game.status(label).parse::<u32>().unwrap())
    };
    let ([long, few], [short, many]) = (scores("pushes"), scores("moves"));
    assert!(
        few < many && short < long,
        "{long}/{few} against {short}/{many}"
    );
}

#[test]
fn up_and_down_pushes_on_triangles_lean_the_way_the_player_last_went() {
    let after = |player: &str, keys| {
        let mut game = SampleGame::<TRIANGLES>::on(&format!(
            "#########\n#{player}#\n#   $ . #\n#       #\n#########"
        ));
        game.press(keys);
        game.moves().to_owned()
    };
    assert_eq!(after("  @    ", "Right Down"), "rD");
    assert_eq!(after("    @  ", "Left Down"), "lS");
}

#[test]
fn a_level_that_starts_solved_is_won_after_a_push() {
    let mut game = SampleGame::<SQUARES>::on("#######\n#     #\n#@*   #\n#######");
    game.press("Up Down");
    assert!(game.scores().is_empty() && game.message().contains("push one away"));
    game.press("Right Up Right Right Down Left");
    assert_eq!(game.scores().len(), 1);
}

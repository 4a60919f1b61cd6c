//! Moving crates.

use pegboard_sdk::prelude::*;

use crate::table::{SQUARES, TRIANGLES, Table, on_every_tiling};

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
    let mut table = Table::<N>::hall();
    table.press("Right Right Right Keypad6");
    table.command("right");
    assert_eq!(table.moves(), "rrRRR");
    assert!(table.has_piece(2, 8));
}

fn only_one_crate_moves_at_a_time<const N: usize>() {
    let mut table = Table::<N>::on(&Table::<N>::spread("########\n#@$$ ..#\n########"));
    table.press("Right");
    assert_eq!(
        (table.moves(), table.message()),
        ("", "The crate has another crate behind it.")
    );
}

fn a_clicked_crate_goes_to_the_clicked_tile<const N: usize>() {
    let mut table = Table::<N>::hall();
    table.tap(2, 5);
    assert_eq!(table.highlight(), Some(Table::<N>::at(2, 5)));
    table.tap(2, 8);
    assert_eq!((table.moves(), table.highlight()), ("rrRRR", None));
}

fn a_dragged_crate_goes_where_it_is_dropped<const N: usize>() {
    let mut table = Table::<N>::hall();
    table.drag([(2, 5), (1, 5), (2, 7)].map(|(row, cell)| Table::<N>::at(row, cell)));
    assert_eq!((table.moves(), table.highlight()), ("rrRR", None));
    table.drag([(4, 5), (2, 12)].map(|(row, cell)| Table::<N>::at(row, cell)));
    assert_eq!(
        (table.moves(), table.message()),
        ("rrRR", "That crate cannot be pushed there.")
    );
}

fn a_crate_can_be_sent_to_where_the_player_stands<const N: usize>() {
    let mut table = Table::<N>::hall();
    table.tap(2, 5);
    table.tap(2, 2);
    assert!(table.has_piece(2, 2) && !table.has_piece(2, 5));
    assert_ne!(table.status("Pushes"), "0");
}

fn a_dragged_player_pushes<const N: usize>() {
    let mut table = Table::<N>::hall();
    // The pointer is fast, and skips a cell at the end.
    table.drag([2, 3, 4, 5, 7].map(|cell| Table::<N>::at(2, cell)));
    assert_eq!(table.moves(), "rrRRR");
}

fn a_quick_push_goes_in_a_straight_line<const N: usize>() {
    let modified =
        [Modifiers::SHIFT, Modifiers::CTRL, Modifiers::ALT].map(|held| (Button::Primary, held));
    for (button, held) in modified
        .into_iter()
        .chain([(Button::Secondary, Modifiers::NONE)])
    {
        let mut table = Table::<N>::hall();
        table.click_with(Table::<N>::at(4, 8), button, held);
        assert!(table.message().contains("straight line"));
        table.click_with(Table::<N>::at(2, 8), button, held);
        assert_eq!(table.moves(), "rrRRR");
    }
}

fn the_highlight_goes_in_six_ways<const N: usize>() {
    let after = |act: fn(&mut Table<N>)| {
        let mut table = Table::<N>::hall();
        table.tap(2, 5);
        act(&mut table);
        assert_eq!(table.status("Pushes"), "0");
        table.highlight()
    };
    assert_eq!(after(|table| table.tap(2, 5)), None);
    assert_eq!(after(|table| table.tap(4, 5)), Some(Table::<N>::at(4, 5)));
    assert_eq!(after(|table| table.tap(0, 5)), None);
    assert_eq!(after(|table| table.tap(2, 12)), None);
    assert_eq!(after(|table| table.press("Right")), None);
    assert_eq!(after(|table| table.press("Escape")), None);
}

fn a_highlighted_crate_shows_where_it_can_go<const N: usize>() {
    let mut table = Table::<N>::new();
    let before = table.items().len();
    table.tap(1, 2);
    assert_eq!(table.items().len() - before, 3, "a frame and two dots");
    table.set("show_reach", false);
    assert_eq!(table.items().len() - before, 1);
}

fn a_win_is_recorded_once_with_four_scores<const N: usize>() {
    let mut table = Table::<N>::new();
    table.press("Right Right Left U Y");
    assert_eq!(
        table.message(),
        "Solved in 2 moves and 2 pushes. That is par."
    );
    let [score] = table.scores() else {
        panic!("{:?}", table.scores())
    };
    assert_eq!(
        ["moves", "pushes", "runs", "focus"].map(|key| score.metrics[key]),
        [2.0, 2.0, 1.0, 1.0]
    );
    assert!(score.is_ranked());
    assert_eq!(table.controls().status[1].note, "best 2");
    table.press("R Right Right");
    assert_eq!(table.scores().len(), 2);
}

#[test]
fn runs_and_focus_are_counted_live() {
    let mut table = Table::<SQUARES>::hall();
    table.press("Right Right Right Right Up Right Down");
    assert_eq!(table.figures(), ["7", "3", "2", "1"]);
    table.press("Left Down Down Left");
    assert_eq!(table.figures(), ["11", "4", "3", "2"]);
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
        let mut table = Table::<SQUARES>::on(rows);
        table.set("routes", routes);
        table.tap(4, 6);
        table.tap(4, 4);
        ["Moves", "Pushes"].map(|label| table.status(label).parse::<u32>().unwrap())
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
        let mut table = Table::<TRIANGLES>::on(&format!(
            "#########\n#{player}#\n#   $ . #\n#       #\n#########"
        ));
        table.press(keys);
        table.moves().to_owned()
    };
    assert_eq!(after("  @    ", "Right Down"), "rD");
    assert_eq!(after("    @  ", "Left Down"), "lS");
}

#[test]
fn a_level_that_starts_solved_is_won_after_a_push() {
    let mut table = Table::<SQUARES>::on("#######\n#     #\n#@*   #\n#######");
    table.press("Up Down");
    assert!(table.scores().is_empty() && table.message().contains("push one away"));
    table.press("Right Up Right Right Down Left");
    assert_eq!(table.scores().len(), 1);
}

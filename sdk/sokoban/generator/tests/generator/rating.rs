//! The measure, on levels small enough to score by eye.

use pegboard_sokoban_generator::Rating;
use pegboard_sokoban_testing::{Squares, level};

fn rating(rows: &str, moves: &str) -> Option<u32> {
    let level = level(&Squares, rows);
    Rating::of(&level, &level.replay(moves).unwrap().path).map(|rating| rating.0)
}

#[test]
fn a_straight_push_scores_the_same_at_any_length() {
    assert_eq!(rating("#####\n#@$.#\n#####", "R"), Some(3));
    assert_eq!(rating("########\n#@ $  .#\n########", "rRRR"), Some(3));
}

#[test]
fn turns_other_crates_and_retreats_each_add() {
    assert_eq!(
        rating("#####\n#  .#\n#@$ #\n#   #\n#####", "RdrU"),
        Some(3 + 1)
    );
    assert_eq!(rating("#######\n#.$@$.#\n#######", "LrR"), Some(3 + 3));
    assert_eq!(
        rating("######\n##   #\n#+$  #\n######", "RurrdLL"),
        Some(3 + 2 + 1)
    );
}

#[test]
fn moves_that_do_not_win_have_no_rating() {
    assert_eq!(rating("######\n#@$ .#\n######", "R"), None);
    assert_eq!(rating("#####\n#@ *#\n#####", "r"), None);
}

//! Each kind of warning names the right crates.

use pegboard_sokoban_rules::Level;
use pegboard_sokoban_solver::{Cause, Deadlock, Deadlocks};
use pegboard_sokoban_testing::{Squares, level};

/// The cause, and the row and column of each crate at fault.
fn warning(rows: &[&str]) -> Option<(Cause, Vec<(i32, i32)>)> {
    let Level { graph, start } = level(&Squares, &rows.join("\n"));
    let mut deadlocks = Deadlocks::new(&graph, &start);
    let deadlock = deadlocks.check(&start);
    let is_plain = |it: &Deadlock| matches!(it.cause, Cause::DeadCell | Cause::Frozen);
    assert_eq!(
        deadlocks.check_crates(&start),
        deadlock.clone().filter(is_plain)
    );
    let deadlock = deadlock?;
    let spots = deadlock.crates.iter().map(|&cell| graph.spot(cell));
    Some((
        deadlock.cause,
        spots.map(|spot| (spot.row, spot.column)).collect(),
    ))
}

#[test]
fn a_wall_without_goals_is_dead() {
    let rows = ["#######", "#  $  #", "# $.. #", "#  @  #", "#######"];
    assert_eq!(warning(&rows), Some((Cause::DeadCell, vec![(1, 3)])));

    let Level { graph, start } = level(&Squares, &rows.join("\n"));
    let deadlocks = Deadlocks::new(&graph, &start);
    let live = graph.cells().filter(|&cell| !deadlocks.is_dead_cell(cell));
    assert_eq!(
        live.map(|cell| graph.spot(cell).row).collect::<Vec<_>>(),
        [2, 2, 2]
    );
}

#[test]
fn frozen_crates_are_blamed_with_those_that_hold_them() {
    let rows = ["########", "#* *$ .#", "#      #", "#  @   #", "########"];
    assert_eq!(warning(&rows), Some((Cause::Frozen, vec![(1, 3), (1, 4)])));
}

#[test]
fn two_crates_cannot_share_a_goal() {
    let rows = [
        "########", "# $ $ .#", "#      #", "# $..@ #", "#      #", "########",
    ];
    assert_eq!(
        warning(&rows),
        Some((Cause::TooFewGoals, vec![(1, 2), (1, 4)]))
    );
}

#[test]
fn crates_stuck_on_goals_can_cut_off_another_goal() {
    let rows = ["########", "#.**   #", "###  $ #", "  #  @ #", "  ######"];
    assert_eq!(warning(&rows), Some((Cause::CutOff, vec![(1, 2), (1, 3)])));
}

#[test]
fn a_corral_is_dead_from_one_side_only() {
    let outside = ["########", "#  $  .#", "#  $  .#", "####  @#", "   #####"];
    let inside = ["########", "#@ $  .#", "#  $  .#", "####   #", "   #####"];
    assert_eq!(
        warning(&outside),
        Some((Cause::Corral, vec![(1, 3), (2, 3)]))
    );
    assert_eq!(warning(&inside), None);
}

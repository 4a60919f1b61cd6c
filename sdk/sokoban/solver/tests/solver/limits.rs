//! Every limit ends a search, on a level far too large to finish.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use pegboard_sokoban_rules::Level;
use pegboard_sokoban_solver::{Deadlocks, Limits, Metric, Outcome, Progress, solve, solve_exactly};

use crate::hall::hall;
use crate::on_threads;

fn assert_all_time_out(limits: &Limits) {
    let Level { graph, start } = hall(200);
    assert_eq!(solve(&graph, &start, limits).outcome, Outcome::Timeout);
    for metric in [Metric::Pushes, Metric::Moves] {
        assert_eq!(
            solve_exactly(&graph, &start, metric, limits).outcome,
            Outcome::Timeout
        );
    }
}

#[test]
fn time() {
    let time = Some(Duration::from_millis(200));
    assert_all_time_out(&Limits {
        time,
        ..on_threads(2)
    });
}

#[test]
fn memory() {
    assert_all_time_out(&Limits {
        memory: 10_000,
        ..on_threads(1)
    });
}

#[test]
fn cancelling_on_the_first_report() {
    let cancel = AtomicBool::new(false);
    let progress = |_: Progress| cancel.store(true, Ordering::Relaxed);
    assert_all_time_out(&Limits {
        cancel: Some(&cancel),
        progress: Some(&progress),
        ..on_threads(2)
    });
}

#[test]
fn a_limit_on_positions_is_exact() {
    let Level { graph, start } = hall(12);
    let within = |positions| {
        solve(
            &graph,
            &start,
            &Limits {
                positions,
                ..on_threads(1)
            },
        )
    };
    let report = within(None);
    assert!(matches!(report.outcome, Outcome::Solved(_)));
    assert_eq!(within(Some(report.positions)), report);
    assert_eq!(within(Some(report.positions - 1)).outcome, Outcome::Timeout);
}

#[test]
fn a_huge_level_raises_no_alarm() {
    let Level { graph, start } = hall(200);
    assert_eq!(Deadlocks::new(&graph, &start).check(&start), None);
}

//! Every limit ends a search, on a level far too large to finish, and is named as the cause.
//!
//! Each test sets a second limit, which ends the search only if the first has failed to.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use pegboard_sokoban_rules::Level;
use pegboard_sokoban_solver::{
    Deadlocks, Limit, Limits, Metric, Outcome, Progress, Report, solve, solve_exactly,
};

use crate::hall::hall;
use crate::{checked, on_threads};

/// Far longer than any of these searches takes while its limit works.
const BACKSTOP: Option<Duration> = Some(Duration::from_secs(20));

type Solver = fn(&Level, &Limits) -> Report;

const SOLVERS: [Solver; 3] = [
    |level, limits| solve(&level.graph, &level.start, limits),
    |level, limits| solve_exactly(&level.graph, &level.start, Metric::Pushes, limits),
    |level, limits| solve_exactly(&level.graph, &level.start, Metric::Moves, limits),
];

#[track_caller]
fn assert_stopped_by(limit: Limit, report: &Report) {
    assert_eq!(report.limit, Some(limit));
    assert_eq!(report.outcome, Outcome::Timeout);
}

#[test]
fn time() {
    let (time, cancel) = (Duration::from_millis(200), AtomicBool::new(false));
    let backstop = |progress: Progress| cancel.store(progress.elapsed > time, Ordering::Relaxed);
    let limits = Limits {
        time: Some(time),
        cancel: Some(&|| cancel.load(Ordering::Relaxed)),
        progress: Some(&backstop),
        ..on_threads(2)
    };
    for solver in SOLVERS {
        assert_stopped_by(Limit::Time, &solver(&hall(200), &limits));
    }
}

#[test]
fn memory_too_small_for_the_floor() {
    let limits = Limits {
        memory: 10_000,
        positions: Some(0),
        ..on_threads(1)
    };
    for solver in SOLVERS {
        assert_stopped_by(Limit::Memory, &solver(&hall(200), &limits));
    }
}

#[test]
fn memory_used_up_by_positions() {
    let level = hall(30);
    for solver in SOLVERS {
        let within = |memory| Limits {
            memory,
            positions: Some(50_000),
            ..on_threads(1)
        };
        let mut reports = (1..100).map(|steps| solver(&level, &within(steps * 200_000)));
        let first_to_begin = reports.find(|report| report.positions > 0);
        assert_stopped_by(Limit::Memory, &first_to_begin.unwrap());
    }
}

#[test]
fn cancelling_on_the_first_report() {
    for solver in SOLVERS {
        let cancel = AtomicBool::new(false);
        let progress = |_: Progress| cancel.store(true, Ordering::Relaxed);
        let limits = Limits {
            cancel: Some(&|| cancel.load(Ordering::Relaxed)),
            progress: Some(&progress),
            time: BACKSTOP,
            ..on_threads(2)
        };
        assert_stopped_by(Limit::Cancel, &solver(&hall(200), &limits));
    }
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
    assert_eq!(report.limit, None);
    assert_stopped_by(Limit::Positions, &within(Some(2)));
    // A limit that is reached while the solution is being shortened does not lose it.
    let cut_short = within(Some(report.positions - 1));
    assert!(checked(&graph, &start, cut_short.outcome).is_some());
    assert_eq!(
        (cut_short.positions, cut_short.limit),
        (report.positions - 1, None)
    );
}

#[test]
fn a_huge_level_raises_no_alarm() {
    let Level { graph, start } = hall(200);
    assert_eq!(Deadlocks::new(&graph, &start).check(&start), None);
}

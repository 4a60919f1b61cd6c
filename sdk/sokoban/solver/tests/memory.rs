//! Nothing holds more than its budget. This has a process to itself, since it counts every allocation.

use peak_alloc::PeakAlloc;
use pegboard_sokoban_rules::{Level, files};
use pegboard_sokoban_solver::{
    Deadlocks, Limits, Metric, Outcome, fits, optimize, solve, solve_exactly,
};
use pegboard_sokoban_testing::{Squares, TILINGS};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The most bytes that `work` holds at once.
fn peak(work: impl FnOnce()) -> usize {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    work();
    HEAP.peak_usage() - before
}

fn squares(rows: &str) -> Level {
    let collection = files::read(rows.as_bytes(), "", &Squares).unwrap();
    collection.levels[0].compile(&Squares).unwrap()
}

/// The limits with the least memory, in megabytes, that `solve` begins in.
fn tightest(level: &Level) -> Limits<'static> {
    let limits = (1..).map(|megabytes| Limits {
        memory: megabytes << 20,
        threads: 64.try_into().ok(),
        positions: Some(40),
        ..Limits::default()
    });
    limits
        .into_iter()
        .find(|it| fits(&level.graph, it))
        .unwrap()
}

fn assert_within(level: &Level, limits: &Limits, solution: Option<&str>) {
    let Level { graph, start } = level;
    let within = |name: &str, work: &dyn Fn()| {
        let held = peak(work);
        assert!(held <= limits.memory, "{name}: {held} of {}", limits.memory);
    };
    within("solve", &|| drop(solve(graph, start, limits)));
    for metric in [Metric::Pushes, Metric::Moves] {
        within("exactly", &|| {
            drop(solve_exactly(graph, start, metric, limits));
        });
        if let Some(moves) = solution {
            let path = level.replay(moves).unwrap().path;
            within("optimize", &|| {
                drop(optimize(graph, start, &path, metric, limits));
            });
        }
    }
}

#[test]
fn searches_and_warnings_keep_to_their_budgets() {
    a_large_hall_is_searched_in_the_least_memory_that_fits();
    a_floor_too_large_for_the_budget_is_given_up_at_once();
    a_position_with_thousands_of_steps_is_not_expanded_past_the_budget();
}

fn a_large_hall_is_searched_in_the_least_memory_that_fits() {
    let square = "250#|250#|2#246-2#|2#-@-$-.-$4-.232-2#|244(2#246-2#|)250#|250#";
    for tiling in TILINGS.into_iter().filter(|it| it.name() != "Hexoban") {
        let collection = files::read(square.as_bytes(), "", tiling).unwrap();
        let level = collection.levels[0].compile(tiling).unwrap();
        assert_within(&level, &tightest(&level), None);
    }
    let level = squares("250#|#@$-.244-#|247(#248-#|)250#");
    let limits = tightest(&level);
    assert_within(&level, &limits, Some("RlrR"));
    let ample = Limits {
        memory: 2 * limits.memory,
        ..limits
    };
    let outcome = solve(&level.graph, &level.start, &ample).outcome;
    assert!(matches!(outcome, Outcome::Solved(_)));
}

fn a_floor_too_large_for_the_budget_is_given_up_at_once() {
    let level = squares("1300#|#@$.1295-#|1297(#1298-#|)1300#");
    let Level { graph, start } = &level;
    let limits = Limits::default();
    assert_eq!(solve(graph, start, &limits).outcome, Outcome::Timeout);
    assert_within(
        &level,
        &Limits {
            memory: 20 << 20,
            ..limits
        },
        Some("R"),
    );
    assert!(peak(|| assert_eq!(Deadlocks::new(graph, start).check(start), None)) < 1 << 20);
}

fn a_position_with_thousands_of_steps_is_not_expanded_past_the_budget() {
    let level = squares("303#|#@300-#|149(#-99(-$.)3-#|#301-#|)#301-#|303#");
    let limits = Limits {
        positions: Some(2),
        ..tightest(&level)
    };
    let (graph, start) = (&level.graph, &level.start);
    let held = peak(|| drop(solve_exactly(graph, start, Metric::Moves, &limits)));
    assert!(held <= limits.memory, "{held} of {}", limits.memory);
}

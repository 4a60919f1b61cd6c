//! Routing and seeking against one 60 Hz frame, and reading time against the number of levels.
//!
//! `PEGBOARD_CORPUS=DIR cargo bench -p pegboard-sokoban-rules`. Exits with 1 if a figure misses.

use std::hint::black_box;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use pegboard_sokoban_rules::files::{self, Collection, Entry, Format};
use pegboard_sokoban_rules::route::{self, Fewest};
use pegboard_sokoban_rules::{Cell, History, Level};
use pegboard_sokoban_testing::{Squares, corpus, random_room};

const FRAME: Duration = Duration::from_micros(16_667);

/// The best of a few runs, which leaves out time lost to other programs.
fn time<T>(mut work: impl FnMut() -> T) -> Duration {
    let run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..3).map(run).min().unwrap_or_default()
}

fn within_frame(what: &str, taken: Duration) -> bool {
    println!(
        "{what:<58}{taken:>10.2?}{:>7.2} frames",
        taken.div_duration_f64(FRAME)
    );
    taken <= FRAME
}

/// The slowest walk, and the slowest crate route, to a sample of the cells.
fn routing(name: &str, Level { graph, start }: &Level) -> bool {
    let sample = || graph.cells().step_by(97).chain(graph.cells().next_back());
    let walk = sample()
        .map(|to| time(|| route::walk(graph, start, to)))
        .max();
    let beside_player = |&origin: &Cell| {
        let mut sides = graph
            .neighbours(origin)
            .iter()
            .filter(|&&side| !start.has_crate(side));
        sides.any(|&side| route::walk(graph, start, side).is_some())
    };
    let routes = start
        .crates()
        .iter()
        .copied()
        .filter(beside_player)
        .flat_map(|origin| {
            let destinations = route::destinations(graph, start, origin);
            let ends = [destinations.first().copied(), destinations.last().copied()];
            let route = move |to| time(|| route::haul(graph, start, origin, to, Fewest::Pushes));
            ends.into_iter().flatten().map(route)
        });
    let route = routes.max().expect("some crate can be moved");
    within_frame(&format!("{name}: slowest walk"), walk.unwrap_or_default())
        & within_frame(&format!("{name}: slowest crate route"), route)
}

fn seeking(level: Level) -> bool {
    let mut history = History::new(Arc::new(level));
    // Each lap of 10 moves pushes the crate right and then back.
    let laps = history.level().replay(&"rurrdlulld".repeat(10_000));
    history
        .append(&laps.expect("legal moves").path)
        .expect("room for them");
    let there_and_back = time(|| {
        history.seek(0);
        history.seek(100_000);
    });
    within_frame(
        "100,000 moves: to the start and back to the end",
        there_and_back,
    )
}

fn reading(format: Format) -> bool {
    let room = random_room(&Squares, 1, 40, 4);
    let entry = Entry::new(room.start.to_board(&room.graph));
    let per_level = [1_000, 10_000, 100_000].map(|count| {
        let levels = vec![entry.clone(); count];
        let text = Collection {
            levels,
            ..Collection::default()
        }
        .write(format);
        time(|| files::read(text.as_bytes(), "", &Squares).expect("levels")) / count as u32
    });
    let growth = per_level[2].div_duration_f64(per_level[0]);
    println!("{format:?}, a level of 1,000, 10,000, 100,000: {per_level:.2?}, ratio {growth:.2}");
    // Caches cost a little at the largest size; quadratic time would give 100.
    growth < 3.0
}

fn main() -> ExitCode {
    let hall = "200#|#198-#|#@$196-#|195(#198-#|)#197-.#|200#";
    let hall = files::read(hall.as_bytes(), "", &Squares).expect("a level");
    let hall = hall.levels[0].compile(&Squares).expect("a playable level");
    let mut holds = routing(
        "Aeternus, 200x200",
        &corpus::levels("square/Aeternus.xsb")[0],
    );
    // The worst case for routing, for comparison: one crate that can go anywhere.
    routing("Empty hall, 200x200", &hall);
    holds &= seeking(hall) & reading(Format::Sok) & reading(Format::Slc);
    ExitCode::from(u8::from(!holds))
}

//! How promptly searches stop and how much they hold, and how long warnings take, on the largest
//! level of each file named. The peak memory is read from Linux's `/proc`.

use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use cpu_time::ProcessTime;
use pegboard_sokoban_rules::{Level, files};
use pegboard_sokoban_solver::{Deadlocks, Limits, Metric, solve, solve_exactly};
use pegboard_sokoban_testing::Squares;

fn main() -> Result<(), Box<dyn Error>> {
    for file in env::args().skip(1).filter(|argument| argument != "--bench") {
        let collection = files::read(&fs::read(&file)?, &file, &Squares)?;
        let levels = collection
            .levels
            .iter()
            .filter_map(|entry| entry.compile(&Squares).ok());
        let level = levels
            .max_by_key(|level| level.start.crates().len())
            .ok_or("no playable level")?;
        println!(
            "{file}: {} cells, {} crates",
            level.graph.size(),
            level.start.crates().len()
        );
        warnings(&level);
        let Level { graph, start } = &level;
        cancelling("solve", |limits| drop(solve(graph, start, limits)))?;
        cancelling("fewest pushes", |limits| {
            drop(solve_exactly(graph, start, Metric::Pushes, limits));
        })?;
    }
    Ok(())
}

/// Checks the position after each push of an aimless walk, and takes back those that lose.
fn warnings(Level { graph, start }: &Level) {
    let began = ProcessTime::now();
    let mut deadlocks = Deadlocks::new(graph, start);
    print!("  warnings: {:.2?} to prepare", began.elapsed());
    let (mut position, mut times) = (start.clone(), Vec::new());
    for turn in 0_usize..2000 {
        let mut next = position.clone();
        let direction = &graph.directions()[(turn.pow(3) % 1009) % graph.directions().len()];
        if let Ok(Some(_)) = next.step(graph, direction.letter) {
            let began = ProcessTime::now();
            let is_lost = deadlocks.check(&next).is_some();
            times.push(began.elapsed());
            if is_lost {
                continue;
            }
        }
        position = next;
    }
    let worst = times.iter().max().copied().unwrap_or_default();
    println!(", at worst {worst:.2?} in {} checks", times.len());
}

fn cancelling(name: &str, search: impl Fn(&Limits) + Sync) -> Result<(), Box<dyn Error>> {
    let mut worst = Duration::ZERO;
    for milliseconds in [0, 10, 30, 100, 300, 1000, 5000] {
        let cancel = AtomicBool::new(false);
        let limits = Limits {
            cancel: Some(&|| cancel.load(Ordering::Relaxed)),
            threads: 1.try_into().ok(),
            ..Limits::default()
        };
        let cancelled = thread::scope(|scope| {
            let (search, began) = (scope.spawn(|| search(&limits)), Instant::now());
            while !search.is_finished() && began.elapsed() < Duration::from_millis(milliseconds) {
                thread::sleep(Duration::from_millis(1));
            }
            cancel.store(true, Ordering::Relaxed);
            ProcessTime::now()
        });
        worst = worst.max(cancelled.elapsed());
    }
    let status = fs::read_to_string("/proc/self/status")?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap_or("?")
        .trim();
    println!("  {name}: stops within {worst:.2?} of CPU time; peak memory so far {peak}");
    Ok(())
}

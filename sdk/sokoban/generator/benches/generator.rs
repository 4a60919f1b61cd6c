//! The CPU time to generate a level, for each tiling and difficulty, against its target.
//!
//! `cargo bench -p pegboard-sokoban-generator -- --seeds 20`

use std::process::ExitCode;

use clap::Parser;
use cpu_time::ProcessTime;
use pegboard_sokoban_generator::{Difficulty, NoLevel, Watch, generate};
use pegboard_sokoban_testing::TILINGS;

#[derive(Parser)]
struct Arguments {
    /// How many levels of each kind to generate.
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
    /// Leaves out the grades below this one.
    #[arg(long, default_value_t = Difficulty::Easy)]
    from: Difficulty,
    /// Passed by `cargo bench`.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<ExitCode, NoLevel> {
    let arguments = Arguments::parse();
    let mut status = ExitCode::SUCCESS;
    println!("tiling   grade   median s  worst s  worst/target  rating  pushes");
    for (difficulty, target) in Difficulty::ALL.into_iter().zip([1.0, 1.0, 5.0]) {
        if difficulty < arguments.from {
            continue;
        }
        for tiling in TILINGS {
            let mut runs = Vec::new();
            for seed in 0..arguments.seeds {
                let began = ProcessTime::now();
                let made = generate(tiling, difficulty, seed, Watch::default())?;
                let seconds = began.elapsed().as_secs_f64();
                runs.push([seconds, made.rating.0.into(), made.solution.pushes() as f64]);
            }
            let [(median, worst), (rating, _), (pushes, _)] =
                [0, 1, 2].map(|column| median_and_most(runs.iter().map(|run| run[column])));
            println!(
                "{:8} {:7} {median:8.2} {worst:8.2} {:13.2} {rating:7} {pushes:7}",
                tiling.name(),
                difficulty.name(),
                worst / target,
            );
            if worst >= target {
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

fn median_and_most(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    (values[values.len() / 2], values[values.len() - 1])
}

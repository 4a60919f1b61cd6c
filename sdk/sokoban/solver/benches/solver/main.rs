//! Solves or optimises a collection, beside a peer if one is given, and replays every solution.
//!
//! Times and their limits are CPU time, so that other work on the machine matters little.

mod clock;
mod peer;

use std::collections::HashMap;
use std::error::Error;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, ValueEnum};
use pegboard_sokoban_rules::{Level, Path, Scores, Tiling, files};
use pegboard_sokoban_solver::{Metric, Outcome, optimize, solve, solve_exactly};
use pegboard_sokoban_testing::{Hexagons, Octagons, Squares, Triangles};

use peer::Peer;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Debug, Parser)]
struct Arguments {
    /// A level file; its extension gives the tiling. Without one there is nothing to do.
    collection: Option<PathBuf>,
    /// CPU seconds for each level.
    #[arg(long, default_value_t = 10.0)]
    time: f64,
    /// Only these levels, counted from 1.
    #[arg(long, value_delimiter = ',')]
    levels: Vec<usize>,
    /// Each thread gets the whole time.
    #[arg(long, default_value = "1")]
    threads: NonZero<usize>,
    /// Find the fewest pushes or moves.
    #[arg(long)]
    optimal: Option<Fewest>,
    /// Optimise the solutions in this table of `level` and `path` instead of solving.
    #[arg(long)]
    optimize: Option<PathBuf>,
    /// Compare the pushes with the fewest, from this table of `file`, `level` and `fewest_pushes`.
    #[arg(long)]
    optima: Option<PathBuf>,
    /// The binary of YASS or Festival, named so. May be repeated.
    #[arg(long)]
    peer: Vec<PathBuf>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Fewest {
    Pushes,
    Moves,
}

/// What one program made of one level.
struct Run {
    scores: Option<Scores>,
    time: Duration,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let Some(file) = &arguments.collection else {
        return Ok(());
    };
    let tiling: &'static dyn Tiling =
        match file.extension().and_then(|extension| extension.to_str()) {
            Some("hsb") => &Hexagons,
            Some("tsb") => &Triangles,
            Some("osb") => &Octagons,
            _ => &Squares,
        };
    let collection = files::read(&std::fs::read(file)?, &file.to_string_lossy(), tiling)?;
    let given = arguments
        .optimize
        .as_deref()
        .map(read_solutions)
        .transpose()?;
    let peers: Vec<Peer> = arguments
        .peer
        .iter()
        .map(|path| Peer::new(path))
        .collect::<Result<_>>()?;
    let optima = match &arguments.optima {
        Some(table) => read_optima(table, file)?,
        None => HashMap::new(),
    };
    let limit = Duration::from_secs_f64(arguments.time);

    let mut names = vec!["Pegboard"];
    names.extend(peers.iter().map(Peer::name));
    println!(
        "level\t{}",
        names.join(" seconds, moves, pushes\t") + " seconds, moves, pushes"
    );
    let (mut rows, mut fewest, mut pushes_before) = (Vec::new(), Vec::new(), 0);
    for (number, entry) in (1..).zip(&collection.levels) {
        let moves = given.as_ref().map(|given| given.get(&number));
        if moves == Some(None)
            || !(arguments.levels.is_empty() || arguments.levels.contains(&number))
        {
            continue;
        }
        let level = entry.compile(tiling)?;
        let before = moves
            .flatten()
            .map(|moves| level.replay(moves))
            .transpose()?;
        let before = before.map(|replay| replay.path);
        pushes_before += before.as_ref().map_or(0, Path::pushes);
        let mut row = vec![run(&arguments, &level, before.as_ref(), limit)?];
        for peer in &peers {
            let board = level.start.to_board(&level.graph);
            let (moves, time) = peer.run(&board, before.as_ref(), limit)?;
            row.push(check(&level, moves, time)?);
        }
        let cells: Vec<String> = row.iter().map(Run::to_string).collect();
        println!("{number}\t{}", cells.join("\t"));
        rows.push(row);
        fewest.push(optima.get(&number).copied());
    }
    summarise(&names, &rows, pushes_before);
    for (column, name) in names.iter().enumerate() {
        let pushes = |column: usize| rows.iter().map(move |row| Some(row[column].scores?.pushes));
        compare(name, pushes(column), "the fewest", fewest.iter().copied());
        if column > 0 {
            compare(names[0], pushes(0), name, pushes(column));
        }
    }
    Ok(())
}

fn run(
    arguments: &Arguments,
    level: &Level,
    before: Option<&Path>,
    limit: Duration,
) -> Result<Run> {
    let Level { graph, start } = level;
    let metric = arguments.optimal.map(|fewest| match fewest {
        Fewest::Pushes => Metric::Pushes,
        Fewest::Moves => Metric::Moves,
    });
    let (outcome, time) =
        clock::limited(limit, arguments.threads, |limits| match (before, metric) {
            (Some(path), _) => {
                optimize(graph, start, path, metric.unwrap_or(Metric::Pushes), limits)
                    .map(Outcome::Solved)
            }
            (None, Some(metric)) => Ok(solve_exactly(graph, start, metric, limits).outcome),
            (None, None) => Ok(solve(graph, start, limits).outcome),
        });
    match outcome? {
        Outcome::Solved(path) if before.is_some() || time <= limit => {
            check(level, Some(path.to_string()), time)
        }
        Outcome::Unsolvable => {
            eprintln!("proved unsolvable");
            check(level, None, time)
        }
        _ => check(level, None, time),
    }
}

fn check(level: &Level, moves: Option<String>, time: Duration) -> Result<Run> {
    match moves.map(|moves| level.replay(&moves)).transpose()? {
        Some(replay) if !replay.is_won() => Err("a solution does not win".into()),
        replay => Ok(Run {
            scores: replay.map(|replay| replay.scores),
            time,
        }),
    }
}

fn read_solutions(file: &std::path::Path) -> Result<HashMap<usize, String>> {
    let text = std::fs::read_to_string(file)?;
    let rows = text
        .lines()
        .skip(1)
        .filter_map(|line| line.split_once('\t'));
    rows.map(|(level, path)| Ok((level.parse()?, path.to_owned())))
        .collect()
}

/// The fewest pushes for those levels of a collection that the table has.
fn read_optima(table: &std::path::Path, file: &std::path::Path) -> Result<HashMap<usize, u32>> {
    let row = |line: &str| match line.split('\t').collect::<Vec<_>>()[..] {
        [name, level, pushes, ..] if file.ends_with(name) => {
            Some((level.parse().ok()?, pushes.parse().ok()?))
        }
        _ => None,
    };
    Ok(std::fs::read_to_string(table)?
        .lines()
        .filter_map(row)
        .collect())
}

/// Prints how one count of pushes stands to another, over the levels that have both.
fn compare(
    name: &str,
    pushes: impl Iterator<Item = Option<u32>>,
    other: &str,
    others: impl Iterator<Item = Option<u32>>,
) {
    let pairs = pushes.zip(others).filter_map(|(own, other)| own.zip(other));
    let (own, others): (Vec<u32>, Vec<u32>) = pairs.unzip();
    let total = |pushes: &[u32]| f64::from(pushes.iter().sum::<u32>());
    if !own.is_empty() {
        let excess = 100.0 * (total(&own) / total(&others) - 1.0);
        println!(
            "{name}: {excess:+.1}% pushes against {other}, on {} levels",
            own.len()
        );
    }
}

fn summarise(names: &[&str], rows: &[Vec<Run>], pushes_before: usize) {
    let time = |column: usize| {
        rows.iter()
            .map(|row| row[column].time.as_secs_f64())
            .sum::<f64>()
    };
    for (column, name) in names.iter().enumerate() {
        let solved = || rows.iter().filter_map(|row| row[column].scores);
        let pushes: u32 = solved().map(|scores| scores.pushes).sum();
        print!(
            "{name}: {} of {} in {:.2} s, {pushes} pushes",
            solved().count(),
            rows.len(),
            time(column)
        );
        if pushes_before > 0 {
            print!(
                ", {:.2}% fewer",
                100.0 * (1.0 - f64::from(pushes) / pushes_before as f64)
            );
        } else if column > 0 {
            print!("; Pegboard takes {:.3} of its time", time(0) / time(column));
        }
        println!();
    }
}

impl std::fmt::Display for Run {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.3}\t", self.time.as_secs_f64())?;
        match self.scores {
            Some(scores) => write!(f, "{}\t{}", scores.moves, scores.pushes),
            None => write!(f, "-\t-"),
        }
    }
}

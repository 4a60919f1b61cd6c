//! The tools that search: `solve` and `optimize`.

use std::time::Duration;

use pegboard_sdk::job::Stopwatch;
use pegboard_sdk::prelude::{Records, Result};
use pegboard_sdk::tool::Usage;
use pegboard_sokoban_rules::files::Notation;
use pegboard_sokoban_rules::{Level, Path};
use pegboard_sokoban_solver::{self as solver, Limits, Metric, Outcome, Progress};
use serde_json::json;

use super::source::Source;
use crate::errand::Errand;
use crate::library::Puzzle;
use crate::words::{effort_of, sentence};
use crate::work::optimise::{self, Optimiser, gain};
use crate::work::publish_progress;

pub fn solve(source: &Source) -> Result {
    let call = source.call;
    let limits = Limits {
        time: Some(time(source)?),
        threads: (call.optional("threads"))
            .map_err(|_| Usage("`--threads` takes a whole number from 1 up.".into()))?,
        ..Limits::default()
    };
    let optimal = metric(source, "optimal")?;
    let levels = source.levels()?;
    for (done, &(number, entry)) in levels.iter().enumerate() {
        let report = |progress: Progress| {
            call.progress(
                (done as f32 + progress.fraction) / levels.len() as f32,
                format!("Level {number}"),
            );
        };
        let limits = Limits {
            progress: Some(&report),
            ..limits
        };
        let began = Stopwatch::start();
        let outcome = entry
            .compile(source.variant)
            .map(|Level { graph, start }| match optimal {
                Some(metric) => solver::solve_exactly(&graph, &start, metric, &limits).outcome,
                None => solver::solve(&graph, &start, &limits).outcome,
            });
        let seconds = began.elapsed().as_micros() as f64 / 1e6;
        let (status, path, error) = match outcome {
            Ok(Outcome::Solved(path)) => ("solved", Some(path), None),
            Ok(Outcome::Unsolvable) => ("unsolvable", None, None),
            Ok(Outcome::Timeout) => ("timeout", None, None),
            Err(refusal) => ("unplayable", None, Some(refusal.to_string())),
        };
        let detail = path
            .as_ref()
            .map(described)
            .or(error.clone())
            .unwrap_or_default();
        let record = json!({
            "level": number,
            "status": status,
            "path": path.as_ref().map(Path::to_string),
            "moves": path.as_ref().map(|path| path.moves()),
            "pushes": path.as_ref().map(Path::pushes),
            "seconds": seconds,
            "error": error,
        });
        call.emit(
            &record,
            format!("{number:>4}  {status:<10} {seconds:>7.2} s  {detail}").trim_end(),
        )?;
    }
    Ok(())
}

pub fn optimize(source: &Source) -> Result {
    let call = source.call;
    if !call.flag("level") {
        return Err(Usage("With --moves, say which level they solve: --level N.".into()).into());
    }
    let time = Some(time(source)?);
    let metric = metric(source, "for")?.unwrap_or(Metric::Pushes);
    let moves: Notation = call.value::<String>("moves")?.parse().map_err(sentence)?;
    for (number, entry) in source.levels()? {
        let level = match entry.compile(source.variant) {
            Ok(level) => level,
            Err(why) => {
                let text = format!("Level {number} cannot be played: {why}.");
                return call.emit(&optimised(number, Err(why.to_string())), text);
            }
        };
        let given = level.replay(&moves.letters).map_err(sentence)?.path;
        let report =
            |it: Progress| call.progress(it.fraction, gain(&given, it.best.as_deref(), metric));
        let limits = Limits {
            time,
            progress: Some(&report),
            ..Limits::default()
        };
        let path = solver::optimize(&level.graph, &level.start, &given, metric, &limits)
            .map_err(sentence)?;
        call.emit(&optimised(number, Ok(&path)), described(&path))?;
    }
    Ok(())
}

/// Optimises the best of each level's solutions, the player's and the file's, and keeps any gain.
pub fn optimize_stored(source: &Source, records: &Records) -> Result {
    let (call, levels) = (source.call, source.levels()?);
    let metric = metric(source, "for")?.unwrap_or(Metric::Pushes);
    let mut optimiser = Optimiser {
        metric,
        time: time(source)?,
        levels: levels.len(),
        done: 0,
        records,
        errand: Errand::Tool(call),
    };
    let mut has_gained = false;
    for (number, entry) in levels {
        let puzzle = Puzzle::new(source.variant, entry.clone(), "").map_err(|why| why.to_string());
        let outcome = puzzle.and_then(|puzzle| {
            let improved = optimiser.improve(&puzzle, number, puzzle.solution.clone());
            improved.ok_or_else(|| "it has no stored solution".into())
        });
        match outcome {
            Ok((old, new)) => {
                has_gained |= old != new;
                let gain = gain(&old, Some(&new), metric);
                call.emit(
                    &optimised(number, Ok(&new)),
                    format!("{number:>4}  {gain}: {new}"),
                )?;
            }
            Err(why) if call.flag("level") => {
                let text = format!("Level {number} cannot be optimised: {why}.");
                call.emit(&optimised(number, Err(why)), text)?;
            }
            Err(_) => {}
        }
    }
    if has_gained {
        publish_progress(records);
    }
    Ok(())
}

fn optimised(number: usize, outcome: Result<&Path, String>) -> serde_json::Value {
    let path = outcome.as_ref().ok();
    json!({
        "level": number,
        "path": path.map(|path| path.to_string()),
        "moves": path.map(|path| path.moves()),
        "pushes": path.map(|path| path.pushes()),
        "error": outcome.as_ref().err(),
    })
}

fn described(path: &Path) -> String {
    format!("{}: {path}", effort_of(path))
}

fn time(source: &Source) -> Result<Duration> {
    let seconds = source.call.value("time")?;
    let invalid = |_| Usage(format!("`{seconds}` is not a number of seconds from 0 up."));
    Ok(Duration::try_from_secs_f64(seconds).map_err(invalid)?)
}

fn metric(source: &Source, argument: &str) -> Result<Option<Metric>> {
    let name: Option<String> = source.call.optional(argument)?;
    Ok(name.as_deref().map(optimise::metric))
}

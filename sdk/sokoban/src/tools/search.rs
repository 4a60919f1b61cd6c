//! The tools that search: `solve` and `optimize`.

use std::time::{Duration, Instant};

use pegboard_sdk::Result;
use pegboard_sdk::tool::Usage;
use pegboard_sokoban_rules::files::Notation;
use pegboard_sokoban_rules::{Level, Path};
use pegboard_sokoban_solver::{self as solver, Limits, Metric, Outcome, Progress};
use serde_json::json;

use super::source::Source;
use crate::words::{effort_of, sentence};

pub fn solve(source: &Source) -> Result {
    let call = source.call;
    let limits = Limits {
        time: Some(time(source)?),
        threads: call.optional("threads")?,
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
        let began = Instant::now();
        let outcome = entry
            .compile(source.tiling)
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
            "moves": path.as_ref().map(|path| path.len()),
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
    let report = |progress: Progress| call.progress(progress.fraction, "Optimising");
    let limits = Limits {
        time: Some(time(source)?),
        progress: Some(&report),
        ..Limits::default()
    };
    let metric = metric(source, "for")?.unwrap_or(Metric::Pushes);
    let moves: Notation = call.value::<String>("moves")?.parse().map_err(sentence)?;
    for (number, entry) in source.levels()? {
        let level = match entry.compile(source.tiling) {
            Ok(level) => level,
            Err(why) => {
                let error = why.to_string();
                let record = json!({ "path": null, "moves": null, "pushes": null, "error": error });
                return call.emit(&record, format!("Level {number} cannot be played: {why}."));
            }
        };
        let given = level.replay(&moves.letters).map_err(sentence)?.path;
        let path = solver::optimize(&level.graph, &level.start, &given, metric, &limits)
            .map_err(sentence)?;
        let record = json!({ "path": path.to_string(), "moves": path.len(), "pushes": path.pushes(), "error": null });
        call.emit(&record, described(&path))?;
    }
    Ok(())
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
    Ok(name.map(|name| match name.as_str() {
        "moves" => Metric::Moves,
        _ => Metric::Pushes,
    }))
}

//! The tools that need no search: `levels`, `verify`, `route` and `convert`.

use pegboard_sdk::Result;
use pegboard_sokoban_rules::files::{Format, Notation, Record};
use pegboard_sokoban_rules::route::{self, Fewest};
use pegboard_sokoban_rules::{Level, Replay, Spot, Tile};
use serde_json::json;

use super::source::Source;
use super::turn;
use crate::symmetry::Orientation;
use crate::words::{count, effort_of, listed};

pub fn levels(source: &Source) -> Result {
    for (number, entry) in source.levels()? {
        let survey = entry.survey(source.variant);
        let error = survey.as_ref().err().map(ToString::to_string);
        let drawn = |has: fn(Tile) -> bool| {
            let symbols = entry.board.iter().flat_map(|board| board.symbols());
            symbols.filter(|&(_, tile)| has(tile)).count()
        };
        let crates = survey.map_or_else(|_| drawn(Tile::has_crate), |survey| survey.crates.len());
        let (players, numbered) = (drawn(Tile::has_player), entry.is_numbered());
        let team = (players > 1).then(|| count(players, "player"));
        let size = || {
            listed([
                &*count(crates, if numbered { "numbered crate" } else { "crate" }),
                team.as_deref().unwrap_or_default(),
            ])
        };
        let state = error.clone().unwrap_or_else(size);
        let record = json!({
            "level": number, "title": entry.title, "author": entry.author, "crates": crates,
            "players": players, "numbered": numbered, "error": error,
        });
        let text = listed([&*entry.title, &entry.author, &state]);
        source.call.emit(&record, format!("{number:>4}  {text}"))?;
    }
    Ok(())
}

/// Why moves could not be replayed.
enum Failure {
    /// The moves are wrong, which fails the tool.
    Illegal(String),
    /// The level cannot be played.
    Untried(String),
}

pub fn verify(source: &Source) -> Result {
    let given = source.call.optional("moves")?.map(|moves| {
        [Record {
            moves,
            ..Record::default()
        }]
    });
    let mut first_illegal = None;
    for (number, entry) in source.levels()? {
        let records = given.as_ref().map_or(&entry.records[..], |given| given);
        let level = std::cell::LazyCell::new(|| entry.compile(source.variant));
        for record in records {
            let outcome = match &*level {
                Ok(level) => replay(level, &record.moves),
                Err(refusal) => Err(Failure::Untried(refusal.to_string())),
            };
            report(source, number, &record.title, &outcome)?;
            if let Err(Failure::Illegal(reason)) = outcome {
                first_illegal.get_or_insert_with(|| format!("Level {number}: {reason}."));
            }
        }
    }
    first_illegal.map_or(Ok(()), |reason| Err(reason.into()))
}

fn replay(level: &Level, moves: &str) -> Result<Replay, Failure> {
    let moves = moves.parse::<Notation>();
    let moves = moves.map_err(|error| Failure::Illegal(error.to_string()))?;
    level
        .replay(&moves.letters)
        .map_err(|error| Failure::Illegal(error.to_string()))
}

fn report(
    source: &Source,
    number: usize,
    title: &str,
    outcome: &Result<Replay, Failure>,
) -> Result {
    let (replay, error, verdict) = match outcome {
        Ok(replay) => {
            let effort = effort_of(&replay.path);
            let verdict = match replay.is_won() {
                true => format!("solved after {effort}"),
                false => format!("not solved after {effort}"),
            };
            (Some(replay), None, verdict)
        }
        Err(Failure::Illegal(reason) | Failure::Untried(reason)) => {
            (None, Some(reason), reason.clone())
        }
    };
    let scores = replay.map(|replay| replay.scores);
    let record = json!({
        "level": number,
        "title": title,
        "solved": replay.is_some_and(Replay::is_won),
        "path": replay.map(|replay| replay.path.to_string()),
        "moves": scores.map(|scores| scores.moves),
        "pushes": scores.map(|scores| scores.pushes),
        "runs": scores.map(|scores| scores.runs),
        "focus": scores.map(|scores| scores.focus),
        "error": error,
    });
    let text = listed([title, &verdict]);
    source.call.emit(&record, format!("{number:>4}  {text}"))
}

pub fn route(source: &Source) -> Result {
    let (from, to): (Spot, Spot) = (source.call.value("crate")?, source.call.value("to")?);
    for (number, entry) in source.levels()? {
        let (path, error) = match entry.compile(source.variant) {
            Ok(Level { graph, start }) => {
                let origin = graph.cell(from).filter(|&cell| start.has_crate(cell));
                let origin =
                    origin.ok_or_else(|| format!("Level {number} has no crate at {from}."))?;
                let route = |to| route::haul(&graph, &start, origin, to, Fewest::Pushes);
                (
                    graph.cell(to).and_then(route).map(|path| path.to_string()),
                    None,
                )
            }
            Err(refusal) => (None, Some(refusal.to_string())),
        };
        let text = path
            .as_deref()
            .or(error.as_deref())
            .unwrap_or("There is no route.");
        source
            .call
            .emit(&json!({ "path": path, "error": error }), text)?;
    }
    Ok(())
}

pub fn convert(mut source: Source) -> Result {
    let format = match source.call.value::<String>("to")?.as_str() {
        "xsb" => Format::Xsb,
        "slc" => Format::Slc,
        _ => Format::Sok,
    };
    // The new file's name may say nothing of the game, so its text does.
    let collection = &mut source.collection;
    for entry in &mut collection.levels {
        entry.game = entry.game_in(source.variant).into();
    }
    let degrees = source.call.optional("turn")?.unwrap_or(0);
    turn::turn(
        collection,
        source.variant,
        Orientation::new(degrees, source.call.flag("mirror")),
    )?;
    collection.game = collection.levels[0].game.clone();
    source.call.print(collection.write(format))
}

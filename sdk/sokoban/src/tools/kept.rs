//! The tools for what is kept: `import`, `solutions`, `export` and `find`.

use pegboard_sdk::prelude::{Records, Result, ToolCall};
use pegboard_sokoban_rules::files::{Collection, Entry, Format};
use serde_json::json;

use super::source::Source;
use crate::errand::Errand;
use crate::library::search::search;
use crate::library::{Intake, Library};
use crate::words::{count, listed};
use crate::work::export::Exporter;
use crate::work::import::Importer;
use crate::work::{Kind, Line, Tally};

/// How many levels are printed at a time.
const BATCH: usize = 500;

pub fn import(library: &Library, call: &ToolCall) -> Result {
    let (errand, mut importer) = (Errand::Tool(call), Importer::new(&library.records));
    importer.is_plain = call.flag("plain");
    let take = |shelf: &_| importer.take(shelf, errand);
    let load = Intake::new(library).admit_all(call.folder("path"), errand, take);
    let haul = importer.finish();
    if load.collections == 0 {
        return Err(load
            .left_out
            .first()
            .map_or("There is no level file.", String::as_str)
            .into());
    }
    let left_out = load
        .left_out
        .iter()
        .map(|reason| format!("Left out {reason}"));
    let problems = Vec::from_iter(left_out.chain(haul.reasons.iter().cloned()));
    let record = json!({
        "levels": load.levels,
        "solutions": haul.solutions,
        "snapshots": haul.snapshots,
        "repeated": haul.repeated,
        "refused": haul.refused,
        "problems": problems,
    });
    let summary = format!("Added {}. {}", count(load.levels, "level"), haul.summary());
    call.emit(&record, [vec![summary], problems].concat().join("\n"))
}

pub fn solutions(source: &Source, records: &Records) -> Result {
    for (number, entry) in source.levels()? {
        let Ok(survey) = entry.survey(source.variant) else {
            continue;
        };
        let lines = Line::all(&survey.id().to_string(), records);
        let level = std::cell::LazyCell::new(|| entry.compile(source.variant).ok());
        for line in lines.iter().filter(|line| line.kind == Kind::Solution) {
            let replay = level.as_ref().and_then(|it| it.replay(&line.letters).ok());
            let Some(scores) = replay.map(|replay| replay.scores) else {
                continue;
            };
            let record = json!({
                "level": number,
                "name": line.title(),
                "origin": line.maker.name(),
                "path": line.letters,
                "moves": scores.moves,
                "pushes": scores.pushes,
                "runs": scores.runs,
                "focus": scores.focus,
                "assisted": line.is_assisted(),
            });
            let text = format!(
                "{number:>4}  {} · {}: {}",
                line.title(),
                line.summary(),
                line.letters
            );
            source.call.emit(&record, text)?;
        }
    }
    Ok(())
}

pub fn export(library: &Library, call: &ToolCall) -> Result {
    let mut exporter = Exporter::new(None, &library.records);
    let mut shelves = library.indexed_shelves(Errand::Tool(call));
    // A board that is in several goes by the title and the author that the player's own files give it.
    shelves.sort_by_key(|shelf| shelf.is_bundled());
    let mut title = "My solutions";
    let mut print = |levels: &mut dyn Iterator<Item = Entry>| -> Result {
        loop {
            let written = |it: Entry| if call.flag("plain") { it.plain() } else { it };
            let levels: Vec<Entry> = levels.take(BATCH).map(written).collect();
            if levels.is_empty() {
                return Ok(());
            }
            let title = std::mem::take(&mut title).into();
            let batch = Collection {
                title,
                levels,
                ..Collection::default()
            };
            call.print(batch.write(Format::Sok) + "\n")?;
        }
    };
    print(&mut exporter.shelved(&shelves))?;
    print(&mut exporter.rest(library.variant, &library.records))
}

pub fn find(library: &Library, call: &ToolCall) -> Result {
    let shelves = library.indexed_shelves(Errand::Tool(call));
    let hits = search(&shelves, &call.value::<String>("text")?, |_| true);
    let tally = Tally::read(&library.records);
    for hits in hits.chunk_by(|one, next| one.shelf == next.shelf) {
        let shelf = &shelves[hits[0].shelf];
        let rows = Vec::from_iter(shelf.index().into_iter().flat_map(|index| index.rows()));
        for (number, row) in hits.iter().map(|hit| (hit.index + 1, rows[hit.index])) {
            let collection = &shelf.label.title;
            let author = if row.author.is_empty() {
                &shelf.label.author
            } else {
                row.author
            };
            let id = row.plain_id.filter(|_| call.flag("plain")).or(row.id);
            let solved = id.is_some_and(|id| tally.is_solved(id));
            let record = json!({
                "collection": collection, "level": number, "title": row.title, "author": author, "solved": solved,
            });
            let place = format!("{collection}, level {number}");
            call.emit(
                &record,
                listed([
                    &*place,
                    row.title,
                    author,
                    if solved { "solved" } else { "" },
                ]),
            )?;
        }
    }
    Ok(())
}

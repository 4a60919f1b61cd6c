//! `pegboard GAME generate`.

use pegboard_sdk::prelude::*;
use pegboard_sdk::tool::Usage;
use serde_json::{Map, Value};

use crate::Puzzle;
use crate::dealing::deal;
use crate::number::{Number, Rules};
use crate::round::SEEDS;

pub fn declared() -> Tool {
    Tool::new("generate", "Print new puzzles, each with its game number")
        .argument(Argument::option(
            "seed",
            "N",
            "The seed of the first; the rest follow it",
        ))
        .argument(Argument::option("count", "N", "How many").default_value(1))
        .argument(Argument::option("set", "KEY=VALUE", "Change a setting from its default").many())
}

pub fn generate<P: Puzzle>(call: &ToolCall) -> Result {
    let (fields, rules) = (P::about().settings, Rules::of::<P>());
    let mut settings = Settings::new().completed(&fields);
    for pair in call.values("set") {
        let (key, typed) =
            (pair.split_once('=')).ok_or_else(|| Usage(format!("Write `{pair}` as KEY=VALUE.")))?;
        settings.set(
            key.trim(),
            Field::parse_among(&fields, key.trim(), typed).map_err(Usage)?,
        );
    }
    P::check_settings(&settings).map_err(|why| Usage(why.to_string()))?;
    let first = call.optional("seed")?.unwrap_or(call.seed() % SEEDS);
    let count: u64 = call.value("count")?;
    for done in 0..count {
        call.progress(done as f32 / count as f32, "Dealing");
        let number = Number {
            rules: rules.among(&settings),
            seed: u64::wrapping_add(first, done),
        };
        let (id, puzzle) = (
            rules.write(&number),
            serde_json::to_value(deal::<P>(&number, None)?)?,
        );
        let text = format!("{id} {puzzle}");
        let mut record = Map::from_iter([("id".into(), id.into())]);
        match puzzle {
            Value::Object(parts) if !parts.contains_key("id") => record.extend(parts),
            whole => _ = record.insert("puzzle".into(), whole),
        }
        call.emit(&record, text)?;
    }
    Ok(())
}

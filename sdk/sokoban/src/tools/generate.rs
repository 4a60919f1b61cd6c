//! The tool `generate`.

use std::collections::HashSet;

use pegboard_sdk::prelude::{Result, ToolCall};
use pegboard_sokoban_generator::{Difficulty, Watch};
use pegboard_sokoban_rules::Tiling;
use pegboard_sokoban_rules::files::{Collection, Format};

use crate::library::puzzle::generated;

/// After this many repeats in a row, the tiling has no more levels to give.
const MOST_REPEATS: usize = 100;

pub fn generate(tiling: &'static dyn Tiling, call: &ToolCall) -> Result {
    let (count, difficulty): (usize, Difficulty) =
        (call.value("count")?, call.value("difficulty")?);
    let first = call
        .optional("seed")?
        .unwrap_or(call.seed() % 1_000_000_000);
    let header = Collection {
        title: format!("{} from seed {first}, {difficulty}", tiling.name()),
        game: tiling.name().into(),
        ..Collection::default()
    };
    let heading = header.write(Format::Sok);
    call.print(&heading)?;

    let (mut seen, mut repeats, mut seed) = (HashSet::new(), 0, first);
    while seen.len() < count {
        let done = seen.len();
        let report = |fraction| {
            call.progress(
                (done as f32 + fraction) / count as f32,
                format!("Level {}", done + 1),
            );
        };
        let watch = Watch {
            cancel: None,
            progress: Some(&report),
        };
        let made = pegboard_sokoban_generator::generate(tiling, difficulty, seed, watch)
            .map_err(|reason| format!("Seed {seed}: {reason}."))?;
        seed = seed.wrapping_add(1);
        if seen.insert(made.fingerprint) {
            // Each level is printed as it comes: what it adds to the heading.
            let one = Collection {
                levels: vec![generated(tiling, made)],
                ..header.clone()
            };
            call.print(&one.write(Format::Sok)[heading.len()..])?;
            repeats = 0;
        } else if repeats < MOST_REPEATS {
            repeats += 1;
        } else {
            return Err(format!("Only {done} different levels were found.").into());
        }
    }
    Ok(())
}

//! Chooses levels for a campaign: `pool` generates many, and `ladder` keeps the best of them.
//!
//! ```text
//! curate hexoban pool --count 200 > pool.sok
//! curate hexoban ladder pool.sok --count 60 --drop 17,42 > ladder.sok
//! ```

use std::collections::HashSet;
use std::error::Error;
use std::path::PathBuf;

use clap::{Parser, Subcommand};
use pegboard_sokoban_generator::{Difficulty, Fingerprint, Generated, Rating, Recipe, Watch};
use pegboard_sokoban_rules::Tiling;
use pegboard_sokoban_rules::files::{self, Collection, Entry, Format, Record};
use pegboard_sokoban_testing::TILINGS;

#[derive(Parser)]
struct Arguments {
    /// sokoban, hexoban, trioban or octoban.
    game: String,
    #[command(subcommand)]
    step: Step,
}

#[derive(Subcommand)]
enum Step {
    /// Prints a level for each seed that gives one, with the seed as its title.
    Pool {
        /// The first seed.
        #[arg(long, default_value_t = 0)]
        from: u64,
        /// How many seeds to try.
        #[arg(long)]
        count: u64,
        /// The number of crates.
        #[arg(long)]
        crates: usize,
        /// The least floor; rooms have up to eight cells more.
        #[arg(long)]
        cells: usize,
        /// The rating not to pass.
        #[arg(long, default_value_t = 2000)]
        rating: u32,
        /// Thousands of positions to search for each level.
        #[arg(long)]
        work: usize,
    },
    /// Prints levels of a pool whose ratings rise steadily to its highest.
    Ladder {
        /// What `pool` printed.
        pool: PathBuf,
        /// How many levels to keep.
        #[arg(long)]
        count: usize,
        /// The titles of levels that looked poor.
        #[arg(long, value_delimiter = ',')]
        drop: Vec<String>,
    },
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { game, step } = Arguments::parse();
    let named = |tiling: &&'static dyn Tiling| tiling.name().eq_ignore_ascii_case(&game);
    let tiling = TILINGS
        .into_iter()
        .find(named)
        .ok_or("there is no such game")?;
    match step {
        Step::Pool {
            from,
            count,
            crates,
            cells,
            rating,
            work,
        } => {
            let mut recipe = Difficulty::Hard.recipe();
            recipe.crates = crates..=crates;
            recipe.cells = cells..=cells + 8;
            recipe.rating = Rating(10)..=Rating(rating);
            recipe.work = work * 1000;
            pool(tiling, &recipe, from..from + count);
        }
        Step::Ladder { pool, count, drop } => {
            let mut entries = files::read(&std::fs::read(pool)?, "", tiling)?.levels;
            entries.retain(|entry| !drop.contains(&entry.title));
            print(ladder(rated(tiling, entries)?, count));
        }
    }
    Ok(())
}

/// Prints each level as it comes, so that a long run can be stopped without loss.
fn pool(tiling: &'static dyn Tiling, recipe: &Recipe, seeds: impl Iterator<Item = u64>) {
    for seed in seeds {
        match recipe.generate(tiling, seed, Watch::default()) {
            Ok(made) => print(vec![entry(seed, made)]),
            Err(reason) => eprintln!("seed {seed}: {reason}"),
        }
    }
}

fn entry(seed: u64, made: Generated) -> Entry {
    let mut entry = Entry::new(made.board);
    entry.title = seed.to_string();
    entry.notes.push(format!("Rating: {}", made.rating));
    entry.records.push(Record {
        title: "Solution".into(),
        moves: made.solution.to_string(),
        notes: Vec::new(),
    });
    entry
}

fn print(levels: Vec<Entry>) {
    let collection = Collection {
        levels,
        ..Collection::default()
    };
    println!("{}", collection.write(Format::Sok));
}

struct Rated {
    entry: Entry,
    rating: f64,
    crates: usize,
    cells: usize,
}

/// The levels without repeats, easiest first.
fn rated(tiling: &'static dyn Tiling, entries: Vec<Entry>) -> Result<Vec<Rated>, Box<dyn Error>> {
    let mut seen = HashSet::new();
    let mut levels = Vec::new();
    for entry in entries {
        let level = entry.compile(tiling)?;
        let moves = &entry
            .records
            .first()
            .ok_or("a level has no solution")?
            .moves;
        let rating =
            Rating::of(&level, &level.replay(moves)?.path).ok_or("a solution does not win")?;
        if seen.insert(Fingerprint::of(&level)) {
            levels.push(Rated {
                rating: rating.0.into(),
                crates: level.start.crates().len(),
                cells: level.graph.size(),
                entry,
            });
        }
    }
    levels.sort_by(|one, other| one.rating.total_cmp(&other.rating));
    Ok(levels)
}

/// Fills the rungs from the top, where levels are scarce. Each takes a level near its rating that
/// has many crates for it and is unlike the last ones taken.
fn ladder(mut pool: Vec<Rated>, count: usize) -> Vec<Entry> {
    let lowest = pool.first().map_or(0.0, |level| level.rating);
    let highest = pool.last().map_or(0.0, |level| level.rating);
    let mut chosen: Vec<Rated> = Vec::new();
    for rung in (0..count).rev() {
        // A few points are a large step among easy levels, and a small one among hard ones.
        let aim = lowest + (highest - lowest) * (rung as f64 / (count - 1).max(1) as f64).powf(1.4);
        let flaws = |level: &Rated| {
            let recent = chosen.iter().rev().take(2);
            let likeness = recent.map(|other| {
                u8::from(other.crates == level.crates)
                    + u8::from(other.cells.abs_diff(level.cells) < 3)
            });
            // Among hard levels, those with more crates leave more ways to go wrong.
            let richness = level.crates as f64 * aim / 40.0;
            (level.rating - aim).abs() + f64::from(likeness.sum::<u8>()) - richness
        };
        let best = (0..pool.len())
            .min_by(|&one, &other| flaws(&pool[one]).total_cmp(&flaws(&pool[other])));
        chosen.extend(best.map(|index| pool.remove(index)));
    }
    chosen.sort_by(|one, other| one.rating.total_cmp(&other.rating));
    chosen.into_iter().map(|level| level.entry).collect()
}

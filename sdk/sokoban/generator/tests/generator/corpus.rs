//! The measure and the campaigns against other people's collections.

use std::collections::HashSet;
use std::num::NonZero;

use pegboard_sokoban_generator::{Fingerprint, Rating};
use pegboard_sokoban_rules::files::Notation;
use pegboard_sokoban_rules::{Level, Path};
use pegboard_sokoban_solver::{Limits, Metric, Outcome, optimize, solve};
use pegboard_sokoban_testing::corpus;

use crate::campaigns::CAMPAIGNS;

const MICROBAN: &str = "square/Microban.txt";

/// The middle level of a collection, by each measure.
#[derive(Debug, Clone, Copy)]
struct Median {
    rating: u32,
    pushes: usize,
}

impl Median {
    /// Prints it too, for the manual.
    fn of(name: &str, solved: &[(Level, Path)]) -> Self {
        let rate = |(level, path): &(Level, Path)| Rating::of(level, path).expect("a solution").0;
        let median = Self {
            rating: middle(solved.iter().map(rate).collect()),
            pushes: middle(solved.iter().map(|(_, path)| path.pushes()).collect()),
        };
        println!("{name}: {} levels, {median:?}", solved.len());
        median
    }

    /// By the corpus's own solutions.
    fn recorded(file: &str) -> Self {
        let rows = corpus::expected("solutions.tsv").into_iter();
        let solved = rows
            .filter(|(row, _)| row["file"] == file)
            .map(|(row, level)| {
                let notation: Notation = row["path"].parse().unwrap();
                let path = level.replay(&notation.letters).unwrap().path;
                (level, path)
            });
        Self::of(&format!("{file}, recorded"), &solved.collect::<Vec<_>>())
    }

    /// By the solver's solutions to the seven levels with the fewest crates, to keep it quick.
    fn searched(file: &str) -> Self {
        let mut levels = corpus::levels(file);
        levels.sort_by_key(|level| level.start.crates().len());
        let levels = levels.into_iter().take(7);
        let solved = levels.filter_map(|level| solution(&level).map(|path| (level, path)));
        Self::of(&format!("{file}, searched"), &solved.collect::<Vec<_>>())
    }
}

fn middle<T: Ord + Copy>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    values[values.len() / 2]
}

fn solution(Level { graph, start }: &Level) -> Option<Path> {
    // Counting positions on one thread gives the same figures in every run.
    let limits = |positions| Limits {
        positions: Some(positions),
        threads: NonZero::new(1),
        ..Limits::default()
    };
    match solve(graph, start, &limits(10_000)).outcome {
        Outcome::Solved(path) => optimize(graph, start, &path, Metric::Pushes, &limits(500)).ok(),
        _ => None,
    }
}

#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn microban_rates_far_easier_than_sasquatch() {
    let [easy, hard] = [MICROBAN, "square/Sasquatch.txt"].map(Median::recorded);
    assert!(easy.rating * 2 < hard.rating);
}

#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn microban_rates_far_easier_than_sokhard() {
    let easy = Median::recorded(MICROBAN);
    let hard = Median::searched("square/SokHard.sok");
    assert!(easy.rating * 2 < hard.rating);
}

/// The recorded solutions need not be the shortest, which can only raise the bar.
#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn each_campaign_is_at_least_as_hard_as_microban() {
    let bar = Median::recorded(MICROBAN);
    for campaign in &CAMPAIGNS {
        let median = Median::of(campaign.tiling.name(), &campaign.solved());
        assert!(median.rating >= bar.rating && median.pushes >= bar.pushes);
    }
}

/// Small levels can be arrived at twice.
#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn no_shipped_level_is_somebody_elses() {
    let files = corpus::table("FILES.tsv");
    let playable = files
        .iter()
        .map(|row| &row["file"])
        .filter(|file| !file.starts_with("odd/"));
    let levels = playable.flat_map(|file| corpus::levels(file));
    let small = levels.filter(|level| level.graph.size() <= 64);
    let theirs: HashSet<_> = small.map(|level| Fingerprint::of(&level)).collect();
    assert!(theirs.len() > 300);
    for campaign in &CAMPAIGNS {
        for (number, (level, _)) in (1..).zip(campaign.solved()) {
            let name = campaign.tiling.name();
            assert!(
                !theirs.contains(&Fingerprint::of(&level)),
                "{name} {number}"
            );
        }
    }
}

//! Telling a level from its own rotations and mirror images.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use pegboard_sokoban_rules::{Cell, Level};

/// How many pushes away a cell's surroundings count towards its colour.
const ROUNDS: usize = 12;

/// A hash that stays the same when a level is moved, turned or mirrored, or its player starts
/// elsewhere within walking distance. It is for comparing levels, not for storing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Colours each cell by what is on it, then over and over by the colours of the cells that it
    /// walks and pushes to. No coordinate or direction enters into that.
    pub fn of(level: &Level) -> Self {
        let Level { graph, start } = level;
        let in_reach = reach(level);
        let content = |cell: Cell| {
            (
                graph.is_goal(cell),
                start.has_crate(cell),
                in_reach[cell.index()],
            )
        };
        let mut colours: Vec<u64> = graph.cells().map(content).map(hash).collect();
        for _ in 0..ROUNDS {
            let colour = |cell: Cell| colours[cell.index()];
            let refined = |cell: Cell| {
                let walks = graph.neighbours(cell).iter().map(|&to| colour(to));
                let pushes = graph.pushes_from(cell).iter();
                let pushes = pushes.map(|push| hash((colour(push.player), colour(push.to))));
                hash((colour(cell), unordered(walks), unordered(pushes)))
            };
            colours = graph.cells().map(refined).collect();
        }
        Self(unordered(colours.into_iter()))
    }
}

/// For each cell, whether the player can walk there before the first push.
fn reach(Level { graph, start }: &Level) -> Vec<bool> {
    let mut reached = vec![false; graph.size()];
    let mut pending = vec![start.player()];
    while let Some(cell) = pending.pop() {
        if !start.has_crate(cell) && !std::mem::replace(&mut reached[cell.index()], true) {
            pending.extend(graph.neighbours(cell));
        }
    }
    reached
}

/// Of 64 bits on every machine, as a quicker hasher's is not.
fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

fn unordered(values: impl Iterator<Item = u64>) -> u64 {
    let mut values: Vec<u64> = values.collect();
    values.sort_unstable();
    hash(values)
}

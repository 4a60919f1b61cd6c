//! Lays mines so that the field clears by deduction.
//!
//! A sweep clears a random field as a player would, and where it is stuck moves a few mines and goes
//! on. That can undo an earlier deduction, so the field is swept until a sweep moves nothing.

use pegboard_puzzle::prelude::*;

use crate::deduce::Knowledge;

/// How many sweeps a field is given before another is tried.
const SWEEPS: usize = 60;
/// With no more unknown cells than this to swap with, swaps among them would go round in circles.
const ROOM: usize = 12;

/// Whether each cell has a mine. None is at `start` or touches it.
pub fn lay(grid: &Grid, count: usize, start: usize, rng: &mut impl Rng) -> Vec<bool> {
    let is_allowed = |cell: &usize| *cell != start && !grid.touching(start).contains(cell);
    let allowed = Vec::from_iter(grid.cells().filter(is_allowed));
    loop {
        let mut mines = vec![false; grid.cells().len()];
        allowed
            .sample(rng, count)
            .for_each(|&cell| mines[cell] = true);
        for _ in 0..SWEEPS {
            let mut knowledge = Knowledge::new(grid, mines, [start]);
            if knowledge.clears() {
                return knowledge.mines().to_vec();
            }
            for _ in grid.cells() {
                let cells = obstacles(grid, &knowledge, rng);
                exchange(&mut knowledge, &cells, &allowed, rng);
                if knowledge.clears() {
                    break;
                }
            }
            mines = knowledge.mines().to_vec();
        }
    }
}

/// A few cells, all mines or all safe, which would let a stuck sweep go on if they were otherwise.
fn obstacles(grid: &Grid, knowledge: &Knowledge, rng: &mut impl Rng) -> Vec<usize> {
    let numbers = Vec::from_iter(grid.cells().filter(|&it| knowledge.has_clue(it)));
    let Some(clue) = numbers.choose(rng).and_then(|&it| knowledge.clue(it)) else {
        // What is left is walled in by mines.
        let is_wall = |&cell: &usize| {
            knowledge.is_known(cell)
                && grid
                    .touching(cell)
                    .iter()
                    .any(|&it| !knowledge.is_known(it))
        };
        let wall = Vec::from_iter(grid.cells().filter(is_wall));
        return wall.choose(rng).into_iter().copied().collect();
    };
    let (mines, safe): (Vec<_>, Vec<_>) =
        clue.unknown.iter().partition(|&&it| knowledge.mines()[it]);
    // Only ever lifting mines would heap them up in the last corner.
    match rng.random_range(0..clue.unknown.len()) < safe.len() {
        true => mines,
        false => safe,
    }
}

/// Swaps each of `cells` with an allowed one of the other kind: an unknown one while there is room, since
/// fewer deductions rest on those.
fn exchange(knowledge: &mut Knowledge, cells: &[usize], allowed: &[usize], rng: &mut impl Rng) {
    for &cell in cells {
        let differs =
            |it: &usize| knowledge.mines()[*it] != knowledge.mines()[cell] && !cells.contains(it);
        let (known, unknown): (Vec<_>, Vec<_>) =
            (allowed.iter().copied().filter(differs)).partition(|&it| knowledge.is_known(it));
        let others = if unknown.len() > ROOM {
            unknown
        } else {
            [known, unknown].concat()
        };
        if let Some(&other) = others.choose(rng) {
            knowledge.flip(cell);
            knowledge.flip(other);
        }
    }
}

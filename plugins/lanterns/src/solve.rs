//! The fewest touches that light everything.
//!
//! Touches commute and two of one lantern cancel, so this is linear algebra modulo 2.

use pegboard_puzzle::Grid;

use crate::pattern::{Cells, flips};

/// A smallest set of cells whose touches flip exactly `dark`, if there is any.
pub fn solve(grid: &Grid, dark: Cells) -> Option<Cells> {
    // Each is what some touches flip, with those touches. No two have the same highest flip.
    let mut basis: Vec<(Cells, Cells)> = Vec::new();
    let reduce = |basis: &[(Cells, Cells)], start| {
        basis.iter().fold(
            start,
            |(flips, touches): (Cells, Cells), &(other, its_touches)| {
                if flips ^ other < flips {
                    (flips ^ other, touches ^ its_touches)
                } else {
                    (flips, touches)
                }
            },
        )
    };
    let mut harmless = Vec::new();
    for cell in grid.cells() {
        match reduce(&basis, (flips(grid, cell), 1 << cell)) {
            (0, touches) => harmless.push(touches),
            independent => basis.push(independent),
        }
    }
    let (0, one) = reduce(&basis, (dark, 0)) else {
        return None;
    };

    // Every other solution differs from that one by touches that together flip nothing.
    let mut solutions = vec![one];
    for touches in harmless {
        solutions = solutions
            .into_iter()
            .flat_map(|it| [it, it ^ touches])
            .collect();
    }
    solutions
        .into_iter()
        .min_by_key(|touches| touches.count_ones())
}

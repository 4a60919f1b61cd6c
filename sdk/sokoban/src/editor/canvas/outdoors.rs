//! The cells of the canvas that no walls shut in.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pegboard_sokoban_rules::{Spot, Tile};
use rustc_hash::FxHashSet;

use super::Canvas;

#[derive(Debug, Default, PartialEq)]
pub struct Outdoors(FxHashSet<Spot>);

impl Outdoors {
    pub fn of(canvas: &Canvas) -> Self {
        let mut outdoors = Self::default();
        let rim = canvas.cells().filter(|&it| leads_off(canvas, it));
        outdoors.spread(rim.filter(|&it| is_open(canvas, it)).collect(), canvas);
        outdoors
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.0.contains(&spot)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Catches up with the walls that have come or gone at `spots`, at the cost of what that
    /// changes. Returns the cells that have been shut in or let out.
    pub fn update(&mut self, spots: &[Spot], canvas: &Canvas) -> Vec<Spot> {
        let near = spots.iter().flat_map(|&it| steps(canvas, it).chain([it]));
        let (mut near, walls): (Vec<_>, Vec<_>) = near.partition(|&it| is_open(canvas, it));
        walls.iter().for_each(|it| _ = self.0.remove(it));
        let (mut changed, mut sure) = (Vec::new(), FxHashSet::default());
        for &spot in &near {
            if self.contains(spot)
                && let Some(pocket) = pocket(canvas, spot, &mut sure)
            {
                changed.extend(pocket.into_iter().filter(|it| self.0.remove(it)));
            }
        }
        near.retain(|&it| leads_off(canvas, it) || steps(canvas, it).any(|to| self.contains(to)));
        changed.extend(self.spread(near, canvas));
        changed
    }

    /// Takes in `spots` and all that can be reached from them. Returns those that are new.
    fn spread(&mut self, mut spots: Vec<Spot>, canvas: &Canvas) -> Vec<Spot> {
        spots.retain(|&it| self.0.insert(it));
        let mut done = 0;
        while let Some(&from) = spots.get(done) {
            done += 1;
            spots
                .extend(steps(canvas, from).filter(|&to| is_open(canvas, to) && self.0.insert(to)));
        }
        spots
    }
}

/// The cells that `start` is shut in with, unless a way leads off the canvas, or to a cell that is
/// `sure` to have one. It makes for the nearest edge, so a way out is soon found.
fn pocket(canvas: &Canvas, start: Spot, sure: &mut FxHashSet<Spot>) -> Option<FxHashSet<Spot>> {
    let (rows, columns) = (&canvas.rows, &canvas.columns);
    let depth = |Spot { row, column }| {
        let down = (row - rows.start()).min(rows.end() - row);
        down.min(column - columns.start())
            .min(columns.end() - column)
    };
    let mut seen = FxHashSet::from_iter([start]);
    let mut frontier = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((_, spot))) = frontier.pop() {
        if sure.contains(&spot) || leads_off(canvas, spot) {
            sure.extend(seen);
            return None;
        }
        let next = steps(canvas, spot).filter(|&to| is_open(canvas, to) && seen.insert(to));
        frontier.extend(next.map(|to| Reverse((depth(to), to))));
    }
    Some(seen)
}

fn steps(canvas: &Canvas, from: Spot) -> impl Iterator<Item = Spot> {
    let tiling = canvas.variant.tiling;
    (tiling.directions().iter()).filter_map(move |way| tiling.step(from, way.letter))
}

fn is_open(canvas: &Canvas, spot: Spot) -> bool {
    canvas.shows(spot) && canvas.tile(spot) != Tile::Wall
}

fn leads_off(canvas: &Canvas, spot: Spot) -> bool {
    steps(canvas, spot).any(|to| !canvas.shows(to) && canvas.tile(to) != Tile::Wall)
}

#[cfg(test)]
mod tests {
    use pegboard_sokoban_rules::Board;
    use pegboard_sokoban_testing::TILINGS;
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn after_any_walls_have_come_and_gone_it_is_as_if_found_afresh() {
        let (mut rng, mut enclosures) = (ChaCha8Rng::seed_from_u64(1), 0);
        for tiling in TILINGS {
            let mut canvas = Canvas::new(tiling.into(), &Board::default()).unwrap();
            for turn in 0..600 {
                // Some are off the canvas, which grows only when a stroke ends.
                let cells = Vec::from_iter((0..=turn % 4).map(|_| {
                    let spot = Spot::new(rng.random_range(-6..6), rng.random_range(-8..8));
                    (
                        spot,
                        [Tile::Floor, Tile::Wall, Tile::Wall][rng.random_range(0..3)].into(),
                    )
                }));
                let cells = Vec::from_iter(cells.into_iter().filter(|it| canvas.has_cell(it.0)));
                canvas.put(cells);
                if turn % 200 == 199 {
                    canvas.end_stroke();
                }
                assert_eq!(canvas.outdoors, Outdoors::of(&canvas), "{}", canvas.board());
                enclosures += usize::from(canvas.cells().any(|it| canvas.is_indoors(it)));
            }
        }
        assert!(enclosures > 500);
    }
}

//! The patch of a tiling out of which a room is carved.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use pegboard_sokoban_rules::{Cell, Graph, Spot, Tiling, touching};

use crate::cells::{Cells, Links};
use crate::dice::Dice;

/// A point of the drawing, in thousandths of a cell.
type Point = [i64; 2];

/// A convex patch of cells, in the shape that comes naturally to its tiling.
pub struct Frame {
    pub graph: Graph,
    pub links: Links,
    /// Each cell's image under the room's symmetry: itself, if the room has none.
    twins: Vec<Cell>,
    /// The cells round each corner at which more than three meet.
    crossings: Vec<Cells>,
}

impl Frame {
    /// A frame with room for about `cells` cells of floor, and walls among them.
    pub fn new(
        tiling: &'static dyn Tiling,
        cells: usize,
        is_symmetric: bool,
        dice: &mut Dice,
    ) -> Option<Self> {
        let wanted = cells.saturating_mul(5) / 3;
        let patches = (0..16).filter_map(|_| patch(tiling, dice));
        let fitting = patches.filter(|patch| patch.len() <= Cells::CAPACITY);
        let spots = fitting.min_by_key(|patch| patch.len().abs_diff(wanted))?;
        let graph = Graph::new(tiling, spots, &[]);
        let outline = |cell| corners(tiling, graph.spot(cell));
        let outlines: Vec<Vec<Point>> = graph.cells().map(outline).collect();
        let flips = [[-1, 1], [1, -1], [-1, -1]]
            .into_iter()
            .filter(|_| is_symmetric);
        let twins = dice.pick(flips.filter_map(|flip| twins(&outlines, flip)));
        Some(Self {
            links: Links::new(&graph),
            twins: twins.unwrap_or_else(|| graph.cells().collect()),
            crossings: crossings(&outlines),
            graph,
        })
    }

    /// A cell together with its image.
    pub fn pair(&self, cell: Cell) -> Cells {
        Cells::one(cell) | Cells::one(self.twins[cell.index()])
    }

    /// How many places look ragged: dead ends, and walls that meet only at a corner.
    pub fn blemishes(&self, floor: Cells) -> usize {
        let is_dead_end = |&cell: &Cell| (self.links.of(cell) & floor).len() == 1;
        let is_pinched = |round: &&Cells| self.links.parts(**round & floor).count() > 1;
        floor.iter().filter(is_dead_end).count() + self.crossings.iter().filter(is_pinched).count()
    }
}

/// A small parallelogram with a border or two round it.
fn patch(tiling: &'static dyn Tiling, dice: &mut Dice) -> Option<BTreeSet<Spot>> {
    let mut spots = BTreeSet::from([Spot::default()]);
    for _ in 0..2 {
        let letter = dice.pick(tiling.directions())?.letter;
        let length = dice.within(&(1..=5));
        let line = |spot| successors(Some(spot), |&at| tiling.step(at, letter)).take(length);
        spots = spots.into_iter().flat_map(line).collect();
    }
    for _ in 0..dice.within(&(1..=2)) {
        let border = spots.iter().flat_map(|&spot| touching(tiling, spot));
        spots.extend(border.collect::<Vec<_>>());
    }
    Some(spots)
}

fn corners(tiling: &'static dyn Tiling, spot: Spot) -> Vec<Point> {
    let point = |corner: [f32; 2]| corner.map(|at| (at * 1000.0).round() as i64);
    tiling.polygon(spot).into_iter().map(point).collect()
}

/// Where each cell lands when the axes are multiplied by `flip`, if all land on cells.
fn twins(outlines: &[Vec<Point>], flip: Point) -> Option<Vec<Cell>> {
    let centres: Vec<Point> = outlines.iter().map(|outline| mean(outline)).collect();
    let middle = mean(&centres);
    let twin = |centre: &Point| {
        let image = |axis: usize| middle[axis] + flip[axis] * (centre[axis] - middle[axis]);
        let is_image = |other: &Point| (0..2).all(|axis| other[axis].abs_diff(image(axis)) < 20);
        centres.iter().position(is_image).map(Cell::new)
    };
    centres.iter().map(twin).collect()
}

fn mean(points: &[Point]) -> Point {
    let sum = |axis: usize| points.iter().map(|point| point[axis]).sum::<i64>();
    [0, 1].map(|axis| sum(axis) / points.len().max(1) as i64)
}

fn crossings(outlines: &[Vec<Point>]) -> Vec<Cells> {
    let mut round: BTreeMap<Point, Cells> = BTreeMap::new();
    for (index, outline) in outlines.iter().enumerate() {
        for &corner in outline {
            let cells = round.entry(corner).or_default();
            *cells = *cells | Cells::one(Cell::new(index));
        }
    }
    round
        .into_values()
        .filter(|cells| cells.len() > 3)
        .collect()
}

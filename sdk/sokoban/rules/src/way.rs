//! Ways that lead through anything, by which move strings name a cell.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use crate::rules::Extent;
use crate::tiling::{Spot, Tiling};

/// How far a way may stray outside the rectangle round its ends.
const SLACK: i32 = 4;

/// The letters of a way from one cell to another, if the tiling has one.
pub(crate) fn between(tiling: &dyn Tiling, from: Spot, to: Spot) -> Option<Vec<char>> {
    let corners = |end: Spot| [end.offset(-SLACK, -SLACK), end.offset(SLACK, SLACK)];
    let bounds = Extent::round([from, to].into_iter().flat_map(corners));
    let distance = |spot: Spot| ((spot.row - to.row).abs(), (spot.column - to.column).abs());
    let mut arrivals = HashMap::from([(from, None)]);
    let mut nearest = BinaryHeap::from([Reverse((0, 0, from))]);
    while let Some(Reverse((.., spot))) = nearest.pop() {
        if spot == to {
            let back = std::iter::successors(arrivals[&to], |(before, _)| arrivals[before]);
            let mut letters: Vec<char> = back.map(|(_, letter)| letter).collect();
            letters.reverse();
            return Some(letters);
        }
        for letter in tiling.directions().iter().map(|way| way.letter) {
            let next = tiling.step(spot, letter).filter(|&it| bounds.contains(it));
            if let Some(next) = next.filter(|it| !arrivals.contains_key(it)) {
                arrivals.insert(next, Some((spot, letter)));
                let (rows, columns) = distance(next);
                nearest.push(Reverse((rows + columns, columns, next)));
            }
        }
    }
    None
}

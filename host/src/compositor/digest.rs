//! What a frame shows, boiled down to a number for each square of the window.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::area::Area;

/// The side of a square, in pixels.
const SIDE: usize = 16;

#[derive(Debug)]
pub struct Digest {
    window: Area,
    /// In reading order.
    squares: Vec<u64>,
}

impl Digest {
    pub fn new(window: Area, background: impl Hash) -> Self {
        let count = window.width().div_ceil(SIDE) * window.height().div_ceil(SIDE);
        Self {
            window,
            squares: vec![FxBuildHasher.hash_one(background); count],
        }
    }

    fn across(&self) -> usize {
        self.window.width().div_ceil(SIDE)
    }

    /// Takes in something that is drawn over all before it, in an `area` of the window.
    pub fn add(&mut self, area: Area, thing: impl Hash) {
        let (thing, across) = (FxBuildHasher.hash_one(thing), self.across());
        let span = |from: i32, to: i32| from as usize / SIDE..(to as usize).div_ceil(SIDE);
        for row in span(area.top, area.bottom) {
            for square in &mut self.squares[row * across..][span(area.left, area.right)] {
                *square = FxBuildHasher.hash_one((*square, thing));
            }
        }
    }

    /// The areas that differ from an `earlier` frame, or without one the whole window. None overlap.
    pub fn changes_since(&self, earlier: Option<&Self>) -> Vec<Area> {
        let Some(earlier) = earlier.filter(|it| it.window == self.window) else {
            return vec![self.window];
        };
        let [ours, theirs] = [self, earlier].map(|it| it.squares.chunks(self.across()));
        let mut areas = Vec::<Area>::new();
        for (row, (ours, theirs)) in ours.zip(theirs).enumerate() {
            let differs = |column: &usize| ours[*column] != theirs[*column];
            let changed = Vec::from_iter((0..ours.len()).filter(differs));
            for run in changed.chunk_by(|one, next| one + 1 == *next) {
                let [left, top] = [run[0], row].map(|it| (it * SIDE) as i32);
                let run = Area::new(left, top, (run.len() * SIDE) as u32, SIDE as u32);
                let is_above = |it: &&mut Area| it.bottom == top && it.columns() == run.columns();
                match areas.iter_mut().rfind(is_above) {
                    Some(above) => above.bottom = run.bottom,
                    None => areas.push(run),
                }
            }
        }
        Vec::from_iter(areas.into_iter().filter_map(|it| it.within(self.window)))
    }
}

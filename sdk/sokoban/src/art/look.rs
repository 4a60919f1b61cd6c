//! How a level is shown: which way up, and in what skin.

use std::sync::{Mutex, PoisonError};

use pegboard_sdk::prelude::Point;
use pegboard_sokoban_rules::{Direction, Spot, Tiling, Variant};

use super::Skin;
use crate::symmetry::{Orientation, Symmetry};

#[derive(Clone)]
pub struct Look {
    /// The game, on a tiling that has the same steps and letters but lies as it is seen.
    pub variant: Variant,
    pub orientation: Orientation,
    pub skin: Option<Skin>,
}

impl Look {
    pub fn tiling(&self) -> &'static dyn Tiling {
        self.variant.tiling
    }

    /// Turns the tiling that a level is written on by `symmetry`, which has this `orientation`.
    pub fn turn(
        &mut self,
        written: &'static dyn Tiling,
        orientation: Orientation,
        symmetry: &Symmetry,
    ) {
        /// A tiling lasts for ever, so each of the few that there can be is made once.
        static MADE: Mutex<Vec<&'static Turned>> = Mutex::new(Vec::new());

        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let is_it = |it: &&Turned| (it.name(), it.orientation) == (written.name(), orientation);
        let turned = made.iter().copied().find(is_it).unwrap_or_else(|| {
            let ways = written.directions();
            let seen = |way: &Direction| {
                let other = ways
                    .iter()
                    .find(|it| it.letter == symmetry.letter(way.letter));
                Direction::new(way.letter, other.unwrap_or(way).key)
            };
            let directions = Vec::from_iter(ways.iter().map(seen)).leak();
            let turned = &*Box::leak(Box::new(Turned {
                written,
                orientation,
                directions,
            }));
            made.push(turned);
            turned
        });
        (self.variant.tiling, self.orientation) = (turned, orientation);
    }
}

impl From<Variant> for Look {
    fn from(variant: Variant) -> Self {
        Self {
            variant,
            orientation: Orientation::default(),
            skin: None,
        }
    }
}

struct Turned {
    written: &'static dyn Tiling,
    orientation: Orientation,
    directions: &'static [Direction],
}

impl Tiling for Turned {
    fn name(&self) -> &'static str {
        self.written.name()
    }

    fn extensions(&self) -> &'static [&'static str] {
        self.written.extensions()
    }

    fn directions(&self) -> &'static [Direction] {
        self.directions
    }

    fn step(&self, from: Spot, letter: char) -> Option<Spot> {
        self.written.step(from, letter)
    }

    fn polygon(&self, cell: Spot) -> Vec<[f32; 2]> {
        let turn = |[x, y]: [f32; 2]| self.orientation.apply(Point::new(x, y));
        let corners = self.written.polygon(cell).into_iter().map(turn);
        corners.map(|Point { x, y }| [x, y]).collect()
    }

    fn aligned(&self, cell: Spot, other: Spot) -> bool {
        self.written.aligned(cell, other)
    }
}

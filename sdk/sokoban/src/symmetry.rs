//! Turning and mirroring a tiling onto itself.

use pegboard_sdk::prelude::{Point, Result, t};
use pegboard_sokoban_rules::{Spot, Tiling};

use crate::art::geometry::{centre, corners, spot_at};

/// Every turn that a tiling can have is a multiple of this.
const NOTCH: i32 = 15;
/// How far apart two corners can be, and still be one.
const NEAR: f32 = 0.02;

/// A mirroring from left to right, if there is one, and then a turn clockwise.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Orientation {
    degrees: i32,
    is_mirrored: bool,
}

impl Orientation {
    pub const fn new(degrees: i32, is_mirrored: bool) -> Self {
        Self {
            degrees: degrees.rem_euclid(360),
            is_mirrored,
        }
    }

    /// A mirroring, or else the least turn that a tiling has.
    pub fn next(tiling: &'static dyn Tiling, mirrors: bool) -> Result<Self> {
        if mirrors {
            return Ok(Self::new(0, true));
        }
        let mut turns = (1..360 / NOTCH).map(|notches| Self::new(notches * NOTCH, false));
        let least = turns.find(|&it| Symmetry::of(tiling, it, Spot::default()).is_some());
        Ok(least.ok_or_else(|| t!("floor-unturnable"))?)
    }

    /// This, and then `next`.
    pub fn then(self, next: Self) -> Self {
        let degrees = if next.is_mirrored {
            -self.degrees
        } else {
            self.degrees
        };
        Self::new(degrees + next.degrees, self.is_mirrored ^ next.is_mirrored)
    }

    pub fn apply(self, Point { x, y }: Point) -> Point {
        // Right angles are exact, so that squares keep whole corners.
        let exact = |value: f64| {
            if value.abs() < 1e-9 {
                0.0
            } else {
                value as f32
            }
        };
        let (sin, cos) = f64::from(self.degrees).to_radians().sin_cos();
        let (sin, cos, x) = (
            exact(sin),
            exact(cos),
            if self.is_mirrored { -x } else { x },
        );
        Point::new(x * cos - y * sin, x * sin + y * cos)
    }
}

/// What an [`Orientation`] makes of each cell and each direction.
#[derive(Clone)]
pub struct Symmetry {
    tiling: &'static dyn Tiling,
    orientation: Orientation,
    /// One cell, and what it becomes.
    anchors: [Spot; 2],
    letters: Vec<[char; 2]>,
}

impl Symmetry {
    /// The symmetry of the cells that line up with `cell`, or why the tiling lacks it.
    pub fn checked(
        tiling: &'static dyn Tiling,
        orientation: Orientation,
        cell: Spot,
    ) -> Result<Self> {
        Self::of(tiling, orientation, cell).ok_or_else(|| {
            let (degrees, turn) = (
                orientation.degrees,
                Orientation::new(orientation.degrees, false),
            );
            match Orientation::next(tiling, false) {
                _ if Self::of(tiling, turn, cell).is_some() => t!("floor-unmirrorable").into(),
                Ok(Orientation { degrees: least, .. }) => {
                    t!("floor-wrong-angle", degrees, least).into()
                }
                Err(never) => never,
            }
        })
    }

    fn of(tiling: &'static dyn Tiling, orientation: Orientation, cell: Spot) -> Option<Self> {
        let anchor = Self::anchor(tiling, cell);
        let around = || near(anchor).filter(|&spot| tiling.aligned(anchor, spot));
        [anchor].into_iter().chain(around()).find_map(|image| {
            let mut symmetry = Self {
                tiling,
                orientation,
                anchors: [anchor, image],
                letters: Vec::new(),
            };
            around()
                .all(|spot| symmetry.keeps_shape(spot))
                .then_some(())?;
            let letters = || tiling.directions().iter().map(|way| way.letter);
            for letter in letters() {
                let leads_alike = |&other: &char| {
                    around().all(|spot| {
                        let after = tiling.step(spot, letter).map(|it| symmetry.spot(it));
                        after == tiling.step(symmetry.spot(spot), other)
                    })
                };
                let other = letters().find(leads_alike)?;
                symmetry.letters.push([letter, other]);
            }
            Some(symmetry)
        })
    }

    /// A cell near the origin that lines up with `cell`. Levels that share it share their symmetries.
    pub fn anchor(tiling: &dyn Tiling, cell: Spot) -> Spot {
        let mut anchors = near(Spot::new(2, 2));
        anchors.find(|&it| tiling.aligned(cell, it)).unwrap_or(cell)
    }

    pub fn spot(&self, spot: Spot) -> Spot {
        let point = self.point(centre(self.tiling, spot));
        spot_at(self.tiling, self.anchors[1], point).unwrap_or(spot)
    }

    /// What a character of a move string becomes.
    pub fn letter(&self, symbol: char) -> char {
        match self
            .letters
            .iter()
            .find(|it| it[0].eq_ignore_ascii_case(&symbol))
        {
            Some([_, other]) if symbol.is_uppercase() => other.to_ascii_uppercase(),
            Some(&[_, other]) => other,
            None => symbol,
        }
    }

    fn point(&self, point: Point) -> Point {
        let [from, to] = self.anchors.map(|it| centre(self.tiling, it));
        to + self.orientation.apply(point - from)
    }

    fn keeps_shape(&self, spot: Spot) -> bool {
        let [before, after] = [spot, self.spot(spot)].map(|it| corners(self.tiling, it));
        let is_corner = |&it: &Point| {
            after
                .iter()
                .any(|corner| corner.distance(self.point(it)) < NEAR)
        };
        before.len() == after.len() && before.iter().all(is_corner)
    }
}

fn near(spot: Spot) -> impl Iterator<Item = Spot> {
    (-2..=2).flat_map(move |rows| (-2..=2).map(move |columns| spot.offset(rows, columns)))
}

//! Points and rectangles in board units, with `y` growing downwards.
//!
//! A game picks its own unit, often one cell. The host fits the board to the window.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A place on the board, or the offset between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Point {
    /// Units to the right.
    pub x: f32,
    /// Units down.
    pub y: f32,
}

impl Point {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The point at `x`, `y`.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The point `radius` from the origin, `degrees` clockwise from the right.
    pub fn polar(radius: f32, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self::new(cos, sin) * radius
    }

    /// How far away `other` is.
    pub fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The point `fraction` of the way to `other`.
    pub fn towards(self, other: Self, fraction: f32) -> Self {
        self + (other - self) * fraction
    }

    /// The column and row under this point, in a grid of unit squares that starts at the origin.
    pub fn cell(self, columns: usize, rows: usize) -> Option<(usize, usize)> {
        Rect::new(0.0, 0.0, columns as f32, rows as f32)
            .contains(self)
            .then_some((self.x as usize, self.y as usize))
    }
}

impl From<(f32, f32)> for Point {
    fn from((x, y): (f32, f32)) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub width: f32,
    /// The height.
    pub height: f32,
}

impl Rect {
    /// The rectangle whose top left corner is `x`, `y`.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// The rectangle centred on `center`.
    pub fn around(center: impl Into<Point>, width: f32, height: f32) -> Self {
        let Point { x, y } = center.into();
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    /// The middle.
    pub fn center(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// This rectangle with each edge moved out by `margin`, or in if that is negative.
    pub fn expand(self, margin: f32) -> Self {
        Self::around(
            self.center(),
            self.width + 2.0 * margin,
            self.height + 2.0 * margin,
        )
    }

    /// Whether `point` is inside. The right and bottom edges are outside.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.x + self.width).contains(&point.x)
            && (self.y..self.y + self.height).contains(&point.y)
    }
}

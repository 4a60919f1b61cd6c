use serde::{Deserialize, Serialize};

use crate::geometry::Point;

/// Lines and curves, in any number of pieces.
///
/// Pieces that wind the same way merge without a seam; one that winds the other way cuts a hole.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Path {
    /// One letter a step, as in SVG: `M` and `L` take one point, `Q` two, `C` three and `Z` none.
    pub verbs: String,
    /// The `x` and `y` of each point that the verbs take, in order.
    pub points: Vec<(f32, f32)>,
}

impl Path {
    /// An empty path.
    pub fn new() -> Self {
        Self::default()
    }

    fn step<const N: usize>(mut self, verb: char, points: [Point; N]) -> Self {
        self.verbs.push(verb);
        self.points.extend(points.map(|point| (point.x, point.y)));
        self
    }

    /// Starts a new piece.
    pub fn move_to(self, to: impl Into<Point>) -> Self {
        self.step('M', [to.into()])
    }

    /// Adds a straight line.
    pub fn line_to(self, to: impl Into<Point>) -> Self {
        self.step('L', [to.into()])
    }

    /// Adds a quadratic Bézier curve.
    pub fn quad_to(self, control: impl Into<Point>, to: impl Into<Point>) -> Self {
        self.step('Q', [control.into(), to.into()])
    }

    /// Adds a cubic Bézier curve.
    pub fn cubic_to(
        self,
        first: impl Into<Point>,
        second: impl Into<Point>,
        to: impl Into<Point>,
    ) -> Self {
        self.step('C', [first.into(), second.into(), to.into()])
    }

    /// Joins the piece's end to its start.
    pub fn close(self) -> Self {
        self.step('Z', [])
    }

    /// Adds an open piece through `points`.
    pub fn line(self, points: impl IntoIterator<Item = impl Into<Point>>) -> Self {
        let mut points = points.into_iter();
        match points.next() {
            Some(first) => points.fold(self.move_to(first), Self::line_to),
            None => self,
        }
    }

    /// Adds a closed piece through `corners`.
    pub fn polygon(self, corners: impl IntoIterator<Item = impl Into<Point>>) -> Self {
        self.line(corners).close()
    }

    /// Adds a closed piece whose corners start to curve `cut` before each of `corners`.
    pub fn rounded_polygon(mut self, corners: &[Point], cut: f32) -> Self {
        for (index, &corner) in corners.iter().enumerate() {
            let short_of = |offset: usize| {
                let other = corners[(index + offset) % corners.len()];
                corner.towards(other, (cut / corner.distance(other)).min(0.5))
            };
            let verb = if index == 0 { 'M' } else { 'L' };
            self = self
                .step(verb, [short_of(corners.len() - 1)])
                .quad_to(corner, short_of(1));
        }
        self.close()
    }
}

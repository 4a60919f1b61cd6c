//! An arrow along a route.

use pegboard_sdk::prelude::{Path, Point, Role, Shape};

use super::geometry::bearing;

const BARB: f32 = 0.2;
/// How far to one side a route that doubles back is drawn.
const LANE: f32 = 0.11;

/// An arrow through some points, which rounds its corners. A halo keeps it clear on any piece.
pub fn arrow(route: &[Point]) -> Vec<Shape> {
    let doubles_back = route.windows(3).any(|three| three[0] == three[2]);
    let points = if doubles_back {
        in_lanes(route)
    } else {
        route.to_vec()
    };
    let (&[first, ..], &[.., before, tip]) = (&points[..], &points[..]) else {
        return Vec::new();
    };
    let bend = |path: Path, corner: &[Point]| {
        let halfway = |other: Point| corner[1].towards(other, 0.5);
        path.line_to(halfway(corner[0]))
            .quad_to(corner[1], halfway(corner[2]))
    };
    let shaft = points
        .windows(3)
        .fold(Path::new().move_to(first), bend)
        .line_to(tip);
    let back = bearing(tip, before);
    let barb = |turn: f32| tip + Point::polar(BARB, back + turn);
    let line = Shape::path(shaft.line([barb(-40.0), tip, barb(40.0)]));
    vec![
        line.clone().stroke(Role::Surface, 0.15),
        line.stroke(Role::Accent, 0.08),
    ]
}

/// Keeps each leg to its right, so that the way out and the way back do not hide each other.
fn in_lanes(route: &[Point]) -> Vec<Point> {
    let legs = route.windows(2).flat_map(|leg| {
        let aside = Point::polar(LANE, bearing(leg[0], leg[1]) + 90.0);
        [0.1, 0.9].map(|along| leg[0].towards(leg[1], along) + aside)
    });
    legs.collect()
}

//! Many cells as one shape.

use std::collections::BTreeMap;

use pegboard_sdk::geometry::Point;
use pegboard_sdk::shape::Path;
use pegboard_sokoban_rules::{Spot, Tiling};
use rustc_hash::FxHashSet;

use super::geometry::{corners, cross, edges};

/// The side of a patch, in characters. Most levels fit in one.
const PATCH: i32 = 32;

/// A corner, rounded so that neighbouring cells agree on it.
type Vertex = (i32, i32);

fn vertex(point: Point) -> Vertex {
    // The odd offset keeps the simple fractions that tilings use away from a rounding boundary.
    let round = |value: f32| (value * 48.0 + 0.37).floor() as i32;
    (round(point.x), round(point.y))
}

#[derive(Clone, Copy)]
struct Edge {
    from: Point,
    to: Point,
    /// Whether nothing of the area lies beyond it, in any patch.
    is_exposed: bool,
}

/// The part of an area that lies in one square of the board. A large area is drawn in patches, so
/// that the host can skip those out of view and redraw little round a move.
#[derive(Default)]
pub struct Patch {
    loops: Vec<Vec<Edge>>,
    /// The edges between two cells of the area, joined into straight lines.
    joints: Vec<[Point; 2]>,
}

/// Joins cells up.
pub fn patches(tiling: &dyn Tiling, spots: &[Spot]) -> Vec<Patch> {
    let mut groups: BTreeMap<(i32, i32), Vec<(Point, Point)>> = BTreeMap::new();
    for &spot in spots {
        let group = groups
            .entry((spot.row / PATCH, spot.column / PATCH))
            .or_default();
        group.extend(edges(&corners(tiling, spot)));
    }
    let key = |&(from, to): &(Point, Point)| (vertex(from), vertex(to));
    let everywhere: FxHashSet<_> = groups.values().flatten().map(key).collect();
    let patch = |group: &Vec<(Point, Point)>| {
        let here: FxHashSet<_> = group.iter().map(key).collect();
        let (mut border, mut joints) = (Links::new(), Links::new());
        for &(from, to) in group {
            let (start, end) = key(&(from, to));
            let edge = Edge {
                from,
                to,
                is_exposed: !everywhere.contains(&(end, start)),
            };
            if !here.contains(&(end, start)) {
                border.entry(start).or_default().push(edge);
            }
            if !edge.is_exposed && start < end {
                joints.entry(start).or_default().push(edge);
            }
        }
        let joints = chains(joints, runs_on);
        Patch {
            loops: chains(border, |_, _| true),
            joints: joints
                .iter()
                .map(|line| [line[0].from, line[line.len() - 1].to])
                .collect(),
        }
    };
    groups.values().map(patch).collect()
}

/// Edges by where they start.
type Links = BTreeMap<Vertex, Vec<Edge>>;

/// Strings edges together, end to start, where `follows` allows. At a fork it turns the most to
/// the left, which keeps cells that only meet at a corner joined.
fn chains(mut links: Links, follows: fn(&Edge, &Edge) -> bool) -> Vec<Vec<Edge>> {
    let take = |links: &mut Links, at: Vertex, last: Option<&Edge>| {
        let fork = links.get_mut(&at)?;
        let turn = |index: &usize| last.map_or(0.0, |last| bend(last, &fork[*index]));
        let allowed =
            (0..fork.len()).filter(|&at| last.is_none_or(|last| follows(last, &fork[at])));
        let edge = fork.swap_remove(allowed.min_by(|a, b| turn(a).total_cmp(&turn(b)))?);
        if fork.is_empty() {
            links.remove(&at);
        }
        Some(edge)
    };
    let mut chains = Vec::new();
    while let Some(&start) = links.keys().next() {
        let (mut chain, mut at) = (Vec::new(), start);
        while let Some(edge) = take(&mut links, at, chain.last()) {
            at = vertex(edge.to);
            chain.push(edge);
        }
        chains.push(chain);
    }
    chains
}

/// The turn from one edge to the next, in radians to the right.
fn bend(edge: &Edge, next: &Edge) -> f32 {
    let (a, b) = (edge.to - edge.from, next.to - next.from);
    cross(a, b).atan2(a.x * b.x + a.y * b.y)
}

fn runs_on(edge: &Edge, next: &Edge) -> bool {
    bend(edge, next).abs() < 0.01
}

impl Patch {
    /// The outline, with each exposed corner starting to curve `cut` before it.
    pub fn area(&self, cut: f32) -> Path {
        let mut path = Path::new();
        for edges in &self.loops {
            let bends = super::geometry::edges(edges).filter(|(edge, next)| !runs_on(edge, next));
            for (index, (edge, next)) in bends.enumerate() {
                let corner = edge.to;
                let is_round = cut > 0.0 && edge.is_exposed && next.is_exposed;
                let short_of =
                    |other: Point| corner.towards(other, (cut / corner.distance(other)).min(0.5));
                let entry = if is_round {
                    short_of(edge.from)
                } else {
                    corner
                };
                path = if index == 0 {
                    path.move_to(entry)
                } else {
                    path.line_to(entry)
                };
                if is_round {
                    path = path.quad_to(corner, short_of(next.to));
                }
            }
            path = path.close();
        }
        path
    }

    /// The lines between cells, each a little short so that none sticks out of a round corner.
    pub fn joints(&self) -> Path {
        let short = |from: Point, to: Point| from.towards(to, 0.05 / from.distance(to));
        let lines = self
            .joints
            .iter()
            .map(|&[from, to]| [short(from, to), short(to, from)]);
        lines.fold(Path::new(), Path::line)
    }
}

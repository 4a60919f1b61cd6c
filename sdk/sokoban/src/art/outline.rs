//! Many cells as one shape.

use std::collections::BTreeMap;

use pegboard_sdk::geometry::Point;
use pegboard_sdk::shape::Path;
use pegboard_sokoban_rules::{Spot, Tiling};
use rustc_hash::{FxHashMap, FxHashSet};

use super::geometry::{corners, cross, edges};

/// The side of a patch, in characters. Most levels fit in one.
pub const PATCH: i32 = 32;

/// An area of more cells than this is drawn without the lines between them, which would take seconds.
pub const MOST_JOINTED: usize = 100_000;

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

impl Edge {
    fn ends(&self) -> (Vertex, Vertex) {
        (vertex(self.from), vertex(self.to))
    }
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
    let mut groups: BTreeMap<(i32, i32), Vec<Spot>> = BTreeMap::new();
    for &spot in spots {
        groups
            .entry((spot.row / PATCH, spot.column / PATCH))
            .or_default()
            .push(spot);
    }
    let has_joints = spots.len() <= MOST_JOINTED;
    let parts: Vec<Part> = groups
        .values()
        .map(|spots| Part::of(tiling, spots, has_joints))
        .collect();
    let borders: FxHashSet<_> = parts
        .iter()
        .flat_map(|part| &part.border)
        .map(Edge::ends)
        .collect();
    let patch = |part: Part| part.finish(&borders, has_joints);
    parts.into_iter().map(patch).collect()
}

/// Joins up those of `spots` that are its own, if any. The others are the area's cells round them.
pub fn patch(
    tiling: &dyn Tiling,
    spots: &[Spot],
    is_own: impl Fn(Spot) -> bool,
    has_joints: bool,
) -> Option<Patch> {
    let (own, others): (Vec<_>, Vec<_>) = spots.iter().partition(|&&it| is_own(it));
    own.first()?;
    let around = Part::of(tiling, &others, false).border;
    let borders = around.iter().map(Edge::ends).collect();
    Some(Part::of(tiling, &own, has_joints).finish(&borders, has_joints))
}

/// The loose edges of a patch.
struct Part {
    border: Vec<Edge>,
    joints: Vec<Edge>,
}

impl Part {
    fn of(tiling: &dyn Tiling, spots: &[Spot], has_joints: bool) -> Self {
        // An edge between two cells comes twice, once each way, and cancels itself.
        let (mut border, mut joints) = (FxHashMap::default(), Vec::new());
        for &spot in spots {
            for (from, to) in edges(&corners(tiling, spot)) {
                let edge = Edge {
                    from,
                    to,
                    is_exposed: false,
                };
                let (start, end) = edge.ends();
                match border.remove(&(end, start)) {
                    Some(twin) if has_joints => joints.push(if start < end { edge } else { twin }),
                    Some(_) => {}
                    None => _ = border.insert((start, end), edge),
                }
            }
        }
        Self {
            border: border.into_values().collect(),
            joints,
        }
    }

    /// `borders` has the ends of the loose edges of the patches round it.
    fn finish(mut self, borders: &FxHashSet<(Vertex, Vertex)>, has_joints: bool) -> Patch {
        for edge in &mut self.border {
            let (start, end) = edge.ends();
            edge.is_exposed = !borders.contains(&(end, start));
            if has_joints && !edge.is_exposed && start < end {
                self.joints.push(*edge);
            }
        }
        let joints = chains(self.joints, runs_on);
        Patch {
            loops: chains(self.border, |_, _| true),
            joints: joints
                .iter()
                .map(|line| [line[0].from, line[line.len() - 1].to])
                .collect(),
        }
    }
}

/// Edges by where they start.
type Links = BTreeMap<Vertex, Vec<Edge>>;

/// Strings edges together, end to start, where `follows` allows. At a fork it turns the most to
/// the left, which keeps cells that only meet at a corner joined.
fn chains(edges: Vec<Edge>, follows: fn(&Edge, &Edge) -> bool) -> Vec<Vec<Edge>> {
    let mut links = Links::new();
    for edge in edges {
        links.entry(vertex(edge.from)).or_default().push(edge);
    }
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

    /// The lines between cells, each stopping `gap` short of its ends.
    pub fn joints(&self, gap: f32) -> Path {
        let short = |from: Point, to: Point| from.towards(to, gap / from.distance(to));
        let lines = self
            .joints
            .iter()
            .map(|&[from, to]| [short(from, to), short(to, from)]);
        lines.fold(Path::new(), Path::line)
    }
}

//! The plainest of a position's shortest solutions.

use pegboard_sokoban_rules::{Graph, Push};
use rustc_hash::FxHashMap;

use crate::cells::Cells;
use crate::pulls::{Pulls, State};
use crate::rating::{Rating, Scale};

/// Of the solutions with the fewest pushes, the one that rates lowest. Taking any other would let
/// a level seem hard by turning from crate to crate for no reason.
pub struct Route {
    pub pushes: Vec<Push>,
    pub rating: Rating,
    /// How many positions were weighed to find it.
    pub work: usize,
}

impl Route {
    pub fn new(graph: &Graph, pulls: &Pulls, start: State) -> Self {
        let mut planner = Planner {
            graph,
            pulls,
            scale: Scale::new(graph),
            known: FxHashMap::default(),
        };
        let mut choice = planner.choose(start, None);
        let rating = Rating(choice.points);
        let mut pushes = Vec::new();
        while let Some((push, state)) = choice.next {
            pushes.push(push);
            choice = planner.choose(state, Some(push));
        }
        Self {
            pushes,
            rating,
            work: planner.known.len(),
        }
    }
}

/// The best push in a position, and the points from there to the end.
#[derive(Clone, Copy, Default)]
struct Choice {
    points: u32,
    next: Option<(Push, State)>,
}

struct Planner<'a> {
    graph: &'a Graph,
    pulls: &'a Pulls,
    scale: Scale,
    known: FxHashMap<(Cells, Option<Push>), Choice>,
}

impl Planner<'_> {
    fn choose(&mut self, state: State, last: Option<Push>) -> Choice {
        if let Some(&choice) = self.known.get(&(state.crates, last)) {
            return choice;
        }
        let (graph, pulls) = (self.graph, self.pulls);
        let pushes = state.crates.iter().flat_map(|cell| graph.pushes_from(cell));
        let legal =
            pushes.filter(|push| state.region.has(push.player) && !state.crates.has(push.to));
        let choices = legal.filter_map(|&push| {
            let crates = state.crates ^ Cells::one(push.from) ^ Cells::one(push.to);
            let after = pulls.find(crates, push.from)?;
            (after.pushes < state.pushes).then(|| Choice {
                points: self.scale.points(last, push) + self.choose(after, Some(push)).points,
                next: Some((push, after)),
            })
        });
        let best = choices
            .min_by_key(|choice| choice.points)
            .unwrap_or_default();
        self.known.insert((state.crates, last), best);
        best
    }
}

//! The best level in a room, and its faults.

use pegboard_sokoban_rules::route::through_pushes;
use pegboard_sokoban_rules::{Cell, Graph, Level, Path, Position};

use crate::cells::{Cells, Links};
use crate::pulls::{Pulls, State};
use crate::rating::Rating;
use crate::route::Route;

/// How many of the positions furthest from the goals are rated.
const STARTS: usize = 3;

/// A room, with the crates as far from its goals as they can be.
pub struct Candidate {
    pub level: Level,
    pub solution: Path,
    pub rating: Rating,
    links: Links,
    start: State,
    /// The cells that the solution brings the player or a crate to.
    trodden: Cells,
    /// The cells from which the solution pushes a crate.
    vacated: Cells,
}

impl Candidate {
    /// Searches at most `limit` positions, and adds those it searched to `work`.
    pub fn new(graph: Graph, limit: usize, work: &mut usize) -> Option<Self> {
        let links = Links::new(&graph);
        let goals: Cells = graph.goals().iter().copied().collect();
        let pulls = Pulls::search(&graph, &links, goals, limit);
        *work += pulls.states().len();

        let looks_unsolved = |state: &&State| (state.crates & goals).len() * 3 <= goals.len();
        let furthest = pulls
            .states()
            .iter()
            .rev()
            .filter(looks_unsolved)
            .take(STARTS);
        let routes = furthest.map(|&start| (start, Route::new(&graph, &pulls, start)));
        let counted = routes.inspect(|(_, route)| *work += 2 * route.work);
        let (start, route) = counted.max_by_key(|(_, route)| route.rating)?;
        let elbow_room = |&cell: &Cell| (!goals.has(cell), (links.of(cell) & start.region).len());
        let player = start.region.iter().max_by_key(elbow_room)?;
        let position = Position::new(&graph, player, start.crates.iter());

        let solution = through_pushes(&graph, &position, route.pushes.iter().copied())?;
        let trail = solution.iter().scan(player, |at, step| {
            *at = graph.step(*at, step.letter())?;
            Some(*at)
        });
        Some(Self {
            trodden: trail
                .chain([player])
                .chain(route.pushes.iter().map(|push| push.to))
                .collect(),
            vacated: route.pushes.iter().map(|push| push.from).collect(),
            level: Level {
                graph,
                start: position,
            },
            solution,
            rating: route.rating,
            links,
            start,
        })
    }

    /// The cells that the solution never uses.
    pub fn spare(&self) -> Cells {
        self.level.graph.cells().collect::<Cells>() - self.trodden
    }

    /// How many cells are wasted. One in eight may be spare, as room to go wrong in, if it lies
    /// beside the solution's trail and is no dead end.
    pub fn wasted_cells(&self) -> usize {
        let is_remote = |&cell: &Cell| {
            let beside = self.links.of(cell);
            beside.len() < 2 || !beside.meets(self.trodden)
        };
        let excess = self
            .spare()
            .len()
            .saturating_sub(self.level.graph.size() / 8);
        excess.max(self.spare().iter().filter(is_remote).count())
    }

    /// How many crates never move, or have nothing to do with the others. A crate has to do with
    /// them if it and one goal, played apart from the rest, would save pushes.
    pub fn idle_crates(&self, limit: usize, work: &mut usize) -> usize {
        let Level { graph, start } = &self.level;
        let goals: Cells = graph.goals().iter().copied().collect();
        let mut aloof = self.start.crates;
        for goal in goals.iter().map(Cells::one) {
            if aloof.is_empty() {
                break;
            }
            let [alone, rest] =
                [goal, goals - goal].map(|goals| Pulls::search(graph, &self.links, goals, limit));
            *work += alone.states().len() + rest.states().len();
            let pushes = |pulls: &Pulls, crates| Some(pulls.find(crates, start.player())?.pushes);
            let saves = |one: Cells| {
                let apart = pushes(&alone, one).zip(pushes(&rest, self.start.crates - one));
                apart.is_some_and(|(alone, rest)| alone + rest < self.start.pushes)
            };
            aloof = aloof
                .iter()
                .filter(|&cell| !saves(Cells::one(cell)))
                .collect();
        }
        (aloof | (self.start.crates - self.vacated)).len()
    }
}

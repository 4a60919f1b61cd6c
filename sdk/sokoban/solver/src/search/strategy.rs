//! The strategies, and the order in which they are tried.

use super::guide::{Aim, Guide};
use super::plan::Plan;
use super::planner::Planner;
use super::worker::Worker;
use crate::cells::Cells;
use crate::estimate::Estimate;
use crate::floor::Way;
use crate::limits::Stopped;

/// Makes the attempt with this number.
pub fn attempt(worker: &mut Worker, number: u64) -> Result<(), Stopped> {
    let budget = 200_000 << (number / 6).min(40);
    let seed = number.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 8;
    let mut attempt = Attempt { worker, seed };
    match number % 6 {
        0 => attempt.approach(Way::Pull, None, budget),
        1 => attempt.pack(Way::Push, 0, false, budget),
        2 => attempt.meet(Way::Push, budget),
        3 => attempt.pack(Way::Push, 60, true, budget),
        4 => attempt.approach(Way::Push, None, budget),
        _ => attempt.meet(Way::Pull, budget),
    }
}

struct Attempt<'a, 'w> {
    worker: &'w mut Worker<'a>,
    seed: u64,
}

impl<'a> Attempt<'a, '_> {
    /// Makes a packing plan and follows it.
    fn pack(&mut self, way: Way, patience: u32, strict: bool, budget: u64) -> Result<(), Stopped> {
        let (search, maze) = (self.worker.search, self.worker.search.maze(way));
        let scatter = self.scatter(way.opposite());
        let mut layouts = Planner::new(self.worker, scatter, patience).run(budget / 2)?;
        if strict {
            let depths = maze.floor.distances(&search.maze(way.opposite()).targets);
            let mut steps = Vec::new();
            let mut filled = maze.floor.set([]);
            for layout in layouts {
                let mut new: Vec<_> = layout.without(&filled).collect();
                new.sort_by_key(|&cell| std::cmp::Reverse(depths[cell]));
                new.pop();
                for cell in new {
                    filled.insert(cell);
                    steps.push(filled.clone());
                }
                filled = layout.clone();
                steps.push(layout);
            }
            layouts = steps;
        }
        layouts.push(maze.targets.clone());
        let plan = Plan::through(maze, &layouts, search.watch)?;
        let guide = self.guide(way, Aim::Pack(plan, search.hotspots(way)), &maze.targets);
        self.worker.explore(guide, budget).map(drop)
    }

    /// Opens the level up from the other end, and heads for that position.
    fn meet(&mut self, way: Way, budget: u64) -> Result<(), Stopped> {
        let open = self
            .worker
            .explore(self.scatter(way.opposite()), budget / 3)?;
        self.approach(way, Some(&open.crates), budget)
    }

    fn approach(&mut self, way: Way, layout: Option<&Cells>, budget: u64) -> Result<(), Stopped> {
        let (search, maze) = (self.worker.search, self.worker.search.maze(way));
        let layout = layout.unwrap_or(&maze.targets);
        let plan = Plan::through(maze, std::slice::from_ref(layout), search.watch)?;
        let estimate = Estimate::new(&maze.floor, way, layout, search.start.player);
        let guide = self.guide(way, Aim::Approach(plan, estimate.into()), layout);
        self.worker.explore(guide, budget).map(drop)
    }

    fn scatter(&self, way: Way) -> Guide<'a> {
        let home = &self.worker.search.maze(way.opposite()).targets;
        self.guide(way, Aim::Scatter(home.clone()), home)
    }

    /// A guide that, of positions otherwise equal, prefers crates far from `shunned`.
    fn guide(&self, way: Way, aim: Aim<'a>, shunned: &Cells) -> Guide<'a> {
        let search = self.worker.search;
        let maze = search.maze(way);
        let distances = maze.floor.distances(shunned);
        let farthest = maze
            .floor
            .cells()
            .map(|cell| distances[cell])
            .max()
            .unwrap_or(0);
        let zero = matches!(aim, Aim::Approach(..));
        Guide {
            maze,
            loops: &search.loops,
            aim,
            costs: maze
                .floor
                .cells()
                .map(|cell| if zero { 0 } else { farthest - distances[cell] })
                .collect(),
            seed: self.seed,
        }
    }
}

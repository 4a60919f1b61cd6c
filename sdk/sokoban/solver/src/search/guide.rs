//! What a search takes for progress.

use pegboard_sokoban_rules::Cell;

use super::advisors::{self, Candidate};
use super::agenda::Class;
use super::hotspots::Hotspots;
use super::loops::Loops;
use super::plan::Plan;
use super::worker::Bench;
use crate::cells::{Cells, PerCell};
use crate::deadlock::Judge;
use crate::estimate::Estimate;
use crate::limits::{Stopped, Watch};
use crate::maze::{Haul, Maze, State};

/// How good a position looks; less is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    pub rank: u64,
    pub class: Class,
}

/// A haul that a search may try.
#[derive(Debug, Clone, Copy)]
pub struct Choice {
    pub haul: Haul,
    /// That of the position it leads to.
    pub rank: u64,
    pub advised: bool,
}

/// A few numbers that sum up a position; in each, less is better.
#[derive(Debug, Clone, Copy, Default)]
pub struct Features {
    /// Steps of the plan still to do, plus a constant.
    pub unpacked: u32,
    /// Separate parts of the free floor.
    pub regions: u32,
    /// Blocked ways round, counted from the parent position's [`Features::PARENT_LOOPS`].
    pub loops: u32,
    /// Crates where they should not stay.
    pub strays: u32,
    pub hotspots: u32,
    pub distance: u32,
}

impl Features {
    const PARENT_LOOPS: u32 = 4;
}

/// What a search is after.
pub enum Aim<'a> {
    /// Follow a packing plan.
    Pack(Plan, &'a Hotspots),
    /// Get the crates to some layout, by the shortest ways.
    Approach(Plan, Box<Estimate>),
    /// Get the crates off these cells and out into the open.
    Scatter(Cells),
}

pub struct Guide<'a> {
    pub maze: &'a Maze,
    pub loops: &'a Loops,
    pub aim: Aim<'a>,
    /// What a crate on each cell adds to the distance, unless the aim has an estimate.
    pub costs: PerCell<u32>,
    /// Breaks ties differently in each attempt.
    pub seed: u64,
}

const MOST_STEPS: u32 = (1 << 16) - 1;

impl Guide<'_> {
    /// Rates a position whose region `bench` has flooded, and lists its hauls there.
    pub fn survey(
        &mut self,
        state: &State,
        bench: &mut Bench,
        judge: &mut Judge,
        watch: &Watch,
    ) -> Result<Rating, Stopped> {
        let (maze, crates) = (self.maze, &state.crates);
        let corrals = bench
            .corrals
            .movers(maze, crates, &bench.region, &mut bench.movers);
        let mut hot = maze.floor.set([]);
        let (unpacked, strays) = self.progress(crates);
        let mut here = Features {
            unpacked,
            regions: corrals as u32 + 1,
            loops: Features::PARENT_LOOPS,
            strays,
            hotspots: 0,
            distance: crates.iter().map(|cell| self.costs[cell]).sum(),
        };
        match &mut self.aim {
            Aim::Pack(_, hotspots) => {
                hotspots.find(crates, &mut hot);
                here.hotspots = hot.len() as u32;
            }
            Aim::Approach(_, estimate) => {
                here.distance = estimate.assess(state).unwrap_or(u32::MAX);
            }
            Aim::Scatter(_) => {}
        }
        bench.candidates.clear();
        let mut others = crates.clone();
        // On a huge level, long hauls are left to be made in parts.
        let enough = (1 << 15) / bench.movers.len().max(1);
        for index in 0..bench.movers.len() {
            watch.check()?;
            let from = bench.movers[index];
            others.remove(from);
            bench
                .hauler
                .explore(maze, &others, from, state.player, enough);
            self.rate_hauls(&here, &mut others, from, &mut hot, bench);
            others.insert(from);
        }
        bench.work += 100 + 12 * bench.candidates.len() as u64;
        let rating = self.rating(&here, 0);
        advisors::advise(self, state, &here, rating, &mut bench.candidates, judge);
        bench.choices.clear();
        bench
            .choices
            .extend(bench.candidates.iter().map(|candidate| candidate.choice));
        Ok(rating)
    }

    /// Rates the hauls that the hauler has found for the crate on `from`.
    fn rate_hauls(
        &mut self,
        here: &Features,
        others: &mut Cells,
        from: Cell,
        hot: &mut Cells,
        bench: &mut Bench,
    ) {
        let (floor, sides) = (&self.maze.floor, &bench.hauler.sides);
        let mut cold = Cells::default();
        match &mut self.aim {
            Aim::Pack(_, hotspots) => {
                hotspots.find(others, hot);
                cold = floor.set(others.without(hot));
            }
            Aim::Approach(_, estimate) if here.distance < u32::MAX => estimate.lift(from),
            _ => {}
        }
        let loops =
            here.loops
                .saturating_sub(self.loops.blocked(floor, others, from, sides.pieces(from)));
        let hot = hot.len() as u32;
        let (unpacked, strays, doomed) = match &self.aim {
            Aim::Pack(plan, _) | Aim::Approach(plan, _) => {
                let (done, stage) = plan.progress(others);
                (
                    MOST_STEPS.saturating_sub(done),
                    stage.doomed.shared(others) as u32,
                    &stage.doomed,
                )
            }
            Aim::Scatter(home) => (here.unpacked, home.shared(others) as u32, home),
        };
        advisors::new_stands(self.maze, others, &bench.region, sides, &mut bench.stands);
        for stop in &bench.hauler.stops {
            let (haul, to) = (stop.haul, stop.haul.to);
            let mut there = Features {
                unpacked,
                regions: here.regions + sides.pieces(to) - sides.pieces(from),
                loops: loops + self.loops.blocked(floor, others, to, sides.pieces(to)),
                strays: strays + u32::from(doomed.contains(to)),
                hotspots: 0,
                distance: here
                    .distance
                    .wrapping_add(self.costs[to])
                    .wrapping_sub(self.costs[from]),
            };
            if self.plan().is_some_and(|plan| plan.cells.contains(to)) {
                others.insert(to);
                (there.unpacked, there.strays) = self.progress(others);
                others.remove(to);
            }
            match &self.aim {
                Aim::Pack(_, hotspots) => there.hotspots = hot + hotspots.added(others, &cold, to),
                Aim::Approach(_, estimate) if here.distance < u32::MAX => {
                    there.distance = estimate.after(haul).unwrap_or(u32::MAX);
                }
                _ => {}
            }
            let is_open = |&(stand, beyond): &(Cell, Cell)| {
                stand != to && beyond != to && sides.facing(to, stand) == stop.side
            };
            let noise = (self.seed ^ (stop.side as u64) << 20 ^ from.index() as u64)
                .wrapping_mul(0x9E37_79B9_7F4A_7C15)
                >> 58;
            bench.candidates.push(Candidate {
                choice: Choice {
                    haul,
                    rank: self.rating(&there, noise).rank,
                    advised: false,
                },
                features: there,
                opens: bench.stands.iter().any(is_open),
            });
        }
    }

    pub fn plan(&self) -> Option<&Plan> {
        match &self.aim {
            Aim::Pack(plan, _) | Aim::Approach(plan, _) => Some(plan),
            Aim::Scatter(_) => None,
        }
    }

    pub fn work(&self) -> u64 {
        match &self.aim {
            Aim::Approach(_, estimate) => estimate.work,
            _ => 0,
        }
    }

    /// [`Features::unpacked`] and [`Features::strays`].
    fn progress(&self, crates: &Cells) -> (u32, u32) {
        match &self.aim {
            Aim::Pack(plan, _) | Aim::Approach(plan, _) => {
                let (done, stage) = plan.progress(crates);
                (
                    MOST_STEPS.saturating_sub(done),
                    stage.doomed.shared(crates) as u32,
                )
            }
            Aim::Scatter(home) => (crates.len() as u32, home.shared(crates) as u32),
        }
    }

    fn rating(&self, features: &Features, noise: u64) -> Rating {
        let unpacked = (features.unpacked, 16);
        let regions = (features.regions, 6);
        let loops = (features.loops, 3);
        let strays = (features.strays, 7);
        let hotspots = (features.hotspots, 6);
        let distance = (features.distance, 20);
        let (rank, class) = match self.aim {
            Aim::Pack(..) => (
                pack([unpacked, regions, loops, strays, hotspots, distance]),
                pack([unpacked, regions, strays]),
            ),
            Aim::Approach(..) => (
                pack([regions, unpacked, loops, distance]),
                pack([regions, unpacked]),
            ),
            Aim::Scatter(_) => (
                pack([unpacked, regions, strays, loops, distance]),
                pack([unpacked, regions, strays]),
            ),
        };
        Rating {
            rank: rank << 6 | noise,
            class,
        }
    }
}

/// Values, each with its number of bits, as one number that sorts as they do in turn.
#[inline]
fn pack<const N: usize>(fields: [(u32, u32); N]) -> u64 {
    let add =
        |all: u64, (value, bits): (u32, u32)| all << bits | u64::from(value.min((1 << bits) - 1));
    fields.into_iter().fold(0, add)
}

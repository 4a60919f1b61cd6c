//! What a search takes for progress.

use pegboard_sokoban_rules::Cell;

use super::advisors::{self, Candidate, Panel};
use super::features::Feature::{Distance, Hotspots, Loops, Regions, Strays, Unpacked};
use super::features::{Features, Rating};
use super::hotspots;
use super::plan::Plan;
use super::shared::Search;
use super::stands::Stands;
use super::style::Style;
use super::tree::Choice;
use crate::cells::{Cells, PerCell};
use crate::corrals::Corrals;
use crate::deadlock::Judge;
use crate::estimate::Estimate;
use crate::floor::Way;
use crate::hauls::Hauler;
use crate::limits::Stopped;
use crate::maze::{Maze, State};
use crate::random::scramble;
use crate::region::Region;

/// The most hauls listed for a position. On a huge level, long hauls are made in parts.
const MOST_HAULS: usize = 1 << 15;
/// On a floor of so many cells a survey is too quick to be worth interrupting.
const SMALL_FLOOR: usize = 1000;

/// The tools and scratch space that a guide is lent for a survey.
#[derive(Debug)]
pub struct Bench {
    pub region: Region,
    pub corrals: Corrals,
    pub hauler: Hauler,
    pub movers: Vec<Cell>,
    pub stands: Stands,
    pub candidates: Vec<Candidate>,
    pub choices: Vec<Choice>,
    /// As [`Region::work`], for what no tool counts.
    pub work: u64,
}

/// What a search is after.
pub enum Aim<'a> {
    /// Follow a packing plan.
    Pack(Plan, &'a hotspots::Hotspots),
    /// Get the crates to some layout, by the shortest ways.
    Approach(Plan, Box<Estimate>),
    /// Get the crates off these cells and out into the open.
    Scatter(Cells),
}

impl Aim<'_> {
    /// [`Unpacked`], and the cells on which a crate is one of the [`Strays`].
    #[inline]
    fn progress(&self, crates: &Cells) -> (u32, &Cells) {
        match self {
            Self::Pack(plan, _) | Self::Approach(plan, _) => {
                let (done, phase) = plan.progress(crates);
                (Features::NOTHING_PACKED.saturating_sub(done), &phase.doomed)
            }
            Self::Scatter(home) => (crates.len() as u32, home),
        }
    }

    #[inline]
    fn set_progress(&self, crates: &Cells, features: &mut Features) {
        let (unpacked, doomed) = self.progress(crates);
        features[Unpacked] = unpacked;
        features[Strays] = doomed.shared(crates) as u32;
    }

    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Self::Pack(plan, _) | Self::Approach(plan, _) => Some(plan),
            Self::Scatter(_) => None,
        }
    }
}

pub struct Guide<'a> {
    pub search: &'a Search<'a>,
    pub maze: &'a Maze,
    pub style: Style,
    aim: Aim<'a>,
    /// What a crate on each cell adds to [`Distance`], unless the aim has an estimate.
    costs: PerCell<u32>,
    panel: Panel,
}

impl<'a> Guide<'a> {
    pub fn new(search: &'a Search<'a>, way: Way, aim: Aim<'a>, style: Style) -> Self {
        let maze = search.maze(way);
        let centre = match &aim {
            Aim::Pack(plan, _) | Aim::Approach(plan, _) => &plan.aim,
            Aim::Scatter(home) => home,
        };
        let distances = maze.floor.distances(centre);
        let distances = || maze.floor.cells().map(|cell| distances[cell]);
        let farthest = distances().max().unwrap_or(0);
        let cost = |distance| {
            if style.is_eager {
                distance
            } else {
                farthest - distance
            }
        };
        Self {
            search,
            maze,
            aim,
            costs: distances().map(cost).collect(),
            style,
            panel: Panel::new(),
        }
    }

    /// Rates a position whose region `bench` has flooded, and lists its hauls there.
    pub fn survey(
        &mut self,
        state: &State,
        bench: &mut Bench,
        judge: &mut Judge,
    ) -> Result<Rating, Stopped> {
        let maze = self.maze;
        let corrals = bench
            .corrals
            .movers(maze, &state.crates, &bench.region, &mut bench.movers);
        let here = self.measure(state, corrals as u32 + 1);
        bench.candidates.clear();
        let mut others = state.crates.clone();
        bench.hauler.survey(&maze.floor, state);
        bench.stands.survey(maze, &state.crates, &bench.region);
        let enough = MOST_HAULS / bench.movers.len().max(1);
        for index in 0..bench.movers.len() {
            if maze.floor.size() > SMALL_FLOOR {
                self.search.watch.check()?;
            }
            let from = bench.movers[index];
            others.remove(from);
            bench.hauler.explore(maze, from, enough);
            self.rate_hauls(&here, &mut others, from, bench);
            others.insert(from);
        }
        bench.work += 100 + 12 * bench.candidates.len() as u64;
        if let Aim::Approach(_, estimate) = &mut self.aim {
            bench.work += estimate.take_work();
        }
        let rating = self.style.ranking.rate(&here, 0);
        let case = advisors::Case {
            maze,
            plan: self.aim.plan(),
            state,
            here,
            rank: rating.rank,
        };
        self.panel
            .advise(&self.style, &case, &mut bench.candidates, judge);
        bench.choices.clear();
        bench
            .choices
            .extend(bench.candidates.iter().map(|it| it.choice));
        Ok(rating)
    }

    fn measure(&mut self, state: &State, regions: u32) -> Features {
        let mut here = Features::default();
        self.aim.set_progress(&state.crates, &mut here);
        here[Regions] = regions;
        here[Loops] = Features::SAME_LOOPS;
        here[Distance] = state
            .crates
            .iter()
            .map(|cell| self.costs[cell])
            .fold(0, u32::wrapping_add);
        match &mut self.aim {
            Aim::Pack(_, hotspots) => here[Hotspots] = hotspots.among(&state.crates).count,
            Aim::Approach(_, estimate) => {
                here[Distance] = estimate.assess(state).unwrap_or(u32::MAX);
            }
            Aim::Scatter(_) => {}
        }
        here
    }

    /// Rates the hauls that the hauler has found for the crate on `from`. Each feature is worked
    /// out once without that crate, and then corrected for where it is put down.
    fn rate_hauls(&mut self, here: &Features, others: &mut Cells, from: Cell, bench: &mut Bench) {
        let (floor, gap, loops) = (
            &self.maze.floor,
            &bench.hauler.gap,
            &self.search.shared.loops,
        );
        let is_assessed = here[Distance] < u32::MAX;
        let mut heat = None;
        match &mut self.aim {
            Aim::Pack(_, hotspots) => heat = Some(hotspots.among(others)),
            Aim::Approach(_, estimate) if is_assessed => estimate.lift_roughly(from),
            _ => {}
        }
        let mut lifted = *here;
        self.aim.set_progress(others, &mut lifted);
        let doomed = self.aim.progress(others).1;
        if self.aim.plan().is_none() {
            lifted[Unpacked] = here[Unpacked];
        }
        let pieces = gap.pieces(floor, from);
        lifted[Regions] -= pieces;
        lifted[Loops] = here[Loops].saturating_sub(loops.blocked(floor, others, from, pieces));
        bench.stands.lift(gap);

        for stop in &bench.hauler.stops {
            let (haul, to) = (stop.haul, stop.haul.to);
            let mut there = lifted;
            let pieces = gap.pieces(floor, to);
            there[Regions] += pieces;
            there[Loops] += loops.blocked(floor, others, to, pieces);
            there[Strays] += u32::from(doomed.contains(to));
            there[Hotspots] = heat.as_ref().map_or(0, |heat| heat.with(others, to));
            there[Distance] = match &self.aim {
                Aim::Approach(_, estimate) => estimate
                    .after(haul)
                    .filter(|_| is_assessed)
                    .unwrap_or(u32::MAX),
                _ => here[Distance]
                    .wrapping_add(self.costs[to])
                    .wrapping_sub(self.costs[from]),
            };
            if self.aim.plan().is_some_and(|plan| plan.cells.contains(to)) {
                others.insert(to);
                self.aim.set_progress(others, &mut there);
                others.remove(to);
            }
            let noise = scramble(self.style.seed ^ (stop.side as u64) << 24 ^ from.index() as u64);
            bench.candidates.push(Candidate {
                choice: Choice {
                    haul,
                    rank: self.style.ranking.rate(&there, noise).rank,
                    advised: false,
                },
                features: there,
                opens: bench.stands.opens(gap, stop, pieces),
            });
        }
    }
}

//! The strategies, and the order in which they are tried.

use super::explorer::Explorer;
use super::guide::{Aim, Guide};
use super::leg::{End, Leg};
use super::plan::{self, Phase, Plan};
use super::planner::Planner;
use super::run::Run;
use super::style::Style;
use crate::cells::Cells;
use crate::estimate::Estimate;
use crate::floor::Way::{self, Pull, Push};
use crate::limits::Stopped;
use crate::random::Dice;
use crate::store::Id;
use Strategy::{Approach, Meet, Pack};

/// The work that an attempt of the first round may spend without progress: a millisecond or two.
const FIRST_PATIENCE: f64 = 400_000.0;
/// How much more each round gets. Slow growth tries many styles.
const GROWTH: f64 = 1.5;
/// A plan takes memory for each crate and cell, so beyond so many pairs there is none.
const LARGEST_PLAN: usize = 1 << 20;

#[derive(Debug, Clone, Copy)]
pub enum Strategy {
    /// Make a packing plan and follow it. Backwards, that is a plan for building the start.
    Pack,
    /// Head straight for the targets.
    Approach,
    /// Open the level up from the other end, and head for that position.
    Meet,
}

const ROUND: [(Strategy, Way); 8] = [
    (Pack, Push),
    (Approach, Pull),
    (Pack, Pull),
    (Pack, Push),
    (Meet, Push),
    (Pack, Push),
    (Approach, Push),
    (Pack, Pull),
];

/// One short search.
#[derive(Debug, Clone)]
pub struct Attempt {
    pub strategy: Strategy,
    pub way: Way,
    /// Where it begins and what it heads for, unless those are the level's own ends.
    pub origin: Option<Id>,
    pub aim: Option<Id>,
    pub patience: u64,
    pub dice: Dice,
}

impl Attempt {
    pub fn numbered(number: u64, thread: usize) -> Self {
        let (round, turn) = (number / ROUND.len() as u64, number as usize % ROUND.len());
        let (strategy, way) = ROUND[turn];
        let patience = (FIRST_PATIENCE * GROWTH.powf(round as f64)).min(1e15) as u64;
        Self {
            strategy,
            way,
            origin: None,
            aim: None,
            patience,
            dice: Dice::new(number + ((thread as u64) << 32)),
        }
    }

    /// Searches until it stalls.
    pub fn make<'a>(&self, explorer: &mut Explorer<'a>) -> Result<Run<'a>, Stopped> {
        let mut run = self.clone().begin(explorer)?;
        run.pursue(explorer, self.patience)?;
        Ok(run)
    }

    /// Does what must come before the search proper, and begins that.
    pub fn begin<'a>(mut self, explorer: &mut Explorer<'a>) -> Result<Run<'a>, Stopped> {
        let (way, floor) = (self.way, &explorer.search.maze(self.way).floor);
        let mut leg = Leg {
            origin: End::at(explorer, way, self.origin),
            aim: End::at(explorer, way.opposite(), self.aim),
        };
        if let Meet = self.strategy {
            leg.aim = self.open_up(explorer, way.opposite(), &leg.aim)?;
        }
        let guide = match self.strategy {
            Pack if leg.aim.layout.len() * floor.size() <= LARGEST_PLAN => {
                self.pack(explorer, &leg)?
            }
            _ => self.approach(explorer, &leg.aim.layout)?,
        };
        Run::new(explorer, guide, &leg.origin)
    }

    /// Gets the crates away from an end, and out into the open.
    fn open_up(&mut self, explorer: &mut Explorer, way: Way, end: &End) -> Result<End, Stopped> {
        let style = Style::scattering(&mut self.dice, false);
        let guide = Guide::new(
            explorer.search,
            way,
            Aim::Scatter(end.layout.clone()),
            style,
        );
        let mut opening = Run::new(explorer, guide, end)?;
        opening.pursue(explorer, self.patience / 3)?;
        Ok(End::at(explorer, way, opening.best()))
    }

    fn pack<'a>(&mut self, explorer: &mut Explorer<'a>, leg: &Leg) -> Result<Guide<'a>, Stopped> {
        let (search, maze) = (explorer.search, explorer.search.maze(self.way));
        let scatter = Aim::Scatter(leg.aim.layout.clone());
        let style = Style::scattering(&mut self.dice, true);
        let guide = Guide::new(search, self.way.opposite(), scatter, style);
        let mut layouts =
            Planner::new(explorer, guide, leg, &mut self.dice).run(self.patience / 2)?;
        layouts.push(leg.aim.layout.clone());
        if self.dice.chance(50) {
            let depths = maze.floor.distances(&leg.origin.layout);
            layouts = plan::one_by_one(&maze.floor, layouts, &depths);
        }
        // A plan that is too long for its memory begins later.
        let most = (search.plan_memory() / Phase::bytes(&maze.floor)).max(1);
        let layouts = &layouts[layouts.len().saturating_sub(most)..];
        let plan = Plan::through(maze, layouts, self.dice.chance(45), search.watch)?;
        let aim = Aim::Pack(plan, search.hotspots(self.way));
        Ok(Guide::new(
            search,
            self.way,
            aim,
            Style::packing(&mut self.dice),
        ))
    }

    fn approach<'a>(
        &mut self,
        explorer: &Explorer<'a>,
        layout: &Cells,
    ) -> Result<Guide<'a>, Stopped> {
        let (search, maze) = (explorer.search, explorer.search.maze(self.way));
        let plan = Plan::through(maze, std::slice::from_ref(layout), false, search.watch)?;
        let estimate = Estimate::new(&maze.floor, self.way, layout, search.shared.start.player);
        let aim = Aim::Approach(plan, estimate.into());
        Ok(Guide::new(
            search,
            self.way,
            aim,
            Style::approaching(&mut self.dice),
        ))
    }
}

//! Fewer pushes, by a beam of hauls along a solution.
//!
//! This is A* over hauls, kept near the solution: a position is filed under the layout of the
//! solution that it is most like and the number of crates that differ, and each such file may
//! expand only a quota of positions. So every part of the solution gets its share of the effort,
//! and spends it on the variations that waste the fewest pushes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Layouts, Likeness, Task};
use crate::cells::Cells;
use crate::deadlock::Judge;
use crate::estimate::Estimate;
use crate::hauls::Hauler;
use crate::limits::Stopped;
use crate::maze::{Haul, State};
use crate::random::Dice;
use crate::region::Region;
use crate::store::{Id, Store};
use crate::trace::{self, Link};

/// The most crates that may be elsewhere than in a layout of the solution.
const MOST_DISPLACED: usize = 3;
/// The most hauls listed for one crate.
const MOST_HAULS: usize = 1 << 10;

/// A haul to try; the least comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    /// The fewest pushes that a solution through it could have.
    bound: u32,
    /// Whether it ends where the solution never leaves a crate.
    is_odd: bool,
    cost: Reverse<u32>,
    noise: u16,
    file: u32,
    parent: Id,
    haul: Haul,
}

/// What one search found.
pub struct Round {
    /// A solution with no more pushes.
    pub pushes: Option<Vec<Haul>>,
    /// Whether a greater quota would look further.
    pub was_cut: bool,
}

/// The state of one search.
struct Beam {
    layouts: Layouts,
    rests: Cells,
    /// The pushes of the solution.
    limit: u32,
    /// What is left of each file's quota. Those of the solution's own layouts have no limit.
    room: Vec<u32>,
    store: Store<Option<Link>>,
    open: BinaryHeap<Reverse<Open>>,
    was_cut: bool,
}

impl Beam {
    /// The file of the position after a haul, from the layouts `near` the one before.
    fn file(&self, near: &[Likeness], haul: Haul) -> Option<u32> {
        let likenesses = near
            .iter()
            .rev()
            .map(|&like| self.layouts.after(like, haul));
        let like = likenesses.min_by_key(|like| like.displaced)?;
        (like.displaced <= MOST_DISPLACED)
            .then_some((like.index * (MOST_DISPLACED + 1) + like.displaced) as u32)
    }

    fn has_room(&mut self, file: u32) -> bool {
        let has_room = self.room[file as usize] > 0;
        self.was_cut |= !has_room;
        has_room
    }
}

pub struct Rerouter<'a> {
    task: &'a Task<'a>,
    estimate: Estimate,
    judge: Judge,
    region: Region,
    hauler: Hauler,
    /// The current position, which `region` has flooded.
    state: State,
    near: Vec<Likeness>,
    dice: Dice,
}

impl<'a> Rerouter<'a> {
    pub fn new(task: &'a Task<'a>) -> Self {
        let maze = &task.maze;
        Self {
            task,
            estimate: Estimate::new(&maze.floor, maze.way, &maze.targets, task.start.player),
            judge: Judge::new(maze, task.memory / 8),
            region: Region::new(&maze.floor),
            hauler: Hauler::new(&maze.floor),
            state: task.start.clone(),
            near: Vec::new(),
            dice: Dice::new(0),
        }
    }

    pub fn shorten(&mut self, pushes: &[Haul], quota: u32) -> Result<Round, Stopped> {
        let (task, maze) = (self.task, &self.task.maze);
        let layouts = task.layouts(trace::runs(pushes))?;
        let mut files = [quota; MOST_DISPLACED + 1];
        files[0] = u32::MAX;
        let mut beam = Beam {
            rests: task.rests(pushes),
            limit: pushes.len() as u32,
            room: files.repeat(layouts.0.len()),
            layouts,
            store: Store::default(),
            open: BinaryHeap::new(),
            was_cut: false,
        };
        self.state = task.start.clone();
        self.region
            .flood(&maze.floor, &self.state.crates, self.state.player);
        let root = beam
            .store
            .insert_hidden(&self.state.crates, self.state.player, None);
        let (mut next, mut found) = (Some((root, 0)), None);
        while let Some((id, cost)) = next {
            if id != root && self.state.crates == maze.targets {
                found = Some(trace::spell_out(
                    maze,
                    &task.start,
                    &trace::hauls_to(&beam.store, id),
                ));
                break;
            }
            task.watch.count()?;
            task.afford(beam.store.bytes() + beam.open.capacity() * size_of::<Open>())?;
            self.expand(&mut beam, id, cost)?;
            next = self.advance(&mut beam)?;
        }
        Ok(Round {
            pushes: found,
            was_cut: beam.was_cut,
        })
    }

    /// Opens the hauls from the current position.
    fn expand(&mut self, beam: &mut Beam, parent: Id, cost: u32) -> Result<(), Stopped> {
        let (maze, state) = (&self.task.maze, &self.state);
        beam.layouts
            .find_near(&state.crates, MOST_DISPLACED + 1, &mut self.near);
        // One haul cannot make any of the others the nearest.
        let nearest = self
            .near
            .iter()
            .map(|like| like.displaced)
            .min()
            .unwrap_or(0);
        self.near.retain(|like| like.displaced <= nearest + 2);
        self.estimate.assess(state);
        self.hauler.survey(&maze.floor, state);
        for from in state
            .crates
            .iter()
            .filter(|&from| self.region.steps(maze, from).next().is_some())
        {
            self.task.watch.check()?;
            self.hauler.explore(maze, from, MOST_HAULS);
            self.estimate.lift(from);
            for stop in &self.hauler.stops {
                let (haul, cost) = (stop.haul, cost + stop.steps);
                if let Some(bound) = self.estimate.after(haul).map(|left| cost + left)
                    && bound <= beam.limit
                    && let Some(file) = beam.file(&self.near, haul)
                    && beam.has_room(file)
                {
                    let (is_odd, noise) = (!beam.rests.contains(haul.to), self.dice.roll() as u16);
                    beam.open.push(Reverse(Open {
                        bound,
                        is_odd,
                        cost: Reverse(cost),
                        noise,
                        file,
                        parent,
                        haul,
                    }));
                }
            }
            self.task.afford(beam.open.capacity() * size_of::<Open>())?;
        }
        Ok(())
    }

    /// Goes to the next position that has room, is new and is not known to be lost.
    fn advance(&mut self, beam: &mut Beam) -> Result<Option<(Id, u32)>, Stopped> {
        let (maze, state) = (&self.task.maze, &mut self.state);
        while let Some(Reverse(Open {
            file,
            parent,
            haul,
            cost,
            ..
        })) = beam.open.pop()
        {
            self.task.watch.check()?;
            if !beam.has_room(file) {
                continue;
            }
            beam.store.load(parent, state);
            state.apply(haul);
            state.player = self.region.flood(&maze.floor, &state.crates, state.player);
            if beam.store.find(&state.crates, state.player).is_none()
                && self.judge.glance(maze, state).is_none()
                && self
                    .judge
                    .study(maze, state, &self.region, Some(haul.to))
                    .is_none()
            {
                beam.room[file as usize] -= 1;
                let id =
                    beam.store
                        .insert(&state.crates, state.player, Some(Link::new(parent, haul)));
                return Ok(Some((id, cost.0)));
            }
        }
        Ok(None)
    }
}

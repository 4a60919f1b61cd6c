//! Finding a packing plan, by taking the solved position apart.
//!
//! Crates are pulled off the targets, and one that gets to a cell where a crate starts vanishes and
//! uses that cell up. That is far easier than the real problem, since the rest of the floor stays
//! empty. Played backwards it gives an order of packing, with any parking that is needed.

use pegboard_sokoban_rules::Cell;

use super::guide::Guide;
use super::tree::{Task, Tree, Turn};
use super::worker::Worker;
use crate::cells::{Cells, PerCell};
use crate::limits::Stopped;
use crate::maze::Haul;
use crate::store::{Id, Store};

#[derive(Debug)]
struct Note {
    parent: Option<Id>,
    /// The cells where crates can still vanish.
    sinks: Cells,
    /// The layouts since the parent's, this one last.
    layouts: Vec<Cells>,
}

pub struct Planner<'a, 'w> {
    worker: &'w mut Worker<'a>,
    /// Scatters, with time running from the targets to the start.
    guide: Guide<'a>,
    /// How far each cell is from the targets.
    distances: PerCell<u32>,
    /// A sink must be at least this many percent as far from the targets as the farthest one left.
    patience: u32,
    store: Store<Note>,
    tree: Tree,
    bytes: usize,
}

impl<'a, 'w> Planner<'a, 'w> {
    pub fn new(worker: &'w mut Worker<'a>, guide: Guide<'a>, patience: u32) -> Self {
        let origin = worker.search.maze(guide.maze.way.opposite());
        Self {
            distances: origin.floor.distances(&origin.targets),
            worker,
            guide,
            patience,
            store: Store::default(),
            tree: Tree::new(),
            bytes: 0,
        }
    }

    /// The layouts of the best plan that `budget` work finds, in the order of packing.
    pub fn run(mut self, budget: u64) -> Result<Vec<Cells>, Stopped> {
        let (search, maze) = (self.worker.search, self.guide.maze);
        let deadline = self.worker.work() + budget;
        let mut roots = search.table().roots[maze.way as usize].clone();
        // The player is most likely to end where the player starts or the crates come from.
        let turn = self.guide.seed as usize % roots.len().max(1);
        roots.rotate_left(turn);
        let mut complete = None;
        while complete.is_none()
            && let Some(root) = roots.pop()
        {
            search.table().store.load(root, &mut self.worker.state);
            complete = self.add(None)?;
        }
        while complete.is_none() && self.worker.work() < deadline {
            search.watch.check()?;
            match self.tree.next() {
                Some(Task::Try(turn, haul)) => complete = self.attempt(turn, haul)?,
                Some(Task::Relist(turn)) => {
                    self.store.load(turn.id, &mut self.worker.state);
                    self.worker.flood();
                    self.worker.survey(&mut self.guide)?;
                    self.tree.refill(turn, &mut self.worker.bench.choices);
                }
                None => break,
            }
        }
        let best = complete.or(self.tree.best.map(|(_, id)| id));
        let ancestry = std::iter::successors(best, |&id| self.store[id].parent);
        let layouts: Vec<Cells> = ancestry
            .flat_map(|id| self.store[id].layouts.iter().rev().cloned())
            .collect();
        Ok(layouts)
    }

    fn attempt(&mut self, turn: Turn, haul: Haul) -> Result<Option<Id>, Stopped> {
        let (worker, maze) = (&mut *self.worker, self.guide.maze);
        self.store.load(turn.id, &mut worker.state);
        worker.state.apply(haul);
        if worker.judges[maze.way as usize]
            .glance(maze, &worker.state)
            .is_some()
        {
            return Ok(None);
        }
        worker.flood();
        let (judge, state) = (&mut worker.judges[maze.way as usize], &worker.state);
        if self.store.find(&state.crates, state.player).is_some()
            || judge
                .study(maze, state, &worker.bench.region, Some(haul.to))
                .is_some()
        {
            return Ok(None);
        }
        self.add(Some(turn))
    }

    /// Adds the worker's position, less the crates that vanish. Returns it if the plan is complete.
    fn add(&mut self, turn: Option<Turn>) -> Result<Option<Id>, Stopped> {
        let parent = turn.map(|turn| turn.id);
        let mut sinks = parent
            .map_or(&self.guide.maze.targets, |id| &self.store[id].sinks)
            .clone();
        let mut layouts = vec![self.worker.state.crates.clone()];
        let rating = loop {
            self.worker.search.watch.count()?;
            self.worker.flood();
            let rating = self.worker.survey(&mut self.guide)?;
            if self.worker.state.crates.is_subset(&sinks) || !self.peel(&mut sinks) {
                break rating;
            }
            layouts.push(self.worker.state.crates.clone());
            self.worker
                .afford(self.bytes + layouts.len() * size_of_val(sinks.words()))?;
        };
        let state = &self.worker.state;
        if self.store.find(&state.crates, state.player).is_some() {
            return Ok(None);
        }
        let is_complete = state.crates.is_subset(&sinks);
        self.bytes += (layouts.len() + 1) * (size_of_val(sinks.words()) + 64);
        let id = self.store.insert(
            &state.crates,
            state.player,
            Note {
                parent,
                sinks,
                layouts,
            },
        );
        self.tree
            .add(turn, id, rating, &mut self.worker.bench.choices);
        self.worker
            .afford(self.bytes + self.store.bytes() + self.tree.bytes())?;
        Ok(is_complete.then_some(id))
    }

    /// Takes off every crate that can get to a sink of its own, and says whether there was one.
    /// Each could go with all the others in place, so they can be packed in any order.
    fn peel(&mut self, sinks: &mut Cells) -> bool {
        let distances = &self.distances;
        let farthest = sinks.iter().map(|sink| distances[sink]).max().unwrap_or(0);
        let is_exit =
            |to: Cell| sinks.contains(to) && 100 * distances[to] >= self.patience * farthest;
        let hauls = self.worker.bench.choices.iter().map(|choice| choice.haul);
        let mut exits: Vec<Haul> = hauls
            .filter(|haul| haul.to != haul.from && is_exit(haul.to))
            .collect();
        exits.sort_by_key(|haul| std::cmp::Reverse(distances[haul.to]));
        let crates = &mut self.worker.state.crates;
        for haul in &exits {
            if crates.contains(haul.from) && sinks.contains(haul.to) {
                crates.remove(haul.from);
                sinks.remove(haul.to);
            }
        }
        !exits.is_empty()
    }
}

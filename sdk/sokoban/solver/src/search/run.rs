//! One feature-space search, from one end.

use super::guide::Guide;
use super::table::Sighting;
use super::tree::{Stall, Task, Tree, Turn};
use super::worker::Worker;
use crate::cells::Cells;
use crate::limits::Stopped;
use crate::maze::Haul;
use crate::random::Print;
use crate::store::Id;
use crate::trace::Link;

pub struct Run<'a> {
    guide: Guide<'a>,
    tree: Tree,
    /// Its positions, and those of them that no search had seen before.
    grown: u64,
    discovered: u64,
}

impl<'a> Run<'a> {
    /// Begins at the roots of the guide's end.
    pub fn new(worker: &mut Worker, guide: Guide<'a>) -> Result<Self, Stopped> {
        let roots = worker.search.table().roots[guide.maze.way as usize].clone();
        let mut run = Self {
            guide,
            tree: Tree::new(),
            grown: 0,
            discovered: 0,
        };
        for id in roots {
            worker.load(id);
            worker.flood();
            run.grow(worker, None, id)?;
        }
        Ok(run)
    }

    /// Goes on until it has made no progress in `patience` work, or is full.
    pub fn pursue(&mut self, worker: &mut Worker, patience: u64) -> Result<(), Stopped> {
        let mut stall = Stall::new(patience);
        while !stall.is_over(&self.tree, worker.work() + self.guide.work()) && !self.is_full() {
            self.step(worker)?;
        }
        // Other runs can go on after a full one, unless memory is too short to get anywhere new.
        if self.is_full() && self.discovered == 0 {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    pub fn is_full(&self) -> bool {
        self.tree.bytes() > self.guide.search.tree_memory()
    }

    /// The share of its positions that had been seen before.
    pub fn repeats(&self) -> f64 {
        1.0 - self.discovered as f64 / self.grown.max(1) as f64
    }

    /// The best layout that it has found.
    pub fn best(&self, worker: &mut Worker) -> Option<Cells> {
        worker.load(self.tree.best?.1);
        Some(worker.state.crates.clone())
    }

    fn step(&mut self, worker: &mut Worker) -> Result<(), Stopped> {
        worker.search.watch.check()?;
        match self
            .tree
            .next()
            .ok_or_else(|| worker.search.conclude(None))?
        {
            Task::Try(turn, haul) => {
                if let Some(id) = self.admit(worker, turn.id, haul)? {
                    self.grow(worker, Some(turn), id)?;
                }
            }
            Task::Relist(turn) => {
                worker.load(turn.id);
                worker.relist(&mut self.guide, &mut self.tree, turn)?;
            }
        }
        Ok(())
    }

    /// Makes a haul, and returns the position if it is new to the tree and not known to be lost.
    fn admit(
        &mut self,
        worker: &mut Worker,
        parent: Id,
        haul: Haul,
    ) -> Result<Option<Id>, Stopped> {
        let (way, link) = (self.guide.maze.way, Link::new(parent, haul));
        worker.load(parent);
        if !worker.advance(way, haul) {
            return Ok(None);
        }
        let sighting = worker.search.table().sight(way, &worker.state, Some(link));
        match sighting {
            Sighting::Meeting(hauls) => Err(worker.search.conclude(Some(hauls))),
            Sighting::Again(id) => Ok(Some(id).filter(|&id| !self.tree.contains(id))),
            Sighting::New if worker.is_fenced_in(way, haul) => Ok(None),
            Sighting::New => {
                self.discovered += 1;
                worker.record(way, Some(link)).map(Some)
            }
        }
    }

    fn grow(&mut self, worker: &mut Worker, turn: Option<Turn>, id: Id) -> Result<(), Stopped> {
        worker.search.watch.count()?;
        self.grown += 1;
        let rating = worker.survey(&mut self.guide)?;
        self.tree.add(turn, id, rating, &mut worker.bench.choices);
        self.look_ahead(worker, id)
    }

    /// Ends the search if any haul from the current position, advised or not, meets the other end.
    fn look_ahead(&self, worker: &mut Worker, id: Id) -> Result<(), Stopped> {
        let (search, way) = (worker.search, self.guide.maze.way);
        let print = Print::of(worker.state.crates.iter());
        for index in 0..worker.bench.choices.len() {
            let haul = worker.bench.choices[index].haul;
            if search.sketches[way.opposite() as usize].may_hold(print.after(haul)) {
                search.watch.check()?;
                worker.load(id);
                worker.state.apply(haul);
                worker.flood();
                let sighting = search
                    .table()
                    .sight(way, &worker.state, Some(Link::new(id, haul)));
                if let Sighting::Meeting(hauls) = sighting {
                    return Err(search.conclude(Some(hauls)));
                }
            }
        }
        Ok(())
    }
}

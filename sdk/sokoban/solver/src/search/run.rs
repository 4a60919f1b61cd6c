//! One feature-space search, from one end.

use super::explorer::Explorer;
use super::guide::Guide;
use super::tree::{Stall, Task, Tree, Turn};
use super::visited::Sighting;
use crate::cells::Cells;
use crate::limits::{Limit, Stopped};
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
    pub fn new(explorer: &mut Explorer, guide: Guide<'a>) -> Result<Self, Stopped> {
        let roots = explorer.search.visited().roots[guide.maze.way as usize].clone();
        let mut run = Self {
            guide,
            tree: Tree::new(),
            grown: 0,
            discovered: 0,
        };
        for id in roots {
            explorer.load(id);
            explorer.flood();
            run.grow(explorer, None, id)?;
        }
        Ok(run)
    }

    /// Goes on until it has made no progress in `patience` work, or is full.
    pub fn pursue(&mut self, explorer: &mut Explorer, patience: u64) -> Result<(), Stopped> {
        let mut stall = Stall::new(patience);
        while !stall.is_over(&self.tree, explorer.work() + self.guide.work()) && !self.is_full() {
            self.step(explorer)?;
        }
        // Other runs can go on after a full one, unless memory is too short to get anywhere new.
        if self.is_full() && self.discovered == 0 {
            Err(Stopped::At(Limit::Memory))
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
    pub fn best(&self, explorer: &mut Explorer) -> Option<Cells> {
        explorer.load(self.tree.best?.1);
        Some(explorer.state.crates.clone())
    }

    fn step(&mut self, explorer: &mut Explorer) -> Result<(), Stopped> {
        explorer.search.watch.check()?;
        match self
            .tree
            .next()
            .ok_or_else(|| explorer.search.conclude(None))?
        {
            Task::Try(turn, haul) => {
                if let Some(id) = self.admit(explorer, turn.id, haul)? {
                    self.grow(explorer, Some(turn), id)?;
                }
            }
            Task::Relist(turn) => {
                explorer.load(turn.id);
                explorer.relist(&mut self.guide, &mut self.tree, turn)?;
            }
        }
        Ok(())
    }

    /// Makes a haul, and returns the position if it is new to the tree and not known to be lost.
    fn admit(
        &mut self,
        explorer: &mut Explorer,
        parent: Id,
        haul: Haul,
    ) -> Result<Option<Id>, Stopped> {
        let (way, link) = (self.guide.maze.way, Link::new(parent, haul));
        explorer.load(parent);
        if !explorer.advance(way, haul) {
            return Ok(None);
        }
        let sighting = explorer
            .search
            .visited()
            .sight(way, &explorer.state, Some(link));
        match sighting {
            Sighting::Meeting(hauls) => Err(explorer.search.conclude(Some(hauls))),
            Sighting::Again(id) => Ok(Some(id).filter(|&id| !self.tree.contains(id))),
            Sighting::New if explorer.is_fenced_in(way, haul) => Ok(None),
            Sighting::New => {
                self.discovered += 1;
                explorer.record(way, Some(link)).map(Some)
            }
        }
    }

    fn grow(&mut self, explorer: &mut Explorer, turn: Option<Turn>, id: Id) -> Result<(), Stopped> {
        explorer.search.watch.count()?;
        self.grown += 1;
        let rating = explorer.survey(&mut self.guide)?;
        self.tree.add(turn, id, rating, &mut explorer.bench.choices);
        self.look_ahead(explorer, id)
    }

    /// Ends the search if any haul from the current position, advised or not, meets the other end.
    fn look_ahead(&self, explorer: &mut Explorer, id: Id) -> Result<(), Stopped> {
        let (search, way) = (explorer.search, self.guide.maze.way);
        let print = Print::of(explorer.state.crates.iter());
        for index in 0..explorer.bench.choices.len() {
            let haul = explorer.bench.choices[index].haul;
            if search.sketches[way.opposite() as usize].may_hold(print.after(haul)) {
                search.watch.check()?;
                explorer.load(id);
                explorer.state.apply(haul);
                explorer.flood();
                let sighting =
                    search
                        .visited()
                        .sight(way, &explorer.state, Some(Link::new(id, haul)));
                if let Sighting::Meeting(hauls) = sighting {
                    return Err(search.conclude(Some(hauls)));
                }
            }
        }
        Ok(())
    }
}

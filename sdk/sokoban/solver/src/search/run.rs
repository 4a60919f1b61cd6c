//! One feature-space search, from one end.

use super::explorer::Explorer;
use super::guide::Guide;
use super::leg::End;
use super::tree::{Stall, Task, Tree, Turn};
use super::visited::Sighting;
use crate::limits::{Limit, Stopped};
use crate::maze::Haul;
use crate::random::Print;
use crate::store::Id;
use crate::trace::Link;

pub struct Run<'a> {
    guide: Guide<'a>,
    tree: Tree,
    /// Whether running out of positions proves the level lost.
    is_outermost: bool,
    /// Its positions, and those of them that no search had seen before.
    grown: u64,
    discovered: u64,
}

impl<'a> Run<'a> {
    pub fn new(explorer: &mut Explorer, guide: Guide<'a>, origin: &End) -> Result<Self, Stopped> {
        let mut run = Self {
            guide,
            tree: Tree::new(),
            is_outermost: origin.is_outermost,
            grown: 0,
            discovered: 0,
        };
        for &id in &origin.roots {
            explorer.load(id);
            explorer.flood();
            run.grow(explorer, None, id)?;
        }
        Ok(run)
    }

    /// Goes on until it has made no progress in `patience` work, is full, or has tried everything.
    pub fn pursue(&mut self, explorer: &mut Explorer, patience: u64) -> Result<(), Stopped> {
        let mut stall = Stall::new(patience);
        while !stall.is_over(&self.tree, explorer.work()) && !self.is_full() {
            explorer.search.watch.check()?;
            match self.tree.next() {
                Some(task) => self.step(explorer, task)?,
                None if self.is_outermost => return Err(explorer.search.conclude(None)),
                None => break,
            }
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

    /// The best position that it has found.
    pub fn best(&self) -> Option<Id> {
        self.tree.best.map(|(_, id)| id)
    }

    fn step(&mut self, explorer: &mut Explorer, task: Task) -> Result<(), Stopped> {
        match task {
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
            Sighting::New if explorer.is_lost(way, haul) => Ok(None),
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
            if search.shared.sketches[way.opposite() as usize].may_hold(print.after(haul)) {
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

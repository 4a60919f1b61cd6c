//! Finding a packing plan, by taking the solved position apart.
//!
//! Crates are pulled off the targets, and one that gets to a cell where a crate starts (a sink)
//! vanishes and uses that cell up. That is far easier than the real problem, since the rest of the
//! floor stays empty. Played backwards it gives an order of packing, with any parking it needs.

use std::cmp::Reverse;

use pegboard_sokoban_rules::Cell;

use super::explorer::Explorer;
use super::guide::Guide;
use super::leg::Leg;
use super::tree::{Stall, Task, Tree, Turn};
use crate::cells::{Cells, PerCell};
use crate::limits::Stopped;
use crate::maze::Haul;
use crate::random::{Dice, scramble};
use crate::store::{Id, Store};

#[derive(Debug)]
struct Note {
    parent: Option<Id>,
    /// Those not used up.
    sinks: Cells,
    /// The layouts since the parent's, this one last.
    layouts: Vec<Cells>,
}

pub struct Planner<'a, 'w> {
    explorer: &'w mut Explorer<'a>,
    /// Scatters, with time running from the targets to the start.
    guide: Guide<'a>,
    /// Taken apart from its aim to its origin.
    leg: &'w Leg,
    /// How far each cell is from the targets.
    distances: PerCell<u32>,
    /// The crates that come from farthest are packed last, so a sink must be at least this many
    /// percent as far from the targets as the farthest one left.
    reach: u32,
    /// Whether crates vanish one at a time, rather than all that can.
    singly: bool,
    store: Store<Note>,
    tree: Tree,
    note_bytes: usize,
}

impl<'a, 'w> Planner<'a, 'w> {
    pub fn new(
        explorer: &'w mut Explorer<'a>,
        guide: Guide<'a>,
        leg: &'w Leg,
        dice: &mut Dice,
    ) -> Self {
        Self {
            distances: guide.maze.floor.distances(&leg.aim.layout),
            leg,
            explorer,
            guide,
            reach: *dice.pick(&[40, 0, 70, 95], |_| 1),
            singly: dice.chance(30),
            store: Store::default(),
            tree: Tree::new(),
            note_bytes: 0,
        }
    }

    /// The layouts of a plan, in the order of packing. If the search makes no progress in
    /// `patience` work, the plan begins with the crates that are left.
    pub fn run(mut self, patience: u64) -> Result<Vec<Cells>, Stopped> {
        let best = self.search(patience)?.or(self.tree.best.map(|(_, id)| id));
        let ancestry = std::iter::successors(best, |&id| self.store[id].parent);
        Ok(ancestry
            .flat_map(|id| self.store[id].layouts.iter().rev().cloned())
            .collect())
    }

    /// The end of a complete plan.
    fn search(&mut self, patience: u64) -> Result<Option<Id>, Stopped> {
        let search = self.explorer.search;
        let mut roots = self.leg.aim.roots.clone();
        roots.sort_by_key(|&id| scramble(self.guide.style.seed ^ u64::from(id)));
        let (mut stall, mut end) = (Stall::new(patience), None);
        while end.is_none()
            && self.note_bytes + self.store.bytes() + self.tree.bytes() < search.tree_memory()
        {
            search.watch.check()?;
            if let Some(root) = roots.pop() {
                self.explorer.load(root);
                end = self.add(None)?;
                continue;
            }
            match self
                .tree
                .next()
                .filter(|_| !stall.is_over(&self.tree, self.explorer.work()))
            {
                Some(Task::Try(turn, haul)) if self.admits(turn.id, haul) => {
                    end = self.add(Some(turn))?;
                }
                Some(Task::Try(..)) => {}
                Some(Task::Relist(turn)) => {
                    self.store.load(turn.id, &mut self.explorer.state);
                    self.explorer
                        .relist(&mut self.guide, &mut self.tree, turn)?;
                }
                None => break,
            }
        }
        Ok(end)
    }

    /// Makes a haul, and says whether the position is new and not known to be lost.
    fn admits(&mut self, parent: Id, haul: Haul) -> bool {
        let way = self.guide.maze.way;
        self.store.load(parent, &mut self.explorer.state);
        self.explorer.advance(way, haul) && self.is_new() && !self.explorer.is_lost(way, haul)
    }

    fn is_new(&self) -> bool {
        self.store
            .find(&self.explorer.state.crates, self.explorer.state.player)
            .is_none()
    }

    /// Adds the explorer's position, less the crates that vanish. Returns it if the plan is complete.
    fn add(&mut self, turn: Option<Turn>) -> Result<Option<Id>, Stopped> {
        let parent = turn.map(|turn| turn.id);
        let mut sinks = parent
            .map_or(&self.leg.origin.layout, |id| &self.store[id].sinks)
            .clone();
        let mut layouts = Vec::new();
        let rating = loop {
            self.explorer.search.watch.count()?;
            layouts.push(self.explorer.state.crates.clone());
            self.explorer.flood();
            let rating = self.explorer.survey(&mut self.guide)?;
            if self.explorer.state.crates.is_subset(&sinks) || !self.peel(&mut sinks) {
                break rating;
            }
        };
        if !self.is_new() {
            return Ok(None);
        }
        let state = &self.explorer.state;
        let is_complete = state.crates.is_subset(&sinks);
        self.note_bytes += (layouts.len() + 3) * (size_of_val(sinks.words()) + 48);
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
            .add(turn, id, rating, &mut self.explorer.bench.choices);
        Ok(is_complete.then_some(id))
    }

    /// Takes off the crates that can get to a sink of their own, and says whether there was one.
    /// Each could go with all the others in place, so they can be packed in any order.
    fn peel(&mut self, sinks: &mut Cells) -> bool {
        let (distances, seed) = (&self.distances, self.guide.style.seed);
        let farthest = sinks.iter().map(|sink| distances[sink]).max().unwrap_or(0);
        let is_exit = |to: Cell| sinks.contains(to) && 100 * distances[to] >= self.reach * farthest;
        let hauls = self.explorer.bench.choices.iter().map(|choice| choice.haul);
        let mut exits: Vec<Haul> = hauls
            .filter(|haul| haul.to != haul.from && is_exit(haul.to))
            .collect();
        exits.sort_by_key(|haul| {
            (
                Reverse(distances[haul.to]),
                scramble(seed ^ haul.from.index() as u64),
            )
        });
        exits.truncate(if self.singly { 1 } else { usize::MAX });
        let crates = &mut self.explorer.state.crates;
        for haul in &exits {
            if crates.contains(haul.from) && sinks.contains(haul.to) {
                crates.remove(haul.from);
                sinks.remove(haul.to);
            }
        }
        !exits.is_empty()
    }
}

//! One thread of the search.

use pegboard_sokoban_rules::{Cell, Push};

use super::Search;
use super::advisors::Candidate;
use super::guide::{Choice, Guide};
use super::table::Sighting;
use super::tree::{Task, Tree, Turn};
use crate::corrals::Corrals;
use crate::deadlock::Judge;
use crate::floor::Way;
use crate::hauls::Hauler;
use crate::limits::Stopped;
use crate::maze::{Haul, State};
use crate::region::Region;
use crate::store::Id;
use crate::trace::Link;

/// Tools and scratch space.
#[derive(Debug)]
pub struct Bench {
    pub region: Region,
    pub corrals: Corrals,
    pub hauler: Hauler,
    pub movers: Vec<Cell>,
    pub stands: Vec<(Cell, Cell)>,
    pub candidates: Vec<Candidate>,
    pub choices: Vec<Choice>,
    /// As [`Region::work`], for what no tool counts.
    pub work: u64,
}

pub struct Worker<'a> {
    pub search: &'a Search<'a>,
    pub bench: Bench,
    /// One for each way. They keep what they learn from one attempt to the next.
    pub judges: [Judge; 2],
    pub state: State,
}

impl<'a> Worker<'a> {
    pub fn new(search: &'a Search<'a>) -> Self {
        let floor = &search.maze(Way::Push).floor;
        let memory = search.watch.memory() / search.threads / 16;
        Self {
            search,
            bench: Bench {
                region: Region::new(floor),
                corrals: Corrals::new(floor),
                hauler: Hauler::new(floor),
                movers: Vec::new(),
                stands: Vec::new(),
                candidates: Vec::new(),
                choices: Vec::new(),
                work: 0,
            },
            judges: search.mazes.each_ref().map(|maze| Judge::new(maze, memory)),
            state: search.start.clone(),
        }
    }

    /// The work done so far. Budgets are in these units, so that a search repeats exactly.
    pub fn work(&self) -> u64 {
        let bench = &self.bench;
        let judged: u64 = self.judges.iter().map(Judge::work).sum();
        bench.work + bench.region.work + bench.hauler.sides.work + judged
    }

    /// Fills the table with the roots, and with the positions along a known solution.
    pub fn prepare(&mut self, known: Option<(State, &[Push])>) -> Result<(), Stopped> {
        let (search, maze) = (self.search, self.search.maze(Way::Push));
        if self.judges[0].glance(maze, &search.start).is_some() {
            return Err(search.conclude(None));
        }
        for ending in maze.endings() {
            self.state = ending;
            let root = self.enter(Way::Pull, None)?;
            search.table().roots[Way::Pull as usize].push(root);
        }
        if let Some((mut state, pushes)) = known {
            pushes.iter().for_each(|push| state.apply(Haul::of(push)));
            self.state = state;
            let mut parent = self.enter(Way::Pull, None)?;
            for push in pushes.iter().rev() {
                let pull = Haul {
                    from: push.to,
                    to: push.from,
                    player: push.player,
                };
                self.state.apply(pull);
                parent = self.enter(Way::Pull, Some(Link::new(parent, pull)))?;
            }
        }
        self.state = search.start.clone();
        let mut roots = Vec::new();
        if self.state.crates == maze.targets {
            let parent = search.table().hide(&self.state);
            self.flood();
            let region = self.bench.region.clone();
            for haul in maze
                .targets
                .iter()
                .flat_map(|cell| region.steps(maze, cell))
            {
                self.state = search.start.clone();
                self.state.apply(haul);
                roots.push(self.enter(Way::Push, Some(Link::new(parent, haul)))?);
            }
        } else {
            roots.push(self.enter(Way::Push, None)?);
        }
        search.table().roots[Way::Push as usize] = roots;
        Ok(())
    }

    /// Searches for `budget` work, and returns the best position found.
    pub fn explore(&mut self, mut guide: Guide, budget: u64) -> Result<State, Stopped> {
        let (search, way) = (self.search, guide.maze.way);
        let deadline = self.work() + budget;
        let mut tree = Tree::new();
        let roots = search.table().roots[way as usize].clone();
        for id in roots {
            search.table().store.load(id, &mut self.state);
            self.flood();
            self.grow(&mut tree, &mut guide, None, id)?;
        }
        while self.work() + guide.work() < deadline {
            search.watch.check()?;
            match tree.next().ok_or_else(|| search.conclude(None))? {
                Task::Try(turn, haul) => {
                    if let Some(id) = self.admit(&tree, way, turn, haul)? {
                        self.grow(&mut tree, &mut guide, Some(turn), id)?;
                    }
                }
                Task::Relist(turn) => {
                    search.table().store.load(turn.id, &mut self.state);
                    self.flood();
                    self.survey(&mut guide)?;
                    tree.refill(turn, &mut self.bench.choices);
                }
            }
        }
        let (_, best) = tree.best.ok_or_else(|| search.conclude(None))?;
        search.table().store.load(best, &mut self.state);
        Ok(self.state.clone())
    }

    /// Floods the current position's region, and moves its player to the cell that names it.
    pub fn flood(&mut self) {
        let floor = &self.search.maze(Way::Push).floor;
        self.state.player = self
            .bench
            .region
            .flood(floor, &self.state.crates, self.state.player);
    }

    /// Rates the current position, which must be flooded, and lists its hauls on the bench.
    pub fn survey(&mut self, guide: &mut Guide) -> Result<super::guide::Rating, Stopped> {
        let judge = &mut self.judges[guide.maze.way as usize];
        guide.survey(&self.state, &mut self.bench, judge, self.search.watch)
    }

    /// Makes a haul, and returns the position if it is new to the tree and not known to be lost.
    fn admit(
        &mut self,
        tree: &Tree,
        way: Way,
        turn: Turn,
        haul: Haul,
    ) -> Result<Option<Id>, Stopped> {
        let (search, maze) = (self.search, self.search.maze(way));
        search.table().store.load(turn.id, &mut self.state);
        self.state.apply(haul);
        if self.judges[way as usize]
            .glance(maze, &self.state)
            .is_some()
        {
            return Ok(None);
        }
        self.flood();
        let link = Some(Link::new(turn.id, haul));
        let sighting = search.table().sight(way, &self.state, link);
        match sighting {
            Sighting::Meeting(hauls) => Err(search.conclude(Some(hauls))),
            Sighting::Again(id) => Ok(Some(id).filter(|&id| !tree.contains(id))),
            Sighting::New => {
                let judge = &mut self.judges[way as usize];
                match judge.study(maze, &self.state, &self.bench.region, Some(haul.to)) {
                    Some(_) => Ok(None),
                    None => self.record(way, link).map(Some),
                }
            }
        }
    }

    fn grow(
        &mut self,
        tree: &mut Tree,
        guide: &mut Guide,
        turn: Option<Turn>,
        id: Id,
    ) -> Result<(), Stopped> {
        self.search.watch.count()?;
        let rating = self.survey(guide)?;
        tree.add(turn, id, rating, &mut self.bench.choices);
        self.afford(tree.bytes())
    }

    /// Whether this thread may hold so many bytes. Half of the memory is shared between threads.
    pub fn afford(&self, bytes: usize) -> Result<(), Stopped> {
        let share = self.search.watch.memory() / 2 / self.search.threads;
        if bytes > share { Err(Stopped) } else { Ok(()) }
    }

    fn enter(&mut self, way: Way, link: Option<Link>) -> Result<Id, Stopped> {
        self.search.watch.check()?;
        self.flood();
        self.record(way, link)
    }

    /// Puts the current position, which must be flooded, in the table.
    fn record(&self, way: Way, link: Option<Link>) -> Result<Id, Stopped> {
        let mut table = self.search.table();
        if table.store.bytes() > self.search.watch.memory() / 8 * 3 {
            return Err(Stopped);
        }
        table
            .enter(way, &self.state, link)
            .map_err(|hauls| self.search.conclude(Some(hauls)))
    }
}

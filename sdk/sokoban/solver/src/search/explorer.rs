//! One thread of the search.

use super::features::Rating;
use super::guide::{Bench, Guide};
use super::shared::Search;
use super::stands::Stands;
use super::tree::{Tree, Turn};
use crate::corrals::Corrals;
use crate::deadlock::Judge;
use crate::floor::Way;
use crate::hauls::Hauler;
use crate::limits::{Limit, Stopped};
use crate::maze::{Haul, State};
use crate::random::Print;
use crate::region::Region;
use crate::store::Id;
use crate::trace::Link;

pub struct Explorer<'a> {
    pub search: &'a Search<'a>,
    pub bench: Bench,
    /// One for each way. They keep what they learn from one attempt to the next.
    judges: [Judge; 2],
    /// The current position.
    pub state: State,
}

impl<'a> Explorer<'a> {
    pub fn new(search: &'a Search<'a>) -> Self {
        let floor = &search.maze(Way::Push).floor;
        let memory = search.memory / 16;
        Self {
            search,
            bench: Bench {
                region: Region::new(floor),
                corrals: Corrals::new(floor),
                hauler: Hauler::new(floor),
                movers: Vec::new(),
                stands: Stands::default(),
                candidates: Vec::new(),
                choices: Vec::new(),
                work: 0,
            },
            judges: search.shared.mazes.map(|maze| Judge::new(maze, memory)),
            state: search.shared.start.clone(),
        }
    }

    /// The work done so far. Budgets are in these units, so that a search repeats exactly.
    pub fn work(&self) -> u64 {
        let bench = &self.bench;
        let judged: u64 = self.judges.iter().map(Judge::work).sum();
        bench.work + bench.region.work + bench.hauler.work() + judged
    }

    /// Fills the table with the roots, and with the positions along a known solution.
    pub fn prepare(&mut self) -> Result<(), Stopped> {
        let (search, maze) = (self.search, self.search.maze(Way::Push));
        if self.judges[Way::Push as usize]
            .glance(maze, &search.shared.start)
            .is_some()
        {
            return Err(search.conclude(None));
        }
        let endings = maze
            .endings()
            .map(|ending| self.enter(Way::Pull, ending, None));
        let endings = endings.collect::<Result<_, _>>()?;
        if let Some((start, pushes)) = search.shared.known.clone() {
            self.enter_solution(start, pushes)?;
        }
        let starts = self.enter_start()?;
        search.visited_mut().roots = [starts, endings];
        Ok(())
    }

    /// Enters a solution as if a search from the goals had found it.
    fn enter_solution(&mut self, mut state: State, pushes: &[Haul]) -> Result<(), Stopped> {
        let mut pulls = Vec::new();
        for &push in pushes {
            pulls.push(Haul {
                from: push.to,
                to: push.from,
                player: state.player,
            });
            state.apply(push);
        }
        let mut parent = self.enter(Way::Pull, state.clone(), None)?;
        for &pull in pulls.iter().rev() {
            state.apply(pull);
            parent = self.enter(Way::Pull, state.clone(), Some(Link::new(parent, pull)))?;
        }
        Ok(())
    }

    /// Enters the start, or if that is solved the positions one push later, and returns them.
    fn enter_start(&mut self) -> Result<Vec<Id>, Stopped> {
        let (start, maze) = (&self.search.shared.start, self.search.maze(Way::Push));
        if start.crates != maze.targets {
            return Ok(vec![self.enter(Way::Push, start.clone(), None)?]);
        }
        let parent = self.search.visited_mut().hide(start);
        let mut region = Region::new(&maze.floor);
        region.flood(&maze.floor, &start.crates, start.player);
        let enter = |push| {
            let mut state = start.clone();
            state.apply(push);
            self.enter(Way::Push, state, Some(Link::new(parent, push)))
        };
        start
            .crates
            .iter()
            .flat_map(|cell| region.steps(maze, cell))
            .map(enter)
            .collect()
    }

    fn enter(&mut self, way: Way, state: State, link: Option<Link>) -> Result<Id, Stopped> {
        self.search.watch.check()?;
        self.state = state;
        self.flood();
        self.record(way, link)
    }

    /// Makes a position of the table the current one.
    pub fn load(&mut self, id: Id) {
        self.search.visited().store.load(id, &mut self.state);
    }

    /// Floods the current position's region, and moves its player to the cell that names it.
    pub fn flood(&mut self) {
        let (floor, state) = (&self.search.maze(Way::Push).floor, &mut self.state);
        state.player = self.bench.region.flood(floor, &state.crates, state.player);
    }

    /// Makes a haul and floods the position, unless that is plainly lost.
    pub fn advance(&mut self, way: Way, haul: Haul) -> bool {
        self.state.apply(haul);
        let judge = &mut self.judges[way as usize];
        let is_alive = !judge.peek(self.search.maze(way), &self.state, haul.to);
        if is_alive {
            self.flood();
        }
        is_alive
    }

    /// Whether a closer look shows that the haul just made loses. Only new positions are worth it.
    pub fn is_lost(&mut self, way: Way, haul: Haul) -> bool {
        let (judge, maze) = (&mut self.judges[way as usize], self.search.maze(way));
        if self.search.shared.threads > 1 {
            judge.exchange(&self.search.shared.bulletins[way as usize]);
        }
        let (state, region) = (&self.state, &self.bench.region);
        judge.glance(maze, state).is_some()
            || judge.study(maze, state, region, Some(haul.to)).is_some()
    }

    /// Rates the current position, which must be flooded, and lists its hauls on the bench.
    pub fn survey(&mut self, guide: &mut Guide) -> Result<Rating, Stopped> {
        let judge = &mut self.judges[guide.maze.way as usize];
        guide.survey(&self.state, &mut self.bench, judge)
    }

    /// Gives the node of the current position more hauls to try.
    pub fn relist(
        &mut self,
        guide: &mut Guide,
        tree: &mut Tree,
        turn: Turn,
    ) -> Result<(), Stopped> {
        self.flood();
        self.survey(guide)?;
        tree.refill(turn, &mut self.bench.choices);
        Ok(())
    }

    /// Puts the current position, which must be flooded, in the table.
    pub fn record(&self, way: Way, link: Option<Link>) -> Result<Id, Stopped> {
        self.search.shared.sketches[way as usize].add(Print::of(self.state.crates.iter()));
        let mut visited = self.search.visited_mut();
        if visited.store.bytes() > self.search.visited_memory() {
            return Err(Stopped::At(Limit::Memory));
        }
        visited
            .enter(way, &self.state, link)
            .map_err(|hauls| self.search.conclude(Some(hauls)))
    }
}

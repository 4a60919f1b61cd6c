//! Improving a room by small changes.

use pegboard_sokoban_rules::{Graph, Spot, Tiling};
use rustc_hash::FxHashSet;

use crate::candidate::Candidate;
use crate::cells::Cells;
use crate::dice::Dice;
use crate::frame::Frame;
use crate::rating::Rating;
use crate::recipe::Recipe;

/// What it costs to try a room at all, in positions searched.
const OVERHEAD: usize = 400;

/// The floor and the goals, as cells of a frame.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Room {
    floor: Cells,
    goals: Cells,
}

/// What one attempt at a [`Recipe`] is to make.
#[derive(Clone, Copy)]
pub struct Brief<'a> {
    pub tiling: &'static dyn Tiling,
    pub recipe: &'a Recipe,
    pub crates: usize,
    pub cells: usize,
    pub is_symmetric: bool,
    /// The rating that has the most merit.
    pub aim: Rating,
    /// The work of a climb that goes all the way.
    pub work: usize,
}

/// A random room, changed a wall or a goal at a time. A change stays unless it makes the level
/// much worse, and less is forgiven as the work runs out.
pub struct Climb<'a> {
    brief: Brief<'a>,
    dice: Dice,
    frame: Frame,
    current: Option<(Room, i64)>,
    best: Option<(Candidate, i64)>,
    tried: FxHashSet<Room>,
    work: usize,
}

impl<'a> Climb<'a> {
    pub fn new(brief: Brief<'a>, mut dice: Dice) -> Option<Self> {
        Some(Self {
            frame: Frame::new(brief.tiling, brief.cells, brief.is_symmetric, &mut dice)?,
            brief,
            dice,
            current: None,
            best: None,
            tried: FxHashSet::default(),
            work: 0,
        })
    }

    /// The positions searched so far.
    pub fn work(&self) -> usize {
        self.work
    }

    /// How good the room is now.
    pub fn merit(&self) -> Option<i64> {
        self.current.map(|(_, merit)| merit)
    }

    /// The best level met that has no fault and a rating within the recipe's.
    pub fn finish(self) -> Option<Candidate> {
        self.best.map(|(candidate, _)| candidate)
    }

    /// Tries one change.
    pub fn step(&mut self) {
        self.work += OVERHEAD / 8;
        let (room, bar) = match self.current {
            Some((room, _)) if room.goals.len() < self.crates_due() => return self.add_goal(room),
            Some((room, merit)) => (self.changed(room), merit - self.slack(merit)),
            None => (self.fresh(), i64::MIN),
        };
        if let Some(room) = room.and_then(|room| self.joined(room)) {
            self.current = self
                .judge(room, bar)
                .map(|merit| (room, merit))
                .or(self.current);
        }
    }

    /// How many crates the room should have by now. Each one makes a search several times longer,
    /// so most changes are tried before the last ones come.
    fn crates_due(&self) -> usize {
        let doublings_left = (self.brief.work / self.work.max(1))
            .checked_ilog2()
            .unwrap_or(0);
        let to_come = doublings_left.div_ceil(2) as usize;
        self.brief
            .crates
            .saturating_sub(to_come)
            .max(self.brief.crates.min(2))
    }

    /// Goes on from the best of a few places for one more goal.
    fn add_goal(&mut self, room: Room) {
        self.current = None;
        for _ in 0..6 {
            let goals = room.goals | self.new_goal(room).unwrap_or_default();
            let larger = Room { goals, ..room };
            let bar = self.current.map_or(i64::MIN, |(_, merit)| merit);
            self.current = self
                .judge(larger, bar)
                .map(|merit| (larger, merit))
                .or(self.current);
        }
    }

    /// How much merit the next change may lose.
    fn slack(&mut self, merit: i64) -> i64 {
        let left = 100 - (self.work * 100 / self.brief.work.max(1)).min(100);
        let most = (merit.max(0) as usize / 20 + 6) * left / 100;
        self.dice.below(most + 1) as i64
    }

    fn fresh(&mut self) -> Option<Room> {
        let mut floor: Cells = self.frame.graph.cells().collect();
        for _ in 0..Cells::CAPACITY {
            let less = floor - self.piece(floor)?;
            if less.len() >= self.brief.cells && self.frame.links.parts(less).count() == 1 {
                floor = less;
            }
        }
        let mut goals = Cells::default();
        for _ in 0..self.crates_due() {
            goals = goals | self.new_goal(Room { floor, goals })?;
        }
        Some(Room { floor, goals })
    }

    fn changed(&mut self, mut room: Room) -> Option<Room> {
        let walls = self.frame.graph.cells().collect::<Cells>() - room.floor;
        // Half the changes build a wall, half clear one, a quarter do both and so move one.
        let change = self.dice.below(8);
        if matches!(change, 0..=3) {
            room.floor = room.floor - self.piece(room.floor - room.goals)?;
        }
        if matches!(change, 2..=5) {
            room.floor = room.floor | self.piece(walls)?;
        }
        if matches!(change, 6..) {
            room.goals = room.goals - Cells::one(self.dice.pick(room.goals.iter())?);
            room.goals = room.goals | self.new_goal(room)?;
        }
        Some(room)
    }

    /// One of these cells, and its image.
    fn piece(&mut self, among: Cells) -> Option<Cells> {
        self.dice
            .pick(among.iter())
            .map(|cell| self.frame.pair(cell))
    }

    /// A free cell, more often than not beside a goal.
    fn new_goal(&mut self, room: Room) -> Option<Cells> {
        let free = room.floor - room.goals;
        let anywhere = room.goals.is_empty() || self.dice.below(3) == 0;
        let suits = |&cell: &_| anywhere || self.frame.links.of(cell).meets(room.goals);
        self.dice.pick(free.iter().filter(suits)).map(Cells::one)
    }

    /// The room without the floor that is cut off from its goals, unless they are from each other.
    fn joined(&self, room: Room) -> Option<Room> {
        let floor = self.frame.links.flood(room.goals.first()?, room.floor);
        (floor & room.floor)
            .covers(room.goals)
            .then_some(Room { floor, ..room })
    }

    /// The merit of a room, if it reaches `bar`. Keeps its level if that is the best so far.
    fn judge(&mut self, room: Room, bar: i64) -> Option<i64> {
        let untidiness = self.untidiness(room);
        if i64::from(self.brief.aim.0) - untidiness < bar || !self.tried.insert(room) {
            return None;
        }
        self.work += OVERHEAD;
        // A room that takes longer than this would leave too few changes to try.
        let limit = (self.brief.work / 40).clamp(3_000, 200_000);
        let candidate = Candidate::new(self.graph(room), limit, &mut self.work)?;
        let wasted = candidate.wasted_cells();
        let points =
            i64::from(self.brief.aim.0) - i64::from(self.brief.aim.0.abs_diff(candidate.rating.0));
        let merit = points - untidiness - self.fine(2 * wasted);
        if merit < bar {
            return None;
        }
        let idle = candidate.idle_crates(limit, &mut self.work);
        let merit = merit - self.fine(3 * idle);
        let is_sound = wasted + idle == 0
            && room.goals.len() == self.brief.crates
            && self.brief.recipe.rating.contains(&candidate.rating);
        if is_sound && self.best.as_ref().is_none_or(|&(_, best)| merit > best) {
            self.best = Some((candidate, merit));
        }
        (merit >= bar).then_some(merit)
    }

    /// What a room loses for ragged walls, scattered goals and being too small.
    fn untidiness(&self, room: Room) -> i64 {
        let goal_groups = self.frame.links.parts(room.goals).count();
        let missing = self.brief.cells.saturating_sub(room.floor.len());
        self.fine(self.frame.blemishes(room.floor) + goal_groups + missing)
    }

    /// The price of some faults, which grows with the rating that they are weighed against.
    fn fine(&self, faults: usize) -> i64 {
        faults as i64 * (i64::from(self.brief.aim.0.min(150)) + 100) / 120
    }

    fn graph(&self, room: Room) -> Graph {
        let spots = |cells: Cells| cells.iter().map(|cell| self.frame.graph.spot(cell));
        let goals: Vec<Spot> = spots(room.goals).collect();
        Graph::new(self.brief.tiling, spots(room.floor), &goals)
    }
}

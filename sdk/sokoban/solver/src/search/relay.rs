//! Attempts that go on from where others got to.
//!
//! An attempt that stalls has often done most of the work, in a style that does not suit the rest.
//! A relay begins at one of its own end's [camps](super::camps), or heads for one of the other
//! end's, or both. From a camp it covers only a part of the way, so its failure proves nothing.

use super::camps::Camp;
use super::explorer::Explorer;
use super::shared::Search;
use super::strategy::{Attempt, Strategy};
use crate::estimate::Estimate;
use crate::floor::Way;
use crate::limits::Stopped;
use crate::random::Dice;
use crate::store::Id;

/// Whether a relay begins at a camp, whether it heads for one, and the odds of that in percent.
const KINDS: [(bool, bool, u64); 3] = [(true, false, 50), (false, true, 22), (true, true, 28)];
/// The most replies in a rally.
const REPLIES: usize = 3;
/// What a crate off the targets and a corral add to a camp's score, in steps.
const LOOSE_CRATE: u32 = 4;
const CORRAL: u32 = 3;

pub struct Relays {
    /// Of the steps to the other end. Each is made when its way first has a camp.
    estimates: [Option<Estimate>; 2],
    dice: Dice,
}

impl Relays {
    pub fn new(search: &Search) -> Self {
        Self {
            estimates: [None, None],
            dice: Dice::new(!(search.thread as u64)),
        }
    }

    /// Makes a camp of the best position of an attempt.
    pub fn pitch(&mut self, explorer: &mut Explorer, way: Way, best: Option<Id>) {
        if let Some(camp) = best.and_then(|id| self.rate(explorer, way, id)) {
            explorer.search.camps(way).add(camp);
        }
    }

    /// Makes one relay, and perhaps a rally after it.
    pub fn run(&mut self, explorer: &mut Explorer, patience: u64) -> Result<(), Stopped> {
        let (search, dice) = (explorer.search, &mut self.dice);
        let way = *dice.pick(&[Way::Push, Way::Pull], |_| 1);
        let &(goes_on, comes_in, _) = dice.pick(&KINDS, |kind| kind.2);
        let mut pick = |way| search.camps(way).pick(&search.visited(), dice);
        let origin = goes_on.then(|| pick(way)).flatten();
        let aim = comes_in.then(|| pick(way.opposite())).flatten();
        let relay = Attempt {
            strategy: *dice.pick(&[Strategy::Pack, Strategy::Approach], |_| 1),
            way,
            origin,
            aim,
            patience: patience / 10 * 7,
            dice: Dice::new(dice.roll()),
        };
        let best = relay.make(explorer)?.best();
        self.pitch(explorer, way, best);
        if self.dice.chance(50) {
            self.rally(explorer, relay, best)?;
        }
        Ok(())
    }

    /// The two ends take turns to head for where the other has got to. What blocks the way from
    /// one side is often easy to clear from the other.
    fn rally(
        &mut self,
        explorer: &mut Explorer,
        mut last: Attempt,
        mut best: Option<Id>,
    ) -> Result<(), Stopped> {
        let patience = last.patience / 2;
        for _ in 0..REPLIES {
            last = Attempt {
                strategy: Strategy::Approach,
                way: last.way.opposite(),
                origin: last.aim,
                aim: best,
                patience,
                dice: Dice::new(self.dice.roll()),
            };
            best = last.make(explorer)?.best();
            self.pitch(explorer, last.way, best);
            if best == last.origin {
                break;
            }
        }
        Ok(())
    }

    /// Scores a position in a way that does not depend on the plan or style that found it.
    fn rate(&mut self, explorer: &mut Explorer, way: Way, id: Id) -> Option<Camp> {
        let maze = explorer.search.maze(way);
        explorer.load(id);
        explorer.flood();
        let (state, bench) = (&explorer.state, &mut explorer.bench);
        let loose = state.crates.without(&maze.targets).count() as u32;
        let corrals = (bench.corrals).find(&maze.floor, &state.crates, &bench.region);
        let estimate = self.estimates[way as usize]
            .get_or_insert_with(|| Estimate::new(&maze.floor, way, &maze.targets, state.player));
        let score = estimate.assess(state)? + LOOSE_CRATE * loose + CORRAL * corrals.len() as u32;
        Some(Camp { id, score })
    }
}

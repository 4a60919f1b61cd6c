//! The hauls to try first.
//!
//! Each advisor has one concern and names at most one haul, so the advised hauls make a narrow
//! tree that can be followed to a great depth.

use rustc_hash::FxHashMap;

use super::features::Feature::{Loops, Regions, Unpacked};
use super::features::Features;
use super::plan::Plan;
use super::sketch::Sketch;
use super::style::{Advisor, Style};
use super::tree::Choice;
use crate::cells::Cells;
use crate::deadlock::Judge;
use crate::maze::{Maze, State};
use crate::random::Print;

/// How many losing hauls an advisor may name before it gives up.
const TRIES: usize = 12;

/// A haul with all that advisors want to know of it.
#[derive(Debug, Clone, Copy)]
pub struct Candidate {
    pub choice: Choice,
    pub features: Features,
    /// Whether it does what [`Advisor::Open`] wants.
    pub opens: bool,
}

/// The position to advise on.
pub struct Case<'a> {
    pub maze: &'a Maze,
    pub plan: Option<&'a Plan>,
    pub state: &'a State,
    pub here: Features,
    pub rank: u64,
}

/// What the advisors of one search remember.
#[derive(Debug)]
pub struct Panel {
    layouts: Sketch,
    /// The cells where crates have stood, for each value of [`Unpacked`].
    trodden: FxHashMap<u32, Cells>,
    /// The candidates that may be advised, by their places in the list.
    eligible: Vec<usize>,
}

impl Panel {
    pub fn new() -> Self {
        Self {
            layouts: Sketch::new(1 << 13),
            trodden: FxHashMap::default(),
            eligible: Vec::new(),
        }
    }

    /// Marks the advised hauls.
    pub fn advise(
        &mut self,
        style: &Style,
        case: &Case,
        candidates: &mut [Candidate],
        judge: &mut Judge,
    ) {
        let (here, crates) = (&case.here, &case.state.crates);
        let print = Print::of(crates.iter());
        self.layouts.add(print);
        let trodden = self
            .trodden
            .entry(here[Unpacked])
            .or_insert_with(|| crates.clone());
        trodden.extend(crates.iter());
        self.eligible.clear();
        self.eligible.extend((0..candidates.len()).filter(|&index| {
            let Candidate {
                choice: Choice { haul, .. },
                features,
                ..
            } = &candidates[index];
            let is_stale = style.is_restless
                && haul.from != haul.to
                && self.layouts.may_hold(print.after(*haul));
            features[Unpacked] <= here[Unpacked] && !is_stale
        }));

        let mut hearing = Hearing {
            case,
            candidates,
            eligible: &mut self.eligible,
            child: case.state.clone(),
            judge,
        };
        let mut packs = false;
        for &advisor in &style.advisors {
            match advisor {
                Advisor::Lower(feature) => {
                    let found = hearing.best(|it| it.features[feature] < here[feature]);
                    packs |= found && feature == Unpacked;
                }
                Advisor::Improve => _ = hearing.best(|it| it.choice.rank < case.rank),
                Advisor::Open => _ = hearing.best(|it| it.opens),
                Advisor::Novel => _ = hearing.best(|it| !trodden.contains(it.choice.haul.to)),
                Advisor::MakeWay => case
                    .plan
                    .filter(|_| !packs)
                    .into_iter()
                    .for_each(|plan| hearing.make_way(plan)),
            }
        }
    }
}

struct Hearing<'a> {
    case: &'a Case<'a>,
    candidates: &'a mut [Candidate],
    eligible: &'a mut Vec<usize>,
    child: State,
    judge: &'a mut Judge,
}

impl Hearing<'_> {
    /// Advises the best haul that helps, and says whether there is one.
    fn best(&mut self, helps: impl Fn(&Candidate) -> bool) -> bool {
        self.least(|it| helps(it).then_some(it.choice.rank))
    }

    fn make_way(&mut self, plan: &Plan) {
        let (here, distances) = (
            self.case.here,
            &plan.progress(&self.case.state.crates).1.distances,
        );
        self.least(|it| {
            let (from, to) = (distances[it.choice.haul.from], distances[it.choice.haul.to]);
            let is_harmless = [Regions, Loops]
                .iter()
                .all(|&feature| it.features[feature] <= here[feature]);
            (is_harmless && to > from).then_some((from, !to, it.choice.rank))
        });
    }

    /// Advises the haul with the least key that does not lose at a glance.
    fn least<K: Ord>(&mut self, key: impl Fn(&Candidate) -> Option<K>) -> bool {
        for _ in 0..TRIES {
            let keyed = self
                .eligible
                .iter()
                .enumerate()
                .filter_map(|(place, &index)| Some((key(&self.candidates[index])?, place)));
            let Some((_, place)) = keyed.min() else {
                break;
            };
            let choice = &mut self.candidates[self.eligible[place]].choice;
            self.child.load_after(self.case.state, choice.haul);
            if choice.advised || !self.judge.peek(self.case.maze, &self.child, choice.haul.to) {
                choice.advised = true;
                return true;
            }
            self.eligible.swap_remove(place);
        }
        false
    }
}

//! The hauls to try first.
//!
//! Each advisor has one concern and names at most one haul, so the advised hauls make a narrow
//! tree that can be followed to a great depth.

use pegboard_sokoban_rules::Cell;

use super::guide::{Aim, Choice, Features, Guide, Rating};
use crate::cells::Cells;
use crate::deadlock::Judge;
use crate::maze::{Maze, State};
use crate::region::Region;
use crate::sides::Sides;

/// A haul with all that advisors want to know of it.
#[derive(Debug, Clone, Copy)]
pub struct Candidate {
    pub choice: Choice,
    pub features: Features,
    /// Whether it lets the player move another crate in a new way.
    pub opens: bool,
}

/// Marks the advised hauls, and drops those that turn out to lose.
pub fn advise(
    guide: &Guide,
    state: &State,
    here: &Features,
    rating: Rating,
    candidates: &mut Vec<Candidate>,
    judge: &mut Judge,
) {
    let mut panel = Panel {
        maze: guide.maze,
        state,
        child: state.clone(),
        here,
        candidates,
        judge,
    };
    let packs = panel.best(|it| it.features.unpacked < here.unpacked);
    panel.best(|it| it.features.regions < here.regions);
    panel.best(|it| it.features.loops < here.loops);
    panel.best(|it| it.features.hotspots < here.hotspots);
    panel.best(|it| it.features.strays < here.strays);
    panel.best(|it| it.opens);
    match &guide.aim {
        Aim::Pack(plan, _) if !packs => {
            // Clear the way to the next cell of the plan, beginning with the nearest crate.
            let distances = &plan.progress(&state.crates).1.distances;
            panel.least(|it| {
                let (from, to) = (distances[it.choice.haul.from], distances[it.choice.haul.to]);
                let harmless =
                    it.features.regions <= here.regions && it.features.loops <= here.loops;
                (harmless && to > from).then_some((from, !to, it.choice.rank))
            });
        }
        Aim::Pack(..) => {}
        Aim::Approach(..) | Aim::Scatter(_) => {
            panel.best(|it| it.choice.rank < rating.rank);
        }
    }
}

struct Panel<'a> {
    maze: &'a Maze,
    state: &'a State,
    child: State,
    here: &'a Features,
    candidates: &'a mut Vec<Candidate>,
    judge: &'a mut Judge,
}

impl Panel<'_> {
    /// Bounds the time on huge levels.
    const TRIES: usize = 12;

    /// Advises the best haul that helps, and says whether there is one.
    fn best(&mut self, helps: impl Fn(&Candidate) -> bool) -> bool {
        self.least(|it| helps(it).then_some(it.choice.rank))
    }

    /// Advises the haul with the least key. No advice undoes packing.
    fn least<K: Ord>(&mut self, key: impl Fn(&Candidate) -> Option<K>) -> bool {
        for _ in 0..Self::TRIES {
            let keeps = |it: &Candidate| it.features.unpacked <= self.here.unpacked;
            let keyed = self
                .candidates
                .iter()
                .enumerate()
                .filter(|(_, it)| keeps(it));
            let Some((_, index)) = keyed
                .filter_map(|(index, it)| Some((key(it)?, index)))
                .min()
            else {
                break;
            };
            let choice = &mut self.candidates[index].choice;
            self.child.crates.load(self.state.crates.words());
            self.child.apply(choice.haul);
            if choice.advised || self.judge.glance(self.maze, &self.child).is_none() {
                choice.advised = true;
                return true;
            }
            self.candidates.swap_remove(index);
        }
        false
    }
}

/// Lists the places, outside the player's `region`, from which one of `others` could be moved once
/// the lifted crate is out of the way; each with the other cell that the step needs.
pub fn new_stands(
    maze: &Maze,
    others: &Cells,
    region: &Region,
    sides: &Sides,
    stands: &mut Vec<(Cell, Cell)>,
) {
    /// Bounds the time on huge levels.
    const MOST: usize = 16;

    stands.clear();
    if sides.cells().len() > region.cells().len() + 1 {
        let new = others.iter().flat_map(|from| {
            let steps = maze.steps(from).iter();
            steps.filter(move |step| {
                region.is_shut_off(step.stand)
                    && sides.contains(step.stand)
                    && step.is_clear(from, others)
            })
        });
        stands.extend(new.take(MOST).map(|step| {
            (
                step.stand,
                if step.to == step.stand {
                    step.after
                } else {
                    step.to
                },
            )
        }));
    }
}

//! A small search in a [`Model`].
//!
//! If its crates cannot all vanish or reach targets, or an empty target can never be got at, the
//! position is lost. Running out of budget proves nothing.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::model::{Model, Places, each};

/// The layouts that one trial may see.
const LAYOUTS: usize = 200;

/// What is to be decided.
#[derive(Debug, Clone, Copy)]
pub struct Case {
    pub crates: Places,
    pub player: Places,
    /// An empty target that the player must get at, or nothing.
    pub vacancy: Places,
}

/// A layout to look at. Most never get their turn, so nothing is checked until then.
#[derive(Debug, Clone, Copy)]
struct Open {
    crates: Places,
    player: Places,
    moved: Places,
}

#[derive(Debug, Default)]
pub struct Trial {
    /// For each layout, the places where the player has been.
    seen: FxHashMap<Places, Places>,
    /// A queue for each number of crates. Fewest come first.
    open: Vec<VecDeque<Open>>,
    /// As [`Region::work`](crate::region::Region::work).
    pub work: u64,
}

impl Trial {
    /// Whether the case is proved lost.
    pub fn convicts(&mut self, model: &Model, case: Case) -> bool {
        self.forget();
        let queues = self.open.len().max(case.crates.count_ones() as usize + 1);
        self.open.resize_with(queues, VecDeque::new);
        let (mut crates, mut player) = (case.crates, case.player);
        let mut accused = case.crates;
        let (mut settled, mut opened) = (false, case.vacancy == 0);
        while self.seen.len() < LAYOUTS {
            self.work += 70;
            let region = strip(model, &mut crates, player);
            if self.is_new(crates, region) {
                settled |= crates & !model.targets == 0;
                opened |= case.vacancy & (region | crates) != 0;
                if settled && opened {
                    return false;
                }
                // This is the case itself with fewer crates, so its verdict is enough.
                if crates != accused && crates & !accused == 0 && region & case.player != 0 {
                    accused = crates;
                    self.forget();
                }
                *self.seen.entry(crates).or_default() |= region;
                self.expand(model, crates, region);
            }
            (crates, player) = loop {
                match self.open.iter_mut().find_map(VecDeque::pop_front) {
                    None => return true,
                    Some(next)
                        if self.is_new(next.crates, next.player)
                            && !freezes(model, next.crates, next.moved) =>
                    {
                        break (next.crates, next.player);
                    }
                    Some(_) => {}
                }
            };
        }
        false
    }

    fn forget(&mut self) {
        self.seen.clear();
        self.open.iter_mut().for_each(VecDeque::clear);
    }

    fn is_new(&self, crates: Places, player: Places) -> bool {
        self.seen.get(&crates).is_none_or(|been| been & player == 0)
    }

    fn expand(&mut self, model: &Model, crates: Places, region: Places) {
        let open = &mut self.open[crates.count_ones() as usize];
        for from in each(crates) {
            for shift in model.shifts(from) {
                if (shift.stand & region != 0) & (shift.needs & crates == 0) {
                    open.push_back(Open {
                        crates: crates ^ from | shift.to,
                        player: shift.after,
                        moved: shift.to,
                    });
                }
            }
        }
    }
}

/// Takes off the crates that can vanish, and returns the player's region.
fn strip(model: &Model, crates: &mut Places, mut region: Places) -> Places {
    loop {
        region = model.flood(*crates, region);
        let can_vanish = |&from: &Places| {
            let mut shifts = model.shifts(from).iter();
            shifts.any(|shift| {
                shift.to == 0 && shift.stand & region != 0 && shift.needs & *crates == 0
            })
        };
        match each(*crates & model.exits).filter(can_vanish).sum() {
            0 => return region,
            leaving => *crates ^= leaving,
        }
    }
}

/// As [`Freeze::is_fatal`](super::freeze::Freeze::is_fatal).
fn freezes(model: &Model, mut frozen: Places, moved: Places) -> bool {
    let can_move = |from, others| {
        model
            .shifts(from)
            .iter()
            .any(|shift| shift.needs & others == 0)
    };
    while !can_move(moved, frozen) {
        match each(frozen).filter(|&from| can_move(from, frozen)).sum() {
            0 => return frozen & !model.targets != 0,
            loose => frozen ^= loose,
        }
    }
    false
}

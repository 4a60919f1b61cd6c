//! A small search in a [`Model`].
//!
//! If its crates cannot all vanish or reach targets, or an empty target can never be got at, the
//! position is lost. Running out of budget proves nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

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

/// Fewest crates first, then breadth first.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    order: Reverse<(u32, u32)>,
    crates: Places,
    player: Places,
}

#[derive(Debug, Default)]
pub struct Trial {
    /// For each layout, the places where the player has been.
    seen: FxHashMap<Places, Places>,
    open: BinaryHeap<Open>,
    /// As [`Region::work`](crate::region::Region::work).
    pub work: u64,
}

impl Trial {
    /// Whether the case is proved lost.
    pub fn convicts(&mut self, model: &Model, case: Case) -> bool {
        self.seen.clear();
        self.open.clear();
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
                    self.seen.clear();
                    self.open.clear();
                }
                *self.seen.entry(crates).or_default() |= region;
                self.expand(model, crates, region);
            }
            (crates, player) = loop {
                match self.open.pop() {
                    None => return true,
                    Some(next) if self.is_new(next.crates, next.player) => {
                        break (next.crates, next.player);
                    }
                    Some(_) => {}
                }
            };
        }
        false
    }

    fn is_new(&self, crates: Places, player: Places) -> bool {
        self.seen.get(&crates).is_none_or(|been| been & player == 0)
    }

    fn expand(&mut self, model: &Model, crates: Places, region: Places) {
        let order = Reverse((crates.count_ones(), self.seen.len() as u32));
        for from in each(crates) {
            for shift in model.shifts(from) {
                if shift.stand & region != 0 && shift.needs & crates == 0 {
                    let crates = crates ^ from | shift.to;
                    if self.is_new(crates, shift.after) && !freezes(model, crates, shift.to) {
                        self.open.push(Open {
                            order,
                            crates,
                            player: shift.after,
                        });
                    }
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
        match each(*crates).filter(can_vanish).sum() {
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

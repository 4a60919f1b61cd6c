//! The best positions that attempts from one end have reached, for relays to go on from.
//!
//! A position that looks good is often lost for a reason that no test sees. So each use makes a
//! camp look worse, and the next relay may begin further back along the way to it.

use super::visited::Visited;
use crate::random::Dice;
use crate::store::Id;
use crate::trace;

/// Added to each score, so that no camp is so near the end that its tries do not count.
const HANDICAP: u64 = 8;
/// The tries after which a camp looks twice as bad.
const DOUBLING: u64 = 3;
/// The tries after which a relay may begin anywhere along the way.
const RETREAT: u64 = 4;
/// Beyond so many, the worst is dropped.
const MOST: usize = 1 << 10;

#[derive(Debug, Clone, Copy)]
pub struct Camp {
    pub id: Id,
    /// How far it looks from the other end.
    pub score: u32,
}

/// Each with the number of its tries.
#[derive(Debug, Default)]
pub struct Camps(Vec<(Camp, u64)>);

impl Camps {
    pub fn add(&mut self, camp: Camp) {
        if self.0.iter().all(|(other, _)| other.id != camp.id) {
            self.0.push((camp, 0));
        }
        if self.0.len() > MOST {
            self.0.sort_by_key(doubt);
            self.0.pop();
        }
    }

    /// A position on the way to the most promising camp.
    pub fn pick(&mut self, visited: &Visited, dice: &mut Dice) -> Option<Id> {
        let (camp, tries) = self.0.iter_mut().min_by_key(|it| doubt(it))?;
        let mut way_back = trace::ancestry(&visited.store, camp.id);
        let length = trace::ancestry(&visited.store, camp.id).count() as u64;
        let farthest = length * RETREAT.min(*tries) / RETREAT;
        *tries += 1;
        let (id, _) = way_back.nth((dice.roll() % farthest.max(1)) as usize)?;
        Some(id)
    }
}

fn doubt(&(camp, tries): &(Camp, u64)) -> u64 {
    (u64::from(camp.score) + HANDICAP) * (DOUBLING + tries)
}

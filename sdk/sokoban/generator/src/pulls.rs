//! The search backwards from the goals.

use pegboard_sokoban_rules::{Cell, Graph};

use crate::cells::{Cells, Links};

/// A position that can be won.
#[derive(Debug, Clone, Copy)]
pub struct State {
    pub crates: Cells,
    /// Where the player can walk. Keeping it whole spares a flood for each position met again.
    pub region: Cells,
    /// The fewest pushes that win.
    pub pushes: u32,
}

/// The positions from which some goals can be filled, found by pulling crates off them, breadth
/// first. So each is solvable by construction, and its fewest pushes are exact.
pub struct Pulls {
    /// Nearest the goals first.
    states: Vec<State>,
    /// An open-addressed index of `states` by their crates, counted from 1.
    slots: Vec<u32>,
}

impl Pulls {
    /// Searches until no position is left or about `limit` are known.
    pub fn search(graph: &Graph, links: &Links, goals: Cells, limit: usize) -> Self {
        let floor: Cells = graph.cells().collect();
        let mut found = Self {
            states: Vec::new(),
            slots: vec![0; 1 << 10],
        };
        for region in links.parts(floor - goals) {
            found.add(State {
                crates: goals,
                region,
                pushes: 0,
            });
        }
        let mut done = 0;
        while let Some(&state) = found
            .states
            .get(done)
            .filter(|_| found.states.len() < limit)
        {
            done += 1;
            for cell in state.crates.iter() {
                for push in graph.pushes_into(cell) {
                    let room = Cells::one(push.from) | Cells::one(push.player);
                    let crates = state.crates ^ Cells::one(cell) ^ Cells::one(push.from);
                    if state.region.covers(room) && found.find(crates, push.player).is_none() {
                        found.add(State {
                            crates,
                            region: links.flood(push.player, floor - crates),
                            pushes: state.pushes + 1,
                        });
                    }
                }
            }
        }
        found
    }

    /// Every position found, nearest the goals first.
    pub fn states(&self) -> &[State] {
        &self.states
    }

    pub fn find(&self, crates: Cells, player: Cell) -> Option<State> {
        let mut slot = self.home(crates);
        loop {
            let state = self.states[self.slots[slot].checked_sub(1)? as usize];
            if state.crates == crates && state.region.has(player) {
                return Some(state);
            }
            slot = self.after(slot);
        }
    }

    fn add(&mut self, state: State) {
        self.states.push(state);
        let mut unlisted = self.states.len() - 1;
        if self.states.len() * 4 > self.slots.len() {
            self.slots = vec![0; self.slots.len() * 4];
            unlisted = 0;
        }
        for index in unlisted..self.states.len() {
            let mut slot = self.home(self.states[index].crates);
            while self.slots[slot] != 0 {
                slot = self.after(slot);
            }
            self.slots[slot] = index as u32 + 1;
        }
    }

    fn home(&self, crates: Cells) -> usize {
        crates.hashed(self.slots.len().trailing_zeros())
    }

    fn after(&self, slot: usize) -> usize {
        (slot + 1) & (self.slots.len() - 1)
    }
}

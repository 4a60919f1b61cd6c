//! Which sides of a crate the player can walk between, wherever the crate is.

use crate::graph::{Cell, Graph};

/// The biconnected blocks of the free floor. With a crate on a cell, the player can walk between
/// two of its neighbours exactly when the steps to both lie in one block.
pub(super) struct Sides {
    /// When the search found each cell, from 1. 0 for a cell that it never found.
    found: Vec<u32>,
    /// The block of the step by which each cell was found.
    block: Vec<u32>,
}

impl Sides {
    pub fn new(graph: &Graph, root: Cell, is_free: impl Fn(Cell) -> bool) -> Self {
        let mut found = vec![0; graph.size()];
        // The earliest cell that each cell's subtree has a step to.
        let mut low = vec![u32::MAX; graph.size()];
        let mut tree = Vec::new();
        // The stack is explicit because a large floor is deeper than a thread's.
        let mut stack = vec![(root, graph.neighbours(root).iter())];
        found[root.index()] = 1;
        while let Some((cell, rest)) = stack.last_mut() {
            let cell = *cell;
            match rest.find(|&&next| is_free(next)) {
                Some(&next) if found[next.index()] == 0 => {
                    tree.push((cell.index(), next.index()));
                    found[next.index()] = tree.len() as u32 + 1;
                    stack.push((next, graph.neighbours(next).iter()));
                }
                Some(next) => low[cell.index()] = low[cell.index()].min(found[next.index()]),
                None => {
                    stack.pop();
                    if let Some((parent, _)) = stack.last() {
                        low[parent.index()] = low[parent.index()].min(low[cell.index()]);
                    }
                }
            }
        }
        let mut block = vec![0; graph.size()];
        for (parent, child) in tree {
            let hangs_on_parent = low[child] >= found[parent];
            block[child] = if hangs_on_parent {
                found[child]
            } else {
                block[parent]
            };
        }
        Self { found, block }
    }

    /// Whether two free neighbours of `around` are still joined when a crate stands on it.
    pub fn joined(&self, around: Cell, one: Cell, other: Cell) -> bool {
        let block = |side: Cell| {
            let later = self.found[side.index()] > self.found[around.index()];
            self.block[if later { side } else { around }.index()]
        };
        block(one) == block(other)
    }
}

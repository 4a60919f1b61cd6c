//! The stretch that an attempt is to cover: the whole way, or a part of it.

use super::explorer::Explorer;
use crate::cells::Cells;
use crate::floor::Way;
use crate::store::Id;

/// Where one way's searches begin, and so where the other's should end.
#[derive(Debug)]
pub struct End {
    /// Its positions, in the table.
    pub roots: Vec<Id>,
    pub layout: Cells,
    /// Whether it is the level's own end, so that running out of positions from here is a proof.
    pub is_outermost: bool,
}

impl End {
    /// A position that has been reached going this `way`, or with `None` the level's own end.
    pub fn at(explorer: &mut Explorer, way: Way, position: Option<Id>) -> Self {
        let search = explorer.search;
        let (roots, layout) = match position {
            Some(id) => {
                explorer.load(id);
                (vec![id], &explorer.state.crates)
            }
            None => (
                search.visited().roots[way as usize].clone(),
                &search.maze(way.opposite()).targets,
            ),
        };
        Self {
            roots,
            layout: layout.clone(),
            is_outermost: position.is_none(),
        }
    }
}

#[derive(Debug)]
pub struct Leg {
    pub origin: End,
    pub aim: End,
}

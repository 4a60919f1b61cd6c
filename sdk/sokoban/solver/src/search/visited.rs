//! Every position that any attempt has reached, from either end.

use crate::floor::Way;
use crate::maze::{Haul, State};
use crate::store::{Id, Store};
use crate::trace::{self, Link, Linked};

#[derive(Debug)]
pub struct Entry {
    way: Way,
    link: Option<Link>,
}

impl Linked for Entry {
    fn link(&self) -> Option<Link> {
        self.link
    }
}

/// What the table knows of a position.
#[derive(Debug)]
pub enum Sighting {
    New,
    /// It has been reached from the same end.
    Again(Id),
    /// It has been reached from the other end, which gives this solution.
    Meeting(Vec<Haul>),
}

#[derive(Debug, Default)]
pub struct Visited {
    pub store: Store<Entry>,
    /// Where searches from each end begin.
    pub roots: [Vec<Id>; 2],
}

impl Visited {
    /// Looks up a position, whose player is on the cell that names its region.
    pub fn sight(&self, way: Way, state: &State, link: Option<Link>) -> Sighting {
        let Some(id) = self.store.find(&state.crates, state.player) else {
            return Sighting::New;
        };
        if self.store[id].way == way {
            return Sighting::Again(id);
        }
        let (forward, bridge, backward) = match way {
            Way::Push => (
                link.map(|link| link.parent),
                link.map(|link| link.haul(state.player)),
                Some(id),
            ),
            Way::Pull => (
                Some(id),
                link.map(|link| link.undone(&self.store)),
                link.map(|link| link.parent),
            ),
        };
        let mut hauls = forward.map_or_else(Vec::new, |id| trace::hauls_to(&self.store, id));
        hauls.extend(bridge);
        hauls.extend(
            backward
                .into_iter()
                .flat_map(|id| trace::hauls_back(&self.store, id)),
        );
        Sighting::Meeting(hauls)
    }

    /// Adds a position unless it is there; a meeting is the error.
    pub fn enter(&mut self, way: Way, state: &State, link: Option<Link>) -> Result<Id, Vec<Haul>> {
        match self.sight(way, state, link) {
            Sighting::New => {
                Ok(self
                    .store
                    .insert(&state.crates, state.player, Entry { way, link }))
            }
            Sighting::Again(id) => Ok(id),
            Sighting::Meeting(hauls) => Err(hauls),
        }
    }

    /// Adds a solved start, which must not meet itself.
    pub fn hide(&mut self, state: &State) -> Id {
        let entry = Entry {
            way: Way::Push,
            link: None,
        };
        self.store.insert_hidden(&state.crates, state.player, entry)
    }
}

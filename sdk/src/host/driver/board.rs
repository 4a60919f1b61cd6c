use std::collections::HashMap;

use crate::geometry::{Point, Rect};
use crate::scene::{Item, Patch, Symbol};
use crate::shape::Shape;

/// The scene, as its patches have left it.
#[derive(Default)]
pub struct Board {
    pub bounds: Rect,
    pub followed: Option<Point>,
    pub items: HashMap<u64, Item>,
    pub symbols: HashMap<Symbol, Vec<Shape>>,
    /// How many items the last patch had.
    pub sent: usize,
}

impl Board {
    pub fn apply(&mut self, patch: Patch) {
        (self.bounds, self.followed, self.sent) = (patch.bounds, patch.follow, patch.put.len());
        self.symbols.extend(patch.define);
        for id in patch.remove {
            self.items.remove(&id);
        }
        self.items
            .extend(patch.put.into_iter().map(|item| (item.id, item)));
        for symbol in patch.forget {
            self.symbols.remove(&symbol);
        }
    }
}

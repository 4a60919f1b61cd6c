use std::collections::{HashMap, HashSet};

use crate::image::Image;
use crate::scene::{Patch, Symbol};
use crate::shape::{self, Outline, Shape};

/// Enough for a board of a million cells.
const MAX_PRIMITIVES: usize = 4_000_000;

/// The painter can give up between items, but not inside one.
const MAX_SHAPES: usize = 10_000;

/// Counts what a plugin has on its board, since patches that are each small can add up. A symbol
/// counts wherever it is placed, as it is painted there.
#[derive(Debug, Default)]
pub struct Census {
    /// The weight of each item's own shapes, and the symbol that it shows.
    items: HashMap<u64, (usize, Option<Symbol>)>,
    symbols: HashMap<Symbol, Usage>,
    /// The ids of the images in each item and each symbol that has any.
    images: HashMap<Holder, Vec<u64>>,
    total: usize,
}

#[derive(Debug, PartialEq, Eq, Hash)]
enum Holder {
    Item(u64),
    Symbol(Symbol),
}

#[derive(Debug, Default, PartialEq)]
struct Usage {
    /// Nothing, until the symbol is defined.
    weight: usize,
    places: usize,
}

impl Usage {
    /// Every item counts as one primitive already.
    fn total(&self) -> usize {
        self.weight + self.weight.saturating_sub(1) * self.places
    }
}

impl Census {
    pub fn count(&mut self, patch: &Patch) -> Result<(), String> {
        let drawings = patch.put.iter().map(|item| &item.drawing.shapes);
        if drawings
            .chain(patch.define.iter().map(|(_, shapes)| shapes))
            .any(|it| it.len() > MAX_SHAPES)
        {
            return Err(format!("one drawing has more than {MAX_SHAPES} shapes"));
        }
        for (symbol, shapes) in &patch.define {
            self.change(Some(*symbol), |usage| usage.weight = weight(shapes));
            self.hold(Holder::Symbol(*symbol), shapes);
        }
        patch.remove.iter().for_each(|&id| self.remove(id));
        for item in &patch.put {
            self.remove(item.id);
            let weight = weight(&item.drawing.shapes) + item.motion.via.len() / 8;
            self.items.insert(item.id, (weight, item.drawing.symbol));
            self.hold(Holder::Item(item.id), &item.drawing.shapes);
            self.total += weight;
            self.change(item.drawing.symbol, |usage| usage.places += 1);
        }
        for &symbol in &patch.forget {
            self.change(Some(symbol), |usage| usage.weight = 0);
            self.hold(Holder::Symbol(symbol), &[]);
        }
        if self.total > MAX_PRIMITIVES {
            return Err(format!(
                "its board has more than {MAX_PRIMITIVES} primitives"
            ));
        }
        Ok(())
    }

    /// One of the images with these ids that the board has, if it has any.
    pub fn shown_among(&self, ids: &[u64]) -> Option<u64> {
        if ids.is_empty() {
            return None;
        }
        let shown: HashSet<&u64> = self.images.values().flatten().collect();
        ids.iter().find(|id| shown.contains(id)).copied()
    }

    fn hold(&mut self, holder: Holder, shapes: &[Shape]) {
        let ids: Vec<u64> = shape::images(shapes).map(Image::id).collect();
        if !ids.is_empty() {
            self.images.insert(holder, ids);
        } else if !self.images.is_empty() {
            self.images.remove(&holder);
        }
    }

    fn remove(&mut self, id: u64) {
        self.hold(Holder::Item(id), &[]);
        if let Some((weight, symbol)) = self.items.remove(&id) {
            self.total -= weight;
            self.change(symbol, |usage| usage.places -= 1);
        }
    }

    fn change(&mut self, symbol: Option<Symbol>, change: impl FnOnce(&mut Usage)) {
        let Some(symbol) = symbol else { return };
        let usage = self.symbols.entry(symbol).or_default();
        self.total -= usage.total();
        change(usage);
        self.total += usage.total();
        if *usage == Usage::default() {
            self.symbols.remove(&symbol);
        }
    }
}

/// A long path or text counts as the many primitives that it costs.
fn weight(shapes: &[Shape]) -> usize {
    let one = |shape: &Shape| match &shape.outline {
        Outline::Path(path) => 1 + path.verbs.len().max(path.points.len()) / 16,
        Outline::Text(text) => 100 + 20 * text.content.len(),
        _ => 1,
    };
    shapes.iter().map(one).sum::<usize>().max(1)
}

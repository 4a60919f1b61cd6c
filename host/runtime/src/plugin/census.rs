use std::collections::HashMap;
use std::hash::Hash;

use pegboard_sdk::scene::{Patch, Symbol};
use pegboard_sdk::shape::{Outline, Shape};

/// Enough for a board of a million cells.
const MAX_PRIMITIVES: usize = 4_000_000;

/// The painter can give up between items, but not inside one.
const MAX_SHAPES: usize = 10_000;

/// Counts what a plugin has on its board, since patches that are each small can add up.
#[derive(Debug, Default)]
pub struct Census {
    items: HashMap<u64, usize>,
    symbols: HashMap<Symbol, usize>,
    total: usize,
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
        let total = &mut self.total;
        for (symbol, shapes) in &patch.define {
            set(&mut self.symbols, *symbol, Some(weight(shapes)), total);
        }
        for &id in &patch.remove {
            set(&mut self.items, id, None, total);
        }
        for item in &patch.put {
            let weight = weight(&item.drawing.shapes) + item.motion.via.len() / 8;
            set(&mut self.items, item.id, Some(weight), total);
        }
        for &symbol in &patch.forget {
            set(&mut self.symbols, symbol, None, total);
        }
        if *total > MAX_PRIMITIVES {
            return Err(format!(
                "its board has more than {MAX_PRIMITIVES} primitives"
            ));
        }
        Ok(())
    }
}

fn set<K: Eq + Hash>(
    weights: &mut HashMap<K, usize>,
    key: K,
    new: Option<usize>,
    total: &mut usize,
) {
    let old = match new {
        Some(weight) => weights.insert(key, weight),
        None => weights.remove(&key),
    };
    *total = *total + new.unwrap_or(0) - old.unwrap_or(0);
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

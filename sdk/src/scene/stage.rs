use std::collections::{BTreeSet, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Item, Scene, Symbol};
use crate::geometry::{Point, Rect};
use crate::image::Image;
use crate::shape::{self, Shape};

/// What turns the last scene into the next. It is applied in the order of its fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Patch {
    /// The part of the board to fit to the window.
    pub bounds: Rect,
    /// The point to keep in view.
    pub follow: Option<Point>,
    /// New symbols.
    pub define: Vec<(Symbol, Vec<Shape>)>,
    /// The ids of items that are gone.
    pub remove: Vec<u64>,
    /// Items that are new or changed.
    pub put: Vec<Item>,
    /// Symbols that no item shows any more.
    pub forget: Vec<Symbol>,
}

impl Patch {
    /// The image of each shape in it that shows one.
    pub(crate) fn images(&self) -> impl Iterator<Item = &Image> {
        let symbols = self.define.iter().map(|(_, shapes)| shapes);
        let items = self.put.iter().map(|item| &item.drawing.shapes);
        symbols.chain(items).flat_map(|it| shape::images(it))
    }
}

/// What the host has been sent, from which the next [`Patch`] is worked out.
#[derive(Default)]
pub(crate) struct Stage {
    frame: (Rect, Option<Point>),
    layers: HashMap<u8, Vec<Item>>,
    versions: HashMap<u8, u64>,
    symbols: HashMap<Symbol, Usage>,
}

/// A symbol that the host has.
#[derive(Default)]
struct Usage {
    /// How many items show it.
    places: usize,
    images: Vec<Image>,
}

impl Stage {
    /// Lets `draw` describe the board, and returns what changed, if anything did.
    pub fn update(&mut self, draw: impl FnOnce(&mut Scene)) -> Option<Patch> {
        let mut scene = Scene {
            versions: std::mem::take(&mut self.versions),
            ..Scene::default()
        };
        draw(&mut scene);

        let (mut put, mut gone) = (Vec::new(), Vec::new());
        let numbers: BTreeSet<u8> = self
            .layers
            .keys()
            .chain(scene.layers.keys())
            .copied()
            .collect();
        for number in numbers {
            let layer = scene.layers.remove(&number).unwrap_or_default();
            if let Some(version) = layer.version {
                self.versions.insert(number, version);
                if scene.versions.get(&number) == Some(&version) {
                    continue;
                }
            }
            let old = self.layers.remove(&number).unwrap_or_default();
            let added = layer.items.iter().filter(|item| !is_in(item, &old));
            put.extend(added.cloned());
            gone.extend(old.into_iter().filter(|item| !is_in(item, &layer.items)));
            self.layers.insert(number, layer.items);
        }

        let frame = (scene.bounds, scene.follow);
        if std::mem::replace(&mut self.frame, frame) == frame && put.is_empty() && gone.is_empty() {
            return None;
        }
        let kept: HashSet<u64> = put.iter().map(|item| item.id).collect();
        Some(Patch {
            bounds: scene.bounds,
            follow: scene.follow,
            define: self.acquire(&put, scene.symbols),
            remove: gone
                .iter()
                .map(|item| item.id)
                .filter(|id| !kept.contains(id))
                .collect(),
            forget: self.release(&gone),
            put,
        })
    }

    /// Has the cached layers drawn again.
    pub fn forget_versions(&mut self) {
        self.versions.clear();
    }

    /// The images on the board, some perhaps many times.
    pub fn images(&self) -> impl Iterator<Item = &Image> {
        let items = self.layers.values().flatten();
        let own = items.flat_map(|item| shape::images(&item.drawing.shapes));
        own.chain(self.symbols.values().flat_map(|usage| &usage.images))
    }

    /// Counts the symbols that `items` show, and returns those that the host lacks.
    fn acquire(
        &mut self,
        items: &[Item],
        mut defined: HashMap<Symbol, Vec<Shape>>,
    ) -> Vec<(Symbol, Vec<Shape>)> {
        let mut new = Vec::new();
        for symbol in symbols(items) {
            let usage = self.symbols.entry(symbol).or_default();
            usage.places += 1;
            if usage.places == 1
                && let Some(shapes) = defined.remove(&symbol)
            {
                usage.images = shape::images(&shapes).cloned().collect();
                new.push((symbol, shapes));
            }
        }
        new
    }

    /// Discounts the symbols that `items` showed, and returns those that nothing shows now.
    fn release(&mut self, items: &[Item]) -> Vec<Symbol> {
        let mut unused = Vec::new();
        for symbol in symbols(items) {
            let usage = self.symbols.entry(symbol).or_default();
            usage.places = usage.places.saturating_sub(1);
            if usage.places == 0 {
                self.symbols.remove(&symbol);
                unused.push(symbol);
            }
        }
        unused
    }
}

fn is_in(item: &Item, layer: &[Item]) -> bool {
    layer.get(item.order as usize) == Some(item)
}

fn symbols(items: &[Item]) -> impl Iterator<Item = Symbol> {
    items.iter().filter_map(|item| item.drawing.symbol)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pawns(places: &[f32]) -> impl FnOnce(&mut Scene) {
        move |scene| {
            let pawn = scene.symbol([Shape::circle(Point::ZERO, 0.4)]);
            for (number, &x) in places.iter().enumerate() {
                scene.add(pawn).key(number).at((x, 0.0));
            }
        }
    }

    #[test]
    fn only_what_changed_is_sent() {
        let mut stage = Stage::default();
        let first = stage.update(pawns(&[1.0, 2.0, 3.0])).unwrap();
        assert_eq!((first.define.len(), first.put.len()), (1, 3));
        assert_eq!(stage.update(pawns(&[1.0, 2.0, 3.0])), None);

        let moved = stage.update(pawns(&[1.0, 5.0])).unwrap();
        assert_eq!(moved.put.len(), 1);
        assert_eq!(moved.put[0].id, Item::id_of(1_usize));
        assert_eq!(moved.remove, [Item::id_of(2_usize)]);
        assert!(moved.define.is_empty() && moved.forget.is_empty());
    }

    #[test]
    fn a_symbol_lives_as_long_as_an_item_shows_it() {
        let mut stage = Stage::default();
        let symbol = stage.update(pawns(&[1.0])).unwrap().define[0].0;
        assert_eq!(stage.update(pawns(&[])).unwrap().forget, [symbol]);
        assert_eq!(stage.update(pawns(&[1.0])).unwrap().define[0].0, symbol);
    }

    #[test]
    fn a_cached_layer_is_drawn_once_a_version_and_goes_when_left_out() {
        let mut stage = Stage::default();
        assert!(
            stage
                .update(|scene| scene.cached(0, 1, pawns(&[1.0])))
                .is_some()
        );
        assert_eq!(
            stage.update(|scene| scene.cached(0, 1, pawns(&[2.0]))),
            None
        );
        assert!(
            stage
                .update(|scene| scene.cached(0, 2, pawns(&[2.0])))
                .is_some()
        );
        assert_eq!(stage.update(|_| ()).unwrap().remove.len(), 1);
        assert!(
            stage
                .update(|scene| scene.cached(0, 2, pawns(&[2.0])))
                .is_some()
        );
    }
}

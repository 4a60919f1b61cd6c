//! What is on the canvas, kept ready to draw in parts, so that a stroke costs what it changes.
//!
//! A scene is compared and cached by the layer. So each coat of the backdrop is dealt out over
//! several layers, and the pieces have one for every few rows.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::BuildHasher;
use std::ops::RangeInclusive;

use pegboard_sdk::prelude::{Rect, Scene, Shape};
use pegboard_sokoban_rules::{Extent, Spot, Tile};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::canvas::{Canvas, Census};
use crate::art::{self, Backdrop, Coat, Detail, Mark, PATCH, Pieces, layer};

/// The side of a square of a large canvas. The host paints the whole of one that has changed.
const SMALL_PATCH: i32 = 8;
/// No cell touches one that is further away than this, in rows or columns.
const REACH: i32 = 3;
/// How many layers share each coat.
const SHARES: usize = 12;
/// How many rows of pieces are on one layer.
const STRIP: i32 = 3;

/// A square's row and column.
type Place = (i32, i32);

pub struct Picture {
    /// While these stay the same, it is touched up rather than made again.
    basis: (Extent, Detail),
    /// Tells it from any other picture.
    digest: u64,
    pub frame: Rect,
    side: i32,
    squares: BTreeMap<Place, Square>,
    gates: Vec<(Spot, char)>,
    /// How often each coat has changed in each share of the squares, and each strip.
    shares: [[u32; Coat::ALL.len()]; SHARES],
    strips: FxHashMap<i32, u32>,
}

#[derive(PartialEq)]
struct Square {
    coats: [Vec<Shape>; Coat::ALL.len()],
    lined: Vec<(Spot, char)>,
}

impl Picture {
    pub fn of(canvas: &Canvas) -> Self {
        let mut picture = Self {
            basis: basis(canvas),
            digest: FxBuildHasher.hash_one((canvas.grid(), canvas.tiles())),
            frame: Backdrop::frame(canvas.variant.tiling, canvas.cells()),
            side: if canvas.is_large() {
                SMALL_PATCH
            } else {
                PATCH
            },
            squares: BTreeMap::new(),
            gates: canvas.gates(),
            shares: Default::default(),
            strips: FxHashMap::default(),
        };
        let spots = canvas.cells().chain(canvas.tiles().keys().copied());
        picture.outline(spots.map(|it| picture.place(it)).collect(), canvas);
        picture
    }

    /// Catches up with `canvas`, whose cells have `changed` at these spots.
    pub fn touch_up(&mut self, changed: &[Spot], canvas: &Canvas) {
        if changed.is_empty() && canvas.extent() == self.basis.0 {
            return;
        } else if basis(canvas) != self.basis {
            return *self = Self::of(canvas);
        }
        for spot in changed {
            *self.strips.entry(spot.row.div_euclid(STRIP)).or_default() += 1;
        }
        let corners = [-REACH, REACH].map(|down| [(down, -REACH), (down, REACH)]);
        let corners = corners.as_flattened();
        let near =
            (changed.iter()).flat_map(|spot| corners.iter().map(|it| spot.offset(it.0, it.1)));
        self.outline(near.map(|it| self.place(it)).collect(), canvas);
        self.gates = canvas.gates();
    }

    fn place(&self, spot: Spot) -> Place {
        (spot.row / self.side, spot.column / self.side)
    }

    /// The rows or the columns of the square at `at`, and those within its reach.
    fn span(&self, at: i32) -> RangeInclusive<i32> {
        // Division rounds towards zero, so the square there reaches both ways.
        let reach = |is_far: bool| REACH + if is_far { self.side - 1 } else { 0 };
        at * self.side - reach(at <= 0)..=at * self.side + reach(at >= 0)
    }

    fn outline(&mut self, places: BTreeSet<Place>, canvas: &Canvas) {
        for place in places {
            let (rows, columns) = (self.span(place.0), self.span(place.1));
            let spots = rows.flat_map(|row| columns.clone().map(move |it| Spot::new(row, it)));
            let (mut floor, mut walls, mut grounds) = (Vec::new(), Vec::new(), Vec::new());
            for spot in spots {
                let content = canvas.content(spot);
                grounds.push((spot, content.ground));
                match content.tile {
                    Tile::Wall => walls.push(spot),
                    _ => floor.extend(canvas.is_indoors(spot).then_some(spot)),
                }
            }
            let (variant, detail) = (canvas.variant, self.basis.1);
            let is_own = |spot| self.place(spot) == place;
            let backdrop = Backdrop::part(variant, &floor, &walls, grounds, is_own, detail);
            let square = Square {
                coats: Coat::ALL.map(|coat| backdrop.shapes(coat)),
                lined: backdrop.lined().collect(),
            };
            let old = self.squares.get(&place);
            for (coat, version) in Coat::ALL.into_iter().zip(&mut self.shares[share_of(place)]) {
                *version += u32::from(old.is_none_or(|old| square.differs(old, coat)));
            }
            self.squares.insert(place, square);
        }
    }

    pub fn draw(&self, canvas: &Canvas, pieces: &mut Pieces, scene: &mut Scene) {
        scene.cached(layer::BACKDROP, ("grid", canvas.grid()), |scene| {
            art::grid(
                canvas.variant.tiling,
                &Vec::from_iter(canvas.cells()),
                scene,
            );
        });
        let coats = Coat::ALL.into_iter();
        let parts = coats.flat_map(|coat| (0..SHARES).map(move |share| (coat, share)));
        for (layer, (coat, share)) in layer::draft::COATS.zip(parts) {
            let version = (self.digest, self.shares[share][coat as usize]);
            scene.cached(layer, version, |scene| {
                let squares = self.squares.iter().filter(|it| share_of(*it.0) == share);
                squares.for_each(|(_, square)| square.draw(coat, pieces, scene));
            });
        }
        self.draw_pieces(canvas, pieces, scene);
        scene.cached(layer::draft::GATES, ("gates", &self.gates), |scene| {
            for &(spot, letter) in &self.gates {
                pieces.place(scene, Mark::Gate(letter), spot);
            }
        });
    }

    fn draw_pieces(&self, canvas: &Canvas, pieces: &mut Pieces, scene: &mut Scene) {
        let strip = |spot: Option<&Spot>| spot.map_or(0, |it| it.row.div_euclid(STRIP));
        let spots = || canvas.tiles().keys();
        let strips = strip(spots().next())..=strip(spots().next_back());
        for (layer, strip) in layer::draft::PIECES.zip(strips) {
            let version = (self.digest, strip, self.strips.get(&strip));
            scene.cached(layer, version, |scene| {
                let [from, to] = [strip, strip + 1].map(|it| Spot::new(it * STRIP, i32::MIN));
                for (&spot, &tile) in canvas.tiles().range(from..to) {
                    for mark in Mark::all_of(tile) {
                        (pieces.place(scene, mark, spot)).scale(mark.size_on(tile.ground));
                    }
                }
            });
        }
    }
}

impl Square {
    fn differs(&self, other: &Self, coat: Coat) -> bool {
        match coat {
            Coat::GroundLines => self.lined != other.lined,
            _ => self.coats[coat as usize] != other.coats[coat as usize],
        }
    }

    fn draw(&self, coat: Coat, pieces: &mut Pieces, scene: &mut Scene) {
        // Even if it is empty, so that the squares after it keep their places in the layer.
        (scene.add(self.coats[coat as usize].clone())).at((0.0, coat.drop()));
        for &(spot, symbol) in self.lined.iter().filter(|_| coat == Coat::GroundLines) {
            pieces.place(scene, Mark::Ground(symbol), spot);
        }
    }
}

fn share_of((row, _): Place) -> usize {
    row.rem_euclid(SHARES as i32) as usize
}

fn basis(canvas: &Canvas) -> (Extent, Detail) {
    let Census { walls, grounds, .. } = canvas.census();
    let floor = canvas.enclosed().saturating_sub(walls);
    (canvas.extent(), Detail::of(floor, walls, grounds))
}

#[cfg(test)]
mod tests {
    use pegboard_sokoban_rules::Board;
    use pegboard_sokoban_testing::TILINGS;
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::super::brush::Brush;
    use super::*;

    #[test]
    fn a_picture_that_is_touched_up_is_as_one_made_afresh() {
        for (tiling, side) in TILINGS.into_iter().flat_map(|it| [(it, 12), (it, 102)]) {
            let corners = [0, side].map(|it| (Spot::new(it, it), Tile::Wall));
            let mut canvas =
                Canvas::new(tiling.into(), &Board::from_tiles(tiling, corners)).unwrap();
            let mut picture = Picture::of(&canvas);
            let mut rng = ChaCha8Rng::seed_from_u64(1);
            for turn in 0..150 {
                // Scattered over a few squares, and now and then off the canvas, which grows.
                let spot = Spot::new(rng.random_range(-2..12), rng.random_range(-2..12));
                let brush = [Brush::Floor, Brush::Wall, Brush::Floor, Brush::Erase][turn % 4];
                canvas.paint(
                    brush,
                    &Vec::from_iter([spot].into_iter().filter(|&it| canvas.shows(it))),
                );
                match turn % 7 {
                    0 => canvas.undo(),
                    _ => canvas.end_stroke(),
                }
                picture.touch_up(&canvas.take_changes(), &canvas);
            }
            assert!(canvas.cells().any(|it| canvas.is_indoors(it)));
            assert_eq!(canvas.census(), Census::of(canvas.tiles().values()));
            for (place, fresh) in Picture::of(&canvas).squares {
                assert!(picture.squares[&place] == fresh, "at {place:?}");
            }
        }
    }
}

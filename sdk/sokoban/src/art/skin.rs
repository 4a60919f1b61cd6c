//! Skins in the format that other Sokoban programs share: one picture of square tiles.

mod decode;

use pegboard_sdk::prelude::{Image, Point, Rect, Result, Scene, Shape, t};
use pegboard_sokoban_rules::{Spot, Tiling};
use rustc_hash::{FxHashMap, FxHashSet};

use super::geometry::{bounds, centre};
use decode::Picture;

/// A tile's row and column.
pub type Tile = (usize, usize);

pub const FLOOR: Tile = (0, 0);
pub const GOAL: Tile = (1, 0);
/// Each is on a goal in the next row.
pub const PLAYER: Tile = (0, 1);
pub const CRATE: Tile = (0, 2);
/// The first of the player facing up, left, down and right, in a skin of 6 or 10 rows.
const FACING: Tile = (4, 0);
/// The wall that is joined neither way, from side to side, up and down, and both ways.
const WALLS: [Tile; 4] = [(3, 1), (2, 1), (3, 0), (2, 0)];
const CAP: Tile = (2, 2);
/// The fewest pixels along a tile, and the most tiles across.
const SMALLEST: usize = 4;
const WIDEST: usize = 32;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Skin {
    image: Image,
    /// The pixels along a tile.
    side: usize,
    rows: usize,
}

impl Skin {
    /// The most characters in a board that is drawn with a skin, a tile at a time.
    pub const LARGEST: usize = 50_000;

    /// Whether a tiling's cells are squares in rows.
    pub fn fits(tiling: &dyn Tiling) -> bool {
        [(0, 0), (0, 1), (1, 0)].into_iter().all(|(row, column)| {
            let spot = Spot::new(row, column);
            let square = Rect::new(column as f32, row as f32, 1.0, 1.0);
            tiling.polygon(spot).len() == 4 && bounds(tiling, [spot].into_iter()) == square
        })
    }

    /// An error is the cause, without a capital or a full stop.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut picture = decode::decode(bytes)?;
        let Picture { width, height, .. } = picture;
        let divides = |rows: &usize| {
            let side = height / rows;
            side >= SMALLEST
                && height % rows == 0
                && width % side == 0
                && (4..=WIDEST).contains(&(width / side))
        };
        // Some sizes divide in two ways. The real tiles have edges, and of equals are the larger.
        let rows = [10, 8, 6, 4].into_iter().filter(divides);
        let rows = rows
            .max_by_key(|rows| edginess(&picture, height / rows))
            .ok_or_else(|| {
                t!(
                    "skin-no-tiles",
                    width = width.to_string(),
                    height = height.to_string()
                )
            })?;
        let side = height / rows;
        let pixels = |tile| Vec::from_iter(places(tile, side, width).map(|at| picture.pixels[at]));
        if [GOAL, PLAYER, CRATE]
            .into_iter()
            .any(|it| pixels(it) == pixels(FLOOR))
        {
            return Err(t!("skin-all-alike").into());
        }
        // A piece is often painted on its floor, which must not glide along with it.
        let facing = (0..4)
            .filter(|_| rows % 4 == 2)
            .map(|column| (FACING.0, column));
        for (row, column) in [PLAYER, CRATE].into_iter().chain(facing) {
            for (piece, ground) in [((row, column), FLOOR), ((row + 1, column), GOAL)] {
                for (at, under) in places(piece, side, width).zip(places(ground, side, width)) {
                    if picture.pixels[at] == picture.pixels[under] {
                        picture.pixels[at][3] = 0;
                    }
                }
            }
        }
        let image = Image::new(width as u32, height as u32, picture.pixels.into_flattened())?;
        Ok(Self { image, side, rows })
    }

    /// A tile over the cell round the origin.
    pub fn tile(&self, tile: Tile) -> Shape {
        self.part(tile, [0, 0], [self.side; 2])
    }

    /// The player's tile off a goal, facing so many degrees clockwise from the right.
    pub fn player(&self, heading: Option<f32>) -> Tile {
        let quarters = |degrees: f32| (degrees / 90.0).round() as i32;
        let heading = heading.filter(|_| self.rows % 4 == 2);
        heading.map_or(PLAYER, |it| {
            (FACING.0, (3 - quarters(it)).rem_euclid(4) as usize)
        })
    }

    /// Each quarter of a wall comes from the tile that is joined as that quarter is.
    pub fn draw_walls(&self, tiling: &dyn Tiling, walls: &[Spot], scene: &mut Scene) {
        let middles = Vec::from_iter(walls.iter().map(|&spot| centre(tiling, spot)));
        let key = |point: Point| (point.x.floor() as i32, point.y.floor() as i32);
        let taken = FxHashSet::from_iter(middles.iter().map(|&it| key(it)));
        let has =
            |at: Point, x: f32, y: f32| usize::from(taken.contains(&key(at + Point::new(x, y))));
        let (mut symbols, cuts) = (FxHashMap::default(), [0, self.side / 2, self.side]);
        for &at in &middles {
            let (across, down) = (
                [-1.0, 1.0].map(|x| has(at, x, 0.0)),
                [-1.0, 1.0].map(|y| has(at, 0.0, y)),
            );
            let quarter = |(x, y): (usize, usize)| {
                self.part(
                    WALLS[across[x] + 2 * down[y]],
                    [cuts[x], cuts[y]],
                    [cuts[x + 1], cuts[y + 1]],
                )
            };
            let define = || scene.symbol([(0, 0), (1, 0), (0, 1), (1, 1)].map(quarter));
            let symbol = *symbols.entry((across, down)).or_insert_with(define);
            scene.add(symbol).at(at);
        }
        let cap = scene.symbol([self.tile(CAP)]);
        for &at in &middles {
            if has(at, 1.0, 0.0) + has(at, 0.0, 1.0) + has(at, 1.0, 1.0) == 3 {
                scene.add(cap).at(at + Point::new(0.5, 0.5));
            }
        }
    }

    /// The pixels of a tile between two corners, where they lie in the cell round the origin.
    fn part(&self, (row, column): Tile, from: [usize; 2], to: [usize; 2]) -> Shape {
        let side = self.side as f32;
        let [x, y, width, height] =
            [from[0], from[1], to[0] - from[0], to[1] - from[1]].map(|it| it as f32);
        let pixels = Rect::new(
            column as f32 * side + x,
            row as f32 * side + y,
            width,
            height,
        );
        let place = Rect::new(x / side - 0.5, y / side - 0.5, width / side, height / side);
        Shape::image(&self.image, pixels, place)
    }
}

/// Where a tile's pixels are in a picture so wide.
fn places((row, column): Tile, side: usize, width: usize) -> impl Iterator<Item = usize> {
    (0..side * side).map(move |at| (row * side + at / side) * width + column * side + at % side)
}

/// How much the picture changes where the walls would begin, if tiles had this side.
fn edginess(picture: &Picture, side: usize) -> usize {
    let at = |x: usize, y: usize| picture.pixels[y * picture.width + x];
    let change = |x| {
        let pairs = at(x, 2 * side - 1).into_iter().zip(at(x, 2 * side));
        pairs
            .map(|(above, below)| usize::from(above.abs_diff(below)))
            .sum::<usize>()
    };
    (0..3 * side).map(change).sum::<usize>() / side
}
